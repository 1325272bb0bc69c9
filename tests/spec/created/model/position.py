"""A position as plain data."""

from dataclasses import dataclass, field, replace

# The first value of each option is its default.
OPTIONS = {
    "challenge_building": ("several", "matching", "replace", "locked"),
    "mixed_building": ("locked", "replace", "several"),
    "specials": ("any_time", "when_no_part"),
    "stolen_part": ("table", "hand"),
    "spite_steals": ("wild", "never", "always"),
    "scientist_cost": (1, 0),
    "scientist_chain": ("stack", "reset", "forbidden"),
    "empty_pile": ("reshuffle", "stalemate"),
}


@dataclass
class Position:
    """Every list of cards is sorted, since no pile has an order. Hands and tables go by seat."""

    version: str
    hand_size: int
    options: dict
    deck: dict
    turn: int
    hands: list
    tables: list
    draw_pile: list
    phase: str = "setup"  # then "draw", "play", "trim" or "refill", and at last "over"
    earlier_discards: list = field(default_factory=list)
    turn_discards: list = field(default_factory=list)
    top_discard: str | None = None
    draws_left: int = 0
    plays_left: int = 0
    scientist_played: bool = False  # kept only where a second one is forbidden
    resigned: list = field(default_factory=list)
    reason: str | None = None  # why the game ended
    log: list = field(default_factory=list, compare=False)  # the events of the last action

    @property
    def seats(self):
        return range(len(self.hands))

    @property
    def seats_in(self):
        return [seat for seat in self.seats if seat not in self.resigned]

    @property
    def hand(self):
        """The hand of the player whose turn it is."""
        return self.hands[self.turn]

    @property
    def table(self):
        """The table of the player whose turn it is."""
        return self.tables[self.turn]

    def copy(self):
        """A position that the next action may change, with an empty log."""
        return replace(
            self,
            hands=[list(hand) for hand in self.hands],
            tables=[list(table) for table in self.tables],
            draw_pile=list(self.draw_pile),
            turn_discards=list(self.turn_discards),
            log=[],
        )

    def emit(self, kind, clause, **details):
        self.log.append({"type": kind, "clause": clause, **details})


def move(card, source, destination):
    source.remove(card)
    destination.append(card)
    destination.sort()
