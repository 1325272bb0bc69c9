"""Attrs classes to and from parsed JSON. Import it on first use, as cattrs is slow to load.

Unlike a plain cattrs converter, it never turns 7 into "7", and it refuses a key that is no field.
"""

import json
from collections.abc import Callable, Mapping
from enum import Enum, IntEnum, StrEnum
from types import NoneType, UnionType
from typing import Any, Final, Literal, TypeAlias, TypeVar, Union, get_args, get_origin

import attrs
import cattrs
from cattrs.cols import mapping_structure_factory
from cattrs.errors import AttributeValidationNote, IterableValidationNote
from cattrs.gen import make_dict_structure_fn_from_attrs

from monsterrules.common.errors import FormatError, MonsterRulesError
from monsterrules.common.frozen_map import FrozenMap
from monsterrules.common.limits import MAX_JSON_INTEGER
from monsterrules.common.words import listed, quote

T = TypeVar("T")

Reader: TypeAlias = Callable[[Any, Any], Any]  # takes the data and its type, as cattrs calls it

_NOUNS: Final = {str: "text", int: "a whole number", bool: "true or false"}

converter: Final = cattrs.Converter(unstruct_collection_overrides={tuple: list})


class WrongFieldError(FormatError):
    """A part of the data is missing, unknown or of the wrong type."""

    def __init__(self, path: str, problem: str) -> None:
        super().__init__(f"{f'$.{path}' if path else 'The data'} {problem}.")
        self.path = path  # such as "seats[1].name", or empty for the data as a whole
        self.problem = problem  # such as "must be text"

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.path, self.problem)


def read(data: object, kind: type[T]) -> T:
    """Return the data as a value of that type, or raise a `WrongFieldError` for its first fault."""
    try:
        return converter.structure(data, kind)
    except (cattrs.BaseValidationError, TypeError, MonsterRulesError) as error:
        raise _first_fault(error) from None


def to_dict(value: object) -> dict[str, object]:
    """Return the fields of an attrs object as data for JSON."""
    data: dict[str, object] = converter.unstructure(value)
    return data


def enum_word(member: Enum) -> str:
    """Return the text that stands for a member of an enum in JSON."""
    return member.value if isinstance(member.value, str) else member.name.lower()


def members_of(kind: Any) -> tuple[Any, ...]:
    """Return the members of a union, or else the type itself."""
    return get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)


def _first_fault(error: BaseException) -> WrongFieldError:
    path = ""
    while isinstance(error, cattrs.BaseValidationError):
        error = error.exceptions[0]
        for note in getattr(error, "__notes__", ()):
            if isinstance(note, AttributeValidationNote):
                path += f".{note.name}"
            elif isinstance(note, IterableValidationNote):
                path += f"[{quote(note.index)}]"
    if isinstance(error, MonsterRulesError):  # from a class's own checks
        problem = f"is wrong. {str(error).rstrip('.')}"
    else:
        problem = "is missing" if isinstance(error, KeyError) else str(error)
    return WrongFieldError(path.removeprefix("."), problem)


def _expect(data: Any, json_type: Any, noun: str) -> Any:
    if not isinstance(data, json_type):
        raise TypeError(f"must be {noun}")
    return data


def _scalar_reader(kind: Any) -> Reader:
    """Return a reader of a scalar, a `Literal`, an enum, or a union of them and one other type."""
    words: dict[object, object] = {}
    others = []
    for member in (members := members_of(kind)):
        if get_origin(member) is Literal:
            words |= {word: word for word in get_args(member)}
        elif isinstance(member, type) and issubclass(member, Enum):
            words |= {enum_word(each): each for each in member}
        elif member not in (*_NOUNS, NoneType):
            others.append(member)
    nouns = [noun for scalar, noun in _NOUNS.items() if scalar in members]

    def read_scalar(data: object, _: object) -> object:
        # Some languages, such as GDScript, write every number with a decimal point.
        if type(data) is float and data.is_integer() and abs(data) <= MAX_JSON_INTEGER:
            data = int(data)
        if type(data) in members and type(data) not in others:
            return data
        if type(data) in (str, int) and data in words:
            return words[data]
        if others:
            return converter.structure(data, others[0])
        raise TypeError(f"must be {listed([*nouns, *map(json.dumps, words)], 'or')}")

    return read_scalar


def _object_reader(kind: Any) -> Reader:
    # From the fields alone: cattrs cannot name a class whose generic base has a forward reference.
    known = attrs.fields_dict(kind)
    read_fields: Reader = make_dict_structure_fn_from_attrs([*known.values()], kind, converter)

    def read_object(data: object, _: object) -> object:
        if unknown := [key for key in _expect(data, dict, "an object") if key not in known]:
            key, names = json.dumps(str(unknown[0])[:40]), ", ".join(known) or "none"
            raise TypeError(f"cannot have {key} (it takes {names})")
        return read_fields(data, kind)

    return read_object


def _list_reader(kind: Any) -> Reader:
    """Return a reader of a list that stops at its first fault, where cattrs collects them all."""
    container, item_kind = get_origin(kind), get_args(kind)[0]
    read_item = converter.get_structure_hook(item_kind)

    def read_list(data: object, _: object) -> object:
        items: list[object] = []
        for item in _expect(data, list | tuple, "a list"):
            try:
                items.append(read_item(item, item_kind))
            except Exception as error:
                error.add_note(IterableValidationNote("In a list", len(items), item_kind))
                raise cattrs.IterableValidationError("In a list", [error], kind) from None
        return container(items)

    return read_list


def _mapping_reader(kind: Any) -> Reader:
    container = dict if get_origin(kind) is dict else FrozenMap
    read_items: Reader = mapping_structure_factory(kind, converter, structure_to=dict)
    return lambda data, _: container(read_items(_expect(data, dict, "an object"), dict))


def _is_a(*origins: object) -> Callable[[object], bool]:
    return lambda kind: get_origin(kind) in origins


def _register() -> None:
    """Give the converter its hooks. Of two that fit a type, the later one is used."""
    for scalar in _NOUNS:
        converter.register_structure_hook(scalar, _scalar_reader(scalar))
    for enum in Enum, IntEnum, StrEnum:  # the last two, or the hooks for int and str would win
        converter.register_structure_hook(enum, lambda data, k: _scalar_reader(k)(data, k))
        converter.register_unstructure_hook(enum, enum_word)
    factory = converter.register_structure_hook_factory
    factory(_is_a(Literal, Union, UnionType), _scalar_reader)
    factory(_is_a(list, tuple), _list_reader)
    factory(_is_a(dict, Mapping), _mapping_reader)
    factory(lambda kind: hasattr(kind, "__attrs_attrs__"), _object_reader)
    converter.register_structure_hook_func(lambda kind: kind is object, lambda data, _: data)


_register()
