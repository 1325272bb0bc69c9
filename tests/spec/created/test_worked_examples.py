"""The hard cases, played out line by line."""

import pytest

from monsterrules import created
from tests.kit import play


def follow(hand, script, **options):
    """Each line is an action, then the turn, the phase, the plays left and the size of hand 0."""
    game = created.new_game(options=created.Options(**options))
    state = created.edit(game, hands={0: hand.split()}, tables={1: ["mummy-body", "mummy-head"]})
    for line in script.strip().splitlines():
        action, expected = line.split("|")
        state = play(state, action)
        found = f"{state.turn} {state.phase} {state.plays_left} {len(state.hands[0])}"
        assert found.split() == expected.split(), action
    return state


@pytest.mark.clause("created.scientist.chain")
def test_chained_scientists():
    state = follow(
        "mad-scientist wolfman-head wolfman-body wild",
        """
        0 scientist                  | 0 draw  2 3
        chance draw mad-scientist    | 0 draw  2 4
        chance draw igor-head        | 0 play  2 5
        0 scientist                  | 0 draw  3 4
        chance draw zombie-left-arm  | 0 draw  3 5
        chance draw zombie-left-leg  | 0 play  3 6
        0 place wolfman-head         | 0 play  2 5
        0 wild mummy-body            | 0 play  1 4
        0 place zombie-left-arm      | 1 draw  1 3
        """,
    )
    assert state.tables[0] == ("mummy-body", "wolfman-head", "zombie-left-arm")


@pytest.mark.clause("created.hand.trim")
def test_trimming_after_stealing_into_the_hand():
    follow(
        "mad-scientist igor-head wild zombie-head",
        """
        0 scientist                  | 0 draw  2 3
        chance draw igor-left-arm    | 0 draw  2 4
        chance draw igor-left-leg    | 0 play  2 5
        0 igor mummy-head            | 0 play  1 5
        0 wild mummy-body            | 0 trim  0 5
        0 discard igor-left-arm      | 0 trim  0 4
        0 discard igor-left-leg      | 1 draw  1 3
        """,
        stolen_part="hand",
    )
