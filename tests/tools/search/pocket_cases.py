"""What a step of the board game shows: its cases, each with the circumstances that might matter."""

from functools import lru_cache

from tests.spec.pocket.model import battles, moving
from tests.spec.pocket.model.playing import words_of
from tests.spec.pocket.model.routes import Movement, remembered_routes
from tests.tools.search.coverage import corner

OPTIONS_OF_VERB = {
    "spin": ("empty_trade",),
    "move": ("sharing", "tunnel_exit", "protection"),
    "give": ("shield",),
    "take": ("shield",),
    "pass": ("battles", "tunnel_exit"),
    "challenge": ("summons", "tunnel_exit"),
    "field": ("protection",),
    "resign": ("battles", "blocking", "sharing", "shield"),
}
AFTERMATH = {"TurnBegan", "Unprotected", "WentOut", "GameOver"}  # These have cases of their own.


def compare(one, other):
    return (one > other) - (one < other)


def options(p, *names):
    return {name: getattr(p.options, name) for name in names}


def table(p):
    return {
        "players": (len(p.leaders), len(p.positions)),
        "cards on the board": min(len(p.board_cards), 2),
        "protected": min(len(p.protection), 2),
    }


def player(p, seat, role):
    space = p.positions.get(seat)
    return {
        (role, "army"): min(len(p.armies[seat]), 2),
        (role, "has won"): bool(p.victory_piles[seat]),
        (role, "protected"): seat in p.protection,
        (role, "on"): space and p.board.kind[space],
    }


def standing(p, seat):
    """What the rules ask about a player most often."""
    return seat in p.protection, bool(p.armies[seat])


def crowd(p, space):
    return list(p.positions.values()).count(space)


def meeting(p, seat, rival):
    here, there = p.positions[seat], p.positions[rival]
    beside, across = there in p.board.neighbours[here].values(), p.board.far_mouth.get(here)
    return player(p, rival, "rival") | {
        "where": (there == here, beside, there == across),
        "leaders there": crowd(p, there),
        "larger army": compare(len(p.armies[seat]), len(p.armies[rival])),
        "waits for": p.protection.get(rival)
        and (seat in p.protection[rival], len(p.protection[rival])),
    }


def rival_in(p, seat, verb, named):
    """The rival whom an action concerns, if any."""
    for rival in p.rivals(seat) if seat in p.positions else ():
        if rival in named or p.positions[rival] in named or not p.armies[rival].isdisjoint(named):
            return rival
    return next((side for side in battles.sides(p) if side != seat), None) if p.battle else None


def circumstances(p, action):
    """Those of an action, whether or not it is legal."""
    actor, verb, *named = words_of(action)
    seat = actor if actor in p.positions else p.turn
    found = table(p) | player(p, seat, "actor") | options(p, *OPTIONS_OF_VERB.get(verb, ()))
    if seat in p.positions and (rival := rival_in(p, seat, verb, named)) is not None:
        found |= meeting(p, seat, rival)
    if verb in ("move", "field") and (to := named[0]) in p.board.kind:
        found |= {"to": p.board.kind[to], "territory": p.board.territory[to], "spin": p.spin}
        found["back"] = to == p.positions.get(seat)
    if verb == "field":
        found["of the battle"] = found.get("territory") == p.board.territory[p.positions[p.turn]]
        found["free"] = len(battles.free_fields(p))
    if verb in ("spin", "challenge", "rate"):
        found["named"] = named[-1]
    if p.battle:
        found["ground"] = p.board.kind[p.positions[p.turn]]
    return found | {"own turn": seat == p.turn}


