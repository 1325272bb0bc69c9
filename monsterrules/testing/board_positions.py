"""A strategy for built positions of Monster in My Pocket."""

from typing import Literal, get_args

from hypothesis import assume
from hypothesis import strategies as st

from monsterrules import api, pocket
from monsterrules.common.checks import check_one_of
from monsterrules.common.errors import InvalidSetupError
from monsterrules.testing.arguments import check_strategy
from monsterrules.testing.board_setups import pocket_setups
from monsterrules.testing.drawing import choose, shuffled, take_exactly
from monsterrules.testing.reporting import reported

_TurnPhase = Literal["spin", "move", "give", "take", "challenge", "pick", "rate", "field"]
_PHASES: tuple[_TurnPhase, ...] = get_args(_TurnPhase)
_BATTLE = ("challenge", "pick", "rate", "field")

# Each shrinks to its first value.
_ARMY_SIZES = (0, 1, 1, 1, 2, 2, 3, 4, 5, 6, 11)
_VICTORIES = (0, 0, 1, 1, 2, 3, 6)
_CARDS_ON_BOARD = (1, 0, 0, 1, 2, 4, 16)


def pocket_positions(
    setups: st.SearchStrategy[pocket.State] | None = None, *, phase: _TurnPhase | None = None
) -> st.SearchStrategy[pocket.State]:
    """Return a strategy for positions in the middle of a turn of the board game.

    They are built with `~monsterrules.pocket.edit`, so what play seldom reaches is common: several
    leaders on one space, large armies, protected leaders, a board without cards and players who
    have left. It shrinks to two leaders on the start and one card on the board.

    >>> from hypothesis import given, settings
    >>> @settings(max_examples=5)
    ... @given(mr.testing.pocket_positions(phase="give"))
    ... def test(state):
    ...     assert state.armies[state.turn]
    >>> test()

    :param setups: A strategy for the new games to build on. By default, `pocket_setups`.
    :param phase: The step that is due: "spin", "move", "give", "take", "challenge", "pick", "rate"
        or "field". By default, any. Only a deck with unknown ratings has the step "rate".
    :raises InvalidSetupError: If ``setups`` is not a strategy, or there is no such phase.
    """
    if phase is not None:
        check_one_of(phase, _PHASES, "phase", InvalidSetupError)
    if setups is None:
        setups = pocket_setups(unknown_ratings=phase == "rate")
    return reported(_positions(check_strategy(setups, "setups"), phase))


@st.composite
def _positions(
    draw: st.DrawFn, games: st.SearchStrategy[pocket.State], wanted: _TurnPhase | None
) -> pocket.State:
    """Build the opening of a turn, or a landing that allows a battle, and play on to the phase."""
    game, phase = draw(games), wanted or choose(draw, _PHASES)
    state = _built(draw, game, phase)
    if phase in ("move", "give", "take"):
        spins = [s for s in state.spinner if s == phase or (phase == "move" and isinstance(s, int))]
        assume(spins)
        state = api.apply(state, pocket.Spin(choose(draw, spins)))
    while state.phase != phase and state.phase in _BATTLE[:-1]:
        actions = [a for a in api.legal_actions(state) if not isinstance(a, pocket.Pass)]
        state = api.apply(state, choose(draw, actions))
    if state.phase in ("pick", "rate") and draw(st.booleans()):  # each of these may have two steps
        later = api.apply(state, choose(draw, api.legal_actions(state)))
        state = later if later.phase == state.phase else state
    assume(state.phase == wanted if wanted else state.phase != "over")
    return state


def _built(draw: st.DrawFn, game: pocket.State, phase: _TurnPhase) -> pocket.State:
    """Return a position with the leaders and armies that the phase will need."""
    board, seats, mover = game.board, range(game.players), game.turn
    rival, *others = shuffled(draw, [seat for seat in seats if seat != mover])
    gone = [seat for seat in others if choose(draw, range(5)) == 4]
    fighters = [mover, rival] if phase in _BATTLE else []
    positions = _battlefield(draw, game, rival) if fighters else {}
    for seat in mover, rival, *others:
        if seat not in positions and seat not in gone:
            positions[seat] = _space(draw, board, list(positions.values()))

    cards = [card.name for card in game.deck if card.name not in game.leaders]
    armed = {"give": [mover], "take": [rival]}.get(phase, fighters)
    assume(len(cards) >= len(armed))
    armies = {seat: take_exactly(draw, cards, 1) for seat in armed}
    free = [space for space in board.names("plain") if space not in positions.values()]
    lying = take_exactly(draw, cards, min(choose(draw, _CARDS_ON_BOARD), len(free)))
    board_cards = dict(zip(take_exactly(draw, free, len(lying)), lying, strict=True))
    for seat in positions:
        army = armies.setdefault(seat, [])
        army += take_exactly(draw, cards, max(choose(draw, _ARMY_SIZES) - len(army), 0))
    piles = {}
    for seat in seats:
        victories = min(choose(draw, _VICTORIES), len(cards) // 2)
        piles[seat] = take_exactly(draw, cards, 2 * victories)

    exposed = fighters[1:] or ([rival] if phase == "take" and game.options.shield == "army" else [])
    waiting_for = _protection(draw, game, positions, exposed)
    victors = [seat for seat in seats if piles[seat] and game.options.ties == "last_victor"]
    resigned = [seat for seat in gone if draw(st.booleans()) or lying]
    return pocket.edit(
        game,
        phase="challenge" if fighters else "spin",
        positions=[positions.get(seat) for seat in seats],
        board_cards=board_cards,
        armies=armies,
        victory_piles=piles,
        protected=list(waiting_for),
        waiting_for=waiting_for,
        recent_victors=shuffled(draw, victors),
        resigned=resigned,
    )


def _space(draw: st.DrawFn, board: pocket.Board, taken: list[str]) -> str:
    """Return a space for a leader: of any kind, or on or beside one that is taken."""
    fields = board.names("field")
    beside = [near for space in taken for near in board.neighbours(space)]
    groups = [[board.start], board.names("plain"), taken, beside, fields, fields, taken]
    groups += [board.names("mouth"), board.names("transporter")]
    free = [x for x in choose(draw, groups) if not (x in fields and x in taken)]
    return choose(draw, free or [board.start])


def _battlefield(draw: st.DrawFn, game: pocket.State, rival: int) -> dict[int, str]:
    """Return spaces for the mover and a rival, from which the mover can challenge."""
    board = game.board
    groups = [board.names("plain"), board.names("transporter"), board.names("mouth")]
    if game.options.start_space == "attacker_chooses":
        groups.append((board.start,))
    here = choose(draw, choose(draw, groups))
    is_summoned = here in board.names("transporter")
    return {game.turn: here, rival: _space(draw, board, [here]) if is_summoned else here}


def _protection(
    draw: st.DrawFn, game: pocket.State, positions: dict[int, str], exposed: list[int]
) -> dict[int, list[int]]:
    """Return some seats to protect, none of them ``exposed``, with the rivals each waits for."""
    reading = game.options.protection
    waiting_for: dict[int, list[int]] = {}
    for seat, space in positions.items():
        is_sheltered = reading == "round_anywhere" or space in game.board.names("field")
        if is_sheltered and seat not in exposed and draw(st.booleans()):
            rivals = [other for other in positions if other != seat]
            lasts_a_round = reading in ("round", "round_anywhere")
            count = choose(draw, range(len(rivals))) + 1 if lasts_a_round else 0
            waiting_for[seat] = shuffled(draw, rivals)[:count]
    return waiting_for
