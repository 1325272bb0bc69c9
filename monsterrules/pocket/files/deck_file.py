"""Reading a deck from a table. Below its header, each row is a card or a comment."""

import os
import re
import sys
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from attrs import evolve

from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.limits import MAX_CARDS
from monsterrules.common.text_input.pasting import normalize_keyword
from monsterrules.common.words import as_name, listed, quote, without_selectors
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.board import TERRITORIES
from monsterrules.pocket.components.cards import RATINGS, UNKNOWN, Card, Deck, Rating
from monsterrules.pocket.files.deck_header import COLUMNS, find_header, headings
from monsterrules.pocket.files.name_list import checked_names
from monsterrules.pocket.files.rows import (
    FAILED_FORMULA,
    Row,
    Sheet,
    is_comment,
    row_error,
    shown,
    stray_row,
)
from monsterrules.pocket.files.sheet import SEPARATORS, TOP_ROWS, csv_rows, read_file, read_sheets

_RATING = re.compile(rf"\b(?:{'|'.join(RATINGS)})\b|\?", re.IGNORECASE)
_FOUR_RATINGS = re.compile(rf"(?:[,;\t|] ?(?:{_RATING.pattern})){{4}}", re.IGNORECASE)
_BARE_COMMA = "quote a name that holds a comma or other separator"


@implements("pocket.card.ratings")
def parse_deck(text: str | bytes) -> Deck:
    r"""Return the deck in a table with the columns name, volcano, swamp, ice and city.

    >>> deck = pocket.parse_deck("name,volcano,swamp,ice,city\nYeti,weak,?,strong,weak")
    >>> print(deck["yeti"].ice)
    strong

    :param text: CSV as text or bytes, or the bytes of an ``.xlsx`` workbook. ``?`` is an unknown
        rating, and with the name column alone every rating is unknown.
    :raises FormatError: If anything is unclear. Its ``line`` is the row at fault.

    Rules:
        - pocket.card.ratings: A warrior's ratings
    """
    sheet, *other_sheets = read_sheets(text, "deck", lambda cells: len(headings(cells)))
    header, columns = find_header(sheet.rows[:TOP_ROWS])
    rows = [row for row in sheet.rows if not _is_skipped(row, header, columns)]
    has_ratings = len(columns) > 1
    _check_outside(rows, header, sheet, other_sheets, has_ratings)
    rows = [row for row in rows if row.number > header.number]
    if not rows:
        raise row_error(header.number, "there is no card below this header")
    if len(rows) > MAX_CARDS:
        raise row_error(rows[MAX_CARDS].number, f"a deck has a limit of {MAX_CARDS:,} cards")
    sheet.check_unmerged(range(header.number + 1, sys.maxsize), columns.values())
    for row in rows:
        if FAILED_FORMULA.fullmatch(row.cell(columns["name"])):
            raise stray_row(row, "the card has a formula with no value for a name")
    if has_ratings:
        rows = [_name_and_ratings(row, header, columns) for row in rows]
    else:
        rows = checked_names(rows, header, columns["name"])
    are_numbers = all(row.cells[0].strip("#.").isdigit() for row in rows)
    if are_numbers and as_name(header.cells[columns["name"]]) != "name":
        raise row_error(header.number, "the header has no name column, only one of numbers")
    return _with_typable_names(_deck_of(rows))


@implements("pocket.card.ratings")
def load_deck(path: str | os.PathLike[str]) -> Deck:
    r"""Return the deck in the file at a path, as `parse_deck` reads it.

    >>> with open("deck.csv", "w") as file:
    ...     print("name\nTengu\nYeti", file=file)
    >>> pocket.load_deck("deck.csv")
    <pocket.Deck: 2 cards>

    :raises OSError: If the file cannot be opened.
    :raises FormatError: If anything in it is unclear. The message names the file and the row.

    Rules:
        - pocket.card.ratings: A warrior's ratings
    """
    return read_file(path, parse_deck)


def parse_cards(text: str) -> Deck:
    """Return the deck in a record's lines. They have no header, and a title may hold anything."""
    header = Row(0, list(COLUMNS))
    columns = {column: place for place, column in enumerate(COLUMNS)}
    rows = []
    for number, line in enumerate(text.split("\n"), 1):
        # A title may hold any separator, but the last is always the one between the ratings.
        separator = max(SEPARATORS, key=line.rstrip(SEPARATORS).rfind)
        for row in csv_rows([(number, line)], separator):
            rows.append(_name_and_ratings(row, header, columns))
    if not 0 < len(rows) <= MAX_CARDS:
        raise row_error(1, f"a deck has from 1 to {MAX_CARDS:,} cards, not {len(rows):,}")
    return _deck_of(rows)


