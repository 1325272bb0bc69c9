"""The classes of position by which the hand limit is proved, and the walk through them.

The proof rests on a symmetry. Unless a step wins the game, what it does to the hand and to the
rest of the turn depends only on the `Rules`, the `Stage`, the `Piles` and the kind of action. It
does not depend on which parts, Igors and Wilds are where, on the players, or on the other options.
Those only decide which plays are on offer, and the walk tries every kind of play.
"""

from collections import Counter
from functools import cache
from itertools import product
from typing import NamedTuple

import monsterrules as mr
from monsterrules import created

from .model import OPTIONS
from .words import SCIENTIST, SLOTS, WILD, Step, hand

DECK = created.Deck()
# In the examples, the part fits the player's table, and the Igor and the Wild can steal.
TABLES = [[f"wolfman-{slot}" for slot in SLOTS[1:]], ["zombie-head"]]
PART, IGOR = "mummy-head", "igor-head"
SPARE = [card for card in DECK.cards if card.startswith("igor-") and card != IGOR]


class Rules(NamedTuple):
    """The settings that bear on the size of a hand."""

    hand_size: int
    stolen_part: str
    scientist_cost: int
    scientist_chain: str
    empty_pile: str

    @classmethod
    def of(cls, state):
        return cls(state.hand_size, *(getattr(state.options, name) for name in cls._fields[1:]))


class Stage(NamedTuple):
    """How far a turn has got: the Mad Scientists and other cards in the hand, and what is due."""

    scientists: int
    others: int
    phase: str = "draw"
    draws_left: int = 1
    plays_left: int = 1
    scientist_played: bool = False

    @classmethod
    def of(cls, state):
        scientists = hand(state).count(SCIENTIST)
        due = (getattr(state, name) for name in cls._fields[2:])
        return cls(scientists, len(hand(state)) - scientists, *due)

    @property
    def cards(self):
        return self.scientists + self.others


class Piles(NamedTuple):
    """How near the piles are to running dry. A step draws one card at most."""

    draw_pile: int
    """The cards in the draw pile, where 2 stands for two or more."""
    earlier_discards: int
    """The discards of earlier turns, where 1 stands for one or more."""

    @classmethod
    def of(cls, state):
        earlier = len(state.discards) - len(state.turn_discards)
        return cls(min(len(state.draw_pile), 2), min(earlier, 1))


class TurnEnds(NamedTuple):
    cards: int


COMBINATIONS = [Rules(3, *values) for values in product(*map(OPTIONS.get, Rules._fields[1:]))]
"""The book's hand of three, with every combination of the options that bear on it."""
HOUSE_RULE = COMBINATIONS[0]._replace(hand_size=4)
PILES = [Piles(draw_pile, earlier) for draw_pile in (0, 1, 2) for earlier in (0, 1)]


def kind(action):
    """An action's verb, and whether it draws or discards a Mad Scientist."""
    return action.verb, getattr(action, "card", None) == SCIENTIST


def result(step):
    """The stage that a step leads to, or the size of the hand with which it ends the turn."""
    if step.turn_goes_on:
        return Stage.of(step.after)
    return TurnEnds(len(step.after.hands[step.player]))


@cache
def new_game(rules):
    options = dict(zip(Rules._fields[1:], rules[1:], strict=True))
    options = created.Options(**options, challenge_building="several", specials="any_time")
    return created.new_game(version="B", hand_size=rules.hand_size, options=options)


def examples(rules, stage, piles):
    """Positions of a class, with the bundled deck. Together they offer every kind of action."""
    if stage.phase in ("draw", "refill"):
        drawn = [PART, *[SCIENTIST] * (stage.scientists < DECK.scientists)]
        layouts = [([], [card]) for card in drawn if piles.draw_pile]
    elif stage.others in (1, 2):
        layouts = [([card], []) for card in (PART, IGOR, WILD)]
    else:
        layouts = [([PART, IGOR, WILD], [])]
    for held, on_the_pile in layouts:
        spare = iter(SPARE)
        held = [*[SCIENTIST] * stage.scientists, *filled(held, stage.others, spare)]
        pile = filled(on_the_pile, piles.draw_pile, spare)
        discards = filled([], piles.earlier_discards, spare)
        rest = Counter(DECK.cards) - Counter([*held, *pile, *discards, *TABLES[0], *TABLES[1]])
        due = {name: getattr(stage, name) for name in Stage._fields[2:]}
        hands = [held, list(rest.elements())]
        yield created.edit(new_game(rules), hands=hands, tables=TABLES, discards=discards, **due)


def filled(cards, size, spare):
    """So many cards: these first, and then spare ones."""
    return [*cards[:size], *(next(spare) for _ in range(size - len(cards)))]


def results(rules, stage, piles):
    """What the library makes of each kind of action, in the examples of a class."""
    found = {}
    for state in examples(rules, stage, piles):
        assert (Rules.of(state), Stage.of(state), Piles.of(state)) == (rules, stage, piles)
        steps = [Step(state, action) for action in mr.legal_actions(state)]
        assert steps, f"Nobody can act in {stage}."
        for step in steps:
            after = result(step)
            assert found.setdefault(kind(step.action), after) == after
            if step.action.verb == "scientist" and step.turn_goes_on:
                assert SCIENTIST in step.after.turn_discards  # so it cannot return in this turn
    return found


def steps_left(rules, stage, played):
    """A measure that every step must lower, and that cannot fall for ever."""
    off_the_limit = abs(stage.cards - rules.hand_size)
    return DECK.scientists - played, stage.draws_left, stage.plays_left, off_the_limit


def can_draw(rules, piles, verb):
    """Whether a card could be drawn after an action with this verb."""
    discards_return = piles.earlier_discards and rules.empty_pile == "reshuffle"
    return piles.draw_pile > (verb == "draw") or discards_return


def prove_the_hand_limit(rules):
    """Walk every turn that opens with a full hand or less, and return the classes on the way.

    Each stage is tried with all `PILES`, so the piles run dry at every step at which they could.
    """
    limit, classes = rules.hand_size, {}
    hands = [(n, size - n) for size in range(limit + 1) for n in range(size + 1)]
    queue = [(Stage(*held), 0) for held in hands]  # with the Mad Scientists played so far
    seen = set(queue)
    while queue:
        stage, played = queue.pop()
        for piles in PILES:
            if (stage, piles) not in classes:
                classes[stage, piles] = results(rules, stage, piles)
            for (verb, _), after in classes[stage, piles].items():
                step = f"'{verb}' leads to {after} from {stage}, {piles} and {rules}"
                if isinstance(after, TurnEnds):
                    assert after.cards <= limit, step
                    assert after.cards == limit or not can_draw(rules, piles, verb), step
                    continue
                assert after.cards > limit or after.phase != "trim", step
                reached = after, played + (verb == "scientist")
                assert steps_left(rules, *reached) < steps_left(rules, stage, played), step
                if after.scientists + reached[1] <= DECK.scientists and reached not in seen:
                    seen.add(reached)
                    queue.append(reached)
    return {key: found for key, found in classes.items() if found}
