"""Reading a client's parsed JSON into attrs classes, for the table and the RPC protocol.

It uses nothing of the library. Unlike a plain cattrs converter, it never turns 7 into "7".
"""

import json
from collections.abc import Callable, Mapping
from types import NoneType, UnionType
from typing import Final, Literal, TypeVar, Union, get_args, get_origin

import attrs
import cattrs
from cattrs.cols import list_structure_factory, mapping_structure_factory
from cattrs.gen import make_dict_structure_fn

T = TypeVar("T")

_NOUNS: Final = {str: "text", int: "a whole number", bool: "true or false"}


class WrongFieldError(ValueError):
    """A part of the data is missing, unknown or of the wrong type."""

    def __init__(self, path: str, problem: str) -> None:
        super().__init__(path, problem)
        self.path = path  # such as "seats[1].name", or empty for the data as a whole
        self.problem = problem  # such as "must be text"


def read(data: object, kind: type[T]) -> T:
    """Return the data as an instance of an attrs class, or raise a `WrongFieldError`."""
    try:
        return _converter.structure(data, kind)
    except (cattrs.BaseValidationError, TypeError) as error:
        found = cattrs.transform_error(error, format_exception=_describe)[0]
        problem, _, path = found.partition(" @ $")
        raise WrongFieldError(path.removeprefix("."), problem) from None


def _describe(error: BaseException, kind: type | None) -> str:
    return "is missing" if isinstance(error, KeyError) else str(error)


def _choices(kind: object) -> tuple[object, ...]:
    """Return the members of a union, or else the type itself."""
    return get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)


def _is_scalar(kind: object) -> bool:
    return all(k in (*_NOUNS, NoneType) or get_origin(k) is Literal for k in _choices(kind))


def _is_a(container: type) -> Callable[[object], bool]:
    return lambda kind: get_origin(kind) is container


def _scalar_hook(kind: object) -> Callable[..., object]:
    choices = _choices(kind)
    words = [word for choice in choices for word in get_args(choice)]
    nouns = [noun for scalar, noun in _NOUNS.items() if scalar in choices]

    def checked(value: object, _: object) -> object:
        # Some languages, such as GDScript, write every number with a decimal point.
        if type(value) is float and value.is_integer() and abs(value) < 2**53:
            value = int(value)
        if type(value) in choices or value in words:
            return value
        raise TypeError(f"must be {' or '.join([*nouns, *map(json.dumps, words)])}")

    return checked


def _only(json_type: type, noun: str, hook: Callable[..., object]) -> Callable[..., object]:
    """Return a hook that first checks the type of its data."""

    def checked(value: object, kind: object) -> object:
        if type(value) is not json_type:
            raise TypeError(f"must be {noun}")
        return hook(value, kind)

    return checked


def _object_hook(kind: type[attrs.AttrsInstance]) -> Callable[..., object]:
    hook, known = make_dict_structure_fn(kind, _converter), attrs.fields_dict(kind)

    def without_strays(value: Mapping[str, object], _: object) -> object:
        if getattr(kind, "CLOSED", False) and (stray := value.keys() - known.keys()):
            names = ", ".join(known) or "none"
            raise TypeError(f"cannot have {json.dumps(min(stray)[:40])} (it takes {names})")
        return hook(value, kind)

    return _only(dict, "an object", without_strays)


_converter: Final = cattrs.Converter()
for _scalar in _NOUNS:
    _converter.register_structure_hook(_scalar, _scalar_hook(_scalar))
_converter.register_structure_hook_func(lambda kind: kind is object, lambda value, kind: value)
_converter.register_structure_hook_factory(_is_scalar, _scalar_hook)
_converter.register_structure_hook_factory(attrs.has, _object_hook)
_converter.register_structure_hook_factory(
    _is_a(list),
    lambda kind: _only(list, "a list", list_structure_factory(kind, _converter)),
)
_converter.register_structure_hook_factory(
    _is_a(dict),
    lambda kind: _only(dict, "an object", mapping_structure_factory(kind, _converter)),
)
