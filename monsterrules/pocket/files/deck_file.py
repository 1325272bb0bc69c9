"""Reading a deck from a table.

Each row is a card, or else a title, the header again, a comment or a note in other columns.
Whatever is passed over is first searched for a card.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice

from monsterrules.common.errors import FormatError, InvalidSetupError
from monsterrules.common.limits import MAX_CARDS
from monsterrules.common.words import as_name, listed, quote
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.board import TERRITORIES
from monsterrules.pocket.components.cards import RATINGS, UNKNOWN, Card, Deck, Rating
from monsterrules.pocket.files.deck_header import COLUMNS, find_header, headings
from monsterrules.pocket.files.name_list import check_beside_names, listed_names
from monsterrules.pocket.files.rows import NO_VALUE, Row, Sheet, row_error, shown
from monsterrules.pocket.files.sheet import (
    SEPARATORS,
    TOP_ROWS,
    read_line,
    read_sheet,
    straightened,
)
from monsterrules.text_input.pasting import plain

_WORD = r"(?:weak|normal|strong|super\W?power|\?)"
_SEPARATED = r"[ \"]*+[,;\t|][ \"]*+"
_OTHER_CELL = rf"(?:[^,;\t|]{{0,100}}+{_SEPARATED})"
_CONTENT = re.compile(
    rf"{_WORD}(?:{_SEPARATED}{_OTHER_CELL}?{_WORD}){{2}}"  # a card,
    rf"|(?:volcano|pit|swamp|ice|cave|city){_SEPARATED}(?:the )?(?:volcano|swamp|ice|city|new)"
    r"|^(?=.{0,400}?volcano)(?=.{0,400}?swamp).{0,400}?[,;\t|]"
    r"|(?:^[\W\d]*+|[,;\t|][ \"]*+)(?:(?:card|monster) )?(?:name|title)s?[ \"]*+(?:[,;\t|]|\W*+$)"
    r"|^[\W\d]*+(?:card|monster|warrior|creature|character)s?\"?\s*+$",  # or a header
    re.IGNORECASE,
)
_KEY = re.compile(r"\b(?:ratings?|key|legend|scale|values)\b|:$", re.IGNORECASE)
_COMMENT = re.compile(r"(?:#|//)(?! ?\d)")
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
    """
    sheet = read_sheet(text, "deck", _CONTENT.search, _most_headings)
    top = list(islice(rows := iter(sheet.rows), TOP_ROWS))
    header, columns = find_header(top)
    above = [row for row in top if row.number < header.number]
    for row in filter(_holds_a_card, above):
        raise row_error(row.number, "it is a card, but it is above the header")
    below = _card_rows(chain(top[len(above) + 1 :], rows), header, columns, sheet)
    cards = list(islice(below, MAX_CARDS + 1))
    if not cards:
        raise row_error(header.number, "there is no card below this header")
    heading = as_name(header.cells[columns["name"]])
    if heading not in ("name", "the-name") and all(c.cells[0].strip("#.").isdigit() for c in cards):
        raise row_error(header.number, "the header has no name column, only one of numbers")
    for merge in sheet.merges:
        # Merging keeps the first cell, and empties the others.
        emptied = merge.rows[merge.columns[0] in columns.values() :]
        covered = all(place in merge.columns for place in columns.values())
        if emptied and emptied[-1] > header.number and covered:
            raise row_error(emptied[-1], f"unmerge {merge.name}, which may hide a card")
    if len(columns) == 1:
        return _deck_of(listed_names(cards, header, above, sheet))
    for title, row in sheet.elsewhere:
        if _holds_a_card(row) or (title and len(headings(row.cells)) > 2):
            fault = (
                "it looks like more of a deck. Move its cards to the table, or hide or delete it"
            )
            raise row_error(row.number, fault, title)
    return _deck_of(cards)


def parse_cards(text: str) -> Deck:
    """Return the deck in a record's lines. They have no header, and a title may hold anything."""
    rows = []
    for number, line in enumerate(text.split("\n"), 1):
        ways = line, straightened(line)
        readings = [read_line(number, way, separator) for way in ways for separator in SEPARATORS]
        row = next((r for r in readings if _are_ratings(r.cells[1:5])), readings[0])
        _check_name(row, dict(zip(COLUMNS, range(5), strict=True)))
        if any(cell.lower() in RATINGS for cell in row.cells[5:]) or _are_ratings(row.cells[6:10]):
            raise row_error(number, "it has more than four ratings")
        if any(row.cells):
            rows.append(Row(number, [*row.cells, "", "", "", ""][:5]))
    if not rows:
        raise FormatError("there is no card.")
    return _deck_of(rows)


