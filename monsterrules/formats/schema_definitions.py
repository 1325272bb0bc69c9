"""Python's types as JSON Schema, for the data that `core.json_data` makes of their values."""

import ast
import inspect
import re
from collections.abc import Mapping, Sequence
from enum import Enum
from functools import cache
from itertools import pairwise
from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, TypeVar, Union, get_args, get_origin, get_type_hints

from attrs import NOTHING, fields, has

from monsterrules.common.limits import MAX_JSON_INTEGER
from monsterrules.core import json_data
from monsterrules.core.actions import Action, ChanceAction
from monsterrules.core.choices import Choice
from monsterrules.core.events import Event
from monsterrules.core.view import View
from monsterrules.games import GAMES
from monsterrules.hosting.updates import Update
from monsterrules.rulebook import clauses

Schema: TypeAlias = dict[str, Any]

_SCALARS: Mapping[object, Schema] = {
    NoneType: {"type": "null"},
    bool: {"type": "boolean"},
    str: {"type": "string"},
    # Every number that the library gives is a seat, a count or an index.
    int: {"type": "integer", "minimum": 0, "maximum": MAX_JSON_INTEGER},
}


class Definitions:
    """The ``$defs`` of one schema. A class is defined when it is first met, and referred to."""

    def __init__(self) -> None:
        self.defined: dict[str, Schema] = {}

    def of(self, kind: Any, game: str) -> Schema:
        """The schema of a type, as it is met in that game."""
        origin, arguments = get_origin(kind), get_args(kind)
        if kind in _SCALARS:
            return dict(_SCALARS[kind])
        if isinstance(kind, TypeVar):  # of a choice or an update: A_co, V_co or E_co
            if kind.__name__ == "E_co":
                return {"$ref": f"#/$defs/{game.title()}Event"}
            return self.of({"A_co": Action, "V_co": GAMES[game].view}[kind.__name__], game)
        if origin in (Choice, Update):
            return self.of(origin, game)
        if origin is Literal:
            return {"enum": list(arguments)}
        if origin in (Union, UnionType):
            members = self.members(get_args(kind), game)
            return members[0] if len(members) == 1 else {"anyOf": members}
        if origin is tuple and arguments[1:] == (...,):
            return {"type": "array", "items": self.of(arguments[0], game)}
        if origin is Mapping:
            return {"type": "object", "additionalProperties": self.of(arguments[1], game)}
        if isinstance(kind, type) and issubclass(kind, Enum):
            words = [json_data.enum_word(member) for member in kind]
            return self._define(_name(kind), _summary(kind), {"enum": words})
        if isinstance(kind, type) and issubclass(kind, Action):
            return self._action(game)
        if has(kind):
            return self.record(kind, game, _tags(kind))
        raise TypeError(f"{kind!r} has no JSON Schema.")

    def members(self, kinds: Sequence[Any], game: str) -> list[Schema]:
        return _distinct([self.of(member, game) for member in kinds])

    def union(self, name: str, members: Sequence[Schema], description: str) -> Schema:
        """Define a union whose members no value has in common."""
        return self._define(name, description, {"oneOf": _distinct(members)})

    def record(self, kind: Any, game: str, tags: Mapping[str, object]) -> Schema:
        """Define a class as an object with just its fields, after the tags that tell it apart."""
        name, description = _name(kind), _summary(kind)
        if kind in (Choice, Update):
            name = game.title() + name
        if hasattr(kind, "_to_plain"):
            kind = get_type_hints(kind._to_plain)["return"]
        properties: Schema = {
            key: {"enum": list(value)} if isinstance(value, range) else {"const": value}
            for key, value in tags.items()
        }
        for field in fields(kind):
            schema = self._clause() if field.name == "clause" else self.of(field.type, game)
            note = _field_notes(kind).get(field.name)
            properties[field.name] = {"description": note, **schema} if note else schema
        omitted = fields(kind) if hasattr(kind, "_omits_defaults") else ()
        optional = [field.name for field in omitted if field.default is not NOTHING]
        required = [name for name in properties if name not in optional]
        closed = {"required": required, "additionalProperties": False}
        return self._define(
            name, description, {"type": "object", "properties": properties, **closed}
        )

    def _action(self, game: str) -> Schema:
        forms = "|".join(map(_notation, GAMES[game].actions))
        return self._define(
            f"{game.title()}Action",
            f"An action of {game} in notation. A client sends it back as it is.",
            {"type": "string", "pattern": f"^({forms})$"},
        )

    def _clause(self) -> Schema:
        ids = [clause.id for clause in clauses()]
        return self._define("ClauseId", "The id of one rule.", {"enum": ids})

    def _define(self, name: str, description: str, schema: Schema) -> Schema:
        schema = {"description": description, **schema} if description else schema
        if self.defined.setdefault(name, schema) != schema:
            raise TypeError(f"Two types would have the name {name} in the JSON Schema.")
        return {"$ref": f"#/$defs/{name}"}


def _distinct(schemas: Sequence[Schema]) -> list[Schema]:
    return [schema for index, schema in enumerate(schemas) if schema not in schemas[:index]]


def _name(kind: type) -> str:
    """A game's own classes have its name in front, as two games may each have a `Deck`."""
    owner = next((part.title() for part in kind.__module__.split(".") if part in GAMES), "")
    return owner + kind.__name__.removeprefix(owner)


def _tags(kind: type) -> dict[str, object]:
    if issubclass(kind, View):
        return {"game": kind.game}
    return {"type": kind.__name__} if issubclass(kind, Event) else {}


def _notation(kind: Any) -> str:
    number = "(0|[1-9][0-9]*)"
    pattern = f"{'chance' if issubclass(kind, ChanceAction) else number} {kind.verb}"
    for field in fields(kind):
        if field.name != "seat":
            word = f" {number}" if field.type is int else " [^ ]+"
            pattern += word if field.default is NOTHING else f"({word})?"
    return pattern


def _summary(kind: type) -> str:
    return _as_prose((kind.__doc__ or "").split("\n\n")[0])


@cache
def _field_notes(kind: type) -> Mapping[str, str]:
    """The docstring under each field, which Python keeps nowhere but in the source."""
    notes = {}
    for base in filter(has, reversed(kind.__mro__)):
        try:
            definition: Any = ast.parse(inspect.getsource(base)).body[0]
        except (OSError, SyntaxError):  # installed without its source, or not at a file's top level
            continue
        for pair in pairwise(definition.body):
            match pair:
                case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(ast.Constant(str(note))):
                    notes[name] = _as_prose(note)
    return notes


def _as_prose(docstring: str) -> str:
    """On one line, with Markdown's quotes for Sphinx's, and JSON's word for nothing."""
    text = re.sub(r"`+(~[\w.]*\.)?", "`", " ".join(docstring.split()))
    return re.sub(r"\bNone\b", "null", text)
