"""Winning in both versions, and resigning."""

from itertools import groupby, pairwise

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created
from tests.kit import conceivable, each_value, legal, play, refused, steps, told
from tests.spec.created.scenes import WILD, scenes

mixes = st.lists(st.integers(0, 4), min_size=6, max_size=6)


def scores(s, mine, theirs=0):
    return tuple({s.me: mine, s.rival: theirs}.get(seat, 0) for seat in sorted(s.seats))


@pytest.mark.clause("created.win.mixed")
@given(scenes(version="A"), mixes, st.integers(1, 6))
def test_version_a_is_won_by_filling_all_six_slots(s, mix, count):
    for size in count, 6:
        last, *placed = (s.part(monster, slot) for slot, monster in enumerate(mix[:size]))
        state, place = s.at(last, mine=placed), created.Place(s.me, last)
        assert (mr.outcome(play(state, place)) is None) == (size < 6)
    outcome = mr.Outcome((s.me,), scores(s, 6), mr.Reason.MONSTER_BUILT)
    assert mr.outcome(play(state, place)) == outcome
    assert told(state, place)[1:] == [mr.GameOver(outcome, clause="created.win.mixed")]


@pytest.mark.clause("created.win.matching")
@given(scenes(version="B"))
def test_version_b_is_won_with_all_six_parts_of_one_monster(s):
    last, *placed = (s.part(0, slot) for slot in range(6))
    if s.game.options.challenge_building == "several":
        placed.append(s.part(2, 1))
    state, place = (
        s.at(last, mine=placed, theirs=[s.part(1, 0), s.part(1, 1)]),
        created.Place(s.me, last),
    )
    outcome = mr.Outcome((s.me,), scores(s, 6, 2), mr.Reason.MONSTER_BUILT)
    assert told(state, place)[1:] == [mr.GameOver(outcome, clause="created.win.matching")]


@pytest.mark.clause("created.win.matching")
@given(scenes(version="B"), mixes)
def test_six_mixed_parts_do_not_win_version_b_and_score_their_largest_set(s, mix):
    assume(len(set(mix)) > 1 and s.game.options.challenge_building != "matching")
    last, *placed = (s.part(monster, slot) for slot, monster in enumerate(mix))
    after = play(s.at(last, mine=placed), created.Place(s.me, last))
    assert mr.outcome(after) is None
    assert mr.Match.start(after, max_actions=0).outcome.scores == scores(
        s, max(map(mix.count, mix))
    )


@pytest.mark.clause("created.win.at-once")
@given(scenes(), st.integers(1, 3))
def test_the_game_stops_on_the_winning_placement_and_a_part_in_hand_does_not_count(s, plays):
    last, *placed = (s.part(0, slot) for slot in range(6))
    state = s.at(WILD, mine=placed, theirs=[last], plays_left=plays)
    after = play(state, created.Wild(s.me, last))
    if s.game.options.stolen_part == "hand":
        assert mr.outcome(after) is None
        after = play(s.at(last, mine=placed, plays_left=plays), created.Place(s.me, last))
    assert (mr.outcome(after).winners, after.phase, after.plays_left) == ((s.me,), "over", 0)
    assert {refused(after, action) for action in conceivable(after)} == {"created.win.at-once"}


@pytest.mark.clause("created.challenge.building", "created.part.one-per-slot")
@each_value("created.challenge_building")
@given(data=st.data())
def test_challenge_building_decides_what_a_version_b_table_takes(value, data):
    s = data.draw(scenes(version="B", challenge_building=value))
    old, same_slot, other_slot = s.part(0, 0), s.part(1, 0), s.part(1, 1)
    state = s.at(same_slot, other_slot, s.part(0, 2), mine=[old])

    def placing(part):
        place = created.Place(s.me, part)
        assert (place in legal(state)) == (not refused(state, place))
        return refused(state, place) or set(play(state, place).tables[s.me])

    assert (placing(same_slot), placing(other_slot)) == {
        "matching": ("created.part.one-per-slot", "created.challenge.building"),
        "replace": ({same_slot}, {old, other_slot}),
        "several": ({old, same_slot}, {old, other_slot}),
        "locked": ("created.part.one-per-slot", {old, other_slot}),
    }[value]
    assert placing(s.part(0, 2)) == {old, s.part(0, 2)}
    assert created.Place(s.me, same_slot) in legal(s.at(same_slot))


