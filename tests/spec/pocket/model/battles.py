"""A battle, from the challenge to the victor's force field."""

from tests.harness.tracing import clause

from .components import RATINGS, TERRITORIES
from .position import Battle
from .protection import protect
from .turns import end_turn


@clause("pocket.battle.by-landing", "pocket.battle.armed", "pocket.battle.start-space")
@clause("pocket.field.protects", "pocket.transporter.summons", "pocket.transporter.no-target")
def obstacles(p, space, rival):
    """The clauses that keep a mover who lands on a space from challenging a rival."""
    on_a_transporter = p.board.kind[space] == "transporter"
    calls_anyone = on_a_transporter and p.options.summons == "anyone"
    if p.positions[rival] != space and not on_a_transporter:
        yield "pocket.battle.by-landing"
    if not (p.armies[p.turn] and p.armies[rival]) and not calls_anyone:
        yield "pocket.battle.armed"
    if rival in p.protection:
        yield "pocket.field.protects"
    if p.board.kind[space] == "start" and p.options.start_space == "safe":
        yield "pocket.battle.start-space"


def opponents(p, space):
    return [rival for rival in p.rivals(p.turn) if not any(obstacles(p, space, rival))]


@clause("pocket.battle.by-landing", "pocket.battle.start-space")
def challenges(p):
    """The mover chooses the opponent, and on the start also the territory."""
    here = p.positions[p.turn]
    if p.board.kind[here] == "start":
        return [(rival, land) for rival in opponents(p, here) for land in TERRITORIES.values()]
    return [(rival,) for rival in opponents(p, here)]


def challenge_clause(p):
    on_a_transporter = p.board.kind[p.positions[p.turn]] == "transporter"
    return "pocket.transporter.summons" if on_a_transporter else "pocket.battle.by-landing"


@clause("pocket.battle.by-landing", "pocket.transporter.summons")
def may_decline(p):
    if p.options.battles == "forced_by_transporter":
        return p.board.kind[p.positions[p.turn]] != "transporter"
    return p.options.battles == "optional"


@clause("pocket.battle.by-landing")
def decline(p, seat):
    p.emit("Passed", challenge_clause(p), seat=seat)
    end_turn(p)


@clause("pocket.battle.by-landing", "pocket.transporter.summons")
def challenge(p, seat, rival, named_territory=None):
    """The rival is brought here, unless they are here to fight already. Only two armies fight."""
    here, origin = p.positions[seat], p.positions[rival]
    both_armed = p.armies[seat] and p.armies[rival]
    if origin != here or not both_armed:
        p.positions[rival] = here
        p.emit("Summoned", challenge_clause(p), seat=seat, rival=rival, origin=origin, to=here)
    if both_armed:
        territory = p.board.territory[here] or named_territory
        p.phase, p.battle = "pick", Battle(seat, rival, territory)
        p.emit("Challenged", challenge_clause(p), seat=seat, rival=rival, territory=territory)
    else:
        end_turn(p)


def sides(p):
    return p.battle.challenger, p.battle.defender


@clause("pocket.battle.secret-picks")
def picks(p):
    """Each side picks one warrior of its army, in either order."""
    return [(seat, card) for seat in sides(p) if seat not in p.picks for card in p.armies[seat]]


@clause("pocket.battle.secret-picks", "pocket.card.unknown")
def pick(p, seat, card):
    p.picks[seat] = card
    p.emit("Picked", "pocket.battle.secret-picks", seat=seat, card=card)
    if len(p.picks) == 2 and warrior_to_rate(p):
        p.phase = "rate"
        attack, defence = (p.picks[side] for side in sides(p))
        p.emit("Shown", "pocket.card.unknown", attack=attack, defence=defence)
    elif len(p.picks) == 2:
        fight(p)


def rating_of(p, card):
    return p.deck[card][p.battle.territory] or p.given.get(card)


@clause("pocket.card.unknown")
def warrior_to_rate(p):
    """A warrior whose rating in the battle's territory is unknown: the challenger's first."""
    return next((p.picks[side] for side in sides(p) if not rating_of(p, p.picks[side])), None)


@clause("pocket.card.unknown")
def rate(p, card, rating):
    """The cards keep the ratings that they are given only if the battle is decided."""
    p.given[card] = rating
    p.emit("Rated", "pocket.card.unknown", card=card, territory=p.battle.territory, rating=rating)
    if not warrior_to_rate(p):
        for warrior, given in p.given.items():
            p.deck[warrior] = p.deck[warrior] | {p.battle.territory: given}
        fight(p)


@clause("pocket.battle.higher-wins", "pocket.battle.tie", "pocket.card.ratings")
def fight(p):
    """The higher rating in the battle's territory wins. On equal ratings the challenger does."""
    attack, defence = (p.picks[side] for side in sides(p))
    lead = RATINGS.index(rating_of(p, attack)) - RATINGS.index(rating_of(p, defence))
    winner = p.battle.challenger if lead >= 0 else p.battle.defender
    reason = "pocket.battle.tie" if lead == 0 else "pocket.battle.higher-wins"
    cards = {"attack": p.deck[attack], "defence": p.deck[defence]}
    p.emit("Fought", reason, **p.battle._asdict(), **cards, winner=winner)
    take_the_spoils(p, winner)
    p.phase, p.victor, p.battle, p.picks, p.given = "field", winner, None, {}, {}


@clause("pocket.battle.spoils", "pocket.end.ties")
def take_the_spoils(p, winner):
    """Both cards go to the winner's victory pile."""
    for seat, card in p.picks.items():
        p.armies[seat] -= {card}
        p.victory_piles[winner] |= {card}
    if p.options.ties == "last_victor":
        p.recent_victors = [*(seat for seat in p.recent_victors if seat != winner), winner]


@clause("pocket.field.victor", "pocket.field.one-leader")
def free_fields(p):
    return [space for space in p.board.all("field") if space not in p.positions.values()]


@clause("pocket.field.victor", "pocket.battle.loser-stays")
def go_to_field(p, victor, space):
    """The victor's leader leaves for a force field, and the loser's stays where it is."""
    p.positions[victor] = space
    p.emit("Protected", "pocket.field.victor", seat=victor, space=space)
    protect(p, victor)
    end_turn(p)
