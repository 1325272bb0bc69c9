"""Ending the Game, and resigning."""

import pytest
from hypothesis import given

import monsterrules as mr
from monsterrules import pocket
from tests.kit import meets, met, refused, rngs, viewers
from tests.spec.pocket.scenes import (
    ANY,
    BATTLES,
    ENDINGS,
    PHASES,
    any_game,
    hindrances,
    moves_by_force,
    plausible,
    rivals,
    seats_in,
)
from tests.spec.steps import allows_exactly, each_value, for_every, refuses

LAST_TURNS = ENDINGS.but(bare=0.85, armed=0.4, turns=1)


def stayed(s):
    """The players who were in before a step, but for one who resigned in it."""
    return [seat for seat in seats_in(s.before) if s.action != mr.Resign(seat)]


def largest_piles(state):
    sizes = {x: len(pile) for x, pile in enumerate(state.victory_piles) if x not in state.resigned}
    return tuple(seat for seat, size in sizes.items() if size == max(sizes.values()))


@pytest.mark.clause("pocket.end.out")
@meets("spin", "move", "give", "take", "field", "resign", "last_card", "protected", "mid_turn")
@meets("two_at_once", "one_card_left", "with_a_pile")
@for_every(ENDINGS, times=15)
def test_just_the_unarmed_go_out_and_only_when_a_turn_ends_with_no_card_on_the_board(s):
    after, left = s.after, stayed(s)
    unarmed = [seat for seat in left if not after.armies[seat]]
    out = unarmed if s.ends_turn and not after.board_cards and len(left) > 1 else []
    assert seats_in(after) == [seat for seat in left if seat not in out]
    assert s.of(pocket.WentOut) == [pocket.WentOut(seat, clause="pocket.end.out") for seat in out]
    if out:
        assert after.victory_piles == s.before.victory_piles
        assert not {*out} & {*after.protected, *after.resigned}
        met(
            s.action.verb,
            last_card=s.before.board_cards,
            protected={*out} & {*s.before.protected},
            two_at_once=len(out) > 1,
            with_a_pile=any(after.victory_piles[seat] for seat in out),
        )
    elif unarmed:
        met(
            mid_turn=not after.board_cards,
            one_card_left=s.ends_turn and len(after.board_cards) == 1,
        )


@pytest.mark.clause("pocket.end.over")
@meets("none_left", "one_left", "two_left", "unbeatable_lead", "cards_on_the_board", "resignation")
@for_every(ENDINGS, times=12)
def test_the_game_ends_when_at_most_one_player_is_left_and_no_sooner(s):
    after, outcome, left = s.after, mr.outcome(s.after), stayed(s)
    if len(left) > 1 and s.ends_turn and not after.board_cards:
        left = [seat for seat in left if after.armies[seat]]
    assert (bool(outcome), after.phase == "over") == (len(left) <= 1,) * 2
    assert [event.outcome for event in s.of(mr.GameOver)] == [outcome] * bool(outcome)
    if not outcome:
        sizes = sorted(map(len, after.victory_piles))
        return met(
            two_left=len(left) == 2 and not after.board_cards,
            unbeatable_lead=sizes[-1] - sizes[-2] > len(sum(after.armies, ())),
            cards_on_the_board=not any(after.armies),
        )
    assert outcome.reason == ("resignation" if len(stayed(s)) == 1 else "armies_spent")
    assert (mr.to_act(after), mr.legal_actions(after), s.of(mr.TurnBegan)) == ((), (), [])
    assert (after.spin, after.battle, after.victor) == (None, None, None)
    tried = [*plausible(s.before, s.me, s.rng), pocket.Spin(1), *map(mr.Resign, s.seats)]
    refuses(after, tried, "pocket.end.over")
    met("one_left" if left else "none_left", str(outcome.reason))


