"""The expert at the board game: each action by the chances that it leaves."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from monsterrules.bots.pocket.heuristic import distance_to_a_card
from monsterrules.bots.pocket.judge import Judge
from monsterrules.bots.pocket.outlook import EVEN, LARGEST_DUEL, OUTWITTING, Style
from monsterrules.core.actors import Seat
from monsterrules.core.outcome import win_share
from monsterrules.pocket import Action, Deck, Pick
from monsterrules.pocket.rules.phases import PHASES
from monsterrules.pocket.rules.position import Position
from monsterrules.pocket.rules.turn import outcome

HASTE: Final = 0.0001  # between equal actions, the one that brings the end nearer
IMPATIENCE: Final = 0.15  # the most that it gives up to end a stand-off

_judges = lru_cache(maxsize=16)(Judge)


def expert_scores(p: Position, actions: Sequence[Action], deck: Deck | None) -> list[float]:
    seat = actions[0].seat
    assert isinstance(seat, int)
    judge = _judge(p, seat, deck, OUTWITTING)
    if p.phase == "pick":
        return [
            judge.fighting_with(p, action.card) for action in actions if isinstance(action, Pick)
        ]
    results = [after(p, action) for action in actions]
    onward = [
        then.phase != "spin" or len(then.board_cards) < len(p.board_cards) for then in results
    ]
    values = [_value(judge, then) for then in results]
    keen = [value for value, goes_on in zip(values, onward, strict=True) if goes_on]
    cost = max(values) - max(keen, default=0)
    bonus = HASTE + cost * (cost < IMPATIENCE and _must_give_way(p))
    return [value + bonus * goes_on for value, goes_on in zip(values, onward, strict=True)]


def win_chance(p: Position, seat: Seat, deck: Deck | None) -> float | None:
    """A seat's share of the win against its equals, or None in the middle of a turn."""
    if p.phase != "spin":
        return None
    return min(max(_judge(p, seat, deck, EVEN).before_a_spin(p), 0), 1)


def _must_give_way(p: Position) -> bool:
    """It pays to let a rival arm first, so two experts would wait for ever.

    While no trade can arm both sides and no rival is making for a card, whoever spins the highest
    number collects one.
    """
    setup, rivals = p.setup, p.rivals(p.turn)
    if p.spin != max(sector for sector in setup.spinner if isinstance(sector, int)):
        return False
    if any(p.armies[r] for r in rivals) or (len(p.armies[p.turn]) > 1 and "give" in setup.spinner):
        return False
    return all(distance_to_a_card(setup.board, p.board_cards, p.space_of(r)) > 1 for r in rivals)


def _judge(p: Position, seat: Seat, deck: Deck | None, style: Style) -> Judge:
    unfought = len(p.board_cards) + sum(map(len, p.armies))
    return _judges(p.setup, deck, style, seat, p.resigned, unfought <= LARGEST_DUEL)


def _value(judge: Judge, p: Position) -> float:
    """After one of the judge's own actions."""
    if ended := outcome(p):
        return win_share(ended, judge.seat)
    if p.phase == "challenge":
        return max([_value(judge, after(p, action)) for action in PHASES[p.phase].choices(p)])
    if p.phase == "pick":
        army = p.armies[judge.seat]
        return max(
            [judge.fighting_with(p, c) for c in (army[:1] if judge.memory.is_blank else army)]
        )
    return judge.before_a_spin(p)


def after(p: Position, action: Action) -> Position:
    draft = p.copy()
    PHASES[p.phase].rules[type(action)](draft, action, None)
    return draft
