"""What all views share."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeAlias, TypeVar

from attrs import frozen

from monsterrules.common.sentences.formatter import MessageFormatter
from monsterrules.core.actors import Actor, Seat, Viewer
from monsterrules.core.options import BaseOptions
from monsterrules.core.outcome import Outcome

A_co = TypeVar("A_co", covariant=True)
S_co = TypeVar("S_co", covariant=True)


@frozen(kw_only=True)
class View(Generic[A_co, S_co]):
    """The base class of ``pocket.View`` and ``created.View``: what one viewer may know of a game.

    A view holds no one else's secrets, so it is safe to send to its viewer. ``str(view)`` is its
    picture in text, and Jupyter shows it as SVG.

    To annotate a view of either game, use `AnyView`.
    """

    game: ClassVar[str]
    """The name of the game: ``"pocket"`` or ``"created"``."""

    seat: Viewer
    """The seat whose view this is, or `~monsterrules.SPECTATOR`."""
    turn: Seat
    """The seat whose turn it is. In set-up it is the one to begin, and at the end the last one."""
    to_act: tuple[Actor, ...]
    """The seats that may act now, or `~monsterrules.CHANCE` alone. It is empty at the end."""
    outcome: Outcome | None
    """The result of the game, or None while it goes on."""
    resigned: tuple[Seat, ...]
    """The seats that have resigned."""

    if TYPE_CHECKING:

        @property
        def players(self) -> int: ...
        @property
        def phase(self) -> str: ...
        @property
        def legal_actions(self) -> tuple[A_co, ...]: ...
        @property
        def options(self) -> BaseOptions: ...

    def to_dict(self) -> dict[str, Any]:
        """Return the view as a dict that `json.dumps` accepts. Actions are written in notation.

        >>> data = mr.view(pocket.new_game(), 0).to_dict()
        >>> data["game"], data["positions"]
        ('pocket', ['e5', 'e5'])
        """
        from monsterrules.core import json_data

        return {"game": self.game, **json_data.to_dict(self)}

    @classmethod
    def from_dict(cls, data: Mapping[str, object]) -> Self:
        """Return the view that `to_dict` turned into a dict. ``View.from_dict`` reads any game's.

        :raises FormatError: If the data is not a view, or is one that no game can have.

        >>> view = mr.view(pocket.new_game(), 0)
        >>> mr.View.from_dict(view.to_dict()) == view
        True
        """
        from monsterrules.formats.from_dict import read_view

        return read_view(cls, data)

    def _title(self, card: str, formatter: MessageFormatter) -> str:
        """Return what is printed on the card with this name."""
        raise NotImplementedError

    def __str__(self) -> str:
        from monsterrules.render import text

        return text(self)

    def _repr_svg_(self) -> str:
        from monsterrules.render import svg

        return svg(self)


AnyView: TypeAlias = View[Any, Any]


def card_title(view: AnyView, card: str, formatter: MessageFormatter) -> str:
    """Return what is printed on a card of the view's game, in the formatter's language."""
    return view._title(card, formatter)
