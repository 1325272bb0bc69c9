"""Placing, stealing and the Mad Scientist."""

import pytest
from hypothesis import given

from monsterrules import created
from monsterrules.created import Draw, Igor, Place, Scientist, Wild, monster_of, slot_of
from tests.harness.properties import reaches
from tests.kit import legal, play, refused
from tests.spec.created.strategies import (
    SCIENTIST,
    WILD,
    a_part,
    a_part_for_a_full_slot,
    a_part_for_an_empty_slot,
    an_igor,
    could_place,
    hand,
    last_plays,
    minus,
    offered,
    parts,
    plus,
    positions,
    rivals_parts,
    scientists,
    slots,
    steals,
    steps,
    table,
)

OPENING = {"draws_left": 1, "plays_left": 1, "scientist_played": False}


def into_full_slots(version, **options):
    """Placing a part whose slot is full."""
    placings = steps(positions(holding=[a_part_for_a_full_slot], version=version, **options), Place)
    return placings.filter(lambda step: slot_of(step.card) in slots(table(step.before)))


def thieves(**options):
    """A player with a Wild and an Igor, whom no part in the hand bars from playing them."""
    return positions(holding=[WILD, an_igor], specials="any_time", **options)


def igors_reach(state):
    return {part for part in rivals_parts(state) if f"igor-{slot_of(part)}" in hand(state)}


def needed(state):
    return {part for part in rivals_parts(state) if could_place(state, part)}


@pytest.mark.clause("created.part.place")
@reaches(first_part=lambda step: not table(step.before))
@given(steps(positions(holding=[a_part_for_an_empty_slot]), Place))
def test_a_part_goes_from_the_hand_to_the_players_own_table(step):
    assert offered(step.before, Place) <= parts(hand(step.before))
    assert step.after.hands[step.player] == minus(hand(step.before), step.card)
    assert step.card in step.after.tables[step.player]


@pytest.mark.clause("created.part.mixed")
@reaches(mismatch=lambda state: len({*map(monster_of, parts(hand(state) + table(state)))}) > 2)
@given(positions(holding=[a_part_for_an_empty_slot], version="A"))
def test_in_version_a_any_part_goes_into_an_empty_slot_whatever_its_monster(state):
    assert set(hand(state)) & a_part_for_an_empty_slot(state) <= offered(state, Place)


@pytest.mark.clause("created.part.one-per-slot")
@pytest.mark.option("created.mixed_building", "locked")
@given(positions(holding=[a_part_for_a_full_slot], version="A", mixed_building="locked"))
def test_a_full_slot_takes_no_other_part(state):
    for part in set(hand(state)) & a_part_for_a_full_slot(state):
        assert refused(state, Place(state.turn, part)) == "created.part.one-per-slot"


@pytest.mark.clause("created.part.one-per-slot", "created.challenge.building")
@pytest.mark.option("created.mixed_building", "replace")
@pytest.mark.option("created.challenge_building", "replace")
@reaches(a=lambda step: step.before.version == "A", b=lambda step: step.before.version == "B")
@given(
    into_full_slots("A", mixed_building="replace")
    | into_full_slots("B", challenge_building="replace")
)
def test_replace_a_part_may_go_into_a_full_slot_and_the_old_one_is_discarded(step):
    (old,) = [part for part in table(step.before) if slot_of(part) == slot_of(step.card)]
    assert step.after.tables[step.player] == plus(minus(table(step.before), old), step.card)
    assert (step.discarded, old in step.after.hands[step.player]) == ([old], False)


@pytest.mark.clause("created.part.one-per-slot", "created.challenge.building")
@pytest.mark.option("created.mixed_building", "several")
@pytest.mark.option("created.challenge_building", "several")
@reaches(a=lambda step: step.before.version == "A", b=lambda step: step.before.version == "B")
@given(
    into_full_slots("A", mixed_building="several")
    | into_full_slots("B", challenge_building="several")
)
def test_several_a_table_holds_any_number_of_parts(step):
    assert offered(step.before, Place) == parts(hand(step.before))
    assert step.after.tables[step.player] == plus(table(step.before), step.card)


