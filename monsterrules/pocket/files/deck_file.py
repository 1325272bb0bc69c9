"""Reading a deck from a table."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice

from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.limits import MAX_CARDS, MAX_COMPONENT_BYTES
from monsterrules.common.words import as_name, listed, quote
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.board import TERRITORIES
from monsterrules.pocket.components.cards import RATINGS, UNKNOWN, Card, Deck, Rating
from monsterrules.pocket.files.deck_header import COLUMNS, find_header, headings
from monsterrules.pocket.files.sheet import (
    SEPARATORS,
    TOP_ROWS,
    Row,
    cells_of,
    read_sheet,
    row_error,
    shown,
    straightened,
)
from monsterrules.pocket.files.workbook import NO_VALUE
from monsterrules.text_input.decoding import check_size
from monsterrules.text_input.pasting import plain, unlisted

_WORD = r"(?:weak|normal|strong|super\W?power|\?)"
_SEPARATED = r"[ \"]*+[,;\t|][ \"]*+"
_OTHER_CELL = rf"(?:[^,;\t|]{{0,100}}+{_SEPARATED})"
_CONTENT = re.compile(
    rf"{_WORD}(?:{_SEPARATED}{_OTHER_CELL}?{_WORD}){{2}}"  # a card,
    rf"|(?:volcano|pit|swamp|ice|cave|city){_SEPARATED}(?:the )?(?:volcano|swamp|ice|city|new)"
    r"|^(?=.{0,400}?volcano)(?=.{0,400}?swamp).{0,400}?[,;\t|]"
    r"|^[\W\d]*+(?:(?:card|monster) )?(?:name|title)s?\W*+$",  # or a header
    re.IGNORECASE,
)
_KEY = re.compile(r"(?:ratings?|key|legend|scale|values)\W*|.*:", re.IGNORECASE)
_COMMENT = re.compile(r"(?:#|//)(?! ?\d)")


@implements("pocket.card.ratings")
def parse_deck(text: str | bytes) -> Deck:
    """Read a deck: CSV with the columns name, volcano, swamp, ice and city, and ratings as words.

    ``?`` is an unknown rating, and with the name column alone every rating is unknown. It takes
    text as people save and paste it, and the bytes of an ``.xlsx`` workbook. Anything unclear
    raises `FormatError`, with the row.
    """
    rows = read_sheet(text, "deck", _CONTENT.search, _likeness)
    top = list(islice(rows, TOP_ROWS))
    header, columns = find_header(top)
    at = top.index(header)
    _check_above(top[:at], columns)
    below = _card_rows(chain(top[at + 1 :], rows), header, columns)
    cards = list(islice(below, MAX_CARDS + 1))
    if not cards:
        raise row_error(header.number, "there is no card below this header")
    _check_names(cards, header, columns["name"])
    return _deck_of(cards if len(columns) > 1 else _without_list_marks(cards))


def parse_cards(text: str) -> Deck:
    """The deck of a record's lines. They have no header, and a title may hold anything."""
    check_size(len(text), "deck", MAX_COMPONENT_BYTES)
    rows = []
    for number, line in enumerate(text.split("\n"), 1):
        readings = (
            cells_of(way, mark) for way in (line, straightened(line)) for mark in SEPARATORS
        )
        cells = next(filter(_is_a_card, readings), None) or cells_of(line, ",")
        if any(cell.lower() in RATINGS for cell in cells[len(COLUMNS) :]):
            raise row_error(number, "it has more than four ratings")
        if any(cells):
            rows.append(Row(number, (cells + [""] * len(COLUMNS))[: len(COLUMNS)]))
    if not rows:
        raise row_error(1, "there is no card")
    return _deck_of(rows)


def _is_a_card(cells: list[str]) -> bool:
    return len(cells) >= len(COLUMNS) and all(map(_is_rating, cells[1 : len(COLUMNS)]))


def _deck_of(rows: Iterable[Row]) -> Deck:
    """The deck of rows that hold just a title, and then four ratings or none."""
    cards: dict[str, tuple[int, Card]] = {}
    for number, (title, *words), *_ in rows:
        if len(cards) == MAX_CARDS:
            raise row_error(number, f"a deck has a limit of {MAX_CARDS:,} cards")
        card = _card(title, words or [UNKNOWN] * len(TERRITORIES), number)
        if card.name in cards:
            raise row_error(
                number, f"{quote(title)} has the same name as the card in row {cards[card.name][0]}"
            )
        cards[card.name] = number, card
    return Deck(card for _, card in cards.values())


