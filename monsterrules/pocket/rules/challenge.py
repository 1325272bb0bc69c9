"""Starting a battle, by landing on a rival or on a transporter."""

from monsterrules.common.tuples import replaced
from monsterrules.core.actions import interned
from monsterrules.core.actors import Seat
from monsterrules.core.events import Emit
from monsterrules.core.refusals import RefusalKind
from monsterrules.pocket import refusals
from monsterrules.pocket.actions import Challenge, Pass
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.board import TERRITORIES, Space, Territory
from monsterrules.pocket.events import Challenged, Passed, Summoned
from monsterrules.pocket.rules.position import Battle, Draft, Position
from monsterrules.pocket.rules.turn import end_turn

_challenge, _pass = interned(Challenge), interned(Pass)


def _ground(p: Position) -> Space:
    """Return the space that the mover stands on."""
    return p.setup.board.spaces[p.space_of(p.turn)]


@implements("pocket.battle.armed", "pocket.transporter.no-target", "pocket.battle.start-space")
def targets(p: Position, seat: Seat, space: str | None) -> list[Seat]:
    """Return the rivals whom a seat may challenge when it lands on a space."""
    alone = p.positions.count(space) == (p.positions[seat] == space)
    if not space or (alone and space not in p.setup.transporters):
        return []
    ground = p.setup.board.spaces[space]
    if not (p.armies[seat] or _summons_anyone(p, ground)):
        return []
    if ground.kind == "start" and p.setup.options.start_space == "safe":
        return []
    return [rival for rival in p.rivals(seat) if not _immunity(p, rival, ground)]


@implements("pocket.battle.by-landing")
def movers_targets(p: Position) -> list[Seat]:
    """Return the rivals whom the mover may challenge where it stands."""
    return targets(p, p.turn, p.positions[p.turn])


@implements("pocket.field.protects", "pocket.battle.armed", "pocket.transporter.summons")
def _immunity(p: Position, rival: Seat, ground: Space) -> tuple[RefusalKind, str] | None:
    """Return the refusal and the clause that keep a rival from being challenged, if any do."""
    if rival in p.protection:
        return refusals.rival_protected, "pocket.field.protects"
    if ground.kind != "transporter" and p.positions[rival] != ground.name:
        return refusals.rival_elsewhere, "pocket.battle.by-landing"
    if not (p.armies[rival] or _summons_anyone(p, ground)):
        return refusals.rival_unarmed, "pocket.battle.armed"
    return None


@implements("pocket.transporter.summons", "pocket.transporter.no-target")
def _summons_anyone(p: Position, ground: Space) -> bool:
    """Whether this is a transporter that works with or without armies."""
    return p.setup.options.summons == "anyone" and ground.kind == "transporter"


@implements("pocket.battle.armed")
def both_armed(p: Position, seat: Seat, rival: Seat) -> bool:
    """Whether a challenge leads to a battle. Under ``summons="armed"`` every legal one does."""
    return bool(p.armies[seat] and p.armies[rival])


@implements("pocket.battle.by-landing")
def _may_pass(p: Position) -> bool:
    """Return whether option ``battles`` lets the mover decline to challenge here."""
    battles = p.setup.options.battles
    return battles == "optional" or (
        battles == "forced_by_transporter" and _ground(p).kind != "transporter"
    )


def _clause(ground: Space) -> str:
    """Return the clause by which a battle begins on this space."""
    by_transporter = ground.kind == "transporter"
    return "pocket.transporter.summons" if by_transporter else "pocket.battle.by-landing"


@implements("pocket.battle.by-landing", "pocket.battle.start-space")
def challenges(p: Position) -> tuple[Challenge | Pass, ...]:
    """Return the mover's legal challenges, and a pass if the options allow one."""
    named = (None,) if _ground(p).territory else TERRITORIES
    found = [
        _challenge(p.turn, rival, territory) for rival in movers_targets(p) for territory in named
    ]
    return (*found, _pass(p.turn)) if _may_pass(p) else tuple(found)


@implements("pocket.battle.by-landing", "pocket.transporter.summons")
def challenge(p: Draft, action: Challenge, emit: Emit) -> None:
    """Bring the rival to the mover's space, and begin a battle if both have an army."""
    seat, rival, ground = action.seat, action.rival, _ground(p)
    if rival not in p.rivals(seat):
        raise refusals.not_a_rival("pocket.battle.by-landing", rival=rival)
    if immunity := _immunity(p, rival, ground):
        fault, clause = immunity
        raise fault(clause, rival=rival)
    territory = _territory(ground, action.territory)
    origin, fights = p.space_of(rival), both_armed(p, seat, rival)
    if origin != ground.name or not fights:
        p.positions = replaced(p.positions, rival, ground.name)
        if emit:
            emit(Summoned(seat, rival, origin, ground.name, clause="pocket.transporter.summons"))
    if not fights:
        end_turn(p, emit)
        return
    p.phase, p.battle = "pick", Battle(seat, rival, territory)
    if emit:
        emit(Challenged(seat, rival, territory, clause=_clause(ground)))


@implements("pocket.battle.start-space", "pocket.battle.higher-wins")
def _territory(ground: Space, named: str | None) -> Territory:
    """Return the battle's territory: the space's own or, on the start, the one named."""
    if not ground.territory:
        if named in TERRITORIES:
            return named
        raise refusals.name_territory("pocket.battle.start-space")
    if named:
        raise refusals.territory_fixed("pocket.battle.start-space", territory=ground.territory)
    return ground.territory


@implements("pocket.battle.by-landing")
def decline(p: Draft, action: Pass, emit: Emit) -> None:
    """End the turn without a battle, if the options allow it."""
    clause = _clause(_ground(p))
    if not _may_pass(p):
        raise refusals.must_challenge(clause)
    if emit:
        emit(Passed(action.seat, clause=clause))
    end_turn(p, emit)
