"""Searching for a game that catches one misreading, with the misread library played beside it."""

from random import Random
from typing import NamedTuple

import monsterrules as mr
from tests.conformance import runner
from tests.harness.games import BRIDGES
from tests.tools.faults import forget, in_a_fork
from tests.tools.generators.conformance import Script, facts_of, record_of, views_of
from tests.tools.search.guides import GUIDES
from tests.tools.search.playing import AHEAD, Player, any_aims, playable_setup

TRIES = 4


class Step(NamedTuple):
    plays: tuple  # all so far
    position: object
    legal: dict
    state: mr.State


class Caught(Exception):
    """The library went wrong by the last of `plays`, or in a view or a refusal that follows it."""

    def __init__(self, plays, by_views=False, allowed=()):
        self.plays, self.by_views, self.allowed = plays, by_views, list(allowed)


def after(game, step, action):
    model, plays = BRIDGES[game].model, (*step.plays, action)
    position = model.apply(step.position, action)
    legal = model.legal_actions(position)
    try:
        state = mr.apply(step.state, mr.parse_action(step.state, action))
        runner.expect("legal actions", {*map(str, mr.legal_actions(state))}, {*legal})
        runner.check_facts(state, facts_of(game, position))
        runner.expect("outcome", runner.as_json(mr.outcome(state)), model.outcome(position))
    except Exception:  # A misreading may also make the library crash.
        raise Caught(plays) from None
    return Step(plays, position, legal, state)


def look_closely(game, step):
    """Try each view, each action with a verb that is due, each resignation and each spin."""
    p, guide = step.position, GUIDES[game]
    try:
        runner.check_views(step.state, views_of(guide.model, p, step.legal, step.state.players))
    except runner.Mismatch:
        raise Caught(step.plays, by_views=True) from None
    for action in mr.legal_actions(step.state):
        if mr.why_illegal(step.state, action):
            raise Caught((*step.plays, str(action)))
    due = {tuple(action.split()[:2]) for action in step.legal if not action.startswith("chance")}
    for action in BRIDGES[game].candidates(p) if due else ():
        is_wrong = action not in step.legal and tuple(action.split()[:2]) in due
        if is_wrong and not mr.why_illegal(step.state, mr.parse_action(step.state, action)):
            raise Caught(step.plays, allowed=[action])
    resignations = [f"{seat} resign" for seat in guide.seats_in(p) if step.legal]
    for action in *resignations, *(step.legal if p.phase == "spin" else ()):
        after(game, step, action)


def play(game, setup, player, length):
    position = player.guide.model.new_game(setup)
    now = Step(
        (), position, player.guide.model.legal_actions(position), BRIDGES[game].new_state(setup)
    )
    while now.legal and now.position.phase == "setup":
        now = after(game, now, player.any_action(now))
    while now.legal and len(now.plays) < length:
        tried = [[now] for _ in range(TRIES)]
        for steps in tried:
            while steps[-1].legal and len(steps) <= AHEAD:
                steps.append(after(game, steps[-1], player.any_action(steps[-1])))
        _, *steps = max(tried, key=lambda steps: player.promise(steps[-1].position))
        for now in steps:
            look_closely(game, now)


def finished(script, player):
    """The script, ended by resignations."""
    model = player.guide.model
    p = model.new_game(script.setup)
    for action in script.plays:
        p = model.apply(p, action)
    while legal := model.legal_actions(p):
        resignation = f"{player.guide.seats_in(p)[-1]} resign"
        script.plays.append(min(legal) if p.phase == "setup" else resignation)
        p = model.apply(p, script.plays[-1])
    return script


def _search(misreading, hints, aims, games):
    game = misreading.clause.partition(".")[0]
    guide = GUIDES[game]
    misreading.fault().plant()
    forget()
    first = 1 + max(record["seed"] for record in runner.read(game))
    for seed in range(first, first + games):
        rng = Random(seed)
        setup = playable_setup(guide, rng, hints)
        player = Player(guide, rng, guide.TASTES, dict.fromkeys(aims, 1) or any_aims(guide, rng))
        try:
            play(game, setup, player, guide.length(setup, rng))
        except Caught as caught:
            viewed = {len(caught.plays)} if caught.by_views else set()
            tries = {len(caught.plays): caught.allowed}
            script = Script(game, seed, setup, [*caught.plays], tries, viewed, str(misreading))
            return finished(script, player)
    return None


def game_that_catches(misreading, hints, aims=(), games=300):
    """Its record, or None. `hints` fixes options and keys of the set-up, by name."""
    script = in_a_fork(_search, misreading, hints, aims, games)
    return script and record_of(script)
