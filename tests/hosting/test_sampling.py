"""What sample_state makes up, and routes."""

from collections import Counter
from random import Random

import pytest

import monsterrules as mr
from monsterrules import created, pocket

ARMED = pocket.edit(
    pocket.new_game(),
    positions=["a1", "a1"],
    armies=[["tengu", "roc"], ["kraken"]],
    victory_piles={1: ["ogre", "ghoul"]},
    battle=pocket.Battle(0, 1, "ice", (0,), "roc"),
)


def samples(state, viewer, count=400, **deck):
    rng = Random(0)
    return [mr.sample_state(mr.view(state, viewer), rng, **deck) for _ in range(count)]


def test_unseen_ratings_and_a_rivals_pick_are_drawn_uniformly():
    worlds = samples(ARMED, 1)
    ratings = Counter(world.deck["kraken"].ice for world in worlds)
    assert all(70 < ratings[rating] < 130 for rating in pocket.Rating)
    assert 160 < sum(world.battle.pick == "roc" for world in worlds) < 240
    assert {world.deck["ogre"] for world in worlds} == {pocket.DECK["ogre"]}


def test_a_veteran_remembers_some_cards_but_what_was_revealed_comes_first():
    memory = pocket.Deck(pocket.Card(title, *["weak"] * 4) for title in ("TENGU", "Ogre"))
    for world in samples(ARMED, 0, 5, deck=memory):
        assert world.deck["tengu"] == pocket.Card("Tengu", *["weak"] * 4)
        assert world.deck["ogre"] == pocket.DECK["ogre"]


def test_every_unseen_card_can_be_in_a_rivals_hand():
    state = created.edit(created.new_game(), hands=[["wild", "wild"], ["mummy-head", "mummy-body"]])
    held = {card for world in samples(state, 0) for card in world.hands[1]}
    assert held == set(state.deck.cards) - {"wild"}


def test_there_are_no_routes_unless_a_move_can_end_there():
    view = mr.view(pocket.edit(ARMED, spin=1), 1)
    assert pocket.routes(view, "B1") == ((pocket.Step("b1"),),)
    assert pocket.routes(view, "c1") == pocket.routes(mr.view(ARMED, 0), "b1") == ()


def test_the_mappings_of_a_view_cannot_be_changed():
    view = mr.view(ARMED, 0)
    for mapping in view.board_cards, view.revealed, view.titles, view.board.spaces:
        with pytest.raises(TypeError, match="read-only"):
            mapping["a1"] = None
