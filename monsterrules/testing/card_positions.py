"""A strategy for built positions of I've Created a Monster."""

from collections.abc import Sequence
from typing import Literal

from hypothesis import assume
from hypothesis import strategies as st

from monsterrules import created
from monsterrules.common.checks import check_one_of
from monsterrules.common.errors import InvalidSetupError
from monsterrules.testing.arguments import check_strategy
from monsterrules.testing.card_setups import created_setups

_TurnPhase = Literal["play", "draw", "trim", "refill"]
_PHASES: tuple[_TurnPhase, ...] = ("play", "draw", "trim", "refill")


def created_positions(
    setups: st.SearchStrategy[created.State] | None = None, *, phase: _TurnPhase | None = None
) -> st.SearchStrategy[created.State]:
    """Return a strategy for positions in the middle of a turn of the card game.

    They are built with `~monsterrules.created.edit`, so what play seldom reaches is common: tables
    one part from a win, hands of any size, an empty draw pile and players who have resigned. It
    shrinks to bare tables and small hands.

    >>> from hypothesis import find
    >>> find(mr.testing.created_positions(phase="trim"), lambda state: True).hand_sizes
    (4, 0)

    :param setups: A strategy for the new games to build on. By default, `created_setups`.
    :param phase: The step that is due: "play", "draw", "trim" or "refill". By default, any.
    :raises InvalidSetupError: If ``setups`` is not a strategy, or there is no such phase.
    """
    games = created_setups() if setups is None else check_strategy(setups, "setups")
    phases = (
        _PHASES if phase is None else [check_one_of(phase, _PHASES, "phase", InvalidSetupError)]
    )
    return _positions(games, phases)


@st.composite
def _positions(
    draw: st.DrawFn, games: st.SearchStrategy[created.State], phases: Sequence[_TurnPhase]
) -> created.State:
    game, phase = draw(games), draw(st.sampled_from(phases))
    cards, limit = list(game.deck.cards), game.hand_size
    rivals = [seat for seat in range(game.players) if seat != game.turn]
    resigned = draw(st.just(set()) | st.sets(st.sampled_from(rivals), max_size=len(rivals) - 1))
    rivals = [seat for seat in rivals if seat not in resigned]
    sizes = {"play": (1, limit + 3), "trim": (limit + 1, limit + 3), "refill": (0, limit - 1)}
    hands = {game.turn: _take(draw, cards, *sizes.get(phase, (0, limit + 1)))}
    draw_pile = _take(draw, cards, 1, 1) if phase in ("draw", "refill") else []
    tables = {seat: _table(draw, game, cards) for seat in (game.turn, *rivals)}
    hands |= {seat: _take(draw, cards, 0, limit) for seat in rivals}
    turn_discards = _take(draw, cards, 0, 3)
    if draw(st.booleans()):  # a short pile: all the other cards were discarded in earlier turns
        draw_pile += _take(draw, cards, 0, 2)
        earlier_discards = cards
    else:
        earlier_discards = _take(draw, cards, 0, 3)
    plays_left = draw(st.sampled_from([1, 2, 1, 3, 4])) if phase in ("draw", "play") else 0
    return created.edit(
        game,
        phase=phase,
        hands=hands,
        tables=tables,
        discards=earlier_discards + turn_discards,
        turn_discards=turn_discards,
        draws_left=draw(st.integers(1, min(2, plays_left))) if phase == "draw" else 0,
        plays_left=plays_left,
        scientist_played=game.options.scientist_chain == "forbidden" and draw(st.booleans()),
        resigned=resigned,
    )


def _take(draw: st.DrawFn, cards: list[str], least: int, most: int) -> list[str]:
    """Remove between ``least`` and ``most`` cards from a list, and return them."""
    assume(len(cards) >= least)
    count = draw(st.integers(least, min(most, len(cards))))
    return [cards.pop(draw(st.integers(0, len(cards) - 1))) for _ in range(count)]


def _table(draw: st.DrawFn, game: created.State, cards: list[str]) -> list[str]:
    """Remove from a list some parts that may share a table without winning, and return them."""
    options, monsters = game.options, st.sampled_from(game.deck.monsters)
    building = options.mixed_building if game.version == "A" else options.challenge_building
    count = draw(st.sampled_from([0, 1, 2, 3, 4, 5, 5]))
    if not count:
        return []
    first = draw(st.integers(0, len(created.SLOTS) - 1))
    *slots, last = created.SLOTS[first:] + created.SLOTS[:first]
    slots = slots[:count]
    if building == "several":
        slots += draw(st.lists(st.sampled_from(slots), max_size=6))
    main = draw(monsters)
    mixed = building != "matching" and draw(st.booleans())
    parts = [f"{draw(monsters) if mixed or n >= count else main}-{s}" for n, s in enumerate(slots)]
    # In Version B a table may be full, so long as its last part matches no other.
    others = [m for m in game.deck.monsters if m not in map(created.monster_of, parts)]
    if game.version == "B" and building != "matching" and others and draw(st.booleans()):
        parts.append(f"{others[0]}-{last}")
    table = [part for part in dict.fromkeys(parts) if part in cards]
    for part in table:
        cards.remove(part)
    return table
