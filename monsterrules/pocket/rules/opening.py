"""The position before any card is laid, and the checks on a set-up."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from monsterrules.common.checks import check_int, check_name
from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.frozen_map import FrozenMap
from monsterrules.common.titles import printed_titles
from monsterrules.common.words import counted
from monsterrules.core.settings import blamed_on
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.board import Board
from monsterrules.pocket.components.cards import Deck
from monsterrules.pocket.rules.position import Draft, Position, Setup, setup_for

if TYPE_CHECKING:
    from monsterrules.pocket.settings import Settings


@implements("pocket.setup.players", "pocket.setup.start")
def opening(settings: "Settings", first: int) -> Position:
    """Check that the settings fit together, and return the position before any card is laid."""
    players, board, deck = settings.players, settings.board, settings.deck
    first = check_int(first, "The first seat", InvalidSetupError, 0, players - 1)
    with blamed_on("leaders" if settings.leaders is not None else "deck"):
        names, titles = _leaders(settings.leaders, players, deck)
    with blamed_on("card_count"):
        cards_to_lay = _card_count(settings.card_count, names, board, deck)
    with blamed_on("spinner"):
        spinner = tuple(settings.spinner)
        setup = setup_for(board, settings.options, spinner, names, deck._titles(), titles)
    return first_position(settings, setup, first, cards_to_lay)


@implements("pocket.setup.start")
def first_position(settings: "Settings", setup: Setup, first: int, cards_to_lay: int) -> Position:
    """Return the position with every leader on the start, and no card anywhere."""
    nothing = ((),) * setup.players
    return Draft(
        settings=settings,
        setup=setup,
        deck=settings.deck,
        phase="setup",
        turn=first,
        positions=(setup.start,) * setup.players,
        armies=nothing,
        victory_piles=nothing,
        cards_to_lay=cards_to_lay,
    )


@implements("pocket.setup.leaders")
def _leaders(
    given: Sequence[str] | None, players: int, deck: Deck
) -> tuple[tuple[str, ...], FrozenMap[str, str]]:
    """Return the leaders' names, and the printed titles that no card or name gives."""
    if given is None:
        if len(deck) < players:
            raise InvalidSetupError(f"The deck has too few cards for {players} leaders.")
        return tuple(card.name for card in deck.cards[:players]), FrozenMap()
    if len(given) != players:
        raise InvalidSetupError(f"{players} players need {players} leaders, not {len(given)}.")
    names = tuple(check_name(text, "A leader", InvalidSetupError) for text in given)
    return names, printed_titles(text for text in given if text not in deck)


@implements("pocket.setup.card-count")
def usual_card_count(players: int) -> int:
    """Return how many cards the rulebook lays for this many players."""
    return 16 if players == 2 else 24


def _card_count(given: int | None, leaders: tuple[str, ...], board: Board, deck: Deck) -> int:
    usual = usual_card_count(len(leaders))
    count = usual if given is None else given
    spaces = len(board.names("plain"))
    cards = len(deck) - sum(leader in deck for leader in set(leaders))
    if count > min(spaces, cards):
        lack = (
            f"the board has only {spaces} plain spaces"
            if count > spaces
            else f"the deck has only {counted(cards, 'card')} besides the leaders"
        )
        raise InvalidSetupError(
            f"{count} cards must be laid, but {lack}. Lay fewer. [pocket.setup.card-count]"
        )
    return count
