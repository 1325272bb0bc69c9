"""What one viewer may know of a game."""

from typing import TYPE_CHECKING

from attrs import field, frozen

from monsterrules.core import view as core
from monsterrules.core.actors import SPECTATOR, Actor, Seat, Viewer
from monsterrules.core.outcome import Outcome
from monsterrules.created.actions import Action
from monsterrules.created.clauses import implements
from monsterrules.created.components.cards import Deck
from monsterrules.created.options import Options
from monsterrules.created.rules.piles import all_discards, top_discard
from monsterrules.created.rules.position import HAND_SIZE, Phase, Position, Version, in_order
from monsterrules.created.rules.turn import outcome
from monsterrules.created.titles import title
from monsterrules.narration.formatter import MessageFormatter

if TYPE_CHECKING:
    from monsterrules.created.state import State  # noqa: F401


@frozen(kw_only=True)
class View(core.View[Action, "State"]):
    """What a seat, or a spectator, may know. Cards are sorted by name."""

    game = "created"

    seat: Viewer
    """Whose view it is."""
    phase: Phase
    """The step at hand."""
    turn: Seat
    """Whose turn it is: in set-up, who will begin; at the end, whose it was."""
    to_act: tuple[Actor, ...]
    """Who may act now."""
    legal_actions: tuple[Action, ...]
    """The viewer's own."""
    outcome: Outcome | None
    """The result, once there is one."""
    options: Options
    """The readings in force."""
    version: Version
    """``"A"`` or ``"B"``."""
    deck: Deck
    """What is in the box."""
    hand: tuple[str, ...]
    """The viewer's cards. A spectator has none."""
    hand_sizes: tuple[int, ...]
    """By seat."""
    tables: tuple[tuple[str, ...], ...]
    """The parts in front of each seat."""
    discards: tuple[str, ...]
    """All of them."""
    turn_discards: tuple[str, ...]
    """Those of the discards that are this turn's, which a reshuffle leaves out."""
    draw_pile_size: int
    """The cards in the draw pile."""
    draws_left: int
    """The draws that come before the next play."""
    plays_left: int
    """The plays left in this turn."""
    scientist_played: bool
    """Under ``scientist_chain="forbidden"``, whether this turn has had its Mad Scientist."""
    resigned: tuple[Seat, ...]
    """The seats that have resigned."""
    hand_size: int = HAND_SIZE
    """How many cards a hand comes back to at the end of a turn."""
    top_discard: str | None = field(default=None, eq=False)
    """The card that was discarded last, for a picture. No rule depends on it, nor does ``==``."""

    @property
    def players(self) -> int:
        """The number of seats."""
        return len(self.tables)

    def _title(self, card: str, formatter: MessageFormatter) -> str:
        return title(card, self.deck, formatter)


@implements("created.secret.hands", "created.secret.draw-pile")
def view_of(
    p: Position, viewer: Viewer, to_act: tuple[Actor, ...], legal_actions: tuple[Action, ...]
) -> View:
    return View(
        seat=viewer,
        phase=p.phase,
        turn=p.turn,
        to_act=to_act,
        legal_actions=legal_actions,
        outcome=outcome(p),
        options=p.setup.options,
        version=p.setup.version,
        deck=p.setup.deck,
        hand=() if viewer is SPECTATOR else p.hands[viewer],
        hand_sizes=tuple(map(len, p.hands)),
        tables=p.tables,
        discards=all_discards(p),
        turn_discards=in_order(p.turn_discards),
        draw_pile_size=len(p.draw_pile),
        draws_left=p.draws_left,
        plays_left=p.plays_left,
        scientist_played=p.scientist_played,
        resigned=p.resigned,
        hand_size=p.setup.hand_size,
        top_discard=top_discard(p),
    )
