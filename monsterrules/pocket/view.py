"""What one viewer may know of a game."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from attrs import evolve, field, frozen

from monsterrules.common.frozen_map import FrozenMap
from monsterrules.common.sentences.formatter import MessageFormatter
from monsterrules.common.words import printable, spoken
from monsterrules.core import view as core
from monsterrules.core.actors import Actor, Seat, Viewer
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
    """What one seat, or a spectator, may know of a game of Monster in My Pocket.

    It comes from `monsterrules.view` or `Match.view`, and is safe to send to that viewer. It lacks
    the ratings of cards that have not fought, and a rival's secret pick. A card that has been
    picked stays in its army until the battle is decided.
    """

    game = "pocket"

    phase: Phase
    """The kind of step that is due, such as ``"spin"``, ``"move"`` or ``"pick"``. See `Phase`."""
    legal_actions: tuple[Action, ...]
    """The actions that this viewer may play now. It is empty while others are to act."""
    options: Options
    """The reading that this game uses for each of the rulebook's ambiguities."""
    board: Board
    """The board on which this game is played."""
    spinner: tuple[Sector, ...]
    """The spinner's equally likely sectors. A result that is repeated is likelier."""
    titles: Mapping[str, str] = field(repr=False)
    """The printed title of each card in the box, by name."""
    leaders: tuple[str, ...]
    """By seat, the name of the monster that is the player's piece."""
    positions: tuple[str | None, ...]
    """By seat, the leader's space, or None for a player who is out or has resigned."""
    board_cards: Mapping[str, str]
    """The cards that lie on the board: a map from a space's name to a card's name."""
    cards_to_lay: int
    """How many cards chance has still to lay on the board. It is 0 after set-up."""
    armies: tuple[tuple[str, ...], ...]
    """By seat, the sorted names of the cards that the player holds and that have not fought."""
    victory_piles: tuple[tuple[str, ...], ...]
    """By seat, the sorted names of the cards won in battles. Their number is the score."""
    revealed: Mapping[str, Card]
    """By name, the cards that have fought, whose ratings are therefore public."""
    protected: tuple[Seat, ...]
    """The seats that cannot be challenged, because they have lately won a battle."""
    waiting_for: tuple[tuple[Seat, ...], ...]
    """By seat, the rivals who must each finish a turn before a round of protection ends."""
    spin: Sector | None
    """The result of this turn's spin until it has been acted on, and otherwise None."""
    battle: Battle | None
    """The battle whose warriors are being picked or rated, without a rival's secret pick."""
    victor: Seat | None
    """The winner of a battle until they have chosen a force field, and otherwise None."""
    recent_victors: tuple[Seat, ...]
    """Under ``ties="last_victor"``, the seats that have won a battle, the latest last."""
    to_rate: str | None
    """In phase ``"rate"``, the name of the warrior whose rating is awaited."""
    finalists: tuple[Seat, ...]
    """Under ``winners="still_in"``, once the game is over, the seats that could win it."""
    leader_titles: Mapping[str, str] = field(eq=False, repr=False)
    """By name, the title of each leader that has no card and a spelling that notation loses.

    An example is ``{"count-mcduck": "Count McDuck"}``. No rule depends on it, nor does ``==``.
    """

    @property
    def players(self) -> int:
        """The number of seats, counting any players who have left the game."""
        return len(self.leaders)

    def _title(self, card: str, formatter: MessageFormatter) -> str:
        return printable(self.titles.get(card) or self.leader_titles.get(card) or spoken(card))


@implements("pocket.card.faces-public", "pocket.card.backs-secret", "pocket.battle.secret-picks")
def view_of(
    p: Position, viewer: Viewer, to_act: tuple[Actor, ...], legal_actions: tuple[Action, ...]
) -> View:
    """Return what a viewer may know of a position."""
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
    """Return the card on each space that has one, sorted by space."""
    return FrozenMap(sorted(p.board_cards.items()))


def revealed(p: Position) -> Mapping[str, Card]:
    """Return the cards that have fought, by name."""
    return FrozenMap({card: p.deck[card] for pile in p.victory_piles for card in pile})


def waiting_for(p: Position) -> tuple[tuple[Seat, ...], ...]:
    """Return, by seat, the rivals whose turns its protection waits for."""
    return tuple([p.protection.get(seat, ()) for seat in range(p.setup.players)])