def _is_skipped(row: Row, header: Row, columns: Mapping[str, int]) -> bool:
    """Return whether a row is the header, a comment, or empty but for its number."""
    filled = row.filled
    if [cell.lower() for cell in filled] == [cell.lower() for cell in header.filled]:
        return True
    name, *ratings = (row.cell(place) for place in columns.values())
    if not is_comment(filled[0]):
        return not name and not any(ratings) and len(filled) == 1 and filled[0].isdigit()
    if ratings:
        may_be_a_card = all(map(_is_rating, ratings)) and not name.startswith(("# ", "//"))
    else:
        may_be_a_card = bool(name) and not is_comment(name)
    if may_be_a_card:
        advice = "Delete the #, or for a comment put it and a space just before the name"
        raise row_error(row.number, f"{quote(filled[0])} may begin a card or a comment. {advice}")
    return True


def _check_outside(
    rows: Sequence[Row], header: Row, sheet: Sheet, other_sheets: Sequence[Sheet], has_ratings: bool
) -> None:
    """Refuse what could be a card, and lies outside the table. With names alone, anything could."""
    end = next((fence for fence in sheet.fences if fence > header.number), None)
    for row in rows:
        may_be_a_card = not has_ratings or len(row.filled) >= len(COLUMNS) or _holds_ratings(row)
        if row.number < header.number and may_be_a_card:
            problem = f"{quote(row.filled[0])} may be a card, but it is above the header"
            raise stray_row(row, f"{problem} in row {header.number}")
        if end and row.number > end and not has_ratings:
            raise stray_row(row, f"{quote(row.filled[0])} is outside the list's code fence")
    for other in other_sheets:
        for row in other.rows:
            if not has_ratings or _holds_ratings(row) or "name" in headings(row.cells):
                problem = "it may be more of the deck. Move it in, or hide or delete that sheet"
                raise row_error(row.number, problem, other.title)


def _holds_ratings(row: Row) -> bool:
    """Return whether a row has a rating after its first cell, or two among its words."""
    return any(map(_is_rating, row.filled[1:])) or len(_RATING.findall(" ".join(row.cells))) > 1


def _name_and_ratings(row: Row, header: Row, columns: Mapping[str, int]) -> Row:
    """Return a card's five cells, once sure that the others hold no card or part of this one."""
    at = columns["name"]
    others = {p: cell for p, cell in enumerate(row.cells) if cell and p not in columns.values()}
    unheaded = {place: cell for place, cell in others.items() if not header.cell(place)}
    if any("\n" in cell and _FOUR_RATINGS.search(cell) for cell in row.cells):
        raise row_error(row.number, "a stray quotation mark joins it to the rows below")
    is_pushed_along = at + 1 in columns.values() and not _is_rating(row.cell(at + 1) or UNKNOWN)
    if at + 1 in unheaded or (is_pushed_along and any(map(_is_rating, others.values()))):
        problem = f"{quote(', '.join(row.cells[at : at + 2]))} may be one name in two cells"
        raise row_error(row.number, f"{problem}; {_BARE_COMMA}")
    if any(cell.lower() in RATINGS for cell in unheaded.values()):
        raise row_error(row.number, "it has a fifth rating, in a column without a heading")
    if sum(map(_is_rating, others.values())) >= len(TERRITORIES):
        raise row_error(row.number, "it has a second set of ratings; give each card a row")
    return Row(row.number, [row.cell(place) for place in columns.values()])


def _deck_of(rows: Iterable[Row]) -> Deck:
    """Return the deck of rows that hold just a name, and then four ratings or none."""
    cards: dict[str, tuple[int, Card]] = {}
    for row in rows:
        card = _card(row)
        first, _ = cards.setdefault(card.name, (row.number, card))
        if first != row.number:
            problem = f"{quote(row.cells[0])} has the same name as the card in row {first}"
            raise row_error(row.number, problem)
    return Deck(card for _, card in cards.values())


def _with_typable_names(deck: Deck) -> Deck:
    """Drop each emoji's invisible selector, unless a card needs it for a name of its own."""
    titles = [without_selectors(card.title) for card in deck]
    uses = Counter(map(as_name, titles))
    return Deck(
        evolve(card, title=title) if (name := as_name(title)) and uses[name] == 1 else card
        for card, title in zip(deck, titles, strict=True)
    )


def _card(row: Row) -> Card:
    title, words = row.cells[0], row.cells[1:] or [UNKNOWN] * len(TERRITORIES)
    if not title:
        raise stray_row(row, "the card has no name")
    for territory, word in zip(TERRITORIES, words, strict=True):
        if not _is_rating(word):
            has = f"{shown(word)} for its {territory} rating" if word else f"no {territory} rating"
            problem = f"{quote(title)} has {has}; write {listed([*RATINGS, UNKNOWN], 'or')}"
            raise stray_row(row, problem)
    try:
        return Card(title, *map(_rating, words))
    except InvalidSetupError as error:
        raise row_error(row.number, str(error)) from None


def _is_rating(word: str) -> bool:
    return normalize_keyword(word) == UNKNOWN or _rating(word) is not None


def _rating(word: str) -> Rating | None:
    return RATINGS.get(without_selectors(as_name(word) or "").replace("-", ""))
