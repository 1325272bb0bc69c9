"""A position's worth to one seat: the outlook, corrected for where the leaders stand."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from monsterrules.bots.pocket.heuristic import distance_to_a_card, opponents
from monsterrules.bots.pocket.odds import Memory, mean
from monsterrules.bots.pocket.outlook import Duel, Sketch, Style, Terms, guess
from monsterrules.bots.pocket.reach import Prospects, Spins, landings_for
from monsterrules.common.tuples import removed, replaced
from monsterrules.core.actors import Seat
from monsterrules.pocket import Deck
from monsterrules.pocket.rules.position import Position, Setup

FADE: Final = 0.8  # how much each later rival's turn counts, as more may change before it

_memory, _duel = lru_cache(16)(Memory), lru_cache(16)(Duel)


class Reply(NamedTuple):
    """A turn that a rival may have, short of a battle."""

    odds: float
    spin: Spins
    sketch: Sketch
    ends: list[str]  # where its leader is likely to stand


class Judge:
    """One seat's way of judging the positions of one game. It reads no rating of the game's own."""

    def __init__(
        self,
        setup: Setup,
        deck: Deck | None,
        style: Style,
        seat: Seat,
        resigned: tuple[Seat, ...],
        is_small: bool,
    ) -> None:
        self.setup, self.seat = setup, seat
        self.rivals = tuple(s for s in range(setup.players) if s != seat and s not in resigned)
        self.reach = landings_for(setup)
        self.memory: Memory = _memory(setup.titles, deck)
        # Among several, a rival's choice is not aimed at me.
        style = style._replace(wary=style.wary and len(self.rivals) == 1)
        ties = setup.options.ties == "last_victor"
        self.terms = Terms(self.reach.pace, style, self.memory.attack, self.memory.defence, ties)
        self.duel: Duel | None = _duel(self.terms) if is_small and len(self.rivals) == 1 else None
        self._transporter = min(setup.transporters)
        # The thirty moves of one spin ask much the same questions.
        self._chances = lru_cache(maxsize=1024)(self._work_out_chances)
        self._gains = lru_cache(maxsize=1024)(self._work_out_gains)
        self._surplus = lru_cache(maxsize=1024)(self._work_out_surplus)
        self._replies = lru_cache(maxsize=64)(lambda *key: [*self._work_out_replies(*key)])

    def before_a_spin(self, p: Position) -> float:
        """My chances, by the outlook and by what each leader up to mine can reach."""
        seat, sketch, here = self.seat, Sketch.of(p), p.positions[self.seat]
        found = self._chances(sketch, p.turn == seat) + self._edge(sketch, p.armies, p.turn == seat)
        if not here:
            return found
        if p.turn == seat:
            return found + self._turn_of(p, sketch, seat)[0]
        movers = [
            (p.turn + step) % p.setup.players for step in range((seat - p.turn) % len(p.armies))
        ]
        weight = 1 / FADE
        for rival in (mover for mover in movers if p.positions[mover]):
            surplus, battles = self._turn_of(p, sketch, rival)
            weight *= FADE
            found += weight * surplus
        return found + weight * self._my_next_turn(p, sketch, rival, battles)

    def fighting_with(self, p: Position, card: str) -> float:
        """My chances if I pick that card."""
        battle, seat = p.battle, self.seat
        assert battle is not None
        attacking = battle.challenger == seat
        rival = battle.defender if attacking else battle.challenger
        odds = self.memory.odds(card, p.armies[rival], battle.territory, attacking)
        armies, found = removed(p.armies, seat, card), 0.0
        for weight, winner, loser in (odds, seat, rival), (1 - odds, rival, seat):
            then = Sketch.of(p).fought(winner, loser, self.terms.breaks_ties)
            chances = self._chances(then, not attacking, winner == battle.challenger)
            found += weight * (chances + self._edge(then, armies, not attacking))
        return found

    def _turn_of(self, p: Position, sketch: Sketch, mover: Seat) -> tuple[float, Spins]:
        """What a mover's place gains me over a usual one, and the spins that bring it a battle."""
        reach, origin = self.reach, p.space_of(mover)
        prey = tuple(opponents(p, mover, self._transporter))
        summons = reach.spins(origin, self.setup.transporters) if prey else 0
        met = prey if mover == self.seat else (self.seat,) * (self.seat in prey)
        spaces = [p.space_of(seat) for seat in met if seat in opponents(p, mover, p.positions[seat])]
        meetings, cards = reach.spins(origin, spaces), reach.spins(origin, p.board_cards)
        surplus = self._surplus(sketch, mover, cards, summons, prey, meetings, met)
        return surplus, summons | meetings

    def _my_next_turn(self, p: Position, sketch: Sketch, rival: Seat, battles: Spins) -> float:
        """What my place gains me over a usual one, after the turn of the rival before me."""
        seat, reach, here = self.seat, self.reach, p.space_of(self.seat)
        summons, cards = (
            reach.spins(here, self.setup.transporters),
            reach.spins(here, p.board_cards),
        )
        ahead, found = reach[here], 0.0
        for odds, spin, then, ends in self._replies(
            sketch, rival, p.positions[rival], p.board_cards
        ):
            if not spin & battles:
                prey = then.prey_of(seat)
                met, share = (rival,) * (rival in prey), odds / len(ends)
                for end in ends:
                    meetings = ahead.get(end, 0) if met else 0
                    found += share * self._surplus(then, seat, cards, summons, prey, meetings, met)
        return found

    def _work_out_replies(
        self, sketch: Sketch, rival: Seat, origin: str, board_cards: dict[str, str]
    ) -> Iterator[Reply]:
        """A rival is taken to collect a card, or else to go towards one."""
        pace, board = self.terms.pace, self.setup.board
        yield Reply(pace.give, 0, sketch.traded(rival, self.seat), [origin])
        yield Reply(pace.take, 0, sketch.traded(self.seat, rival), [origin])
        for number in self.reach.numbers:
            spin, ends = 1 << number, self.setup.atlas[origin, number].ways
            if found := [end for end in ends if end in board_cards]:
                yield Reply(self.reach.odds[spin], spin, sketch.collected(rival), found)
                continue
            far = {end: distance_to_a_card(board, board_cards, end) for end in ends or [origin]}
            least = min(far.values())
            yield Reply(self.reach.odds[spin], spin, sketch, [e for e in far if far[e] == least])

    def _work_out_surplus(
        self,
        sketch: Sketch,
        mover: Seat,
        cards: Spins,
        summons: Spins,
        prey: tuple[Seat, ...],
        meetings: Spins,
        met: tuple[Seat, ...],
    ) -> float:
        """Over a usual turn, that of a mover who can summon its `prey` or land on those `met`."""
        meetings &= ~summons
        by_summons = self.reach.prospects(summons, cards & ~meetings)
        by_landing = self.reach.prospects(meetings, cards & meetings)
        usual = self.terms.prospects(sketch.cards, mover == self.seat)
        return (
            by_summons.times(self._gains(sketch, mover, prey))
            + by_landing.times(self._gains(sketch, mover, met))
            - usual.times(self._gains(sketch, mover, sketch.prey_of(mover)))
        )

    def _work_out_gains(self, sketch: Sketch, mover: Seat, prey: tuple[Seat, ...]) -> Prospects:
        own = mover == self.seat
        quiet = self._chances(sketch, not own)
        card = self._chances(sketch.collected(mover), not own) - quiet if sketch.cards else 0
        battles = [self._battle(sketch, mover, rival) - quiet for rival in prey]
        battle = (max(battles) if own else mean(battles)) if battles else None
        return self.terms.gains(battle, card, own)

    def _battle(self, sketch: Sketch, challenger: Seat, defender: Seat) -> float:
        terms, own_next = self.terms, challenger != self.seat
        won = self._chances(sketch.fought(challenger, defender, terms.breaks_ties), own_next, True)
        lost = self._chances(sketch.fought(defender, challenger, terms.breaks_ties), own_next)
        if self.seat == defender:
            odds = 1 - terms.odds(sketch.armies[defender], False)
        else:
            odds = terms.odds(1 if own_next else sketch.armies[challenger], True)
        return odds * won + (1 - odds) * lost

    def _work_out_chances(self, sketch: Sketch, own_turn: bool, barred: bool = False) -> float:
        if self.duel is None:
            skill = (self.terms.odds(2, True) + self.terms.odds(2, False) - 1) / 2
            return guess(sketch, self.seat, self.rivals, skill)
        (points, armies, cards), seat, (rival,) = sketch, self.seat, self.rivals
        row = self.duel[points[seat] - points[rival], sum(armies), cards]
        return row[2 * barred + (not own_turn)][armies[seat]]

    def _edge(self, sketch: Sketch, armies: tuple[tuple[str, ...], ...], own_turn: bool) -> float:
        """What I gain from these very cards, as far as I remember their ratings."""
        if self.memory.is_blank:
            return 0.0
        seat, points = self.seat, sketch.points
        ahead, behind = (
            self._chances(
                sketch._replace(points=replaced(points, seat, points[seat] + d)), own_turn
            )
            for d in (2, -2)
        )
        theirs = tuple([card for rival in self.rivals for card in armies[rival]])
        to_come = (sketch.cards + (sum(sketch.armies) + sketch.cards > 1)) / 2
        return (ahead - behind) * self.memory.edge(armies[seat], theirs, to_come) / len(self.rivals)
