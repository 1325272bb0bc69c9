"""The board."""

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket

from . import strategies as some
from .grids import LETTERS, MARKS, board_of, cell_of, rows_of, with_cell


@pytest.mark.clause("pocket.board.territories")
@given(some.boards())
def test_every_space_but_the_one_start_lies_in_a_territory(board):
    for name, space in board.spaces.items():
        assert space.territory == LETTERS[cell_of(board, name)[0]]
        assert (space.territory is None) == (space.kind == "start") == (name == board.start)
    for name, cell in (board.start, "V"), (board.names("plain")[0], "*"):
        with pytest.raises(mr.FormatError, match=r"board needs exactly one start.*\.territories"):
            with_cell(board, name, cell)


@pytest.mark.clause("pocket.board.territories")
@given(some.custom_boards())
def test_a_board_is_connected(board):
    rows = rows_of(board)
    with pytest.raises(mr.FormatError, match=f"not connected.* a{len(rows) + 2}"):
        board_of([*rows, ["."] * len(rows[0]), ["V"] * len(rows[0])])


@pytest.mark.clause("pocket.board.specials")
@given(some.boards(), st.sampled_from("VSIN"), st.sampled_from(list(MARKS)))
def test_each_territory_has_one_mouth_one_force_field_and_one_transporter(board, letter, mark):
    territory, kind = LETTERS[letter], MARKS[mark]
    (name,) = [name for name in board.names(kind) if board.spaces[name].territory == territory]
    assert cell_of(board, name) == letter + mark
    with pytest.raises(mr.FormatError, match=rf"{territory} needs exactly one {kind}.*specials\]"):
        with_cell(board, name, letter)
    with pytest.raises(mr.FormatError, match=f"{territory} needs exactly one {kind}.* has 2"):
        with_cell(board, board.names("plain")[0], letter + mark)


@pytest.mark.clause("pocket.board.tunnels")
@given(some.boards())
def test_one_tunnel_joins_ice_and_volcano_the_other_swamp_and_city_both_ways(board):
    mouths = {board.spaces[name].territory: name for name in board.names("mouth")}
    ends = {mouths["ice"]: mouths["volcano"], mouths["swamp"]: mouths["city"]}
    ends |= {far: near for near, far in ends.items()}
    assert {name: x.far_mouth for name, x in board.spaces.items() if x.far_mouth} == ends


@pytest.mark.clause("pocket.board.territories")
def test_a_board_is_at_most_26_by_26():
    rows = [row + ["V"] * 17 for row in rows_of(pocket.BOARD)] + [["V"] * 26] * 17
    corner = board_of(rows).spaces["z26"]
    assert (corner.column, corner.row) == (25, 25)
    for larger in [*rows, rows[-1]], [[*row, "V"] for row in rows]:
        with pytest.raises(mr.FormatError, match="at most 26 by 26"):
            board_of(larger)


@pytest.mark.clause("pocket.board.territories", "pocket.card.faces-public")
def test_a_view_sends_the_whole_board_and_reads_only_a_sound_one():
    data = mr.view(pocket.new_game(), 0).to_dict()
    assert data["board"] == {
        "grid": str(pocket.BOARD).splitlines(),
        "spaces": {name: attrs.asdict(space) for name, space in pocket.BOARD.spaces.items()},
    }
    assert pocket.View.from_dict(data).board == pocket.BOARD
    for board, cause in [
        (3, "must be a list"),
        ({"grid": [3]}, "must be a str"),
        ({"grid": ["I I", "I"]}, "Row 2"),
        ({"grid": ["I I", "I X"]}, "'X' at b2"),
    ]:
        with pytest.raises(mr.FormatError, match=cause):
            pocket.View.from_dict(data | {"board": board})
    for ask in pocket.BOARD.names, pocket.BOARD.neighbours:
        with pytest.raises(mr.MonsterRulesError):
            ask("z9")