@pytest.mark.clause("pocket.end.winner")
@meets("is_out", "is_in", "smaller_army", "narrowly", "no_battle", "last_battle", "resignation")
@for_every(LAST_TURNS.but(level=0.15), times=18)
def test_the_largest_victory_pile_wins_even_if_its_owner_is_out(s):
    if not (outcome := mr.outcome(s.after)):
        return
    after, largest = s.after, largest_piles(s.after)
    assert outcome.scores == tuple(map(len, s.before.victory_piles))
    assert outcome.winners
    assert {*outcome.winners} <= {*largest}
    assert s.options.ties != "shared" or outcome.winners == largest
    assert {mr.view(after, viewer).outcome for viewer in viewers(after)} == {outcome}
    if outcome.reason == "armies_spent":
        assert s.events[-1] == mr.GameOver(outcome, clause="pocket.end.winner")
    winner, sizes = outcome.winners[0], sorted(outcome.scores)
    met(
        "is_in" if after.positions[winner] else "is_out",
        str(outcome.reason),
        smaller_army=len(after.armies[winner]) < max(map(len, after.armies)),
        narrowly=sizes[-1] - sizes[-2] == 2,
        no_battle=not any(sizes),
        last_battle=s.is_a(pocket.Field),
    )


@pytest.mark.clause("pocket.end.ties")
@each_value("pocket.ties")
@meets("three_way", "no_battle", "one_still_in", "latest_not_tied", "resignation")
@for_every(LAST_TURNS.but(level=0.65), times=18)
def test_a_tie_is_shared_or_goes_to_the_latest_victor_among_the_tied(s):
    if not (outcome := mr.outcome(s.after)):
        return
    tied, order = largest_piles(s.after), s.before.recent_victors
    latest = tuple(seat for seat in order if seat in tied)[-1:]
    assert outcome.winners == (latest if s.options.ties == "last_victor" and latest else tied)
    if len(tied) > 1:
        met(
            s.options.ties,
            str(outcome.reason),
            three_way=len(tied) > 2,
            no_battle=not any(outcome.scores),
            one_still_in={*tied} & {*seats_in(s.after)},
            latest_not_tied=order and order[-1] not in tied,
        )


@pytest.mark.clause("pocket.end.ties")
@meets("challenger", "defender", "again")
@for_every(BATTLES.but(options={"ties": ["last_victor"]}, spins=(1, 2, 3, "give", "take")))
def test_a_victory_and_nothing_else_makes_a_player_the_latest_victor(s):
    order, won = s.before.recent_victors, [event.winner for event in s.of(pocket.Fought)]
    expected = (*(seat for seat in order if seat not in won), *won)
    assert s.after.recent_victors == mr.view(s.after, 0).recent_victors == expected
    for winner in won:
        met("challenger" if winner == s.me else "defender", again=winner in order[:-1])


@pytest.mark.clause("pocket.resign.leaves")
@meets(
    *PHASES, "protected", "unarmed", "already_out", "had_the_largest_pile", "one_who_is_out_wins"
)
@for_every(ANY.but(armed=0.85, bare=0.4), times=6)
def test_anyone_still_in_may_resign_at_any_moment_and_leaves_with_leader_and_army(s):
    state, clause, left = s.before, "pocket.resign.leaves", seats_in(s.before)
    refuses(state, [mr.Resign(x) for x in range(state.players + 1) if x not in left], clause)
    assert not any(isinstance(action, mr.Resign) for action in mr.legal_actions(state))
    met(state.phase, already_out=len(left) + len(state.resigned) < state.players)
    for seat in left:
        r = s.instead(mr.Resign(seat))
        after, outcome = r.after, mr.outcome(r.after)
        assert r.deeds == [mr.Resigned(seat, clause=clause)]
        assert (
            after.resigned == mr.view(after, 0).resigned == tuple(sorted([*state.resigned, seat]))
        )
        assert (after.positions[seat], after.armies[seat]) == (None, ())
        assert all(changed.keys() == {seat} for changed in r.changes.values())
        assert r.changes.keys() <= {"positions", "armies"}
        assert seat not in after.protected + sum(after.waiting_for, ())
        assert bool(outcome and outcome.reason == "resignation") == (len(left) == 2)
        met(protected=seat in state.protected, unarmed=not state.armies[seat])
        if outcome:
            assert outcome.scores == tuple(map(len, state.victory_piles))
            assert outcome.winners
            assert {*outcome.winners} <= {*largest_piles(after)}
            assert s.options.ties != "shared" or outcome.winners == largest_piles(after)
            assert len(left) > 2 or r.events[-1] == mr.GameOver(outcome, clause=clause)
            met(
                had_the_largest_pile=outcome.scores[seat] > outcome.scores[outcome.winners[0]],
                one_who_is_out_wins=outcome.winners[0] not in left,
            )


