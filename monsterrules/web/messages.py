"""The requests that a page sends, and their errors. ``static/messages.d.ts`` declares the same."""

from collections.abc import Callable
from typing import Any, Final, TypeAlias, TypeVar

import attrs
import cattrs
from attrs import frozen
from cattrs.cols import list_structure_factory
from cattrs.gen import make_dict_structure_fn

import monsterrules as mr

T = TypeVar("T")

Data: TypeAlias = dict[str, Any]

ASKS: Final = "lobby", "open", "sit", "play", "resign", "why_not", "hint", "record", "rematch"
MAX_MESSAGE: Final = 3_000_000  # a deck and a board, each at its own limit, in base64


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


class LimitError(TableError):
    """There are too many tables, or they come too fast."""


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
class NewGame:
    """The lobby's form. Each game's file reads its own settings."""

    game: str
    seats: list[Player]
    options: Data | None = None
    settings: Data | None = None


def read(data: object, kind: type[T], subject: str = "The request") -> T:
    """Convert parsed JSON to an attrs class, or raise a `TableError` that names the wrong field."""
    try:
        return _converter.structure(data, kind)
    except (cattrs.BaseValidationError, TypeError) as error:
        problem = cattrs.transform_error(error, format_exception=_describe)[0]
        fault, _, path = problem.rpartition(" @ $")
        field = f"'s {path.removeprefix('.')!r}" if path else ""
        raise TableError(f"{subject}{field} {fault}.") from None


def _describe(error: BaseException, kind: type | None) -> str:
    return "is missing" if isinstance(error, KeyError) else str(error)


def _strict(
    json_type: type, noun: str, convert: Callable[..., object] = lambda value, kind: value
) -> Callable[[object, type], object]:
    """A hook that takes one type of JSON only. By default cattrs would turn 7 into "7"."""

    def hook(value: object, kind: type) -> object:
        if type(value) is not json_type:
            raise TypeError(f"must be {noun}")
        return convert(value, kind)

    return hook


_converter: Final = cattrs.Converter()
_converter.register_structure_hook(str, _strict(str, "text"))
_converter.register_structure_hook(int, _strict(int, "a whole number"))
_converter.register_structure_hook(bool, _strict(bool, "true or false"))
_converter.register_structure_hook_func(lambda kind: kind == Data, _strict(dict, "an object"))
_converter.register_structure_hook_factory(
    lambda kind: getattr(kind, "__origin__", None) is list,
    lambda kind: _strict(list, "a list", list_structure_factory(kind, _converter)),
)
_converter.register_structure_hook_factory(
    attrs.has, lambda kind: _strict(dict, "an object", make_dict_structure_fn(kind, _converter))
)
