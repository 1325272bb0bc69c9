"""The five plays. Each `against_` function yields the clauses that a play would break."""

from tests.harness.tracing import clause
from tests.spec.created.model.building import (
    against_building,
    can_place,
    in_same_slot,
    put_on_table,
)
from tests.spec.created.model.cards import SCIENTIST, WILD, discard_card, is_part, slot_of
from tests.spec.created.model.position import move


@clause("created.part.place")
def against_placing(p, card):
    if card not in p.hand or not is_part(card):
        yield "created.wild.steals" if card == WILD and card in p.hand else "created.part.place"
    if is_part(card):
        yield from against_building(p, p.table, card)


@clause("created.part.place", "created.turn.one-play")
def place(p, part):
    put_on_table(p, part, p.hand)
    p.emit("Placed", "created.part.place", seat=p.turn, part=part)
    p.plays_left -= 1


@clause("created.turn.discard")
def against_discarding(p, card):
    if card not in p.hand:
        yield "created.turn.discard"


@clause("created.turn.discard", "created.turn.one-play")
def discard(p, card):
    discard_card(p, p.turn, card, "hand", "created.turn.discard")
    p.plays_left -= 1


@clause("created.turn.specials")
def against_specials(p):
    if p.options["specials"] == "when_no_part":
        parts = [card for card in p.hand if is_part(card)]
        if any(can_place(p, part) and not in_same_slot(p.table, part) for part in parts):
            yield "created.turn.specials"


def rival_with(p, part):
    return next((seat for seat in p.seats if seat != p.turn and part in p.tables[seat]), None)


@clause("created.igor.steals")
def against_igor(p, part):
    if f"igor-{slot_of(part)}" not in p.hand or rival_with(p, part) is None:
        yield "created.igor.steals"
    yield from against_specials(p)
    yield from against_needless_steal(p, part, allowed_by=["always"])


@clause("created.wild.steals")
def against_wild(p, part):
    if WILD not in p.hand or rival_with(p, part) is None:
        yield "created.wild.steals"
    yield from against_specials(p)
    yield from against_needless_steal(p, part, allowed_by=["wild", "always"])


@clause("created.steal.need")
def against_needless_steal(p, part, allowed_by):
    if not can_place(p, part) and p.options["spite_steals"] not in allowed_by:
        yield "created.steal.need"


@clause("created.igor.steals")
def igor(p, part):
    steal(p, part, f"igor-{slot_of(part)}", "created.igor.steals")


@clause("created.wild.steals")
def wild(p, part):
    steal(p, part, WILD, "created.wild.steals")


@clause("created.steal.destination", "created.turn.one-play")
def steal(p, part, special, why):
    discard_card(p, p.turn, special, "hand", why)
    victim = rival_with(p, part)
    if p.options["stolen_part"] == "hand":
        to = "hand"
        move(part, p.tables[victim], p.hand)
    elif can_place(p, part):
        to = "table"
        put_on_table(p, part, p.tables[victim])
    else:
        to, p.top_discard = "discards", part
        move(part, p.tables[victim], p.turn_discards)
    p.emit("Stole", why, seat=p.turn, part=part, victim=victim, to=to)
    p.plays_left -= 1


@clause("created.scientist.saved", "created.scientist.chain")
def against_scientist(p):
    """Any Mad Scientist in the hand will do, whenever it was drawn."""
    if SCIENTIST not in p.hand:
        yield "created.scientist.draws"
    if p.scientist_played:
        yield "created.scientist.chain"
    yield from against_specials(p)


@clause("created.scientist.draws", "created.scientist.plays", "created.scientist.chain")
def scientist(p):
    discard_card(p, p.turn, SCIENTIST, "hand", "created.scientist.draws")
    p.draws_left = 2
    if p.options["scientist_chain"] == "reset":
        p.plays_left = 1  # all plays but this one are lost
    p.plays_left += 2 - p.options["scientist_cost"]
    p.scientist_played = p.options["scientist_chain"] == "forbidden"
    p.emit("Experimented", "created.scientist.plays", seat=p.turn, plays_left=p.plays_left)
