"""Matches of either game for the properties to draw: hosted in any way, from any position."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from hypothesis import assume
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import testing

from .words import NAMES, edited, seats, slips

SEEDS, NO_LIMIT = st.integers(), st.sampled_from([None, 1000])
shared_seed = st.shared(SEEDS)
_BOARD_GAMES = testing.pocket_setups(unknown_ratings=True)
_CARD_GAMES = testing.created_setups(any_hand_size=True)
battles = testing.pocket_positions(_BOARD_GAMES, phase="pick")
states = st.one_of(
    testing.created_positions(_CARD_GAMES),
    testing.pocket_positions(_BOARD_GAMES),
    battles | testing.pocket_positions(phase="rate"),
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


class SinceDecision(NamedTuple):
    """A decision, and a later match in which it is still its seat's last."""

    last: Decision
    match: mr.Match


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
def played_on(draw, match, most, idle=None):
    """A match after some actions and corrections, none of them by the actor who is `idle`."""
    for _ in range(draw(st.integers(0, most))):
        if idle is not mr.CHANCE and draw(st.integers(0, 4)) == 4:
            changes = draw(st.sampled_from(slips(match.state)))
            match = match.correct(**changes) if edited(match, changes) else match
        elif match.to_act and (action := draw(allowed(match))).seat != idle:
            match = Decision(match, action).after
    return match


@st.composite
def decisions(draw, starts=states, most=2, referee=None):
    match = draw(matches(starts, most, referee))
    assume(match.to_act)
    return Decision(match, draw(allowed(match)))


@st.composite
def resignations_in_battle(draw):
    """A fighter or a bystander resigns while a pick is due."""
    match = draw(matches(battles, most=0))
    still_in = [a for a in map(mr.Resign, seats(match)) if not mr.why_illegal(match.state, a)]
    return Decision(match, draw(st.sampled_from(still_in)))


@st.composite
def last_decisions(draw):
    last = draw(decisions())
    return SinceDecision(last, draw(played_on(last.after, 3, idle=last.seat)))
