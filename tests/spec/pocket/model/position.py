"""The options, and all that there is to know about a game at one moment."""

from collections import namedtuple
from dataclasses import dataclass, field

from .components import Board

OPTIONS = {  # The first value of each is its default.
    "empty_trade": ("lose_turn", "spin_again"),
    "backtracking": ("free", "no_reverse", "no_revisit"),
    "turning": ("free", "straight"),
    "sharing": ("allowed", "battle_only"),
    "blocking": ("active_field", "none", "all_leaders"),
    "tunnel_entry": ("forced", "optional", "on_landing"),
    "tunnel_exit": ("stop", "spin_again"),
    "tunnel_cost": (0, 1),
    "protection": ("round", "round_anywhere", "one_turn", "until_moved"),
    "shield": ("leader", "army"),
    "summons": ("armed", "anyone"),
    "battles": ("forced", "forced_by_transporter", "optional"),
    "start_space": ("safe", "attacker_chooses"),
    "winners": ("anyone", "still_in"),
    "ties": ("shared", "last_victor"),
}
Options = namedtuple("Options", OPTIONS, defaults=[values[0] for values in OPTIONS.values()])
Battle = namedtuple("Battle", "challenger defender territory")


@dataclass
class Position:
    options: Options
    board: Board
    spinner: tuple
    leaders: tuple  # their names, by seat
    deck: dict  # card: its title and its ratings

    phase: str
    turn: int
    positions: dict  # seat: space, for those who are still in
    armies: list  # a frozenset of cards for each seat
    victory_piles: list  # the same
    board_cards: dict = field(default_factory=dict)  # space: card
    protection: dict = field(default_factory=dict)  # protected seat: the rivals that it waits for
    recent_victors: list = field(default_factory=list)  # the latest last
    resigned: frozenset = frozenset()

    cards_to_lay: int = 0
    dealt: str | None = None  # the card that is about to be laid
    spin: int | str | None = None  # until it has been acted on
    battle: Battle | None = None
    picks: dict = field(default_factory=dict)  # seat: its warrior in the battle
    given: dict = field(default_factory=dict)  # warrior: the rating that chance gave it
    victor: int | None = None  # who is to choose a force field
    outcome: dict | None = None

    log: list = field(default_factory=list, compare=False)  # the events of the last action

    def rivals(self, seat):
        return [other for other in sorted(self.positions) if other != seat]

    def emit(self, event, clause, **details):
        self.log.append({"type": event, "clause": clause, **details})

    def copy(self):
        """What a list or a dict of a position holds is replaced and never changed in place."""
        return Position(*[x.copy() if type(x) in (list, dict) else x for x in vars(self).values()])
