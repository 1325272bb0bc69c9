"""Strategies for new games of I've Created a Monster."""

from hypothesis import strategies as st

from monsterrules import created
from monsterrules.testing.arguments import any_options, check_strategy
from monsterrules.testing.drawing import choose
from monsterrules.testing.reporting import reported

_FIELDS = created.Settings.fields()
_MONSTERS = st.integers(2, 5).map(lambda count: created.Deck().monsters[:count])
_DECKS = st.just(created.Deck()) | st.builds(
    created.Deck, _MONSTERS, st.integers(0, 2), st.integers(0, 2), st.integers(0, 4)
)


def created_options(**fixed: str | int) -> st.SearchStrategy[created.Options]:
    """Return a strategy for the card game's options. It shrinks to the defaults.

    >>> from hypothesis import given, settings
    >>> @settings(max_examples=5)
    ... @given(mr.testing.created_options(stolen_part="hand"))
    ... def test(options):
    ...     assert options.stolen_part == "hand"
    >>> test()

    :param fixed: Options that must have the given value. The others vary.
    :raises InvalidSetupError: If there is no such option or value.
    """
    return any_options(created.Options, fixed)


def created_setups(
    options: st.SearchStrategy[created.Options] | None = None, *, any_hand_size: bool = False
) -> st.SearchStrategy[created.State]:
    """Return a strategy for new card games, before the deal.

    The players, version, options and deck vary, and some decks are small. It shrinks to the game
    that ``created.new_game()`` gives.

    >>> from hypothesis import given, settings
    >>> @settings(max_examples=5)
    ... @given(mr.testing.created_setups())
    ... def test(state):
    ...     assert state.phase == "setup"
    >>> test()

    :param options: A strategy for the options. By default, `created_options`.
    :param any_hand_size: Whether some of the games have hands of other than three cards.
    :raises InvalidSetupError: If ``options`` is not a strategy.
    """
    chosen = created_options() if options is None else check_strategy(options, "options")
    return reported(_setups(chosen, any_hand_size))


@st.composite
def _setups(
    draw: st.DrawFn, options: st.SearchStrategy[created.Options], any_hand_size: bool
) -> created.State:
    deck = draw(_DECKS)
    to_deal = len(deck.cards) - 2
    hand_size = _FIELDS["hand_size"].default
    if any_hand_size and draw(st.booleans()):
        hand_size = choose(draw, [n for n in _FIELDS["hand_size"].choices if 2 * n <= to_deal])
    players = choose(draw, [n for n in _FIELDS["players"].choices if n * hand_size <= to_deal])
    settings = created.Settings(
        players,
        version=choose(draw, _FIELDS["version"].choices),
        hand_size=hand_size,
        options=draw(options),
        deck=deck,
    )
    return settings.new_game(first=choose(draw, range(players)))
