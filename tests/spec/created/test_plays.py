"""Version A: parts, Igors, Wilds and Mad Scientists."""

import pytest

import monsterrules as mr
from monsterrules import created
from tests.kit import meets, met
from tests.spec.created.reading import (
    BUILDINGS,
    SCIENTIST,
    SLOTS,
    STEALS,
    VERBS,
    WILD,
    building,
    card_of,
    in_slot,
    kind_of,
    minus,
    misfits,
    monster_of,
    plus,
    score,
    seats_in,
    slot_of,
)
from tests.spec.created.scenes import ANY, EXPERIMENTS, PLACINGS, THEFTS
from tests.spec.steps import each_value, for_every, refuses

BUILDS = ANY.but(holding=("part", "part", WILD), keen_on=(created.Place, created.Scientist))
VICTIMS = ("only_part", "nearly_done", "across_the_table", "empty_handed", "no_table", "extra_play")


def met_victim(theft):
    state, victim = theft.before, theft.owner(theft.action.part)
    met(
        slot_of(theft.action.part),
        building(state),
        only_part=len(state.tables[victim]) == 1,
        nearly_done=score(state, state.tables[victim]) == 5,
        across_the_table=(victim - theft.me) % state.players not in (1, state.players - 1),
        empty_handed=not state.hands[victim],
        no_table=not theft.table,
        extra_play=theft.had_a_scientist,
    )


@pytest.mark.clause("created.part.place")
@meets(*SLOTS, *BUILDINGS, "first", "last_card", "just_drawn", "second_this_turn", "empty_pile")
@for_every(PLACINGS, during="play", times=6)
def test_any_part_in_the_hand_that_fits_may_go_to_the_players_own_table(s):
    for placing in s.some_of(s.judge(created.Place)):
        part, after = placing.check().action.part, placing.after
        assert (part in after.tables[s.me], after.hands[s.me]) == (True, minus(s.hand, part))
        met(
            slot_of(part),
            building(s.before),
            first=not s.table,
            last_card=len(s.hand) == 1,
            just_drawn=s.earlier and s.earlier.action == created.Draw(part),
            second_this_turn=any(step.is_a(created.Place) for step in s.this_turn),
            empty_pile=not s.before.draw_pile,
        )


@pytest.mark.clause("created.part.one-per-slot")
@meets(*SLOTS, *BUILDINGS, "stolen", "other_side_is_free", "nearly_done")
@for_every(BUILDS, during="play", times=6)
def test_a_full_slot_takes_no_other_part_unless_version_b_is_read_so(s):
    state, faults = s.before, s.judge(created.Place, *STEALS)
    for step in s.some_of(faults):
        table = step.check().after.tables[s.me]
        assert building(state) == "several" or len({*map(slot_of, table)}) == len(table)
        met(stolen=step.is_a(STEALS) and in_slot(s.table, step.action.part))
    for part in (card for card in s.hand if kind_of(card) == "part"):
        if in_slot(s.table, part):
            clause = (
                None if building(state) in ("replace", "several") else "created.part.one-per-slot"
            )
            refuses(state, [created.Place(s.me, part)], clause)
            met(slot_of(part), building(state), nearly_done=len(s.table) == 5)
        else:
            met(other_side_is_free=in_slot(s.table, part.replace("-left-", "-right-")))


@pytest.mark.clause("created.part.one-per-slot", "created.part.place", "created.win.at-once")
@meets("full_slot", "mismatch", "special", "whole_monster", "possible")
@for_every(ANY.but(nearly=0.4), during="play", times=3)
def test_no_position_has_a_table_that_play_could_not_build(s):
    for card in {s.hand[0], s.hand[-1]}:
        table, how = plus(s.table, card), building(s.before)
        changes = {"hands": {s.me: minus(s.hand, card)}, "tables": {s.me: table}}
        faults = {
            "special": kind_of(card) != "part",
            "full_slot": how != "several" and in_slot(s.table, card),
            "mismatch": how == "matching" and len({*map(monster_of, table)}) > 1,
            "whole_monster": score(s.before, table) == 6,
        }
        if any(faults.values()):
            with pytest.raises(mr.InvalidPositionError):
                created.edit(s.before, **changes)
            met(**faults)
        elif len(s.hand) > 1:
            assert created.edit(s.before, **changes).tables[s.me] == table
            met("possible")


