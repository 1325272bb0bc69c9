"""The expert at the board game: each action by the chances that it leaves."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final

from monsterrules.bots.pocket.judge import Judge
from monsterrules.bots.pocket.outlook import EVEN, LARGEST_DUEL, OUTWITTING, Style
from monsterrules.core.actors import Seat
from monsterrules.pocket import Action, Deck
from monsterrules.pocket.rules.phases import PHASES
from monsterrules.pocket.rules.position import Position
from monsterrules.pocket.rules.turn import outcome

HASTE: Final = 0.0001  # between equal actions, the one that brings the end nearer

_judges = lru_cache(maxsize=16)(Judge)


def merits(p: Position, actions: Sequence[Any], deck: Deck | None) -> list[float]:
    judge = _judge(p, actions[0].seat, deck, OUTWITTING)
    if p.phase == "pick":
        return [judge.fighting_with(p, action.card) for action in actions]
    found = []
    for action in actions:
        then = _after(p, action)
        progress = then.phase != "spin" or len(then.board_cards) < len(p.board_cards)
        found.append(_value(judge, then) + HASTE * progress)
    return found


def chances(p: Position, seat: Seat, deck: Deck | None) -> float | None:
    """A seat's share of the win against its equals, or None in the middle of a turn."""
    if p.phase != "spin":
        return None
    return min(max(_judge(p, seat, deck, EVEN).before_a_spin(p), 0), 1)


def _judge(p: Position, seat: Seat, deck: Deck | None, style: Style) -> Judge:
    unfought = len(p.board_cards) + sum(map(len, p.armies))
    return _judges(p.setup, deck, style, seat, p.resigned, unfought <= LARGEST_DUEL)


def _value(judge: Judge, p: Position) -> float:
    """After one of the judge's own actions."""
    if ended := outcome(p):
        return (judge.seat in ended.winners) / len(ended.winners)
    if p.phase == "challenge":
        return max([_value(judge, _after(p, action)) for action in PHASES[p.phase].choices(p)])
    if p.phase == "pick":
        army = p.armies[judge.seat]
        return max(
            [judge.fighting_with(p, c) for c in (army[:1] if judge.memory.is_blank else army)]
        )
    return judge.before_a_spin(p)


def _after(p: Position, action: Action) -> Position:
    draft = p.copy()
    PHASES[p.phase].rules[type(action)](draft, action, None)
    return draft
