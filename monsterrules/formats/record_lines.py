"""Sorting the lines of a game record into its titles, its settings and its actions."""

import re
from collections.abc import Iterator

from monsterrules.common.errors import FormatError
from monsterrules.common.limits import MAX_HEADER_LINES
from monsterrules.common.text_input.pasting import (
    normalize_keyword,
    plain_lines,
    stray_line,
    without_list_mark,
)
from monsterrules.common.words import as_name
from monsterrules.formats.headers import Header, known_keys, line_error
from monsterrules.formats.replay import check_length, is_correction
from monsterrules.games import GAMES

_KEY = re.compile("([^:\uff1a#]{0,100}+)[:\uff1a]")
_MOVE_IN_WORDS = re.compile(r"\b(?:move[sd]?|to) [a-z]\d\d?\b")
_WORD_AFTER_AN_ACTOR = re.compile(r"\b(?:chance|\d)\s++(?=([a-z-]++))")


def split_record(text: str) -> tuple[Header, dict[int, str]]:
    """Return a record's settings, and its actions by line number. Only titles are skipped."""
    header, titles, actions = Header(), dict[int, str](), dict[int, str]()
    for count, (number, line) in enumerate(_content_lines(text), 1):
        key, value = _setting(line)
        if (key == "position" or is_correction(line)) and line.count("{") > line.count("}"):
            raise line_error(number, "its JSON is cut off. If a mail wrapped it, join its lines.")
        if key in known_keys() and actions:
            raise _late_setting(number, key, actions)
        if key and (key in known_keys() or (header.lines and not actions)):
            header.lines.setdefault(key, []).append((number, value))
        elif header.lines:
            actions[number] = line.partition("#")[0].rstrip()
            check_length(len(actions))
        else:
            titles[number] = line
        if not actions and count > MAX_HEADER_LINES:
            raise line_error(number, f"a header has a limit of {MAX_HEADER_LINES:,} lines.")
    for number, title in titles.items():
        if _may_hold_an_action(title):
            raise stray_line(number, title, "may hold an action, but no line 'game:' is above it")
        if _may_be_a_setting(title, header):
            problem = "is not a setting, but looks like one. If it is, write it as 'key: value'"
            raise stray_line(number, title, problem)
    return header, actions


def _content_lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield each line that is no comment or blank, with its number and without a list's mark."""
    lines = plain_lines(text)[::-1]
    for number in range(1, len(lines) + 1):
        line = without_list_mark(lines.pop()).strip()  # let each go: there may be a million
        if line and not line.startswith("#"):
            yield number, line


def _setting(line: str) -> tuple[str | None, str]:
    """Return a setting's key and value. Any other line has no key."""
    if (key := _KEY.match(line)) and not is_correction(line):
        return _as_key(key[1]), line[key.end() :].strip()
    return None, line


def _as_key(words: str) -> str:
    return (as_name(words) or "").replace("-", "_")


def _late_setting(number: int, key: str | None, actions: dict[int, str]) -> FormatError:
    """Return the error for a setting below the header. A stray line may have ended the header."""
    first, line = next(iter(actions.items()))
    if not _may_hold_an_action(line):
        return stray_line(first, line, "is neither a setting nor an action")
    problem = f"a setting cannot come after the first action, which is in line {first}."
    if key in ("format", "game"):
        problem += " If a second game begins here, give each a record of its own."
    return line_error(number, problem)


def _may_hold_an_action(line: str) -> bool:
    """Return whether a line may be an action or a correction, even misspelt or in a sentence."""
    verbs = [action.verb for game in GAMES.values() for action in game.actions]
    line = normalize_keyword(line[:200]).lower()
    return (
        line.partition(" ")[0] in [*verbs, "correct"]
        or bool(_MOVE_IN_WORDS.search(line))
        or any(_is_close(word, verbs, 0.75) for word in _WORD_AFTER_AN_ACTOR.findall(line))
    )


def _may_be_a_setting(title: str, header: Header) -> bool:
    """Return whether a title may be a setting with a typo in its key, or without its colon."""
    missing = [
        key for key, may_repeat in known_keys().items() if may_repeat or key not in header.lines
    ]
    key, value = _setting(title.replace("=", ":", 1))
    if key is not None:
        return _is_a_value(value) or _is_close(key, missing, 0.8)
    words = _as_key(title[:100])
    if words.startswith("no_") and words.removeprefix("no_") in missing:  # "No backtracking"
        return True
    rests = [words.removeprefix(f"{key}_") for key in missing if words.startswith(f"{key}_")]
    return any("," in title or _is_a_value(rest) or rest[0].isdigit() for rest in rests)


def _is_close(word: str, known: list[str], cutoff: float) -> bool:
    from difflib import get_close_matches  # few records have a title, and it is slow to import

    return bool(get_close_matches(word, known, cutoff=cutoff))


def _is_a_value(words: str) -> bool:
    settings = [setting for game in GAMES.values() for setting in game.settings.fields().values()]
    known = {"yes", "no", *GAMES, *(str(value) for each in settings for value in each.choices)}
    return (word := _as_key(words)) in known or word.isdigit() or len(word) == 1