@pytest.mark.clause("created.part.mixed")
@meets(*SLOTS, *BUILDINGS[1:], "stolen", "four_monsters", "spoils_a_set", "last_part")
@for_every(BUILDS.but(versions="A"), during="play", times=6)
def test_in_version_a_any_part_goes_into_an_empty_slot_whatever_its_monster(s):
    monsters = {*map(monster_of, s.table)}
    for step in s.some_of(s.judge(created.Place, *STEALS), 3):
        part = step.check().action.part
        if monsters - {monster_of(part)} and step.destination == "table":
            assert step.after.tables[s.me] == plus(s.table, part)
            met(
                slot_of(part),
                s.options.challenge_building,
                stolen=step.is_a(STEALS),
                four_monsters=len(monsters | {monster_of(part)}) > 3,
                spoils_a_set=len(monsters) == 1 and len(s.table) > 2,
                last_part=len(s.table) == 5,
            )


@pytest.mark.clause("created.igor.steals")
@meets(*SLOTS, *BUILDINGS, *VICTIMS, "other_slot", "own_table", "choice_of_victims")
@for_every(THEFTS.but(holding=("igor", "igor")), during="play", times=6)
def test_an_igor_is_discarded_to_take_any_part_of_its_slot_from_any_other_table(s):
    faults = s.judge(created.Igor)
    for theft in s.some_of(faults):
        part, victim = theft.check().action.part, s.owner(theft.action.part)
        assert theft.after.tables[victim] == minus(s.before.tables[victim], part)
        assert theft.cards.discarded[0] == f"igor-{slot_of(part)}"
        met_victim(theft)
        met(choice_of_victims=len(in_slot([a.part for a in faults if not faults[a]], part)) > 1)
    met(
        other_slot=any(card_of(a) not in s.hand and s.owner(a.part) is not None for a in faults),
        own_table=any(f"igor-{slot_of(part)}" in s.hand for part in s.table),
    )


@pytest.mark.clause("created.wild.steals")
@meets(*SLOTS, *BUILDINGS, *VICTIMS, "not_held", "would_be_the_sixth")
@for_every(THEFTS.but(holding=(WILD,)), during="play", times=6)
def test_a_wild_is_discarded_to_take_any_part_from_any_other_table_and_is_never_a_part(s):
    for theft in s.some_of(s.judge(created.Wild)):
        part, victim = theft.check().action.part, s.owner(theft.action.part)
        assert theft.after.tables[victim] == minus(s.before.tables[victim], part)
        assert theft.cards.discarded[0] == WILD
        met_victim(theft)
    s.judge(created.Place)
    if WILD in s.hand:
        refuses(s.before, [created.Place(s.me, WILD)], "created.wild.steals")
    met(not_held=WILD not in s.hand, would_be_the_sixth=WILD in s.hand and len(s.table) == 5)


@pytest.mark.clause("created.steal.need")
@each_value("created.spite_steals")
@meets(*BUILDINGS, "igor refused", "wild refused", "igor spite", "wild spite", "kept", "discarded")
@meets("mismatch", "held_one_too", "refused_for_the_hand")
@for_every(THEFTS, during="play", times=6)
def test_a_thief_takes_just_what_they_could_place_unless_spite_is_allowed(s):
    faults = s.judge(*STEALS)
    for action in (a for a in faults if faults[a] == {"created.steal.need"}):
        met(
            f"{action.verb} refused",
            mismatch=not in_slot(s.table, action.part),
            refused_for_the_hand=s.options.stolen_part == "hand",
        )
    spiteful = {a: broken for a, broken in faults.items() if misfits(s.before, s.table, a.part)}
    for theft in s.some_of(spiteful, 1):
        assert theft.check().after.tables[s.me] == s.table
        met(f"{theft.action.verb} spite", "kept" if theft.destination == "hand" else "discarded")
    for theft in s.some_of(faults, 1):
        held = in_slot(s.placeable, theft.check().action.part)
        met(s.options.spite_steals, building(s.before), held_one_too=held)


@pytest.mark.clause("created.steal.destination")
@each_value("created.stolen_part")
@meets(*SLOTS, *BUILDINGS, *VICTIMS, "discards", "igor", "wild", "sixth_to_the_hand", "replaces")
@for_every(THEFTS.but(nearly=0.3), during="play", times=6)
def test_a_stolen_part_is_placed_in_the_same_play_or_goes_to_the_hand(s):
    for theft in s.some_of(s.judge(*STEALS), 3):
        part, to, after = theft.check().action.part, theft.destination, theft.after
        assert (part in after.tables[s.me], part in after.hands[s.me]) == (
            to == "table",
            to == "hand",
        )
        met_victim(theft)
        met(
            to,
            theft.action.verb,
            sixth_to_the_hand=to == "hand" and score(after, [*s.table, part]) == 6,
            replaces=to == "table" and len(theft.cards.discarded) == 2,
        )


