"""A client that keeps its picture of the game up to date from events alone."""

import attrs

import monsterrules as mr
from monsterrules import created, pocket

# What follows from the rest by the rules, which a client does not hold.
DERIVED = (
    *("phase", "to_act", "legal_actions", "to_rate", "finalists"),
    *("draws_left", "plays_left", "scientist_played"),
)
UNORDERED = ("hand", "discards", "turn_discards", "protected", "resigned")
BY_SEAT = ("armies", "victory_piles", "waiting_for", "tables")


class Client:
    def __init__(self, view):
        self.game = view.game
        for name, value in attrs.asdict(view, recurse=False).items():
            if name in BY_SEAT:
                value = [list(cards) for cards in value]
            elif name in ("board_cards", "revealed"):
                value = dict(value)
            if name not in DERIVED:
                setattr(self, name, list(value) if isinstance(value, tuple) else value)

    def facts(self):
        facts = dict(vars(self))
        facts |= {name: sorted(facts[name]) for name in UNORDERED if name in facts}
        return facts | {name: [sorted(x) for x in facts[name]] for name in BY_SEAT if name in facts}

    def hear(self, event):
        (self.hear_pocket if self.game == "pocket" else self.hear_created)(event)
        match event:
            case mr.TurnBegan(seat):
                self.turn = seat
            case mr.Resigned(seat):
                self.resigned.append(seat)
            case mr.GameOver(outcome):
                self.outcome = outcome

    def stop_waiting_for(self, gone, but=None):
        for seat, rivals in enumerate(self.waiting_for):
            if gone in rivals and seat != but:
                rivals.remove(gone)

    def hear_pocket(self, event):
        match event:
            case mr.TurnBegan() | mr.GameOver():
                if event.clause != "pocket.resign.leaves":
                    self.stop_waiting_for(self.turn, but=self.victor)
                self.spin = self.battle = self.victor = None
            case mr.Resigned(seat) | pocket.WentOut(seat):
                self.positions[seat], self.armies[seat] = None, []
                self.stop_waiting_for(seat)
            case pocket.Laid(card, space):
                self.board_cards[space] = card
                self.cards_to_lay -= 1
            case pocket.Spun(_, result):
                self.spin = result
            case pocket.SpinsAgain():
                self.spin = None
            case pocket.Moved(seat, origin, to, route):
                assert (self.positions[seat], route[-1].space) == (origin, to)
                self.positions[seat], self.spin = to, None
            case pocket.Collected(seat, card, space):
                assert self.board_cards.pop(space) == card
                self.armies[seat].append(card)
            case pocket.Gave(loser, card, gainer) | pocket.Took(gainer, card, loser):
                self.armies[loser].remove(card)
                self.armies[gainer].append(card)
            case pocket.Summoned(_, rival, origin, to):
                assert self.positions[rival] == origin
                self.positions[rival] = to
            case pocket.Challenged(seat, rival, territory):
                self.battle = pocket.Battle(seat, rival, territory)
            case pocket.Picked(seat, card):
                self.battle = attrs.evolve(self.battle, picked=(seat,), pick=card)
            case pocket.Shown(challenger, defender, attack, defence):
                both = tuple(sorted((challenger, defender)))
                self.battle = attrs.evolve(
                    self.battle, picked=both, pick=None, shown=(attack, defence)
                )
            case pocket.Rated(_, _, rating):
                self.battle = attrs.evolve(self.battle, rating=rating)
            case pocket.Fought(challenger, defender, _, attack, defence, winner):
                for seat, card in (challenger, attack), (defender, defence):
                    self.armies[seat].remove(card.name)
                    self.victory_piles[winner].append(card.name)
                    self.revealed[card.name] = card
                self.battle, self.victor = None, winner
                if self.options.ties == "last_victor":
                    self.recent_victors = [x for x in self.recent_victors if x != winner] + [winner]
            case pocket.Protected(seat, space):
                self.positions[seat], self.protected = space, [*{*self.protected, seat}]
                rivals = [x for x, at in enumerate(self.positions) if at and x != seat]
                self.waiting_for[seat] = rivals if "round" in self.options.protection else []
            case pocket.Unprotected(seat):
                self.protected.remove(seat)
                self.waiting_for[seat] = []

    def gain(self, seat, card):
        self.hand_sizes[seat] += 1
        if seat == self.seat:
            self.hand.append(card)

    def lose(self, seat, card):
        self.hand_sizes[seat] -= 1
        if seat == self.seat:
            self.hand.remove(card)

    def discard(self, card):
        self.discards.append(card)
        self.turn_discards.append(card)
        self.top_discard = card

    def hear_created(self, event):
        match event:
            case mr.TurnBegan() | mr.GameOver():
                self.turn_discards = []
            case created.Drew(seat, card):
                self.draw_pile_size -= 1
                self.gain(seat, card)
            case created.TurnedUp(card):
                self.draw_pile_size -= 1
                self.discard(card)
            case created.Placed(seat, part):
                self.lose(seat, part)
                self.tables[seat].append(part)
            case created.Stole(seat, part, victim, to):
                self.tables[victim].remove(part)
                if to == "hand":
                    self.gain(seat, part)
                else:
                    (self.tables[seat].append if to == "table" else self.discard)(part)
            case created.Discarded(seat, card, origin):
                self.lose(seat, card) if origin == "hand" else self.tables[seat].remove(card)
                self.discard(card)
            case created.Reshuffled(cards):
                self.draw_pile_size = len(cards)
                for card in cards:
                    self.discards.remove(card)
                self.top_discard = self.top_discard if self.discards else None
