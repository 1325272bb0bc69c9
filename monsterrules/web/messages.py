"""The requests that a page sends, and their errors. ``static/messages.d.ts`` declares the same."""

from typing import Final, TypeAlias, TypeVar

from attrs import frozen

import monsterrules as mr
from monsterrules.common import strict_json

T = TypeVar("T")

Data: TypeAlias = dict[str, object]

MAX_MESSAGE: Final = 3_000_000  # bytes: a deck and a board, each at its own limit, in base64


class TableError(mr.MonsterRulesError):
    """A request that cannot be met, in words for whoever made it.

    :param field: The path of the request's field that is at fault, such as ``seats[1].name``.
    """

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class NoSuchLinkError(TableError):
    def __init__(self) -> None:
        super().__init__("No game has this link.")


@frozen
class Request:
    """What every request has: a number that its reply repeats, and what it asks for."""

    id: int
    ask: str = ""


@frozen
class Tokens:
    """The tokens of the links that a page holds."""

    tokens: list[str | None]


@frozen
class Sit:
    token: str


@frozen
class Play:
    action: str
    ticket: int


@frozen
class Player:
    name: str
    bot: str | None = None


@frozen
class Upload:
    """An owner's file. It comes as bytes, since the library's readers know the encodings."""

    name: str
    base64: str


@frozen
class NewGame:
    """The lobby's form."""

    game: str
    seats: list[Player]
    options: Data | None = None
    settings: Data | None = None


def read(data: object, kind: type[T], subject: str = "The request") -> T:
    """Convert parsed JSON to an attrs class, or raise a `TableError` that names the wrong field."""
    try:
        return strict_json.read(data, kind)
    except strict_json.WrongFieldError as error:
        field = f"'s {error.path!r}" if error.path else ""
        raise TableError(f"{subject}{field} {error.problem}.") from None
