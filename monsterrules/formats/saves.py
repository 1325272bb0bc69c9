"""Saves: versioned JSON that resumes a game exactly."""

import json
import re
from typing import Any, Final, TypeVar, get_args, get_origin

from monsterrules import api
from monsterrules.core.errors import FormatError, MonsterRulesError
from monsterrules.core.limits import MAX_SAVE_BYTES
from monsterrules.core.rulebook import implements
from monsterrules.core.state import KINDS, AnyState, State
from monsterrules.core.text import clean_text
from monsterrules.core.values import one_of, whole
from monsterrules.core.words import quote
from monsterrules.formats.replay import readable_again, replay
from monsterrules.formats.safe_json import read_json
from monsterrules.match import Match

T = TypeVar("T", bound=AnyState | Match[Any])

FORMAT: Final = "monsterrules"
VERSION: Final = 1


@implements("host.match.chance")
def dumps(state_or_match: AnyState | Match[Any]) -> str:
    """A save, as JSON in ASCII. It holds every secret, a match's seed included."""
    from monsterrules.core import json_data
    from monsterrules.formats import schemas

    match, history = None, ()
    if isinstance(state_or_match, Match):
        state, seed, max_actions, manual_chance, history = state_or_match._arguments()
        match = schemas.SavedMatch(str(seed), max_actions, manual_chance, tuple(map(str, history)))
    else:
        state = api.checked(state_or_match)
    setup, position = (
        schemas.section(state.game, part).of(state) for part in ("setup", "position")
    )
    body = json_data.unstructure(schemas.SAVES[state.game](setup, position, match))
    text = json.dumps({"format": FORMAT, "version": VERSION, "game": state.game, **body})
    return readable_again(text, len(history))


@implements("host.match.chance")
def loads(text: str | bytes, kind: type[T]) -> T:
    """Read a save. It is checked against the rules, and nothing in it is run.

    :param kind: `Match`, ``pocket.State`` or ``created.State``: what the save must hold.
    :raises FormatError: If it is damaged, too new, of another kind, or has an illegal action.
    :raises InvalidPositionError: If its position is impossible.
    :raises InvalidSetupError: If its set-up is.
    """
    from monsterrules.core import json_data
    from monsterrules.formats import schemas

    states = tuple(argument for argument in get_args(kind) if argument in KINDS.values())
    if (kind := get_origin(kind) or kind) not in (Match, State, *KINDS.values()):
        raise MonsterRulesError(
            f"kind must be Match, pocket.State or created.State, not {quote(kind)}."
        )
    text = clean_text(text, "save", MAX_SAVE_BYTES)
    if re.match(r"(format|game) *:", text.lstrip()[:20], re.IGNORECASE):
        raise FormatError("This is a game record, not a save. Read it with formats.read_record.")
    data = read_json(text, "save")
    if not isinstance(data, dict) or data.pop("format", None) != FORMAT:
        raise FormatError(f'This is not a save: it does not have "format": "{FORMAT}".')
    check_version(data.pop("version", None), VERSION, "save")
    game = one_of(data.pop("game", None), schemas.SAVES, "The save's game", FormatError)
    save = json_data.structure(data, schemas.SAVES[game])
    is_kind = issubclass(Match if save.match else KINDS[game], kind)
    if not is_kind or states not in ((), (KINDS[game],)):
        holds = f"Match[{game}.State]" if save.match else f"{game}.State"
        raise FormatError(f"The save holds a {holds}. Load it with that as its kind.")
    state = save.position.applied_to(save.setup.new_game())
    found: T = _match(state, save.match) if save.match else state
    return found


def check_version(version: object, newest: int, what: str) -> None:
    if whole(version, f"The {what}'s format version", FormatError, 1) > newest:
        raise FormatError(
            f"The {what} has format version {version}, which is newer than this library's "
            f"({newest}). Upgrade monsterrules to read it."
        )


def _match(first: AnyState, saved: Any) -> Any:
    if not re.fullmatch("-?[0-9]{1,200}", saved.seed):
        raise FormatError("The save's seed is not an integer in decimal.")
    return replay(
        first,
        int(saved.seed),
        saved.max_actions,
        saved.manual_chance,
        saved.history,
        lambda index: (f"$.match.history[{index}]", None),
    )
