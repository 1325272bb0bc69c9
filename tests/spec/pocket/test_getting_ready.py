"""Getting Ready."""

import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket, testing
from tests.kit import (
    legal,
    meets,
    met,
    play,
    refused,
    rngs,
    set_up,
    told,
)
from tests.spec.pocket.scenes import (
    WORDS,
)
from tests.spec.pocket.walker import walk

NAMES = [card.name for card in pocket.DECK]


@pytest.mark.clause("pocket.setup.players")
@given(st.integers(-1, 7))
def test_two_to_four_play(players):
    if 2 <= players <= 4:
        state = pocket.new_game(players)
        assert state.players == len(state.armies) == mr.view(state, 0).players == players
    else:
        with pytest.raises(
            mr.InvalidSetupError, match="players must be a whole number from 2 to 4"
        ):
            pocket.new_game(players)


@pytest.mark.clause("pocket.setup.start")
@given(testing.pocket_setups(), rngs)
def test_all_leaders_begin_on_the_start(game, rng):
    state = set_up(game, rng)
    assert [state.board.spaces[space].kind for space in state.positions] == ["start"] * game.players
    assert state.armies == state.victory_piles == ((),) * game.players


@pytest.mark.clause("pocket.setup.leaders")
@given(st.lists(st.sampled_from(pocket.DECK.cards), min_size=1, max_size=3, unique=True))
def test_a_leader_may_be_any_monster_and_its_card_is_not_used(cards):
    names = [card.name for card in cards]
    state = pocket.new_game(
        len(cards) + 1, leaders=["My Own Yeti", *(card.title for card in cards)]
    )
    assert state.leaders == ("my-own-yeti", *names)
    assert {deal.card for deal in legal(state)} == set(NAMES) - set(names)
    assert refused(state, pocket.Deal(names[0])) == "pocket.setup.leaders"
    assert pocket.new_game(len(cards) + 1).leaders == tuple(NAMES[: len(cards) + 1])


@pytest.mark.clause("pocket.setup.card-count")
@given(st.integers(2, 4), rngs)
def test_two_players_use_16_random_cards_and_more_use_24(players, rng):
    game = pocket.new_game(players)
    assert set(mr.probabilities(game).values()) == {Fraction(1, 48 - players)}
    cards = set_up(game, rng).board_cards.values()
    assert len(cards) == len(set(cards)) == (16 if players == 2 else 24)


@pytest.mark.clause("pocket.setup.card-count")
@given(st.integers(3, 48), st.booleans(), rngs)
def test_card_count_can_use_every_card_but_no_more(size, outsider, rng):
    deck, most = pocket.Deck(pocket.DECK.cards[:size]), size - 2 + outsider
    leaders = ["hydra", "yeti" if outsider else "great-beast"]
    game = pocket.new_game(deck=deck, leaders=leaders, card_count=most)
    assert len(set_up(game, rng).board_cards) == most
    for count, cause in (most + 1, f"deck has only {most} card"), (0, "card_count"):
        with pytest.raises(mr.InvalidSetupError, match=cause):
            pocket.new_game(deck=deck, leaders=leaders, card_count=count)


@pytest.mark.clause("pocket.setup.placement", "pocket.setup.card-count")
@given(testing.pocket_setups(), rngs)
def test_each_card_is_laid_on_a_random_free_plain_space(state, rng):
    while state.phase == "setup":
        free = {n for n, s in state.board.spaces.items() if s.kind == "plain"} - set(
            state.board_cards
        )
        assert refused(state, pocket.Lay(min(free))) == "pocket.setup.card-count"
        for used in [*state.board_cards.values(), "nobody"]:
            assert refused(state, pocket.Deal(used)) == "pocket.setup.card-count"
        deal = mr.random_action(state, rng)
        dealt = play(state, deal)
        assert mr.probabilities(dealt) == {pocket.Lay(n): Fraction(1, len(free)) for n in free}
        assert refused(dealt, deal) == "pocket.setup.placement"
        for space in set(state.board.spaces) - free:
            assert refused(dealt, pocket.Lay(space)) == "pocket.setup.placement"
        lay = mr.random_action(dealt, rng)
        assert told(dealt, lay)[0] == pocket.Laid(
            deal.card, lay.space, clause="pocket.setup.placement"
        )
        state = play(dealt, lay)
        assert state.board_cards == {**dealt.board_cards, lay.space: deal.card}


