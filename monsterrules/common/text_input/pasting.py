"""Removing the marks that a mail, a chat, a terminal or a word processor adds to pasted text.

Only marks are removed, and never words. Lines are emptied in place, so their numbers stay true.
"""

import re
import unicodedata
from itertools import filterfalse
from typing import Final

from monsterrules.common.errors import FormatError
from monsterrules.common.words import quote, without_idle_joiners

HOW_TO_SKIP: Final = "delete it or put # before it"
_LANGUAGE = "te?xt|plain(?:text)?|[ct]sv|json|record|board"  # any other word may be content
FENCE: Final = re.compile(
    rf"[>\s]*+(?:(?:```++|~~~++) *+(?:{_LANGUAGE})?|\[/?code\])\s*+",
    re.IGNORECASE,
)

_RULED_LINE = r"[-=_+:|](?:\s*+[-=_+:|]){2,}+|\*{3,}+"
_BLANK = re.compile(rf"\s*+(?:{_RULED_LINE})?\s*+$|{FENCE.pattern}$", re.IGNORECASE)
_BLANK_OR_COMMENT = re.compile(rf"\s*+(?:#|//)|{_BLANK.pattern}", re.IGNORECASE)
_QUOTING = re.compile(r"(?: *+>)++ ?")
# "1." or "1)", a bullet, or a line's number as `cat -n` writes it.
_LIST_MARK = re.compile(r" *+(?:\(?\d{1,7}[.)](?!\d)|[-*+\u2022](?= |$))[ \t]?| {2,}+\d++\t")
_INVISIBLE = re.compile(
    "[\xad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff]+"
    "|\x1b\\[[0-9;]*+[mK]"  # a terminal's colour code
)
_FIXED_SPACE = re.compile("[\xa0\u2002\u2003\u2007\u2009\u200a\u202f\u3000]")
_DASH = re.compile("[\u2010-\u2015\u2212\u2e3a\u2e3b]")


def plain_lines(text: str) -> list[str]:
    """Return the lines without fences, ruled lines, or quoting and numbering that all have."""
    lines = without_invisibles(text).split("\n")
    lines = without_numbering(_without_quoting(lines) if ">" in text else lines)
    return ["" if _BLANK.match(line) else line for line in lines]


def without_numbering(lines: list[str]) -> list[str]:
    """Return the lines without their numbers or bullets, if there are several and all have one."""
    content = list(filterfalse(_BLANK_OR_COMMENT.match, lines))
    if len(content) > 1 and all(map(_LIST_MARK.match, content)):  # a board's one row may begin "* "
        return [without_list_mark(line) for line in lines]
    return lines


def without_list_mark(line: str) -> str:
    """Return the line without the number or bullet that it has as an item of a list."""
    mark = _LIST_MARK.match(line)
    return line[mark.end() :] if mark else line


def stray_line(number: int, line: str, problem: str) -> FormatError:
    """Return the error for a line that can be neither used nor skipped."""
    message = f"Line {number}: {quote(line.strip())} {problem}. To skip it, {HOW_TO_SKIP}."
    return FormatError(message, line=number)


def normalize_keyword(words: str) -> str:
    """Return keywords as a keyboard types them: no wide letters, long dashes or final stop."""
    if not words.isascii() and len(words) < 50_000:  # NFKC can make text 18 times as long
        words = _DASH.sub("-", unicodedata.normalize("NFKC", words))
    return without_final_stop(words)


def without_final_stop(words: str) -> str:
    """Return the words without the stop or comma that ends them in a sentence."""
    return words.strip().rstrip(".,;\u3002 ") or words.strip()


def without_invisibles(text: str) -> str:
    """Return the text without characters that cannot be seen, and with only the ordinary space."""
    return without_idle_joiners(_INVISIBLE.sub("", _FIXED_SPACE.sub(" ", text)))


def _without_quoting(lines: list[str]) -> list[str]:
    """Remove e-mail quoting if every line has it. If most have, refuse the first that has not."""
    content = list(filterfalse(_BLANK_OR_COMMENT.match, lines))
    unquoted = list(filterfalse(_QUOTING.match, content))
    if len(unquoted) > len(content) / 2:
        return lines
    if unquoted:
        number = lines.index(unquoted[0]) + 1
        raise stray_line(number, unquoted[0], "is not quoted with >, as the other lines are")
    return [line[mark.end() :] if (mark := _QUOTING.match(line)) else line for line in lines]
