"""Removing what a mail, a chat, a terminal or a word processor puts round pasted text.

A reader passes `is_content`, which recognises its own lines even behind quoting or a line number.
No such line is ever dropped here. Lines are emptied, never removed, so their numbers stay true.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import chain, pairwise
from typing import TypeAlias

from monsterrules.common.words import without_idle_joiners

IsContent: TypeAlias = Callable[[str], object]
NumberedLines: TypeAlias = Iterator[tuple[int, str]]

_INVISIBLE = re.compile(
    "[\0\xad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff]+"
    "|\x1b\\[[0-9;]*+[mK]"  # a terminal's colour code
)
_FIXED_SPACE = re.compile("[\xa0\u2002\u2003\u2007\u2009\u200a\u202f\u3000]")
_DASH = re.compile("[\u2010-\u2015\u2212\u2e3a\u2e3b]")
_FENCE = re.compile(r"\s*+(?:(?:```++|~~~++) *+[\w.+-]*+|\[/?code\])\s*+|-- ", re.IGNORECASE)
_LIST_MARK = re.compile(
    r" *+(?:(?:\(?\d{1,7}[.):]|\d{1,7} *[|\u2502])(?!\d)[ \t]?|(?:\d{1,7}|[-*+\u2022])(?:[ \t]|$))"
)


def strip_paste_markup(text: str, is_content: IsContent) -> tuple[list[str], NumberedLines]:
    """Return the lines without quoting or fences, and apart from them any message round them."""
    text = without_invisibles(text)
    lines, message = text.split("\n"), []
    edges = _unquote(lines, is_content) if ">" in text else []
    if any(mark in text for mark in ("``", "~~~", "code]", "CODE]", "-- \n")):
        edges += _unfence(lines, is_content)
    if edges and any(map(is_content, lines)):
        for start, end in pairwise([0, *sorted(edges), len(lines)]):
            if any(part := lines[start:end]) and not any(map(is_content, part)):
                message.append(enumerate(part, start + 1))
                lines[start:end] = [""] * len(part)
    return lines, chain(*message)


def without_numbering(lines: list[str], is_content: IsContent) -> list[str]:
    """Return the lines without their numbers or bullets, if all of the content has them."""
    if any(map(is_content, lines)) and all(map(_LIST_MARK.match, filter(is_content, lines))):
        return [without_list_mark(line) for line in lines]
    return lines


def without_list_mark(line: str) -> str:
    """Return the line without the number or bullet that it has as an item of a list."""
    mark = _LIST_MARK.match(line)
    return line[mark.end() :] if mark else line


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


def _unquote(lines: list[str], is_content: IsContent) -> list[int]:
    """Remove e-mail quoting, if the content has it, and return where it began and ended."""
    quoted = [index for index, line in enumerate(lines) if line.lstrip(" ")[:1] == ">"]
    first = next(filter(is_content, lines), "")
    # A sign here and there is not quoting: a card's title may begin with one.
    if first.lstrip(" ")[:1] != ">" and sum(bool(is_content(lines[i])) for i in quoted[:99]) < 3:
        return []
    for index in quoted:
        marks = len(lines[index]) - len(lines[index].lstrip("> "))
        lines[index] = lines[index][lines[index].rfind(">", 0, marks) + 1 :].removeprefix(" ")
    return [quoted[0], quoted[-1] + 1]


def _unfence(lines: list[str], is_content: IsContent) -> list[int]:
    """Remove code fences and the line above a signature, and return where they were."""
    edges = []
    for index, line in enumerate(lines):
        if _FENCE.fullmatch(line) and not is_content(line):
            lines[index] = ""
            edges.append(index)
        elif "`" in line and (bare := line.strip().strip("`")) != line.strip():
            lines[index] = bare  # in a chat, a fence needs no line of its own
            edges.append(index + line.lstrip().startswith(bare))
    return edges
