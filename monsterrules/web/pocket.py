"""Monster in My Pocket at the table."""

import base64
from collections.abc import Callable
from typing import TypeVar

from attrs import frozen

import monsterrules as mr
from monsterrules import pocket
from monsterrules.web.games import Touch
from monsterrules.web.messages import Data, TableError, read

T = TypeVar("T")

RECOMMENDED = pocket.RECOMMENDED


@frozen
class Upload:
    """An owner's file. It comes as bytes, since the library's readers know the encodings."""

    name: str
    base64: str


@frozen
class Settings:
    card_count: int | None = None
    board: Upload | None = None
    deck: Upload | None = None
    spinner: str | None = None


def new_game(players: int, options: pocket.Options, settings: Data) -> pocket.State:
    given = read(settings, Settings)
    return pocket.new_game(
        players,
        options=options,
        card_count=given.card_count,
        board=_parse(given.board, "board", pocket.parse_board) if given.board else pocket.BOARD,
        deck=_parse(given.deck, "deck", pocket.parse_deck) if given.deck else pocket.DECK,
        spinner=pocket.parse_spinner(given.spinner) if given.spinner else pocket.SPINNER,
    )


def _parse(file: Upload, key: str, parse: Callable[[bytes], T]) -> T:
    try:
        return parse(base64.b64decode(file.base64))
    except (ValueError, ModuleNotFoundError) as error:
        raise TableError(f"The {key} in {file.name[:80]} cannot be read. {error}") from None


def again(match: mr.Match[pocket.State], first: int) -> pocket.State:
    state, opening = match.state, match.rewind(0).events(mr.SPECTATOR)
    return pocket.new_game(
        state.players,
        first=first,
        leaders=state.leaders,
        card_count=sum(isinstance(event, pocket.Laid) for event in opening),
        options=state.options,
        board=state.board,
        deck=state.deck,
        spinner=state.spinner,
    )


def box(view: pocket.View) -> dict[str, Data]:
    return {name: {"title": title} for name, title in view.titles.items()}


def attempt(view: pocket.View, seat: int, touch: Touch) -> mr.Action:
    if touch.space:
        return (pocket.Field if view.phase == "field" else pocket.Move)(seat, touch.space)
    if touch.target:
        return (pocket.Pick if view.phase == "pick" else pocket.Take)(seat, touch.target)
    if touch.card and touch.rival is not None:
        return pocket.Give(seat, touch.card, touch.rival)
    if touch.card:
        return pocket.Pick(seat, touch.card)
    return pocket.Challenge(seat, touch.rival or 0)
