"""Which clauses forbid an action that is not among the choices."""

from tests.harness.tracing import clause

from . import battles, moving, routes, trading
from .playing import choices, words_of

CLAUSE_OF_PHASE = {
    "setup": "pocket.setup.placement",
    "spin": "pocket.turn.spin",
    "move": "pocket.move.exact",
    "give": "pocket.give.must",
    "take": "pocket.take.may",
    "challenge": "pocket.battle.by-landing",
    "pick": "pocket.battle.secret-picks",
    "rate": "pocket.card.unknown",
    "field": "pocket.field.victor",
}


@clause("pocket.turn.actor", "pocket.end.over", "pocket.resign.leaves")
def forbidden_by(p, action):
    """The clauses that an action breaks. There are none if it is allowed."""
    actor, verb, *arguments = words = words_of(action)
    if p.phase == "over":
        return {"pocket.end.over"}
    if verb == "resign":
        return set() if p.phase != "setup" and actor in p.positions else {"pocket.resign.leaves"}
    allowed = choices(p)
    if words in allowed:
        return set()
    if actor not in {choice[0] for choice in allowed}:
        return {"pocket.turn.actor"}
    return particular_faults(p, verb, arguments) or {CLAUSE_OF_PHASE[p.phase]}


def particular_faults(p, verb, arguments):
    """The clauses at fault, where they are other than the one that says what the step is for."""
    match p.phase, verb, *arguments:
        case "setup", "deal", card if not p.dealt:
            return {"pocket.setup.leaders" if card in p.leaders else "pocket.setup.card-count"}
        case "setup", "lay", _ if not p.dealt:
            return {"pocket.setup.card-count"}
        case "move", "move", to:
            return move_faults(p, to)
        case ("give", "give", card, _) | ("take", "take", card):
            shielded = [p.armies[r] for r in p.rivals(p.turn) if trading.is_shielded(p, r)]
            untouchable = p.victory_piles + (shielded if verb == "take" else [])
            return {"pocket.trade.armies-only" for cards in untouchable if card in cards}
        case "challenge", "pass":
            return {battles.challenge_clause(p)}
        case "challenge", "challenge", rival, *_ if rival in p.rivals(p.turn):
            obstacles = set(battles.obstacles(p, p.positions[p.turn], rival))
            return obstacles or {"pocket.battle.start-space"}  # the territory is what is wrong
        case "field", "field", space if space in p.board.all("field"):
            return {"pocket.field.one-leader"}


def move_faults(p, to):
    """What is wrong with the space itself, and with each way to get there in so many steps."""
    if to not in p.board.kind:
        return {"pocket.move.orthogonal"}
    if p.board.kind[to] == "field":
        return {"pocket.field.no-landing"}
    origin, closed = p.positions[p.turn], moving.closed_spaces(p)
    ways = [x for x in routes.walks(p.board, p.options, origin, p.spin) if x[-1].end == to]
    found = set().union(*(routes.faults(p.board, p.options, route) for route in ways))
    if any(moving.is_blocked(route, closed) for route in ways):
        found.add("pocket.move.blocking")
    if p.board.far_mouth.get(to) in routes.open_routes(p.board, p.options, origin, p.spin):
        found.add("pocket.tunnel.last-step")  # the last step is onto it, and jumps
    if not moving.may_share(p, to):
        found.add("pocket.move.sharing")
    if not any(not routes.faults(p.board, p.options, route) for route in ways):
        found.add("pocket.move.exact")
    if abs(ord(to[0]) - ord(origin[0])) == abs(int(to[1:]) - int(origin[1:])) == p.spin:
        found.add("pocket.move.orthogonal")  # only diagonal steps would get there
    return found
