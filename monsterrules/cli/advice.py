"""Hints during a game, and a review after it."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from rich.console import Console
from rich.progress import track

from monsterrules import api, bots
from monsterrules.bots.playing import rng_for
from monsterrules.cli.terminal import columns, say
from monsterrules.core.actions import Action
from monsterrules.core.events import Event, TurnBegan
from monsterrules.core.state import AnyState
from monsterrules.core.view import AnyView
from monsterrules.hosting.corrections import Correction
from monsterrules.hosting.match import Match
from monsterrules.words.narrator import GameFormatter

_HINTS = 3
_REVIEWED = 5
# A quick look at every decision finds the suspects. A second, longer one gives their figures, so
# that what is listed is not just where the first was unluckiest.
_SUSPECTS, _SECOND_LOOK = 10, 6


def hint(
    match: Match[AnyState], seat: int, formatter: GameFormatter, menu: Sequence[Action]
) -> None:
    """Print the expert's advice with its reason, and the best chances. Both use the view alone."""
    advice = bots.hint(match.view(seat))
    say(formatter.gettext("The expert's advice:"))
    if not advice.is_guess:
        numbered = enumerate(menu, 1)
        columns(f"{n:2}) {formatter.say(a)}" for n, a in numbered if a in advice.actions)
    say(formatter.say(advice))
    estimates = bots.analyse(match.view(seat), rng_for(match), events=match.events(seat))
    say(formatter.gettext("Your chance of winning after the best choices:"))
    for action, estimate in list(estimates.items())[:_HINTS]:
        print(f"{menu.index(action) + 1:2}) {_with_chance(action, estimate, formatter)}")


class _Decision(NamedTuple):
    step: int
    turn: int
    view: AnyView
    seen: list[Event]  # the seat's events, of which `known` had happened
    known: int
    action: Action


class _Verdict(NamedTuple):
    decision: _Decision
    played: bots.Estimate
    best_action: Action
    best: bots.Estimate

    @property
    def cost(self) -> float:
        return self.best.value - self.played.value


def review(
    match: Match[AnyState], seat: int | None, playouts: int, formatter: GameFormatter
) -> None:
    """Print the decisions that gave away most, judged by what their players knew at the time."""
    decisions = [d for d in _decisions(match) if seat in (None, d.action.seat)]
    suspects = _costliest(decisions, playouts, formatter.gettext("Reviewing"))[:_SUSPECTS]
    again = [verdict.decision for verdict in suspects]
    worst = _costliest(again, playouts * _SECOND_LOOK, formatter.gettext("Checking"))[:_REVIEWED]
    if not worst:
        say(formatter.gettext("No decision was found to have cost anything."))
        return
    say(formatter.gettext("The costliest decisions, with the player's chance of winning:"))
    for decision, played, best_action, best in worst:
        actual = _with_chance(decision.action, played, formatter)
        better = _with_chance(best_action, best, formatter)
        turn, player = decision.turn, decision.action.seat
        print()
        say(formatter.gettext("Turn {number}, {seat}", number=turn, seat=player))
        say(formatter.gettext("Played: {choice}", choice=actual), indent=2)
        say(formatter.gettext("Better: {choice}", choice=better), indent=2)
        if best.low <= played.high:
            say(formatter.gettext("The ranges overlap, so this may be no mistake."), indent=2)


def _decisions(match: Match[AnyState]) -> Iterator[_Decision]:
    """Yield the players' decisions that had more than one choice."""
    start = match.rewind(0)
    state = start.state
    seen = [list(start.events(seat)) for seat in range(state.players)]
    turn = sum(isinstance(event, TurnBegan) for event in seen[0])
    for step, action in enumerate(match.history[start.step :], start.step):
        if not isinstance(action, Correction) and isinstance(seat := action.seat, int):
            view = api.view(state, seat)
            if len(view.legal_actions) > 1 and action in view.legal_actions:
                yield _Decision(step, max(turn, 1), view, seen[seat], len(seen[seat]), action)
        for viewer, events in enumerate(seen):
            events += (new := api.events(state, action, viewer))
        turn += sum(isinstance(event, TurnBegan) for event in new)
        state = api.apply(state, action)


def _costliest(decisions: list[_Decision], playouts: int, doing: str) -> list[_Verdict]:
    console, verdicts = Console(stderr=True), []
    is_quiet = not console.is_terminal
    for d in track(decisions, doing, console=console, transient=True, disable=is_quiet):
        rng = Random(f"{d.step}:{playouts}")
        estimates = bots.analyse(d.view, rng, playouts=playouts, events=d.seen[: d.known])
        verdicts.append(_Verdict(d, estimates[d.action], *next(iter(estimates.items()))))
    return sorted((v for v in verdicts if v.cost >= 0.01), key=lambda verdict: -verdict.cost)


def _with_chance(action: object, estimate: bots.Estimate, formatter: GameFormatter) -> str:
    share, low, high = (f"{x:.0%}" for x in (estimate.value, estimate.low, estimate.high))
    label = formatter.say(action)
    return formatter.gettext(
        "{action}: {share} ({low} to {high})", action=label, share=share, low=low, high=high
    )
