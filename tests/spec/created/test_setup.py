"""The deck, the deal, and what is secret."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created, testing
from tests.kit import (
    play,
    refused,
    rngs,
    told,
    viewers,
)
from tests.spec.created.scenes import SCIENTIST, SLOTS, WILD, scenes

names = st.lists(
    st.sampled_from(["Yeti", "Sea Hag", "mummy", "Igor Jr", "left"]), min_size=1, unique=True
)


@pytest.mark.clause("created.deck.parts")
@given(names)
def test_each_monster_has_one_part_for_each_of_six_slots(printed):
    monsters = [name.lower().replace(" ", "-") for name in printed]
    cards = created.Deck(printed, igors_per_slot=0, wilds=0, scientists=0).cards
    assert cards == tuple(sorted(f"{monster}-{slot}" for monster in monsters for slot in SLOTS))
    found = [(created.monster_of(card), created.slot_of(card)) for card in cards]
    assert sorted(found) == sorted(product(monsters, SLOTS))
    for wrong, cause in ([], "needs a monster"), ([*printed, "IGOR"], "igor"), (printed * 2, "Two"):
        with pytest.raises(mr.InvalidSetupError, match=cause):
            created.Deck(wrong)


@pytest.mark.clause("created.deck.specials")
@given(names, st.integers(0, 4), st.integers(0, 4), st.integers(0, 4))
def test_there_are_three_igors_a_slot_two_wilds_and_four_scientists(monsters, igors, wilds, more):
    def specials(deck):
        return Counter(card for card in deck.cards if not created.monster_of(card))

    def expected(igors, wilds, scientists):
        return +Counter(
            {f"igor-{slot}": igors for slot in SLOTS} | {WILD: wilds, SCIENTIST: scientists}
        )

    assert specials(created.Deck(monsters)) == expected(3, 2, 4)
    assert specials(created.Deck(monsters, igors, wilds, more)) == expected(igors, wilds, more)
    assert [created.slot_of(card) for card in ("igor-left-arm", WILD, SCIENTIST)] == [
        "left-arm",
        None,
        None,
    ]


@pytest.mark.clause("created.setup.players")
@given(st.integers(0, 8))
def test_two_to_six_play_with_three_cards_each_and_two_more(players):
    if not 2 <= players <= 6:
        with pytest.raises(
            mr.InvalidSetupError, match="players must be a whole number from 2 to 6"
        ):
            created.new_game(players)
        return
    enough, short = (created.Deck(["yeti"], 0, 3 * players + spare - 6, 0) for spare in (2, 1))
    assert mr.view(created.new_game(players, deck=enough), 0).players == players
    with pytest.raises(mr.InvalidSetupError, match=f"need a deck of {3 * players + 2} cards"):
        created.new_game(players, deck=short)


@pytest.mark.clause("created.setup.deal")
@given(st.integers(2, 6), st.integers(0, 5), rngs)
def test_three_random_cards_are_dealt_one_at_a_time_from_the_dealers_left(players, dealer, rng):
    state, clause = created.new_game(players, dealer=dealer % players), "created.setup.deal"
    left, hands = Counter(state.deck.cards), [[] for _ in range(players)]
    for index in range(3 * players):
        odds = {created.Draw(card): Fraction(n, left.total()) for card, n in (+left).items()}
        assert mr.probabilities(state) == odds
        draw, seat = mr.random_action(state, rng), (dealer + 1 + index) % players
        assert told(state, draw, seat) == [created.Drew(seat, draw.card, clause=clause)]
        assert (
            refused(state, created.TurnUp(draw.card)) == refused(state, "chance draw x") == clause
        )
        state, left = play(state, draw), left - Counter([draw.card])
        hands[seat].append(draw.card)
    assert [list(hand) for hand in state.hands] == [sorted(hand) for hand in hands]


@pytest.mark.clause("created.setup.discard")
@given(testing.created_setups(), rngs)
def test_one_card_is_turned_up_to_no_effect(state, rng):
    for _ in range(3 * state.players):
        state = play(state, mr.random_action(state, rng))
    pile, clause = state.draw_pile, "created.setup.discard"
    odds = {created.TurnUp(card): Fraction(pile.count(card), len(pile)) for card in pile}
    assert mr.probabilities(state) == odds
    assert refused(state, created.Draw(pile[0])) == refused(state, "chance turn-up x") == clause
    for turn_up in odds:
        after = play(state, turn_up)
        assert (after.discards, after.hands, after.phase) == ((turn_up.card,), state.hands, "draw")
        assert (after.draws_left, after.plays_left, after.turn_discards) == (1, 1, ())
        assert told(state, turn_up) == [
            created.TurnedUp(turn_up.card, clause=clause),
            mr.TurnBegan(state.turn, clause="created.turn.order"),
        ]


@pytest.mark.clause("created.secret.hands")
@given(scenes())
def test_only_its_owner_sees_a_hand_and_everyone_its_size(s):
    one, other = s.at(WILD, phase="draw", size=3), s.at(s.part(0, 0), phase="draw", size=3)
    for viewer in viewers(one):
        view, own = mr.view(one, viewer), viewer == s.me
        assert (view == mr.view(other, viewer)) != own
        assert view.hand == (one.hands[s.me] if own else ())
        assert view.hand_sizes[s.me] == 3
        drew = created.Drew(s.me, SCIENTIST if own else None, clause="created.turn.draw")
        assert told(one, created.Draw(SCIENTIST), viewer) == [drew]


@pytest.mark.clause("created.secret.draw-pile")
@given(scenes())
def test_the_draw_pile_is_hidden_but_its_size_the_tables_and_the_discards_are_not(s):
    shown = {"mine": [s.part(0, 0)], "theirs": [s.part(1, 1)], "discards": [WILD, s.part(2, 2)]}
    one, other = (s.at(hands={s.rival: [card]}, **shown) for card in (SCIENTIST, s.part(3, 3)))
    assert one.draw_pile != other.draw_pile
    for viewer in set(viewers(one)) - {s.rival}:
        view = mr.view(one, viewer)
        assert view == mr.view(other, viewer)
        assert view.draw_pile_size == 54 - 9
        assert (view.tables[s.me], view.tables[s.rival]) == ((s.part(0, 0),), (s.part(1, 1),))
        assert list(view.discards) == sorted(shown["discards"])


@pytest.mark.clause("created.deck.parts", "created.deck.specials")
@given(st.integers(1, 20), st.integers(0, 20), st.integers(0, 20))
def test_a_deck_holds_up_to_1000_cards_with_names_of_80_letters(monsters, igors, wilds):
    names = ["x" * (80 - index) for index in range(monsters)]
    rest = 1000 - 6 * (monsters + igors) - wilds
    assert len(created.Deck(names, igors, wilds, rest).cards) == 1000
    for wrong in (names, igors, wilds, rest + 1), (names, -1), (["x" * 81],), ("yeti",), ([1],):
        with pytest.raises(mr.InvalidSetupError):
            created.Deck(*wrong)


@pytest.mark.clause("created.setup.players")
def test_a_set_up_of_the_wrong_things_is_refused():
    for wrong in {"version": "C"}, {"options": 1}, {"deck": 1}:
        with pytest.raises(mr.InvalidSetupError):
            created.new_game(**wrong)
    for ask in created.monster_of, created.slot_of:
        with pytest.raises(mr.MonsterRulesError):
            ask(None)