def cases(p, legal_before, action, after, legal):
    actor, verb, *named = words_of(action)
    events = tuple(event["type"] for event in after.log if event["type"] not in AFTERMATH)
    if p.phase == "setup":
        yield verb, {"laid": min(len(p.board_cards), 16)}
        if verb == "lay":
            beside = p.board.neighbours[named[0]].values()
            kinds = {("beside", p.board.kind[space]): len(p.board_cards) > 8 for space in beside}
            yield "lay beside", kinds
            yield "surrounded", {"most": max_surrounded(after)}
        return
    if verb == "resign":
        yield from resignation(p, legal_before, actor, after, legal)
    else:
        seat, bare = p.turn if actor == "chance" else actor, not p.board_cards
        yield corner(verb, p.phase, events, standing(p, seat), bare)
        yield (verb, p.phase, events, after.phase == "challenge"), circumstances(p, action)
        yield (verb, events, "army"), {"size": min(len(p.armies[seat]), 11)}
        if verb in ("give", "take"):
            rival = after.log[0]["rival"]
            yield corner(verb, p.options.shield, standing(p, seat), standing(p, rival), bare)
            yield corner(verb, p.positions[seat] == p.positions[rival], standing(after, rival))
            yield (verb, "rival's army"), {"size": min(len(p.armies[rival]), 11)}
            yield (verb, "rival's pile"), {"size": min(len(p.victory_piles[rival]), 12)}
        yield (verb, "pile"), {"size": min(len(p.victory_piles[seat]), 12)}
    if verb == "move":
        yield from landing(p, after, named[0])
    if verb == "spin":
        yield from result_of_spin(p, named[0])
    if "Fought" in events:
        yield from battle(p, next(event for event in after.log if event["type"] == "Fought"))
    yield from choice(after, legal)
    if after.phase in ("spin", "over"):
        yield from turn_end(p, (verb, events[-1:]), after)


def max_surrounded(p):
    free = [space for space in p.board.all("plain") if space not in p.board_cards]
    counts = (sum(x in p.board_cards for x in p.board.neighbours[space].values()) for space in free)
    return p.phase == "setup" and max(counts, default=0)


@lru_cache(maxsize=4096)
def ways(board, movement, origin, spin):
    """For each destination: the spaces that every route crosses or jumps from, and its traits."""
    found = {}
    for to, routes in remembered_routes(board, movement, origin, spin).items():
        crossed = set.intersection(*({step.end for step in route[:-1]} for route in routes))
        entered = set.intersection(*({s.onto for s in route if s.jumps} for route in routes))
        traits = {("jumps", min(sum(step.jumps for step in route) for route in routes))}
        traits |= {("over", board.kind[space]) for space in crossed}
        traits |= {("into", board.territory[space]) for space in entered}
        traits |= set.intersection(*({("spare", s.spare) for s in r if s.jumps} for r in routes))
        traits |= {("ends on", board.kind[to]), ("back", to == origin)}
        found[to] = crossed, entered, dict.fromkeys(traits, True)
    return found


def ways_of(p, spin):
    movement = Movement(*options(p, *Movement._fields).values())
    return movement, ways(p.board, movement, p.positions[p.turn], spin)


def result_of_spin(p, result):
    """What each rival does to the choices that a spin gives."""
    mover = player(p, p.turn, "actor") | table(p)
    if result in ("give", "take"):
        for rival in p.rivals(p.turn):
            armed = sum(bool(p.armies[other]) for other in p.rivals(p.turn) if other != rival)
            trade = options(p, "empty_trade") | {"others armed": armed}
            both = (
                standing(p, p.turn),
                standing(p, rival),
                p.board.kind[p.positions[rival]] == "field",
            )
            yield corner(result, p.options.shield, both, not p.board_cards)
            yield (result, p.options.shield), mover | meeting(p, p.turn, rival) | trade
        return
    movement, found = ways_of(p, result)
    traits = {trait: True for _, _, each in found.values() for trait in each}
    origin = {"spin": result, "from": p.board.kind[p.positions[p.turn]]}
    yield ("routes", *movement), origin
    for reading in movement._asdict().items():
        yield ("routes", reading), origin | traits
    crossed = set().union(*(spaces for spaces, _, _ in found.values()))
    entered = set().union(*(spaces for _, spaces, _ in found.values()))
    protected = p.turn in p.protection
    if p.positions[p.turn] in found:
        yield corner("back", protected, p.options.sharing, crowd(p, p.positions[p.turn]) > 1)
    if not found:
        yield corner("no route", protected, origin["from"])
    if p.positions[p.turn] in crossed:
        yield corner("in its own way", p.options.blocking, protected, origin["from"] == "field")
        yield ("in its own way", p.options.blocking), mover
    for rival in p.rivals(p.turn):
        space = p.positions[rival]
        if space in crossed or space in entered:
            kind = "in the way", p.options.blocking, space in crossed
            yield corner(kind, p.board.kind[space], rival in p.protection, protected)
            yield corner(kind, standing(p, rival), crowd(p, space))
            if p.board.kind[space] == "field":
                reading = p.options.protection
                yield corner(kind, rival in p.protection, bool(p.protection), reading)
            yield kind, mover | meeting(p, p.turn, rival) | options(p, "protection")
        if space in found:
            kind = "in reach", p.options.sharing, bool(moving.may_share(p, space))
            readings = options(p, "summons", "start_space")
            yield corner(kind, p.board.kind[space], standing(p, rival), bool(p.armies[p.turn]))
            yield kind, mover | meeting(p, p.turn, rival) | readings


