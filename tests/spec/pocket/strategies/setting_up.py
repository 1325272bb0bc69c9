"""Boards, new games and their set-up, and ways to change a position."""

from functools import cache

import attrs
from hypothesis import reject
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket, testing
from tests.harness.drawing import choose
from tests.spec.pocket.words import NAMES, all_cards, rebuilt

SMALL = pocket.parse_board(
    """
    If I  I  Nt N
    It I  Io N  No
    S  Sf *  N  Nf
    So S  V  Vf V
    St S  Vo Vt V
    """
)
RUGGED = pocket.parse_board(
    """
    I  Io Vo V  No .
    It If V  N  N  Nf
    S  Sf *  Nt I  N
    So S  St Vt Vf V
    """
)
BOARDS = [pocket.BOARD, pocket.BOARD, SMALL, SMALL, RUGGED, RUGGED, None]
UNRATED = pocket.DECK.unrated()
HALF_RATED = pocket.Deck([*pocket.DECK.cards[::2], *UNRATED.cards[1::2]])
DECKS = {"known": [pocket.DECK], "unknown": [UNRATED, HALF_RATED]}
DECKS["any"] = DECKS["known"] + DECKS["unknown"]


custom_boards = testing.pocket_boards


def one_of(draw, values):
    return choose(draw, sorted(values, key=str))


def edit(state, **changes):
    """`pocket.edit`, which discards the example if the position is impossible."""
    try:
        return pocket.edit(state, **changes)
    except mr.InvalidPositionError:
        reject()


def under(state, **options):
    """The same position under other options. The example is discarded if it is then impossible."""
    try:
        return rebuilt(state, options=attrs.evolve(state.options, **options))
    except (mr.InvalidPositionError, mr.InvalidSetupError):
        reject()


def with_leaders(state, spaces):
    """The position with leaders moved to these spaces, and the cards that lay there removed."""
    stays_protected = state.options.protection == "round_anywhere"
    return edit(
        state,
        positions=spaces,
        board_cards={x: card for x, card in state.board_cards.items() if x not in spaces.values()},
        protected=[seat for seat in state.protected if seat not in spaces or stays_protected],
    )


def spare_cards(state):
    used = all_cards([state.leaders, state.board_cards.values(), *state.armies, state.revealed])
    return [card.name for card in state.deck if card.name not in used]


def boards():
    return st.just(pocket.BOARD) | custom_boards()


def leaders():
    """Leaders for two to four players. Some are alike, and some have no card."""
    return st.lists(
        st.sampled_from([*NAMES[:3], NAMES[-1], "yeti", "nessie"]), min_size=2, max_size=4
    )


@cache
def setups(ratings="known", **options):
    """New games. A new board takes long to check, so most are on one of three known ones."""
    return _setups(ratings, testing.pocket_options(**options))


@st.composite
def _setups(draw, ratings, options):
    players, board = choose(draw, [2, 3, 3, 4, 4]), choose(draw, BOARDS)
    try:
        return pocket.new_game(
            players,
            first=choose(draw, range(players)),
            card_count=choose(draw, [1, 3, 8]),
            options=draw(options),
            board=board or draw(testing.pocket_boards()),
            deck=choose(draw, DECKS[ratings]),
            spinner=pocket.SPINNER + choose(draw, [(), (1, 1, "take"), (6, "give")]),
        )
    except mr.InvalidSetupError:  # a board that could never be cleared
        reject()


def small_games():
    return testing.pocket_setups().filter(lambda game: game.board != pocket.BOARD)


@st.composite
def layings(draw):
    """A game in set-up, with a few cards still to lay on a board that is bare, or up to full."""
    game = draw(setups())
    spaces, cards = draw(st.permutations(game.board.names("plain"))), spare_cards(game)
    to_lay = draw(st.integers(1, 3))
    room = min(len(spaces), len(cards)) - to_lay
    laid = draw(st.integers(0, room) | st.just(room))
    return edit(
        game, cards_to_lay=to_lay, board_cards=dict(zip(spaces[:laid], cards, strict=False))
    )


@st.composite
def openings(draw):
    """A new game, played until its cards are laid."""
    state = draw(setups())
    while state.phase == "setup":
        state = mr.apply(state, choose(draw, mr.legal_actions(state)))
    return state
