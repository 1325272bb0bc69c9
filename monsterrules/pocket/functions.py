"""The public functions that only Monster in My Pocket has."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Unpack, cast

from monsterrules.common.checks import check_name, check_type
from monsterrules.common.errors import InvalidPositionError, MonsterRulesError
from monsterrules.core.state import check_view
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.board import Board, Step
from monsterrules.pocket.components.bundled import BOARD, DECK, SPINNER
from monsterrules.pocket.components.cards import Deck
from monsterrules.pocket.components.spinner import Sector
from monsterrules.pocket.options import Options
from monsterrules.pocket.positions.editing import Edits, edited
from monsterrules.pocket.positions.sampling import sample
from monsterrules.pocket.rules import movement
from monsterrules.pocket.settings import Settings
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
    """Return a game of Monster in My Pocket before set-up, with chance about to lay the cards.

    :param players: The number of players, from 2 to 4.
    :param leaders: The monster that each seat plays as, named as printed or as in notation. By
        default they are the deck's first cards. A card that shows a leader is not used.
    :param first: The seat that takes the first turn.
    :param card_count: How many cards to lay, in place of the book's 16 or 24.
    :param options: The readings of the rulebook's ambiguities.
    :param board: A board from `parse_board` or `load_board`, in place of ours.
    :param deck: Your own cards, in place of ours.
    :param spinner: Equal sectors, each 1 to 6, "give" or "take". A repeated one is likelier.
    :raises InvalidSetupError: If the game cannot be set up, or could never end.

    >>> state = pocket.new_game(3, leaders=["Count McDuck", "hydra", "roc"])
    >>> state.leaders, state.cards_to_lay
    (('count-mcduck', 'hydra', 'roc'), 24)

    Rules:
        - pocket.setup.players: Two to four players
        - pocket.setup.leaders: Choosing a leader
        - pocket.setup.card-count: How many cards are used
        - pocket.setup.finishable: A set-up must be able to finish
    """
    settings = Settings(
        players,
        leaders=cast("Sequence[str] | None", leaders),
        card_count=card_count,
        options=options,
        spinner=cast("Sequence[Sector]", spinner),
        board=board,
        deck=deck,
    )
    return settings.new_game(first)


@implements("pocket.field.one-leader", "pocket.setup.placement", "pocket.battle.spoils")
def edit(state: State, **changes: Unpack[Edits]) -> State:
    """Return a state with some facts changed, for a test, a puzzle or a correction.

    The keywords are ``phase``, ``turn``, ``positions``, ``board_cards``, ``armies``,
    ``victory_piles``, ``protected``, ``waiting_for``, ``spin``, ``battle``, ``victor``,
    ``recent_victors``, ``resigned``, ``cards_to_lay`` and ``dealt``, as `State` has them, and
    ``reason`` and ``finalists`` for a finished game. A fact that is by seat takes a list with every
    seat's value, or a mapping with those of some seats.

    A ``spin``, ``battle``, ``victor``, ``reason`` or ``cards_to_lay`` sets the phase that it
    belongs to. Otherwise the phase stays as it was, except that editing a game in set-up ends the
    set-up, and the turn opens with a spin. Give it some ``board_cards``: on a bare board, players
    without an army go out when the turn ends.

    :raises InvalidPositionError: If the position breaks a rule, or has no legal action. Whether
        play could have led to it is not checked.

    >>> game = pocket.new_game()
    >>> state = pocket.edit(game, positions={0: "a1"}, board_cards={"a2": "roc"}, spin=1)
    >>> [str(action) for action in mr.legal_actions(state)]
    ['0 move a2', '0 move b1']

    Rules:
        - pocket.field.one-leader: One leader to a force field
        - pocket.setup.placement: Where the cards are laid
        - pocket.battle.spoils: The winner takes both warriors
    """
    return State(edited(check_type(state, State, "state", InvalidPositionError)._position, changes))


@implements("pocket.move.exact", "pocket.move.blocking", "pocket.tunnel.chain")
def routes(view: View, to: str) -> tuple[tuple[Step, ...], ...]:
    """Return every legal route by which the move that is due can end on a space.

    The first route is the one that a person would walk, and that `Moved` has: it does not double
    back if another does not, and then has the fewest jumps and bends. A spin of 6 can have hundreds
    of routes, so to draw only that one, take it from `~monsterrules.preview`, which is far cheaper.

    :param view: The view of any seat, or of a spectator.
    :param to: The name of a space.
    :returns: The routes, each without its origin. After the first, those with the fewest jumps come
        first. There is none if the move cannot end there, or if no move is due.

    >>> game = pocket.new_game()
    >>> view = mr.view(pocket.edit(game, board_cards={"a2": "roc"}, spin=2), 0)
    >>> [[step.space for step in route] for route in pocket.routes(view, "f6")]
    [['f5', 'f6'], ['e6', 'f6']]
    >>> mr.preview(view, pocket.Move(0, "f6"))[0].route == pocket.routes(view, "f6")[0]
    True

    Rules:
        - pocket.move.exact: Move exactly the number spun
        - pocket.move.blocking: Passing other leaders
        - pocket.tunnel.chain: Tunnel chaining
    """
    check_view(view, View)
    to = check_name(to, "A space", MonsterRulesError)
    if view.phase != "move":
        return ()
    # No secret bears on a route, so any state with this view gives the same ones.
    return movement.routes(sample(view, Random(0), None, ()), to)
