"""The clauses of hosting, for both games."""

from hashlib import sha256

import pytest

import monsterrules as mr
from monsterrules import created, pocket
from tests.kit import meets, met, steps, viewers
from tests.spec.host.scenes import GAMES, any_match, any_state, attempts, decide, refusal
from tests.spec.pocket.scenes import BATTLES, rivals
from tests.spec.steps import for_any_seed, for_every, some


@pytest.mark.clause("host.action.well-formed")
@meets(*GAMES, "setup", "over")
@for_any_seed
def test_a_game_takes_only_its_own_well_formed_actions(rng):
    state = any_state(rng)
    over = state
    for seat in range(state.players):
        over = over if mr.why_illegal(over, mr.Resign(seat)) else mr.apply(over, mr.Resign(seat))
    for at in state, over:
        foreign = [created.Discard(at.turn, "wild"), created.Draw("wild")]
        foreign = foreign if at.game == "pocket" else [pocket.Pass(at.turn), pocket.Spin(1)]
        for wrong in *foreign, "0 resign", None, 3, []:
            assert mr.why_illegal(at, wrong).clause == "host.action.well-formed"
        met(at.game, at.phase)
    seat = rng.choice([True, -1, 1.0, "0", None])
    for kind, *args in (
        (mr.Resign, seat),
        (pocket.Pass, seat),
        (pocket.Move, 0, 4),
        (created.Draw, ""),
    ):
        with pytest.raises(mr.IllegalActionError, match=r"host\.action\.well-formed"):
            kind(*args)


@pytest.mark.clause("host.match.own-seat")
@meets(*GAMES, "chance", "both_to_pick", "asker_to_act", "asker_resigned")
@for_any_seed
def test_another_actors_action_is_refused_unread_and_ones_own_is_not(rng):
    for match in (any_match(rng) for _ in range(5)):
        actions = attempts(match, rng)
        for asker in *range(match.state.players), mr.CHANCE:
            found = {refusal(match, a, seat=asker) for a in actions if a.seat != asker}
            assert [each.clause for each in found] == ["host.match.own-seat"]
            met(asker_to_act=asker in match.to_act, asker_resigned=asker in match.state.resigned)
        for action in some(rng, mr.legal_actions(match.state), 2):
            assert match.play(action, seat=action.seat).history[match.step] == action
        met(match.state.game, chance=mr.CHANCE in match.to_act, both_to_pick=len(match.to_act) > 1)


@pytest.mark.clause("host.match.ticket")
@meets(*GAMES, "chance", "resign", "rivals_pick", "same_seat_again")
@for_any_seed
def test_a_ticket_is_good_until_its_decision_is_made(rng):
    for match in (any_match(rng) for _ in range(5)):
        used = []
        while match.to_act and len(used) < 8:
            action, before = decide(match, rng, resigning=0.15), match
            seat, ticket = action.seat, match.ticket(action.seat)
            if seat in before.to_act or rng.random() < 0.5:
                for wrong in ticket - 1, ticket + 1:
                    stale = refusal(match, action, seat=seat, ticket=wrong)
                    assert stale.clause == "host.match.ticket"
            match = match.play(action, seat=seat, ticket=ticket)
            used.append((action, ticket))
            for other in {*range(match.state.players)} - {seat}:
                if other not in before.to_act or action.verb != "resign":
                    assert match.ticket(other) == before.ticket(other)
                    met(rivals_pick=other in before.to_act)
            for old, ticket in used:
                with pytest.raises(mr.StaleActionError, match=r"host\.match\.ticket"):
                    match.play(old, seat=old.seat, ticket=ticket)
            met(
                match.state.game,
                action.verb,
                chance=seat is mr.CHANCE,
                same_seat_again=seat in match.to_act,
            )


@pytest.mark.clause("host.match.ticket")
@meets("called_off", "still_good", "pick", "field")
@for_every(BATTLES.but(spins=(1, 2, 3, "take")), times=2)
def test_a_rivals_resignation_calls_off_a_ticket_just_if_it_ends_the_turn(s):
    match = mr.Match.start(s.before, manual_chance=True)
    for seat in set(match.to_act) - {mr.CHANCE}:
        for rival in rivals(s.before, seat):
            ends = s.instead(mr.Resign(rival)).ends_turn
            after = match.play(mr.Resign(rival), seat=rival)
            assert (after.ticket(seat) != match.ticket(seat)) == ends
            met("called_off" if ends else "still_good", s.before.phase)


@pytest.mark.clause("host.match.chance")
@meets("setup", "spin", "rate", "draw", "refill", "after_a_resignation")
@for_any_seed
def test_the_nth_chance_result_is_the_documented_hash_of_the_seed_and_n(rng):
    for state in (any_state(rng) for _ in range(6)):
        seed, n = rng.choice([0, 1, -1, rng.randint(-(2**130), 2**130)]), 0
        match = mr.Match.start(state, seed=seed)
        for _ in range(8):
            if match.to_act:
                action = decide(match, rng, resigning=0.05)
                match = match.play(action, seat=action.seat)
        assert mr.CHANCE not in match.to_act
        for action in match.history:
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
                met(state.phase, after_a_resignation=state.resigned)
            state = mr.apply(state, action)


@pytest.mark.clause("host.match.chance")
@meets(*GAMES)
@for_any_seed
def test_with_a_referee_the_match_waits_for_each_result(rng):
    for state in any_state(rng), any_state(rng):
        match = mr.Match.start(state, manual_chance=True)
        for before, action in steps(state, rng, 30):
            assert (match.state, match.to_act) == (before, mr.to_act(before))
            match = match.play(action, seat=action.seat, ticket=match.ticket(action.seat))
        automatic = mr.Match.start(state, seed=0)
        if automatic.to_act and mr.to_act(state) == (mr.CHANCE,):
            refused = refusal(automatic, mr.legal_actions(state)[0], seat=mr.CHANCE)
            assert refused.clause == f"{state.game}.turn.actor"
            met(state.game)


@pytest.mark.clause("host.match.limit")
@meets(*GAMES, 0, 1, "with_a_referee", "a_leader", "ended_first")
@for_any_seed
def test_a_match_stops_without_a_winner_at_its_limit_and_no_sooner(rng):
    for state in (any_state(rng) for _ in range(5)):
        limit, manual = rng.choice([0, 1, 2, 3, 5, 12]), rng.random() < 0.3
        match = mr.Match.start(state, seed=1, max_actions=limit, manual_chance=manual)
        while match.to_act:
            assert match.outcome is None
            action = decide(match, rng, resigning=0.1)
            match = match.play(action, seat=action.seat)
        played, outcome = sum(a.seat is not mr.CHANCE for a in match.history), match.outcome
        if mr.outcome(match.state):
            assert (outcome, played <= limit) == (mr.outcome(match.state), True)
            met("ended_first")
            continue
        assert (played, outcome.reason, outcome.winners) == (limit, "limit", ())
        assert manual or mr.CHANCE not in mr.to_act(match.state)
        assert refusal(match, mr.Resign(0), seat=0).clause == "host.match.limit"
        for viewer in some(rng, viewers(state), 2):
            view = match.view(viewer)
            assert (view.outcome, view.phase) == (outcome, "over")
            assert view.to_act == view.legal_actions == ()
            assert match.events(viewer)[-1] == mr.GameOver(outcome, clause="host.match.limit")
            assert not match.step or match.events(viewer, since=match.step) == ()
        met(state.game, limit, with_a_referee=manual, a_leader=len({*outcome.scores}) > 1)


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
