"""What a picture is drawn from, and the words that every game's pictures have."""

from typing import Generic, TypeAlias, TypeVar

from attrs import frozen

from monsterrules import created, pocket
from monsterrules.core.actors import Seat
from monsterrules.core.events import Event
from monsterrules.core.state import S
from monsterrules.core.view import AnyView
from monsterrules.words.narrator import GameFormatter

V = TypeVar("V", bound=AnyView)
E = TypeVar("E", bound=Event)


@frozen
class Scene(Generic[V, S]):
    """The arguments of `svg` or `text`, checked."""

    view: V
    state: S | None  # if a state is drawn, with its secrets; the view is then a spectator's
    formatter: GameFormatter
    destinations: bool
    route: tuple[pocket.Step, ...]
    after: tuple[Event, ...]

    def last(self, *kinds: type[E]) -> E | None:
        """The latest event of one of these kinds."""
        return next((event for event in reversed(self.after) if isinstance(event, kinds)), None)

    def sentences(self, *events: Event | None) -> list[str]:
        """The sentences of these events, in the order in which they happened."""
        places = {id(event): place for place, event in enumerate(self.after)}
        happened = sorted(filter(None, events), key=lambda event: places[id(event)])
        return [self.formatter.say(event) for event in happened]

    def player(self, seat: Seat) -> str:
        """A player's name, marked if it is the viewer's."""
        if seat == self.view.seat:
            return self.formatter.gettext("{seat} (you)", seat=seat)
        return self.formatter.player(seat)

    def headline(self) -> str:
        """The headline of a game that is over, or is being set up."""
        outcome = self.view.outcome
        return self.formatter.say(outcome) if outcome else self.formatter.gettext("Setting up.")


PocketScene: TypeAlias = Scene[pocket.View, pocket.State]
CreatedScene: TypeAlias = Scene[created.View, created.State]
