"""Building the situation that a clause is about."""

from dataclasses import dataclass, field
from random import Random

import attrs
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket, testing
from tests.kit import play, rngs
from tests.spec.pocket.walker import walk

PLAIN = pocket.BOARD.names("plain")
FIELDS = pocket.BOARD.names("field")
MOUTHS = pocket.BOARD.names("mouth")
TRANSPORTERS = pocket.BOARD.names("transporter")
START = "e5"
WORDS = ("weak", "normal", "strong", "superpower")


@dataclass
class Scene:
    """A game on the bundled board, with its seats, cards and plain spaces in a random order."""

    game: pocket.State
    seats: list
    cards: list = field(repr=False)
    spaces: list = field(repr=False)
    rng: Random = field(repr=False)

    me = property(lambda self: self.seats[0])
    rival = property(lambda self: self.seats[1])
    third = property(lambda self: self.seats[2])
    options = property(lambda self: self.game.options)

    def after(self, seat):
        return (seat + 1) % self.game.players

    def began(self, seat=None):
        """The event of the turn that follows a seat's: by default, mine."""
        return mr.TurnBegan(
            self.after(self.me if seat is None else seat), clause="pocket.turn.order"
        )

    def armed(self, *seats):
        """Armies of two cards each, for all seats by default."""
        return {seat: sorted(self.cards[2 * seat : 2 * seat + 2]) for seat in seats or self.seats}

    def at(self, **changes):
        """My turn. A spare card keeps the game going, unless the board is given."""
        used = dict(changes.get("positions", {})).values()
        spare = {
            next(space for space in reversed(self.spaces) if space not in used): self.cards[-1]
        }
        return pocket.edit(self.game, **{"turn": self.me, "board_cards": spare} | changes)

    def about_to_land(self, target, **changes):
        """I have spun a number that, by the brute-force walker, can take me to the target."""
        cards = changes.get("board_cards", {self.spaces[-1]: self.cards[-1]})
        others = changes.pop("positions", {})
        assert target in cards or "board_cards" in changes or target != self.spaces[-1]
        free = [space for space in PLAIN if space not in cards and space != target]
        while True:
            positions = {**others, self.me: self.rng.choice(free)}
            state = self.at(**changes | {"board_cards": cards, "positions": positions})
            spin = self.rng.randint(1, 3)
            if any(route[-1][0] == target for route in routes_by_force(state, spin)):
                return pocket.edit(state, spin=spin)

    def landed(self, target, **changes):
        return play(self.about_to_land(target, **changes), pocket.Move(self.me, target))

    def meeting(self, **changes):
        """I have landed on my rival, and everyone is armed."""
        here = self.spaces[0]
        return self.landed(
            here, **{"positions": {self.rival: here}, "armies": self.armed()} | changes
        )

    def battle(self, **changes):
        return play(self.meeting(**changes), pocket.Challenge(self.me, self.rival))

    def rated(self, attack, defence):
        """With my cards and my rival's so rated where we meet, and the reverse elsewhere."""
        here = pocket.BOARD.spaces[self.spaces[0]].territory
        deck = {card.name: card for card in self.game.deck}
        for seat, word, other in (self.me, attack, defence), (self.rival, defence, attack):
            for name in self.armed()[seat]:
                ratings = dict.fromkeys(pocket.TERRITORIES, other) | {here: word}
                deck[name] = attrs.evolve(deck[name], **ratings)
        game = pocket.new_game(
            self.game.players, options=self.options, deck=pocket.Deck(deck.values())
        )
        return Scene(game, self.seats, self.cards, self.spaces, self.rng)

    def won_by(self, winner, **changes):
        """I challenged my rival, and the winner, one of us, is to choose a field."""
        scene = self.rated(*(("strong", "weak") if winner == self.me else ("weak", "strong")))
        state = scene.battle(**changes)
        return play(state, *(pocket.Pick(seat, state.armies[seat][0]) for seat in self.seats[:2]))


@st.composite
def scenes(draw, least=2, most=4, **fixed):
    players, rng = draw(st.integers(least, most)), draw(rngs)
    game = pocket.new_game(players, options=draw(testing.pocket_options(**fixed)))
    cards = [card.name for card in game.deck if card.name not in game.leaders]
    shuffled = (rng.sample(items, len(items)) for items in (range(players), cards, PLAIN))
    return Scene(game, *shuffled, rng)


@st.composite
def crowds(draw, **fixed):
    """Any board, with leaders anywhere, some protected, and a spin to come."""
    options, rng = draw(testing.pocket_options(**fixed)), draw(rngs)
    game = draw(testing.pocket_setups(st.just(options)))
    fields = rng.sample(game.board.names("field"), 4)
    ground = [name for name in game.board.spaces if name not in fields]
    positions = [rng.choice([fields.pop(), rng.choice(ground)]) for _ in range(game.players)]
    may_shelter = [
        seat
        for seat, space in enumerate(positions)
        if space not in ground or options.protection == "round_anywhere"
    ]
    spare = rng.choice([space for space in game.board.names("plain") if space not in positions])
    return pocket.edit(
        game,
        positions=positions,
        protected=[seat for seat in may_shelter if rng.random() < 0.7],
        board_cards={spare: "tengu"},
    )


def routes_by_force(state, spin, **other_options):
    rivals = {seat: at for seat, at in enumerate(state.positions) if at and seat != state.turn}
    return walk(
        str(state.board),
        state.positions[state.turn],
        spin,
        attrs.evolve(state.options, **other_options),
        rivals=set(rivals.values()),
        protected={at for seat, at in rivals.items() if seat in state.protected},
    )


def routes_to(state, to):
    """The library's routes, in the walker's form."""
    found = pocket.routes(mr.view(state, mr.SPECTATOR), to)
    return [tuple((step.space, step.jumped) for step in route) for route in found]


def destinations(state):
    return {action.to for action in mr.legal_actions(state) if isinstance(action, pocket.Move)}


def idle_turn(state):
    """Play a turn in which nobody moves, and no card changes hands."""
    state = play(state, "chance spin take")
    return play(state, pocket.Pass(state.turn)) if state.phase == "take" else state