@pytest.mark.clause("created.challenge.building")
@pytest.mark.option("created.challenge_building", "matching")
@reaches(one_part=lambda state: len(table(state)) == 1 and not legal(state, Place))
@reaches(empty=lambda state: not table(state), match=lambda s: table(s) and legal(s, Place))
@given(positions(holding=[a_part, a_part], version="B", challenge_building="matching"))
def test_matching_a_part_must_match_those_on_the_table(state):
    for part in parts(hand(state)):
        matches = all(monster_of(part) == monster_of(placed) for placed in table(state))
        assert (part in offered(state, Place)) == matches
        assert (refused(state, Place(state.turn, part)) is None) == matches


@pytest.mark.clause("created.challenge.building")
@pytest.mark.option("created.challenge_building", "locked")
@given(positions(holding=[a_part, a_part], version="B", challenge_building="locked"))
def test_locked_version_b_takes_any_part_for_an_empty_slot_and_no_other(state):
    assert offered(state, Place) == set(hand(state)) & a_part_for_an_empty_slot(state)


@pytest.mark.clause("created.igor.steals")
@reaches(several_rivals=lambda step: sum(map(bool, step.before.tables)) > 3)
@given(steps(thieves(spite_steals="always"), Igor))
def test_an_igor_is_discarded_to_take_a_part_of_its_slot_from_any_rival(step):
    assert offered(step.before, Igor) == igors_reach(step.before)
    assert step.discarded[0] == f"igor-{slot_of(step.card)}"
    (stole,) = step.events(created.Stole)
    assert step.after.tables[stole.victim] == minus(step.before.tables[stole.victim], step.card)


@pytest.mark.clause("created.wild.steals")
@reaches(several_rivals=lambda step: sum(map(bool, step.before.tables)) > 3)
@given(steps(thieves(spite_steals="always"), Wild))
def test_a_wild_is_discarded_to_take_any_part_from_any_rival_and_is_never_a_part(step):
    assert offered(step.before, Wild) == rivals_parts(step.before)
    assert step.discarded[0] == WILD
    (stole,) = step.events(created.Stole)
    assert step.after.tables[stole.victim] == minus(step.before.tables[stole.victim], step.card)
    assert refused(step.before, Place(step.player, WILD)) == "created.wild.steals"


@pytest.mark.clause("created.steal.need")
@pytest.mark.option("created.spite_steals", "never")
@reaches(needless=lambda state: igors_reach(state) - needed(state), needed=needed)
@given(thieves(spite_steals="never"))
def test_a_thief_takes_only_a_part_that_they_could_place(state):
    assert offered(state, Wild) == needed(state)
    assert offered(state, Igor) == needed(state) & igors_reach(state)


@pytest.mark.clause("created.steal.need")
@pytest.mark.option("created.spite_steals", "wild")
@reaches(needless=lambda state: igors_reach(state) - needed(state))
@given(thieves(spite_steals="wild"))
def test_spite_wild_a_wild_takes_any_part_and_an_igor_only_a_needed_one(state):
    assert offered(state, Wild) == rivals_parts(state)
    assert offered(state, Igor) == needed(state) & igors_reach(state)


@pytest.mark.clause("created.steal.need")
@pytest.mark.option("created.spite_steals", "always")
@reaches(needless=lambda state: igors_reach(state) - needed(state))
@given(thieves(spite_steals="always"))
def test_spite_always_both_take_a_part_that_the_thief_could_not_place(state):
    assert (offered(state, Wild), offered(state, Igor)) == (rivals_parts(state), igors_reach(state))


@pytest.mark.clause("created.steal.destination")
@pytest.mark.option("created.stolen_part", "table")
@reaches(out_of_spite=lambda step: not could_place(step.before, step.card))
@given(steals(stolen_part="table"))
def test_a_stolen_part_is_placed_at_once_or_else_discarded(step):
    (stole,) = step.events(created.Stole)
    assert stole.to == ("table" if could_place(step.before, step.card) else "discards")
    assert (step.card in step.after.tables[step.player]) == (stole.to == "table")
    assert step.card not in step.after.hands[step.player]


@pytest.mark.clause("created.steal.destination")
@pytest.mark.option("created.stolen_part", "hand")
@reaches(five_parts=lambda step: len(table(step.before)) == 5)
@given(steals(stolen_part="hand"))
def test_hand_a_stolen_part_goes_to_the_thiefs_hand(step):
    assert step.card in step.after.hands[step.player]
    assert step.after.tables[step.player] == table(step.before)


