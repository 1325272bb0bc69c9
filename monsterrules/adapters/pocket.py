"""The board game's actions and observations. Spaces go row by row, and cards by name."""

from collections.abc import Iterator
from typing import get_args

from monsterrules import pocket
from monsterrules.adapters.features import Mark, common_layout, common_marks
from monsterrules.pocket import TERRITORIES, Action, View
from monsterrules.pocket.components.board import MAX_SIDE
from monsterrules.pocket.components.spinner import SECTORS
from monsterrules.pocket.rules.position import Phase

PHASES = get_args(Phase)


class Features:
    def __init__(self, view: View) -> None:
        self.seats = range(view.players)
        self.fields = view.board.names("field")
        self.spaces = {name: index for index, name in enumerate(view.board.spaces)}
        self.cards = {name: index for index, name in enumerate(sorted(view.titles))}

    def decisions(self) -> list[Action]:
        return [
            *(pocket.Move(0, space) for space in self.spaces),
            *(pocket.Give(0, card, rival) for card in self.cards for rival in self.seats),
            *(pocket.Take(0, card) for card in self.cards),
            pocket.Pass(0),
            *(pocket.Challenge(0, rival, t) for rival in self.seats for t in (None, *TERRITORIES)),
            *(pocket.Pick(0, card) for card in self.cards),
            *(pocket.Field(0, space) for space in self.fields),
        ]

    def chances(self) -> list[Action]:
        return [
            *map(pocket.Spin, SECTORS),
            *map(pocket.Deal, self.cards),
            *map(pocket.Lay, self.spaces),
        ]

    def layout(self) -> dict[str, tuple[int, ...]]:
        players, spaces, cards = len(self.seats), len(self.spaces), len(self.cards)
        return common_layout(players, PHASES) | {
            "spin": (len(SECTORS),),
            "positions": (players, spaces),
            "board_cards": (spaces,),
            "card_places": (cards, 2),
            "cards_to_lay": (1,),
            "armies": (players, cards),
            "victory_piles": (players, cards),
            "revealed": (cards, len(TERRITORIES)),
            "protected": (players,),
            "waiting_for": (players, players),
            "battle": (3, players),
            "territory": (len(TERRITORIES),),
            "pick": (cards,),
            "recent_victors": (players,),
        }

    def marks(self, view: View) -> Iterator[Mark]:
        yield from common_marks(view, PHASES)
        if view.spin:
            yield "spin", SECTORS.index(view.spin), 1
        yield from self._card_marks(view)
        for seat, space in enumerate(view.positions):
            yield from [("positions", (seat, self.spaces[space]), 1)] if space else []
            yield "protected", seat, seat in view.protected
            yield from (("waiting_for", (seat, rival), 1) for rival in view.waiting_for[seat])
        for rank, seat in enumerate(view.recent_victors, 1):
            yield "recent_victors", seat, rank / view.players
        if battle := view.battle:
            roles = enumerate((battle.challenger, battle.defender, *battle.picked))
            yield from (("battle", role_and_seat, 1) for role_and_seat in roles)
            yield "territory", TERRITORIES.index(battle.territory), 1
            yield from [("pick", self.cards[battle.pick], 1)] if battle.pick else []

    def _card_marks(self, view: View) -> Iterator[Mark]:
        yield "cards_to_lay", 0, view.cards_to_lay / len(self.cards)
        for name, card in view.board_cards.items():
            space = view.board.spaces[name]
            yield "board_cards", self.spaces[name], 1
            yield "card_places", (self.cards[card], 0), (space.column + 1) / MAX_SIDE
            yield "card_places", (self.cards[card], 1), (space.row + 1) / MAX_SIDE
        for part, piles in ("armies", view.armies), ("victory_piles", view.victory_piles):
            for seat, pile in enumerate(piles):
                yield from ((part, (seat, self.cards[card]), 1) for card in pile)
        for name, shown in view.revealed.items():
            for index, territory in enumerate(TERRITORIES):
                yield (
                    "revealed",
                    (self.cards[name], index),
                    (shown.rating(territory) or 0) / len(pocket.Rating),
                )
