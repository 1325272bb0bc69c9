"""Reading a deck from a table.

Each row is a card, or else a title, the header again, a comment or a note in other columns.
Whatever is passed over is first searched for a card.
"""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice

from attrs import evolve

from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.limits import MAX_CARDS
from monsterrules.common.text_input.pasting import normalize_keyword, without_list_mark
from monsterrules.common.words import as_name, listed, quote, without_selectors
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.board import TERRITORIES
from monsterrules.pocket.components.cards import RATINGS, UNKNOWN, Card, Deck, Rating
from monsterrules.pocket.files.deck_header import COLUMNS, find_header, headings
from monsterrules.pocket.files.name_list import check_beside_names, checked_names
from monsterrules.pocket.files.rows import NO_VALUE, Merge, Row, row_error, shown
from monsterrules.pocket.files.sheet import TOP_ROWS, possible_rows, read_file, read_sheet

_KEY = re.compile(r"\b(?:ratings?|key|legend|scale|values)\b|:$", re.IGNORECASE)
_FOUR_RATINGS = re.compile(r"\w" + rf"\W++({'|'.join(RATINGS)})\b" * 4)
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

    Rules:
        - pocket.card.ratings: A warrior's ratings
    """
    sheet = read_sheet(text, "deck", _is_content, _most_headings)
    top = list(islice(rows := iter(sheet.rows), TOP_ROWS))
    header, columns = find_header(top)
    above = [row for row in top if row.number < header.number]
    for row in filter(_holds_a_card, above):
        raise row_error(row.number, "it is a card, but it is above the header")
    below = _card_rows(chain(top[len(above) + 1 :], rows), header, columns, sheet.title is None)
    cards = list(islice(below, MAX_CARDS + 1))
    if not cards:
        raise row_error(header.number, "there is no card below this header")
    heading = as_name(header.cells[columns["name"]])
    if heading not in ("name", "the-name") and all(c.cells[0].strip("#.").isdigit() for c in cards):
        raise row_error(header.number, "the header has no name column, only one of numbers")
    _check_merges(sheet.merges, header, cards, [*columns.values()])
    if len(columns) == 1:
        return _with_typable_names(_deck_of(checked_names(cards, header, above, sheet)))
    for title, row in sheet.elsewhere:
        if _holds_a_card(row) or (title and len(headings(row.cells)) > 2):
            raise row_error(row.number, "it looks like more of a deck. Move or delete it", title)
    return _with_typable_names(_deck_of(cards))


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
    rows = []
    for number, line in enumerate(text.split("\n"), 1):
        row = max(possible_rows(number, line), key=lambda r: sum(map(_is_rating, r.cells[1:5])))
        _check_name(row, {column: place for place, column in enumerate(COLUMNS)})
        if any(cell.lower() in RATINGS for cell in row.cells[5:]) or row.cells[5:].count("?") > 2:
            raise row_error(number, "it has more than four ratings")
        rows += [Row(number, list(map(row.cell, range(5))))] if any(row.cells) else []
    if not rows:
        raise row_error(1, "there is no card")
    return _deck_of(rows)


def _is_content(line: str) -> bool:
    """Return whether a line of pasted text looks like a header or a card."""
    cells = re.findall(r'[^,;\t|"]+', without_list_mark(line.lstrip("> "))[:1000])
    return "name" in (found := headings(cells)) or len(found) > 1 or sum(map(_is_rating, cells)) > 2


def _most_headings(rows: Iterable[Row]) -> int:
    return max((len(headings(row.cells)) for row in rows), default=0)


def _holds_a_card(row: Row) -> bool:
    """Return whether a row has a name and most of its ratings, and is not a key to the ratings."""
    ratings = [cell.lower() for cell in row.cells if cell and _is_rating(cell)]
    name = next((cell for cell in row.cells if cell and not _is_rating(cell)), "")
    is_a_key = len(set(ratings)) == len(ratings) and (not name or _KEY.search(name))
    # With other separators, a card can be told from a sentence only if it repeats a rating.
    in_words = _FOUR_RATINGS.findall(" ".join(row.cells).lower())
    return (len(ratings) > 2 and not is_a_key) or any(len(set(four)) < 4 for four in in_words)


def _card_rows(
    rows: Iterable[Row], header: Row, columns: Mapping[str, int], is_text: bool
) -> Iterator[Row]:
    """Yield the name and the ratings of each row that has either."""
    labels = [cell.lower() for cell in header.cells if cell]
    for row in rows:
        if row.problem:
            raise row_error(row.number, row.problem)
        picked = [row.cell(place) for place in columns.values()]
        is_the_header = list(map(str.lower, filter(None, row.cells))) == labels
        is_a_comment = _COMMENT.match(picked[0] or row.cell(0)) and not any(map(_is_rating, picked))
        if is_a_comment or is_the_header:
            continue
        _check_name(row, columns)
        _check_other_cells(row, header, columns, is_text)
        if len(columns) == 1:
            check_beside_names(row, header, columns["name"])
        if any(picked):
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


def _check_other_cells(row: Row, header: Row, columns: Mapping[str, int], is_text: bool) -> None:
    """Refuse what would lose a card, or part of a name, without spoiling a rating."""
    others = {p: cell for p, cell in enumerate(row.cells) if cell and p not in columns.values()}
    for place in (place for place, cell in others.items() if cell.lower() in RATINGS):
        if not header.cell(place):
            raise row_error(row.number, "it has a rating in a column without a heading")
        if len(columns) == 1:
            problem = f"there are ratings under {quote(header.cell(place))}, which is no territory"
            raise row_error(header.number, problem)
    if sum(map(_is_rating, others.values())) >= len(TERRITORIES):
        raise row_error(row.number, "it has a second set of ratings; give each card a row")
    if is_text and columns["name"] == max(columns.values()) and any(row.cells[len(header.cells) :]):
        raise row_error(row.number, f"it has more cells than the header; {_BARE_COMMA}")


def _check_merges(merges: Iterable[Merge], header: Row, cards: list[Row], used: list[int]) -> None:
    """Refuse merged cells that leave a gap in a card, or that may have emptied a whole card."""
    gaps = [(card.number, used[card.cells.index("")]) for card in cards if "" in card.cells][:1]
    for name, rows, columns in merges:
        emptied = rows[1:] if columns[0] in used else rows  # merging keeps the first cell
        if emptied and emptied[-1] > header.number and all(place in columns for place in used):
            raise row_error(emptied[-1], f"unmerge {name}, which may hide a card")
        for number in (number for number, place in gaps if number in rows and place in columns):
            raise row_error(number, f"unmerge {name}, and fill in each cell")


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


def _with_typable_names(deck: Deck) -> Deck:
    """Drop each emoji's invisible selector, unless a card needs it for a name of its own."""
    titles = [without_selectors(card.title) for card in deck]
    uses = Counter(map(as_name, titles))
    return Deck(
        evolve(card, title=title) if (name := as_name(title)) and uses[name] == 1 else card
        for card, title in zip(deck, titles, strict=True)
    )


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


def _is_rating(word: str) -> bool:
    return normalize_keyword(word) == UNKNOWN or _rating(word) is not None


def _rating(word: str) -> Rating | None:
    return RATINGS.get(without_selectors(as_name(word) or "").replace("-", ""))
