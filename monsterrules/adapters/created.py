"""The card game's actions and observations. Cards go by name."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from monsterrules import created
from monsterrules.adapters.features import Mark, common_layout, common_marks
from monsterrules.created import Action, View
from monsterrules.created.rules.position import Phase

PHASES = get_args(Phase)


class Features:
    def __init__(self, view: View) -> None:
        self.players = view.players
        self.copies = Counter(view.deck.cards)
        self.cards = {name: index for index, name in enumerate(self.copies)}
        parts = (card for card in self.cards if created.monster_of(card))
        self.parts = {name: index for index, name in enumerate(parts)}

    def decisions(self) -> list[Action]:
        uses = (created.Place, created.Igor, created.Wild)
        return [
            *(use(0, part) for use in uses for part in self.parts),
            created.Scientist(0),
            *(created.Discard(0, card) for card in self.cards),
        ]

    def chances(self) -> list[Action]:
        return [*map(created.Draw, self.cards), *map(created.TurnUp, self.cards)]

    def layout(self) -> dict[str, tuple[int, ...]]:
        return common_layout(self.players, PHASES) | {
            "hand": (len(self.cards),),
            "discards": (len(self.cards),),
            "turn_discards": (len(self.cards),),
            "tables": (self.players, len(self.parts)),
            "hand_sizes": (self.players,),
            "counts": (4,),
        }

    def marks(self, view: View) -> Iterator[Mark]:
        yield from common_marks(view, PHASES)
        for part in "hand", "discards", "turn_discards":
            for card, count in Counter(getattr(view, part)).items():
                yield part, self.cards[card], count / self.copies[card]
        total = self.copies.total()
        for seat, table in enumerate(view.tables):
            yield from (("tables", (seat, self.parts[part]), 1) for part in table)
            yield "hand_sizes", seat, view.hand_sizes[seat] / total
        yield "counts", 0, view.draw_pile_size / total
        yield "counts", 1, view.draws_left / 2
        yield "counts", 2, view.plays_left / (view.deck.scientists + 1)
        yield "counts", 3, view.scientist_played