@pytest.mark.clause("created.scientist.draws")
@reaches(hands_of_one=lambda step: step.before.hand_size == 1)
@given(scientists().filter(lambda step: len(step.before.draw_pile) >= 2))
def test_a_scientist_is_discarded_and_its_player_draws_two_cards_before_going_on(step):
    two = step.before.draw_pile[:2]
    state = play(step.after, *map(Draw, two))
    assert step.discarded == [SCIENTIST]
    assert (state.phase, hand(state)) == ("play", plus(minus(hand(step.before), SCIENTIST), *two))


@pytest.mark.clause("created.scientist.plays", "created.turn.one-play")
@pytest.mark.option("created.scientist_cost", 1)
@reaches(last_card=lambda step: len(hand(step.before)) == 1)
@given(scientists(scientist_cost=1, edits={"plays_left": 1}).filter(lambda s: s.before.draw_pile))
def test_a_scientist_uses_a_play_and_gives_two_more(step):
    assert step.after.plays_left == 2


@pytest.mark.clause("created.scientist.plays")
@pytest.mark.option("created.scientist_cost", 0)
@given(scientists(scientist_cost=0, edits={"plays_left": 1}).filter(lambda s: s.before.draw_pile))
def test_cost_0_a_scientist_uses_no_play_and_gives_two_more(step):
    assert step.after.plays_left == 3


@pytest.mark.clause("created.scientist.plays")
@reaches(after_a_steal=lambda state: {SCIENTIST, WILD} <= {*state.turn_discards} and needed(state))
@given(positions(holding=[WILD, an_igor, a_part], pile=2))
def test_the_extra_plays_may_use_any_cards_as_the_first_play_may(state):
    assert legal(state) == legal(created.edit(state, turn_discards=(), plays_left=1))


@pytest.mark.clause("created.scientist.saved")
@reaches(drawn=lambda step: step.card == SCIENTIST, kept=lambda s: SCIENTIST in hand(s.before))
@given(steps(positions("draw", specials="any_time", edits=OPENING)))
def test_a_scientist_may_be_played_in_the_turn_it_is_drawn_or_in_a_later_one(step):
    assert bool(legal(step.after, Scientist)) == (SCIENTIST in hand(step.after))


@pytest.mark.clause("created.scientist.saved")
@reaches(one_over=lambda s: s.card != SCIENTIST and len(hand(s.before)) == s.before.hand_size + 2)
@reaches(three=lambda s: s.after.hands[s.player] == (SCIENTIST,) * 3 and s.before.hand_size >= 3)
@given(last_plays(holding=[SCIENTIST]) | last_plays(holding=[SCIENTIST] * 3 + [WILD]))
def test_a_scientist_may_be_kept_and_counts_as_a_card_of_the_hand(step):
    kept = step.after.hands[step.player]
    assert kept == minus(hand(step.before), step.card)
    assert (step.after.phase == "trim") == (len(kept) > step.before.hand_size)


@pytest.mark.clause("created.scientist.chain")
@pytest.mark.option("created.scientist_chain", "stack")
@reaches(third=lambda step: step.before.plays_left >= 3)
@given(scientists(scientist_chain="stack").filter(lambda step: step.before.draw_pile))
def test_stack_another_scientist_adds_two_plays_to_those_left(step):
    assert step.after.plays_left == step.before.plays_left - step.before.options.scientist_cost + 2


@pytest.mark.clause("created.scientist.chain")
@pytest.mark.option("created.scientist_chain", "reset")
@reaches(third=lambda step: step.before.plays_left >= 3)
@given(scientists(scientist_chain="reset").filter(lambda step: step.before.draw_pile))
def test_reset_another_scientist_sets_the_plays_left_to_two_or_if_it_is_free_three(step):
    assert step.after.plays_left == {1: 2, 0: 3}[step.before.options.scientist_cost]


@pytest.mark.clause("created.scientist.chain")
@pytest.mark.option("created.scientist_chain", "forbidden")
@reaches(placing=lambda step: step.before.scientist_played and isinstance(step.action, Place))
@reaches(discarding_one=lambda step: step.turn_goes_on and step.discarded == [SCIENTIST])
@given(steps(positions(holding=[SCIENTIST, a_part], scientist_chain="forbidden")))
def test_forbidden_a_turn_has_one_scientist(step):
    played = step.before.scientist_played or isinstance(step.action, Scientist)
    assert step.after.scientist_played == (played and step.turn_goes_on)
    assert not (step.before.scientist_played and legal(step.before, Scientist))
