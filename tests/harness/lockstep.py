"""The library and a model side by side. Each difference names the clause at fault.

A game's *bridge* is the module that joins the two: see `tests/spec/created/bridge.py`.
"""

from dataclasses import dataclass
from types import ModuleType

import monsterrules as mr
from monsterrules import testing
from tests.harness.tracing import facts, tracing


class Difference(AssertionError):
    """The library and the model disagree. `clauses` are those at fault."""

    def __init__(self, pair, clauses, what, library, model):
        self.clauses = list(dict.fromkeys(clauses))
        super().__init__(
            f"[{', '.join(self.clauses)}] The library and the model differ on {what}.\n"
            f"library: {library}\nmodel:   {model}\n\n{testing.report(pair.state)}"
        )


@dataclass(frozen=True)
class Pair:
    """One position of a game, as the library's state and as the model's position."""

    bridge: ModuleType
    state: mr.State
    position: object

    @classmethod
    def of(cls, bridge, state):
        return cls(bridge, state, bridge.to_model(state))

    @classmethod
    def new(cls, bridge, setup):
        """A new game, which each side makes for itself."""
        pair = cls(bridge, bridge.new_state(setup), bridge.model.new_game(setup))
        if wrong := _unequal(facts(bridge.to_model(pair.state)), facts(pair.position)):
            raise Difference(pair, _consulted(bridge.model.new_game, setup), "set-up", *wrong)
        return pair

    @property
    def model(self):
        return self.bridge.model

    @property
    def viewers(self):
        """Every seat, and None for a spectator."""
        return [*range(self.state.players), None]

    @property
    def resignations(self):
        return [f"{seat} resign" for seat in range(self.state.players)]

    @property
    def allowed_resignations(self):
        return [a for a in self.resignations if not self.model.forbidden_by(self.position, a)]

    def check_actions(self):
        """Compare the legal actions, their odds, who is to act and the outcome."""
        legal = self.model.legal_actions(self.position)
        actions = mr.legal_actions(self.state)
        listed = sorted(map(str, actions))
        if listed != sorted(legal):
            disputed = sorted({*listed} ^ {*legal}) or listed
            self.check_refusals(disputed)
            clauses = self.model.forbidden_by(self.position, disputed[0])
            clauses = clauses or _consulted(self.model.forbidden_by, self.position, disputed[0])
            raise Difference(self, clauses, f"listing {disputed}", listed, sorted(legal))
        self.check_refusals(str(action) for action in actions if mr.why_illegal(self.state, action))
        total = sum(legal.values())
        odds = {str(a): float(p) for a, p in mr.probabilities(self.state).items()}
        weights = {a: weight / total for a, weight in legal.items() if a.startswith("chance")}
        self._agree("the odds", odds, weights, self.model.legal_actions)
        actors = sorted("chance" if a is mr.CHANCE else str(a) for a in mr.to_act(self.state))
        self._agree("who acts", actors, sorted(_actors(legal)), self.model.legal_actions)
        ending = _outcome(mr.outcome(self.state))
        self._agree("the outcome", ending, self.model.outcome(self.position), self.model.outcome)
        return legal

    def _agree(self, what, library, model, asked):
        if library != model:
            raise Difference(self, _consulted(asked, self.position), what, library, model)

    def check_refusals(self, actions):
        """The library allows what the model does, and refuses the rest by a clause it breaks."""
        for action in actions:
            broken = sorted(self.model.forbidden_by(self.position, action))
            refusal = mr.why_illegal(self.state, mr.parse_action(self.state, action))
            if refusal and None in refusal.details.values():
                raise Difference(
                    self,
                    [refusal.clause],
                    f"'{action}'",
                    refusal.details,
                    "a value for each detail",
                )
            if refusal.clause not in broken if refusal else broken:
                verdicts = refusal or "allowed", broken or "allowed"
                allowing = _consulted(self.model.forbidden_by, self.position, action)
                clauses = [*broken, *([refusal.clause] if refusal else ())]
                clauses += [] if broken else allowing
                raise Difference(self, clauses, f"'{action}'", *verdicts)

    def check_views(self, viewers=None):
        """Each viewer is shown what the model lets them know, and their own actions alone."""
        legal, ending = self.model.legal_actions(self.position), self.model.outcome(self.position)
        for viewer in viewers or self.viewers:
            seen = mr.view(self.state, _viewer(viewer)).to_dict()
            seen["legal_actions"].sort()
            seen["to_act"] = sorted(map(str, seen["to_act"]))
            expected = self.model.view(self.position, viewer) | {
                "legal_actions": sorted(a for a in legal if a.split()[0] == str(viewer)),
                "to_act": sorted(_actors(legal)),
                "outcome": ending,
            }
            if wrong := _unequal(seen, expected):
                raise Difference(self, self.bridge.VIEW_CLAUSES, f"the view of {viewer}", *wrong)

    def play(self, action, viewers=None):
        """The pair after a legal action. The positions, and these viewers' events, must agree."""
        parsed = mr.parse_action(self.state, action)
        try:
            state = mr.apply(self.state, parsed)
        except mr.IllegalActionError:
            self.check_refusals([action])
            raise
        position = self.model.apply(self.position, action)
        if (found := self.bridge.to_model(state)) != position:
            wrong = _unequal(facts(found), facts(position))
            trace = self._trace(action)
            clauses = [id for name in wrong[0] for id in trace.set_by.get(name, ())]
            clauses += _cited(self._first_wrong_event(parsed, position, None))
            raise Difference(
                self, [*(clauses or trace.ran), *trace.last], f"what follows '{action}'", *wrong
            )
        for viewer in self.viewers if viewers is None else viewers:
            if wrong := self._first_wrong_event(parsed, position, viewer):
                public = self._first_wrong_event(parsed, position, parsed.seat)
                acting = [id for ids in self._trace(action).set_by.values() for id in ids]
                clauses = [*_cited(wrong), *(acting if public else self.bridge.VIEW_CLAUSES)]
                raise Difference(self, clauses, f"what '{action}' shows {viewer}", *wrong)
        return Pair(self.bridge, state, position)

    def _trace(self, action):
        with tracing(watch_fields=True) as trace:
            self.model.apply(self.position, action)
        return trace

    def _first_wrong_event(self, action, position, viewer):
        viewer = self.state.turn if viewer is mr.CHANCE else viewer
        if (expected := self.model.events(position, viewer)) is None:
            return None
        told = [event.to_dict() for event in mr.events(self.state, action, _viewer(viewer))]
        for event, wanted in zip([*told, {}], [*expected, {}], strict=False):
            if _unequal(event, wanted) or (event and not wanted):
                return event, wanted
        return None


