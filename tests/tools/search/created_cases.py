"""What a step of the card game shows: its cases, each with the circumstances that might matter."""

from tests.spec.created.model.building import building, can_place, in_same_slot
from tests.spec.created.model.cards import SCIENTIST, WILD, is_part, monster_of, slot_of
from tests.spec.created.model.ending import score
from tests.spec.created.model.plays import rival_with
from tests.tools.search.coverage import corner

STEALING = ("specials", "stolen_part", "spite_steals")
OPTIONS_OF_VERB = {
    "igor": STEALING,
    "wild": STEALING,
    "scientist": ("specials", "scientist_cost", "scientist_chain"),
    "place": ("scientist_chain",),
    "discard": ("scientist_chain",),
    "draw": ("empty_pile",),
    "resign": ("empty_pile",),
}


def sort_of(card):
    return "part" if is_part(card) else "igor" if slot_of(card) else card


def options(p, names):
    return {name: p.options[name] for name in names}


def piles(p):
    return {
        "draw pile": min(len(p.draw_pile), 2),
        "earlier discards": min(len(p.earlier_discards), 2),
    }


def turn(p):
    """The circumstances of the player whose turn it is."""
    return {
        "building": (p.version, building(p)),
        "score": max(score(p, p.table), 3) if p.table else 0,
        "plays": min(p.plays_left, 4),
        "spare cards": max(-2, min(len(p.hand) - p.hand_size, 4)),
        "last card": len(p.hand) == 1,
        "scientists played": min(p.turn_discards.count(SCIENTIST), 2),
        "wild played": WILD in p.turn_discards,
    }


def fit(p, part):
    """How a part would go with the table of the player whose turn it is."""
    monsters = [monster_of(other) for other in p.table]
    return {
        "slot": slot_of(part),
        "in its slot": min(len(in_same_slot(p.table, part)), 2),
        "of its monster": min(monsters.count(monster_of(part)), 2),
        "monsters": min(len(set(monsters)), 3),
        "gain": can_place(p, part) and score(p, [*p.table, part]) - score(p, p.table) + 1,
    }


def circumstances(p, action):
    """Those of an action, whether or not it is legal."""
    actor, verb, *named = action.split()
    found = turn(p) | piles(p) | options(p, OPTIONS_OF_VERB.get(verb, ()))
    for card in named:
        found |= {"card": sort_of(card), "copies": min(p.hand.count(card), 2)}
        found["on its twin"] = card == p.top_discard
        if is_part(card) and actor != "chance":
            found |= fit(p, card)
        if verb in ("igor", "wild") and (victim := rival_with(p, card)) is not None:
            found["seats on"] = (victim - p.turn) % len(p.seats)
            found["victim's parts"] = min(len(p.tables[victim]), 5)
            found["victim's igor"] = f"igor-{slot_of(card)}" in p.hands[victim]
            found["players"] = len(p.seats)
    return found