@pytest.mark.clause("created.challenge.building")
@given(scenes(version="B", challenge_building="replace", stolen_part="table"))
def test_a_replaced_part_is_discarded_after_the_special_that_stole_the_new_one(s):
    old, new = s.part(0, 0), s.part(1, 0)
    displaced = created.Discarded(s.me, old, "table", clause="created.challenge.building")
    assert told(s.at(new, mine=[old]), created.Place(s.me, new))[0] == displaced
    state = s.at(WILD, mine=[old], theirs=[new])
    assert [(e.card, e.origin) for e in told(state, created.Wild(s.me, new))[:2]] == [
        (WILD, "hand"),
        (old, "table"),
    ]
    assert play(state, created.Wild(s.me, new)).discards == tuple(sorted([WILD, old]))


@pytest.mark.clause("created.resign.leaves")
@given(scenes(least=3), st.booleans())
def test_a_resigners_cards_are_discarded_and_their_seat_is_skipped(s, own_turn):
    seat, clause = s.me if own_turn else s.rival, "created.resign.leaves"
    state = s.at(hands={s.rival: [WILD]}, mine=[s.part(0, 0)], theirs=[s.part(1, 1)])
    after = play(state, mr.Resign(seat))
    assert (after.hands[seat], after.tables[seat], after.resigned) == ((), (), (seat,))
    assert list(after.discards) == sorted(state.hands[seat] + state.tables[seat])
    assert (after.turn, after.phase) == ((s.next, "draw") if own_turn else (s.me, "play"))
    assert told(state, mr.Resign(seat)) == [
        mr.Resigned(seat, clause=clause),
        *(created.Discarded(seat, card, "hand", clause=clause) for card in state.hands[seat]),
        created.Discarded(seat, state.tables[seat][0], "table", clause=clause),
        *[s.began] * own_turn,
    ]
    assert refused(after, mr.Resign(seat)) == refused(state, mr.Resign(6)) == clause
    assert refused(s.game, mr.Resign(seat)) == clause
    turns = [x.turn for x, _ in steps(after, s.rng, 50)]
    order, left = [turn for turn, _ in groupby(turns)], sorted(set(s.seats) - {seat})
    assert all(b == left[(left.index(a) + 1) % len(left)] for a, b in pairwise(order))


@pytest.mark.clause("created.resign.leaves")
@given(scenes(), st.integers(0, 5))
def test_the_last_player_left_wins(s, index):
    winner, state = s.seats[index % len(s.seats)], s.at()
    *early, last = (seat for seat in s.seats if seat != winner)
    state = play(state, *map(mr.Resign, early))
    outcome = mr.Outcome((winner,), scores(s, 0), mr.Reason.RESIGNATION)
    assert mr.outcome(state) is None
    assert mr.outcome(play(state, mr.Resign(last))) == outcome
    assert told(state, mr.Resign(last))[-1] == mr.GameOver(outcome, clause="created.resign.leaves")


@pytest.mark.clause("created.resign.leaves", "created.turn.order")
@given(scenes(least=3))
def test_the_turn_passes_over_a_resigned_seat_to_the_one_after_it(s):
    state = play(s.at(WILD), mr.Resign(s.next), created.Discard(s.me, WILD))
    assert (state.turn, state.resigned) == ((s.me + 2) % len(s.seats), (s.next,))
    over = play(state, *(mr.Resign(seat) for seat in s.seats[1:] if seat != s.next))
    assert created.edit(over) == over
