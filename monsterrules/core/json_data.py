"""Values to and from JSON data. Imported on first use, as cattrs is slow to load."""

from collections.abc import Callable, Mapping
from enum import Enum, IntEnum, StrEnum
from types import GenericAlias, NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import cattrs
from attrs import fields
from cattrs.errors import IterableValidationNote
from cattrs.gen import make_dict_structure_fn_from_attrs
from cattrs.v import format_exception

from monsterrules.common.checks import check_one_of
from monsterrules.common.errors import FormatError, MonsterRulesError
from monsterrules.common.frozen_map import FrozenMap
from monsterrules.common.words import printable, quote
from monsterrules.core.actions import Action
from monsterrules.core.notation import parse

T = TypeVar("T")

_NOUNS = {int: "a whole number", str: "text", bool: "true or false"}
_converter = cattrs.Converter(forbid_extra_keys=True, unstruct_collection_overrides={tuple: list})


def to_dict(value: object) -> dict[str, object]:
    """Return the fields of an attrs object as data for JSON."""
    data: dict[str, object] = _converter.unstructure(value)
    return data


def structure(data: object, kind: type[T]) -> T:
    """Return the data as a value of that class. Nothing is coerced, and an error gives the path."""
    try:
        return _converter.structure(_expect(data, dict, "an object"), kind)
    except cattrs.BaseValidationError as error:
        problems = cattrs.transform_error(error, format_exception=_explain)
        raise FormatError("; ".join(problems[:3]).replace(" @ ", " at ")) from None


def written_as(kind: type) -> type:
    """Return the attrs class whose fields a value of this class has in JSON."""
    return get_type_hints(kind._to_json)["return"] if hasattr(kind, "_to_json") else kind


def untag(data: object, key: str) -> tuple[object, dict[str, object]]:
    """Return the value that says what an object is, and the rest of the object."""
    rest = dict(_expect(data, Mapping, "an object"))
    return rest.pop(key, None), rest


def _explain(error: BaseException, kind: type | None) -> str:
    if isinstance(error, MonsterRulesError):
        return str(error).rstrip(".")
    if isinstance(error, cattrs.ForbiddenExtraKeysError):
        return f"unknown field {min(map(quote, error.extra_fields))}"
    return printable(format_exception(error, kind))


def _expect(data: object, kind: Any, noun: str) -> Any:
    if not isinstance(data, kind) or (kind is int and isinstance(data, bool)):
        raise FormatError(f"Expected {noun}, not {quote(data)}.")
    return data


def _is_union(kind: Any) -> bool:
    return get_origin(kind) in (Union, UnionType)


def _is_subclass(kind: Any, base: type) -> bool:
    return isinstance(kind, type) and issubclass(kind, base)


def _is_action(kind: Any) -> bool:
    return all(_is_subclass(k, Action) for k in (get_args(kind) if _is_union(kind) else [kind]))


def enum_word(member: Enum) -> str:
    """Return the text that stands for a member of an enum in JSON."""
    return member.value if isinstance(member.value, str) else member.name.lower()


def _read_enum(data: object, kind: type[Enum]) -> Enum:
    members = {enum_word(member): member for member in kind}
    return members[check_one_of(data, members, "The value", FormatError)]


def _read_union(data: object, kind: Any) -> object:
    """Read a union. Ours are ``X | None``, and ``int | X`` for a seat or a spin."""
    members = get_args(kind)
    if data is None and NoneType in members:
        return None
    if type(data) is int and int in members:
        return data
    return _converter.structure(data, next((m for m in members if m not in (int, NoneType)), int))


def _is_record(kind: Any) -> bool:
    return hasattr(kind, "__attrs_attrs__") and not _is_action(kind)


def _record_reader(kind: Any) -> Any:
    # From the fields alone: cattrs cannot name a class whose generic base has a forward reference.
    read: Any = make_dict_structure_fn_from_attrs(list(fields(kind)), kind, _converter)
    return lambda data, _: read(_expect(data, dict, "an object"), kind)


def _tuple_reader(kind: Any) -> Any:
    """Return a reader of a list that stops at its first error, where cattrs collects them all."""
    item_kind = get_args(kind)[0]
    read_item = _converter.get_structure_hook(item_kind)

    def read(data: object, _: object) -> tuple[Any, ...]:
        items: list[Any] = []
        for item in _expect(data, list | tuple, "a list"):
            try:
                items.append(read_item(item, item_kind))
            except Exception as error:
                error.add_note(IterableValidationNote("In a list", len(items), item_kind))
                raise cattrs.IterableValidationError("In a list", [error], kind) from None
        return tuple(items)

    return read


def _mapping_reader(kind: Any) -> Any:
    read = _converter.get_structure_hook(GenericAlias(dict, get_args(kind)))
    return lambda data, _: FrozenMap(read(_expect(data, dict, "an object"), dict))


def _has_origin(origin: object) -> Callable[[Any], bool]:
    return lambda kind: get_origin(kind) is origin


def _register() -> None:
    reads = _converter.register_structure_hook_func
    writes = _converter.register_unstructure_hook_func
    factory = _converter.register_structure_hook_factory
    for scalar in _NOUNS:
        _converter.register_structure_hook(scalar, lambda d, k: _expect(d, k, _NOUNS[k]))
    for enum in Enum, IntEnum, StrEnum:  # the last two, or the hooks for int and str would win
        _converter.register_structure_hook(enum, _read_enum)
        _converter.register_unstructure_hook(enum, enum_word)
    factory(_is_record, _record_reader)
    factory(_has_origin(tuple), _tuple_reader)
    factory(_has_origin(Mapping), _mapping_reader)
    reads(_is_union, _read_union)
    reads(_has_origin(Literal), lambda d, k: check_one_of(d, get_args(k), "The value", FormatError))
    reads(_is_action, lambda d, k: parse(get_args(k) or [k], d))
    reads(lambda k: hasattr(k, "_from_json"), lambda d, k: k._from_json(d))
    writes(_is_action, str)
    writes(lambda k: hasattr(k, "_to_json"), lambda value: to_dict(value._to_json()))


_register()
