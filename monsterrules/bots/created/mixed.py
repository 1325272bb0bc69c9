"""The expert's plan in Version A: a race, in which any part for an empty slot will do."""

from monsterrules.bots.created.plan import ONE_SHORT, PART, Plan
from monsterrules.common.tuples import Cards
from monsterrules.created.rules.building import occupant, score
from monsterrules.created.rules.position import Position


class MixedPlan(Plan):
    RISK = 0.6
    HARM, HARM_GROWTH = 14.0, 3.0
    WILD = 65.0  # so it waits for the last part, or for a rival who is one short
    SCIENTIST, SECOND_PLAY, LAST_CHANCE = 2.0, 3.0, 20.0
    NEEDED, SPARE = 1.5, 0.3  # a part for an empty slot, and a second one
    INSURANCE = 0.15  # a part for a full slot, for each thief that could empty it
    IGOR_READY, IGOR_WAITING = 1.0, 1.0  # for an empty slot, with and without a part to fetch
    REVENGE = 0.3  # an Igor for a full slot, for each thief that could empty it
    GUARD = 0.6  # a second part on the table in a slot, for each thief that could empty it

    def __init__(self, p: Position) -> None:
        super().__init__(p)
        self.filled = {self.setup.slots[part]: part for part in self.table}

    @staticmethod
    def lead(p: Position, seat: int) -> float:
        return 0.2 * score(p.setup, p.tables[seat])

    def progress(self, table: Cards, part: str) -> int:
        return score(self.setup, table)

    def use(self, part: str) -> float:
        return self.setup.slots[part] not in self.filled

    def is_spare(self, table: Cards, part: str) -> bool:
        return bool(occupant(self.setup, tuple([p for p in table if p != part]), part))

    def side_effects(self, part: str) -> float:
        slot = self.setup.slots[part]
        in_slot = [placed for placed in self.table if self.setup.slots[placed] == slot]
        guards = self.setup.building == "several" and len(in_slot) == 1
        return self.GUARD * self._thieves(slot) if guards else 0

    def stealing_by_igor(self, part: str) -> float:
        """Among four or more, take spares first, and block only the next player's win.

        There are so many Igors that nobody could finish if every rival used them to do harm.
        """
        owner = self.table_with(part)
        is_spare, plays_next = self.is_spare(owner, part), owner is self.rivals[0]
        stops_a_win = plays_next and score(self.setup, owner) == ONE_SHORT and not is_spare
        if len(self.rivals) < 3 or stops_a_win:
            return self.stealing(part)
        return self.stealing(part) + PART * is_spare if self.use(part) else -PART

    def part_worth(self, part: str) -> float:
        slot = self.setup.slots[part]
        has_twin = any(self.setup.slots.get(card) == slot for card in self.hand if card != part)
        if slot in self.filled:
            return 0 if has_twin else self.INSURANCE * self._thieves(slot)
        return self.SPARE if has_twin else self.NEEDED

    def igor_worth(self, slot: str) -> float:
        if slot in self.filled:
            return self.REVENGE * self._thieves(slot)
        return self.IGOR_READY if self.best_target(slot) else self.IGOR_WAITING

    def _thieves(self, slot: str) -> float:
        """The unseen Igors and a Wild. They count for little while no rival needs the part."""
        return (self.unseen_igors(slot) + 1) * (1 if self.is_exposed(self.filled[slot]) else 0.2)
