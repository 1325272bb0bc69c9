"""Python's types as JSON Schema, for the data that `core.json_data` makes of their values."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, TypeVar, Union, get_args, get_origin

from attrs import NOTHING, fields, has

from monsterrules.common.field_docs import field_docs
from monsterrules.common.limits import MAX_JSON_INTEGER
from monsterrules.core import json_data
from monsterrules.core.actions import Action, ChanceAction
from monsterrules.core.events import Event
from monsterrules.core.saved import Saved
from monsterrules.core.view import View
from monsterrules.formats.rpc_messages import Params
from monsterrules.games import GAMES
from monsterrules.words.rulebook import clauses

Schema: TypeAlias = dict[str, object]

_OWNERS = (*GAMES, "rpc")
_SCALARS: Mapping[object, Schema] = {
    None: {"type": "null"},
    NoneType: {"type": "null"},
    object: {},
    bool: {"type": "boolean"},
    str: {"type": "string"},
    # Every number that the library gives is a seat, a count or an index.
    int: {"type": "integer", "minimum": 0, "maximum": MAX_JSON_INTEGER},
}


class Definitions:
    """The ``$defs`` of one schema. A class is defined when it is first met, and referred to."""

    def __init__(self) -> None:
        self.defined: dict[str, Schema] = {}

    def of(self, kind: Any, game: str, *, in_save: bool = False) -> Schema:
        """Return the schema of a type as it is met in one game or, given no name, in either."""
        origin, arguments = get_origin(kind), get_args(kind)
        if kind in _SCALARS:
            return dict(_SCALARS[kind])
        if kind is Event:
            return reference(f"{game.title()}Event")
        if origin is Literal:
            return {"enum": list(arguments)}
        if origin in (Union, UnionType):
            members = _distinct([self.of(each, game, in_save=in_save) for each in arguments])
            return members[0] if len(members) == 1 else {"anyOf": members}
        if origin is list or (origin is tuple and arguments[1:] == (...,)):
            return {"type": "array", "items": self.of(arguments[0], game)}
        if origin in (Mapping, dict):
            return {"type": "object", "additionalProperties": self.of(arguments[1], game)}
        if isinstance(kind, type) and issubclass(kind, Enum):
            words = [json_data.enum_word(member) for member in kind]
            return self.define(_name(kind), _summary(kind), {"enum": words})
        if isinstance(kind, type) and issubclass(kind, Action):
            return self._action(game)
        if has(origin or kind):
            return self.record(kind, game, _tags(origin or kind), in_save=in_save)
        raise TypeError(f"{kind!r} has no JSON Schema.")

    def for_each_game(self, generic: Any, description: str) -> Schema:
        """Define a class that is generic in an action, a view and an event, and their union."""
        count = len(generic.__parameters__)
        forms = [self.of(generic[(Action, g.view, Event)[:count]], n) for n, g in GAMES.items()]
        return self.union(_name(generic), forms, description)

    def union(self, name: str, members: Sequence[Schema], description: str) -> Schema:
        """Define a union whose members no value has in common."""
        return self.define(name, description, {"oneOf": _distinct(members)})

    def record(
        self, kind: Any, game: str, tags: Mapping[str, object], *, in_save: bool = False
    ) -> Schema:
        """Define a class as an object with just its fields, after the tags that tell it apart."""
        arguments, kind = get_args(kind), get_origin(kind) or kind
        name = (game.title() if arguments else "") + _name(kind)
        description = _summary(kind)
        # A generic class passes its arguments on to its base, whose fields it has too.
        variables = (getattr(base, "__parameters__", ()) for base in kind.__mro__)
        bindings = {v: a for each in variables for v, a in zip(each, arguments, strict=False)}
        kind = json_data.written_as(kind)
        properties: Schema = {
            key: {"enum": list(value)} if isinstance(value, range) else {"const": value}
            for key, value in tags.items()
        }
        docs = field_docs(kind)
        for field in fields(kind):
            if special := {"clause": self._clause, "ticket": self._ticket}.get(field.name):
                schema = special()
            else:
                schema = self.of(
                    _bound(field.type, bindings), game, in_save=issubclass(kind, Saved)
                )
            note = _as_prose(field.metadata.get("doc") or docs.get(field.name, ""))
            properties[field.name] = {"description": note, **schema} if note else schema
        may_omit = in_save or issubclass(kind, Saved | Params)
        optional = [f.name for f in fields(kind) if may_omit and f.default is not NOTHING]
        if in_save and optional and not issubclass(kind, Saved):
            # A view has every field of it, but an old save may not.
            name = f"{game.title()}Saved{kind.__name__}"
        return self.define(name, description, closed_object(properties, optional))

    def _action(self, game: str) -> Schema:
        forms = "|".join(map(_notation, GAMES[game].actions))
        return self.define(
            f"{game.title()}Action",
            f"An action of {game} in notation. A client sends it back as it is.",
            {"type": "string", "pattern": f"^({forms})$"},
        )

    def _clause(self) -> Schema:
        ids = [clause.id for clause in clauses()]
        return self.define("ClauseId", "The id of one rule.", {"enum": ids})

    def _ticket(self) -> Schema:
        about = "The number of a decision. It needs 64 bits, since one take-back puts it over 2^32."
        ticket = self.define("Ticket", about, {**_SCALARS[int], "format": "int64"})
        return {"anyOf": [ticket, {"type": "null"}]}

    def define(self, name: str, description: str, schema: Schema) -> Schema:
        """Give a schema a name, and return a reference to it."""
        schema = {"description": description, **schema} if description else schema
        if self.defined.setdefault(name, schema) != schema:
            raise TypeError(f"Two types would have the name {name} in the JSON Schema.")
        return reference(name)


def reference(name: str) -> Schema:
    """Return the schema that refers to a definition."""
    return {"$ref": f"#/$defs/{name}"}


def closed_object(properties: Mapping[str, object], optional: Sequence[str] = ()) -> Schema:
    """Return the schema of an object with these properties and no others."""
    required = [name for name in properties if name not in optional]
    return {
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }


def _bound(kind: Any, bindings: Mapping[TypeVar, object]) -> object:
    """Return the type with each type variable replaced by what it is bound to."""
    if isinstance(kind, TypeVar):
        return bindings[kind]
    variables = getattr(kind, "__parameters__", ()) if get_origin(kind) else ()
    return kind[tuple(bindings[variable] for variable in variables)] if variables else kind


def _distinct(schemas: Sequence[Schema]) -> list[Schema]:
    return [schema for index, schema in enumerate(schemas) if schema not in schemas[:index]]


def _name(kind: type) -> str:
    """Return a class's name, with its game's in front, as two games may each have a `Deck`."""
    owner = next(
        (part.title() for part in re.split("[._]", kind.__module__) if part in _OWNERS), ""
    )
    return owner + kind.__name__.removeprefix(owner)


def _tags(kind: type) -> dict[str, object]:
    if issubclass(kind, View):
        return {"game": kind.game}
    return {"type": kind.__name__} if issubclass(kind, Event) else {}


def _notation(kind: Any) -> str:
    """Return the regular expression for one kind of action in notation."""
    number = "(0|[1-9][0-9]*)"
    pattern = f"{'chance' if issubclass(kind, ChanceAction) else number} {kind.verb}"
    for field in fields(kind):
        if field.name != "seat":
            word = f" {number}" if field.type is int else " [^ ]+"
            pattern += word if field.default is NOTHING else f"({word})?"
    return pattern


def _summary(kind: type) -> str:
    return _as_prose((kind.__doc__ or "").split("\n\n")[0])


def _as_prose(docstring: str) -> str:
    """Return a docstring on one line, with Markdown's quotes for Sphinx's, and null for None."""
    text = re.sub(r"`+(~[\w.]*\.)?", "`", " ".join(docstring.split()))
    return re.sub(r"\bNone\b", "null", text)
