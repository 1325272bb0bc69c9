"""The board and the cards."""

from collections import Counter
from itertools import product

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket, testing
from tests.kit import (
    play,
    viewers,
)
from tests.spec.pocket.scenes import (
    WORDS,
    scenes,
)


def regrid(board, change):
    return "\n".join(" ".join(map(change, line.split())) for line in str(board).splitlines())


@pytest.mark.clause("pocket.board.territories")
@given(testing.pocket_boards())
def test_every_space_but_the_start_is_in_a_territory(board):
    letters = {"V": "volcano", "S": "swamp", "I": "ice", "N": "city", "*": None}
    cells = {
        (x, y): cell
        for y, line in enumerate(str(board).splitlines())
        for x, cell in enumerate(line.split())
        if cell != "."
    }
    assert {(s.column, s.row): s.territory for s in board.spaces.values()} == {
        place: letters[cell[0]] for place, cell in cells.items()
    }
    assert all(
        name == s.name == f"{'abcdefg'[s.column]}{s.row + 1}" for name, s in board.spaces.items()
    )
    assert [name for name, s in board.spaces.items() if s.territory is None] == [board.start]
    with pytest.raises(mr.FormatError, match=r"board needs exactly one start.*board\.territories"):
        pocket.parse_board(regrid(board, lambda cell: "I" if cell == "*" else cell))


@pytest.mark.clause("pocket.board.specials")
@given(testing.pocket_boards(), st.sampled_from("VSIN"), st.sampled_from("oft"))
def test_a_territory_has_one_of_each_special_space(board, letter, mark):
    specials = Counter((s.territory, s.kind) for s in board.spaces.values() if s.kind != "plain")
    kinds = ("mouth", "field", "transporter")
    assert specials == Counter([(None, "start"), *product(pocket.TERRITORIES, kinds)])
    with pytest.raises(mr.FormatError, match=r"has none.*\[pocket.board.specials"):
        pocket.parse_board(regrid(board, lambda cell: letter if cell == letter + mark else cell))
    with pytest.raises(mr.FormatError, match=r"\[pocket.board.specials"):
        pocket.parse_board(regrid(board, lambda cell: letter + mark if cell in "VSIN" else cell))


@pytest.mark.clause("pocket.board.tunnels")
@given(testing.pocket_boards())
def test_tunnels_join_ice_to_volcano_and_swamp_to_city_both_ways(board):
    ends = [(s, board.spaces[s.far_mouth]) for s in board.spaces.values() if s.far_mouth]
    assert all(near.kind == far.kind == "mouth" for near, far in ends)
    assert sorted((near.territory, far.territory) for near, far in ends) == [
        ("city", "swamp"),
        ("ice", "volcano"),
        ("swamp", "city"),
        ("volcano", "ice"),
    ]


@pytest.mark.clause("pocket.card.ratings")
@given(st.tuples(*[st.sampled_from(WORDS)] * 4))
def test_a_card_has_an_ordered_rating_in_each_territory(words):
    (card,) = pocket.parse_deck("name,volcano,swamp,ice,city\nYeti," + ",".join(words))
    ratings = [card.rating(territory) for territory in ("volcano", "swamp", "ice", "city")]
    assert tuple(map(str, ratings)) == words
    assert card == pocket.Card("Yeti", *words)
    for (a, word_a), (b, word_b) in product(zip(ratings, words, strict=True), repeat=2):
        assert (a < b) == (WORDS.index(word_a) < WORDS.index(word_b))


@pytest.mark.clause("pocket.card.faces-public")
@given(scenes())
def test_everyone_sees_the_names_on_the_board_in_armies_and_in_piles(s):
    lying, pile = {s.spaces[0]: s.cards[10], s.spaces[1]: s.cards[11]}, sorted(s.cards[12:14])
    state = s.at(board_cards=lying, armies=s.armed(), victory_piles={s.rival: pile})
    for viewer in viewers(state):
        view = mr.view(state, viewer)
        assert view.board_cards == lying
        assert list(view.board_cards) == sorted(lying)
        assert dict(enumerate(map(list, view.armies))) == s.armed()
        assert list(view.victory_piles[s.rival]) == pile
        assert view.titles == {card.name: card.title for card in pocket.DECK}


@pytest.mark.clause("pocket.card.backs-secret")
@given(scenes())
def test_ratings_are_hidden_from_everyone_until_the_card_fights(s):
    strong, weak = s.rated("strong", "weak"), s.rated("weak", "strong")
    battle = strong.battle()
    other = pocket.edit(
        weak.game,
        **{
            key: getattr(battle, key)
            for key in ("turn", "positions", "board_cards", "armies", "battle")
        },
    )
    picks = [pocket.Pick(seat, battle.armies[seat][0]) for seat in (s.me, s.rival)]
    for viewer in viewers(battle):
        assert mr.view(battle, viewer) == mr.view(other, viewer)
        assert mr.view(play(battle, picks[0]), viewer).revealed == {}
        shown = mr.view(play(battle, *picks), viewer).revealed
        assert shown == {pick.card: battle.deck[pick.card] for pick in picks}


@pytest.mark.clause("pocket.board.territories")
@given(testing.pocket_boards(), st.sampled_from([26, 27]), st.booleans())
def test_a_board_is_a_connected_grid_of_at_most_26_by_26(board, size, wide):
    rows = [line.split() for line in str(board).splitlines()]
    assert str(board) == "\n".join(" ".join(c.ljust(2) for c in row).rstrip() for row in rows)
    island = [*rows, ["."] * len(rows[0]), ["V"] * len(rows[0])]
    with pytest.raises(mr.FormatError, match=f"not connected.* a{len(rows) + 2}"):
        pocket.parse_board("\n".join(map(" ".join, island)))
    grown = [row + ["V"] * (size - len(row)) for row in rows] if wide else rows
    text = "\n".join(
        map(" ".join, grown + [["V"] * len(rows[0])] * (size - len(rows)) * (not wide))
    )
    if size == 26:
        last = pocket.parse_board(text).spaces["z1" if wide else "a26"]
        assert max(last.column, last.row) == 25
    else:
        with pytest.raises(mr.FormatError, match="at most 26 by 26"):
            pocket.parse_board(text)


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
