"""The expert at the board game, which scores each action by the chances that it leaves.

It plays the action by the rules, and then judges the position in two steps. The `Outlook` gives
the chances from the counts of cards alone, and the `Forecast` corrects them for what each leader
can reach with its next spin.
"""

from collections.abc import Callable, Hashable, Sequence
from typing import Final

from monsterrules.bots.pocket.judge import Judge, judge_for
from monsterrules.bots.pocket.model import Style
from monsterrules.common.seeds import digest
from monsterrules.core.actors import Seat
from monsterrules.core.outcome import win_share
from monsterrules.pocket import Action, Deck, Field, Move, Pick
from monsterrules.pocket.rules.phases import PHASES
from monsterrules.pocket.rules.position import Position
from monsterrules.pocket.rules.turn import outcome

HASTE: Final = 0.0001  # between equal actions, it prefers the one that brings the end nearer
IMPATIENCE: Final = 0.001  # it will always give up this share of a win to end a stand-off
MOST_IMPATIENCE: Final = 0.15  # and never more than this

# The first was fitted by play against the league in tests/tools/benchmarks, and the second so that
# the chances of two players add up to about 1.
AGAINST_ANYONE: Final = Style(
    greed=0, hoarding=0.3, my_battles=1.45, their_battles=1.1, timing=0.07
)
AMONG_EQUALS: Final = Style(greed=0, hoarding=0, my_battles=1.35, their_battles=1.1, timing=0)


def expert_scores(p: Position, actions: Sequence[Action], deck: Deck | None) -> list[float]:
    """Return the share of the win that each of one seat's actions is expected to leave it."""
    seat = actions[0].seat
    assert isinstance(seat, int)
    judge = judge_for(p, seat, deck, AGAINST_ANYONE)
    if p.phase == "pick":
        return [judge.fighting_with(p, pick.card) for pick in actions if isinstance(pick, Pick)]
    tried: dict[Hashable, tuple[Callable[[str], float], bool]] = {}
    values, onward = [], []
    for action in actions:
        kind, space = _kind_and_space(p, action, seat)
        if kind not in tried:
            then = after(p, action)
            goes_on = then.phase != "spin" or len(then.board_cards) < len(p.board_cards)
            tried[kind] = _chances(judge, then), goes_on
        values.append(tried[kind][0](space))
        onward.append(tried[kind][1])
    return _with_haste(p, values, onward)


def win_chance(p: Position, seat: Seat, deck: Deck | None) -> float | None:
    """Return a seat's share of the win against its equals, or None in the middle of a turn."""
    if p.phase != "spin":
        return None
    chances_at = judge_for(p, seat, deck, AMONG_EQUALS).before_a_spin(p)
    return min(max(chances_at(p.positions[seat] or p.setup.start), 0), 1)


def after(p: Position, action: Action) -> Position:
    """Return the position that a legal action leads to."""
    draft = p.copy()
    PHASES[p.phase].rules[type(action)](draft, action, None)
    return draft


def _kind_and_space(p: Position, action: Action, seat: Seat) -> tuple[Hashable, str]:
    """Return what kind of action it is, and where it leaves the leader.

    Actions of one kind differ in nothing but that space, so only one of them need be tried.
    """
    if isinstance(action, Move):
        to = action.to
        is_special = to in p.board_cards or to in p.positions or to in p.setup.transporters
        return (to if is_special else p.setup.board.spaces[to].kind), to
    if isinstance(action, Field):
        return "field", action.space
    return action, p.space_of(seat)


def _with_haste(p: Position, values: list[float], onward: list[bool]) -> list[float]:
    """Add a bonus to the values of the onward actions, which collect a card or start a battle."""
    pairs = list(zip(values, onward, strict=True))
    best_onward = max([value for value, goes_on in pairs if goes_on], default=0)
    bonus, cost = HASTE, max(values) - best_onward
    if best_onward and cost < _impatience(p):
        bonus += cost
    return [value + bonus * goes_on for value, goes_on in pairs]


def _impatience(p: Position) -> float:
    """Return the share of a win that the expert will give up now, to end a stand-off.

    Whoever arms last is challenged first, so two good players would wait for ever. The amount is
    mostly tiny and now and then large, so the expert usually waits for a cheap card, and never for
    ever. The leaders' places serve as the die, so that one view always gives the same scores.
    """
    armies = [len(army) for army in p.armies if army]
    if len(armies) > 1 or (sum(armies) > 1 and "give" in p.setup.spinner):
        return 0  # a battle can come about without another card
    luck = (1 + digest(f"{p.positions}{p.spin}") % 1000) / 1000
    return min(IMPATIENCE / luck, MOST_IMPATIENCE)


def _chances(judge: Judge, p: Position) -> Callable[[str], float]:
    """Return the judge's chances after one of its own actions, by its leader's space."""
    if ended := outcome(p):
        best = win_share(ended, judge.seat)
    elif p.phase == "challenge":
        here = p.space_of(judge.seat)
        best = max([_chances(judge, after(p, each))(here) for each in PHASES[p.phase].choices(p)])
    elif p.phase == "pick":
        army = p.armies[judge.seat]
        best = max(
            [judge.fighting_with(p, c) for c in (army[:1] if judge.memory.is_blank else army)]
        )
    else:
        return judge.before_a_spin(p)
    return lambda _: best
