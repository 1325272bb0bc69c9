"""Monster in My Pocket at the table."""

import base64
from collections.abc import Callable
from random import Random
from typing import TypeVar

from attrs import frozen

import monsterrules as mr
from monsterrules import pocket
from monsterrules.web.games import Selection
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
    """The form's fields besides the players and the options. None means the usual setting."""

    card_count: int | None = None
    board: Upload | None = None
    deck: Upload | None = None
    spinner: str | None = None


def new_game(players: int, options: pocket.Options, settings: Data) -> pocket.State:
    """Return the first state of the game that the lobby's form asks for."""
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
    """Return a first state with the match's set-up, in which the seat `first` begins."""
    state = match.state
    return pocket.new_game(
        state.players,
        first=first,
        leaders=[state.leader_titles.get(name, name) for name in state.leaders],
        card_count=_card_count(match),
        options=state.options,
        board=state.board,
        deck=_deck_as_given(match),
        spinner=state.spinner,
    )


def _card_count(match: mr.Match[pocket.State]) -> int:
    return sum(isinstance(event, pocket.Laid) for event in match.rewind(0).events(mr.SPECTATOR))


def _deck_as_given(match: mr.Match[pocket.State]) -> pocket.Deck:
    """Return the deck without the ratings that chance has filled in during the match."""
    return match.rewind(0).state.deck


def _ratings(deck: pocket.Deck) -> str:
    """Return where a deck's ratings come from: "bundled", "own", "partly random" or "random"."""
    missing = [card.rating(land) is None for card in deck for land in pocket.TERRITORIES]
    if any(missing):
        return "random" if all(missing) else "partly random"
    return "bundled" if deck == pocket.DECK else "own"


def faces(match: mr.Match[pocket.State]) -> dict[str, Data]:
    """Return each card's title, and where the deck's ratings come from, by the card's name."""
    ratings, titles = _ratings(_deck_as_given(match)), match.view(mr.SPECTATOR).titles
    return {name: {"title": title, "ratings": ratings} for name, title in titles.items()}


def unusual_settings(match: mr.Match[pocket.State]) -> list[str]:
    """Return a sentence for each setting of the match that is not the usual one."""
    state, count = match.state, _card_count(match)
    usual = mr.view(pocket.new_game(state.players), mr.SPECTATOR).cards_to_lay
    sectors = ", ".join(map(str, state.spinner))
    ratings = _ratings(_deck_as_given(match))
    sentences = {
        f"The number of cards is {count}, in place of {usual}.": count not in (0, usual),
        f"The spinner's sectors are: {sectors}.": state.spinner != pocket.SPINNER,
        "This deck has names alone, so the ratings are drawn at random.": ratings == "random",
        "The ratings that this deck lacks are drawn at random.": ratings == "partly random",
    }
    return [sentence for sentence, applies in sentences.items() if applies]


def towards_battle(view: pocket.View) -> list[str]:
    """Return, in notation, the legal moves after which the viewer can start a battle."""
    moves = [action for action in view.legal_actions if isinstance(action, pocket.Move)]
    if not moves:
        return []
    state = mr.sample_state(view, Random(0))  # no secret decides who can be challenged
    return [str(move) for move in moves if _can_start_battle(mr.apply(state, move))]


def _can_start_battle(state: pocket.State) -> bool:
    return state.phase == "challenge" and any(
        mr.apply(state, action).phase == "pick" for action in mr.legal_actions(state)
    )


def attempt(view: pocket.View, seat: int, selection: Selection) -> mr.Action | None:
    """Return the action that a selection was meant as, or None if it can only be a look."""
    match view.phase, selection:
        case "move", Selection(space=str(space)):
            return pocket.Move(seat, space)
        case "field", Selection(space=str(space)):
            return pocket.Field(seat, space)
        case "take", Selection(target=str(card)):
            return pocket.Take(seat, card)
        case "challenge", Selection(space=str(space)):
            there = [s for s, place in enumerate(view.positions) if place == space and s != seat]
            return pocket.Challenge(seat, there[0]) if there else None
    return None