def _likeness(rows: Sequence[Row]) -> int:
    return max((len(headings(row.cells)) for row in rows), default=0)


def _picked(row: Row, columns: Mapping[str, int]) -> list[str]:
    return [row.cells[place] if place < len(row.cells) else "" for place in columns.values()]


def _check_above(titles: Sequence[Row], columns: Mapping[str, int]) -> None:
    """Sorting a sheet can leave its header among the cards."""
    for row in titles:
        title, *words = _picked(row, columns)
        if title and words and all(map(_is_rating, words)) and not _KEY.fullmatch(title):
            raise row_error(row.number, f"{quote(title)} is a card, but it is above the header")


def _card_rows(rows: Iterable[Row], header: Row, columns: Mapping[str, int]) -> Iterator[Row]:
    """The title and the ratings of each row that has either."""
    for row in rows:
        if row.fault:
            raise row_error(row.number, row.fault)
        title, *words = picked = _picked(row, columns)
        if row.cells == header.cells or (_COMMENT.match(title) and not any(words)):
            continue
        _check_other_cells(row, header, columns)
        if any(picked):
            yield Row(row.number, picked, whole=row.whole)


def _check_other_cells(row: Row, header: Row, columns: Mapping[str, int]) -> None:
    """Refuse the slips that would lose or shift cells without spoiling a rating."""
    width, names_alone = len(header.cells), len(columns) == 1
    for place, cell in enumerate(row.cells):
        if cell.lower() not in RATINGS:
            continue
        if place >= width or (not header.cells[place] and place != columns["name"]):
            raise row_error(row.number, "it has a rating in a column without a heading")
        if names_alone and place != columns["name"]:
            raise row_error(
                header.number,
                f"the header has no volcano, swamp, ice or city column, but there are ratings "
                f"under {quote(header.cells[place])}",
            )
    if not row.whole and columns["name"] == max(columns.values()) and any(row.cells[width:]):
        raise row_error(
            row.number, "it has more cells than the header; quote a name that holds a separator"
        )


def _check_names(cards: Sequence[Row], header: Row, place: int) -> None:
    """Refuse a column that was taken for the names, or for all there is, and may not be."""
    heading = header.cells[place]
    if as_name(heading) not in ("name", "the-name") and all(c.cells[0].isdigit() for c in cards):
        raise row_error(header.number, "the header has no name column")
    if len(cards[0].cells) == 1:
        if sum(map(bool, header.cells)) > len(TERRITORIES):
            raise row_error(header.number, "the header has no volcano, swamp, ice or city column")
        for card in cards:
            if "\n" in card.cells[0] and not card.whole:
                raise row_error(card.number, "quotation marks join two lines into one name")


def _without_list_marks(names: list[Row]) -> list[Row]:
    """Names alone may be typed as a list. A number with no stop after it is part of a name."""
    titles = [row.cells[0] for row in names]
    if all(unlisted(title) != title and not title.split()[0].isdigit() for title in titles):
        return [Row(row.number, [unlisted(row.cells[0])]) for row in names]
    return names


def _is_rating(word: str) -> bool:
    return plain(word) == UNKNOWN or _rating(word) is not None


def _rating(word: str) -> Rating | None:
    return RATINGS.get((as_name(word) or "").replace("-", ""))


def _card(title: str, words: Sequence[str], number: int) -> Card:
    if title in ("", NO_VALUE):
        raise row_error(number, f"the card has {shown(title) + ' for a' if title else 'no'} name")
    for territory, word in zip(TERRITORIES, words, strict=True):
        if not _is_rating(word):
            has = f"{shown(word)} for its {territory} rating" if word else f"no {territory} rating"
            raise row_error(number, f"{quote(title)} has {has}; write {listed(RATINGS, 'or')}")
    try:
        return Card(title, *map(_rating, words))
    except InvalidSetupError as error:
        raise row_error(number, str(error)) from None
