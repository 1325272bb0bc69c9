"""Python source that rebuilds a state or a match, as briefly as it can."""

from collections.abc import Mapping
from contextlib import suppress
from enum import Enum
from typing import Any

import attrs

from monsterrules import api, pocket
from monsterrules.common.errors import MonsterRulesError
from monsterrules.core.actors import CHANCE
from monsterrules.core.state import AnyState
from monsterrules.created.positions.editing import Edits as CardEdits
from monsterrules.formats.saves import dumps
from monsterrules.games import GAMES
from monsterrules.hosting.match import Match, seed_of
from monsterrules.pocket.positions.editing import Edits as BoardEdits

# The keywords of each game's `edit`. The draw pile is whatever the others leave of the deck.
_KEYWORDS = {
    "pocket": list(BoardEdits.__annotations__),
    "created": [name for name in CardEdits.__annotations__ if name != "draw_pile"],
}


def state_source(state: AnyState) -> str:
    """Return a statement that sets ``state``. What ``edit`` cannot make is loaded from a save."""
    game = GAMES[state.game]
    with suppress(MonsterRulesError):
        settings = _settings(state)
        first = settings.new_game(first=state.turn)
        new_game = f"{_literal(settings, game.name)}.new_game(first={state.turn})"
        if first == state:
            return f"state = {new_game}"
        changes = _changes(first, state)
        if game.edit(first, changes) == state:
            keywords = [f"{name}={_literal(value, game.name)}" for name, value in changes.items()]
            arguments = "".join(f"    {argument},\n" for argument in [new_game, *keywords])
            return f"state = {game.name}.edit(\n{arguments})"
    return f"state = mr.loads({dumps(state)!r}, {game.name}.State)"


def match_source(match: Match[Any]) -> str:
    """Return statements that set ``match``. What plain play cannot make is loaded from a save."""
    first, seed = match.states()[0], seed_of(match)
    actions = [each for each in match.history if each.seat is not CHANCE]
    if not _replays(Match.start(first, seed=seed), actions, match):
        return f"match = mr.loads({dumps(match)!r}, mr.Match)"
    lines = [state_source(first), f"match = mr.Match.start(state, seed={seed})"]
    if actions:
        lines.append(f"for text in {[str(action) for action in actions]}:")
        lines.append("    action = mr.parse_action(match.state, text)")
        lines.append("    match = match.play(action, seat=action.seat)")
    return "\n".join(lines)


def _settings(state: Any) -> Any:
    """Return a state's settings, with any ratings that chance has given written into the deck."""
    return state.settings.replace(deck=state.deck)


def _changes(first: AnyState, state: AnyState) -> dict[str, Any]:
    """Return the keywords of ``edit`` in which a state differs from its game's first."""
    outcome = api.outcome(state)
    changes: dict[str, Any] = {"phase": state.phase}
    for name in _KEYWORDS[state.game]:
        if name == "reason":
            changes |= {name: outcome.reason} if outcome else {}
        elif (value := getattr(state, name)) != getattr(first, name):
            changes[name] = value
    if not changes.get("cards_to_lay"):  # any phase but set-up implies it
        changes.pop("cards_to_lay", None)
    if top := getattr(state, "top_discard", None):  # `edit` puts the last discard on top
        for name in changes.keys() & {"discards", "turn_discards"}:
            changes[name] = sorted(changes[name], key=lambda card: card == top)
    return changes


def _replays(replay: Match[Any], actions: list[Any], match: Match[Any]) -> bool:
    with suppress(MonsterRulesError):
        for action in actions:
            replay = replay.play(action, seat=action.seat)
    return replay == match


def _literal(value: object, game: str) -> str:
    """Return an expression for a value. A class's fields are left out at their defaults."""
    if isinstance(value, pocket.Board):
        return f"pocket.parse_board({str(value)!r})"
    if isinstance(value, pocket.Deck):
        return f"pocket.parse_deck({pocket.Settings.fields()['deck'].format(value)!r})"
    if isinstance(value, Enum):
        return repr(str(value))
    if isinstance(value, Mapping):
        return repr(dict(value))
    if not attrs.has(kind := type(value)):
        return repr(value)
    fields = [field for field in attrs.fields(kind) if getattr(value, field.name) != field.default]
    keywords = [f"{field.name}={_literal(getattr(value, field.name), game)}" for field in fields]
    return f"{game}.{kind.__name__}({', '.join(keywords)})"
