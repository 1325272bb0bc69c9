"""The expert at the card game: what a play gains, less what its card was worth in the hand."""

from collections.abc import Sequence
from math import exp, fsum
from typing import Final

from monsterrules.bots.created.matching import MatchingPlan
from monsterrules.bots.created.mixed import MixedPlan
from monsterrules.bots.created.plan import ONE_SHORT, PART, Plan
from monsterrules.created import Action, Discard, Igor, Place, Scientist, Wild
from monsterrules.created.components.cards import IGORS, WILD
from monsterrules.created.rules.phases import PHASES
from monsterrules.created.rules.position import Position
from monsterrules.created.rules.turn import scores

_PLANS: Final[dict[str, type[Plan]]] = {"A": MixedPlan, "B": MatchingPlan}


def expert_scores(p: Position, actions: Sequence[Action], deck: object) -> list[float]:
    """Return the points that each legal action of the player to move gains."""
    plan, slots = _PLANS[p.setup.version](p), p.setup.slots
    worth = {card: plan.worth(card) for card in plan.hand}
    found: list[float] = []
    worthwhile = set()  # the slots that a good play would fill
    for action in actions:
        if isinstance(action, Discard):
            found.append(-worth[action.card])
        elif isinstance(action, Place | Igor | Wild):
            part = action.part
            if isinstance(action, Place):
                gain, card = plan.placing(part, plan.is_exposed(part)), part
            elif isinstance(action, Igor):
                gain, card = plan.stealing_by_igor(part), IGORS[slots[part]]
            else:
                gain, card = plan.stealing(part), WILD
            found.append(gain - worth[card])
            if found[-1] > PART / 5:
                worthwhile.add(slots[part])
        else:
            found.append(0)
    return [
        _experimenting(p, plan, action, len(worthwhile)) if isinstance(action, Scientist) else merit
        for action, merit in zip(actions, found, strict=True)
    ]


def after(p: Position, action: Action) -> Position:
    """Return the position that a legal action leads to."""
    draft = p.copy()
    PHASES[p.phase].rules[type(action)](draft, action, None)
    return draft


def _experimenting(p: Position, plan: Plan, action: Scientist, plays_in_hand: int) -> float:
    """Score a Mad Scientist, which is kept until there are plays for it or the end is near."""
    without = p.plays_left - 1
    usable = min(plays_in_hand, after(p, action).plays_left)
    merit = plan.SECOND_PLAY * max(usable - without, 0) - plan.SCIENTIST
    return merit + plan.LAST_CHANCE * (max(scores(p)) == ONE_SHORT)


def win_chance(p: Position, seat: int, deck: object) -> float:
    """Return a seat's share of the win, if the game is ever finished. It looks into every hand."""
    plan = _PLANS[p.setup.version]
    weights = {each: exp(plan.lead(p, each)) for each in p.seats_in()}
    return weights[seat] / fsum(weights.values())
