"""The header of a game record: each game's set-up as ``key: value`` lines."""

import csv
import io
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from attrs import asdict, fields_dict

from monsterrules import created, pocket
from monsterrules.core.errors import FormatError, MonsterRulesError
from monsterrules.core.options import option_values
from monsterrules.core.values import one_of
from monsterrules.core.words import listed, quote
from monsterrules.pocket.rules.opening import usual_card_count

T = TypeVar("T")
Lines = Iterator[tuple[str, object]]

_DECK_HEADER = "name,volcano,swamp,ice,city"


class Header:
    """A record's settings. Each is taken once, so what is left over is unknown."""

    def __init__(self) -> None:
        self._lines: dict[str, list[tuple[int, str]]] = {}
        self._asked: list[str] = []

    def add(self, number: int, key: str, value: str) -> None:
        self._lines.setdefault(key, []).append((number, value))

    def take(self, key: str, read: Callable[[str], T], default: T) -> T:
        lines = self._pop(key)
        if lines[1:]:
            raise line_error(lines[1][0], f"{key} is given twice.")
        try:
            return read(lines[0][1]) if lines else default
        except MonsterRulesError as error:
            raise line_error(lines[0][0], f"{key}: {error}") from None

    def take_rows(self, key: str, read: Callable[[str], T], default: T, first: str = "") -> T:
        """A setting of several lines, read as a file that begins with the row `first`."""
        lines = dict(self._pop(key))
        try:
            return read("\n".join([first, *lines.values()])) if lines else default
        except FormatError as error:
            fault = str(error).removeprefix(f"Row {error.line}: ")
            number = list(lines)[max((error.line or 0) - 2, 0)]
            raise line_error(number, f"{key}: {fault}") from None

    def finish(self) -> None:
        for key, lines in self._lines.items():
            known = listed(self._asked)
            raise line_error(lines[0][0], f"{quote(key)} is not a setting. They are {known}.")

    def _pop(self, key: str) -> list[tuple[int, str]]:
        self._asked.append(key)
        return self._lines.pop(key, [])


def line_error(number: int, fault: str) -> FormatError:
    return FormatError(f"Line {number}: {fault}", line=number)


def read_number(text: str) -> Any:
    if not (text.isascii() and text.isdigit() and len(text) < 20):
        raise FormatError(f"{quote(text)} is not a whole number.")
    return int(text)


def read_choice(choices: dict[str, T]) -> Callable[[str], T]:
    def read(text: str) -> T:
        word = "_".join(text.lower().replace("-", " ").split())
        return choices[one_of(word, choices, "The value", FormatError)]

    return read


def _read_names(text: str) -> Any:
    return text.split(",")


def _options(header: Header, kind: Any) -> Any:
    return kind(
        **{
            name: header.take(name, read_choice({str(value): value for value in values}), values[0])
            for name, values in option_values(kind).items()
        }
    )


def _changed(value: Any) -> Lines:
    """The fields of an Options or a Deck that are not the defaults."""
    for name, field in fields_dict(type(value)).items():
        if (setting := getattr(value, name)) != field.default:
            yield name, ", ".join(setting) if isinstance(setting, tuple) else setting


def write_pocket(state: pocket.State) -> Lines:
    if state.leaders != tuple(card.name for card in state.deck.cards[: state.players]):
        yield "leaders", ", ".join(state.leaders)
    if state.phase == "setup" and state.turn:
        yield "first", state.turn
    # A later position needs only a set-up that fits its components.
    count = state.cards_to_lay or 1
    if count != usual_card_count(state.players):
        yield "card_count", count
    yield from _changed(state.options)
    if state.spinner != pocket.SPINNER:
        yield "spinner", " ".join(map(str, state.spinner))
    if state.board != pocket.BOARD:
        yield from (("board", row) for row in str(state.board).split("\n"))
    if state.deck != pocket.DECK:
        yield from (("card", _csv_row(card)) for card in state.deck)


def _csv_row(card: pocket.Card) -> str:
    row = io.StringIO()
    csv.writer(row).writerow(map(str, asdict(card).values()))
    return row.getvalue().strip()


def read_pocket(header: Header, players: int) -> pocket.State:
    return pocket.new_game(
        players,
        leaders=header.take("leaders", _read_names, None),
        first=header.take("first", read_number, 0),
        card_count=header.take("card_count", read_number, None),
        options=_options(header, pocket.Options),
        spinner=header.take("spinner", pocket.parse_spinner, pocket.SPINNER),
        board=header.take_rows("board", pocket.parse_board, pocket.BOARD),
        deck=header.take_rows("card", pocket.parse_deck, pocket.DECK, _DECK_HEADER),
    )


def write_created(state: created.State) -> Lines:
    if state.version != "A":
        yield "version", state.version
    if state.phase == "setup" and state.turn:
        yield "dealer", state.turn - 1
    yield from _changed(state.options)
    yield from _changed(state.deck)


def read_created(header: Header, players: int) -> created.State:
    deck: dict[str, Any] = {
        name: header.take(name, _read_names if name == "monsters" else read_number, field.default)
        for name, field in fields_dict(created.Deck).items()
    }
    versions: dict[str, Any] = {"a": "A", "b": "B"}
    return created.new_game(
        players,
        version=header.take("version", read_choice(versions), "A"),
        dealer=header.take("dealer", read_number, None),
        options=_options(header, created.Options),
        deck=created.Deck(**deck),
    )


WRITERS: dict[str, Callable[[Any], Lines]] = {"pocket": write_pocket, "created": write_created}
READERS: dict[str, Callable[[Header, int], Any]] = {"pocket": read_pocket, "created": read_created}
