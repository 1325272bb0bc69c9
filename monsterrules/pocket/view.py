"""What one viewer may know of a game."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from attrs import evolve, field, frozen

from monsterrules.common.frozen_map import FrozenMap
from monsterrules.common.words import printable, spoken
from monsterrules.core import view as core
from monsterrules.core.actors import Actor, Seat, Viewer
from monsterrules.core.outcome import Outcome
from monsterrules.narration.formatter import MessageFormatter
from monsterrules.pocket.actions import Action
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.board import Board
from monsterrules.pocket.components.cards import Card
from monsterrules.pocket.components.spinner import Sector
from monsterrules.pocket.options import Options
from monsterrules.pocket.rules.battle import to_rate
from monsterrules.pocket.rules.position import Battle, Phase, Position
from monsterrules.pocket.rules.turn import outcome

if TYPE_CHECKING:
    from monsterrules.pocket.state import State  # noqa: F401


@frozen(kw_only=True)
class View(core.View[Action, "State"]):
    """What a seat, or a spectator, may know. Tuples without other comment are by seat."""

    game = "pocket"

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
    board: Board
    """The board."""
    spinner: tuple[Sector, ...]
    """Its sectors."""
    titles: Mapping[str, str] = field(repr=False)
    """The printed title of each card in the box, by name."""
    leaders: tuple[str, ...]
    """The leaders' names."""
    positions: tuple[str | None, ...]
    """Each leader's space, or None for a player who is out or has resigned."""
    board_cards: Mapping[str, str]
    """The card on each space that has one."""
    cards_to_lay: int
    """How many cards set-up has still to lay."""
    armies: tuple[tuple[str, ...], ...]
    """The cards that have not fought, sorted. A picked card is here until both are shown."""
    victory_piles: tuple[tuple[str, ...], ...]
    """The cards won, sorted."""
    revealed: Mapping[str, Card]
    """The cards that have fought, with their ratings, by name."""
    protected: tuple[Seat, ...]
    """The seats that cannot be challenged."""
    waiting_for: tuple[tuple[Seat, ...], ...]
    """Where protection lasts a round, the rivals whose turns must finish before it ends."""
    spin: Sector | None
    """The spin, until it has been acted on."""
    battle: Battle | None
    """The battle, while its warriors are being picked or rated."""
    victor: Seat | None
    """Its winner, until they have chosen a force field."""
    recent_victors: tuple[Seat, ...]
    """Under ``ties="last_victor"``, the seats that have won a battle, the latest last."""
    resigned: tuple[Seat, ...]
    """The seats that have resigned."""
    to_rate: str | None = None
    """In phase ``rate``, the warrior whose rating in the battle's territory is awaited."""
    finalists: tuple[Seat, ...] = ()
    """Under ``winners="still_in"``, once the game is over, the seats among which it was decided."""
    leader_titles: Mapping[str, str] = field(default=FrozenMap(), eq=False, repr=False)
    """By name, the title of each leader that has no card and a spelling that notation loses.

    An example is ``{"count-mcduck": "Count McDuck"}``. No rule depends on it, nor does ``==``.
    """

    @property
    def players(self) -> int:
        """The number of seats."""
        return len(self.leaders)

    def _title(self, card: str, formatter: MessageFormatter) -> str:
        return printable(self.titles.get(card) or self.leader_titles.get(card) or spoken(card))


@implements("pocket.card.faces-public", "pocket.card.backs-secret", "pocket.battle.secret-picks")
def view_of(
    p: Position, viewer: Viewer, to_act: tuple[Actor, ...], legal_actions: tuple[Action, ...]
) -> View:
    battle = p.battle
    return View(
        seat=viewer,
        phase=p.phase,
        turn=p.turn,
        to_act=to_act,
        legal_actions=legal_actions,
        outcome=outcome(p),
        options=p.setup.options,
        board=p.setup.board,
        spinner=p.setup.spinner,
        titles=p.setup.titles,
        leaders=p.setup.leaders,
        positions=p.positions,
        board_cards=board_cards(p),
        cards_to_lay=p.cards_to_lay,
        armies=p.armies,
        victory_piles=p.victory_piles,
        revealed=revealed(p),
        protected=tuple(sorted(p.protection)),
        waiting_for=waiting_for(p),
        spin=p.spin,
        battle=evolve(battle, pick=None) if battle and viewer not in battle.picked else battle,
        victor=p.victor,
        recent_victors=p.recent_victors,
        resigned=p.resigned,
        to_rate=to_rate(p),
        finalists=p.finalists,
        leader_titles=p.setup.leader_titles,
    )


def board_cards(p: Position) -> Mapping[str, str]:
    return FrozenMap(sorted(p.board_cards.items()))


def revealed(p: Position) -> Mapping[str, Card]:
    return FrozenMap({card: p.deck[card] for pile in p.victory_piles for card in pile})


def waiting_for(p: Position) -> tuple[tuple[Seat, ...], ...]:
    return tuple([p.protection.get(seat, ()) for seat in range(p.setup.players)])
