"""Which actions are legal, which clauses forbid the others, and what an action does."""

from tests.harness.tracing import clause
from tests.spec.created.model import getting_ready, plays, turns
from tests.spec.created.model.ending import win_if_built

# For each verb of a play: what forbids it, and what it does.
PLAYS = {
    "place": (plays.against_placing, plays.place),
    "igor": (plays.against_igor, plays.igor),
    "wild": (plays.against_wild, plays.wild),
    "scientist": (plays.against_scientist, plays.scientist),
    "discard": (plays.against_discarding, plays.discard),
}


@clause("created.turn.actor")
def actor(p):
    return str(p.turn) if p.phase in ("play", "trim") else "chance"


def forced_step(p):
    """Outside a play, one verb is due. Return it, the cards that it may name, and its clause."""
    if p.phase == "setup" and getting_ready.all_are_dealt(p):
        return "turn-up", p.draw_pile, "created.setup.discard"
    if p.phase == "draw" and p.plays_left > 1:
        return "draw", p.draw_pile, "created.scientist.draws"
    return {
        "setup": ("draw", p.draw_pile, "created.setup.deal"),
        "draw": ("draw", p.draw_pile, "created.turn.draw"),
        "trim": ("discard", p.hand, "created.hand.trim"),
        "refill": ("draw", p.draw_pile, "created.hand.refill"),
    }[p.phase]


@clause("created.turn.actor", "created.resign.leaves")
def forbidden_by(p, action):
    """Every clause that an action breaks. A legal action breaks none."""
    who, verb, *named = action.split()
    if p.phase == "over":
        return {"created.win.at-once"}
    if verb == "resign":
        return set() if p.phase != "setup" and int(who) in p.seats_in else {"created.resign.leaves"}
    if who != actor(p):
        return {"created.turn.actor"}
    if p.phase == "play":
        against, _ = PLAYS[verb]
        return set(against(p, *named))
    due, cards, why = forced_step(p)
    if verb != due and p.phase == "draw":
        return {why, "created.turn.draw"}
    return set() if verb == due and named[0] in cards else {why}


def legal_actions(p):
    """Each legal action but resigning, with its weight: for chance, the number of such cards."""
    if p.phase == "over":
        return {}
    if p.phase != "play":
        verb, cards, _ = forced_step(p)
        by_chance = actor(p) == "chance"
        return {f"{actor(p)} {verb} {c}": cards.count(c) if by_chance else 1 for c in cards}
    placed = [part for table in p.tables for part in table]
    tried = [f"{p.turn} {verb} {card}" for verb in ("place", "discard") for card in p.hand]
    tried += [f"{p.turn} {verb} {part}" for verb in ("igor", "wild") for part in placed]
    return {action: 1 for action in [*tried, f"{p.turn} scientist"] if not forbidden_by(p, action)}


def apply(p, action):
    """The position after a legal action."""
    (who, verb, *named), p = action.split(), p.copy()
    if verb == "resign":
        turns.resign(p, int(who))
    elif p.phase == "setup":
        {"draw": getting_ready.deal, "turn-up": getting_ready.turn_up}[verb](p, *named)
    else:
        if p.phase == "play":
            _, play = PLAYS[verb]
            play(p, *named)
            win_if_built(p)
        else:
            {"draw": turns.draw, "trim": turns.trim, "refill": turns.refill}[p.phase](p, *named)
        if p.phase != "over":
            turns.continue_turn(p)
    return p
