"""What all views share."""

from collections.abc import Mapping
from functools import singledispatch
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeAlias, TypeVar

from monsterrules.common.checks import check_one_of
from monsterrules.common.errors import FormatError
from monsterrules.common.words import spoken
from monsterrules.core.actors import Actor, Seat, Viewer
from monsterrules.core.game import GAMES
from monsterrules.core.outcome import Outcome
from monsterrules.core.possible_views import check_possible
from monsterrules.narration.formatter import MessageFormatter

A_co = TypeVar("A_co", covariant=True)
S_co = TypeVar("S_co", covariant=True)


class View(Generic[A_co, S_co]):
    """The base of each game's view: what one viewer may know, and so may be sent.

    It is generic in the game's action and state. ``str(view)`` is its picture in text, and Jupyter
    shows it as SVG.
    """

    __slots__ = ()

    game: ClassVar[str]
    """``"pocket"`` or ``"created"``."""

    if TYPE_CHECKING:

        @property
        def seat(self) -> Viewer: ...
        @property
        def players(self) -> int: ...
        @property
        def phase(self) -> str: ...
        @property
        def turn(self) -> Seat: ...
        @property
        def to_act(self) -> tuple[Actor, ...]: ...
        @property
        def legal_actions(self) -> tuple[A_co, ...]: ...
        @property
        def resigned(self) -> tuple[Seat, ...]: ...
        @property
        def outcome(self) -> Outcome | None: ...
        @property
        def options(self) -> Any: ...

    def to_dict(self) -> dict[str, Any]:
        """The view as data for JSON, with ``"game"``, and with actions in notation."""
        from monsterrules.core import json_data

        return {"game": self.game, **json_data.unstructure(self)}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """The inverse of `to_dict`. ``View.from_dict`` reads a view of either game.

        :raises FormatError: If the data is not a view, or is one that no game can have.
        """
        from monsterrules.core import json_data

        kinds = {name: game.view for name, game in GAMES.items() if issubclass(game.view, cls)}
        tag, rest = json_data.untag(data, "game")
        kinds = kinds or {cls.game: cls}  # a user's subclass
        view: Self = json_data.structure(rest, kinds[check_one_of(tag, kinds, "game", FormatError)])
        check_possible(view)
        return view

    def _title(self, card: str, formatter: MessageFormatter) -> str:
        """What is printed on the card with this name."""
        return spoken(card)

    def __str__(self) -> str:
        return as_text(self)

    def _repr_svg_(self) -> str:
        return as_svg(self)


AnyView: TypeAlias = View[Any, Any]


def card_title(view: AnyView, card: str, formatter: MessageFormatter) -> str:
    """Return what is printed on a card of the view's game, in the formatter's language."""
    return view._title(card, formatter)


# `render` registers its pictures here, so that the rules need not import it.
@singledispatch
def as_text(view: object) -> str:
    raise NotImplementedError


@singledispatch
def as_svg(view: object) -> str:
    raise NotImplementedError
