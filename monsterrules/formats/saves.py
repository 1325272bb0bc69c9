"""Saves: versioned JSON that resumes a game exactly."""

import json
import re
from typing import Any, Final, TypeVar, get_args, get_origin

from monsterrules import api
from monsterrules.common.errors import FormatError, MonsterRulesError
from monsterrules.common.limits import MAX_HISTORY, MAX_SAVE_BYTES
from monsterrules.common.words import listed, quote
from monsterrules.core.game import GAMES, game_named
from monsterrules.core.state import AnyState, State
from monsterrules.formats.pasted_json import bare_json, is_save
from monsterrules.formats.replay import readable_again, replay
from monsterrules.formats.safe_json import read_json
from monsterrules.formats.save_file import SavedMatch, save_of
from monsterrules.formats.versions import check_version, version_for
from monsterrules.hosting.match import Match
from monsterrules.rulebook import implements
from monsterrules.text_input.decoding import clean_text

T = TypeVar("T", bound=AnyState | Match[Any])

FORMAT: Final = "monsterrules"


@implements("host.match.chance")
def dumps(state_or_match: AnyState | Match[Any]) -> str:
    """A save, as JSON in ASCII. It holds every secret, a match's seed included."""
    from monsterrules.core import json_data

    match = state_or_match if isinstance(state_or_match, Match) else None
    state = match._first if match else api.checked(state_or_match)
    game, saved = state._game, match and _saved(match)
    save = save_of(game)(game.saved_setup.of(state), game.saved_position.of(state), saved)
    version = version_for(state, match, revised=bool(match and match._revisions))
    head = {"format": FORMAT, "version": version, "game": game.name}
    text = json.dumps(head | json_data.unstructure(save))
    return readable_again(text, match.step if match else 0)


@implements("host.match.chance")
def loads(text: str | bytes, kind: type[T]) -> T:
    """Read a save. It is checked against the rules, and nothing in it is run.

    :param kind: `Match`, ``pocket.State`` or ``created.State``: what the save must hold.
    :raises FormatError: If it is damaged, too new, of another kind, or has an illegal action.
    :raises InvalidPositionError: If its position is impossible.
    :raises InvalidSetupError: If its set-up is.
    """
    from monsterrules.core import json_data

    known = [game.state for game in GAMES.values()]
    states = tuple(argument for argument in get_args(kind) if argument in known)
    if (kind := get_origin(kind) or kind) not in (Match, State, *known):
        kinds = listed(["Match", *(f"{name}.State" for name in GAMES)], "or")
        raise MonsterRulesError(f"kind must be {kinds}, not {quote(kind)}.")
    text = clean_text(text, "save", MAX_SAVE_BYTES)
    if not is_save(text) and re.search(r"(?im)^[> ]*+game *+:", text[:10_000]):
        raise FormatError("This is a game record, not a save. Read it with formats.read_record.")
    data = read_json(bare_json(text), "save", _steps_in)
    if not isinstance(data, dict) or data.pop("format", None) != FORMAT:
        raise FormatError(f'This is not a save: it does not have "format": "{FORMAT}".')
    check_version(data.pop("version", None), "save")
    game = game_named(data.pop("game", None), FormatError, "The save's game")
    save = json_data.structure(data, save_of(game))
    is_kind = issubclass(Match if save.match else game.state, kind)
    if not is_kind or states not in ((), (game.state,)):
        holds = f"Match[{game.name}.State]" if save.match else f"{game.name}.State"
        raise FormatError(f"The save holds a {holds}. Load it with that as its kind.")
    state = game.edit(save.setup.new_game(), **save.position.keywords())
    found: T = _match(state, save.match) if save.match else state
    return found


def _steps_in(data: Any) -> int:
    match = data.get("match") if isinstance(data, dict) else None
    lists = [match.get("history"), match.get("revisions")] if isinstance(match, dict) else []
    return sum(len(steps) for steps in lists if isinstance(steps, list))


def _saved(match: Match[Any]) -> SavedMatch:
    _, seed, max_actions, manual_chance, history, names = match._arguments()
    lines = tuple(map(str, history))
    return SavedMatch(str(seed), max_actions, manual_chance, lines, names, match._revisions)


def _match(first: AnyState, saved: Any) -> Any:
    if not re.fullmatch("-?[0-9]{1,200}", saved.seed):
        raise FormatError("The save's seed is not an integer in decimal.")
    if len(saved.revisions) > MAX_HISTORY:
        raise FormatError(f"A match has a limit of {MAX_HISTORY:,} take-backs.")
    return replay(
        first,
        int(saved.seed),
        saved.max_actions,
        saved.manual_chance,
        saved.history,
        lambda index: (f"$.match.history[{index}]", None),
        saved.names,
        saved.revisions,
    )
