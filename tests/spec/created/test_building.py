"""Placing parts."""

import pytest
from hypothesis import given

from monsterrules.created import Place, monster_of, slot_of
from tests.kit import refused

from . import strategies as some
from .hard_cases import reaches
from .words import for_empty_slots, for_full_slots, hand, minus, offered, parts, plus, table


@pytest.mark.clause("created.part.place")
@reaches("the table's first part")
@given(some.steps(some.positions(holding=["a part for an empty slot"]), Place))
def test_a_part_goes_from_the_hand_to_the_players_own_table(step):
    assert offered(step.before, Place) <= parts(hand(step.before))
    assert step.after.hands[step.player] == minus(hand(step.before), step.card)
    assert step.card in step.after.tables[step.player]


@pytest.mark.clause("created.part.mixed")
@reaches("parts of three monsters or more")
@given(some.positions(holding=["a part for an empty slot"], version="A"))
def test_in_version_a_any_part_goes_into_an_empty_slot_whatever_its_monster(state):
    assert set(hand(state)) & for_empty_slots(state) <= offered(state, Place)


@pytest.mark.clause("created.part.one-per-slot")
@pytest.mark.option("created.mixed_building", "locked")
@given(some.positions(holding=["a part for a full slot"], version="A", mixed_building="locked"))
def test_a_full_slot_takes_no_other_part(state):
    for part in set(hand(state)) & for_full_slots(state):
        assert refused(state, Place(state.turn, part)) == "created.part.one-per-slot"


@pytest.mark.clause("created.part.one-per-slot", "created.challenge.building")
@pytest.mark.option("created.mixed_building", "replace")
@pytest.mark.option("created.challenge_building", "replace")
@reaches("Version A", "Version B")
@given(
    some.into_full_slots("A", mixed_building="replace")
    | some.into_full_slots("B", challenge_building="replace")
)
def test_replace_a_part_may_go_into_a_full_slot_and_the_old_one_is_discarded(step):
    (old,) = [part for part in table(step.before) if slot_of(part) == slot_of(step.card)]
    assert step.after.tables[step.player] == plus(minus(table(step.before), old), step.card)
    assert (step.discarded, old in step.after.hands[step.player]) == ([old], False)


@pytest.mark.clause("created.part.one-per-slot", "created.challenge.building")
@pytest.mark.option("created.mixed_building", "several")
@pytest.mark.option("created.challenge_building", "several")
@reaches("Version A", "Version B")
@given(
    some.into_full_slots("A", mixed_building="several")
    | some.into_full_slots("B", challenge_building="several")
)
def test_several_a_table_holds_any_number_of_parts(step):
    assert offered(step.before, Place) == parts(hand(step.before))
    assert step.after.tables[step.player] == plus(table(step.before), step.card)


@pytest.mark.clause("created.challenge.building")
@pytest.mark.option("created.challenge_building", "matching")
@reaches("a lone part that none matches", "the table is bare", "a part matches the table")
@given(some.positions(holding=["a part", "a part"], version="B", challenge_building="matching"))
def test_matching_a_part_must_match_those_on_the_table(state):
    for part in parts(hand(state)):
        matches = all(monster_of(part) == monster_of(placed) for placed in table(state))
        assert (part in offered(state, Place)) == matches
        assert (refused(state, Place(state.turn, part)) is None) == matches


@pytest.mark.clause("created.challenge.building")
@pytest.mark.option("created.challenge_building", "locked")
@given(some.positions(holding=["a part", "a part"], version="B", challenge_building="locked"))
def test_locked_version_b_takes_any_part_for_an_empty_slot_and_no_other(state):
    assert offered(state, Place) == set(hand(state)) & for_empty_slots(state)
