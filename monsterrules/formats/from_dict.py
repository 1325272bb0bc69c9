"""Whether a view that comes from outside is one that a game can have."""

from contextlib import suppress
from typing import Any

from attrs import evolve, fields

from monsterrules.common.errors import FormatError, MonsterRulesError
from monsterrules.core.game import GAMES
from monsterrules.core.outcome import Outcome, Reason


def stopped(view: Any, scores: tuple[int, ...]) -> Any:
    """The view as a match shows it at its limit."""
    outcome = Outcome((), scores, Reason.LIMIT)
    return evolve(view, phase="over", to_act=(), legal_actions=(), outcome=outcome)


def check_possible(view: Any) -> None:
    """A view is possible if a position that is made from it shows just that view."""
    try:
        if not (view.outcome and view.outcome.reason is Reason.LIMIT):
            return _check(view, view)
        # The limit hides the phase at which it came. The last one tried gives the message.
        *others, last = (name for name in GAMES[view.game].rules.phases if name != "over")
        for phase in others:
            with suppress(MonsterRulesError):
                return _check(view, evolve(view, phase=phase, outcome=None))
        return _check(view, evolve(view, phase=last, outcome=None))
    except MonsterRulesError as error:
        raise FormatError(f"No game can have this view. {error}") from None


def _check(view: Any, running: Any) -> None:
    from monsterrules.core.state import check_viewer

    game = GAMES[view.game]
    state = game.state(game.public(running))
    true = state._view(check_viewer(state, view.seat))
    if running is not view:
        true = stopped(true, game.rules.scores(state._position))
    for field in fields(game.view):
        given = getattr(view, field.name)
        # A field that has a default may be missing from what an earlier release wrote.
        if given != getattr(true, field.name) and (field.eq or given != field.default):
            raise FormatError(f"Its {field.name} does not follow from the rest.")