def _viewer(viewer):
    return mr.SPECTATOR if viewer is None else viewer


def _actors(actions):
    return {action.split()[0] for action in actions}


def _cited(events):
    return [event["clause"] for event in events or () if "clause" in event]


def _outcome(end):
    return end and {"winners": [*end.winners], "scores": [*end.scores], "reason": str(end.reason)}


def _unequal(found, expected):
    """The entries of `expected` that `found` does not share, as each has them, or None."""
    keys = [key for key, value in expected.items() if found.get(key, ...) != value]
    return ({k: found.get(k) for k in keys}, {k: expected[k] for k in keys}) if keys else None


def _consulted(function, *args):
    """The clauses that the model goes through in a call."""
    with tracing() as trace:
        function(*args)
    return trace.ran


@dataclass
class Walk:
    successors: dict
    """Every state that can be reached, with those that follow it."""
    edges: int
    clauses: set
    """The clauses that the events on the way cite."""


def walk(bridge, state, resignations=True, refusals=False):
    """Check every state that can be reached from one, and every action that leads on from each."""
    found, queue = Walk({state: []}, 0, set()), [Pair.of(bridge, state)]
    while queue:
        pair = queue.pop()
        actions = list(pair.check_actions())
        if resignations:
            pair.check_refusals(pair.resignations)
            actions += pair.allowed_resignations
        if refusals:
            pair.check_refusals(bridge.candidates(pair.position))
        for action in actions:
            after = pair.play(action, viewers=[None])
            found.edges += 1
            found.clauses.update(_cited(pair.model.events(after.position, None)))
            found.successors[pair.state].append(after.state)
            if after.state not in found.successors:
                found.successors[after.state] = []
                queue.append(after)
    return found
