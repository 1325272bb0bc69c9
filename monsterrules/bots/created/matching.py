"""The expert's plan in Version B: choose a monster, and hold back a part of each rival's."""

from math import exp

from monsterrules.bots.created.plan import PART, Plan
from monsterrules.common.tuples import Cards
from monsterrules.created.rules.building import fits, occupant
from monsterrules.created.rules.position import Position

_BINDING = "matching", "locked"  # the readings under which one cannot turn to another monster


class MatchingPlan(Plan):
    RISK = 0.5
    HARM, HARM_GROWTH = 4.0, 3.0
    WILD = 9.0
    SCIENTIST, SECOND_PLAY, LAST_CHANCE = 2.0, 25.0, 7.0
    NEEDED = 4.0
    IGOR_READY, IGOR_WAITING = 3.0, 0.5
    # What speaks for a monster, or against it: each of its parts, by where it is.
    ON_MY_TABLE, IN_MY_HAND, ON_A_RIVALS, DISCARDED = 4.0, 0.7, 0.3, 0.15
    BLOCK, BLOCK_GROWTH = 12.0, 5.0  # the one part that I hold of a monster that is one short
    SURE_BLOCK = 6.0  # more, where a rival cannot turn to another monster
    SIDELINE = 1.0  # a part of another monster, where it is in nothing's way
    DEAD_END = 10.0  # and where it is

    def __init__(self, p: Position) -> None:
        super().__init__(p)
        self.binding = self.setup.building in _BINDING
        monsters = self.setup.monsters
        promise = dict.fromkeys(self.setup.deck.monsters, 0.0)
        self.threat = dict.fromkeys(promise, 0)  # the most parts of it that one rival has
        for cards, weight in (
            (self.table, self.ON_MY_TABLE),
            (self.hand, self.IN_MY_HAND),
            (self.discards, -self.DISCARDED),
        ):
            for card in cards:
                if card in monsters:
                    promise[monsters[card]] += weight
        for table in self.rivals:
            begun = [monsters[part] for part in table]
            for monster in begun:
                promise[monster] -= self.ON_A_RIVALS
                self.threat[monster] = max(self.threat[monster], begun.count(monster))
        best = max(promise.values())
        self.aim = {monster: exp(points - best) for monster, points in promise.items()}

    @staticmethod
    def lead(p: Position, seat: int) -> float:
        monsters = p.setup.monsters
        begun = [monsters[part] for part in p.tables[seat]]
        aim = max(begun, key=begun.count, default="")
        held = [card for other, hand in enumerate(p.hands) if other != seat for card in hand]
        is_blocked = any(monsters.get(card) == aim for card in held)
        return 0.45 * begun.count(aim) - 2.5 * (is_blocked and p.setup.building in _BINDING)

    def progress(self, table: Cards, part: str) -> int:
        monsters = self.setup.monsters
        return [monsters[placed] for placed in table].count(monsters[part])

    def use(self, part: str) -> float:
        return self.aim[self.setup.monsters[part]] if fits(self.setup, self.table, part) else 0

    def side_effects(self, part: str) -> float:
        if self.binding:
            return -self.DEAD_END * (1 - self.use(part))
        old = occupant(self.setup, self.table, part) if self.setup.building == "replace" else None
        return -PART * self.use(old) if old else self.SIDELINE

    def part_worth(self, part: str) -> float:
        monsters, worth = self.setup.monsters, self.NEEDED * self.use(part)
        monster = monsters[part]
        if not (threat := self.threat[monster]):
            return worth
        if any(monsters.get(card) == monster for card in self.hand if card != part):
            return worth
        worth += self.BLOCK * self.BLOCK_GROWTH ** (threat - 5)
        return worth + self.SURE_BLOCK * (self.binding and not self.progress(self.table, part))

    def igor_worth(self, slot: str) -> float:
        return max(self.IGOR_READY * self.best_target(slot), self.IGOR_WAITING)
