"""Monster in My Pocket at the table."""

import base64
from collections.abc import Callable
from typing import Any

import monsterrules as mr
from monsterrules import pocket
from monsterrules.web.games import Touch
from monsterrules.web.messages import Data, TableError, optional, required

RECOMMENDED = pocket.RECOMMENDED


def new_game(players: int, options: pocket.Options, settings: Data) -> pocket.State:
    spinner = optional(settings, "spinner", str)
    return pocket.new_game(
        players,
        options=options,
        card_count=optional(settings, "card_count", int),
        board=_read(settings, "board", pocket.parse_board) or pocket.BOARD,
        deck=_read(settings, "deck", pocket.parse_deck) or pocket.DECK,
        spinner=pocket.parse_spinner(spinner) if spinner else pocket.SPINNER,
    )


def _read(settings: Data, key: str, parse: Callable[[bytes], Any]) -> Any:
    """An owner's file. It comes as bytes, since the library's readers know the encodings."""
    if (file := optional(settings, key, dict)) is None:
        return None
    name = required(file, "name", str)[:80]
    try:
        return parse(base64.b64decode(required(file, "base64", str)))
    except (ValueError, ModuleNotFoundError) as error:
        raise TableError(f"The {key} in {name} cannot be read. {error}") from None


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
