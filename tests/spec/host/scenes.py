"""Matches of either game, hosted in any way, from any position."""

import pytest

import monsterrules as mr
from tests.spec.created import reading as created_reading
from tests.spec.created import scenes as created
from tests.spec.pocket import scenes as pocket
from tests.spec.steps import any_action, some

GAMES = ("pocket", "created")
NAMES = ("Ada", "Bo", "Player Three", "Dée", "陳", "0")


def any_state(rng):
    """A game before set-up, or at any step of a turn."""
    if rng.random() < 0.1:
        return rng.choice([pocket, created]).any_game(rng)
    scenes = rng.choice([pocket.ANY, pocket.BATTLES, created.ANY, created.EXPERIMENTS])
    return rng.choice([step.before for step in scenes.steps(rng)])


def any_match(rng):
    """A match that is not over, with or without a referee, names and a distant limit."""
    while True:
        state = any_state(rng)
        match = mr.Match.start(
            state,
            seed=rng.getrandbits(64),
            manual_chance=rng.random() < 0.3,
            names=rng.choice([None, some(rng, NAMES, state.players)]),
            max_actions=rng.choice([None, 50]),
        )
        if match.to_act:
            return match


def decide(match, rng, resigning=0.0):
    resign = mr.Resign(rng.randrange(match.state.players))
    if rng.random() < resigning and not mr.why_illegal(match.state, resign):
        return resign
    return any_action(match.state, rng)


def played_on(match, rng, most, resigning=0.05):
    """The match, and each that follows it for up to so many actions."""
    matches = [match]
    while match.to_act and len(matches) <= most:
        action = decide(match, rng, resigning)
        matches.append(match := match.play(action, seat=action.seat))
    return matches


def attempts(match, rng):
    """Actions of several actors, legal or not."""
    state = match.state
    plausible = pocket.plausible if state.game == "pocket" else created_reading.plausible
    tried = plausible(state, rng.randrange(state.players), rng)
    return [*tried, *some(rng, mr.legal_actions(state), 3), *map(mr.Resign, range(state.players))]


def refusal(match, *args, **kwargs):
    with pytest.raises(mr.IllegalActionError) as caught:
        match.play(*args, **kwargs)
    return caught.value.refusal
