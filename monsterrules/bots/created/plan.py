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
    """The mover's reckoning. But for `lead`, it reads the mover's own hand and what is public.

    Each version's weights were fitted by play.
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
        self.rivals = [p.tables[seat] for seat in p.seats_in() if seat != p.turn]
        self.discards = p.old_discards + p.turn_discards

    @staticmethod
    @abstractmethod
    def lead(p: Position, seat: int) -> float:
        """The logarithm of a seat's odds of winning, beside the others'."""

    @abstractmethod
    def progress(self, table: Cards, part: str) -> int:
        """The parts on a table that count together with this one."""

    @abstractmethod
    def use(self, part: str) -> float:
        """From 0 to 1, how surely a part would bring my win nearer."""

    @abstractmethod
    def part_worth(self, part: str) -> float: ...

    @abstractmethod
    def igor_worth(self, slot: str) -> float: ...

    def side_effects(self, part: str) -> float:
        """What else comes of having the part on my table."""
        return 0

    def worth(self, card: str) -> float:
        """Of keeping a card in the hand."""
        if card in self.setup.slots:
            return self.part_worth(card)
        if card in _SLOT_OF_IGOR:
            return self.igor_worth(_SLOT_OF_IGOR[card]) / self.hand.count(card)
        return self.SCIENTIST if card == SCIENTIST else self.WILD / self.hand.count(WILD)

    def placing(self, part: str, exposed: bool) -> float:
        use = self.use(part)
        if use and self.progress(self.table, part) == ONE_SHORT:
            return WIN
        risk = self.RISK * self.unseen_igors(self.setup.slots[part]) if exposed else 0
        return use * (PART - risk) + self.side_effects(part)

    def stealing(self, part: str) -> float:
        progress = self.progress(next(table for table in self.rivals if part in table), part)
        harm = self.HARM * self.HARM_GROWTH ** (progress - 3)
        if progress < ONE_SHORT:
            harm /= len(self.rivals)
        if self.setup.options.stolen_part == "hand":
            # It has yet to be placed.
            return harm + self.part_worth(part) + self.use(part) * PART / 2
        return harm + (self.placing(part, True) if fits(self.setup, self.table, part) else 0)

    def unseen_igors(self, slot: str) -> int:
        seen = self.discards.count(IGORS[slot]) + self.hand.count(IGORS[slot])
        return self.setup.deck.igors_per_slot - seen

    def is_exposed(self, part: str) -> bool:
        """Whether a rival has room for the part, and so a reason to steal it."""
        return any(fits(self.setup, table, part) for table in self.rivals)

    def best_target(self, slot: str) -> float:
        """The `use` of the best part that an Igor could fetch now."""
        prey = self.setup.prey[IGORS[slot]]
        return max([self.use(p) for table in self.rivals for p in table if p in prey], default=0)
