"""A state's picture shows every secret."""

import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created, pocket, render, testing
from tests.kit import STARTS, both_games

both_pictures = pytest.mark.parametrize("draw", [render.text, render.svg])

BATTLE = pocket.edit(
    pocket.new_game(),
    positions=["a1", "a1"],
    armies=[["tengu", "ogre"], ["witch"]],
    board_cards={"g6": "red-cap"},
    battle=pocket.Battle(0, 1, "ice"),
)


@both_games
@given(data=st.data())
def test_every_card_in_a_hand_or_an_army_is_drawn(game, data):
    state = data.draw(testing.states(STARTS[game]))
    names = ["<b>Ann</b>", "\x1b[2JBob", *"CDEF"]
    root = ElementTree.fromstring(render.svg(state, names=names, destinations=True))
    held = state.hands if game == "created" else state.armies
    assert {e.get("data-card") for e in root.iter()} >= set(sum(held, ()))
    assert not any(e.tag.endswith("}b") for e in root.iter())
    assert all(line.isprintable() for line in render.text(state, names=names).split("\n"))


def test_text_has_a_table_of_the_ratings():
    text = render.text(BATTLE)
    assert re.search(r"Ratings +volcano +swamp +ice +city", text)
    assert re.search(r"Tengu +normal +weak +strong +strong", text)
    assert re.search(r"Red Cap +normal +weak +strong +normal", text)
    assert "normal" not in str(BATTLE) + render.svg(mr.view(BATTLE, 0))


def test_svg_has_the_ratings_on_each_card():
    root = ElementTree.fromstring(render.svg(BATTLE))
    strips = ["".join(e.itertext()) for e in root.iter() if e.get("data-shows") == "ratings"]
    assert len(strips) == 4
    assert "Tengu: volcano normal, swamp weak, ice strong, city strong.2133" in strips


@both_pictures
def test_a_secret_pick_is_shown(draw):
    picked = mr.apply(BATTLE, pocket.Pick(0, "ogre"))
    assert "Ogre (picked)" in draw(picked)
    assert "Ogre (picked)" not in draw(mr.view(picked, 1))


@both_pictures
def test_the_card_that_is_being_laid_is_shown(draw):
    assert "Tengu is dealt." in draw(mr.apply(pocket.new_game(), pocket.Deal("tengu")))


@both_pictures
def test_every_hand_and_the_draw_pile_are_shown(draw):
    hands, pile = [["wild"], ["mummy-head"]], ["igor-body", "igor-body", "zombie-body"]
    state = created.edit(created.new_game(), hands=hands, draw_pile=pile)
    picture = draw(state, names=["Ann", "Bob"]).replace("&#x27;", "'")
    for line in "Ann's hand: Wild", "Bob's hand: Mummy Head", "order: Igor Body (2), Zombie Body":
        assert line in picture


def test_the_destinations_are_those_of_the_player_who_is_to_move():
    state = pocket.edit(pocket.new_game(), turn=1, board_cards={"g6": "red-cap"}, spin=1)
    assert len(re.findall(r"\[[VSIN]\]", render.text(state, destinations=True))) == 4
