"""Signatures as a user would write them, from the text that autodoc makes of them."""

import re
import typing

import attrs

import monsterrules as mr

OURS = r"~?monsterrules(?:\.\w+)*\."
# What each of the library's type variables and protocols stands for.
PLAIN_NAMES = {"A": "Action", "S": "State", "V": "View", "E": "Event", "Playable": "State"}
GAMES = {"pocket": mr.pocket, "created": mr.created}

# Python keeps no record of an alias's name, so these are recognised by what they stand for.
ALIASES = {
    "BaseCorrection": "Correction",
    "BaseOptions": "pocket.Options | created.Options",
    "int | Spectator | Chance": "Viewer | Actor",
    "int | Chance | Spectator": "Viewer | Actor",
    "int | Spectator": "Viewer",
    "int | Chance": "Actor",
    "~collections.abc.Callable[[~typing.Any, ~random.Random], ~typing.Any]": "bots.Bot",
    "~collections.abc.Callable[[~monsterrules.View, ~random.Random], ~monsterrules.Action]": (
        "bots.Bot"
    ),
    f"~typing.Literal{list(mr.pocket.TERRITORIES)}": "pocket.Territory",
    **{
        f"~typing.Literal{list(typing.get_args(game.Phase))}": f"{name}.Phase"
        for name, game in GAMES.items()
    },
    **{
        " | ".join(
            kind.__name__ if kind is mr.Resign else f"{name}.{kind.__name__}"
            for kind in typing.get_args(game.Action)
        ): f"{name}.Action"
        for name, game in GAMES.items()
    },
}
DEFAULTS = {
    repr(mr.pocket.BOARD): "BOARD",
    repr(mr.pocket.DECK): "DECK",
    repr(mr.pocket.SPINNER): "SPINNER",
    repr(mr.pocket.Options()): "Options()",
    repr(mr.created.Options()): "Options()",
    repr(mr.created.Deck()): "Deck()",
    "NOTHING": "...",  # a default that attrs works out from the other arguments
}


def readable(text: str, module: str) -> str:
    """Return a signature or a type in public names, as seen from inside a public module."""
    for default, name in DEFAULTS.items():
        text = text.replace(f"= {default}", f"= {name}")
    text = re.sub(r"(\*\*\w+): ~?typing\.(Unpack\[.*?\]|Any)", r"\1", text)
    text = re.sub(rf"{OURS}(\w+)", _public_name, _without_type_arguments(text))
    text = re.sub(r"~?numpy\.ndarray\[.*?dtype\[(.*?)\]\]", r"~numpy.typing.NDArray[\1]", text)
    for spelt_out, alias in ALIASES.items():
        text = text.replace(spelt_out, alias)
    return re.sub(rf"(?<![\w.]){module.removeprefix('monsterrules.')}\.", "", text)


def options_signature(kind: type[attrs.AttrsInstance]) -> str:
    """Return the signature of a game's ``Options``, whose docstring lists the values."""
    return f"(*, {', '.join(f'{f.name}={f.default!r}' for f in attrs.fields(kind))})"


def action_signature(signature: str) -> str:
    """Return an action's signature with its seats as ``int``, not as all that is checked for."""
    return re.sub(rf"int( \| {OURS}(Spectator|Chance))+", "int", signature)


def _without_type_arguments(text: str) -> str:
    """Make ``State[A, Any, Any]`` into ``State``, for each of the library's generic classes."""
    while found := re.search(rf"{OURS}\w+(?=\[)", text):
        end, depth = found.end(), 0
        while depth := depth + {"[": 1, "]": -1}.get(text[end], 0):
            end += 1
        text = text[: found.end()] + text[end + 1 :]
    return text


def _public_name(found: re.Match[str]) -> str:
    package, name = found[0].split(".")[1], found[1].removesuffix("_co")
    if package in (*GAMES, "bots") and name not in PLAIN_NAMES:
        return f"{package}.{name}"
    name = PLAIN_NAMES.get(name, name)
    # Each game has these names too, so Sphinx must be told that the common one is meant.
    return f"~monsterrules.{name}" if name in PLAIN_NAMES.values() else name
