"""How a match looks once it has reached its limit, or has been stopped."""

from attrs import evolve

from monsterrules import api
from monsterrules.core.actors import Actor, Viewer
from monsterrules.core.events import GameOver
from monsterrules.core.outcome import Outcome, Reason
from monsterrules.core.state import AnyState, scores
from monsterrules.core.view import AnyView


def outcome_at_limit(state: AnyState) -> Outcome:
    """Return the outcome of a match that ends in this unfinished state: nobody wins."""
    return Outcome((), scores(state), Reason.LIMIT)


def event_at_limit(state: AnyState) -> GameOver:
    """Return the last event of a match that ends in this unfinished state."""
    return GameOver(outcome_at_limit(state), clause="host.match.limit")


def view_at_limit(state: AnyState, viewer: Viewer | Actor) -> AnyView:
    """Return the state's view, shown as a game that is over."""
    view, outcome = api.view(state, viewer), outcome_at_limit(state)
    return evolve(view, phase="over", to_act=(), legal_actions=(), outcome=outcome)  # type: ignore[call-arg]