def cases(p, legal_before, action, after, legal):
    actor, verb, *named = action.split()
    if p.phase == "setup":
        receiver = after.log[0].get("seat", p.turn)
        found = {"card": sort_of(named[0]), "slot": slot_of(named[0]), "players": len(p.seats)}
        yield verb, found | {"copies": p.hands[receiver].count(named[0])}
        return
    events = tuple(dict.fromkeys((e["type"], e.get("to")) for e in after.log))
    if verb == "resign":
        seat = int(actor)
        found = piles(p) | {sort_of(card): True for card in p.hands[seat]}
        found |= {"parts": min(len(p.tables[seat]), 2), "players": (len(p.seats), len(p.seats_in))}
        yield (verb, p.phase, seat == p.turn, after.reason), found
    else:
        first = tuple(event for event in events if event[0] not in ("TurnBegan", "Reshuffled"))
        yield (verb, p.phase, first), circumstances(p, action)
        readings = options(p, OPTIONS_OF_VERB.get(verb, ())).items()
        if verb in ("place", "igor", "wild"):
            yield corner(verb, first, p.version, building(p))
            yield corner(first, p.version, slot_of(named[0]))
        for reading in readings:
            yield corner(verb, p.phase, first, reading, min(p.plays_left, 3))
    if (table := after.tables[p.turn]) and table != p.table:
        yield corner("table", p.version, building(p), min(len(table), 9), score(p, table))
        size = {"parts": min(len(table), 12), "monsters": len({monster_of(x) for x in table})}
        yield ("table", p.version, building(p)), size | {"score": score(p, table)}
    reshuffled = ("Reshuffled", None) in events
    found = piles(p) | options(p, ["empty_pile"]) | {"hand size": min(p.hand_size, 4), "verb": verb}
    found |= {"draws": after.draws_left, "plays": min(p.plays_left, 4), "building": building(p)}
    hand = after.hands[p.turn]
    found |= {"spare cards": max(-2, min(len(hand) - p.hand_size, 3)), "empty": not hand}
    found |= {"scientists": min(hand.count(SCIENTIST), 3), "wild": WILD in hand}
    found |= {"one short": score(p, after.tables[p.turn]) == 5}
    yield ("goes on", p.phase, after.phase, after.turn == p.turn, reshuffled), found
    dry = not p.draw_pile[1:], bool(p.earlier_discards), p.options["empty_pile"]
    yield corner("goes on", p.phase, after.phase, after.turn == p.turn, dry, not hand)
    yield corner("hand", after.phase, len(hand) - p.hand_size, min(after.plays_left, 4))
    if after.turn != p.turn:
        found = {"players": len(p.seats), "seats on": (after.turn - p.turn) % len(p.seats)}
        found |= {"to": after.turn, "resigned": min(len(after.resigned), 2)}
        yield "next turn", found | {"short": min(p.hand_size - len(after.hand), 2)}
    if after.phase == "play":
        yield from choice(after, legal)
    if after.reason:
        scores = [score(p, table) for table in after.tables]
        found = turn(p) | {"verb": verb, "one short": scores.count(5), "resigned": bool(p.resigned)}
        yield corner("over", after.reason, p.version, building(p), verb)
        yield corner("over", after.reason, min(p.plays_left, 3), len(hand) - p.hand_size)
        yield ("over", after.reason), found | {"next is one short": scores[after.turn] == 5}


def choice(p, legal):
    """Why each card of the hand may or may not be played."""
    mover = turn(p) | options(p, ["specials"])
    parts = [card for card in p.hand if is_part(card)]
    mover["holds"] = max(
        (can_place(p, x) * 2 + (not in_same_slot(p.table, x)) for x in parts), default=-1
    )
    for part in parts:
        kind = "may place", p.version, building(p), f"{p.turn} place {part}" in legal
        yield kind, fit(p, part) | {"parts": min(len(p.table), 11)}
        yield corner(kind, score(p, p.table) == 5, bool(in_same_slot(p.table, part)))
    if SCIENTIST in p.hand:
        found = mover | piles(p) | options(p, OPTIONS_OF_VERB["scientist"])
        yield ("may experiment", f"{p.turn} scientist" in legal), found
    for seat in p.seats_in:
        for part in p.tables[seat][:3] if seat != p.turn else ():
            for verb, card in ("wild", WILD), ("igor", f"igor-{slot_of(part)}"):
                if card in p.hand:
                    kind = (
                        "may steal",
                        verb,
                        p.options["spite_steals"],
                        f"{p.turn} {verb} {part}" in legal,
                    )
                    found = {
                        "fits": can_place(p, part),
                        "slot free": not in_same_slot(p.table, part),
                    }
                    found["holds its slot"] = bool(in_same_slot(parts, part))
                    yield corner(kind, found["fits"], p.plays_left > 1, score(p, p.table) == 5)
                    yield corner(kind, found["fits"], found["slot free"], building(p))
                    yield kind, mover | found | options(p, ["stolen_part"])


def view_cases(p, seat):
    """What might be shown to a viewer, or kept back, by mistake."""
    found = {
        "reason": p.reason,
        "discards": len(p.earlier_discards) // 8,
        "this turn": (min(len(p.turn_discards), 2), p.top_discard and sort_of(p.top_discard)),
        "best": (p.version, max(score(p, table) for table in p.tables)),
        "spare cards": min(len(p.hand) - p.hand_size, 2),
    }
    for name, value in found.items():
        yield ("view", p.phase, seat == p.turn, seat in p.resigned), {name: value}
