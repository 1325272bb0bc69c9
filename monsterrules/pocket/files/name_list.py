"""Checking a deck of names alone, where no ratings show which cells are cards."""

import re

from monsterrules.common.text_input.pasting import without_numbering
from monsterrules.common.words import quote
from monsterrules.pocket.components.cards import RATINGS
from monsterrules.pocket.files.deck_header import headings
from monsterrules.pocket.files.rows import Row, row_error, stray_row

_NOT_A_NAME = {
    "a number or a mark": r"^[\W\d_]*$",
    "a subheading or a remark": r"^(?:\(.*\)|([-=*_])\1.*\1\1)$|:$|^(?:notes?|source|date):",
    "a total": r"^(?:grand |sub)?(?:total|sum|count)s?\b(?![ -](?!of\b|cards|monsters)[^\W\d])",
    "a number of cards": r"^\d+ (?:cards?|monsters?|names?|in all|(?:in )?total)\b",
    "a name after a number": r"^(?:[x\xd7]?\d+ ?[x\xd7]|[x\xd7#]\d+|\(?\d+[.):])\s|^\d+[x\xd7]",
    "a name and a count": r"(?:[\s(][x\xd7] ?\d+\)?|\s\d+ ?[x\xd7]|\(\d+x?\)|(?::| [-=]) ?\d+)$",
    "a formula, a quotation or an item of a list": r"^[=>]|`|^[-*+\u2022] ",
    "a message": r"[!?]$|\d:\d\d",
    "several cells in one": rf"\n|\t|\S {{3,}}\S|(?:\W+(?:{'|'.join(RATINGS)})){{2}}",
}
_ADVICE = "Leave one name in each row, or add the four rating columns, with ? for each rating"


def checked_names(rows: list[Row], header: Row, column: int) -> list[Row]:
    """Return rows of just the names, without a list's numbers. Refuse what may be no name."""
    names = without_numbering([row.cell(column) for row in rows])
    are_counted = len(names) > 1 and all(re.match(r"\d+\s", name) for name in names)
    for row, name in zip(rows, names, strict=True):
        _check_beside(row, header, column)
        if not row.cell(column):
            raise stray_row(row, "the card has no name")
        kinds = [kind for kind, sign in _NOT_A_NAME.items() if re.search(sign, name[:200].lower())]
        if are_counted:
            kinds.append("a name after a number")
        # Under "Cards", the true header may be "Title". Under "name", Monster is a card.
        if "name" in headings([name]) and header.cells[column].lower() != "name":
            kinds.append("a heading")
        if kinds:
            raise stray_row(row, f"{quote(name)} looks like {kinds[0]}. {_ADVICE}")
    return [Row(row.number, [name]) for row, name in zip(rows, names, strict=True)]


def _check_beside(row: Row, header: Row, column: int) -> None:
    """Refuse words beside a name, unless their heading shows that they are notes."""
    for place, cell in enumerate(row.cells):
        heading = header.cell(place)
        is_a_number = not any(map(str.isalpha, cell)) and (heading or place < column)
        if place == column or not cell or is_a_number:
            continue
        if not heading or headings([re.sub(r"(?i)^(?:more|other)|\d+$", "", heading)]):
            problem = (
                f"{quote(cell)} is in a second column, and may be a name, a count or part of a name"
            )
            raise stray_row(row, f"{problem}. Give each a row, and quote a name that holds a comma")
        if cell.lower() in RATINGS:
            problem = f"there are ratings under {quote(heading)}, which is no territory"
            raise row_error(header.number, problem)
