"""What a picture is drawn from, and the words that every game's pictures have."""

from typing import Any, Generic, TypeVar

from attrs import frozen

from monsterrules.core.actors import CHANCE, Seat
from monsterrules.core.events import Event
from monsterrules.core.view import AnyView
from monsterrules.narrator import GameFormatter

V = TypeVar("V", bound=AnyView)
E = TypeVar("E", bound=Event)


@frozen
class Scene(Generic[V]):
    """A view, and what its caller adds."""

    view: V
    narrator: GameFormatter
    destinations: bool
    route: tuple[Any, ...]
    after: tuple[Event, ...]

    def last(self, *kinds: type[E]) -> E | None:
        """The latest event of one of these kinds."""
        return next((event for event in reversed(self.after) if isinstance(event, kinds)), None)

    def tell(self, *events: Event | None) -> list[str]:
        """The sentences of these events, in the order in which they happened."""
        places = {id(event): place for place, event in enumerate(self.after)}
        happened = sorted(filter(None, events), key=lambda event: places[id(event)])
        return [self.narrator.say(event) for event in happened]

    def player(self, seat: Seat) -> str:
        if seat == self.view.seat:
            return self.narrator.gettext("{seat} (you)", seat=seat)
        return self.narrator.player(seat)

    def due(self) -> list[Seat]:
        """The seats to act. Chance acts for the player whose turn it is."""
        return [self.view.turn if actor is CHANCE else actor for actor in self.view.to_act]

    def headline(self) -> str:
        """How the game ended, or else what can be said without knowing the game."""
        if self.view.outcome:
            return self.narrator.say(self.view.outcome)
        if self.view.phase == "setup":
            return self.narrator.gettext("Setting up.")
        seats = self.due()
        return self.narrator.ngettext(
            "{seats} is to act.", "{seats} are to act.", len(seats), seats=seats
        )
