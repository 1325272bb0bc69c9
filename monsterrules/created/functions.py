"""The public functions that only I've Created a Monster has."""

from typing import Unpack

from monsterrules.common.checks import check_int, check_type
from monsterrules.common.errors import InvalidPositionError, InvalidSetupError
from monsterrules.created.clauses import implements
from monsterrules.created.components.cards import Deck
from monsterrules.created.options import Options
from monsterrules.created.positions.editing import Edits, edited
from monsterrules.created.rules.position import HAND_SIZE, Version
from monsterrules.created.settings import Settings
from monsterrules.created.state import State


@implements("created.setup.players", "created.turn.order")
def new_game(
    players: int = 2,
    *,
    version: Version = "A",
    dealer: int | None = None,
    hand_size: int = HAND_SIZE,
    options: Options = Options(),
    deck: Deck = Deck(),
) -> State:
    """Return a game of I've Created a Monster before set-up, with chance about to deal.

    :param players: The number of players, from 2 to 6.
    :param version: "A", in which any six parts win, or "B", in which they must be of one monster.
    :param dealer: The seat that deals. By default it is the last, so that seat 0 begins.
    :param hand_size: A house rule: from 1 to 10 cards, in place of the book's three.
    :param options: The readings of the rulebook's ambiguities.
    :param deck: Other monsters, or other numbers of special cards.
    :raises InvalidSetupError: If an argument is wrong, or the deck is too small for the players.

    >>> state = created.new_game(3, version="B", dealer=0)
    >>> state.turn, state.draw_pile_size
    (1, 54)

    Rules:
        - created.setup.players: Two to six players
        - created.turn.order: The order of turns
    """
    settings = Settings(players, version=version, hand_size=hand_size, options=options, deck=deck)
    last = settings.players - 1
    dealer = last if dealer is None else check_int(dealer, "The dealer", InvalidSetupError, 0, last)
    return settings.new_game(first=(dealer + 1) % settings.players)


@implements("created.deck.parts", "created.part.one-per-slot", "created.win.at-once")
def edit(state: State, **changes: Unpack[Edits]) -> State:
    """Return a state with some facts changed, for a test, a puzzle or a correction.

    The keywords are ``phase``, ``turn``, ``hands``, ``tables``, ``discards``, ``turn_discards``,
    ``draw_pile``, ``draws_left``, ``plays_left``, ``scientist_played`` and ``resigned``, as `State`
    has them, and ``reason`` for a finished game. A fact that is by seat takes a list with every
    seat's value, or a mapping with those of some seats. Cards that are nowhere else are in the draw
    pile or, if you give ``draw_pile``, in the discards. The last of this turn's discards, or else
    of all, is on top.

    A ``draws_left``, ``plays_left`` or ``reason`` sets the phase that it belongs to. Otherwise the
    phase stays as it was, except that editing a game in set-up ends the set-up, and one play is
    due, so give it ``hands``.

    :raises InvalidPositionError: If the position breaks a rule, or has no legal action. Whether
        play could have led to it is not checked.

    >>> state = created.edit(created.new_game(), hands={0: ["wild"]}, tables={1: ["mummy-head"]})
    >>> [str(action) for action in mr.legal_actions(state)]
    ['0 wild mummy-head', '0 discard wild']

    Rules:
        - created.deck.parts: The six parts of a monster
        - created.part.one-per-slot: A second part for a slot
        - created.win.at-once: The game ends at once
    """
    return State(edited(check_type(state, State, "state", InvalidPositionError)._position, changes))
