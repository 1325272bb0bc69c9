"""The spin that opens a turn."""

from attrs import evolve

from monsterrules.core.events import Emit
from monsterrules.pocket import refusals
from monsterrules.pocket.actions import Spin
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.events import SpinsAgain, Spun, Stuck
from monsterrules.pocket.rules import movement, trade
from monsterrules.pocket.rules.position import Draft, Position
from monsterrules.pocket.rules.turn import end_turn


@implements("pocket.turn.spin")
def spins(p: Position) -> tuple[Spin, ...]:
    """Return each different result of the spinner."""
    return p.setup.spins


@implements("pocket.turn.spin")
def sectors(p: Position) -> tuple[Spin, ...]:
    """Return a result for each of the spinner's equal sectors, so a likelier one is repeated."""
    return p.setup.sectors


@implements("pocket.turn.spin", "pocket.turn.one-result", "pocket.move.stuck")
def spin(p: Draft, action: Spin, emit: Emit) -> None:
    """Begin the move, give or take that was spun, or go on if it leaves nothing to choose."""
    result = action.result
    if result not in p.setup.spinner:
        raise refusals.no_such_sector("pocket.turn.spin", result=result)
    p.spin = result
    if emit:
        emit(Spun(p.turn, result, clause="pocket.turn.spin"))
    p.moves = movement.open_moves(p) if isinstance(result, int) else ()
    if p.moves:
        p.phase = "move"
    elif result == "give" and p.armies[p.turn]:
        p.phase = "give"
    elif result == "take" and trade.can_take(p):
        p.phase = "take"
    elif isinstance(result, int):
        if emit:
            emit(Stuck(p.turn, result, _why_no_move(p), clause="pocket.move.stuck"))
        end_turn(p, emit)
    elif p.setup.options.empty_trade == "spin_again":
        p.spin = None
        if emit:
            emit(SpinsAgain(p.turn, clause="pocket.turn.one-result"))
    else:
        if emit:
            emit(Stuck(p.turn, result, _why_no_trade(p), clause="pocket.turn.one-result"))
        end_turn(p, emit)


def _why_no_move(p: Position) -> str:
    """Return the clause without which the number that was spun would give a move."""
    atlas, options, start = p.setup.atlas, p.setup.options, (p.positions[p.turn], p.spin)
    if any(atlas[start].is_open(to, movement.barred(p)) for to in atlas[start].ways):
        return "pocket.move.sharing"
    if atlas[start].ways:
        return "pocket.move.blocking"
    if atlas.under(evolve(options, turning="free"))[start].ways:
        return "pocket.move.orthogonal"
    if atlas.under(evolve(options, turning="free", backtracking="free"))[start].ways:
        return "pocket.move.backtracking"
    return "pocket.move.exact"


def _why_no_trade(p: Position) -> str:
    """Return the clause by which no card can change hands."""
    if p.spin == "give":
        return "pocket.give.must"
    rivals_have_cards = any(p.armies[rival] for rival in p.rivals(p.turn))
    return "pocket.trade.armies-only" if rivals_have_cards else "pocket.take.may"
