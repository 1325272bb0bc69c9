"""The settings of Monster in My Pocket, for a record's header and the command line."""

import csv
import io

from monsterrules.formats.settings import (
    Setting,
    option_settings,
    read_number,
    read_titles,
    unless_default,
    write_titles,
)
from monsterrules.pocket.components.board import TERRITORIES
from monsterrules.pocket.components.bundled import BOARD, DECK, SPINNER
from monsterrules.pocket.components.cards import UNKNOWN, Card
from monsterrules.pocket.files.board_file import parse_board
from monsterrules.pocket.files.deck_file import parse_cards
from monsterrules.pocket.files.spinner_file import parse_spinner
from monsterrules.pocket.functions import new_game
from monsterrules.pocket.options import Options
from monsterrules.pocket.rules.opening import usual_card_count
from monsterrules.pocket.state import State


def _leaders(state: State) -> str | None:
    usual = tuple(card.name for card in state.deck.cards[: state.players])
    return None if state.leaders == usual else write_titles(state.leaders, state.leader_titles)


def _first(state: State) -> int | None:
    return unless_default(0, state.turn) if state.phase == "setup" else None


def _card_count(state: State) -> int | None:
    # A later position needs only a set-up that fits its components.
    return unless_default(usual_card_count(state.players), state.cards_to_lay or 1)


def _spinner(state: State) -> str | None:
    return None if state.spinner == SPINNER else " ".join(map(str, state.spinner))


def _board(state: State) -> list[str] | None:
    return None if state.board == BOARD else str(state.board).split("\n")


def _cards(state: State) -> list[str] | None:
    return None if state.deck == DECK else [_csv_row(card) for card in state.deck]


def _csv_row(card: Card) -> str:
    row = io.StringIO()
    csv.writer(row).writerow([card.title, *(str(card.rating(t) or UNKNOWN) for t in TERRITORIES)])
    return row.getvalue().strip()


set_up = new_game

SETTINGS = (
    Setting("leaders", read_titles, _leaders, by_seat=True),
    Setting("first", read_number, _first),
    Setting("card_count", read_number, _card_count),
    *option_settings(Options),
    Setting("spinner", parse_spinner, _spinner),
    Setting("board", parse_board, _board, rows=True),
    Setting("deck", parse_cards, _cards, rows=True, key="card"),
)
