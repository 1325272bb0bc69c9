"""The JSON Schema of every dict that the library gives."""

from typing import Any

from monsterrules.common.errors import Refusal
from monsterrules.core.choices import Choice
from monsterrules.formats.versions import ALWAYS_SAVED, NEWEST
from monsterrules.games import GAMES
from monsterrules.hosting.updates import Update

DIALECT = "https://json-schema.org/draft/2020-12/schema"


def json_schema() -> dict[str, Any]:
    """Return a JSON Schema (2020-12) of all the JSON that the library gives and takes.

    Its ``$defs`` have ``View``, ``Event``, ``Choice``, ``Refusal``, ``Update`` and ``Save``, and
    ``RpcRequest`` and ``RpcResponse`` for the RPC protocol. The schema itself accepts any of those.
    Each game has its own definitions too, such as ``PocketView``.

    >>> mr.formats.json_schema()["$defs"]["Refusal"]["required"]
    ['clause', 'message', 'code', 'details']
    """
    from monsterrules.formats import save_file, saves
    from monsterrules.formats.schema_definitions import Definitions
    from monsterrules.formats.schema_of_rpc import define_protocol

    found = Definitions()
    events = {name: [found.of(event, name) for event in GAMES[name].events] for name in GAMES}
    for name, kinds in events.items():
        found.union(f"{name.title()}Event", kinds, f"An event of {name}, told apart by `type`.")
    envelope = {"format": saves.FORMAT, "version": range(1, NEWEST + 1)}
    messages = [
        found.union(
            "View",
            [found.of(GAMES[name].view, name) for name in GAMES],
            "What one viewer may know of a game, told apart by `game`.",
        ),
        found.union(
            "Event",
            [kind for kinds in events.values() for kind in kinds],
            "One thing that happened, told apart by `type`.",
        ),
        found.for_each_game(Choice, "A legal action, as data."),
        found.of(Refusal, ""),
        found.for_each_game(Update, "All that one client needs, told apart by `view.game`."),
        found.union(
            "Save",
            [found.record(save_file.SAVES[n], n, envelope | {"game": n}) for n in GAMES],
            "A state or a match with all its secrets, told apart by `game`.",
        ),
        *define_protocol(found),
    ]
    for name in GAMES:  # every setting has a default, but a save must name these
        found.defined[f"{name.title()}Setup"]["required"] = list(ALWAYS_SAVED[name])
    return {
        "$schema": DIALECT,
        "title": "monsterrules",
        "anyOf": messages,
        "$defs": dict(sorted(found.defined.items())),
    }
