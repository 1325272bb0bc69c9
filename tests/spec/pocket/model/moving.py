"""Moving among the other leaders, and what a landing brings."""

from tests.harness.tracing import clause

from .battles import opponents
from .protection import leader_moved
from .routes import open_routes
from .turns import end_turn, spin_again


@clause("pocket.move.blocking", "pocket.field.crossing")
def closed_spaces(p):
    """The spaces that the mover cannot cross."""
    rivals = {rival: p.positions[rival] for rival in p.rivals(p.turn)}
    if p.options.blocking == "active_field":
        return {x for r, x in rivals.items() if r in p.protection and p.board.kind[x] == "field"}
    if p.options.blocking == "all_leaders":
        return {space for space in rivals.values() if p.board.kind[space] != "start"}
    return set()


@clause("pocket.move.blocking")
def is_blocked(route, closed):
    """A route's last space is not crossed, and of a jump only the far mouth counts."""
    return any(step.end in closed for step in route[:-1])


@clause("pocket.move.sharing")
def may_share(p, space):
    """Under "battle_only", a move ends on a rival only for a challenge, or on the start."""
    if p.options.sharing == "allowed" or p.board.kind[space] == "start":
        return True
    return all(p.positions[rival] != space for rival in p.rivals(p.turn)) or opponents(p, space)


@clause("pocket.move.exact")
def destinations(p):
    """The spaces on which a complete route can end."""
    by_end, closed = open_routes(p.board, p.options, p.positions[p.turn], p.spin), closed_spaces(p)
    return [
        space
        for space, routes in by_end.items()
        if may_share(p, space) and not all(is_blocked(route, closed) for route in routes)
    ]


@clause("pocket.move.exact")
def move(p, seat, to):
    p.emit("Moved", "pocket.move.exact", seat=seat, origin=p.positions[seat], to=to)
    p.positions[seat], p.spin = to, None
    leader_moved(p, seat)
    collect(p, seat, to)
    land(p, to)


@clause("pocket.collect.on-landing", "pocket.collect.not-passing")
def collect(p, seat, space):
    """The card where a move ends joins the army. The route plays no part."""
    if space in p.board_cards:
        card = p.board_cards.pop(space)
        p.armies[seat] |= {card}
        p.emit("Collected", "pocket.collect.on-landing", seat=seat, card=card, space=space)


@clause("pocket.battle.only-on-landing", "pocket.transporter.not-passing")
@clause("pocket.tunnel.last-step")
def land(p, space):
    """Only here can a battle begin, and only the space where the move ends has a say."""
    if opponents(p, space):
        p.phase = "challenge"
    elif p.board.kind[space] == "mouth" and p.options.tunnel_exit == "spin_again":
        spin_again(p, "pocket.tunnel.last-step")
    else:
        end_turn(p)
