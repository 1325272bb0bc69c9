"""The pictures."""

import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created, pocket, render, testing
from tests.kit import STARTS, both_games, rngs, viewers

NAMES = ["<b>Ann</b>", '"><script>&', "\x1b[2J\x00Cy", "D" * 99, "E", "F"]
MOVING = pocket.edit(pocket.new_game(), positions={0: "c4"}, board_cards={"g6": "red-cap"}, spin=2)


@both_games
@given(data=st.data(), rng=rngs)
def test_every_view_has_pictures_in_which_names_stay_text(game, data, rng):
    state = data.draw(testing.states(STARTS[game]))
    view = mr.view(state, rng.choice(viewers(state)))
    root = ElementTree.fromstring(render.svg(view, names=NAMES, destinations=True))
    assert {e.tag.split("}")[1] for e in root.iter()} <= {
        "svg",
        "g",
        "rect",
        "path",
        "circle",
        "text",
        "title",
        "desc",
    }
    assert "<b>Ann</b>" in "".join(root.itertext())
    assert all(line.isprintable() for line in render.text(view, names=NAMES).split("\n"))
    assert (str(view), view._repr_svg_()) == (render.text(view), render.svg(view))
    assert str(state) == str(mr.view(state, mr.SPECTATOR))
    cards = {e.get("data-card") for e in root.iter()}
    assert cards >= set(view.hand if game == "created" else sum(view.armies, ()))


def test_the_board_shows_pieces_destinations_and_a_route():
    view = mr.view(MOVING, 0)
    extras = {"destinations": True, "route": pocket.routes(view, "g6")[0]}
    text = render.text(view, **extras)
    assert all(
        part in text for part in ("[I0]", "[V#+]", " Io+", "*1", "g6 Red Cap", "Seat 0 to move 2.")
    )
    root = ElementTree.fromstring(render.svg(view, **extras))
    spaces = {e.get("data-space"): e for e in root.iter() if e.get("data-space")}
    marked = {name for name, e in spaces.items() if any(c.get("stroke-dasharray") for c in e)}
    assert (set(spaces), marked) == (
        set(view.board.spaces),
        {move.to for move in view.legal_actions},
    )


def test_a_table_is_a_figure_with_its_empty_slots_named():
    state = created.edit(created.new_game(), hands={0: ["wild"]}, tables={1: ["mummy-head"]})
    text = render.text(mr.view(state, 0))
    assert re.search(r"\[Mummy\]\n +\.\.left-arm\.\. +\.\.body\.\.", text)
    assert "Your hand: Wild" in text
    assert "Wild" not in str(state) + render.svg(mr.view(state, 1))


@pytest.mark.parametrize(
    ("subject", "extras", "cause"),
    [
        (mr.Match.start(MOVING, seed=1), {}, "must be a View or a State"),
        (mr.view(MOVING, 0), {"names": ["Al"]}, "none for seat 1"),
        (mr.view(MOVING, 0), {"route": [pocket.Step("z9")]}, "not a space"),
    ],
)
def test_a_wrong_argument_names_its_cause(subject, extras, cause):
    with pytest.raises(mr.MonsterRulesError, match=cause):
        render.svg(subject, **extras)


def test_a_long_outcome_is_wrapped_and_not_cut_short():
    names = [f"Player number {seat}" for seat in range(6)]
    view = mr.Match.start(mr.created.new_game(6), seed=1).stop().view(0)
    picture = ElementTree.fromstring(mr.render.svg(view, names=names))
    drawn = " ".join(line.text for line in picture.iterfind(".//{*}text"))
    assert view.outcome.describe(names) in drawn
