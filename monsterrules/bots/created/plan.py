"""What a play gains and what a card is worth, in points. A part that is needed gains 10."""

from abc import ABC, abstractmethod
from typing import ClassVar, Final

from monsterrules.common.tuples import Cards
from monsterrules.created.components.cards import IGORS, SCIENTIST, SLOTS, WILD
from monsterrules.created.rules.building import fits
from monsterrules.created.rules.position import Position

PART: Final = 10.0
WIN: Final = 1000.0
ONE_SHORT: Final = len(SLOTS) - 1

_SLOT_OF_IGOR: Final = {igor: slot for slot, igor in IGORS.items()}


class Plan(ABC):
    """How the player to move values plays and cards. Each version of the game has a subclass.

    Except in `lead`, it reads only that player's hand and what is public. The weights were fitted
    by play.
    """

    RISK: ClassVar[float]  # to a part on the table, from each unseen Igor of its slot
    HARM: ClassVar[float]  # of robbing a rival who has three parts
    HARM_GROWTH: ClassVar[float]  # for each part more
    WILD: ClassVar[float]
    SCIENTIST: ClassVar[float]
    SECOND_PLAY: ClassVar[float]  # for each play in hand that a Scientist would let be made now
    LAST_CHANCE: ClassVar[float]  # of a Scientist's draws, when someone is one part short

    def __init__(self, p: Position) -> None:
        self.setup = p.setup
        self.hand, self.table = p.hands[p.turn], p.tables[p.turn]
        in_order = sorted(p.seats_in(), key=lambda seat: (seat - p.turn) % p.setup.players)
        self.rivals = [p.tables[seat] for seat in in_order[1:]]  # the next to play comes first
        self.discards = p.old_discards + p.turn_discards

    @staticmethod
    @abstractmethod
    def lead(p: Position, seat: int) -> float:
        """Return the logarithm of a seat's odds of winning, relative to the other seats'."""

    @abstractmethod
    def progress(self, table: Cards, part: str) -> int:
        """Return the number of parts on a table that count together with this one."""

    @abstractmethod
    def use(self, part: str) -> float:
        """Return how surely a part would bring my win nearer, from 0 to 1."""

    @abstractmethod
    def part_worth(self, part: str) -> float:
        """Return the worth of keeping a part in my hand."""

    @abstractmethod
    def igor_worth(self, slot: str) -> float:
        """Return the worth of keeping an Igor for that slot in my hand."""

    def is_spare(self, table: Cards, part: str) -> bool:
        """Return whether a table would be as near to winning without this part of it."""
        return False

    def side_effects(self, part: str) -> float:
        """Return what else I gain or lose by having the part on my table."""
        return 0

    def worth(self, card: str) -> float:
        """Return the worth of keeping a card in my hand."""
        if card in self.setup.slots:
            return self.part_worth(card)
        if card in _SLOT_OF_IGOR:
            return self.igor_worth(_SLOT_OF_IGOR[card]) / self.hand.count(card)
        return self.SCIENTIST if card == SCIENTIST else self.WILD / self.hand.count(WILD)

    def placing(self, part: str, exposed: bool) -> float:
        """Return what I gain by placing a part, which is at risk if a rival could steal it."""
        use = self.use(part)
        if use and self.progress(self.table, part) == ONE_SHORT:
            return WIN
        risk = self.RISK * self.unseen_igors(self.setup.slots[part]) if exposed else 0
        return use * (PART - risk) + self.side_effects(part)

    def stealing(self, part: str) -> float:
        """Return what I gain by stealing a part: the harm to its owner, and its use to me."""
        table = self.table_with(part)
        progress = self.progress(table, part)
        harm = 0 if self.is_spare(table, part) else self.HARM * self.HARM_GROWTH ** (progress - 3)
        if progress < ONE_SHORT:
            harm /= len(self.rivals)
        if self.setup.options.stolen_part == "hand":
            # It has yet to be placed.
            return harm + self.part_worth(part) + self.use(part) * PART / 2
        return harm + (self.placing(part, True) if fits(self.setup, self.table, part) else 0)

    def stealing_by_igor(self, part: str) -> float:
        """Return what I gain by stealing a part with an Igor."""
        return self.stealing(part)

    def table_with(self, part: str) -> Cards:
        """Return the table of the rival who has placed a part."""
        return next(table for table in self.rivals if part in table)

    def unseen_igors(self, slot: str) -> int:
        seen = self.discards.count(IGORS[slot]) + self.hand.count(IGORS[slot])
        return self.setup.deck.igors_per_slot - seen

    def is_exposed(self, part: str) -> bool:
        """Return whether a rival has room for the part, and so a reason to steal it."""
        return any(fits(self.setup, table, part) for table in self.rivals)

    def best_target(self, slot: str) -> float:
        """Return the `use` of the best part that an Igor could fetch now."""
        prey = self.setup.prey[IGORS[slot]]
        return max([self.use(p) for table in self.rivals for p in table if p in prey], default=0)
