"""Monster in My Pocket at the table."""

from random import Random

import monsterrules as mr
from monsterrules import pocket
from monsterrules.web.games import Selection
from monsterrules.web.messages import Data


def _ratings(deck: pocket.Deck) -> str:
    """Return where a deck's ratings come from: "bundled", "own", "partly random" or "random"."""
    missing = [card.rating(land) is None for card in deck for land in pocket.TERRITORIES]
    if any(missing):
        return "random" if all(missing) else "partly random"
    return "bundled" if deck == pocket.DECK else "own"


def faces(match: mr.Match[pocket.State]) -> dict[str, Data]:
    """Return each card's title, and where the deck's ratings come from, by the card's name."""
    ratings, titles = _ratings(match.state.settings.deck), match.view(mr.SPECTATOR).titles
    return {name: {"title": title, "ratings": ratings} for name, title in titles.items()}


def unusual_settings(match: mr.Match[pocket.State]) -> list[str]:
    """Return sentences about the number of cards, the spinner and the deck, where unusual."""
    state, count = match.state, match.state.settings.card_count
    usual = pocket.new_game(state.players).cards_to_lay
    sectors = ", ".join(map(str, state.spinner))
    ratings = _ratings(state.settings.deck)
    sentences = {
        f"The number of cards is {count}, in place of {usual}.": count not in (None, usual),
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
