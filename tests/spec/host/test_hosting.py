"""Actions, tickets, chance and limits, for both games."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created, pocket
from tests.kit import viewers

from . import strategies as some
from .hard_cases import reaches
from .words import corrections, equally_likely, foreign_action, hashed, refusal, saved, seats


@pytest.mark.clause("host.action.well-formed")
@reaches("the match is over", "during set-up")
@given(some.matches())
def test_a_game_takes_only_its_own_actions(match):
    for wrong in foreign_action(match), "0 resign", None, 3, []:
        assert mr.why_illegal(match.state, wrong).clause == "host.action.well-formed"


@pytest.mark.clause("host.action.well-formed")
@given(st.integers(max_value=-1) | st.booleans() | st.floats() | st.none())
def test_a_seat_is_a_whole_number_from_0_and_cards_and_spaces_go_by_name(wrong):
    for kind, *args in (mr.Resign, wrong), (pocket.Move, 0, wrong), (created.Draw, wrong):
        assert refusal(kind, *args).clause == "host.action.well-formed"


@pytest.mark.clause("host.match.own-seat")
@reaches("chance acts", "a resignation", "two picks are due", "chance acts after a resignation")
@given(some.decisions())
def test_another_actors_action_is_refused_unread(decision):
    match, illegal = decision.before, mr.Resign(99)
    for asker in {*seats(match), mr.CHANCE} - {decision.seat}:
        refused = refusal(match.play, decision.action, seat=asker)
        assert refused.clause == "host.match.own-seat"
        assert refused == refusal(match.play, illegal, seat=asker)


@pytest.mark.clause("host.match.ticket")
@reaches("chance acts", "a resignation", "two picks are due", "the same seat acts next")
@given(some.decisions())
def test_a_ticket_is_good_for_one_decision(decision):
    match, action, seat = decision.before, decision.action, decision.seat
    ticket = match.ticket(seat)
    assert match.play(action, seat=seat, ticket=ticket) == decision.after
    for at, stale in (match, ticket - 1), (match, ticket + 1), (decision.after, ticket):
        assert refusal(at.play, action, seat=seat, ticket=stale).clause == "host.match.ticket"


@pytest.mark.clause("host.match.ticket")
@reaches("a battle is called off", "a bystander resigns")
@given(some.decisions(some.battles, most=0) | some.resignations_in_battle() | some.decisions())
def test_a_rivals_action_spoils_a_ticket_only_if_it_calls_off_the_decision(decision):
    before, after = decision.before, decision.after
    for seat in set(seats(before)) - {decision.seat}:
        called_off = seat in before.to_act and seat not in mr.to_act(
            after.states()[before.step + 1]
        )
        assert (after.ticket(seat) != before.ticket(seat)) == called_off


@pytest.mark.clause("host.match.chance")
@reaches("a deal", "an unknown rating", "a refill", "a draw after a resignation")
@given(some.matches(referee=False, seeds=some.shared_seed), some.shared_seed)
def test_the_nth_chance_result_is_the_documented_hash_of_the_seed_and_n(match, seed):
    steps = zip(match.states(), match.history, strict=False)
    for n, (state, action) in enumerate(step for step in steps if step[1].seat is mr.CHANCE):
        number = hashed(f"{seed}:{n}")
        if not isinstance(action, mr.Correction):
            assert action == equally_likely(state)[number % len(equally_likely(state))]
    assert mr.CHANCE not in match.to_act


@pytest.mark.clause("host.match.chance")
@reaches("chance acts", "a resignation", "two picks are due")
@given(some.decisions(referee=True))
def test_with_a_referee_a_match_waits_for_each_result(decision):
    assert decision.after.history == (*decision.before.history, decision.action)
    assert decision.after.to_act == mr.to_act(decision.after.state)


@pytest.mark.clause("host.match.limit")
@reaches("it stops in a battle", "it stops before a play", "it stops while a referee is due")
@reaches("the game ends first", "a resignation uses up the limit")
@given(some.matches(limit=st.integers(0, 3)))
def test_a_match_stops_when_its_players_have_used_up_its_limit_and_no_sooner(match):
    played = sum(action.seat is not mr.CHANCE for action in match.history)
    if mr.outcome(match.state) or played < match.max_actions:
        assert match.outcome == mr.outcome(match.state)
        assert match.to_act or match.stop() == match
    else:
        assert (played, match.outcome) == (match.max_actions, match.stop().outcome)
        assert (match.outcome.reason, match.outcome.winners, match.to_act) == ("limit", (), ())
        assert match.manual_chance or mr.CHANCE not in mr.to_act(match.state)


@pytest.mark.clause("host.match.limit", "host.match.update")
@given(some.decisions(most=1))
def test_a_match_that_is_stopped_has_no_winner_and_takes_no_action(decision):
    match = saved(decision.before.stop())
    assert (match.outcome.reason, match.outcome.winners, match.to_act) == ("limit", (), ())
    assert refusal(match.play, decision.action, seat=decision.seat).clause == "host.match.limit"
    for viewer in viewers(match.state):
        assert (match.view(viewer).outcome, match.view(viewer).legal_actions) == (match.outcome, ())
        (told,) = match.update(viewer, decision.before.update(viewer).cursor).events
        assert (
            told
            == match.events(viewer)[-1]
            == mr.GameOver(match.outcome, clause="host.match.limit")
        )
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
