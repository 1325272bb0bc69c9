"""How the spinner, the board and the deck are typed, written and saved, as settings."""

import csv
import io
from collections.abc import Iterable

from monsterrules.core.setting import File, Setting
from monsterrules.pocket.components.board import TERRITORIES, Board, from_rows
from monsterrules.pocket.components.cards import UNKNOWN, Card, Deck
from monsterrules.pocket.components.spinner import Sector, to_spinner
from monsterrules.pocket.files.board_file import load_board, parse_board
from monsterrules.pocket.files.deck_file import load_deck, parse_cards, parse_deck
from monsterrules.pocket.files.spinner_file import parse_spinner


class Sectors(Setting):
    kind = "list"
    json_type = tuple[Sector, ...]

    def parse(self, text: str | bytes, players: int | None = None) -> tuple[Sector, ...]:
        return parse_spinner(text)

    def _format(self, value: tuple[Sector, ...]) -> str:
        return " ".join(map(str, value))

    def _check(self, value: Iterable[object]) -> tuple[Sector, ...]:
        return to_spinner(value)


class BoardFile(File):
    json_type = tuple[str, ...]
    row_key = "board"
    load = staticmethod(load_board)

    def parse(self, text: str | bytes, players: int | None = None) -> Board:
        return parse_board(text)

    def _to_saved(self, value: Board) -> tuple[str, ...]:
        return tuple(self.rows(value))

    def _from_saved(self, saved: tuple[str, ...]) -> Board:
        return from_rows(saved)


class DeckFile(File):
    json_type = tuple[Card, ...]
    row_key = "card"
    load = staticmethod(load_deck)

    def parse(self, text: str | bytes, players: int | None = None) -> Deck:
        return parse_deck(text)

    def rows(self, value: Deck) -> list[str]:
        return [_csv_row(card) for card in value]

    def parse_rows(self, text: str) -> Deck:
        return parse_cards(text)

    def _format(self, value: Deck) -> str:
        return "\n".join([",".join(["name", *TERRITORIES]), *self.rows(value)])

    def _to_saved(self, value: Deck) -> tuple[Card, ...]:
        return value.cards

    def _from_saved(self, saved: tuple[Card, ...]) -> Deck:
        return Deck(saved)


def _csv_row(card: Card) -> str:
    row = io.StringIO()
    csv.writer(row).writerow([card.title, *(str(card.rating(t) or UNKNOWN) for t in TERRITORIES)])
    return row.getvalue().strip()
