"""The end of a turn, and of the game."""

from tests.harness.tracing import clause

from .protection import leader_left, turn_finished


@clause("pocket.turn.order")
def begin_turn(p, seat):
    p.turn, p.phase = seat, "spin"
    p.emit("TurnBegan", "pocket.turn.order", seat=seat)


def spin_again(p, reason):
    p.phase, p.spin = "spin", None
    p.emit("SpinsAgain", reason, seat=p.turn)


def clear_the_step(p):
    p.spin, p.battle, p.picks, p.given, p.victor = None, None, {}, {}, None


@clause("pocket.turn.order", "pocket.battle.next-turn", "pocket.end.over")
def end_turn(p):
    """Play goes up the seats and round from the player who spun, while two players are in."""
    turn_finished(p)
    clear_the_step(p)
    in_this_turn = list(p.positions)
    put_out_the_unarmed(p)
    if len(p.positions) <= 1:
        end_game(p, "armies_spent", in_this_turn)
    else:
        later_seats = [seat for seat in p.positions if seat > p.turn]
        begin_turn(p, min(later_seats or p.positions))


@clause("pocket.end.out")
def put_out_the_unarmed(p):
    """With no card on the board, everyone without an army is out."""
    for seat in sorted(p.positions):
        if not p.board_cards and not p.armies[seat]:
            p.emit("WentOut", "pocket.end.out", seat=seat)
            del p.positions[seat]
            leader_left(p, seat)


@clause("pocket.end.over", "pocket.end.winner")
def end_game(p, reason, in_the_last_turn):
    """A score is the size of a victory pile. Those who resigned keep theirs, but cannot win."""
    scores = [len(pile) for pile in p.victory_piles]
    seats = in_the_last_turn if p.options.winners == "still_in" else range(len(scores))
    contenders = [seat for seat in seats if seat not in p.resigned]
    best = max(scores[seat] for seat in contenders)
    winners = settle_tie(p, sorted(seat for seat in contenders if scores[seat] == best))
    clear_the_step(p)
    p.phase, p.outcome = "over", {"winners": winners, "scores": scores, "reason": reason}
    cause = "pocket.resign.leaves" if reason == "resignation" else "pocket.end.winner"
    p.emit("GameOver", cause, outcome=p.outcome)


@clause("pocket.end.ties")
def settle_tie(p, tied):
    victors = [seat for seat in p.recent_victors if seat in tied]
    return [victors[-1]] if p.options.ties == "last_victor" and victors else tied
