"""The deck, the deal, and what is secret."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created
from monsterrules.created import Draw, TurnUp, monster_of, slot_of
from tests.harness.properties import reaches
from tests.kit import refused, viewers
from tests.spec.created.strategies import (
    SCIENTIST,
    WILD,
    deals,
    minus,
    plus,
    positions,
    setups,
    steals,
    steps,
)

SLOTS = ("head", "body", "left-arm", "right-arm", "left-leg", "right-leg")
NAMES = ["yeti", "sea-hag", "mummy", "igor-jr", "left", "blob", "golem"]
monster_names = st.lists(st.sampled_from(NAMES), min_size=1, unique=True)
counts = st.integers(0, 5)


@pytest.mark.clause("created.deck.parts")
@reaches(six_monsters=lambda names: len(names) >= 6, like_igor=lambda names: "igor-jr" in names)
@given(monster_names)
def test_each_monster_has_one_part_for_each_of_the_six_slots(monsters):
    cards = created.Deck(monsters, igors_per_slot=0, wilds=0, scientists=0).cards
    assert sorted((monster_of(c), slot_of(c)) for c in cards) == sorted(product(monsters, SLOTS))


@pytest.mark.clause("created.deck.specials")
@given(monster_names)
def test_there_are_three_igors_a_slot_two_wilds_and_four_scientists(monsters):
    specials = Counter(card for card in created.Deck(monsters).cards if not monster_of(card))
    assert specials == {f"igor-{slot}": 3 for slot in SLOTS} | {WILD: 2, SCIENTIST: 4}


@pytest.mark.clause("created.deck.specials")
@given(monster_names, counts, counts, counts)
def test_a_deck_may_have_other_numbers_of_specials(monsters, igors, wilds, scientists):
    cards = created.Deck(monsters, igors, wilds, scientists).cards
    assert [cards.count(f"igor-{slot}") for slot in SLOTS] == [igors] * 6
    assert (cards.count(WILD), cards.count(SCIENTIST)) == (wilds, scientists)
    assert [slot_of(card) for card in ("igor-body", WILD, SCIENTIST)] == ["body", None, None]


@pytest.mark.clause("created.setup.players")
@reaches(six=lambda players, spare, game: (players, game.version) == (6, "B") and spare >= 2)
@reaches(seven=lambda players, spare, game: players == 7 and spare >= 2)
@reaches(just_enough=lambda players, spare, game: 2 < players <= 6 and spare == 2)
@reaches(one_short=lambda players, spare, game: 2 < players <= 6 and spare == 1)
@given(st.integers(1, 7), st.integers(1, 3), setups())
def test_two_to_six_play_with_a_deck_of_a_hand_each_and_two_more_cards(players, spare, game):
    deck = created.Deck(["yeti"], 0, max(players * game.hand_size + spare - 6, 0), 0)
    setup = {"version": game.version, "hand_size": game.hand_size, "options": game.options}
    if 2 <= players <= 6 and len(deck.cards) >= players * game.hand_size + 2:
        assert created.new_game(players, deck=deck, **setup).players == players
    else:
        with pytest.raises(mr.InvalidSetupError):
            created.new_game(players, deck=deck, **setup)


@pytest.mark.clause("created.setup.deal")
@reaches(six=lambda step: step.before.players == 6, house_rule=lambda s: s.before.hand_size != 3)
@given(steps(deals(), Draw))
def test_random_cards_are_dealt_one_at_a_time_from_the_dealers_left(step):
    pile, hands = step.before.draw_pile, list(step.before.hands)
    seat = (step.before.turn + sum(map(len, hands))) % len(hands)
    hands[seat] = plus(hands[seat], step.card)
    assert mr.probabilities(step.before) == {
        Draw(c): Fraction(pile.count(c), len(pile)) for c in pile
    }
    assert (step.after.hands, step.after.draw_pile) == (tuple(hands), minus(pile, step.card))


@pytest.mark.clause("created.setup.discard", "created.setup.deal")
@reaches(scientist=lambda step: step.card == SCIENTIST, part=lambda step: monster_of(step.card))
@given(steps(deals(complete=True)))
def test_once_the_hands_are_full_one_card_is_turned_up_to_no_effect(step):
    before, after = step.before, step.after
    assert isinstance(step.action, TurnUp)
    assert before.hand_sizes == (before.hand_size,) * before.players
    assert (after.discards, after.draw_pile) == ((step.card,), minus(before.draw_pile, step.card))
    assert (after.hands, after.tables, after.turn) == (before.hands, before.tables, before.turn)
    assert (after.draws_left, after.plays_left) == (1, 1)


@pytest.mark.clause("created.secret.hands")
@reaches(resigned=lambda step: step.after.resigned, ended=lambda step: mr.outcome(step.after))
@given(steps(positions(phase=None)))
def test_only_its_owner_sees_a_hand_and_everyone_sees_its_size(step):
    for viewer in viewers(step.after):
        view = mr.view(step.after, viewer)
        assert view.hand == (() if viewer is mr.SPECTATOR else step.after.hands[viewer])
        assert view.hand_sizes == tuple(map(len, step.after.hands))


@pytest.mark.clause("created.secret.hands")
@reaches(**{p: lambda step, p=p: step.before.phase == p for p in ("setup", "draw", "refill")})
@given(steps(positions("draw") | positions("refill") | deals()))
def test_only_its_new_owner_sees_a_card_that_is_drawn(step):
    for viewer in viewers(step.before):
        (drew,) = step.events(created.Drew, viewer)
        assert drew.card == (step.card if viewer == drew.seat else None)


@pytest.mark.clause("created.secret.draw-pile")
@reaches(many_discards=lambda state: len(state.discards) > 30)
@given(positions(phase=None))
def test_the_size_of_the_draw_pile_the_tables_and_all_discards_are_public(state):
    for viewer in viewers(state):
        view = mr.view(state, viewer)
        assert view.draw_pile_size == len(state.draw_pile)
        assert (view.tables, view.discards, view.deck) == (state.tables, state.discards, state.deck)


@pytest.mark.clause("created.secret.draw-pile")
@reaches(out_of_spite=lambda step: step.card in step.after.discards)
@given(steals(stolen_part="table").filter(lambda step: step.turn_goes_on))
def test_everyone_sees_the_last_discard_on_top(step):
    last = step.card if step.card in step.after.discards else step.discarded[-1]
    assert mr.view(step.after, mr.SPECTATOR).top_discard == last


@pytest.mark.clause("created.secret.draw-pile", "created.secret.hands")
@given(positions(phase=None).filter(lambda state: state.draw_pile and state.hands[1]))
def test_swapping_a_rivals_card_with_one_of_the_draw_pile_changes_no_view(state):
    swapped = created.edit(state, hands={1: [state.draw_pile[0], *state.hands[1][1:]]})
    for viewer in set(viewers(state)) - {1}:
        assert mr.view(swapped, viewer) == mr.view(state, viewer)


@pytest.mark.clause("created.resign.leaves")
@given(deals())
def test_nobody_resigns_during_set_up(state):
    assert refused(state, mr.Resign(state.turn)) == "created.resign.leaves"
