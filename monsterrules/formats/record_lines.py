"""Sorting the lines of a game record into its title, its settings and its actions."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain

from monsterrules.common.limits import MAX_HEADER_LINES
from monsterrules.common.text_input.pasting import strip_paste_markup, without_list_mark
from monsterrules.common.words import as_name, quote
from monsterrules.core.options import option_values
from monsterrules.formats.games import GAME_SETTINGS
from monsterrules.formats.headers import Header, line_error
from monsterrules.formats.replay import check_length, is_correction
from monsterrules.games import GAMES

_COMMON_KEYS = "format game players names position max_actions manual_chance stopped"
_ACTION = re.compile(
    r"(?:chance|\d)\s++[^\W\d]\S*+(?:\s++[^\s#]++){0,3}+\s*+(?:#|$)|correct\s++\{", re.IGNORECASE
)
_KEY = re.compile("([^:\uff1a#]{0,100}+)[:\uff1a]")


def split_record(text: str) -> tuple[Header, dict[int, str]]:
    """Return a record's settings, and its actions by line number. Only titles are passed over."""
    header, titles, actions = Header(), dict[int, str](), dict[int, str]()
    for count, (number, line) in enumerate(lines := _content_lines(text), 1):
        key, value = _setting(line)
        if not header.lines and not actions and key not in _keys() and not _ACTION.match(line):
            titles[number] = line
        elif key is None:
            actions[number] = line.partition("#")[0].rstrip()
            check_length(len(actions))
        elif not actions:
            header.lines.setdefault(key, []).append((number, value))
        elif "game" in header.lines and "game" in chain([key], (_setting(x)[0] for _, x in lines)):
            raise line_error(number, "a second game begins here. Give each a record of its own.")
        else:
            raise line_error(number, "a setting cannot come after the first action.")
        if not actions and count > MAX_HEADER_LINES:
            raise line_error(number, f"a header has a limit of {MAX_HEADER_LINES:,} lines.")
    for number in (n for n, title in titles.items() if _may_be_a_setting(title, header)):
        why = "is not a setting, but looks like one. Write 'key: value', or put # before a title."
        raise line_error(number, f"{quote(titles[number])} {why}")
    return header, actions


def _content_lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield each line that is no comment, ruled line or blank, without quoting or list marks."""
    is_content = _content().match
    lines = strip_paste_markup(text, is_content)[0]
    numbering = _mark_of(next(filter(is_content, lines), "").strip())
    lines.reverse()
    for number in range(1, len(lines) + 1):
        line = lines.pop().strip()  # each is let go as it is read: there may be a million
        if not line:
            continue
        item = without_list_mark(line).strip()
        if item != line and (is_content(item) or _has_list_mark(line, item, numbering)):
            line = item
        if line.strip("-=_") and line[0] != "#":
            yield number, line


def _has_list_mark(line: str, item: str, numbering: str) -> bool:
    """Return whether a line that is no action or setting begins with a list's mark, not a seat."""
    if line.isdigit():
        return bool(numbering)
    return not item.partition("#")[0] or (bool(numbering) and _mark_of(line) == numbering)


def _mark_of(line: str) -> str:
    """Return what follows the line's number in a list, or its bullet."""
    return line.removesuffix(without_list_mark(line)).lstrip("(0123456789")


@cache
def _content() -> re.Pattern[str]:
    """Return the pattern of an action or a setting, behind any quoting and any number or bullet."""
    keys = "|".join(sorted(_keys())).replace("_", "[_ -]++")
    marks = r"[>\s]*+(?:\(?\d*+[-.):*+|\u2022\u2502\s]++)??"
    return re.compile(rf"{marks}(?:{_ACTION.pattern}|(?:{keys})[\s*]*+[:\uff1a])", re.IGNORECASE)


def _setting(line: str) -> tuple[str | None, str]:
    """Return a setting's key and value. Any other line has no key."""
    if (key := _KEY.match(line)) and not is_correction(line):
        return _as_key(key[1]), line[key.end() :].strip()
    return None, line


def _as_key(words: str) -> str:
    return (as_name(words) or "").replace("-", "_")


def _may_be_a_setting(title: str, header: Header) -> bool:
    """Return whether a title may be a setting with a typo in its key, or without its colon."""
    from difflib import get_close_matches

    missing = [key for key, may_repeat in _keys().items() if may_repeat or key not in header.lines]
    key, value = _setting(title.replace("=", ":", 1))
    if key is not None:
        return _is_a_value(value) or bool(get_close_matches(key, missing, cutoff=0.8))
    words = _as_key(title[:100])
    rests = [words.removeprefix(f"{key}_") for key in missing if words.startswith(f"{key}_")]
    return any("," in title or _is_a_value(rest) or rest[0].isdigit() for rest in rests)


def _is_a_value(words: str) -> bool:
    options = (option_values(game.options).values() for game in GAMES.values())
    known = {str(value) for game in options for values in game for value in values}
    return (word := _as_key(words)) in known | {"yes", "no"} or word.isdigit() or len(word) == 1


@cache
def _keys() -> dict[str, bool]:
    """Return each key that a header may have, and whether it may come on several lines."""
    of_games = {s.key: s.rows for game in GAME_SETTINGS.values() for s in game.SETTINGS}
    return dict.fromkeys(_COMMON_KEYS.split(), False) | of_games
