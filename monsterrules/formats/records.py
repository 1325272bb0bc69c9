"""Game records: a short header, then one action a line."""

import json
from functools import partial
from typing import Any, Final

from monsterrules.common.checks import check_type
from monsterrules.common.errors import FormatError, InvalidSetupError, MonsterRulesError
from monsterrules.common.json_text import read_json
from monsterrules.common.limits import MAX_SAVE_BYTES
from monsterrules.common.text_input.decoding import clean_text
from monsterrules.common.words import listed
from monsterrules.core.state import AnyState
from monsterrules.formats.headers import Header, read_settings, write_settings
from monsterrules.formats.pasted_json import is_save
from monsterrules.formats.positions import read_position, write_position
from monsterrules.formats.record_lines import split_record
from monsterrules.formats.replay import check_readable, replay
from monsterrules.formats.settings import read_choice, read_names, read_number
from monsterrules.formats.versions import check_version, version_for
from monsterrules.games import GAMES
from monsterrules.hosting.config import MatchConfig
from monsterrules.hosting.match import Match, contents_of
from monsterrules.hosting.player_names import to_names
from monsterrules.words.rulebook import implements

_read_yes_or_no: Final = read_choice({"yes": True, "no": False})


@implements("host.match.chance")
def write_record(match: Match[object]) -> str:
    """Return the match as text that people can read: a short header, then one action a line.

    A record shows every draw and every pick, so share it only once the game is over. It leaves out
    the seed, so it is not a save: to resume a match with the same chance to come, use `dumps`.

    :raises FormatError: If the match is too long for `read_record` to read back.

    >>> match = mr.Match.start(created.new_game(), seed=1, names=["Ann", "Bob"])
    >>> mr.formats.write_record(match).splitlines()[:4]
    ['format: 2', 'game: created', 'players: 2', 'names: Ann, Bob']

    Rules:
        - host.match.chance: Who resolves chance
    """
    contents = contents_of(check_type(match, Match, "match", MonsterRulesError))
    config, first = contents.config, contents.config.first_state
    version = version_for(contents._replace(revisions=()))  # a record keeps no take-backs
    settings: list[tuple[str, object]] = [("format", version)]
    settings += [("game", first.game), ("players", first.players)]
    settings += [("names", _write_names(config.names))] if config.names else []
    settings += write_settings(first)
    settings += [("max_actions", config.max_actions)] if config.max_actions is not None else []
    settings += [("manual_chance", "yes")] if config.manual_chance else []
    settings += [("stopped", "yes")] if contents.stopped else []
    lines = [f"{key}: {value}" for key, value in settings]
    if _new_game(split_record("\n".join(lines))[0]) != first:
        lines.append(f"position: {write_position(first)}")
    text = "\n".join([*lines, "", *map(str, contents.history), ""])
    return check_readable(text, len(contents.history))


@implements("host.match.chance")
def read_record(text: str | bytes, *, seed: int | None = None) -> Match[Any]:
    """Return the match that a record describes. It takes text as people save and paste it.

    :param seed: The seed for any chance that the record does not give. By default it is random.
    :raises FormatError: If the record cannot be read. The error has the ``line`` at fault and, for
        an illegal action, its ``refusal``.

    >>> match = mr.formats.read_record("game: created\\nchance draw wild", seed=1)
    >>> match.history[0]
    Draw(card='wild')

    Rules:
        - host.match.chance: Who resolves chance
    """
    text = clean_text(text, "record", MAX_SAVE_BYTES)
    if is_save(text):
        raise FormatError("This is JSON, not a game record. Read a save with loads.")
    header, actions = split_record(text)
    first = _new_game(header)
    first = header.take("position", partial(read_position, first), first)
    max_actions = header.take("max_actions", read_number, None)
    manual_chance = header.take("manual_chance", _read_yes_or_no, False)
    stopped = header.take("stopped", _read_yes_or_no, False)
    names = header.take("names", partial(_read_names, first.players), None)
    header.finish()
    numbers = list(actions)
    return replay(
        MatchConfig.checked(first, seed, max_actions, manual_chance, names),
        list(actions.values()),
        lambda index: (f"Line {numbers[index]}", numbers[index]),
        stopped=stopped,
    )


def _new_game(header: Header) -> AnyState:
    check_version(header.take("format", read_number, 1), "record")
    game = header.take("game", read_choice({name: name for name in GAMES}), None)
    if game is None:
        lines = listed((f"'game: {name}'" for name in GAMES), "or")
        raise FormatError(f"The record has no line {lines}.")
    try:
        return read_settings(header, game, header.take("players", read_number, 2))
    except InvalidSetupError as error:
        raise FormatError(f"The record's header is not a valid set-up. {error}") from None


def _write_names(names: tuple[str, ...]) -> str:
    """Return a plain list or, if that might not be read back as it is, JSON in ASCII."""
    if all(name.replace(" ", "").isalnum() and name[:4].lower() != "and " for name in names):
        return ", ".join(names)
    return json.dumps(names).replace("#", "\\u0023")


def _read_names(players: int, text: str) -> tuple[str, ...] | None:
    names = read_json(text, "names") if text.startswith("[") else read_names(text, players)
    return to_names(names, players)