@pytest.mark.clause("pocket.setup.placement")
@given(testing.pocket_setups())
def test_the_board_needs_a_plain_space_for_each_card(game):
    room = len(game.board.names("plain"))
    deck = pocket.Deck(pocket.Card(f"w{n}", *WORDS) for n in range(80))
    same = {"options": game.options, "board": game.board, "deck": deck}
    assert pocket.new_game(card_count=room, **same).cards_to_lay == room
    with pytest.raises(mr.InvalidSetupError, match=f"board has only {room} plain spaces"):
        pocket.new_game(card_count=room + 1, **same)


@pytest.mark.clause("pocket.setup.finishable")
@meets(True, False)
@given(
    testing.pocket_boards(),
    testing.pocket_options(),
    st.sampled_from([[1], [2], [3], [1, 2], [2, 4], [2, 3], [2, "give"]]),
)
def test_a_set_up_is_refused_unless_every_plain_space_stays_in_reach(board, options, spinner):
    numbers = [sector for sector in spinner if sector != "give"]
    moves = {
        space: {route[-1][0] for n in numbers for route in walk(str(board), space, n, options)}
        for space in board.spaces
    }

    def reached(found):
        grown = found.union(*(moves[space] for space in found))
        return found if grown == found else reached(grown)

    stands = reached({board.start, *board.names("field")})
    finishable = all(set(board.names("plain")) <= reached({space}) for space in stands)
    met(finishable)
    same = {"card_count": 1, "board": board, "options": options, "spinner": spinner}
    if finishable:
        assert pocket.new_game(**same).spinner == tuple(spinner)
    else:
        with pytest.raises(mr.InvalidSetupError, match="can never be cleared") as caught:
            pocket.new_game(**same)
        origin, goal = re.findall(r"on (\w+\d)", str(caught.value))
        assert origin in stands
        assert goal in set(board.names("plain")) - reached({origin})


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
    ],
)
def test_a_set_up_of_the_wrong_things_is_refused(wrong):
    with pytest.raises(mr.InvalidSetupError):
        pocket.new_game(**wrong)


@pytest.mark.clause("pocket.setup.placement", "pocket.turn.order")
@given(st.integers(0, 1), rngs)
def test_the_last_card_laid_begins_the_first_turn(first, rng):
    game = pocket.new_game(first=first, card_count=1)
    state = play(game, mr.random_action(game, rng))
    assert told(state, "chance lay a1")[1:] == [mr.TurnBegan(first, clause="pocket.turn.order")]
    assert play(state, "chance lay a1").dealt is None


@pytest.mark.clause("pocket.setup.finishable")
def test_a_trap_that_no_leader_can_get_to_does_no_harm():
    board = pocket.parse_board(
        """
        It Sf St I  No
        Nf .  If Vo Nt
        So *  .  Vf .
        I  .  Vt Io .
        """
    )
    options = pocket.Options(backtracking="no_revisit")
    assert walk(str(board), "d4", 2, options) == set()
    assert pocket.new_game(board=board, card_count=1, spinner=[2], options=options).board == board


@pytest.mark.clause("pocket.setup.finishable")
def test_one_plain_space_is_enough():
    board = pocket.parse_board("If It Nt No Nf\nIo Vt * I Sf\nVf Vo St So .")
    assert pocket.new_game(board=board, card_count=1).board.names("plain") == ("d2",)