def landing(p, after, to):
    crossed, _, traits = ways_of(p, p.spin)[1][to]
    passed = {"passes a card": not crossed.isdisjoint(p.board_cards), "spin": p.spin}
    passed["passes a rival"] = any(p.positions[rival] in crossed for rival in p.rivals(p.turn))
    passed["cards on the board"] = min(len(p.board_cards), 2)
    yield "route", traits | passed | {"protection": bool(p.protection) and p.options.protection}
    landed = p.copy()
    landed.positions[p.turn], landed.armies = to, after.armies
    ground = p.board.kind[to]
    readings = options(p, "battles", "start_space" if ground == "start" else "summons")
    for rival in p.rivals(p.turn):
        if ground == "transporter" or p.positions[rival] == to:
            kind = "landing", ground, frozenset(battles.obstacles(landed, to, rival))
            around = {"next": after.phase, "territory": p.board.territory[to]} | readings
            mover = player(landed, p.turn, "actor")
            both = standing(after, p.turn), standing(p, rival)
            reading = {"start": p.options.start_space, "transporter": p.options.summons}.get(ground)
            yield corner("landing", reading, both, p.positions[rival] == to, not after.board_cards)
            yield corner("landing", ground, reading, crowd(landed, to), after.phase == "challenge")
            yield kind, table(p) | mover | meeting(landed, p.turn, rival) | around


def choice(p, legal):
    if p.phase == "challenge":
        kind = "challenges", p.board.kind[p.positions[p.turn]], p.options.battles
        yield corner(kind, len(legal))
        yield corner(kind, p.turn in p.protection)
    if p.phase == "field":
        for seat, space in p.positions.items():
            if p.board.kind[space] == "field":
                yield corner("field taken", standing(p, seat), seat == p.victor, len(legal))
                yield "field taken", player(p, seat, "rival") | table(p) | {"free": len(legal)}
    if p.phase == "rate":
        unknown = tuple(not battles.rating_of(p, p.picks[side]) for side in battles.sides(p))
        sizes = {side == p.turn: min(len(p.armies[side]), 4) for side in battles.sides(p)}
        yield ("to rate", unknown), sizes | {"order": compare(*battles.sides(p))}


def battle(p, fought):
    challenger, defender = battles.sides(p)
    ratings = [fought[card][p.battle.territory] for card in ("attack", "defence")]
    place = {"territory": p.battle.territory, "ground": p.board.kind[p.positions[challenger]]}
    yield ("ratings", *ratings), place | {"protected": challenger in p.protection}
    sides = player(p, challenger, "actor") | meeting(p, challenger, defender)
    sides["larger pile"] = compare(*(len(p.victory_piles[side]) for side in battles.sides(p)))
    kind = "battle", fought["clause"], fought["winner"] == challenger
    yield kind, table(p) | sides | place | {"rated": p.phase == "rate"}
    yield corner(kind, challenger in p.protection, p.options.protection)
    yield corner(kind, place["ground"], crowd(p, p.positions[challenger]))
    for side in battles.sides(p):
        yield ("fights with", side == fought["winner"]), {"army": min(len(p.armies[side]), 8)}


