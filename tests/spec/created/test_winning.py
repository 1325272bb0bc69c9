"""Winning in both versions, and resigning."""

import pytest

import monsterrules as mr
from monsterrules import created
from tests.kit import meets, met, viewers
from tests.spec.created.reading import (
    BUILDINGS,
    PHASES,
    SLOTS,
    STEALS,
    VERBS,
    WILD,
    building,
    in_slot,
    monster_of,
    plausible,
    score,
    scores,
    seats_in,
    slot_of,
)
from tests.spec.created.scenes import ANY, DEALS, FINISHES
from tests.spec.steps import each_value, for_every, refuses, some

WAYS = ("place", "igor", "wild")


def buildings(s):
    """This step, and every other way to add a part in its place."""
    if s.before.phase != "play" or len(s.table) < 4:
        return [s]
    faults = s.judge(created.Place, *STEALS)
    best = {a: faults[a] for a in faults if score(s.before, [*s.table, a.part]) >= 6}
    return [s, *s.some_of(best, 3), *s.some_of(faults, 1)]


def check_win(s, won, clause):
    after = s.check().after
    assert (s.course.reason == "monster_built") == won
    if won:
        outcome = mr.Outcome((s.me,), scores(after), mr.Reason.MONSTER_BUILT)
        assert (mr.outcome(after), s.events[-1]) == (outcome, mr.GameOver(outcome, clause=clause))
        assert mr.view(after, s.rng.choice(viewers(after))).outcome == outcome
        met(s.action.verb, slot_of(s.action.part), rival_nearly_done=5 in outcome.scores)
    elif s.rng.random() < 0.1 and after.phase in ("play", "trim"):
        assert mr.Match.start(after, seed=0, max_actions=0).outcome.scores == scores(after)


@pytest.mark.clause("created.win.mixed")
@meets(*WAYS, *SLOTS, *BUILDINGS[1:], "rival_nearly_done", "five", "one_monster", "four_monsters")
@for_every(FINISHES.but(versions="A"), times=5)
def test_version_a_is_won_by_filling_all_six_slots_and_by_nothing_less(s):
    for step in buildings(s):
        table = step.after.tables[s.me]
        check_win(step, won := {*map(slot_of, table)} == {*SLOTS}, "created.win.mixed")
        monsters = len({*map(monster_of, table)}) if won else 0
        met(
            won and s.options.challenge_building,
            five=len(table) == 5 > len(s.table),
            one_monster=monsters == 1,
            four_monsters=monsters > 3,
        )


@pytest.mark.clause("created.win.matching")
@meets(
    *WAYS, *SLOTS, *BUILDINGS[1:], "rival_nearly_done", "five_and_one", "spare_parts", "replaces"
)
@for_every(FINISHES.but(versions="B"), times=5)
def test_version_b_is_won_with_all_six_parts_of_one_monster_and_by_nothing_less(s):
    for step in buildings(s):
        table = step.after.tables[s.me]
        won = any(
            all(f"{name}-{slot}" in table for slot in SLOTS) for name in s.before.deck.monsters
        )
        check_win(step, won, "created.win.matching")
        met(
            won and building(s.before),
            five_and_one=len({*map(slot_of, table)}) == 6 > len(s.table) and not won,
            spare_parts=won and len(table) > 6,
            replaces=won and len(table) == len(s.table),
        )


@pytest.mark.clause("created.win.at-once")
@meets(*WAYS, *BUILDINGS, "plays_left", "hand_over", "hand_under", "empty_pile", "sixth_in_hand")
@for_every(FINISHES.but(mid_turn=0.4), times=5)
def test_the_game_stops_on_the_winning_placement_and_a_part_in_hand_does_not_count(s):
    for step in buildings(s):
        after, held = step.check().after, step.after.hands[s.me]
        if after.phase != "over":
            table = after.tables[s.me]
            met(sixth_in_hand=any(score(after, [*table, x]) == 6 for x in {*held} & {*s.placeable}))
            continue
        assert (mr.to_act(after), mr.legal_actions(after), after.scientist_played) == (
            (),
            (),
            False,
        )
        tried = [*plausible(after, s.me, s.rng), created.Draw(WILD), *map(mr.Resign, s.seats)]
        refuses(after, tried, "created.win.at-once")
        if step.course.reason == "monster_built":
            assert (mr.outcome(after).winners, step.of(mr.TurnBegan)) == ((s.me,), [])
            met(
                step.action.verb,
                building(after),
                plays_left=step.owed[1],
                hand_over=len(held) > after.hand_size,
                hand_under=len(held) < after.hand_size,
                empty_pile=not after.draw_pile,
            )


