"""What the tests share."""

from collections import Counter
from functools import wraps
from pathlib import Path
from random import Random
from typing import get_args

import attrs
import pytest
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import testing

ROOT = Path(__file__).parent.parent
SETUPS = {
    "pocket": testing.pocket_setups(unknown_ratings=True),
    "created": testing.created_setups(any_hand_size=True),
}
# Play all but never leaves a hand short, so some card games begin with one that is.
SHORT_HANDED = SETUPS["created"].map(
    lambda game: mr.created.edit(game, hands={game.turn: game.deck.cards[:1]})
)
STARTS = SETUPS | {"created": st.one_of(SETUPS["created"], SETUPS["created"], SHORT_HANDED)}
both_games = pytest.mark.parametrize("game", SETUPS)
rngs = st.integers(0, 2**32).map(Random)

MET = Counter()


def met(*cases, **conditions):
    """Count these cases as reached, and those whose condition holds."""
    MET.update([*cases, *(case for case, holds in conditions.items() if holds)])


def meets(*cases):
    """Fail a property unless its examples, taken together, called `met` with each case."""

    def decorate(test):
        @wraps(test)
        def checked(*args, **kwargs):
            MET.clear()
            test(*args, **kwargs)
            if missed := [case for case in cases if not MET[case]]:
                raise NeverMet(f"never met: {missed}")

        checked.cases = (*getattr(test, "cases", ()), *cases)
        return checked

    return decorate


class NeverMet(AssertionError):
    """A property held, but its examples missed one of its cases."""


def values_of(game, option):
    return get_args(attrs.fields_dict(getattr(mr, game).Options)[option].type)


def action(state, text):
    return mr.parse_action(state, text) if isinstance(text, str) else text


def play(state, *actions):
    for text in actions:
        state = mr.apply(state, action(state, text))
    return state


def told(state, text, viewer=mr.SPECTATOR):
    return list(mr.events(state, action(state, text), viewer))


def refused(state, text):
    """The clause that an action breaks, or None."""
    refusal = mr.why_illegal(state, action(state, text))
    assert refusal is None or refusal.message.endswith(".")
    return refusal and refusal.clause


def legal(state, kind=mr.Action):
    return {action for action in mr.legal_actions(state) if isinstance(action, kind)}


def viewers(state):
    return [*range(state.players), mr.SPECTATOR]


def steps(state, rng, most=200, resigning=0.0):
    """Each state of a random game with the action that is played in it."""
    for _ in range(most):
        if mr.outcome(state):
            return
        action = mr.random_action(state, rng)
        if rng.random() < resigning:
            resign = mr.Resign(rng.randrange(state.players))
            action = action if mr.why_illegal(state, resign) else resign
        yield state, action
        state = mr.apply(state, action)


def set_up(state, rng):
    while state.phase == "setup":
        state = mr.apply(state, mr.random_action(state, rng))
    return state


def play_on(match, rng, actions):
    for _ in range(actions):
        if not match.to_act:
            break
        action = mr.random_action(match.state, rng)
        match = match.play(action, seat=action.seat)
    return match


def conceivable(state):
    """Actions of every kind for every actor, legal or not, built from what is in sight."""
    seats = range(state.players + 1)
    if state.game == "pocket":
        p = mr.pocket
        held = [card for cards in state.armies + state.victory_piles for card in cards]
        cards = {*held, *state.board_cards.values(), state.leaders[0], "tengu", "nobody"}
        spaces = [*state.board.spaces, "z99"]
        yield from (p.Deal(card) for card in cards | {card.name for card in state.deck})
        yield from map(p.Lay, spaces)
        yield from (p.Rate(card, rating) for card in sorted(cards) for rating in p.Rating)
        yield from map(p.Spin, [*range(8), "give", "take", "wait"])
        for seat in seats:
            near = spaces if seat in mr.to_act(state) else spaces[:2]
            yield from (kind(seat, space) for kind in (p.Move, p.Field) for space in near)
            yield from (kind(seat, card) for kind in (p.Take, p.Pick) for card in sorted(cards))
            for rival in seats:
                yield from (p.Give(seat, card, rival) for card in sorted(cards))
                yield from (p.Challenge(seat, rival, t) for t in (None, "moon", *p.TERRITORIES))
            yield p.Pass(seat)
    else:
        c = mr.created
        cards = [*dict.fromkeys(state.deck.cards), "nobody-head"]
        yield from (kind(card) for kind in (c.Draw, c.TurnUp) for card in cards)
        for seat in seats:
            near = cards if seat == state.turn else [*state.hands[state.turn], "wild"]
            kinds = (c.Place, c.Igor, c.Wild, c.Discard)
            yield from (kind(seat, card) for kind in kinds for card in near)
            yield c.Scientist(seat)
