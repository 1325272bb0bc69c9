"""The deck and the deal."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created
from monsterrules.created import Draw, TurnUp, monster_of, slot_of
from tests.kit import refused

from . import strategies as some
from .hard_cases import reaches
from .words import SCIENTIST, SLOTS, WILD, minus, plus


@pytest.mark.clause("created.deck.parts")
@reaches("six monsters or more", "a monster is named like Igor")
@given(some.monster_names())
def test_each_monster_has_one_part_for_each_of_the_six_slots(monsters):
    cards = created.Deck(monsters, igors_per_slot=0, wilds=0, scientists=0).cards
    assert sorted((monster_of(c), slot_of(c)) for c in cards) == sorted(product(monsters, SLOTS))


@pytest.mark.clause("created.deck.specials")
@given(some.monster_names())
def test_there_are_three_igors_a_slot_two_wilds_and_four_scientists(monsters):
    specials = Counter(card for card in created.Deck(monsters).cards if not monster_of(card))
    assert specials == {f"igor-{slot}": 3 for slot in SLOTS} | {WILD: 2, SCIENTIST: 4}


@pytest.mark.clause("created.deck.specials")
@given(some.monster_names(), st.integers(0, 5), st.integers(0, 5), st.integers(0, 5))
def test_a_deck_may_have_other_numbers_of_specials(monsters, igors, wilds, scientists):
    cards = created.Deck(monsters, igors, wilds, scientists).cards
    assert [cards.count(f"igor-{slot}") for slot in SLOTS] == [igors] * 6
    assert (cards.count(WILD), cards.count(SCIENTIST)) == (wilds, scientists)
    assert [slot_of(card) for card in ("igor-body", WILD, SCIENTIST)] == ["body", None, None]


@pytest.mark.clause("created.setup.players")
@reaches("six play Version B", "seven players", "just enough cards", "one card too few")
@given(st.integers(1, 7), st.integers(1, 3), some.setups())
def test_two_to_six_play_with_a_deck_of_a_hand_each_and_two_more_cards(players, spare, game):
    deck = created.Deck(["yeti"], 0, max(players * game.hand_size + spare - 6, 0), 0)
    setup = {"version": game.version, "hand_size": game.hand_size, "options": game.options}
    if 2 <= players <= 6 and len(deck.cards) >= players * game.hand_size + 2:
        assert created.new_game(players, deck=deck, **setup).players == players
    else:
        with pytest.raises(mr.InvalidSetupError):
            created.new_game(players, deck=deck, **setup)


@pytest.mark.clause("created.setup.deal")
@reaches("six players", "hands are not of three")
@given(some.steps(some.deals(), Draw))
def test_random_cards_are_dealt_one_at_a_time_from_the_dealers_left(step):
    pile, hands = step.before.draw_pile, list(step.before.hands)
    seat = (step.before.turn + sum(map(len, hands))) % len(hands)
    hands[seat] = plus(hands[seat], step.card)
    assert mr.probabilities(step.before) == {
        Draw(c): Fraction(pile.count(c), len(pile)) for c in pile
    }
    assert (step.after.hands, step.after.draw_pile) == (tuple(hands), minus(pile, step.card))


@pytest.mark.clause("created.setup.discard", "created.setup.deal")
@reaches("the card is a Mad Scientist", "the card is a part")
@given(some.steps(some.deals(complete=True)))
def test_once_the_hands_are_full_one_card_is_turned_up_to_no_effect(step):
    before, after = step.before, step.after
    assert isinstance(step.action, TurnUp)
    assert before.hand_sizes == (before.hand_size,) * before.players
    assert (after.discards, after.draw_pile) == ((step.card,), minus(before.draw_pile, step.card))
    assert (after.hands, after.tables, after.turn) == (before.hands, before.tables, before.turn)
    assert (after.draws_left, after.plays_left) == (1, 1)


@pytest.mark.clause("created.resign.leaves")
@given(some.deals())
def test_nobody_resigns_during_set_up(state):
    assert refused(state, mr.Resign(state.turn)) == "created.resign.leaves"
