"""Pictures of what has just happened, and pictures as other programs read them."""

import io
from xml.etree import ElementTree

import pytest

import monsterrules as mr
from monsterrules import created, pocket, render
from tests.kit import play, told

NAMES = ["Ann", "Bob"]
SVG = "{http://www.w3.org/2000/svg}"


def pictures(state, text):
    """After an action: the marks of the SVG, its description, and the picture in text."""
    view, extras = mr.view(play(state, text), 0), {"names": NAMES, "after": told(state, text, 0)}
    root = ElementTree.fromstring(render.svg(view, **extras))
    marks = {e.get("data-shows"): " ".join(e.itertext()) for e in root.iter()}
    return marks, root.find(f"{SVG}desc").text, render.text(view, **extras)


def test_the_last_move_is_drawn_and_told():
    state = pocket.edit(pocket.new_game(), board_cards={"e3": "tengu", "a1": "ogre"}, spin=2)
    marks, description, text = pictures(state, "0 move e3")
    assert "move" in marks
    assert all("Ann moves from e5 to e3." in words for words in (description, text))
    assert 'data-shows="move"' not in render.svg(mr.view(play(state, "0 move e3"), 0))


def test_a_battle_shows_both_cards_and_who_won():
    deck = pocket.Deck(
        pocket.Card(card.title, *["strong" if card.name == "ogre" else "weak"] * 4)
        for card in pocket.DECK
    )
    state = pocket.edit(
        pocket.new_game(deck=deck),
        positions=["a1", "a1"],
        armies=[["spring-heeled-jack"], ["ogre"]],
        battle=pocket.Battle(0, 1, "ice", (1,), "ogre"),
    )
    assert (
        "Ogre"
        not in pictures(pocket.edit(state, battle=None, phase="challenge"), "0 challenge 1")[0][
            "battle"
        ]
    )
    marks, description, text = pictures(state, "0 pick spring-heeled-jack")
    assert all(words in marks["battle"] for words in ("Spring-Heeled Jack", "Ogre", "Bob wins"))
    assert "winner" in marks
    assert all("Bob wins." in words for words in (description, text))


def test_a_steal_is_drawn_and_told():
    state = created.edit(created.new_game(), hands={0: ["wild"]}, tables={1: ["mummy-head"]})
    marks, description, text = pictures(state, "0 wild mummy-head")
    assert "steal" in marks
    stole = next(e for e in told(state, "0 wild mummy-head") if isinstance(e, created.Stole))
    assert all(stole.describe(NAMES) in words for words in (description, text))


@pytest.mark.parametrize("game", [pocket, created])
def test_cairosvg_turns_a_picture_into_one_that_is_not_blank(game):
    try:
        import cairosvg
    except OSError:
        pytest.skip("The Cairo library is not installed. .ci/run installs it.")
    from PIL import Image

    picture = render.svg(mr.Match.start(game.new_game(), seed=1).view(0))
    image = Image.open(io.BytesIO(cairosvg.svg2png(picture.encode()))).convert("RGBA")
    colours = sorted(image.getcolors(image.width * image.height), reverse=True)
    assert min(image.size) > 200
    assert len(colours) > 50
    assert colours[0][0] < 0.9 * image.width * image.height
