"""The expert at the board game: each action by the chances that it leaves."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from monsterrules.bots.pocket.odds import Memory, mean
from monsterrules.bots.pocket import outlook as O, reach as R
from monsterrules.bots.pocket.outlook import *
from monsterrules.bots.pocket.reach import Prospects, Reach, spins_to
from monsterrules.core.actors import Seat
from monsterrules.core.values import removed
from monsterrules.pocket import Action, Deck, Pick
from monsterrules.pocket.rules.challenge import targets
from monsterrules.pocket.rules.phases import PHASES
from monsterrules.pocket.rules.position import Position, Setup
from monsterrules.pocket.rules.turn import outcome

FADE = 0.8
HASTE = 0.0001
RIVW=OWNW=1
MEETW=1
DEEP=0
PAT=0
MEET2=.1

def after(p: Position, action: Action) -> Position:
    p = p.copy()
    PHASES[p.phase].rules[type(action)](p, action, None)
    return p

def targets(p, seat, space):
    from monsterrules.pocket.rules import challenge
    if not p.armies[seat]: return []
    g = p.setup.board.spaces[space]
    if g.kind == "start" and p.setup.options.start_space == "safe": return []
    return [r for r in p.rivals(seat) if not challenge._immunity(p, r, g)]

class Judge:
    """One seat's way of judging the positions of one game."""

    def __init__(self, setup: Setup, deck: Deck | None, seat: Seat, resigned: tuple[Seat, ...], small: bool) -> None:
        self.seat = seat; self.spaces = setup.board.spaces
        self.rivals = tuple(s for s in range(setup.players) if s != seat and s not in resigned)
        self.reach, self.memory = _reach(setup), _memory(setup.titles, deck)
        self.terms = Terms(self.reach.pace, self.memory.attack, self.memory.defence, setup.options.ties == "last_victor")
        self.duel = duel_for(self.terms) if small and len(self.rivals) == 1 else None
        self.care = O.EAGER - 1 if len(self.rivals) == 1 else 0
        self.skill = (self.terms.odds(2, True) + self.terms.odds(2, False) - 1) / 2
        self.transporter = min(setup.transporters)
        self.chances = lru_cache(maxsize=1024)(self._chances)
        self.gains = lru_cache(maxsize=1024)(self._gains)
        self.replies = lru_cache(maxsize=64)(self._replies)
        self.board = None
        self.leaves = lru_cache(maxsize=64)(self._leaves); self.cardspins = lru_cache(maxsize=64)(self._cardspins)
        self.reach.everywhere = [y for y in setup.board.spaces if y not in setup.fields]; self.reach.start = setup.start
        for y in self.reach.everywhere: self.reach[y]
        self.usual = lru_cache(maxsize=1024)(self._usual)
        self.surplus = lru_cache(maxsize=1024)(self._surplus)

    def _chances(self, sketch: Sketch, own_turn: bool, barred: bool = False) -> float:
        if self.duel is None:
            return guess(sketch, self.seat, self.rivals, self.skill)
        (points, armies, cards), seat, (rival,) = sketch, self.seat, self.rivals
        row = self.duel[points[seat] - points[rival], sum(armies), cards]
        return row[2 * barred + (not own_turn)][armies[seat]]

    def _outcomes(self, sketch, challenger, defender):
        ties, own_next = self.terms.breaks_ties, challenger != self.seat
        return (
            self.chances(sketch.fought(challenger, defender, ties), own_next, True),
            self.chances(sketch.fought(defender, challenger, ties), own_next),
        )

    def _battle(self, sketch, challenger, defender):
        won, lost = self._outcomes(sketch, challenger, defender)
        if self.seat == challenger:
            odds = self.terms.odds(sketch.armies[challenger], True)
        elif self.seat == defender:
            odds = 1 - self.terms.odds(sketch.armies[defender], False)
        else:
            odds = 0.625
        return odds * won + (1 - odds) * lost

    def _gains(self, sketch, mover, prey):
        own = mover == self.seat
        quiet = self.chances(sketch, not own)
        card = self.chances(sketch.collected(mover), not own) - quiet if sketch.cards else None
        battles = [self._battle(sketch, mover, rival) - quiet for rival in prey]
        battle = (max(battles) if own else mean(battles)) if battles else None
        return chosen(battle, card, 1 if own else self.care)

    def _armed(self, sketch, mover):
        armies = sketch.armies
        return tuple([s for s, army in enumerate(armies) if army and s != mover]) if armies[mover] else ()

    def _usual(self, sketch, mover):
        return expected(self.terms.pace.prospects(sketch.cards, mover == self.seat), self.gains(sketch, mover, self._armed(sketch, mover)))

    def _surplus(self, sketch, mover, prey, summons, cards, meets, met):
        odds = self.reach.odds
        found = expected((odds[summons & cards], odds[summons & ~cards], odds[cards & ~summons & ~meets]), self.gains(sketch, mover, prey))
        if meets := meets & ~summons:
            found += expected((odds[meets & cards], odds[meets & ~cards], 0), self.gains(sketch, mover, met))
        return found - self.usual(sketch, mover)

    def _replies(self, sketch, rival, space, board_cards):
        """What the rival may do short of a battle: its odds, spin, sketch, and where it ends."""
        found = []
        pace, odds, seat = self.terms.pace, self.reach.odds, self.seat
        def traded(a, b):
            if not sketch.armies[a]: return sketch
            z = [*sketch.armies]; z[a] -= 1; z[b] += 1
            return sketch._replace(armies=tuple(z))
        found.append((pace.give, 0, traded(rival, seat), [space]))
        found.append((pace.take, 0, traded(seat, rival), [space]))
        ahead = self.reach[space]
        for n in self.reach._numbers:
            ends = [e for e in board_cards if ahead.get(e, 0) >> n & 1]
            then = sketch.collected(rival) if ends else sketch
            if not ends:
                sp = self.spaces
                d = {e: min((abs(sp[c].column - sp[e].column) + abs(sp[c].row - sp[e].row) for c in board_cards), default=0) for e in ahead if ahead[e] >> n & 1} or {space: 0}
                least = min(d.values())
                ends = [e for e in d if d[e] == least]
            found.append((odds[1 << n], 1 << n, then, ends))
        return [(w, spin, z, ends, self._armed(z, seat)) for w, spin, z, ends in found]

    def _leaves(self, sk, e, board):
        """value after my next move to each space, rival at e"""
        seat, (rival,), reach = self.seat, self.rivals, self.reach
        odds, ah = reach.odds, reach[e]
        se, ce = reach.summons[e], spins_to(ah, board)
        cs = self.cardspins(board)
        T = {}
        memo = {}
        for y in reach.everywhere:
            card = y in board
            meets = ah.get(y, 0) & ~se if y != reach.start else 0
            key = card, meets, reach.summons[y], cs[y]
            if key not in memo:
                z = sk.collected(seat) if card else sk
                prey = self._armed(z, rival)
                if not prey: meets = 0
                v = self.chances(z, False) + self.surplus(z, rival, prey, se, ce, meets, prey)
                mine = self._armed(z, seat)
                own = self.surplus(z, seat, mine, key[2], key[3], 0, ())
                if mine: own += MEET2 * self.gains(z, seat, mine)[1]
                memo[key] = v + own * (1 - odds[se | meets if prey else 0]) * OWNW
            T[y] = memo[key]
        return T

    def _cardspins(self, board):
        return {y: spins_to(self.reach[y], board) for y in self.reach.everywhere}

    def deep(self, p):
        seat, (rival,), reach = self.seat, self.rivals, self.reach
        sk, x, at, board = sketch_of(p), p.positions[seat], p.positions[rival], self.board
        board_now = tuple(p.board_cards)
        prey = tuple(targets(p, rival, self.transporter)); ah = reach[at]
        fights = (reach.summons[at] | (ah.get(x, 0) if x != reach.start else 0)) if prey else 0
        odds = reach.odds; pace = self.terms.pace
        found = odds[fights] * self._battle(sk, rival, seat) if fights else 0
        ax = reach[x]; sx = reach.summons[x]
        for w, spin, z, ends, armed in self.replies(sk, rival, at, board_now):
            if spin & fights: continue
            if not z.cards and not armed:
                found += w * self.chances(z, True); continue
            if not spin and rival in p.protection and p.setup.options.protection == 'until_moved': armed = ()
            quiet = self.chances(z, False)
            a = [*z.armies]
            def tr(d):
                b = [*a]; b[seat] += d; b[rival] -= d
                return z._replace(armies=tuple(b)) if min(b) >= 0 else z
            battle = self._battle(z, seat, rival) if armed else 0
            tot = 0
            for e in ends:
                b = tuple(c for c in board_now if c != e) if e in board_now else board_now
                T = self.leaves(z, e, b).__getitem__
                mine = (sx | (ax.get(e, 0) if e != reach.start else 0)) if armed else 0
                v = pace.give * self.stay(tr(-1), e, b, x) + pace.take * max(self.stay(tr(1), e, b, x), self.stay(z, e, b, x))
                for n in reach._numbers:
                    ys = reach._atlas[x, n].ways
                    v += odds[1 << n] * (battle if mine >> n & 1 else max(map(T, ys)))
                tot += v
            found += w * tot / len(ends)
        return found + self.edge(sk, p.armies, False)

    def stay(self, z, e, board, y):
        seat, (rival,), reach = self.seat, self.rivals, self.reach
        prey = self._armed(z, rival); mine = self._armed(z, seat)
        if not z.cards and not prey: return self.chances(z, False)
        odds, ah = reach.odds, reach[e]; se = reach.summons[e]
        meets = ah.get(y, 0) & ~se if y != reach.start and prey else 0
        v = self.chances(z, False) + self.surplus(z, rival, prey, se, spins_to(ah, board), meets, prey)
        own = self.surplus(z, seat, mine, reach.summons[y], spins_to(reach[y], board), 0, ())
        if mine: own += MEET2 * self.gains(z, seat, mine)[1]
        return v + own * (1 - odds[se | meets if prey else 0]) * OWNW

    def edge(self, sketch, armies, own_turn):
        if self.memory.is_blank:
            return 0.0
        seat = self.seat
        theirs = armies[self.rivals[0]] if len(self.rivals) == 1 else tuple(c for r in self.rivals for c in armies[r])
        lead = [self.chances(sketch._replace(points=replaced(sketch.points, seat, sketch.points[seat] + d)), own_turn) for d in (2, -2)]
        return (lead[0] - lead[1]) * self.memory.edge(armies[seat], theirs, sketch.cards / 2 + 0.5 * (sum(sketch.armies) + sketch.cards > 1)) / len(self.rivals)

    def fight(self, p, card):
        battle, seat = p.battle, self.seat
        attacking = battle.challenger == seat
        rival = battle.defender if attacking else battle.challenger
        odds = self.memory.odds(card, p.armies[rival], battle.territory, attacking)
        sketch, ties = sketch_of(p), self.terms.breaks_ties
        armies = removed(p.armies, seat, card)
        found = 0.0
        for weight, winner, loser in (odds, seat, rival), (1 - odds, rival, seat):
            then = sketch.fought(winner, loser, ties)
            found += weight * (self.chances(then, not attacking, winner == battle.challenger) + self.edge(then, armies, not attacking))
        return found

    def value(self, p: Position) -> float:
        seat = self.seat
        if p.phase == "over":
            winners = outcome(p).winners
            return (seat in winners) / len(winners)
        if p.phase == "challenge":
            return max([self.value(after(p, a)) for a in PHASES[p.phase].choices(p)])
        if p.phase == "pick":
            army = p.armies[seat]
            return max([self.fight(p, card) for card in (army[:1] if self.memory.is_blank else army)])
        if DEEP and len(self.rivals) == 1 and p.turn != seat: return self.deep(p)
        sketch, reach, here = sketch_of(p), self.reach, p.positions[seat]
        found = self.chances(sketch, p.turn == seat) + self.edge(sketch, p.armies, p.turn == seat)
        weight, fights, last = 1.0, 0, None
        for step in range(p.setup.players):
            mover = (p.turn + step) % p.setup.players
            if not (space := p.positions[mover]):
                continue
            ahead = reach[space]
            cards, summons = spins_to(ahead, p.board_cards), reach.summons[space]
            if mover != seat:
                prey = tuple(targets(p, mover, self.transporter))
                meets = ahead[here] if here in ahead and seat in prey and seat in targets(p, mover, here) else 0
                found += RIVW * weight * self.surplus(sketch, mover, prey, summons, cards, meets, (seat,))
                if last is not None: weight *= FADE
                last, fights = mover, (summons | meets if prey else 0)
            elif last is None:
                prey = tuple(targets(p, mover, self.transporter))
                meets = spins_to(ahead, [p.positions[r] for r in prey])
                found += self.surplus(sketch, mover, prey, summons, cards, meets, prey)
                break
            else:
                odds = reach.odds
                for w, spin, then, ends, prey in self.replies(sketch, last, p.positions[last], tuple(p.board_cards)):
                    if spin & fights: continue
                    x = self.surplus(then, seat, prey, summons, cards, 0, ())
                    if last in prey:
                        both, battle, card = self.gains(then, seat, (last,))
                        y = 0
                        for e in ends:
                            if hit := ahead.get(e, 0) & ~summons:
                                y += odds[hit & cards] * (both - card) + odds[hit & ~cards] * battle
                        x += MEETW * y / len(ends)
                    found += OWNW * weight * w * x
                break
        return found


def sketch_of(p: Position) -> Sketch:
    points = [*map(len, p.victory_piles)]
    if p.recent_victors:
        points[p.recent_victors[-1]] += 1
    return Sketch(tuple(points), tuple(map(len, p.armies)), len(p.board_cards))


_judge, _reach, _memory = (lru_cache(maxsize=16)(kind) for kind in (Judge, Reach, Memory))


def merits_in(p: Position, actions: Sequence[Any], deck: Deck | None) -> list[float]:
    unfought = len(p.board_cards) + sum(map(len, p.armies))
    judge = _judge(p.setup, deck, actions[0].seat, p.resigned, unfought <= LARGEST_DUEL)
    if p.phase == "pick":
        return [judge.fight(p, action.card) for action in actions]
    found = []
    for action in actions:
        then = after(p, action)
        progress = then.phase != "spin" or len(then.board_cards) < len(p.board_cards)
        found.append(judge.value(then) + HASTE * progress + PAT * (then.phase == "spin" and not then.armies[judge.seat]) * len(p.board_cards) ** .5 / 3)
    return found

def merits(view, deck):
    from monsterrules.pocket.positions.sampling import face_down
    return merits_in(face_down(view), view.legal_actions, deck)
