"""Hypothesis strategies for testing a frontend. They need the ``testing`` extra."""

from random import Random
from typing import Any, TypeVar, cast

from monsterrules import api, created, pocket
from monsterrules.common.checks import check_int, check_type
from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.extras import needs
from monsterrules.core.actions import Resign
from monsterrules.core.options import option_values
from monsterrules.core.state import AnyState
from monsterrules.hosting.match import Match

with needs("testing"):
    from hypothesis import reject
    from hypothesis import strategies as st

__all__ = [
    "created_options",
    "created_setups",
    "matches",
    "pocket_boards",
    "pocket_options",
    "pocket_setups",
    "states",
]

S = TypeVar("S", bound=AnyState)

_seeds = st.integers(0, 2**32)


def _strategy(value: object, what: str) -> st.SearchStrategy[Any]:
    return check_type(value, st.SearchStrategy, what, InvalidSetupError)


def _options(kind: Any, fixed: dict[str, Any]) -> st.SearchStrategy[Any]:
    kind(**fixed)  # a wrong name or value should fail here, not in the middle of a test
    values = option_values(kind) | {name: (value,) for name, value in fixed.items()}
    return st.builds(kind, **{name: st.sampled_from(valid) for name, valid in values.items()})


def pocket_options(**fixed: Any) -> st.SearchStrategy[pocket.Options]:
    """Any options for the board game, except that those given here are fixed."""
    return _options(pocket.Options, fixed)


def created_options(**fixed: Any) -> st.SearchStrategy[created.Options]:
    """Any options for the card game, except that those given here are fixed."""
    return _options(created.Options, fixed)


def pocket_boards() -> st.SearchStrategy[pocket.Board]:
    """Boards of 5 to 7 cells a side, with their special spaces anywhere, and some with holes."""
    return st.builds(_board, st.integers(5, 7), st.integers(5, 7), st.integers(0, 2), _seeds)


def _board(width: int, height: int, holes: int, seed: int) -> pocket.Board:
    rng = Random(seed)
    cells = [letter + mark for letter in "VSIN" for mark in "oft"] + ["*"]
    cells += rng.choices("VSIN", k=width * height - len(cells) - holes)
    rng.shuffle(cells)
    # Holes that lie apart in one outer row can cut nothing off.
    row = rng.choice([0, height - 1]) * width
    for column in sorted(rng.sample(range(0, width, 2), holes)):
        cells.insert(row + column, ".")
    rows = (" ".join(cells[start : start + width]) for start in range(0, len(cells), width))
    return pocket.parse_board("\n".join(rows))


def pocket_setups(
    options: st.SearchStrategy[pocket.Options] | None = None, *, unknown_ratings: bool = False
) -> st.SearchStrategy[pocket.State]:
    """New board games with few cards, over players, options, boards and spinners.

    :param unknown_ratings: Whether some of the decks leave some or all ratings unknown.
    """
    shares = st.sampled_from([0, 0.5, 1])
    decks = st.builds(_deck, shares, _seeds) if unknown_ratings else st.just(pocket.DECK)
    chosen = pocket_options() if options is None else _strategy(options, "options")
    return _pocket_setups(chosen, decks)


def _deck(unknown: float, seed: int) -> pocket.Deck:
    rng = Random(seed)
    return pocket.Deck(
        pocket.Card(
            card.title,
            *(None if rng.random() < unknown else card.rating(t) for t in pocket.TERRITORIES),
        )
        for card in pocket.DECK
    )


@st.composite
def _pocket_setups(
    draw: st.DrawFn,
    options: st.SearchStrategy[pocket.Options],
    decks: st.SearchStrategy[pocket.Deck],
) -> pocket.State:
    players = draw(st.integers(2, 4))
    try:
        return pocket.new_game(
            players,
            first=draw(st.integers(0, players - 1)),
            card_count=draw(st.sampled_from([8, 10, 6, 3, 1])),
            options=draw(options),
            board=draw(st.just(pocket.BOARD) | pocket_boards()),
            deck=draw(decks),
            spinner=[*pocket.SPINNER, *draw(st.lists(st.sampled_from(pocket.SPINNER), max_size=3))],
        )
    except InvalidSetupError:  # a board that could never be cleared
        reject()


def created_setups(
    options: st.SearchStrategy[created.Options] | None = None, *, any_hand_size: bool = False
) -> st.SearchStrategy[created.State]:
    """New card games, over players, versions, options and decks, small ones included.

    :param any_hand_size: Whether some of them have hands of other than three cards.
    """
    chosen = created_options() if options is None else _strategy(options, "options")
    return _created_setups(chosen, any_hand_size)


@st.composite
def _created_setups(
    draw: st.DrawFn, options: st.SearchStrategy[created.Options], any_hand_size: bool
) -> created.State:
    monsters = st.integers(2, 5).map(lambda count: created.Deck().monsters[:count])
    small = st.builds(created.Deck, monsters, *(st.integers(0, most) for most in (2, 2, 4)))
    deck = draw(st.just(created.Deck()) | small)
    to_deal = len(deck.cards) - 2
    hand_size = draw(st.just(3) | st.integers(1, min(10, to_deal // 2))) if any_hand_size else 3
    players = draw(st.integers(2, min(6, to_deal // hand_size)))
    return created.new_game(
        players,
        version=draw(st.sampled_from(["A", "B"])),
        hand_size=hand_size,
        dealer=draw(st.integers(0, players - 1)),
        options=draw(options),
        deck=deck,
    )


def matches(
    setups: st.SearchStrategy[S], *, max_actions: int = 150, resignations: bool = True
) -> st.SearchStrategy[Match[S]]:
    """Matches played at random from those set-ups, for up to so many players' actions."""
    limit = check_int(max_actions, "max_actions", InvalidSetupError)
    starts = _strategy(setups, "setups")
    return st.builds(_match, starts, _seeds, st.just(limit), st.just(resignations))


def _match(start: AnyState, seed: int, max_actions: int, resignations: bool) -> Match[Any]:
    rng, match = Random(seed), Match.start(start, seed=seed)
    for _ in range(rng.randint(0, max_actions)):
        if match.outcome:
            break
        action = api.random_action(match.state, rng)
        if resignations and rng.random() < 0.005:
            resign = Resign(rng.randrange(start.players))
            action = action if api.why_illegal(match.state, resign) else resign
        match = match.play(action, seat=action.seat)
    return match


def states(
    setups: st.SearchStrategy[S], *, max_actions: int = 150, resignations: bool = True
) -> st.SearchStrategy[S]:
    """States that play reaches from those set-ups. Rare phases come as often as common ones."""
    played = matches(setups, max_actions=max_actions, resignations=resignations)
    return cast(st.SearchStrategy[S], st.builds(_state, played, _seeds))


def _state(match: Match[Any], seed: int) -> AnyState:
    by_phase: dict[str, list[AnyState]] = {}
    for node in match._now.back():
        by_phase.setdefault(node.state.phase, []).append(node.state)
    rng = Random(seed)
    return rng.choice(rng.choice(list(by_phase.values())))
