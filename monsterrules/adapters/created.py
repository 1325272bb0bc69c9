"""What the adapters know about the card game. Cards go by name."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, Final

from monsterrules import created
from monsterrules.adapters import features
from monsterrules.common.checks import check_int
from monsterrules.common.errors import InvalidSetupError
from monsterrules.created import Action, Event, State, View
from monsterrules.created.rules.position import HAND_SIZE

_MONSTERS = created.Deck().monsters

TITLE: Final = "I've Created a Monster"
PARAMETERS: Final = {
    "version": "A",
    "hand_size": HAND_SIZE,
    **{name: getattr(created.Deck(), name) for name in ("igors_per_slot", "wilds", "scientists")},
    "monsters": len(_MONSTERS),
}
FIXED: Final = ("options", "version", "deck", "hand_size")

# Trained models rely on these places, so they do not follow the game's own list.
_PHASES = ("setup", "draw", "play", "trim", "refill", "over")


def new_game(
    players: int,
    options: created.Options,
    *,
    version: Any,
    hand_size: int,
    monsters: int,
    **specials: int,
) -> State:
    count = check_int(monsters, "monsters", InvalidSetupError, 1, len(_MONSTERS))
    deck = created.Deck(_MONSTERS[:count], **specials)
    return created.new_game(
        players, version=version, hand_size=hand_size, options=options, deck=deck
    )


def common_knowledge(start: State) -> dict[str, Any]:
    """What `sample_state` must keep beyond the view: nothing, as a view has the deck."""
    return {}


def longest_chance_run(start: State) -> int:
    """The deal, the card turned up and the first draw. No refill is as long."""
    return start.players * start.hand_size + 2


def spare_chances(start: State) -> int:
    """How many of chance's last ids no game from this start can use."""
    return 0


def recalled(events: Iterable[Event]) -> Iterator[Action | None]:
    """The actions that events show to have been played, with None for a rival's draw."""
    for event in events:
        match event:
            case created.Drew():
                yield created.Draw(event.card) if event.card else None
            case created.TurnedUp():
                yield created.TurnUp(event.card)
            case created.Placed():
                yield created.Place(event.seat, event.part)
            case created.Stole(clause="created.igor.steals"):
                yield created.Igor(event.seat, event.part)
            case created.Stole():
                yield created.Wild(event.seat, event.part)
            case created.Experimented():
                yield created.Scientist(event.seat)
            case created.Discarded(clause="created.turn.discard" | "created.hand.trim"):
                yield created.Discard(event.seat, event.card)


class Features(features.Features):
    def __init__(self, view: View) -> None:
        seats = range(view.players)
        self.copies = cards = Counter(view.deck.cards)
        self.total = cards.total()
        self.parts = [card for card in cards if created.monster_of(card)]
        parts: dict[str, features.Axes] = {
            "hand": (cards,),
            "discards": (cards,),
            "turn_discards": (cards,),
            "tables": (seats, self.parts),
            "hand_sizes": (seats,),
            "counts": (("draw_pile", "draws", "plays", "scientist"),),
        }
        super().__init__(view.players, _PHASES, parts)

    def decisions(self) -> list[Action]:
        uses = (created.Place, created.Igor, created.Wild)
        return [
            *(use(0, part) for use in uses for part in self.parts),
            created.Scientist(0),
            *(created.Discard(0, card) for card in self.copies),
        ]

    def chances(self) -> list[Action]:
        return [*map(created.Draw, self.copies), *map(created.TurnUp, self.copies)]

    def write(self, view: Any, out: features.Numbers) -> None:
        super().write(view, out)
        at, copies = self.at, self.copies
        for part in "hand", "discards", "turn_discards":
            places, last, count = at[part], None, 0
            for card in getattr(view, part):  # sorted, so equal cards come together
                last, count = card, count + 1 if card == last else 1
                out[places[card]] = count / copies[card]
        for seat, table in enumerate(view.tables):
            places = at["tables"][seat]
            for card in table:
                out[places[card]] = 1
            out[at["hand_sizes"][seat]] = view.hand_sizes[seat] / self.total
        counts = at["counts"]
        out[counts["draw_pile"]] = view.draw_pile_size / self.total
        # An edited position can have more of these than play ever gives.
        out[counts["draws"]] = min(view.draws_left / 2, 1)
        out[counts["plays"]] = min(view.plays_left / (view.deck.scientists + 1), 1)
        out[counts["scientist"]] = view.scientist_played
