"""The hard cases, on boards drawn as text.

After a cell's letters, a digit is a leader, ! marks it as protected, and # is a card. Brackets
mark exactly the spaces where the move can end.
"""

import pytest

import monsterrules as mr
from monsterrules import pocket
from tests.kit import play, refused
from tests.spec.pocket.words import destinations, routes_to

STRONG, WEAK = ["strong"] * 4, ["weak"] * 4
DECK = pocket.Deck(
    [pocket.Card(name, *STRONG) for name in ("ogre", "troll", "roc")]
    + [pocket.Card(name, *WEAK) for name in ("imp", "rat", "bat", "a", "b", "c", "d", "spare")]
)


def drawn(picture, options=None, **changes):
    """The state in a picture, and its bracketed spaces."""
    rows = [line.split() for line in picture.strip().splitlines()]
    cells = {f"{'abcdefghi'[x]}{y + 1}": c for y, row in enumerate(rows) for x, c in enumerate(row)}
    positions = {int(char): name for name, cell in cells.items() for char in cell if char.isdigit()}
    game = pocket.new_game(
        len(positions),
        leaders=[f"leader {seat}" for seat in positions],
        card_count=1,
        options=pocket.Options(**options or {}),
        board=pocket.parse_board("\n".join(" ".join(c.strip("[]#!0123") for c in r) for r in rows)),
        deck=DECK,
    )
    state = pocket.edit(
        game,
        positions=positions,
        protected=[seat for seat, name in positions.items() if "!" in cells[name]],
        board_cards={name: "spare" for name, cell in cells.items() if "#" in cell},
        **changes,
    )
    return state, {name for name, cell in cells.items() if "[" in cell}


@pytest.mark.clause("pocket.tunnel.chain")
def test_the_two_tunnel_move():
    state, _ = drawn(
        """
        I#  I   I   I   I   N   N   N   N
        I   It  I   If  I   N   N   Nt  N
        I   I   Io  I   I   N   No  N   N
        I   I   I0  I   I   N   N   Nf  N
        S   S   S   S   *1  N   N   N   N
        S   Sf  S   S   V   V   V   V   V
        S   S   So  S   V   V   Vo  V   V
        S   St  S   S   V   Vf  V   Vt  V
        S   S   S   S   V   V   V   V   V
        """,
        spin=6,
    )
    spelt = [" ".join("=>" * x.jumped + x.space for x in r) for r in routes_to(state, "c8")]
    assert "c3 =>g7 g6 g5 g4 g3 =>c7 c8" in spelt


@pytest.mark.clause("pocket.tunnel.last-step")
def test_a_last_step_onto_a_mouth():
    state, marked = drawn(
        """
        [I]  I0   Io   Nt   No
        It   [I]  If   N    Nf
        S    Sf   *1   N    N#
        So   St   Vt   Vf   [Vo]
        """,
        spin=1,
    )
    assert destinations(state) == marked
    assert refused(state, "0 move c1") == "pocket.tunnel.last-step"


@pytest.mark.clause("pocket.field.crossing", "pocket.field.no-landing")
def test_crossing_a_field_but_not_landing_on_it():
    state, marked = drawn(
        """
        I0   If   [I]  Nt   No
        I    [It] Io   N    Nf
        Sf   S    *1   N    N#
        So   St   Vt   Vf   Vo
        """,
        {"backtracking": "no_reverse"},
        spin=2,
    )
    assert destinations(state) == marked
    assert refused(state, "0 move a3") == "pocket.field.no-landing"


@pytest.mark.clause("pocket.move.backtracking", "pocket.tunnel.no-bounce")
def test_under_no_reverse_the_step_after_a_jump_may_go_to_the_mouth_next_door():
    # b1 jumps to c1. The step back onto b1 is allowed, and jumps to c1 again.
    state, marked = drawn(
        """
        I0   Io    [Vo]  [V]  No
        It   If    [V]   N    Nf
        [S]  Sf    *1    Nt   N#
        So   St    Vt    Vf   V
        """,
        {"backtracking": "no_reverse"},
        spin=2,
    )
    assert destinations(state) == marked
    assert routes_to(state, "c1") == ((pocket.Step("b1"), pocket.Step("c1", jumped=True)) * 2,)


@pytest.mark.clause("pocket.move.stuck", "pocket.field.duration")
def test_a_stuck_leader_stays_protected():
    state, _ = drawn(
        """
        If0!  I1   Io   Nt   No
        I2    It   I    N    Nf
        S     Sf   *    N    N#
        So    St   Vt   Vf   Vo
        """,
        {"blocking": "all_leaders"},
    )
    state = play(state, "chance spin 2")
    assert (state.turn, state.positions[0], state.protected) == (1, "a1", (0,))


FACING = """
    I0   I1   Io   Nt   No
    If   It   I    N    Nf
    S    Sf   *2   N    N
    So   St   Vt   Vf   Vo
"""


@pytest.mark.clause("pocket.field.victor", "pocket.battle.next-turn")
def test_a_defender_who_wins_takes_a_field_out_of_turn():
    state, _ = drawn(FACING, armies=[["imp", "rat"], ["ogre", "troll"], ["bat"]], spin=1)
    state = play(state, "0 move b1", "0 challenge 1", "1 pick ogre", "0 pick imp")
    assert (state.turn, mr.to_act(state)) == (0, (1,))
    state = play(state, "1 field e2")
    assert (state.turn, state.positions) == (1, ("b1", "e2", "c3"))
    assert state.victory_piles == ((), ("imp", "ogre"), ())


@pytest.mark.clause("pocket.end.over")
def test_the_last_two_go_out_together():
    state, _ = drawn(FACING.replace("*2", "*"), armies=[["imp"], ["rat"]], spin=1)
    state = play(state, "0 move b1", "0 challenge 1", "0 pick imp", "1 pick rat", "0 field a2")
    assert state.positions == (None, None)
    assert mr.outcome(state) == mr.Outcome((0,), (2, 0), mr.Reason.ARMIES_SPENT)


@pytest.mark.clause("pocket.end.winner")
def test_a_player_who_is_out_wins():
    state, _ = drawn(FACING, armies=[["ogre", "roc"], ["rat"], []], victory_piles={2: list("abcd")})
    state = play(state, "chance spin take", "0 pass")
    assert state.positions == ("a1", "b1", None)
    state = play(state, "chance spin 1", "1 move a1", "1 challenge 0", "0 pick ogre", "1 pick rat")
    assert mr.outcome(play(state, "0 field a2")) == mr.Outcome(
        (2,), (2, 0, 4), mr.Reason.ARMIES_SPENT
    )
