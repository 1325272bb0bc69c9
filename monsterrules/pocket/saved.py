"""A position of the game as a save has it."""

from collections.abc import Mapping
from typing import Any, Final

from attrs import field

from monsterrules.common.errors import InvalidPositionError
from monsterrules.common.frozen_map import FrozenMap
from monsterrules.common.words import quote
from monsterrules.core.actors import Seat
from monsterrules.core.saved import SavedPosition, saved_form
from monsterrules.pocket.components.board import TERRITORIES
from monsterrules.pocket.components.cards import Card, Deck, Rating
from monsterrules.pocket.positions.editing import Edits
from monsterrules.pocket.state import State

Ratings = Mapping[str, tuple[Rating | None, ...]]  # by card, and then by territory


class _WithRatings(SavedPosition[State]):
    """A position, as the keywords of `edit`, and the `ratings` that chance has given to cards."""

    ratings: Ratings

    @classmethod
    def _facts(cls, state: State) -> dict[str, Any]:
        given = state.settings.deck
        rated = [] if state.deck is given else [c for c in state.deck if c != given[c.name]]
        ratings = {card.name: tuple(map(card.rating, TERRITORIES)) for card in rated}
        return super()._facts(state) | {"ratings": ratings}

    def to_edit(self, state: State) -> State:
        p, given = state._position.copy(), state.settings.deck
        rated = [_rated(given, name, ratings) for name, ratings in self.ratings.items()]
        p.deck = given._with(*rated) if rated else given
        return State(p)


def _rated(deck: Deck, name: str, ratings: tuple[Rating | None, ...]) -> Card:
    """Return a card with ratings from chance, which can only fill in those that are unknown."""
    known = [deck[name].rating(territory) for territory in TERRITORIES] if name in deck else []
    if len(known) != len(ratings) or not known:
        raise InvalidPositionError(f"ratings needs a card and its four ratings at {quote(name)}.")
    if any(old not in (None, new) for old, new in zip(known, ratings, strict=True)):
        raise InvalidPositionError(f"ratings changes a rating that the deck gives {quote(name)}.")
    return Card(deck[name].title, *ratings)


POSITION: Final = saved_form(
    _WithRatings,
    State,
    Edits.__annotations__,
    finalists=field(type=tuple[Seat, ...], default=()),
    ratings=field(type=Ratings, default=FrozenMap()),
)
