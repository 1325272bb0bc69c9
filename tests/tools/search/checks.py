"""Choosing the steps of the games at which illegal actions are tried, and views are given."""

from random import Random

import monsterrules as mr
from tests.harness.games import BRIDGES
from tests.tools.search.coverage import Coverage, packed

DUE_TRIES, OTHER_TRIES = 8, 2
LEAST_GAIN = 1.5  # A refusal is kept for a new circumstance, or for a good many new pairs.


def illegal_actions(guide, bridge, p, legal, rng):
    """A sample, most of it by those who are to act and with a verb that is due."""
    due = {tuple(action.split()[:2]) for action in legal}
    tried = [*bridge.candidates(p), *(f"{seat} resign" for seat in range(guide.players(p)))]
    near, far = [], []
    for action in dict.fromkeys(tried):
        actor, verb, *_ = action.split()
        if action not in legal and guide.is_worth_trying(p, action, rng):
            is_near = (actor, verb) in due or (
                p.phase in ("play", "challenge") and actor == str(p.turn)
            )
            (near if is_near else far).append(action)
    for actions, most in (near, DUE_TRIES), (far, OTHER_TRIES):
        for action in rng.sample(actions, min(most, len(actions))):
            if broken := guide.model.forbidden_by(p, action):
                yield action, frozenset(broken)


def add_checks(guide, scripts):
    """Give the scripts each refusal and each set of views that shows a new circumstance."""
    coverage = Coverage()
    for script in scripts:
        bridge, rng = BRIDGES[script.game], Random(script.seed)
        p, state = guide.model.new_game(script.setup), bridge.new_state(script.setup)
        for number, play in enumerate([*script.plays, None]):
            legal = guide.model.legal_actions(p)
            for action, broken in illegal_actions(guide, bridge, p, legal, rng):
                code = mr.why_illegal(state, mr.parse_action(state, action)).code
                kind = action.split()[1], broken, code, p.phase
                # A wrong actor or verb is wrong whatever else holds.
                general = code.startswith("game.") or (".must_" in code and kind[0] != "pass")
                found = {"any": True} if general else guide.circumstances(p, action)
                if coverage.gain(cases := packed([(kind, found)])) > LEAST_GAIN:
                    coverage.add(cases)
                    script.tries.setdefault(number, []).append(action)
            viewers = [*range(state.players), None]
            if coverage.add(packed(case for seat in viewers for case in guide.view_cases(p, seat))):
                script.viewed.add(number)
            if play:
                p, state = guide.model.apply(p, play), mr.apply(state, mr.parse_action(state, play))