@pytest.mark.clause("created.scientist.draws")
@meets("two", "one", "none", "last_card", "huge_hand", "second", "reshuffle_between", "not_held")
@for_every(EXPERIMENTS.but(short_pile=0.45, resigning=0), during="play", times=6)
def test_a_scientist_is_discarded_and_its_player_draws_two_cards_before_going_on(s):
    met(not_held=SCIENTIST not in s.hand)
    for step in s.some_of(s.judge(created.Scientist)):
        state, drawn = s.before, []
        assert step.check().cards.discarded == [SCIENTIST]
        while step.after.phase == "draw" and step.after.turn == s.me:
            refuses(
                step.after,
                [created.Discard(s.me, (*step.after.hands[s.me], WILD)[0])],
                "created.turn.actor",
            )
            step = step.then(mr.random_action(step.after, s.rng)).check()
            drawn.append(step.action.card)
            met(reshuffle_between=step.of(created.Reshuffled))
        old = len(state.discards) - len(state.turn_discards)
        assert len(drawn) == min(
            2, len(state.draw_pile) + old * (s.options.empty_pile == "reshuffle")
        )
        assert step.after.hands[s.me] == plus(minus(s.hand, SCIENTIST), *drawn)
        met(
            ("none", "one", "two")[len(drawn)],
            last_card=len(s.hand) == 1,
            huge_hand=len(s.hand) > 7,
            second=s.had_a_scientist,
        )


@pytest.mark.clause("created.scientist.plays")
@meets(*(verb.verb for verb in VERBS), "new_card", "old_card", "same_verb_twice", "drew_nothing")
@for_every(EXPERIMENTS, times=5)
def test_a_scientist_gives_two_more_plays_with_any_cards_in_the_hand(s):
    if s.is_a(created.Scientist):
        assert s.check().of(created.Experimented)[0].plays_left >= 2
        met(drew_nothing=s.after.phase == "play")
    if not s.had_a_scientist:
        return
    s.check()
    drawn = [step.action.card for step in s.this_turn if step.is_a(created.Draw)]
    for step in s.some_of(s.judge(*VERBS)) if s.before.phase == "play" else ():
        met(
            step.check().action.verb,
            "new_card" if card_of(step.action) in drawn[:2] else "old_card",
            same_verb_twice=s.earlier and s.earlier.is_a(type(step.action)),
        )


@pytest.mark.clause("created.scientist.saved")
@meets("just_drawn", "held", "kept", "kept_two", "fills_the_hand", "out_of_turn", "kept_a_round")
@for_every(ANY.but(holding=(SCIENTIST,), hand_sizes=(1, 2, 3, 3, 3, 5), turns=3), times=4)
def test_a_scientist_may_be_played_when_drawn_or_kept_as_a_card_of_the_hand_for_a_later_turn(s):
    state = s.before
    for seat in (x for x in seats_in(state) if x != s.me and SCIENTIST in state.hands[x]):
        refuses(state, [created.Scientist(seat)], "created.turn.actor")
        assert s.action == mr.Resign(seat) or s.after.hands[seat] == state.hands[seat]
        met("out_of_turn")
    if SCIENTIST not in s.hand + s.check().after.hands[s.me]:
        return
    kept = s.after.hands[s.me].count(SCIENTIST) if s.after.turn != s.me else 0
    met(kept=kept, kept_two=kept > 1, fills_the_hand=kept and s.before.phase == "trim")
    for step in s.some_of(s.judge(created.Scientist)) if state.phase == "play" else ():
        step.check()
        met(
            "just_drawn" if s.earlier and s.earlier.action == created.Draw(SCIENTIST) else "held",
            kept_a_round=any(x.me == s.me for x in s.history()[len(s.this_turn) :]),
        )


@pytest.mark.clause("created.scientist.chain")
@each_value("created.scientist_chain")
@meets("third", "as_the_last_play", "with_plays_to_spare", "after_another_play", "next_turn")
@for_every(EXPERIMENTS.but(holding=(SCIENTIST,) * 2, turns=2), during="play", times=5)
def test_a_second_scientist_stacks_resets_or_is_forbidden(s):
    value, plays, faults = (
        s.options.scientist_chain,
        s.before.plays_left,
        s.judge(created.Scientist),
    )
    barred = value == "forbidden" and s.had_a_scientist
    assert s.before.scientist_played == mr.view(s.before, 0).scientist_played == barred
    if faults[created.Scientist(s.me)] == {"created.scientist.chain"}:
        met(value, after_another_play=s.earlier and s.earlier.is_a(VERBS))
    for step in s.some_of(faults):
        (event,) = step.check().of(created.Experimented)
        assert event.plays_left == (2 if value == "reset" else plays - 1 + 2)
        if s.had_a_scientist:
            met(
                value,
                "as_the_last_play" if plays == 1 else "with_plays_to_spare",
                third=sum(x.is_a(created.Scientist) for x in s.this_turn) > 1,
            )
        else:
            met(
                next_turn=value == "forbidden"
                and any(x.is_a(created.Scientist) for x in s.history())
            )
