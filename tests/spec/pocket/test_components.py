"""The board and the cards."""

from itertools import product

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket, testing
from tests.kit import meets, met, rngs, steps, told, viewers
from tests.spec.pocket.scenes import ANY, PHASES, WORDS, any_board, any_deck, any_game
from tests.spec.pocket.walker import grid_of
from tests.spec.steps import for_any_seed, for_every, some
from tests.worlds import POCKET_FACTS as FACTS

LETTERS = {"V": "volcano", "S": "swamp", "I": "ice", "N": "city", "*": None}
MARKS = {"": "plain", "o": "mouth", "f": "field", "t": "transporter"}


def boards(rng):
    return pocket.BOARD, any_board(rng), any_board(rng), any_board(rng, rugged=True)


def with_cell(board, name, cell):
    rows = [line.split() for line in str(board).splitlines()]
    rows[int(name[1:]) - 1][ord(name[0]) - ord("a")] = cell
    return "\n".join(map(" ".join, rows))


@pytest.mark.clause("pocket.board.territories")
@for_any_seed
def test_every_space_but_the_one_start_is_in_a_territory(rng):
    for board in boards(rng):
        grid = grid_of(board)
        assert board.spaces.keys() == grid.cells.keys()
        for name, space in board.spaces.items():
            assert space.territory == LETTERS[grid.cells[name][0]]
            assert (space.name, f"{chr(ord('a') + space.column)}{space.row + 1}") == (name, name)
            assert sorted(board.neighbours(name)) == sorted(grid.beside[name])
        assert (board.start, *board.names("start")) == (grid.start, grid.start)
    plain = rng.choice(board.names("plain"))
    for text in with_cell(board, grid.start, rng.choice("VSIN")), with_cell(board, plain, "*"):
        with pytest.raises(mr.FormatError, match=r"board needs exactly one start.*\.territories"):
            pocket.parse_board(text)


@pytest.mark.clause("pocket.board.specials")
@for_any_seed
def test_a_territory_has_exactly_one_of_each_special_space(rng):
    for board in boards(rng):
        cells = grid_of(board).cells
        kinds = {name: "start" if cell == "*" else MARKS[cell[1:]] for name, cell in cells.items()}
        assert {name: space.kind for name, space in board.spaces.items()} == kinds
        for kind in MARKS.values():
            assert sorted(board.names(kind)) == sorted(n for n in kinds if kinds[n] == kind)
    for name in some(rng, [name for name in cells if len(cells[name]) == 2], 4):
        cell, plain = cells[name], rng.choice(board.names("plain"))
        needs = f"The {LETTERS[cell[0]]} needs exactly one {MARKS[cell[1]]}"
        for text, has in (
            (with_cell(board, name, cell[0]), "none"),
            (with_cell(board, plain, cell), f"2 {MARKS[cell[1]]}s: .*{plain}"),
        ):
            with pytest.raises(mr.FormatError, match=rf"{needs}.* has {has}.*\.board\.specials\]"):
                pocket.parse_board(text)


@pytest.mark.clause("pocket.board.tunnels")
@for_any_seed
def test_tunnels_join_ice_to_volcano_and_swamp_to_city_both_ways(rng):
    for board in boards(rng):
        ends = {name: space.far_mouth for name, space in board.spaces.items() if space.far_mouth}
        assert ends == grid_of(board).far
        joined = {tuple(sorted(board.spaces[x].territory for x in pair)) for pair in ends.items()}
        assert joined == {("city", "swamp"), ("ice", "volcano")}


@pytest.mark.clause("pocket.card.ratings")
@for_any_seed
def test_a_card_has_any_of_four_ordered_ratings_in_each_territory(rng):
    rows = {f"Yeti {n}": rng.choices(WORDS, k=4) for n in range(8)}
    rows["Even"] = [rng.choice(WORDS)] * 4
    lines = [",".join([title, *words]) for title, words in rows.items()]
    deck = pocket.parse_deck("\n".join(["name,volcano,swamp,ice,city", *lines]))
    for card, (title, words) in zip(deck, rows.items(), strict=True):
        ratings = [card.rating(territory) for territory in ("volcano", "swamp", "ice", "city")]
        assert (card, list(map(str, ratings))) == (pocket.Card(title, *words), words)
        for (a, word_a), (b, word_b) in product(zip(ratings, words, strict=True), repeat=2):
            assert (a < b) == (WORDS.index(word_a) < WORDS.index(word_b))
    with pytest.raises(mr.MonsterRulesError):
        pocket.Card("Yeti", *WORDS[:3], "mighty")


