"""Actions, tickets, chance and limits, for both games."""

from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created, pocket
from tests.harness.properties import reaches
from tests.kit import viewers
from tests.spec.host.strategies import battles, corrections, decisions, matches, refusal, seats

SEED = st.shared(st.integers())
LIMIT = "host.match.limit"
FOREIGN = {"pocket": created.Discard(0, "wild"), "created": pocket.Pass(0)}
KINDS = {
    "chance": lambda decision: decision.seat is mr.CHANCE,
    "resignation": lambda decision: isinstance(decision.action, mr.Resign),
    "one_of_two_picks": lambda decision: len(decision.before.to_act) == 2,
}


def equally_likely(state):
    """One action for each card of the pile, sector of the spinner or other result, by name."""
    if state.game == "created":
        return sorted(map(type(mr.legal_actions(state)[0]), state.draw_pile), key=str)
    spins = state.phase == "spin"
    return sorted(map(pocket.Spin, state.spinner) if spins else mr.legal_actions(state), key=str)


@pytest.mark.clause("host.action.well-formed")
@reaches(over=lambda match: match.outcome, setup=lambda match: match.state.phase == "setup")
@given(matches())
def test_a_game_takes_only_its_own_actions(match):
    for wrong in FOREIGN[match.state.game], "0 resign", None, 3, []:
        assert mr.why_illegal(match.state, wrong).clause == "host.action.well-formed"


@pytest.mark.clause("host.action.well-formed")
@given(st.integers(max_value=-1) | st.booleans() | st.floats() | st.none())
def test_a_seat_is_a_whole_number_from_0_and_cards_and_spaces_go_by_name(wrong):
    for kind, *args in (mr.Resign, wrong), (pocket.Move, 0, wrong), (created.Draw, wrong):
        assert refusal(kind, *args).clause == "host.action.well-formed"


@pytest.mark.clause("host.match.own-seat")
@reaches(**KINDS, chance_and_one_out=lambda d: d.seat is mr.CHANCE and d.before.state.resigned)
@given(decisions())
def test_another_actors_action_is_refused_unread(decision):
    match, illegal = decision.before, mr.Resign(99)
    for asker in {*seats(match), mr.CHANCE} - {decision.seat}:
        refused = refusal(match.play, decision.action, seat=asker)
        assert refused.clause == "host.match.own-seat"
        assert refused == refusal(match.play, illegal, seat=asker)


@pytest.mark.clause("host.match.ticket")
@reaches(**KINDS, same_seat_again=lambda decision: decision.seat in decision.after.to_act)
@given(decisions())
def test_a_ticket_is_good_for_one_decision(decision):
    match, action, seat = decision.before, decision.action, decision.seat
    ticket = match.ticket(seat)
    assert match.play(action, seat=seat, ticket=ticket) == decision.after
    for at, stale in (match, ticket - 1), (match, ticket + 1), (decision.after, ticket):
        assert refusal(at.play, action, seat=seat, ticket=stale).clause == "host.match.ticket"


@pytest.mark.clause("host.match.ticket")
@reaches(called_off=lambda d: d.after.state.phase != "pick" and len(d.before.to_act) == 2)
@reaches(bystander=lambda d: d.seat not in d.before.to_act and d.after.to_act == d.before.to_act)
@given(decisions(battles, most=0) | decisions())
def test_a_rivals_action_spoils_a_ticket_only_if_it_calls_off_the_decision(decision):
    before, after = decision.before, decision.after
    for seat in set(seats(before)) - {decision.seat}:
        called_off = seat in before.to_act and seat not in mr.to_act(
            after.states()[before.step + 1]
        )
        assert (after.ticket(seat) != before.ticket(seat)) == called_off


@pytest.mark.clause("host.match.chance")
@reaches(**{p: lambda m, _, p=p: m.states()[0].phase == p for p in ("setup", "rate", "refill")})
@reaches(after_a_resignation=lambda m, _: m.state.resigned and m.states()[-2:][0].phase == "draw")
@given(matches(referee=False, seeds=SEED), SEED)
def test_the_nth_chance_result_is_the_documented_hash_of_the_seed_and_n(match, seed):
    steps = zip(match.states(), match.history, strict=False)
    for n, (state, action) in enumerate(step for step in steps if step[1].seat is mr.CHANCE):
        number = int(sha256(f"{seed}:{n}".encode()).hexdigest(), 16)
        if not isinstance(action, mr.Correction):
            assert action == equally_likely(state)[number % len(equally_likely(state))]
    assert mr.CHANCE not in match.to_act


@pytest.mark.clause("host.match.chance")
@reaches(**KINDS)
@given(decisions(referee=True))
def test_with_a_referee_a_match_waits_for_each_result(decision):
    assert decision.after.history == (*decision.before.history, decision.action)
    assert decision.after.to_act == mr.to_act(decision.after.state)


@pytest.mark.clause("host.match.limit")
@reaches(**{p: lambda m, p=p: m.outcome and m.state.phase == p for p in ("pick", "play", "over")})
@reaches(referee=lambda match: match.outcome and mr.to_act(match.state) == (mr.CHANCE,))
@reaches(
    resigned=lambda m: m.max_actions == 1 and mr.Resign(1) in m.history and m.state.players > 3
)
@given(matches(limit=st.integers(0, 3)))
def test_a_match_stops_when_its_players_have_used_up_its_limit_and_no_sooner(match):
    played = sum(action.seat is not mr.CHANCE for action in match.history)
    if mr.outcome(match.state) or played < match.max_actions:
        assert match.outcome == mr.outcome(match.state)
        assert match.to_act or match.stop().outcome == match.outcome
    else:
        assert (played, match.outcome) == (match.max_actions, match.stop().outcome)
        assert (match.outcome.reason, match.outcome.winners, match.to_act) == ("limit", (), ())
        assert match.manual_chance or mr.CHANCE not in mr.to_act(match.state)


@pytest.mark.clause("host.match.limit", "host.match.update")
@given(decisions(most=1))
def test_a_match_that_is_stopped_has_no_winner_and_takes_no_action(decision):
    match = mr.loads(mr.dumps(decision.before.stop()), mr.Match)
    assert (match.outcome.reason, match.outcome.winners, match.to_act) == ("limit", (), ())
    assert refusal(match.play, decision.action, seat=decision.seat).clause == LIMIT
    for viewer in viewers(match.state):
        assert (match.view(viewer).outcome, match.view(viewer).legal_actions) == (match.outcome, ())
        (told,) = match.update(viewer, decision.before.update(viewer).cursor).events
        assert told == match.events(viewer)[-1] == mr.GameOver(match.outcome, clause=LIMIT)
    assert not any(match.correct(**changes).to_act for changes in corrections(match))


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
