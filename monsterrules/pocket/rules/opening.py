"""The position before any card is laid, and the checks on a set-up."""

from collections.abc import Iterable

from monsterrules.common.checks import check_int, check_list, check_name, check_type
from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.frozen_map import FrozenMap
from monsterrules.common.titles import printed_titles
from monsterrules.common.words import counted
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.board import Board
from monsterrules.pocket.components.cards import Deck
from monsterrules.pocket.components.spinner import Sector, to_spinner
from monsterrules.pocket.options import Options
from monsterrules.pocket.rules.atlas import MAX_PLAYERS
from monsterrules.pocket.rules.position import Position, Setup, setup_for


@implements("pocket.setup.players", "pocket.setup.start")
def opening(
    players: int,
    leaders: Iterable[str] | None,
    first: int,
    card_count: int | None,
    options: Options,
    board: Board,
    deck: Deck,
    spinner: Iterable[Sector],
) -> Position:
    """Check the arguments of `new_game`, and return the position before any card is laid."""
    players = check_int(players, "The number of players", InvalidSetupError, 2, MAX_PLAYERS)
    first = check_int(first, "The first seat", InvalidSetupError, 0, players - 1)
    check_type(options, Options, "options", InvalidSetupError)
    check_type(board, Board, "board", InvalidSetupError)
    check_type(deck, Deck, "deck", InvalidSetupError)
    names, titles = _leaders(leaders, players, deck)
    cards_to_lay = _card_count(card_count, names, board, deck)
    setup = setup_for(board, options, to_spinner(spinner), names, deck._titles(), titles)
    return first_position(setup, deck, first, cards_to_lay)


@implements("pocket.setup.start")
def first_position(setup: Setup, deck: Deck, first: int, cards_to_lay: int) -> Position:
    """Return the position with every leader on the start, and no card anywhere."""
    nothing = ((),) * setup.players
    positions = (setup.start,) * setup.players
    return Position(
        setup, deck, "setup", first, positions, nothing, nothing, cards_to_lay=cards_to_lay
    )


@implements("pocket.setup.leaders")
def _leaders(
    given: Iterable[str] | None, players: int, deck: Deck
) -> tuple[tuple[str, ...], FrozenMap[str, str]]:
    """Return the leaders' names, and the printed titles that no card or name gives."""
    if given is None:
        if len(deck) < players:
            raise InvalidSetupError(f"The deck has too few cards for {players} leaders.")
        return tuple(card.name for card in deck.cards[:players]), FrozenMap()
    texts = check_list(given, "leaders", InvalidSetupError)
    if len(texts) != players:
        raise InvalidSetupError(f"{players} players need {players} leaders, not {len(texts)}.")
    names = tuple(check_name(text, "A leader", InvalidSetupError) for text in texts)
    return names, printed_titles(text for text in texts if text not in deck)


@implements("pocket.setup.card-count")
def usual_card_count(players: int) -> int:
    """Return how many cards the rulebook lays for this many players."""
    return 16 if players == 2 else 24


def _card_count(given: int | None, leaders: tuple[str, ...], board: Board, deck: Deck) -> int:
    usual = usual_card_count(len(leaders))
    count = usual if given is None else check_int(given, "card_count", InvalidSetupError, 1)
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
