"""What a position is worth to one seat, from the counts, the places and the ratings it knows."""

from collections.abc import Callable
from functools import lru_cache

from monsterrules.bots.pocket.duel import LARGEST_DUEL
from monsterrules.bots.pocket.forecast import Forecast
from monsterrules.bots.pocket.model import Counts, Model, Style
from monsterrules.bots.pocket.odds import Memory
from monsterrules.bots.pocket.outlook import Outlook
from monsterrules.bots.pocket.reach import landings_for
from monsterrules.common.caches import cache_while_in_use
from monsterrules.common.tuples import Cards, removed, replaced
from monsterrules.core.actors import Seat
from monsterrules.pocket import Deck
from monsterrules.pocket.rules.position import Position, Setup

_memory = cache_while_in_use(Memory)


class Judge:
    """One seat's way of judging the positions of one game. It reads no rating of the game's own."""

    def __init__(
        self,
        setup: Setup,
        deck: Deck | None,
        style: Style,
        seat: Seat,
        rivals: tuple[Seat, ...],
        is_duel: bool,
    ) -> None:
        self.seat, self.landings = seat, landings_for(setup)
        self.memory = memory = _memory(setup.titles, deck)
        model = Model(setup.options, self.landings.usual, style, memory.attack, memory.defence)
        self.outlook = Outlook(model, seat, rivals, is_duel)

    def before_a_spin(self, p: Position) -> Callable[[str], float]:
        """Return my chances before a spin, as a function of my leader's space."""
        chances = self._chances(Counts.of(p), p.armies, own_turn=p.turn == self.seat)
        if not p.positions[self.seat]:
            return lambda _: chances
        return Forecast(self.outlook, self.landings, p, chances).at

    def fighting_with(self, p: Position, card: str) -> float:
        """Return my chances if I pick that card for the battle at hand."""
        battle, seat = p.battle, self.seat
        assert battle is not None
        attacking = battle.challenger == seat
        rival = battle.defender if attacking else battle.challenger
        odds = self.memory.odds(card, p.armies[rival], battle.territory, attacking)
        counts, armies, found = Counts.of(p), removed(p.armies, seat, card), 0.0
        for share, winner, loser in (odds, seat, rival), (1 - odds, rival, seat):
            then = counts.fought(winner, loser, self.outlook.model.prize)
            found += share * self._chances(then, armies, not attacking, winner == battle.challenger)
        return found

    def _chances(
        self, counts: Counts, armies: tuple[Cards, ...], own_turn: bool, barred: bool = False
    ) -> float:
        """Return the outlook's chances, and what I gain from remembering these cards' ratings."""
        seat, points, outlook = self.seat, counts.points, self.outlook
        found = outlook.chances(counts, own_turn, barred)
        if self.memory.is_blank:
            return found
        ahead, behind = (
            outlook.chances(
                counts._replace(points=replaced(points, seat, points[seat] + step)), own_turn
            )
            for step in (1, -1)
        )
        theirs = tuple([card for rival in outlook.rivals for card in armies[rival]])
        to_come = (counts.cards + (sum(counts.armies) + counts.cards > 1)) / 2
        edge = self.memory.edge(armies[seat], theirs, to_come)
        return found + (ahead - behind) * edge / len(outlook.rivals)


_judges = lru_cache(maxsize=32)(Judge)


def judge_for(p: Position, seat: Seat, deck: Deck | None, style: Style) -> Judge:
    """Return a seat's judge for this stage of a game."""
    may_win = p.seats_in() if p.setup.options.winners == "still_in" else range(p.setup.players)
    rivals = tuple([other for other in may_win if other != seat and other not in p.resigned])
    if len(rivals) > 1:
        # Among several players, a rival's choice is not aimed at me.
        return _judges(p.setup, deck, style._replace(greed=1), seat, rivals, False)
    unfought = len(p.board_cards) + sum(map(len, p.armies))
    return _judges(p.setup, deck, style, seat, rivals, unfought <= LARGEST_DUEL)
