"""Advice: what each action is worth."""

from collections.abc import Iterable, Mapping
from math import fsum, sqrt
from random import Random
from statistics import median_high
from typing import Any, Final, TypeVar

from attrs import evolve

from monsterrules import api
from monsterrules.bots.knowledge import KNOWLEDGE
from monsterrules.bots.report import Estimate, Z
from monsterrules.bots.simple import best_of, choices
from monsterrules.common.checks import check_int, check_list
from monsterrules.common.errors import InvalidSetupError, MonsterRulesError
from monsterrules.common.limits import MAX_EVENTS
from monsterrules.core.events import Event
from monsterrules.core.outcome import win_share
from monsterrules.core.state import AnyState, position_of, rules_of
from monsterrules.core.view import View
from monsterrules.pocket import Deck

A = TypeVar("A")

_USUAL_LEAD: Final = 0.17  # how far from a fair share a position usually is
_LONGEST_PLAYOUT: Final = 1_000  # steps; where no leader can move again, chance would never stop


def analyse(
    view: View[A, Any],
    rng: Random,
    *,
    playouts: int = 400,
    events: Iterable[Event] = (),
    deck: Deck | None = None,
) -> Mapping[A, Estimate]:
    """Estimate the viewer's share of the win after each of its legal actions, best first.

    Experts play on from each action in the same sampled states, with the same luck. The results
    give each action's 95% interval. A few playouts are too noisy to rank close actions, so each
    value follows the expert's own scores, as far as that keeps it within its interval.

    For quick advice with a reason, use `hint`.

    :param view: The view of a seat that is to act.
    :param rng: The source of the sampled states and of the playouts' luck.
    :param playouts: How many to play in all. Each action gets at least one.
    :param events: What the viewer has seen, as for `~monsterrules.sample_state`.
    :param deck: In pocket, the cards whose ratings the viewer knows, and its rivals do not.
    :raises MonsterRulesError: If the viewer is not to act.

    >>> from random import Random
    >>> five = [f"mummy-{slot}" for slot in ("head", "body", "left-arm", "right-arm", "left-leg")]
    >>> hands = {0: ["zombie-right-leg"]}
    >>> state = created.edit(created.new_game(), hands=hands, tables={0: five}, phase="play")
    >>> estimates = mr.bots.analyse(mr.view(state, 0), Random(1), playouts=8)
    >>> best, estimate = next(iter(estimates.items()))
    >>> print(best, estimate.value)
    0 place zombie-right-leg 1.0
    """
    actions: tuple[Any, ...] = choices(view, rng)
    knowledge, seen = (
        KNOWLEDGE[view.game],
        check_list(events, "events", MonsterRulesError, MAX_EVENTS),
    )
    rounds = max(check_int(playouts, "playouts", InvalidSetupError, 1) // len(actions), 1)
    shares: list[list[float]] = [[] for _ in actions]
    for _ in range(rounds):
        sample, luck = api.sample_state(view, rng, deck=deck, events=seen), rng.getrandbits(64)
        for action, found in zip(actions, shares, strict=True):
            found.append(_play_on(api.apply(sample, action), action.seat, deck, luck))
    played = [
        _interval(found, is_sure=api.outcome(api.apply(sample, action)) is not None)
        for action, found in zip(actions, shares, strict=True)
    ]
    scores = knowledge.expert_scores(knowledge.face_down(view), actions, deck)
    opinions = [score * knowledge.SHARE_PER_POINT for score in scores]
    estimates = _reconciled(played, opinions, fair=1 / (view.players - len(view.resigned)))
    order = sorted(range(len(actions)), key=lambda at: (-estimates[at].value, -scores[at]))
    return {actions[at]: estimates[at] for at in order}


def _reconciled(played: list[Estimate], opinions: list[float], fair: float) -> list[Estimate]:
    """Combine the expert's ranking of the actions with the playouts' measure of their level."""
    level = median_high(found.value - o for found, o in zip(played, opinions, strict=True))
    # Some of the distance from a fair share is luck, the more so the fewer the playouts.
    error = median_high(found.high - found.low for found in played) / (2 * Z)
    trust = _USUAL_LEAD**2 / (_USUAL_LEAD**2 + error**2)
    return [
        evolve(found, value=min(max(fair + trust * (level + o - fair), found.low), found.high))
        for found, o in zip(played, opinions, strict=True)
    ]


def _play_on(state: AnyState, seat: int, deck: Deck | None, luck: int) -> float:
    """Play on from a state once, and return a seat's share of the win."""
    rules, p = rules_of(state), position_of(state).copy()
    knowledge = KNOWLEDGE[state.game]
    # Two generators, so that one more decision does not change the cards and spins that follow.
    chance, ties = Random(luck), Random(~luck)
    scored = steps = 0
    while actors := (phase := rules.phases[p.phase]).actors(p):
        may_stop = scored >= knowledge.HORIZON or steps >= _LONGEST_PLAYOUT
        if may_stop and (found := knowledge.win_chance(p, seat, deck)) is not None:
            return found
        if phase.chance_outcomes:
            chance_outcomes = phase.chance_outcomes(p)
            action = chance_outcomes[int(chance.random() * len(chance_outcomes))]
        else:
            own = [action for action in phase.choices(p) if action.seat == actors[0]]
            known = deck if actors[0] == seat else None
            action = (
                best_of(own, knowledge.expert_scores(p, own, known), ties) if own[1:] else own[0]
            )
            scored += len(own)
        phase.rules[type(action)](p, action, None)
        steps += 1
    outcome = rules.outcome(p)
    assert outcome is not None
    return win_share(outcome, seat)


def _interval(shares: list[float], is_sure: bool) -> Estimate:
    mean = fsum(shares) / len(shares)
    # One imagined toss of a coin keeps a few playouts that agree from looking certain.
    scatter = 0 if is_sure else fsum([(share - mean) ** 2 for share in shares]) + 0.25
    margin = Z * sqrt(scatter) / len(shares)
    return Estimate(mean, max(mean - margin, 0.0), min(mean + margin, 1.0))
