"""The public functions that only Monster in My Pocket has."""

from collections.abc import Iterable
from random import Random
from typing import Unpack

from monsterrules.common.checks import check_name, check_type
from monsterrules.common.errors import InvalidPositionError, MonsterRulesError
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.board import Board, Step
from monsterrules.pocket.components.bundled import BOARD, DECK, SPINNER
from monsterrules.pocket.components.cards import Deck
from monsterrules.pocket.components.spinner import Sector
from monsterrules.pocket.options import Options
from monsterrules.pocket.positions.editing import Edits, edited
from monsterrules.pocket.positions.sampling import sample
from monsterrules.pocket.rules import movement
from monsterrules.pocket.rules.opening import opening
from monsterrules.pocket.state import State
from monsterrules.pocket.view import View


@implements(
    "pocket.setup.players",
    "pocket.setup.leaders",
    "pocket.setup.card-count",
    "pocket.setup.finishable",
)
def new_game(
    players: int = 2,
    *,
    leaders: Iterable[str] | None = None,
    first: int = 0,
    card_count: int | None = None,
    options: Options = Options(),
    board: Board = BOARD,
    deck: Deck = DECK,
    spinner: Iterable[Sector] = SPINNER,
) -> State:
    """A game before set-up, with chance about to lay the cards.

    :param leaders: Names, as printed or as in notation. By default, the deck's first cards.
    :param first: The seat that begins.
    :param card_count: How many cards to lay, in place of the book's 16 or 24.
    :param spinner: Equal sectors, each 1 to 6, "give" or "take". A repeated one is likelier.
    :raises InvalidSetupError: If the game cannot be set up, or could never end.
    """
    return State(opening(players, leaders, first, card_count, options, board, deck, spinner))


@implements("pocket.field.one-leader", "pocket.setup.placement", "pocket.battle.spoils")
def edit(state: State, **changes: Unpack[Edits]) -> State:
    """A position of your own making, for a test, a puzzle or a correction.

    The keywords are ``phase``, ``turn``, ``positions``, ``board_cards``, ``armies``,
    ``victory_piles``, ``protected``, ``waiting_for``, ``spin``, ``battle``, ``victor``,
    ``recent_victors``, ``resigned``, ``cards_to_lay`` and ``dealt``, as `State` has them, and
    ``reason`` and ``finalists`` for a finished game. What is by seat takes every seat's value, or
    a mapping of some.

    A ``spin``, ``battle``, ``victor``, ``reason`` or ``cards_to_lay`` sets the phase that it
    belongs to. Otherwise the step stays as it was, except that editing a game in set-up ends the
    set-up, and the turn opens with a spin. Give it some ``board_cards``: on a bare board, players
    without an army go out when the turn ends.

    :raises InvalidPositionError: If the position breaks a rule, or its step has no choice. Whether
        play could have led to it is not checked.
    """
    return State(edited(check_type(state, State, "state", InvalidPositionError)._position, changes))


@implements("pocket.move.exact", "pocket.move.blocking", "pocket.tunnel.chain")
def routes(view: View, to: str) -> tuple[tuple[Step, ...], ...]:
    """Every legal route of the present move to a space, without the origin.

    The first is the one that a person would walk, and that `Moved` tells: it does not double back
    if another does not, and then has the fewest jumps and bends. The rest have fewest jumps first.

    Any viewer may ask. There is none if the move cannot end there, or if no move is due.
    """
    check_type(view, View, "view", MonsterRulesError)
    to = check_name(to, "A space", MonsterRulesError)
    if view.phase != "move":
        return ()
    # No secret bears on a route, so any state with this view gives the same ones.
    return movement.routes(sample(view, Random(0), None, ()), to)
