"""Reading a deck from CSV."""

from collections.abc import Sequence
from itertools import zip_longest

from monsterrules.core.errors import FormatError, InvalidSetupError
from monsterrules.core.limits import MAX_CARDS
from monsterrules.core.rulebook import implements
from monsterrules.core.words import as_name, listed, quote
from monsterrules.pocket.components.board import TERRITORIES
from monsterrules.pocket.components.cards import RATINGS, Card, Deck, Rating
from monsterrules.pocket.components.sheet import cells_of, row_error, rows_of, sheet_lines

_COLUMNS = ("name", *TERRITORIES)
_PRINTED = {
    "volcano-pit": "volcano",
    "ice-cave": "ice",
    "new-york-city": "city",
    "new-york": "city",
}
_MAX_TITLE_ROWS = 100


@implements("pocket.card.ratings")
def parse_deck(text: str | bytes) -> Deck:
    """Read a deck: CSV with the columns name, volcano, swamp, ice and city, and ratings as words.

    It takes text as spreadsheets save it. Anything unclear raises `FormatError`, with the row.
    """
    lines, separators = sheet_lines(text, "deck")
    top, separator = _find_header(lines, separators)
    rows = rows_of(lines[top:], separator, first=top + 1)
    number, header = next(rows)
    places = _places(header, number)
    cards: dict[str, tuple[int, Card]] = {}
    for number, cells in rows:
        _check_shape(cells, header, separator, number)
        title, *ratings = (cells[place] if place < len(cells) else "" for place in places)
        if not title and not any(ratings):
            continue
        card = _card(title, ratings, number)
        if card.name in cards:
            raise row_error(
                number, f"{quote(title)} has the same name as the card in row {cards[card.name][0]}"
            )
        if len(cards) == MAX_CARDS:
            raise row_error(number, f"a deck has a limit of {MAX_CARDS:,} cards")
        cards[card.name] = number, card
    if not cards:
        raise row_error(top + 1, "there is no card below this header")
    return Deck(card for _, card in cards.values())


def _column(heading: str) -> str:
    name = (as_name(heading) or "").removeprefix("the-")
    return _PRINTED.get(name, name)


def _find_header(lines: Sequence[str], separators: str) -> tuple[int, str]:
    """The line, and the separator, that give the most of the five headings."""
    best, most = (0, separators[0]), 0
    filled = [index for index, line in enumerate(lines) if line.strip(" " + separators)]
    for index in filled[:_MAX_TITLE_ROWS]:
        for separator in separators:
            found = len(set(map(_column, cells_of(lines[index], separator))) & set(_COLUMNS))
            if found == len(_COLUMNS):
                return index, separator
            if found > most:
                best, most = (index, separator), found
    if not most:
        raise FormatError(
            f"The deck has no header row with {listed(_COLUMNS)}. For a path, use load_deck."
        )
    return best


def _places(header: Sequence[str], number: int) -> list[int]:
    columns = [_column(heading) for heading in header]
    for column in _COLUMNS:
        if columns.count(column) != 1:
            fault = "more than one" if column in columns else "no"
            raise row_error(number, f"the header has {fault} {column} column")
    return [columns.index(column) for column in _COLUMNS]


def _check_shape(cells: Sequence[str], header: Sequence[str], separator: str, number: int) -> None:
    """Refuse the slips of typing that would lose or shift cells without spoiling a rating."""
    for cell in cells:
        for line in cell.split("\n")[1:]:
            if sum(word.strip(' "').lower() in RATINGS for word in line.split(separator)) > 2:
                raise row_error(number, "a stray quotation mark joins it to the rows below")
    unheaded = [cell for cell, heading in zip_longest(cells, header, fillvalue="") if not heading]
    if any(cell.lower() in RATINGS for cell in unheaded):
        raise row_error(number, "it has a rating in a column without a heading")
    name_comes_last = [c for c in map(_column, header) if c in _COLUMNS][-1] == "name"
    if name_comes_last and any(cells[len(header) :]):
        raise row_error(
            number, f"it has more cells than the header; quote a name that holds {separator!r}"
        )


def _card(title: str, words: Sequence[str], number: int) -> Card:
    if not title:
        raise row_error(number, "the card has no name")
    ratings: list[Rating | None] = []
    for territory, word in zip(TERRITORIES, words, strict=True):
        rating = RATINGS.get((as_name(word) or "").replace("-", ""))
        if rating is None and word != "?":
            has = f"{quote(word)} for its {territory} rating" if word else f"no {territory} rating"
            raise row_error(number, f"{quote(title)} has {has}; write {listed(RATINGS, 'or')}")
        ratings.append(rating)
    try:
        return Card(title, *ratings)
    except InvalidSetupError as error:
        raise row_error(number, str(error)) from None
