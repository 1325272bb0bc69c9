"""Names, updates, take-backs and corrections, for both games."""

import pytest

import monsterrules as mr
from monsterrules import created, pocket
from tests.kit import meets, met, viewers
from tests.spec.host.scenes import GAMES, NAMES, any_match, any_state, played_on, refusal
from tests.spec.steps import for_any_seed, some

TOLD = mr.Corrected(clause="host.match.correction")


def any_change(state, rng):
    """Keywords of `edit` for a slip that a table might make. The position may be impossible."""
    seat, other = some(rng, range(state.players), 2)
    if rng.random() < 0.3:
        return {"turn": seat}
    if state.game == "created":
        key, held = rng.choice([("hands", state.hands), ("tables", state.tables)])
    elif rng.random() < 0.5:
        return {"positions": {seat: rng.choice(list(state.board.spaces))}}
    else:
        key, held = "armies", state.armies
    return {key: {seat: held[seat][1:], other: held[other] + held[seat][:1]}}


def edit(state, changes):
    return {"pocket": pocket, "created": created}[state.game].edit(state, **changes)


def corrected(match, rng):
    """The match after some correction, or as it is if none turns up."""
    for _ in range(5):
        try:
            return match.correct(**any_change(match.state, rng))
        except mr.InvalidPositionError:
            continue
    return match


def assert_stale(match, earlier):
    """No ticket that any of these matches gave is good."""
    for seat in range(match.state.players):
        for ticket in {each.ticket(seat) for each in earlier}:
            stale = refusal(match, mr.Resign(seat), seat=seat, ticket=ticket)
            assert stale.clause == "host.match.ticket"


@pytest.mark.clause("host.match.names")
@meets(*GAMES, "not_neighbours")
@for_any_seed
def test_every_player_has_a_name_of_their_own_or_none_has(rng):
    for state in any_state(rng), any_state(rng):
        names, manual = some(rng, NAMES, state.players), rng.random() < 0.5
        start = mr.Match.start(
            state, seed=0, names=[f" {x}  " for x in names], manual_chance=manual
        )
        match = corrected(played_on(start, rng, 3)[-1], rng)
        for kept in match, match.rewind(0), mr.loads(mr.dumps(match), mr.Match):
            assert kept.names == kept.update(mr.SPECTATOR).names == tuple(names)
        assert mr.Match.start(state, manual_chance=True).names is None
        seat, other = some(rng, range(state.players), 2)
        alike = names[other].swapcase(), f"{names[other]} ".replace(" ", "\t "), names[other]
        wrong = [names[1:], [*names, "One More"], []]
        wrong += [[*names[:seat], x, *names[seat + 1 :]] for x in ("", " \t", None, *alike)]
        for given in wrong:
            with pytest.raises(mr.InvalidSetupError, match=r"host\.match\.names"):
                mr.Match.start(state, names=given, manual_chance=manual)
        met(state.game, not_neighbours=abs(seat - other) > 1)


@pytest.mark.clause("host.match.update")
@meets(*GAMES, "spectator", "nothing_new", "over", "undone", "undone_unseen", "corrected")
@for_any_seed
def test_updates_keep_a_client_in_step_and_begin_again_just_when_it_was_told_wrong(rng):
    for match in (any_match(rng) for _ in range(4)):
        viewer, cursor, known = rng.choice(viewers(match.state)), None, ()
        told_to, misled = 0, False
        for _ in range(10):
            before, deed = match, rng.choice(["play"] * 4 + ["take back", "correct"])
            seats = [a.seat for a in match.history if a.seat is not mr.CHANCE]
            if deed == "play":
                match = played_on(match, rng, rng.randint(1, 3), resigning=0.1)[-1]
            elif deed == "take back" and seats:
                match = match.take_back(rng.choice(seats))
                misled |= match.step < told_to
                met("undone" if misled else "undone_unseen")
            elif deed == "correct" and (match := corrected(match, rng)) != before:
                misled = True
                met("corrected")
            if rng.random() < 0.35:
                continue
            update = match.update(viewer, cursor)
            assert update.restart == (misled and cursor is not None)
            known = (() if update.restart else known) + update.events
            assert (known, update.view) == (match.events(viewer), match.view(viewer))
            assert tuple(choice.action for choice in update.choices) == update.view.legal_actions
            assert update.ticket == (None if viewer is mr.SPECTATOR else match.ticket(viewer))
            cursor, told_to, misled = update.cursor, match.step, False
            met(
                match.state.game,
                spectator=viewer is mr.SPECTATOR,
                nothing_new=not update.events,
                over=match.outcome,
            )


@pytest.mark.clause("host.match.take-back", "host.match.ticket")
@meets(*GAMES, "none_made", "chance", "resign", "pick", "rivals_since", "over", "correction_since")
@for_any_seed
def test_a_take_back_undoes_a_seats_last_decision_and_all_since(rng):
    for start in (any_match(rng) for _ in range(6)):
        matches = played_on(start, rng, rng.randint(0, 8), resigning=0.1)
        last = corrected(matches[-1], rng) if rng.random() < 0.2 else matches[-1]
        made = [(last.history[match.step], match) for match in matches[:-1]]
        for seat in *range(last.state.players), mr.CHANCE:
            if seat is mr.CHANCE and start.manual_chance and last != matches[-1]:
                continue  # the referee's last entry is the correction
            if not (own := [(action, match) for action, match in made if action.seat == seat]):
                with pytest.raises(mr.IllegalActionError, match=r"host\.match\.take-back"):
                    last.take_back(seat)
                met("none_made")
                continue
            (action, before), back = own[-1], last.take_back(seat)
            assert (back, back.state, back.to_act) == (before, before.state, before.to_act)
            assert_stale(back, [*matches, last])
            again = back.play(action, seat=seat, ticket=back.ticket(seat))
            assert again == matches[matches.index(before) + 1]
            met(
                last.state.game,
                action.verb,
                chance=seat is mr.CHANCE,
                rivals_since=made[-1][0].seat != seat,
                over=last.outcome,
                correction_since=last != matches[-1],
            )


@pytest.mark.clause("host.match.correction", "host.match.ticket")
@meets(*GAMES, "impossible", "no_change", "with_a_referee", "mid_battle", "again")
@for_any_seed
def test_a_referee_may_correct_to_any_possible_position_and_the_game_so_far_is_kept(rng):
    for start in (any_match(rng) for _ in range(4)):
        match = played_on(start, rng, rng.randint(0, 3))[-1]
        for changes in (any_change(match.state, rng) for _ in range(3)):
            try:
                wanted = edit(match.state, changes)
            except mr.InvalidPositionError:
                with pytest.raises(mr.InvalidPositionError):
                    match.correct(**changes)
                met("impossible")
                continue
            before, match = match, match.correct(**changes)
            if wanted == before.state:
                assert (match, match.ticket(0)) == (before, before.ticket(0))
                met("no_change")
                continue
            correction, *chance = match.history[before.step :]
            assert match.history[: before.step] == before.history
            assert mr.apply(before.state, correction) == wanted
            assert match.state == wanted or (chance and not match.manual_chance)
            for viewer in viewers(wanted):
                assert match.events(viewer, since=before.step)[0] == TOLD
            assert_stale(match, [start, before])
            met(
                wanted.game,
                with_a_referee=match.manual_chance,
                mid_battle=before.state.phase in ("pick", "rate"),
                again=any(isinstance(action, mr.Correction) for action in before.history),
            )
        if rng.random() < 0.3:
            assert mr.loads(mr.dumps(match), mr.Match) == match
