"""Playing the Game 4 to 6, and the transporters."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket
from tests.kit import each_value, legal, play, refused, told, viewers
from tests.spec.pocket.scenes import (
    FIELDS,
    START,
    TRANSPORTERS,
    WORDS,
    idle_turn,
    routes_to,
    scenes,
)

transporters = st.sampled_from(TRANSPORTERS)


def territory(space):
    return pocket.BOARD.spaces[space].territory


def picks(s, state):
    return [pocket.Pick(seat, s.rng.choice(state.armies[seat])) for seat in (s.me, s.rival)]


@pytest.mark.clause("pocket.battle.by-landing")
@given(scenes(), st.integers(1, 3))
def test_landing_on_rivals_starts_a_battle_with_the_one_chosen(s, how_many):
    here, present = s.spaces[0], s.seats[1 : 1 + how_many]
    state = s.meeting(positions=dict.fromkeys(present, here))
    assert legal(state, pocket.Challenge) == {pocket.Challenge(s.me, rival) for rival in present}
    for absent in {*range(5)} - set(present):
        assert refused(state, pocket.Challenge(s.me, absent)) == "pocket.battle.by-landing"
    challenge = pocket.Challenge(s.me, present[-1])
    assert play(state, challenge).battle == pocket.Battle(s.me, present[-1], territory(here))
    assert told(state, challenge) == [
        pocket.Challenged(s.me, present[-1], territory(here), clause="pocket.battle.by-landing")
    ]


@pytest.mark.clause("pocket.battle.by-landing", "pocket.transporter.summons")
@each_value("pocket.battles")
@given(data=st.data())
def test_battles_decides_where_the_mover_may_pass(value, data):
    s = data.draw(scenes(battles=value))
    may = {
        "forced": (False, False),
        "forced_by_transporter": (True, False),
        "optional": (True, True),
    }
    states = s.meeting(), s.landed(TRANSPORTERS[0], armies=s.armed())
    clauses = "pocket.battle.by-landing", "pocket.transporter.summons"
    for state, clause, allowed in zip(states, clauses, may[value], strict=True):
        assert legal(state, pocket.Pass) == ({pocket.Pass(s.me)} if allowed else set())
        if allowed:
            assert told(state, pocket.Pass(s.me)) == [pocket.Passed(s.me, clause=clause), s.began()]
            assert play(state, pocket.Pass(s.me)).positions == state.positions
        else:
            assert refused(state, pocket.Pass(s.me)) == clause


@pytest.mark.clause("pocket.battle.armed")
@given(scenes(), st.booleans())
def test_without_two_armies_the_landing_stands_and_nothing_happens(s, mine):
    state = s.meeting(armies=s.armed(s.me if mine else s.rival))
    assert (state.phase, state.turn) == ("spin", s.after(s.me))
    assert state.positions[s.me] == state.positions[s.rival]


@pytest.mark.clause("pocket.battle.armed")
@given(scenes(least=3))
def test_an_unarmed_rival_cannot_be_chosen(s):
    state = s.meeting(
        positions=dict.fromkeys(s.seats[1:3], s.spaces[0]), armies=s.armed(s.me, s.rival)
    )
    assert legal(state, pocket.Challenge) == {pocket.Challenge(s.me, s.rival)}
    assert refused(state, pocket.Challenge(s.me, s.third)) == "pocket.battle.armed"


@pytest.mark.clause("pocket.battle.only-on-landing")
@given(scenes(least=3, blocking="none"))
def test_sharing_a_space_or_passing_over_one_starts_nothing(s):
    sharing = s.at(positions=dict.fromkeys(s.seats, s.spaces[0]), armies=s.armed())
    assert idle_turn(sharing) == pocket.edit(sharing, turn=s.after(s.me))
    passing = s.at(positions={s.me: "a4", s.rival: "a5"}, armies=s.armed(), spin=2)
    assert play(passing, pocket.Move(s.me, "a6")).phase == "spin"


@pytest.mark.clause("pocket.battle.only-on-landing")
@given(scenes(least=3), st.booleans())
def test_a_turn_has_one_battle_though_another_rival_stands_there(s, defended):
    winner = s.rival if defended else s.me
    state = s.won_by(winner, positions=dict.fromkeys(s.seats[1:], s.spaces[0]))
    assert play(state, pocket.Field(winner, FIELDS[0])).phase == "spin"


@pytest.mark.clause("pocket.battle.start-space")
@each_value("pocket.start_space")
@given(data=st.data(), named=st.sampled_from(pocket.TERRITORIES))
def test_the_start_is_safe_unless_the_challenger_may_name_a_territory(value, data, named):
    s = data.draw(scenes(start_space=value))
    state, clause = s.landed(START, armies=s.armed()), "pocket.battle.start-space"
    if value == "safe":
        assert state.phase == "spin"
    else:
        every = product(s.seats[1:], pocket.TERRITORIES)
        assert legal(state, pocket.Challenge) == {pocket.Challenge(s.me, *pair) for pair in every}
        assert play(state, pocket.Challenge(s.me, s.rival, named)).battle.territory == named
        assert refused(state, pocket.Challenge(s.me, s.rival)) == clause
        assert refused(state, pocket.Challenge(s.me, s.rival, "moon")) == clause
    assert refused(s.meeting(), pocket.Challenge(s.me, s.rival, named)) == clause
    assert pocket.Challenge(s.me, s.rival) in legal(s.landed(TRANSPORTERS[0], armies=s.armed()))


@pytest.mark.clause("pocket.battle.secret-picks")
@given(scenes())
def test_each_side_picks_from_its_own_army_in_either_order(s):
    state = s.battle()
    first, second = s.rng.sample(picks(s, state), 2)
    assert mr.to_act(state) == tuple(sorted([s.me, s.rival]))
    assert legal(state) == {
        pocket.Pick(x, card) for x in (s.me, s.rival) for card in state.armies[x]
    }
    assert refused(state, pocket.Pick(first.seat, second.card)) == "pocket.battle.secret-picks"
    assert mr.to_act(play(state, first)) == (second.seat,)
    assert refused(play(state, first), first) == "pocket.turn.actor"
    assert play(state, first, second) == play(state, second, first)


@pytest.mark.clause("pocket.battle.secret-picks")
@given(scenes(), st.booleans())
def test_nobody_else_learns_a_pick_until_both_are_made(s, mine):
    state, picker = s.battle(), s.me if mine else s.rival
    one, other = (pocket.Pick(picker, card) for card in state.armies[picker])
    for viewer in viewers(state):
        view, own = mr.view(play(state, one), viewer), viewer == picker
        assert (view == mr.view(play(state, other), viewer)) != own
        assert (view.battle.picked, view.battle.pick) == ((picker,), one.card if own else None)
        assert view.armies == state.armies
        picked = pocket.Picked(
            picker, one.card if own else None, clause="pocket.battle.secret-picks"
        )
        assert told(state, one, viewer) == [picked]


def fight(s, attack, defence):
    state = s.rated(attack, defence).battle()
    mine, theirs = picks(s, state)
    first, second = s.rng.sample([mine, theirs], 2)
    cards = state.deck[mine.card], state.deck[theirs.card]
    return told(play(state, first), second)[-1], (s.me, s.rival, territory(s.spaces[0]), *cards)


@pytest.mark.clause("pocket.battle.higher-wins")
@given(scenes(), st.lists(st.sampled_from(WORDS), min_size=2, max_size=2, unique=True))
def test_the_higher_rating_in_the_battles_territory_wins(s, words):
    event, facts = fight(s, *words)
    winner = s.me if WORDS.index(words[0]) > WORDS.index(words[1]) else s.rival
    assert event == pocket.Fought(*facts, winner, clause="pocket.battle.higher-wins")


@pytest.mark.clause("pocket.battle.tie")
@given(scenes(), st.sampled_from(WORDS))
def test_the_challenger_wins_a_tie(s, word):
    event, facts = fight(s, word, word)
    assert event == pocket.Fought(*facts, s.me, clause="pocket.battle.tie")


@pytest.mark.clause("pocket.battle.spoils")
@given(scenes(), st.booleans())
def test_both_cards_go_to_the_winners_pile(s, defended):
    winner, loser = (s.rival, s.me) if defended else (s.me, s.rival)
    state, armies = s.won_by(winner, victory_piles={winner: s.cards[10:12]}), s.armed()
    assert set(state.victory_piles[winner]) == {
        armies[winner][0],
        armies[loser][0],
        *s.cards[10:12],
    }
    assert state.victory_piles[loser] == ()
    assert [list(state.armies[x]) for x in (winner, loser)] == [
        armies[winner][1:],
        armies[loser][1:],
    ]


@pytest.mark.clause("pocket.battle.loser-stays")
@given(scenes(), st.booleans())
def test_the_loser_stays_where_it_fought(s, defended):
    winner, loser = (s.rival, s.me) if defended else (s.me, s.rival)
    assert play(s.won_by(winner), pocket.Field(winner, FIELDS[0])).positions[loser] == s.spaces[0]


@pytest.mark.clause("pocket.battle.next-turn")
@given(scenes(), st.booleans())
def test_play_goes_on_from_the_player_who_spun(s, defended):
    winner = s.rival if defended else s.me
    assert play(s.won_by(winner), pocket.Field(winner, FIELDS[0])).turn == s.after(s.me)


@pytest.mark.clause("pocket.transporter.summons")
@given(scenes(), transporters)
def test_a_transporter_brings_any_armed_unprotected_rival_to_battle(s, here):
    positions = dict.fromkeys(s.seats[2:], here) | {s.rival: s.spaces[0]}
    state, clause = (
        s.landed(here, positions=positions, armies=s.armed()),
        "pocket.transporter.summons",
    )
    assert legal(state, pocket.Challenge) == {
        pocket.Challenge(s.me, rival) for rival in s.seats[1:]
    }
    assert told(state, pocket.Challenge(s.me, s.rival)) == [
        pocket.Summoned(s.me, s.rival, s.spaces[0], here, clause=clause),
        pocket.Challenged(s.me, s.rival, territory(here), clause=clause),
    ]
    battle = play(state, pocket.Challenge(s.me, s.rival))
    assert battle.positions[s.rival] == here
    assert refused(battle, pocket.Pass(s.rival))
    for present in s.seats[2:]:
        assert [type(e) for e in told(state, pocket.Challenge(s.me, present))] == [
            pocket.Challenged
        ]


@pytest.mark.clause("pocket.transporter.no-target")
@given(scenes(), transporters, st.sampled_from(["mover unarmed", "rivals unarmed", "protected"]))
def test_a_transporter_with_no_target_brings_nobody(s, here, why):
    armies = {"mover unarmed": s.armed(s.rival), "rivals unarmed": s.armed(s.me)}
    state = s.landed(
        here,
        armies=armies.get(why, s.armed(s.me, s.rival)),
        positions={s.rival: FIELDS[0]},
        protected=[s.rival] if why == "protected" else [],
    )
    assert (state.phase, state.positions[s.rival]) == ("spin", FIELDS[0])


@pytest.mark.clause("pocket.transporter.not-passing")
@given(scenes(), st.sampled_from([("a2", "c2"), ("h1", "h3"), ("b9", "b7"), ("i8", "g8")]))
def test_passing_over_a_transporter_does_nothing(s, line):
    state = s.at(positions={s.me: line[0]}, armies=s.armed(), spin=2)
    (((over, _), _),) = routes_to(state, line[1])
    assert over in TRANSPORTERS
    assert play(state, pocket.Move(s.me, line[1])).phase == "spin"
