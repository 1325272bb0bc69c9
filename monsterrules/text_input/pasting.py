"""Taking off what a mail, a chat, a terminal or a word processor puts round pasted text.

Every reader goes through `undress`. It says which lines look like its own content, and no such
line is ever dropped here. Lines are emptied and never removed, so their numbers stay true.
"""

import re
import unicodedata
from collections.abc import Callable
from itertools import pairwise
from typing import TypeAlias

IsContent: TypeAlias = Callable[[str], object]

_INVISIBLE = (
    "\0\xad\u061c\u180e\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e"
    "\u2060\u2061\u2062\u2063\u2064\u2066\u2067\u2068\u2069\ufeff"
)
_FIXED_SPACES = "\xa0\u2002\u2003\u2007\u2009\u200a\u202f\u3000"
_COLOUR_CODE = re.compile("\x1b\\[[0-9;]*+[mK]")
# A joiner belongs inside an emoji or a Persian word, and never beside ASCII.
_IDLE_JOINER = re.compile("[\u200c\u200d](?:(?<![^\0-\x7f].)[\u200c\u200d]*+|(?![^\0-\x7f]))")
_DASH = re.compile("[\u2010-\u2015\u2212\u2e3a\u2e3b]")

_FENCE = re.compile(r"\s*+(?:(?:```++|~~~++) *+[\w.+-]*+|\[/?code\])\s*+|-- ", re.IGNORECASE)
_LIST_MARK = re.compile(
    r" *+(?:(?:\(?\d{1,7}[.):]|\d{1,7} *[|\u2502])(?!\d)[ \t]?|(?:\d{1,7}|[-*+\u2022])(?:[ \t]|$))"
)


def strip_paste_markup(text: str, is_content: IsContent) -> list[str]:
    """The lines, without invisible characters, e-mail quoting, fences and the talk around them.

    :param is_content: It must know its lines even behind quoting or a line number.
    """
    text = visible(text)
    lines = text.split("\n")
    edges = _unquote(lines, is_content) if ">" in text else []
    if any(mark in text for mark in ("``", "~~~", "code]", "CODE]", "-- \n")):
        edges += _unfence(lines, is_content)
    if edges:
        _drop_talk(lines, sorted(edges), is_content)
    return lines


def unnumbered(lines: list[str], is_content: IsContent) -> list[str]:
    """The lines without their numbers or bullets, if all of the content has them."""
    if any(map(is_content, lines)) and all(map(_LIST_MARK.match, filter(is_content, lines))):
        return [unlisted(line) for line in lines]
    return lines


def unlisted(line: str) -> str:
    """The line without the number or bullet that it has as an item of a list."""
    mark = _LIST_MARK.match(line)
    return line[mark.end() :] if mark else line


def plain(words: str) -> str:
    """Keywords as a keyboard types them: no wide letters, typographic dashes or final stop."""
    if not words.isascii() and len(words) < 50_000:  # NFKC can make text 18 times as long
        words = _DASH.sub("-", unicodedata.normalize("NFKC", words))
    return unstopped(words)


def unstopped(words: str) -> str:
    """The words without the stop or comma that ends them in a sentence."""
    return words.strip().rstrip(".,;\u3002 ") or words.strip()


def visible(text: str) -> str:
    """The text without what cannot be seen, and with only the ordinary space."""
    # One replace for each is far quicker than translate.
    for char in _INVISIBLE:
        text = text.replace(char, "")
    for char in _FIXED_SPACES:
        text = text.replace(char, " ")
    text = _COLOUR_CODE.sub("", text)
    return text if text.isascii() else _IDLE_JOINER.sub("", text)


def _unquote(lines: list[str], is_content: IsContent) -> list[int]:
    """Take off e-mail quoting, if the content has it. Gives where it begins and ends."""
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
    """Take off code fences, and the line above a signature. Gives where they were."""
    edges = []
    for index, line in enumerate(lines):
        if _FENCE.fullmatch(line) and not is_content(line):
            lines[index] = ""
            edges.append(index)
        elif "`" in line and (bare := line.strip().strip("`")) != line.strip():
            lines[index] = bare  # in a chat, a fence needs no line of its own
            edges.append(index + line.lstrip().startswith(bare))
    return edges


def _drop_talk(lines: list[str], edges: list[int], is_content: IsContent) -> None:
    """Empty each stretch between two edges that has no content, if another has some."""
    if any(map(is_content, lines)):
        for start, end in pairwise([0, *edges, len(lines)]):
            if any(stretch := lines[start:end]) and not any(map(is_content, stretch)):
                lines[start:end] = [""] * (end - start)
