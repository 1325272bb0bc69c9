"""Game records: a short header, then one action a line."""

from functools import partial
from typing import Any

from monsterrules.common.checks import check_type
from monsterrules.common.errors import FormatError, InvalidSetupError, MonsterRulesError
from monsterrules.common.json_text import read_json
from monsterrules.common.limits import MAX_SAVE_BYTES
from monsterrules.common.text_input.decoding import clean_text
from monsterrules.common.typed_values import (
    read_choice,
    read_names,
    read_number,
    read_yes_or_no,
    write_names,
)
from monsterrules.common.words import listed
from monsterrules.core.state import AnyState
from monsterrules.formats.headers import Header, read_first_seat, read_settings, write_settings
from monsterrules.formats.pasted_json import is_save
from monsterrules.formats.record_lines import split_record
from monsterrules.formats.replay import check_readable, replay
from monsterrules.formats.versions import NEWEST, check_version, implied_options, migrate_state
from monsterrules.games import GAMES, position_json, with_position
from monsterrules.hosting.config import MatchConfig
from monsterrules.hosting.match import Match, contents_of
from monsterrules.hosting.player_names import to_names
from monsterrules.words.rulebook import implements


@implements("host.match.chance")
def write_record(match: Match[object]) -> str:
    """Return the match as text that people can read: a short header, then one action a line.

    A record shows every draw and every pick, so share it only once the game is over. It leaves out
    the seed, so it is not a save: to resume a match with the same chance to come, use `dumps`.

    :raises FormatError: If the match is too long for `read_record` to read back.

    >>> match = mr.Match.start(created.new_game(), seed=1, names=["Ann", "Bob"])
    >>> mr.formats.write_record(match).splitlines()[:4]
    ['format: 4', 'game: created', 'players: 2', 'names: Ann, Bob']

    Rules:
        - host.match.chance: Who resolves chance
    """
    contents = contents_of(check_type(match, Match, "match", MonsterRulesError))
    config, first = contents.config, contents.config.first_state
    is_new = first == first.settings.new_game(first.turn)
    header: list[tuple[str, object]] = [("format", NEWEST), ("game", first.game)]
    players, *settings = write_settings(first.settings)
    header += [players]
    header += [("names", write_names(config.names))] if config.names else []
    header += [("first", first.turn)] if is_new and first.turn else []
    header += settings
    header += [("max_actions", config.max_actions)] if config.max_actions is not None else []
    header += [("manual_chance", "yes")] if config.manual_chance else []
    header += [("stopped", "yes")] if contents.stopped else []
    header += [("position", position_json(first))] if not is_new else []
    lines = [f"{key}: {value}" for key, value in header]
    text = "\n".join([*lines, "", *map(str, contents.history), ""])
    return check_readable(text, len(contents.history))


@implements("host.match.chance")
def read_record(text: str | bytes, *, seed: int | None = None) -> Match[Any]:
    """Return the match that a record describes. It takes text as people save and paste it.

    An option that is left out has the default of the record's ``format``, or else today's.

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
    first = _first_state(header)
    max_actions = header.take("max_actions", read_number, None)
    manual_chance = header.take("manual_chance", read_yes_or_no, False)
    stopped = header.take("stopped", read_yes_or_no, False)
    names = header.take("names", partial(_read_names, first.players), None)
    header.finish()
    numbers = list(actions)
    return replay(
        MatchConfig.checked(first, seed, max_actions, manual_chance, names),
        list(actions.values()),
        lambda index: (f"Line {numbers[index]}", numbers[index]),
        stopped=stopped,
    )


def _first_state(header: Header) -> AnyState:
    version = check_version(header.take("format", read_number, NEWEST), "record")
    game = header.take("game", read_choice(GAMES), None)
    if game is None:
        lines = listed((f"'game: {name}'" for name in GAMES), "or")
        raise FormatError(f"The record has no line {lines}.")
    usual = game.settings().replace(**implied_options(game.name, version))
    try:
        settings = read_settings(header, usual)
        state = settings.new_game(read_first_seat(header, game.name, settings.players))
    except InvalidSetupError as error:
        raise FormatError(f"The record's header is not a valid set-up. {error}") from None
    position = header.take("position", partial(_read_position, state), None)
    return migrate_state(position, version) if position else state


def _read_position(start: AnyState, text: str) -> AnyState:
    return with_position(start, read_json(text.lower(), "position"))


def _read_names(players: int, text: str) -> tuple[str, ...] | None:
    names = read_json(text, "names") if text.startswith("[") else read_names(text, players)
    return to_names(names, players)
