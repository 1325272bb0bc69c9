"""The board and the cards."""

from collections import Counter
from itertools import product

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket, testing
from tests.kit import meets, met, rngs, steps, told, viewers
from tests.spec.pocket.scenes import ANY, PHASES, WORDS, any_deck, any_game
from tests.spec.steps import for_every
from tests.worlds import POCKET_FACTS as FACTS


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