@pytest.mark.clause("pocket.card.faces-public")
@meets(*PHASES, "over", "huge_army", "viewer_is_out", "protected", "far_from_any_leader")
@for_every(ANY.but(armed=0.85, resigning=0.06), times=6)
def test_everyone_sees_the_names_on_the_board_in_armies_and_in_piles(s):
    state = s.after
    for viewer in viewers(state):
        view = mr.view(state, viewer)
        assert list(view.board_cards.items()) == sorted(state.board_cards.items())
        assert (view.armies, view.victory_piles) == (state.armies, state.victory_piles)
        assert (view.positions, view.leaders) == (state.positions, state.leaders)
        assert (view.board, view.options, view.spinner) == (state.board, s.options, state.spinner)
        assert (view.cards_to_lay, view.players) == (0, state.players)
        assert s.is_a(pocket.Pick) or s.told(viewer) == s.events
    assert view.titles == {card.name: card.title for card in state.deck}
    near = {x for space in state.positions if space for x in state.board.neighbours(space)}
    met(
        state.phase,
        huge_army=max(map(len, state.armies)) > 5,
        viewer_is_out=None in state.positions,
        protected=state.protected,
        far_from_any_leader=state.board_cards.keys() - near,
    )


@pytest.mark.clause("pocket.card.faces-public", "pocket.card.backs-secret")
@given(rngs)
def test_a_card_is_laid_face_up_for_everyone(rng):
    for state, action in steps(any_game(rng, card_count=3), rng, 6):
        after = mr.apply(state, action)
        for viewer in viewers(state):
            view = mr.view(after, viewer)
            assert (view.board_cards, view.revealed) == (after.board_cards, {})
            assert view.cards_to_lay == 3 - len(view.board_cards)
            laid = [e.card for e in told(state, action, viewer) if isinstance(e, pocket.Laid)]
            assert laid == [state.dealt] * isinstance(action, pocket.Lay)


def with_other_backs(s):
    """The same step, in a game where each card that has not fought by its end is another's."""
    state, other = s.before, any_deck(s.rng, unknown=0)
    shown = {*s.after.revealed, *(s.after.battle.shown if s.after.battle else ())}
    shown |= {*state.battle.shown} if state.battle else set()
    deck = pocket.Deck(state.deck[card.name] if card.name in shown else card for card in other)
    same = {key: getattr(state, key) for key in ("leaders", "options", "board", "spinner")}
    game = pocket.new_game(state.players, card_count=1, deck=deck, **same)
    twin = pocket.edit(game, **{key: getattr(state, key) for key in FACTS.split()})
    return type(s)(twin, s.action, s.rng)


@pytest.mark.clause("pocket.card.backs-secret")
@meets(*PHASES, "over", "fought", "owner_is_out", "lost", "collected", "traded")
@for_every(ANY.but(armed=0.85, bare=0.4, resigning=0.08), times=6)
def test_a_cards_ratings_are_hidden_from_everyone_until_it_fights_and_then_from_nobody(s):
    after, fought = s.after, s.of(pocket.Fought)
    public = {name: after.deck[name] for pile in after.victory_piles for name in pile}
    twin = with_other_backs(s) if s.rng.random() < 0.3 else None
    assert after.revealed == public
    for viewer in viewers(after):
        view = mr.view(after, viewer)
        assert view.revealed == public
        assert not twin or (view, s.told(viewer)) == (
            mr.view(twin.after, viewer),
            twin.told(viewer),
        )
        assert not fought or s.told(viewer)[-1] == fought[0]
    for event in fought:
        assert [event.attack, event.defence] == [
            public[event.attack.name],
            public[event.defence.name],
        ]
    met(
        after.phase,
        fought=fought,
        owner_is_out=any(after.victory_piles[x] and not after.positions[x] for x in s.seats),
        lost=fought and fought[0].winner != s.me,
        collected=s.of(pocket.Collected),
        traded=s.of(pocket.Gave | pocket.Took),
    )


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
