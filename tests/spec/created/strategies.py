"""Positions and steps of the card game for the properties to draw, and words to state them in."""

from dataclasses import dataclass
from functools import cache, cached_property

import attrs
from hypothesis import assume, reject
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created, testing
from monsterrules.created import monster_of, slot_of
from tests.kit import legal

WILD, SCIENTIST = "wild", "mad-scientist"
built_positions = cache(testing.created_positions)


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


@cache
def setups(version=None, **options):
    """New games with these options. Their decks have every kind of special card."""

    def adapt(game):
        specials = {
            n: getattr(game.deck, n) or 1 for n in ("igors_per_slot", "wilds", "scientists")
        }
        same = {"hand_size": game.hand_size, "options": game.options}
        dealer, deck = (game.turn - 1) % game.players, attrs.evolve(game.deck, **specials)
        kind = version or game.version
        return created.new_game(game.players, version=kind, dealer=dealer, deck=deck, **same)

    return testing.created_setups(testing.created_options(**options), any_hand_size=True).map(adapt)


def a_part(state):
    return parts(state.deck.cards)


def an_igor(state):
    """The Igors that have a part to go for."""
    return {f"igor-{slot}" for slot in slots(rivals_parts(state))}


def a_part_for_an_empty_slot(state):
    return {part for part in a_part(state) if slot_of(part) not in slots(table(state))}


def a_part_for_a_full_slot(state):
    return a_part(state) - a_part_for_an_empty_slot(state) - set(table(state))


@st.composite
def positions(draw, phase="play", holding=(), *, version=None, pile=None, edits=None, **options):
    """Built positions with these options.

    :param holding: Cards for the player's hand: each a name, or a function that gives a choice.
    :param pile: The most cards in the draw pile. The rest are discarded, in any turn.
    :param edits: Keywords of `edit` to apply last.
    """
    state = draw(built_positions(setups(version, **options), phase=phase))
    held = []
    try:
        for wanted in holding:
            cards = sorted(wanted(state)) if callable(wanted) else [wanted]
            assume(cards)
            held.append(draw(st.sampled_from(cards)))
            state = given_to_player(state, held[-1])
        if holding and draw(st.integers(0, 5)) == 5:  # a hand of nothing else
            state = created.edit(state, hands={state.turn: held})
        if pile is not None:
            state = created.edit(state, draw_pile=state.draw_pile[:pile])
        if pile is not None and draw(st.booleans()):
            state = created.edit(state, turn_discards=state.discards[draw(st.integers(0, 2)) :])
        return created.edit(state, **edits) if edits else state
    except mr.InvalidPositionError:
        reject()


@st.composite
def steps(draw, states, kind=mr.Action):
    """A state, and one of its legal actions of a kind."""
    state = draw(states)
    actions = [action for action in mr.legal_actions(state) if isinstance(action, kind)]
    assume(actions)
    return Step(state, draw(st.sampled_from(actions)))


def steals(**options):
    return steps(positions(holding=[WILD, an_igor], **options), created.Igor | created.Wild)


def scientists(**options):
    return steps(positions(holding=[SCIENTIST], **options), created.Scientist)


def last_plays(**options):
    """A discard that uses the turn's last play."""
    return steps(positions(edits={"plays_left": 1}, **options), created.Discard)


@st.composite
def deals(draw, complete=False):
    """A game in which some cards have been dealt, or every hand."""
    state = draw(setups())
    cards = state.players * state.hand_size
    for _ in range(cards if complete else draw(st.integers(0, cards - 1))):
        state = mr.apply(state, draw(st.sampled_from(mr.legal_actions(state))))
    return state


@st.composite
def sixth_parts(draw, version=None):
    """A step that brings a table of five a part for its empty slot, from the hand or by a Wild."""
    game = draw(setups(version, stolen_part="table", specials="any_time"))
    monsters = st.just(draw(st.sampled_from(game.deck.monsters)))
    if game.version == "A" or game.options.challenge_building != "matching":
        monsters = draw(st.sampled_from([monsters, st.sampled_from(game.deck.monsters)]))
    part, *built = [f"{draw(monsters)}-{slot}" for slot in draw(st.permutations(created.SLOTS))]
    me, rival, stolen = game.turn, (game.turn + 1) % game.players, draw(st.booleans())
    others = sorted(set(game.deck.cards) - {part, *built, WILD})
    held = draw(st.lists(st.sampled_from(others), unique=True))
    state = created.edit(
        game,
        hands={me: [WILD if stolen else part, *held]},
        tables={me: built, rival: [part] if stolen else []},
        plays_left=draw(st.integers(1, 3)),
    )
    return Step(state, (created.Wild if stolen else created.Place)(me, part))


@st.composite
def resignations(draw):
    state = draw(positions(phase=None))
    seats = [seat for seat in range(state.players) if seat not in state.resigned]
    return Step(state, mr.Resign(draw(st.sampled_from(seats))))


@st.composite
def turn_ends(draw, **options):
    """The discard that ends a turn."""
    state = draw(positions("trim", **options))
    kept = draw(st.permutations(hand(state)))[: state.hand_size + 1]
    state = created.edit(state, hands={state.turn: kept}, draw_pile=state.draw_pile)
    return Step(state, created.Discard(state.turn, draw(st.sampled_from(kept))))
