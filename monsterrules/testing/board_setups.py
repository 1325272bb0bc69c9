"""Strategies for new games of Monster in My Pocket."""

from hypothesis import reject
from hypothesis import strategies as st

from monsterrules import pocket
from monsterrules.common.errors import InvalidSetupError
from monsterrules.testing.arguments import any_options, check_strategy
from monsterrules.testing.drawing import choose
from monsterrules.testing.reporting import reported

_SPECIAL_CELLS = ("*", *(territory + mark for territory in "VSIN" for mark in "oft"))
_MORE_SECTORS = st.lists(st.sampled_from(pocket.SPINNER), max_size=3)


def pocket_options(**fixed: str | int) -> st.SearchStrategy[pocket.Options]:
    """Return a strategy for the board game's options. It shrinks to the defaults.

    >>> from hypothesis import given, settings
    >>> @settings(max_examples=5)
    ... @given(mr.testing.pocket_options(ties="last_victor"))
    ... def test(options):
    ...     assert options.ties == "last_victor"
    >>> test()

    :param fixed: Options that must have the given value. The others vary.
    :raises InvalidSetupError: If there is no such option or value.
    """
    return any_options(pocket.Options, fixed)


def pocket_boards() -> st.SearchStrategy[pocket.Board]:
    """Return a strategy for boards of 5 to 7 cells a side, some with holes.

    Their territories and special spaces lie anywhere.

    >>> from hypothesis import given, settings
    >>> @settings(max_examples=5)
    ... @given(mr.testing.pocket_boards())
    ... def test(board):
    ...     assert len(board.names("field")) == 4
    >>> test()
    """
    return _boards()


@st.composite
def _boards(draw: st.DrawFn) -> pocket.Board:
    width, height = draw(st.integers(5, 7)), draw(st.integers(5, 7))
    # Holes that lie apart in one outer row can cut nothing off.
    holes = draw(st.sets(st.sampled_from(range(0, width, 2)), max_size=2))
    row = choose(draw, [0, height - 1])
    plain = width * height - len(_SPECIAL_CELLS) - len(holes)
    cells = list(draw(st.text("VSIN", min_size=plain, max_size=plain)))
    for special in _SPECIAL_CELLS:
        cells.insert(choose(draw, range(len(cells) + 1)), special)
    for column in sorted(holes):
        cells.insert(row * width + column, ".")
    rows = (" ".join(cells[start : start + width]) for start in range(0, len(cells), width))
    return pocket.parse_board("\n".join(rows))


_ANY_BOARD = st.just(pocket.BOARD) | _boards()


def pocket_setups(
    options: st.SearchStrategy[pocket.Options] | None = None, *, unknown_ratings: bool = False
) -> st.SearchStrategy[pocket.State]:
    """Return a strategy for new board games with few cards, before any card is laid.

    The players, options, board and spinner vary. It shrinks to the bundled components.

    >>> from hypothesis import given, settings
    >>> @settings(max_examples=5)
    ... @given(mr.testing.pocket_setups())
    ... def test(state):
    ...     assert state.phase == "setup"
    >>> test()

    :param options: A strategy for the options. By default, `pocket_options`.
    :param unknown_ratings: Whether some of the decks leave some or all ratings unknown.
    :raises InvalidSetupError: If ``options`` is not a strategy.
    """
    chosen = pocket_options() if options is None else check_strategy(options, "options")
    decks = st.just(pocket.DECK)
    if unknown_ratings:
        ratings = len(pocket.DECK) * len(pocket.TERRITORIES)
        masks = st.text(".?", min_size=ratings, max_size=ratings)
        decks = st.one_of(decks, st.just(pocket.DECK.unrated()), masks.map(_masked_deck))
    return reported(_setups(chosen, decks))


def _masked_deck(mask: str) -> pocket.Deck:
    """Return the bundled deck, with each rating unknown whose character in the mask is "?"."""
    marks = iter(mask)
    return pocket.Deck(
        pocket.Card(
            card.title,
            *(None if next(marks) == "?" else card.rating(t) for t in pocket.TERRITORIES),
        )
        for card in pocket.DECK
    )


@st.composite
def _setups(
    draw: st.DrawFn,
    options: st.SearchStrategy[pocket.Options],
    decks: st.SearchStrategy[pocket.Deck],
) -> pocket.State:
    players = choose(draw, pocket.Settings.fields()["players"].choices)
    settings = pocket.Settings(
        players,
        card_count=choose(draw, [8, 10, 6, 3, 1]),
        options=draw(options),
        board=draw(_ANY_BOARD),
        deck=draw(decks),
        spinner=[*pocket.SPINNER, *draw(_MORE_SECTORS)],
    )
    try:
        return settings.new_game(first=choose(draw, range(players)))
    except InvalidSetupError:  # a board that could never be cleared
        reject()
