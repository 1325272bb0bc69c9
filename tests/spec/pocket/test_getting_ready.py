"""Getting Ready."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket
from monsterrules.pocket import Deal, Lay
from tests.kit import legal, refused

from . import strategies as some
from .hard_cases import reaches, where
from .words import NAMES, like, stays_in_reach


@pytest.mark.clause("pocket.setup.players")
@given(some.setups(), st.integers(0, 6))
def test_two_to_four_play(game, players):
    if 2 <= players <= 4:
        assert like(game, players=players, card_count=game.cards_to_lay).players == players
    else:
        with pytest.raises(mr.InvalidSetupError, match=r"players must be .* from 2 to 4"):
            like(game, players=players, card_count=game.cards_to_lay)


@pytest.mark.clause("pocket.setup.start")
@reaches("the fourth seat begins")
@given(some.openings())
def test_all_leaders_begin_on_the_start_with_no_cards(state):
    assert state.positions == (state.board.start,) * state.players
    assert state.armies == state.victory_piles == ((),) * state.players


@pytest.mark.clause("pocket.setup.leaders")
@reaches("two leaders are the same monster", "four different leaders")
@given(some.leaders())
def test_a_leader_may_be_any_monster_and_a_card_that_shows_one_is_not_used(names):
    game = pocket.new_game(len(names), leaders=[name.title() for name in names])
    assert game.leaders == tuple(names)
    assert {deal.card for deal in legal(game)} == set(NAMES) - set(names)
    assert {refused(game, Deal(name)) for name in names} == {"pocket.setup.leaders"}


@pytest.mark.clause("pocket.setup.card-count")
@reaches("no leader has a card")
@given(some.leaders(), some.boards().filter(where("it has room for 24 cards")))
def test_two_players_use_16_cards_and_three_or_four_use_24(names, board):
    game = pocket.new_game(len(names), leaders=names, board=board)
    assert game.cards_to_lay == (16 if len(names) == 2 else 24)


@pytest.mark.clause("pocket.setup.card-count")
@given(some.layings())
def test_any_card_that_is_left_is_as_likely_to_be_dealt_as_the_next(state):
    left = set(NAMES) - {*state.leaders, *state.board_cards.values()}
    assert mr.probabilities(state) == {Deal(card): Fraction(1, len(left)) for card in left}
    for card in state.board_cards.values():
        assert refused(state, Deal(card)) == "pocket.setup.card-count"


@pytest.mark.clause("pocket.setup.card-count")
@given(some.setups(), some.leaders(), st.integers(5, 48))
def test_a_game_may_use_as_many_cards_as_the_deck_and_the_plain_spaces_allow(game, names, size):
    most = min(len(set(NAMES[:size]) - set(names)), len(game.board.names("plain")))
    same = {"players": len(names), "leaders": names, "deck": pocket.Deck(game.deck.cards[:size])}
    assert like(game, card_count=most, **same).cards_to_lay == most
    with pytest.raises(mr.InvalidSetupError, match=f"{most + 1} cards must be laid.* only {most} "):
        like(game, card_count=most + 1, **same)


@pytest.mark.clause("pocket.setup.placement")
@reaches("the last card is laid", "over thirty cards are laid")
@given(some.plays(some.after(some.plays(some.layings()))))
def test_a_card_is_laid_at_random_on_a_plain_space_that_has_none(lay):
    state = lay.before
    free = set(state.board.names("plain")) - state.board_cards.keys()
    assert mr.probabilities(state) == {Lay(space): Fraction(1, len(free)) for space in free}
    assert {space for space in state.board.spaces if not refused(state, Lay(space))} == free
    assert lay.after.board_cards == {**state.board_cards, lay.action.space: state.dealt}
    assert (lay.after.phase == "spin") == (state.cards_to_lay == 1)


@pytest.mark.clause("pocket.setup.finishable")
@reaches("a space is out of reach", "every space stays in reach")
@given(some.small_games(), st.sampled_from([[1], [2], [3], [1, 2], [2, 3], [2, 4]]))
def test_a_set_up_is_refused_unless_every_plain_space_stays_in_reach(game, numbers):
    if stays_in_reach(game, numbers):
        assert like(game, spinner=numbers, card_count=1).spinner == tuple(numbers)
    else:
        with pytest.raises(mr.InvalidSetupError, match="can never be cleared"):
            like(game, spinner=numbers, card_count=1)


@pytest.mark.clause("pocket.setup.finishable")
@pytest.mark.parametrize(
    ("spinner", "cause"),
    [
        ([2, 4, 6], "can never be cleared"),
        (["give", "take"], "needs a number"),
        ([], "needs a number"),
    ],
)
def test_the_bundled_board_needs_an_odd_number(spinner, cause):
    with pytest.raises(mr.InvalidSetupError, match=cause):
        pocket.new_game(spinner=spinner)


@pytest.mark.clause("pocket.setup.finishable")
def test_a_mouth_whose_only_neighbour_is_its_partner_is_a_trap():
    board = pocket.parse_board(
        """
        Io .  It If N
        Vo V  I  Nt No
        V  Vf *  N  Nf
        Vt So St Sf S
        """
    )
    with pytest.raises(mr.InvalidSetupError, match="a leader on a1 can never land"):
        pocket.new_game(board=board, card_count=1)


@pytest.mark.clause("pocket.setup.finishable")
def test_a_field_from_which_no_move_leads_is_a_trap_though_no_move_ends_there():
    board = pocket.parse_board(
        """
        If Vf I  It N
        .  V  Io Nt No
        V  V  *  N  Nf
        Vt So St Sf Vo
        """
    )
    with pytest.raises(mr.InvalidSetupError, match="a leader on a1 can never land"):
        pocket.new_game(board=board, card_count=1, spinner=[1])


@pytest.mark.clause("pocket.setup.players")
@pytest.mark.parametrize(
    "wrong",
    [
        {"options": 1},
        {"board": 1},
        {"deck": 1},
        {"leaders": 1},
        {"leaders": [1, 2]},
        {"leaders": ["a"]},
        {"deck": pocket.Deck(pocket.DECK.cards[:1])},
        {"first": 2},
        {"card_count": 0},
    ],
)
def test_a_set_up_of_the_wrong_things_is_refused(wrong):
    with pytest.raises(mr.InvalidSetupError):
        pocket.new_game(**wrong)


@pytest.mark.clause("pocket.setup.finishable")
def test_a_trap_that_no_leader_can_get_to_does_no_harm():
    # No route of two steps leaves d4, and none ends there.
    board = pocket.parse_board(
        """
        It Sf St I  No
        Nf .  If Vo Nt
        So *  .  Vf .
        I  .  Vt Io .
        """
    )
    options = pocket.Options(backtracking="no_revisit")
    assert pocket.new_game(board=board, card_count=1, spinner=[2], options=options).board == board


@pytest.mark.clause("pocket.setup.finishable")
def test_one_plain_space_is_enough():
    board = pocket.parse_board("If It Nt No Nf\nIo Vt * I Sf\nVf Vo St So .")
    assert pocket.new_game(board=board, card_count=1).board.names("plain") == ("d2",)
