"""Building a monster: what a table takes, and when it wins."""

from collections import Counter

from monsterrules.common.errors import IllegalActionError
from monsterrules.common.tuples import Cards, added
from monsterrules.core.actors import Seat
from monsterrules.core.events import Emit
from monsterrules.created import refusals
from monsterrules.created.clauses import implements
from monsterrules.created.components.cards import SLOTS
from monsterrules.created.rules.piles import discard_from_table
from monsterrules.created.rules.position import Draft, Setup


@implements("created.part.one-per-slot", "created.challenge.building")
def fits(setup: Setup, table: Cards, part: str) -> bool:
    """Return whether the part could be placed on the table."""
    return setup.clashes[part].isdisjoint(table)


@implements("created.part.one-per-slot")
def occupant(setup: Setup, table: Cards, part: str) -> str | None:
    """Return a part on the table that is in this part's slot, if there is one."""
    return next((placed for placed in table if setup.slots[placed] == setup.slots[part]), None)


@implements("created.part.one-per-slot", "created.challenge.building")
def misfit(setup: Setup, table: Cards, part: str) -> IllegalActionError:
    """Return the refusal of a part that does not fit the table."""
    if placed := occupant(setup, table, part):
        return refusals.slot_filled("created.part.one-per-slot", card=part, other_card=placed)
    return refusals.mismatch("created.challenge.building", card=part, other_card=table[0])


@implements("created.part.place", "created.part.one-per-slot", "created.challenge.building")
def put_on_table(p: Draft, seat: Seat, part: str, emit: Emit) -> None:
    """Add a part to a seat's table. Under ``replace``, discard the one in its slot."""
    if p.setup.building == "replace" and (old := occupant(p.setup, p.tables[seat], part)):
        mixed = p.setup.version == "A"
        clause = "created.part.one-per-slot" if mixed else "created.challenge.building"
        discard_from_table(p, seat, old, clause, emit)
    p.tables = added(p.tables, seat, part)


@implements("created.win.mixed", "created.win.matching")
def score(setup: Setup, table: Cards) -> int:
    """Return a table's filled slots in Version A, and its largest matching set in Version B."""
    if setup.version == "A":
        return len({setup.slots[part] for part in table})
    return max(Counter(setup.monsters[part] for part in table).values(), default=0)


@implements("created.win.mixed", "created.win.matching")
def is_monster(setup: Setup, table: Cards) -> bool:
    """Return whether a table holds a whole monster, and so wins."""
    return len(table) >= len(SLOTS) and score(setup, table) == len(SLOTS)
