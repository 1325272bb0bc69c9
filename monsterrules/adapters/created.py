"""The card game as an `AdaptedGame`. Cards go by name."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

from monsterrules import created
from monsterrules.adapters.features import Axes, Features, Floats, Parameters
from monsterrules.common.checks import check_int
from monsterrules.common.errors import InvalidSetupError
from monsterrules.core.events import Event
from monsterrules.created import Action, State, View

_MONSTERS = created.Deck().monsters

OWN_PARAMETERS: Final[Parameters] = {"monsters": len(_MONSTERS)}
OBSERVED: Final = (
    *("seat", "phase", "turn", "to_act", "outcome", "hand", "hand_sizes", "tables"),
    *("discards", "turn_discards", "draw_pile_size", "draws_left", "plays_left"),
    *("scientist_played", "resigned", "top_discard"),
)

# Trained models rely on these places, so they do not follow the game's own list.
_PHASES = ("setup", "draw", "play", "trim", "refill", "over")


def read_own_parameters(parameters: Parameters) -> tuple[dict[str, object], dict[str, str]]:
    """Choose the deck's first few monsters: their names make no difference to the game."""
    count = check_int(parameters["monsters"], "monsters", InvalidSetupError, 1, len(_MONSTERS))
    return {"monsters": _MONSTERS[:count]}, {}


def remembered_deck(start: State) -> None:
    """Return None, since a view of this game holds its deck."""


def steps_before_a_decision(start: State) -> int:
    """Count the deal of the hands, the card that is turned up, and the first player's draw."""
    return start.players * start.hand_size + 2


def longest_chance_run(start: State) -> int:
    """Count the steps of the set-up, which is longer than any refill of a hand."""
    return steps_before_a_decision(start)


def unused_chance_ids(start: State) -> int:
    return 0


def actions_shown_by(events: Sequence[Event]) -> Iterator[Action | None]:
    """Yield the actions, with None for a rival's draw, which is the only hidden one."""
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


class CreatedFeatures(Features[View]):
    """The card game's ids and observations. docs/adapters.md describes their order."""

    def __init__(self, view: View) -> None:
        seats = range(view.players)
        self.copies = cards = Counter(view.deck.cards)
        self.total = cards.total()
        self.parts = [card for card in cards if created.monster_of(card)]
        parts: dict[str, Axes] = {
            "hand": (cards,),
            "discards": (cards,),
            "turn_discards": (cards,),
            "tables": (seats, self.parts),
            "hand_sizes": (seats,),
            "counts": (("draw_pile", "draws", "plays", "scientist"),),
        }
        super().__init__(view.players, _PHASES, parts)

    def decisions(self, seat: int) -> list[Action]:
        uses = (created.Place, created.Igor, created.Wild)
        return [
            *(use(seat, part) for use in uses for part in self.parts),
            created.Scientist(seat),
            *(created.Discard(seat, card) for card in self.copies),
        ]

    def chances(self) -> list[Action]:
        return [*map(created.Draw, self.copies), *map(created.TurnUp, self.copies)]

    def write(self, view: View, out: Floats) -> None:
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
        most_plays = 1 + view.deck.scientists * (2 - view.options.scientist_cost)
        # An edited position can have more of these than play ever gives.
        out[counts["draws"]] = min(view.draws_left / 2, 1)
        out[counts["plays"]] = min(view.plays_left / most_plays, 1)
        out[counts["scientist"]] = view.scientist_played


features = CreatedFeatures
