"""The clauses of hosting, for both games."""

from hashlib import sha256

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created, pocket, testing
from tests.kit import SETUPS, conceivable, play_on, rngs, steps, viewers

ANY = st.one_of(*SETUPS.values())
live = testing.matches(ANY, max_actions=40).filter(lambda match: not match.outcome)


def refusal(match, *args, **kwargs):
    with pytest.raises(mr.IllegalActionError) as caught:
        match.play(*args, **kwargs)
    return caught.value.refusal


@pytest.mark.clause("host.action.well-formed")
@given(testing.states(ANY), st.sampled_from([True, -1, 1.0, "0", None]))
def test_a_game_takes_only_its_own_well_formed_actions(state, seat):
    foreign = created.Discard(0, "wild") if state.game == "pocket" else pocket.Pass(0)
    for wrong in foreign, "0 resign", None, 3, []:
        assert mr.why_illegal(state, wrong).clause == "host.action.well-formed"
    for build in (lambda: mr.Resign(seat)), (lambda: pocket.Move(0, 4)), (lambda: created.Draw("")):
        with pytest.raises(mr.IllegalActionError, match=r"host\.action\.well-formed"):
            build()


@pytest.mark.clause("host.match.own-seat")
@given(live)
def test_another_actors_action_is_refused_unread(match):
    actor = match.to_act[0]
    asker = (actor + 1) % match.state.players
    others = [a for a in conceivable(match.state) if a.seat != asker][::7]
    found = {
        refusal(match, a, seat=asker)
        for a in [*others, *match.view(actor).legal_actions, mr.Resign(actor)]
    }
    assert [refusal.clause for refusal in found] == ["host.match.own-seat"]


@pytest.mark.clause("host.match.ticket")
@given(live, rngs)
def test_a_ticket_is_good_for_one_decision(match, rng):
    used = []
    for _ in range(12):
        if match.outcome:
            break
        action = mr.random_action(match.state, rng)
        seat, before = action.seat, match
        used.append((action, match.ticket(seat)))
        match = match.play(action, seat=seat, ticket=used[-1][1])
        for other in set(range(match.state.players)) - {seat}:
            assert match.ticket(other) == before.ticket(other)
        for old, ticket in used:
            with pytest.raises(mr.StaleActionError, match=r"host\.match\.ticket"):
                match.play(old, seat=old.seat, ticket=ticket)


@pytest.mark.clause("host.match.chance")
@given(ANY, st.integers(-(2**130), 2**130), rngs)
def test_the_nth_chance_result_is_the_documented_hash_of_the_seed_and_n(state, seed, rng):
    n = 0
    for action in play_on(mr.Match.start(state, seed=seed), rng, 15).history:
        if action.seat is mr.CHANCE:
            if state.game == "created":
                lots = [type(action)(card) for card in state.draw_pile]
            elif state.phase == "spin":
                lots = [pocket.Spin(sector) for sector in state.spinner]
            else:
                lots = mr.legal_actions(state)
            number = int(sha256(f"{seed}:{n}".encode()).hexdigest(), 16)
            assert action == sorted(lots, key=str)[number % len(lots)]
            n += 1
        state = mr.apply(state, action)
    assert n > 0


@pytest.mark.clause("host.match.chance")
@given(ANY, rngs)
def test_with_a_referee_the_match_waits_for_each_result(state, rng):
    match = mr.Match.start(state, manual_chance=True)
    for before, action in steps(state, rng, 40):
        assert (match.state, match.to_act) == (before, mr.to_act(before))
        match = match.play(action, seat=action.seat, ticket=match.ticket(action.seat))
    automatic = mr.Match.start(state)
    assert refusal(automatic, mr.legal_actions(state)[0], seat=mr.CHANCE).clause.endswith(
        "turn.actor"
    )


@pytest.mark.clause("host.match.limit")
@given(ANY, st.integers(0, 12), rngs)
def test_a_match_stops_without_a_winner_at_its_limit(state, limit, rng):
    match = play_on(mr.Match.start(state, seed=1, max_actions=limit), rng, 99)
    assume(not mr.outcome(match.state))
    assert sum(action.seat is not mr.CHANCE for action in match.history) == limit
    assert (match.outcome.reason, match.outcome.winners, match.to_act) == ("limit", (), ())
    assert refusal(match, mr.Resign(0), seat=0).clause == "host.match.limit"
    for viewer in viewers(state):
        view = match.view(viewer)
        assert (view.outcome, view.phase, view.to_act, view.legal_actions) == (
            match.outcome,
            "over",
            (),
            (),
        )
        assert match.events(viewer)[-1] == mr.GameOver(match.outcome, clause="host.match.limit")
        assert match.events(viewer, since=len(match.history)) == ()


@pytest.mark.clause("host.match.limit")
def test_a_match_in_which_nobody_can_ever_move_again_stops():
    # Leaders on g1 and h1 block each other, and a spin the other way ends on a force field.
    board = pocket.parse_board(
        """
        I  I  I  If Vf I  I  I  I  Sf Nf N  N  N
        I  It I  .  .  .  .  .  .  .  .  N  Nt N
        Io I  So .  .  .  .  .  .  .  .  No N  Vo
        St *  I  .  .  .  .  .  .  .  .  N  Vt N
        """
    )
    options = pocket.Options(blocking="all_leaders", backtracking="no_revisit")
    game = pocket.new_game(board=board, options=options, card_count=1, spinner=[2, 3])
    state = pocket.edit(game, positions=["g1", "h1"], board_cards={"a1": "tengu"})
    match = mr.Match.start(state, seed=0)
    assert (match.outcome.reason, len(match.history)) == ("limit", 10_000)