def _most_headings(rows: Iterable[Row]) -> int:
    return max((len(headings(row.cells)) for row in rows), default=0)


def _holds_a_card(row: Row) -> bool:
    """Return whether a row has a name and most of its ratings, and is not a key to the ratings."""
    ratings = [cell.lower() for cell in row.cells if cell and _is_rating(cell)]
    name = next((cell for cell in row.cells if cell and not _is_rating(cell)), "")
    is_a_key = len(set(ratings)) == len(ratings) and (not name or _KEY.search(name))
    return len(ratings) > 2 and not is_a_key


def _card_rows(
    rows: Iterable[Row], header: Row, columns: Mapping[str, int], sheet: Sheet
) -> Iterator[Row]:
    """Yield the name and the ratings of each row that has either."""
    labels = [cell.lower() for cell in header.cells if cell]
    for row in rows:
        if row.fault:
            raise row_error(row.number, row.fault)
        picked = [row.cell(place) for place in columns.values()]
        is_the_header = list(map(str.lower, filter(None, row.cells))) == labels
        is_a_comment = _COMMENT.match(picked[0] or row.cell(0)) and not any(map(_is_rating, picked))
        if is_a_comment or is_the_header:
            continue
        _check_name(row, columns)
        _check_other_cells(row, header, columns, is_text=sheet.title is None)
        if len(columns) == 1:
            check_beside_names(row, header, columns["name"])
        if any(picked):
            empty = [place for place in columns.values() if not row.cell(place)]
            for merge in sheet.merges if empty else ():
                if row.number in merge.rows and empty[0] in merge.columns:
                    raise row_error(row.number, f"unmerge {merge.name}, and fill in each cell")
            yield Row(row.number, picked)


def _check_name(row: Row, columns: Mapping[str, int]) -> None:
    """Refuse a row whose name was cut up by its own quotation marks or commas."""
    if any(place in row.misquoted for place in columns.values()):
        raise row_error(row.number, 'a quotation mark is out of place; in a name, write it as ""')
    at = columns["name"]
    after = sorted(place for place in columns.values() if place > at)
    if after and row.cell(after[0]) and not _is_rating(row.cell(after[0])):
        for commas in 1, 2, 3:
            if all(_is_rating(row.cell(place + commas)) for place in after):
                name = ", ".join(row.cells[at : at + commas + 1])
                raise row_error(row.number, f"{quote(name)} is in several cells; {_BARE_COMMA}")


def _check_other_cells(row: Row, header: Row, columns: Mapping[str, int], *, is_text: bool) -> None:
    """Refuse what would lose a card, or part of a name, without spoiling a rating."""
    others = {p: cell for p, cell in enumerate(row.cells) if cell and p not in columns.values()}
    for place in (place for place, cell in others.items() if cell.lower() in RATINGS):
        if not header.cell(place):
            raise row_error(row.number, "it has a rating in a column without a heading")
        if len(columns) == 1:
            fault = f"there are ratings under {quote(header.cell(place))}, which is no territory"
            raise row_error(header.number, fault)
    if sum(map(_is_rating, others.values())) >= len(TERRITORIES):
        raise row_error(row.number, "it has a second set of ratings; give each card a row")
    if is_text and columns["name"] == max(columns.values()) and any(row.cells[len(header.cells) :]):
        raise row_error(row.number, f"it has more cells than the header; {_BARE_COMMA}")


def _deck_of(rows: Iterable[Row]) -> Deck:
    """Return the deck of rows that hold just a name, and then four ratings or none."""
    cards: dict[str, tuple[int, Card]] = {}
    for number, (title, *words), *_ in rows:
        if len(cards) == MAX_CARDS:
            raise row_error(number, f"a deck has a limit of {MAX_CARDS:,} cards")
        card = _card(title, words or [UNKNOWN] * len(TERRITORIES), number)
        if (first := cards.setdefault(card.name, (number, card))[0]) != number:
            raise row_error(number, f"{quote(title)} has the same name as the card in row {first}")
    return Deck(card for _, card in cards.values())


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


def _are_ratings(words: Sequence[str]) -> bool:
    return len(words) == len(TERRITORIES) and all(map(_is_rating, words))


def _is_rating(word: str) -> bool:
    return plain(word) == UNKNOWN or _rating(word) is not None


def _rating(word: str) -> Rating | None:
    return RATINGS.get((as_name(word) or "").replace("-", ""))
