"""The end of a turn, and of the game."""

from monsterrules.common.tuples import replaced
from monsterrules.core.actors import Seat
from monsterrules.core.events import Emit, GameOver, TurnBegan
from monsterrules.core.outcome import Outcome, Reason
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.events import WentOut
from monsterrules.pocket.rules import protection
from monsterrules.pocket.rules.position import Draft, Position


@implements("pocket.turn.actor")
def turn_player(p: Position) -> tuple[Seat, ...]:
    """Return the player whose turn it is, as the only one to act."""
    return (p.turn,)


@implements("pocket.turn.order", "pocket.turn.spin")
def begin_turn(p: Draft, seat: Seat, emit: Emit) -> None:
    """Give the turn to a seat, with a spin due."""
    p.turn, p.phase = seat, "spin"
    if emit:
        emit(TurnBegan(seat, clause="pocket.turn.order"))


@implements("pocket.turn.order", "pocket.battle.next-turn", "pocket.end.over")
def end_turn(p: Draft, emit: Emit) -> None:
    """Count down protection, put out the unarmed, and then end the game or pass the turn on."""
    if p.protection:
        protection.turn_finished(p, emit, just_won=p.victor)
    p.spin = p.battle = p.victor = None
    if not p.board_cards:
        before = p.positions
        _put_out_the_unarmed(p, emit)
        if p.positions.count(None) >= p.setup.players - 1:
            were_in = [seat for seat, space in enumerate(before) if space]
            return end_game(p, Reason.ARMIES_SPENT, were_in, emit)
    seat = (p.turn + 1) % p.setup.players
    while not p.positions[seat]:
        seat = (seat + 1) % p.setup.players
    return begin_turn(p, seat, emit)


@implements("pocket.end.out")
def _put_out_the_unarmed(p: Draft, emit: Emit) -> None:
    for seat, army in enumerate(p.armies):
        if not army and p.positions[seat]:
            if emit:
                emit(WentOut(seat, clause="pocket.end.out"))
            remove_leader(p, seat, emit)


@implements("pocket.end.out", "pocket.resign.leaves")
def remove_leader(p: Draft, seat: Seat, emit: Emit) -> None:
    """Take the leader of a player who is out, or has resigned, off the board."""
    p.positions = replaced(p.positions, seat, None)
    protection.leader_left(p, seat, emit)


@implements("pocket.end.winner")
def end_game(p: Draft, reason: Reason, still_in: list[Seat], emit: Emit) -> None:
    """End the game. `still_in` were in when the last turn began, and have not resigned."""
    p.phase, p.reason = "over", reason
    if p.setup.options.winners == "still_in":
        p.finalists = tuple(still_in)
    p.spin = p.battle = p.victor = None
    if emit:
        clause = "pocket.resign.leaves" if reason is Reason.RESIGNATION else "pocket.end.winner"
        emit(GameOver(Outcome(_winners(p), scores(p), reason), clause=clause))


@implements("pocket.end.winner")
def outcome(p: Position) -> Outcome | None:
    """Return the result of the game, or None while it goes on."""
    return Outcome(_winners(p), scores(p), p.reason) if p.reason else None


@implements("pocket.end.winner")
def scores(p: Position) -> tuple[int, ...]:
    """Return the size of each seat's victory pile."""
    return tuple(map(len, p.victory_piles))


@implements("pocket.end.winner", "pocket.end.ties")
def _winners(p: Position) -> tuple[Seat, ...]:
    # Finalists are kept only under winners="still_in".
    may_win = p.finalists or [seat for seat in range(p.setup.players) if seat not in p.resigned]
    piles = {seat: score for seat, score in enumerate(scores(p)) if seat in may_win}
    tied = tuple(seat for seat in piles if piles[seat] == max(piles.values()))
    # Victories are remembered only under ties="last_victor".
    return tuple(seat for seat in p.recent_victors if seat in tied)[-1:] or tied