def resignation(p, legal_before, seat, after, legal):
    role = seat == p.turn, seat == p.victor, bool(p.battle) and seat in battles.sides(p)
    goes_on = after.phase == p.phase and after.turn == p.turn
    changed = goes_on and (bool(legal.keys() - legal_before), bool(legal_before.keys() - legal))
    found = circumstances(p, f"{seat} resign") | {"picks": (len(p.picks), len(p.given))}
    found["armed rivals"] = sum(bool(p.armies[rival]) for rival in p.rivals(seat))
    found["mover's army"] = min(len(p.armies[p.turn]), 2)
    yield corner("resign", p.phase, role, goes_on, changed, found["picks"], after.phase == "over")
    if not any(role) and after.phase != "over":
        reading = {"move": "sharing", "take": "shield", "challenge": "battles"}.get(p.phase)
        reading = reading and getattr(p.options, reading)
        yield corner(
            "a bystander resigns", p.phase, reading, goes_on, changed, seat in p.protection
        )
    yield ("resign", p.phase, role, changed, after.phase == "over"), found


def turn_end(p, cause, after):
    out = [event["seat"] for event in after.log if event["type"] == "WentOut"]
    for seat in {*p.protection, *after.protection}:
        waits = p.protection.get(seat)
        left = [gone for gone in p.positions if gone not in after.positions]
        found = table(after) | {
            "cause": cause,
            "role": (seat == p.turn, seat == p.victor, seat in left),
            "waits for": waits and (len(waits), p.turn in waits, not waits.isdisjoint(left)),
            "army": compare(len(after.armies[seat]), len(p.armies[seat])),
            "on": p.board.kind[p.positions[seat]],
        }
        kind = "protection", p.options.protection, waits is None, seat in after.protection
        yield kind, found
        yield corner(kind, cause, seat == p.turn)
        yield corner(kind, found["role"], found["waits for"], not after.board_cards)
    for seat in out:
        found = {"cause": cause, "together": len(out), "own turn": seat == p.turn}
        found["any battle"] = any(p.victory_piles)
        yield ("goes out", after.phase), table(p) | player(p, seat, "actor") | found
    if after.phase == "over":
        yield from ending(p, cause, after)
    else:
        onward = {"cause": cause, "seats on": (after.turn - p.turn) % len(p.leaders)}
        onward |= {"victor": p.victor is not None and p.victor == p.turn}
        onward["all protected"] = len(after.protection) == len(after.positions)
        yield "next turn", table(after) | player(after, after.turn, "actor") | onward


def ending(p, cause, after):
    scores, winners = after.outcome["scores"], after.outcome["winners"]
    top = [seat for seat, score in enumerate(scores) if score == max(scores)]

    def fate(seat):
        return seat in after.positions, seat in p.positions, seat in after.resigned

    found = {("at the top", fate(seat)): True for seat in top}
    found |= {("wins", fate(seat)): True for seat in winners}
    found |= {"tied": len(top), "winners": len(winners), "best": min(max(scores), 4)}
    found |= {"left": len(after.positions), "cause": cause, "players": len(scores)}
    found["latest victor"] = tuple(seat in top for seat in after.recent_victors)
    reason = after.outcome["reason"]
    yield ("over", reason, p.options.winners, p.options.ties), found
    shape = frozenset(map(fate, top)), frozenset(map(fate, winners)), len(top)
    yield corner("winners", reason, p.options.winners, p.options.ties, any(scores), shape)


def view_cases(p, seat):
    """What might be shown to a viewer, or kept back, by mistake."""
    role = seat == p.turn, bool(p.battle) and seat in battles.sides(p), seat in p.picks
    ground = p.board.kind.get(p.positions.get(p.turn))
    found = {"ground": p.battle and ground, "protected": bool(p.protection)}
    for other in range(len(p.leaders)):
        standing = other == seat, other in p.positions, other in p.resigned
        found[standing, "army", min(len(p.armies[other]), 2)] = True
        found[standing, "pile", bool(p.victory_piles[other])] = True
    for name, value in found.items():
        yield ("view", p.phase, len(p.picks), len(p.given), role), {name: value}
