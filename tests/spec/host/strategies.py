"""Matches of either game for the properties to draw: hosted in any way, from any position."""

from dataclasses import dataclass
from functools import cached_property

import pytest
from hypothesis import assume
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import testing

NAMES = ("Ada", "Bo", "Player Three", "Dée", "陳", "0")
SEEDS, NO_LIMIT = st.integers(), st.sampled_from([None, 1000])
_BOARD_GAMES = testing.pocket_setups(unknown_ratings=True)
_CARD_GAMES = testing.created_setups(any_hand_size=True)
battles = testing.pocket_positions(_BOARD_GAMES, phase="pick")
states = st.one_of(
    testing.created_positions(_CARD_GAMES),
    testing.pocket_positions(_BOARD_GAMES),
    battles,
    _CARD_GAMES | _BOARD_GAMES,
)


@dataclass(frozen=True)
class Decision:
    """A match, and an action that it allows."""

    before: mr.Match
    action: mr.Action

    @property
    def seat(self):
        return self.action.seat

    @cached_property
    def after(self):
        return self.before.play(self.action, seat=self.seat)


def seats(match):
    return range(match.state.players)


def refusal(call, *args, **kwargs):
    """The refusal with which a call must fail."""
    with pytest.raises(mr.IllegalActionError) as caught:
        call(*args, **kwargs)
    return caught.value.refusal


def allowed(match):
    """An action that a match allows. One in five is a resignation, where that is legal."""
    resignations = [a for a in map(mr.Resign, seats(match)) if not mr.why_illegal(match.state, a)]
    legal = mr.legal_actions(match.state)
    return st.sampled_from([legal] * 4 + [resignations or legal]).flatmap(st.sampled_from)


@st.composite
def matches(draw, starts=states, most=4, referee=None, limit=NO_LIMIT, seeds=SEEDS):
    """A match in which up to so many actions were played. It may be over."""
    state, referee = draw(starts), draw(st.booleans()) if referee is None else referee
    names = NAMES[: state.players] if draw(st.booleans()) else None
    terms = {"seed": draw(seeds), "max_actions": draw(limit), "manual_chance": referee}
    return draw(played_on(mr.Match.start(state, names=names, **terms), most))


@st.composite
def played_on(draw, match, most):
    for _ in range(draw(st.integers(0, most))):
        match = Decision(match, draw(allowed(match))).after if match.to_act else match
    return match


@st.composite
def decisions(draw, starts=states, most=2):
    match = draw(matches(starts, most))
    assume(match.to_act)
    return Decision(match, draw(allowed(match)))


@st.composite
def last_decisions(draw):
    """A decision, and the match after some more actions, none of them that seat's."""
    last = draw(decisions())
    match = last.after
    for _ in range(draw(st.integers(0, 3))):
        if match.to_act and (action := draw(allowed(match))).seat != last.seat:
            match = Decision(match, action).after
    return last, match


@st.composite
def slips(draw, possible=False):
    """A match, and keywords of `edit`. Unless `possible`, they may fail or change nothing."""
    match = draw(matches(most=1))
    seat, other, *_ = draw(st.permutations(seats(match)))
    changes = [{"turn": seat}] + [{"board_cards": {}}] * (match.state.game == "pocket")
    for key in ("armies",) if match.state.game == "pocket" else ("hands", "tables"):
        held = getattr(match.state, key)
        changes.append({key: {seat: held[seat][1:], other: held[other] + held[seat][:1]}})
    if possible:
        changes = [each for each in changes if edited((match, each)) not in (None, match.state)]
    assume(changes)
    return match, draw(st.sampled_from(changes))


def edited(slip):
    """The position that a slip's keywords give, or None if it is impossible."""
    match, changes = slip
    try:
        return getattr(mr, match.state.game).edit(match.state, **changes)
    except mr.InvalidPositionError:
        return None
