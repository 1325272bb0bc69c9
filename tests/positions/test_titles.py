"""A leader or a monster keeps the title that it was given, wherever its game goes."""

import pickle
from random import Random

import attrs
import pytest

import monsterrules as mr
from monsterrules import created, pocket

TITLES = [
    "Count McDuck",
    "Frankenstein's Monster",
    "Jekyll & Hyde",
    "Sam and Max",
    "And Another",
    "Boo, the #1 Ghost",
    'Ib "Tiny" Moss',
    "E.T.",
    "Großfuß",
    "Half-Orc",
]
COPIES = {
    "itself": lambda state: state,
    "pickle": lambda state: pickle.loads(pickle.dumps(state)),
    "save": lambda state: mr.loads(mr.dumps(state), type(state)),
    "record": lambda state: (
        mr.formats.read_record(mr.formats.write_record(mr.Match.start(state, seed=1))).state
    ),
    "view": lambda state: mr.sample_state(
        mr.View.from_dict(mr.view(state, 0).to_dict()), Random(0)
    ),
}


def said(state, card):
    return mr.Narrator(mr.view(state, 0)).gettext("{card}", card=card)


@pytest.mark.parametrize("copy", COPIES.values(), ids=COPIES)
@pytest.mark.parametrize("title", TITLES)
def test_a_title_is_kept(title, copy):
    state = copy(pocket.new_game(leaders=["Hydra", title]))
    assert said(state, state.leaders[1]) == title
    state = copy(created.new_game(deck=created.Deck(["Mummy", title])))
    assert said(state, f"{state.deck.monsters[1]}-left-arm") == f"{title} Left Arm"


def test_pictures_have_the_titles():
    state = pocket.new_game(leaders=["Count McDuck", "SPRING HEELED JACK"])
    assert "as Count McDuck:" in str(state)
    assert "as Spring-Heeled Jack:" in str(state)
    game = created.new_game(deck=created.Deck(["Frankenstein's Monster"]))
    state = created.edit(game, hands={0: ["wild"]}, tables={1: ["frankensteins-monster-head"]})
    assert "[Frankenstein's Monster]" in str(state)


def test_a_title_changes_no_name_and_no_comparison():
    printed, bare = (pocket.new_game(leaders=[name, "roc"]) for name in ("McDuck", "mcduck"))
    assert printed == bare
    assert printed.leaders == ("mcduck", "roc")
    assert mr.view(printed, 0).titles == mr.view(pocket.new_game(), 0).titles
    assert (said(printed, "mcduck"), said(bare, "mcduck")) == ("McDuck", "Mcduck")
    printed, bare = (created.new_game(deck=created.Deck([name])) for name in ("McDuck", "mcduck"))
    assert printed == bare
    assert (printed.deck.titles, bare.deck.titles) == ({"mcduck": "McDuck"}, {})


def test_a_changed_deck_keeps_the_titles_of_the_monsters_that_it_keeps():
    deck = created.Deck(["McDuck", "E.T."])
    assert attrs.evolve(deck, wilds=0).titles == deck.titles
    assert attrs.evolve(deck, monsters=["e-t", "yeti"]).titles == {"e-t": "E.T."}


@pytest.mark.parametrize("titles", [["Yeti"], {"yeti": "Bigfoot"}, {"yeti": 3}])
def test_a_title_must_spell_its_name(titles):
    with pytest.raises(mr.InvalidSetupError, match="titles must map"):
        created.Deck(["yeti"], titles=titles)


def test_marks_typed_round_a_name_in_a_record_are_no_part_of_its_title():
    state = mr.formats.read_record('game: pocket\nleaders: "Count McDuck", *Yeti*\n').state
    assert state.leader_titles == {"count-mcduck": "Count McDuck"}