@pytest.mark.clause("pocket.resign.leaves")
@given(rngs)
def test_nobody_resigns_in_set_up(rng):
    state = any_game(rng, card_count=2)
    while state.phase == "setup":
        refuses(state, map(mr.Resign, range(state.players)), "pocket.resign.leaves")
        state = mr.apply(state, mr.random_action(state, rng))
    refuses(state, map(mr.Resign, range(state.players)), None)


def awaiting_only(state, rival):
    return [seat for seat, awaited in enumerate(state.waiting_for) if awaited == (rival,)]


def choices_without(state, gone):
    """What would be left to choose in the step at hand, if a rival were not there."""
    if state.phase == "challenge":
        here = state.positions[state.turn]
        lapsing = {x: {"pocket.field.protects"} for x in awaiting_only(state, gone)}
        faults = {x: hindrances(state, here, x) for x in rivals(state, gone)}
        return [x for x in faults if faults[x] <= lapsing.get(x, set())]
    if state.phase == "take":
        return [x for x in rivals(state, gone) if x != state.turn and state.armies[x]]
    fighters = [state.battle.defender] if state.battle else [state.victor]
    return gone not in fighters


@pytest.mark.clause("pocket.resign.mid-turn")
@meets(*PHASES, *(f"{phase} goes on" for phase in PHASES), "out_of_the_way", "loser")
@meets(*(f"a rival ends {phase}" for phase in PHASES[3:]))
@for_every(ANY.but(players=(3, 4), armed=0.8, in_the_way=0.6, unknown=0.6, resigning=0))
def test_a_resignation_ends_the_turn_only_if_it_is_ones_own_or_nothing_is_left_to_choose(s):
    state, left = s.before, seats_in(s.before)
    for seat in left if len(left) > 2 else ():
        r = s.instead(mr.Resign(seat))
        ends = seat == s.me or not choices_without(state, seat)
        assert bool(r.of(mr.TurnBegan | mr.GameOver)) == ends
        if ends:
            assert r.after.phase == "over" or (r.after.phase == "spin" and r.after.turn != s.me)
            assert (r.after.spin, r.after.battle, r.after.victor) == (None, None, None)
            met(state.phase if seat == s.me else f"a rival ends {state.phase}")
            continue
        for fact in "phase", "turn", "spin", "battle", "victor":
            assert getattr(r.after, fact) == getattr(state, fact)
        still = [
            action
            for action in mr.legal_actions(state)
            if getattr(action, "rival", None) != seat
            and getattr(action, "card", None) not in state.armies[seat]
        ]
        if state.phase == "move" and state.spin < 5:
            allows_exactly(r.after, moves_by_force(r.after, state.spin))
            met(out_of_the_way=len(mr.legal_actions(r.after)) > len(still))
        elif state.phase == "challenge":
            offered = {getattr(action, "rival", None) for action in mr.legal_actions(r.after)}
            assert offered - {None} == {*choices_without(state, seat)}
        elif state.phase in ("move", "field", "spin"):
            assert {*still} <= {*mr.legal_actions(r.after)}
        else:
            allows_exactly(r.after, still)
        met(
            f"{state.phase} goes on",
            loser=state.phase == "field" and state.positions[seat] == s.here,
        )


@pytest.mark.clause("pocket.resign.mid-turn")
@meets("sealed", "shown", "rated", "challenger", "defender", "game_ends")
@for_every(BATTLES.but(unknown=0.7, resigning=0), pocket.Pick, pocket.Rate)
def test_a_fighter_who_resigns_calls_off_the_battle_as_if_nobody_had_picked(s):
    if not (battle := s.after.battle):
        return
    start = next(step for step in s.history() if step.is_a(pocket.Challenge))
    for seat in battle.challenger, battle.defender:
        late, early = s.then(mr.Resign(seat)), start.then(mr.Resign(seat))
        assert (late.after, late.after.deck) == (early.after, start.before.deck)
        assert late.after.revealed == start.before.revealed
        assert late.changes.keys() == {"positions", "armies"} or not late.after.board_cards
        assert late.differences("armies", "victory_piles") == {"armies": {seat: ()}}
        assert all(late.told(viewer) == early.told(viewer) for viewer in viewers(s.after))
        assert refused(late.after, s.action)
        met(
            "rated" if battle.rating else "shown" if battle.shown else "sealed",
            "challenger" if seat == s.me else "defender",
            game_ends=late.after.phase == "over",
        )
