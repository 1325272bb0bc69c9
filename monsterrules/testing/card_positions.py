"""A strategy for built positions of I've Created a Monster."""

from collections.abc import Sequence
from typing import Literal

from hypothesis import strategies as st

from monsterrules import created
from monsterrules.common.checks import check_one_of
from monsterrules.common.errors import InvalidSetupError
from monsterrules.testing.arguments import check_strategy
from monsterrules.testing.card_setups import created_setups
from monsterrules.testing.drawing import choose, take
from monsterrules.testing.reporting import reported

_TurnPhase = Literal["play", "draw", "trim", "refill"]
_PHASES: tuple[_TurnPhase, ...] = ("play", "draw", "trim", "refill")
_SELDOM = st.sampled_from([False, False, True])


def created_positions(
    setups: st.SearchStrategy[created.State] | None = None, *, phase: _TurnPhase | None = None
) -> st.SearchStrategy[created.State]:
    """Return a strategy for positions in the middle of a turn of the card game.

    They are built with `~monsterrules.created.edit`, so what play seldom reaches is common: tables
    one part from a win, hands of any size, an empty draw pile and players who have resigned. It
    shrinks to bare tables and small hands.

    >>> from hypothesis import given, settings
    >>> @settings(max_examples=5)
    ... @given(mr.testing.created_positions(phase="trim"))
    ... def test(state):
    ...     assert state.hand_sizes[state.turn] > 3
    >>> test()

    :param setups: A strategy for the new games to build on. By default, `created_setups`.
    :param phase: The step that is due: "play", "draw", "trim" or "refill". By default, any.
    :raises InvalidSetupError: If ``setups`` is not a strategy, or there is no such phase.
    """
    games = created_setups() if setups is None else check_strategy(setups, "setups")
    phases = (
        _PHASES if phase is None else [check_one_of(phase, _PHASES, "phase", InvalidSetupError)]
    )
    return reported(_positions(games, phases))


@st.composite
def _positions(
    draw: st.DrawFn, games: st.SearchStrategy[created.State], phases: Sequence[_TurnPhase]
) -> created.State:
    game, phase = draw(games), choose(draw, phases)
    cards, limit = list(game.deck.cards), game.hand_size
    rivals = [seat for seat in range(game.players) if seat != game.turn]
    some_resign = len(rivals) > 1 and draw(_SELDOM)
    resigned = take(draw, rivals, 1, len(rivals) - 1) if some_resign else []
    sizes = {"play": (1, limit + 3), "trim": (limit + 1, limit + 3), "refill": (0, limit - 1)}
    hands = {game.turn: take(draw, cards, *sizes.get(phase, (0, limit + 1)))}
    draw_pile = take(draw, cards, 1, 1) if phase in ("draw", "refill") else []
    tables = {seat: _table(draw, game, cards) for seat in (game.turn, *rivals)}
    hands |= {seat: take(draw, cards, 0, limit) for seat in rivals}
    turn_discards = take(draw, cards, 0, 3)
    if draw(_SELDOM):  # a short pile: all the other cards were discarded in earlier turns
        draw_pile += take(draw, cards, 0, 2)
        earlier_discards = cards
    else:
        earlier_discards = take(draw, cards, 0, 3)
    plays_left = choose(draw, [1, 2, 1, 3, 4]) if phase in ("draw", "play") else 0
    return created.edit(
        game,
        phase=phase,
        hands=hands,
        tables=tables,
        discards=earlier_discards + turn_discards,
        turn_discards=turn_discards,
        draws_left=choose(draw, [1, 2][:plays_left]) if phase == "draw" else 0,
        plays_left=plays_left,
        scientist_played=game.options.scientist_chain == "forbidden" and draw(_SELDOM),
        resigned=resigned,
    )


def _table(draw: st.DrawFn, game: created.State, cards: list[str]) -> list[str]:
    """Remove from a list some parts that may share a table without winning, and return them."""
    options, monsters = game.options, game.deck.monsters
    building = options.mixed_building if game.version == "A" else options.challenge_building
    count = choose(draw, [0, 1, 2, 3, 4, 5, 5])
    if not count:
        return []
    slots, main = list(created.SLOTS), choose(draw, monsters)
    filled = take(draw, slots, count, count)
    mixed = building != "matching" and draw(st.booleans())
    parts = [f"{choose(draw, monsters) if mixed else main}-{slot}" for slot in filled]
    if building == "several":
        parts += take(draw, [f"{monster}-{slot}" for monster in monsters for slot in filled], 0, 6)
    # In Version B a table may be full, so long as its last part matches no other.
    others = [m for m in monsters if m not in map(created.monster_of, parts)]
    if game.version == "B" and building != "matching" and others and draw(st.booleans()):
        parts.append(f"{others[0]}-{slots[0]}")
    table = [part for part in dict.fromkeys(parts) if part in cards]
    for part in table:
        cards.remove(part)
    return table