@pytest.mark.clause("created.challenge.building", "created.part.one-per-slot")
@each_value("created.challenge_building")
@meets("empty_table", "mismatch", "replaced", "replaced_by_theft", "two_in_a_slot", "many_parts")
@meets("rivals_monster", "A", "scientist")
@for_every(ANY.but(holding=("part", "part", WILD), versions="ABBBBBBB"), during="play", times=6)
def test_version_b_follows_version_a_but_for_what_a_table_takes(s):
    how, faults = building(s.before), s.judge(*VERBS)
    met(how, s.check().action.verb, mismatch={"created.challenge.building"} in faults.values())
    adding = {a: faults[a] for a in faults if isinstance(a, (created.Place, *STEALS))}
    for step in s.some_of(adding, 3):
        if step.check().destination != "table":
            continue
        part, table = step.action.part, step.after.tables[s.me]
        old = in_slot(s.table, part)
        assert {*table} == {*s.table, part} - {*(old if how == "replace" else ())}
        assert how != "matching" or len({*map(monster_of, table)}) == 1
        others = {monster_of(x) for seat in s.seats if seat != s.me for x in s.before.tables[seat]}
        met(
            empty_table=not s.table,
            replaced=old and how == "replace",
            replaced_by_theft=old and how == "replace" and step.is_a(STEALS),
            two_in_a_slot=old and how == "several",
            many_parts=len(table) > 8,
            rivals_monster=how == "matching" and monster_of(part) in others,
        )


@pytest.mark.clause("created.resign.leaves")
@meets(*PHASES, "own_turn", "next_in_turn", "nothing_held", "nearly_done", "again", "skipped")
@meets("winner_in_turn", "winner_out_of_turn", "winner_behind")
@for_every(ANY.but(resigning=0.1), times=4)
def test_anyone_may_resign_at_any_moment_and_their_cards_are_discarded(s):
    state, clause, left = s.before, "created.resign.leaves", seats_in(s.before)
    refuses(state, map(mr.Resign, [*state.resigned, state.players]), clause)
    assert not any(isinstance(action, mr.Resign) for action in mr.legal_actions(state))
    met(state.phase, again=state.resigned, skipped=(s.check().after.turn - s.me) % len(s.seats) > 1)
    for seat in some(s.rng, left, 3):
        r = s.instead(mr.Resign(seat)).check()
        assert (
            r.after.resigned
            == mr.view(r.after, 0).resigned
            == tuple(sorted([*state.resigned, seat]))
        )
        met(
            own_turn=seat == s.me,
            next_in_turn=seat == (s.me + 1) % state.players,
            nothing_held=not state.hands[seat],
            nearly_done=score(state, state.tables[seat]) == 5,
        )
        if len(left) == 2:
            (winner,) = seats_in(r.after)
            outcome = mr.Outcome((winner,), scores(r.after), mr.Reason.RESIGNATION)
            assert (mr.outcome(r.after), r.events[-1]) == (
                outcome,
                mr.GameOver(outcome, clause=clause),
            )
            met(
                "winner_in_turn" if winner == s.me else "winner_out_of_turn",
                winner_behind=not state.tables[winner],
            )


@pytest.mark.clause("created.resign.leaves")
@for_every(DEALS, times=1)
def test_nobody_resigns_in_set_up(s):
    refuses(s.before, map(mr.Resign, s.seats), "created.resign.leaves")
    if s.is_a(created.TurnUp):
        refuses(s.after, map(mr.Resign, s.seats), None)
