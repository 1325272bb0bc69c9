"""Saves: versioned JSON that resumes a game exactly."""

import json
import re
from typing import Any, Final, TypeVar, cast, get_args, get_origin

from monsterrules import api
from monsterrules.common.checks import check_one_of
from monsterrules.common.errors import FormatError, MonsterRulesError
from monsterrules.common.json_text import read_json
from monsterrules.common.limits import MAX_HISTORY, MAX_SAVE_BYTES
from monsterrules.common.text_input.decoding import clean_text
from monsterrules.common.words import listed, quote
from monsterrules.core.state import AnyState, State
from monsterrules.formats.pasted_json import extract_json, is_save
from monsterrules.formats.replay import check_readable, replay
from monsterrules.formats.save_file import SAVES, SavedMatch
from monsterrules.formats.versions import NEWEST, check_version, migrate_setup, migrate_state
from monsterrules.games import GAMES, position_data, with_position
from monsterrules.hosting.config import MatchConfig
from monsterrules.hosting.match import Match, MatchContents, contents_of
from monsterrules.words.rulebook import implements

T = TypeVar("T", bound=AnyState | Match[object])

FORMAT: Final = "monsterrules"


@implements("host.match.chance")
def dumps(state_or_match: AnyState | Match[object]) -> str:
    """Return a save of a state or a match, as JSON in ASCII. `loads` resumes from it exactly.

    A save holds every secret, a match's seed included, so keep it on the host.

    :raises FormatError: If the match is too long for `loads` to read back.

    >>> mr.dumps(created.new_game())[:59]
    '{"format": "monsterrules", "version": 4, "game": "created",'

    Rules:
        - host.match.chance: Who resolves chance
    """
    from monsterrules.core import json_data

    match = contents_of(state_or_match) if isinstance(state_or_match, Match) else None
    state = match.config.first_state if match else api.checked(state_or_match)
    save = {
        "format": FORMAT,
        "version": NEWEST,
        "game": state.game,
        "setup": state.settings.to_dict(),
        "position": position_data(state),
        "match": match and json_data.to_dict(_saved(match)),
    }
    return check_readable(json.dumps(save), len(match.history) if match else 0)


@implements("host.match.chance")
def loads(text: str | bytes, kind: type[T]) -> T:
    """Return the state or match that `dumps` saved, in this release or any earlier one.

    The save is checked against the rules, and nothing in it is run.

    :param kind: What the save must hold: `Match`, ``pocket.State`` or ``created.State``. With
        ``Match[created.State]`` the game is checked too, and a type checker knows it.
    :raises FormatError: If the save is damaged, too new or of another kind, or has an illegal
        action.
    :raises InvalidPositionError: If its position is impossible.
    :raises InvalidSetupError: If its set-up is impossible.

    >>> match = mr.Match.start(created.new_game(), seed=1)
    >>> mr.loads(mr.dumps(match), mr.Match[created.State]) == match
    True

    Rules:
        - host.match.chance: Who resolves chance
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
    data = read_json(extract_json(text), "save", _history_length)
    if isinstance(data, str) and FORMAT in data:
        raise FormatError(
            "The save was encoded as JSON twice. What dumps returns is JSON already: store it as "
            "it is, or decode this once before you load it."
        )
    if not isinstance(data, dict) or data.pop("format", None) != FORMAT:
        raise FormatError(f'This is not a save: it does not have "format": "{FORMAT}".')
    version = check_version(data.pop("version", None), "save")
    game = GAMES[check_one_of(data.pop("game", None), GAMES, "The save's game", FormatError)]
    if isinstance(data.get("setup"), dict):
        data["setup"] = migrate_setup(data["setup"], game.name, version)
    save = json_data.read(data, SAVES[game.name])
    is_kind = issubclass(Match if save.match else game.state, kind)
    if not is_kind or states not in ((), (game.state,)):
        holds = f"Match[{game.name}.State]" if save.match else f"{game.name}.State"
        raise FormatError(f"The save holds a {holds}. Load it with that as its kind.")
    start = game.settings.from_dict(data["setup"]).new_game()
    state = migrate_state(with_position(start, data["position"]), version)
    return cast(T, _match(state, save.match) if save.match else state)


def _history_length(data: object) -> int:
    match = data.get("match") if isinstance(data, dict) else None
    lists = [match.get("history"), match.get("revisions")] if isinstance(match, dict) else []
    return sum(len(steps) for steps in lists if isinstance(steps, list))


def _saved(match: MatchContents) -> SavedMatch:
    config = match.config
    return SavedMatch(
        seed=str(config.seed),
        max_actions=config.max_actions,
        manual_chance=config.manual_chance,
        history=tuple(map(str, match.history)),
        names=config.names,
        revisions=match.revisions,
        stopped=match.stopped,
    )


def _match(first: AnyState, saved: SavedMatch) -> Match[Any]:
    if not re.fullmatch("-?[0-9]{1,200}", saved.seed):
        raise FormatError("The save's seed is not an integer in decimal.")
    if len(saved.revisions) > MAX_HISTORY:
        raise FormatError(f"A match has a limit of {MAX_HISTORY:,} take-backs.")
    config = MatchConfig.checked(
        first, int(saved.seed), saved.max_actions, saved.manual_chance, saved.names
    )
    return replay(config, saved.history, _place_in_history, saved.revisions, saved.stopped)


def _place_in_history(index: int) -> tuple[str, None]:
    return f"$.match.history[{index}]", None
