"""Which parts a table takes."""

from tests.harness.tracing import clause
from tests.spec.created.model.cards import discard_card, monster_of, slot_of
from tests.spec.created.model.position import move


def building(p):
    return p.options["mixed_building" if p.version == "A" else "challenge_building"]


def in_same_slot(table, part):
    return [placed for placed in table if slot_of(placed) == slot_of(part)]


@clause("created.part.one-per-slot", "created.part.mixed", "created.challenge.building")
def against_building(p, table, part):
    """Yield each clause that keeps a part off a table. Only "matching" asks whose part it is."""
    if building(p) in ("locked", "matching") and in_same_slot(table, part):
        yield "created.part.one-per-slot"
    if building(p) == "matching" and any(monster_of(other) != monster_of(part) for other in table):
        yield "created.challenge.building"


def can_place(p, part):
    return not any(against_building(p, p.table, part))


@clause("created.part.place", "created.part.one-per-slot", "created.challenge.building")
def put_on_table(p, part, source):
    if building(p) == "replace":
        why = "created.part.one-per-slot" if p.version == "A" else "created.challenge.building"
        for old in in_same_slot(p.table, part):
            discard_card(p, p.turn, old, "table", why)
    move(part, source, p.table)
