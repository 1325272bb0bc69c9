"""Stealing with an Igor or a Wild."""

import pytest
from hypothesis import given

from monsterrules import created
from monsterrules.created import Igor, Place, Wild, slot_of
from tests.kit import refused

from . import strategies as some
from .hard_cases import reaches
from .words import WILD, could_place, igors_reach, minus, needed, offered, rivals_parts, table


@pytest.mark.clause("created.igor.steals")
@reaches("four tables or more have parts")
@given(some.steps(some.thieves(spite_steals="always"), Igor))
def test_an_igor_is_discarded_to_take_a_part_of_its_slot_from_any_rival(step):
    assert offered(step.before, Igor) == igors_reach(step.before)
    assert step.discarded[0] == f"igor-{slot_of(step.card)}"
    (stole,) = step.events(created.Stole)
    assert step.after.tables[stole.victim] == minus(step.before.tables[stole.victim], step.card)


@pytest.mark.clause("created.wild.steals")
@reaches("four tables or more have parts")
@given(some.steps(some.thieves(spite_steals="always"), Wild))
def test_a_wild_is_discarded_to_take_any_part_from_any_rival_and_is_never_a_part(step):
    assert offered(step.before, Wild) == rivals_parts(step.before)
    assert step.discarded[0] == WILD
    (stole,) = step.events(created.Stole)
    assert step.after.tables[stole.victim] == minus(step.before.tables[stole.victim], step.card)
    assert refused(step.before, Place(step.player, WILD)) == "created.wild.steals"


@pytest.mark.clause("created.steal.need")
@pytest.mark.option("created.spite_steals", "never")
@reaches("an Igor has a needless part in reach", "a rival has a needed part")
@given(some.thieves(spite_steals="never"))
def test_a_thief_takes_only_a_part_that_they_could_place(state):
    assert offered(state, Wild) == needed(state)
    assert offered(state, Igor) == needed(state) & igors_reach(state)


@pytest.mark.clause("created.steal.need")
@pytest.mark.option("created.spite_steals", "wild")
@reaches("an Igor has a needless part in reach")
@given(some.thieves(spite_steals="wild"))
def test_spite_wild_a_wild_takes_any_part_and_an_igor_only_a_needed_one(state):
    assert offered(state, Wild) == rivals_parts(state)
    assert offered(state, Igor) == needed(state) & igors_reach(state)


@pytest.mark.clause("created.steal.need")
@pytest.mark.option("created.spite_steals", "always")
@reaches("an Igor has a needless part in reach")
@given(some.thieves(spite_steals="always"))
def test_spite_always_both_take_a_part_that_the_thief_could_not_place(state):
    assert (offered(state, Wild), offered(state, Igor)) == (rivals_parts(state), igors_reach(state))


@pytest.mark.clause("created.steal.destination")
@pytest.mark.option("created.stolen_part", "table")
@reaches("the thief could not place the part")
@given(some.steals(stolen_part="table"))
def test_a_stolen_part_is_placed_at_once_or_else_discarded(step):
    (stole,) = step.events(created.Stole)
    assert stole.to == ("table" if could_place(step.before, step.card) else "discards")
    assert (step.card in step.after.tables[step.player]) == (stole.to == "table")
    assert step.card not in step.after.hands[step.player]


@pytest.mark.clause("created.steal.destination")
@pytest.mark.option("created.stolen_part", "hand")
@reaches("the thief has five parts")
@given(some.steals(stolen_part="hand"))
def test_hand_a_stolen_part_goes_to_the_thiefs_hand(step):
    assert step.card in step.after.hands[step.player]
    assert step.after.tables[step.player] == table(step.before)
