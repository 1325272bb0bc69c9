"""The board and the cards."""

from itertools import product

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket, testing
from tests.harness.properties import reaches
from tests.kit import viewers
from tests.spec.pocket.strategies import boards, endings, layings, other_backs, plays, positions
from tests.spec.pocket.words import Play, all_cards, rebuilt

LETTERS = {"V": "volcano", "S": "swamp", "I": "ice", "N": "city", "*": None}
MARKS = {"o": "mouth", "f": "field", "t": "transporter"}
WORDS = ["weak", "normal", "strong", "superpower"]
any_play = plays(positions()) | plays(layings()) | endings()


def rows_of(board):
    return [line.split() for line in str(board).splitlines()]


def cell_of(board, name):
    return rows_of(board)[int(name[1:]) - 1][ord(name[0]) - ord("a")]


def board_of(rows):
    return pocket.parse_board("\n".join(map(" ".join, rows)))


def with_cell(board, name, cell):
    rows = rows_of(board)
    rows[int(name[1:]) - 1][ord(name[0]) - ord("a")] = cell
    return board_of(rows)


@st.composite
def twin_plays(draw):
    """One play in two games, which differ in the ratings of each card that it does not show."""
    play = draw(plays(positions()))
    battles = [state.battle.shown for state in play.states if state.battle]
    deck = draw(other_backs(play.before.deck, but=all_cards([*battles, play.after.revealed])))
    return play, Play(rebuilt(play.before, deck=deck), play.actions)


@pytest.mark.clause("pocket.board.territories")
@given(boards)
def test_every_space_but_the_one_start_lies_in_a_territory(board):
    for name, space in board.spaces.items():
        assert space.territory == LETTERS[cell_of(board, name)[0]]
        assert (space.territory is None) == (space.kind == "start") == (name == board.start)
    for name, cell in (board.start, "V"), (board.names("plain")[0], "*"):
        with pytest.raises(mr.FormatError, match=r"board needs exactly one start.*\.territories"):
            with_cell(board, name, cell)


@pytest.mark.clause("pocket.board.territories")
@given(testing.pocket_boards())
def test_a_board_is_connected(board):
    rows = rows_of(board)
    with pytest.raises(mr.FormatError, match=f"not connected.* a{len(rows) + 2}"):
        board_of([*rows, ["."] * len(rows[0]), ["V"] * len(rows[0])])


@pytest.mark.clause("pocket.board.specials")
@given(boards, st.sampled_from("VSIN"), st.sampled_from(list(MARKS)))
def test_each_territory_has_one_mouth_one_force_field_and_one_transporter(board, letter, mark):
    territory, kind = LETTERS[letter], MARKS[mark]
    (name,) = [name for name in board.names(kind) if board.spaces[name].territory == territory]
    assert cell_of(board, name) == letter + mark
    with pytest.raises(mr.FormatError, match=rf"{territory} needs exactly one {kind}.*specials\]"):
        with_cell(board, name, letter)
    with pytest.raises(mr.FormatError, match=f"{territory} needs exactly one {kind}.* has 2"):
        with_cell(board, board.names("plain")[0], letter + mark)


@pytest.mark.clause("pocket.board.tunnels")
@given(boards)
def test_one_tunnel_joins_ice_and_volcano_the_other_swamp_and_city_both_ways(board):
    mouths = {board.spaces[name].territory: name for name in board.names("mouth")}
    ends = {mouths["ice"]: mouths["volcano"], mouths["swamp"]: mouths["city"]}
    ends |= {far: near for near, far in ends.items()}
    assert {name: x.far_mouth for name, x in board.spaces.items() if x.far_mouth} == ends


@pytest.mark.clause("pocket.card.ratings")
@given(st.lists(st.sampled_from(WORDS), min_size=4, max_size=4))
def test_a_card_rates_its_warrior_in_each_territory_from_weak_up_to_superpower(words):
    card = pocket.Card("Yeti", *words)
    ratings = [card.rating(territory) for territory in ("volcano", "swamp", "ice", "city")]
    assert list(map(str, ratings)) == words
    for one, other in product(ratings, repeat=2):
        assert (one < other) == (WORDS.index(str(one)) < WORDS.index(str(other)))


@pytest.mark.clause("pocket.card.faces-public")
@reaches(somebody_is_out=lambda play: None in play.before.positions)
@given(any_play)
def test_everyone_sees_the_names_on_the_board_in_armies_and_in_victory_piles(play):
    for state, viewer in product(play.states, viewers(play.before)):
        view = mr.view(state, viewer)
        assert list(view.board_cards.items()) == sorted(state.board_cards.items())
        assert (view.armies, view.victory_piles) == (state.armies, state.victory_piles)


@pytest.mark.clause("pocket.card.backs-secret")
@reaches(game_over=lambda play: mr.outcome(play.after) and any(play.after.armies))
@given(any_play)
def test_a_cards_ratings_are_shown_once_it_has_fought_and_then_to_everyone(play):
    fought = {card: play.after.deck[card] for card in all_cards(play.after.victory_piles)}
    for viewer in viewers(play.after):
        assert mr.view(play.after, viewer).revealed == fought


@pytest.mark.clause("pocket.card.backs-secret")
@given(twin_plays())
def test_nothing_that_anybody_is_shown_depends_on_the_ratings_of_the_other_cards(twins):
    play, twin = twins
    for viewer in viewers(play.before):
        assert mr.view(play.after, viewer) == mr.view(twin.after, viewer)
        assert play.events(viewer=viewer) == twin.events(viewer=viewer)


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
