"""The words in which the properties state the rules. Each is a plain reading of the public API."""

from dataclasses import dataclass
from functools import cached_property

import monsterrules as mr
from monsterrules import created
from monsterrules.created import monster_of, slot_of
from tests.kit import legal

WILD, SCIENTIST = "wild", "mad-scientist"
SLOTS = ("head", "body", "left-arm", "right-arm", "left-leg", "right-leg")


def hand(state):
    """The hand of the player whose turn it is."""
    return state.hands[state.turn]


def table(state):
    return state.tables[state.turn]


def parts(cards):
    return {card for card in cards if monster_of(card)}


def slots(cards):
    return {slot_of(card) for card in cards}


def rivals_parts(state):
    return {part for parts in state.tables for part in parts} - set(table(state))


def for_empty_slots(state):
    """The parts of the deck whose slot is empty on the player's table."""
    filled = slots(table(state))
    return {part for part in parts(state.deck.cards) if slot_of(part) not in filled}


def for_full_slots(state):
    """The parts of the deck whose slot holds another part on the player's table."""
    return parts(state.deck.cards) - for_empty_slots(state) - set(table(state))


def plus(cards, *more):
    return tuple(sorted([*cards, *more]))


def minus(cards, card):
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def offered(state, kind):
    """The cards that the actions of a kind name, which are both listed and allowed."""
    return {str(a).split()[2] for a in legal(state, kind) if not mr.why_illegal(state, a)}


def given_to_player(state, card):
    """The position with a card moved, from wherever it lies, to the hand whose turn it is."""
    places = [state.draw_pile, state.discards, *state.hands, *state.tables]
    index = next(index for index, cards in enumerate(places) if card in cards)
    places[index] = minus(places[index], card)
    hands, tables = places[2 : 2 + state.players], places[2 + state.players :]
    hands[state.turn] += (card,)
    return created.edit(state, hands=hands, tables=tables, discards=places[1])


def could_place(state, part):
    """Whether the player could place the part, if it were in their hand."""
    return part in offered(given_to_player(state, part), created.Place)


def igors_reach(state):
    """The rivals' parts for which the player holds the Igor."""
    return {part for part in rivals_parts(state) if f"igor-{slot_of(part)}" in hand(state)}


def needed(state):
    """The rivals' parts that the player could place."""
    return {part for part in rivals_parts(state) if could_place(state, part)}


def monsters(step):
    """The monsters whose parts are on the player's table after a step."""
    return {monster_of(part) for part in step.after.tables[step.player]}


@dataclass(frozen=True)
class Step:
    """A position, and a legal action in it."""

    before: created.State
    action: mr.Action

    @cached_property
    def after(self):
        return mr.apply(self.before, self.action)

    @property
    def player(self):
        return self.before.turn

    @property
    def card(self):
        """The card that the action names."""
        return str(self.action).split()[2]

    @property
    def turn_goes_on(self):
        return self.after.turn == self.player and not mr.outcome(self.after)

    def events(self, kind, viewer=mr.SPECTATOR):
        return [e for e in mr.events(self.before, self.action, viewer) if isinstance(e, kind)]

    @property
    def discarded(self):
        return [event.card for event in self.events(created.Discarded)]
