"""Building the situation that a clause is about."""

from dataclasses import dataclass, field
from random import Random

from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created, testing
from tests.kit import rngs

SLOTS = ("head", "body", "left-arm", "right-arm", "left-leg", "right-leg")
WILD, SCIENTIST = "wild", "mad-scientist"


@dataclass
class Scene:
    """A game with the bundled deck, with its seats, monsters and slots in a random order."""

    game: created.State
    seats: list
    monsters: list
    slots: list
    rng: Random = field(repr=False)

    me = property(lambda self: self.seats[0])
    rival = property(lambda self: self.seats[1])
    third = property(lambda self: self.seats[2])
    next = property(lambda self: (self.me + 1) % self.game.players)
    began = property(lambda self: mr.TurnBegan(self.next, clause="created.turn.order"))

    def part(self, monster, slot):
        return f"{self.monsters[monster]}-{self.slots[slot]}"

    def igor(self, slot):
        return f"igor-{self.slots[slot]}"

    def junk(self, count):
        """Igors for the last two slots, which scenes keep off rivals' tables."""
        return [self.igor(4 + index % 2) for index in range(count)]

    def at(self, *cards, size=4, mine=(), theirs=(), **changes):
        """My play, holding these cards and junk up to the size, with my table and my rival's."""
        hands = {self.me: [*cards, *self.junk(size - len(cards))]} | changes.pop("hands", {})
        tables = {self.me: mine, self.rival: theirs} | changes.pop("tables", {})
        return created.edit(self.game, turn=self.me, hands=hands, tables=tables, **changes)

    def drawing(self, state):
        """Let chance draw until a player is to act or my turn is over. Gives the cards too."""
        cards = []
        while mr.to_act(state) == (mr.CHANCE,) and state.turn == self.me:
            cards.append((action := mr.random_action(state, self.rng)).card)
            state = mr.apply(state, action)
        return state, cards


@st.composite
def scenes(draw, least=2, version=None, **fixed):
    players, rng = draw(st.integers(least, 6)), draw(rngs)
    game = created.new_game(
        players,
        version=version or draw(st.sampled_from("AB")),
        options=draw(testing.created_options(**fixed)),
    )
    orders = range(players), game.deck.monsters, SLOTS
    return Scene(game, *(rng.sample(items, len(items)) for items in orders), rng)
