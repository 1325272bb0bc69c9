"""Checking a deck of names alone, where no ratings show which cells are cards."""

import re
from collections.abc import Sequence

from monsterrules.common.text_input.pasting import without_list_mark
from monsterrules.common.words import quote
from monsterrules.pocket.components.cards import RATINGS
from monsterrules.pocket.files.deck_header import headings
from monsterrules.pocket.files.rows import NO_VALUE, Row, Sheet, row_error

_NOT_A_NAME = {
    "a number": r"^[\W\d_]*$",
    "a subheading or a remark": r"^(?:\(.*\)|([-=*_])\1.*\1\1)$|:$|^(?:notes?|source|date):",
    "a total": r"^(?:grand |sub)?(?:total|sum|count)s?\b(?![ -](?!of\b|cards|monsters)[^\W\d])",
    "a number of cards": r"^\d+ (?:cards?|monsters?|names?|in all|(?:in )?total)\b",
    "a name after a number": r"^(?:[x\xd7]?\d+ ?[x\xd7]|[x\xd7#]\d+|\(?\d+[.):])\s|^\d+[x\xd7]",
    "a name and a count": r"(?:[\s(][x\xd7] ?\d+\)?|\s\d+ ?[x\xd7]|\(\d+x?\)|(?::| [-=]) ?\d+)$",
    "a formula or an item of a list": r"^=|^[-*+\u2022] ",
    "several cells in one": rf"\n|\t|\S {{3,}}\S|(?:\W+(?:{'|'.join(RATINGS)})){{2}}",
}
_SENTENCE = re.compile(r"[\d:#=]|[.!?,]$|^[A-Z].* [a-z]")
_NOTES = re.compile(r"(?i)\b(?:read ?me|notes?|about|info|instructions|key)\b")  # a sheet's title
_ADVICE = "Leave one name in each row, or add the four rating columns, with ? for each rating"


def checked_names(names: list[Row], header: Row, above: Sequence[Row], sheet: Sheet) -> list[Row]:
    """Return the names without a list's bullets. Refuse them if any may be missing or no name."""
    others = [(title, row) for title, row in sheet.elsewhere if not _NOTES.search(title or "")]
    titles = [*above, *(row for title, row in others if not title and row.number < header.number)]
    loose = [(title, row) for title, row in others if title or row.number > header.number]
    # One title is usual. Several that could each be a name may be the start of the list.
    like_names = [row for row in titles if not _SENTENCE.search("".join(row.cells)[:200])]
    for title, row in loose or [(None, row) for row in like_names[1:]]:
        problem = f"{quote(max(row.cells))} is outside the list of names. Move it in, or delete it"
        raise row_error(row.number, problem, title)
    numbered = [row for row in names if re.match(r"\d+\s", row.cells[0])]
    if not numbered and all(without_list_mark(row.cells[0]) != row.cells[0] for row in names):
        names = [Row(row.number, [without_list_mark(row.cells[0])]) for row in names]
    # A formula with no value is refused later, with its true cause.
    for number, (name,), *_ in (row for row in names if row.cells != [NO_VALUE]):
        kinds = [kind for kind, sign in _NOT_A_NAME.items() if re.search(sign, name[:200].lower())]
        kinds += ["a name after a number"] if numbered[1:] and number == numbered[0].number else []
        if kinds or ("name" in headings([name]) and "name" not in map(str.lower, header.cells)):
            kind = kinds[0] if kinds else "a heading"
            raise row_error(number, f"{quote(name)} looks like {kind}. {_ADVICE}")
    return names


def check_beside_names(row: Row, header: Row, column: int) -> None:
    """Refuse words beside a name, unless their heading shows that they are not more names."""
    for place, cell in enumerate(row.cells):
        if place != column and any(map(str.isalpha, cell)):
            heading = re.sub(r"(?i)^(?:more|other)|\d+$", "", header.cell(place))
            if not heading or headings([heading]):
                problem = f"{quote(cell)} may be a name in a second column. {_ADVICE}"
                raise row_error(row.number, problem)
