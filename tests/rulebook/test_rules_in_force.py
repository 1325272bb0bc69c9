"""The clauses as one game's options, deck and house rules have them."""

import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import bots, created, pocket, testing
from tests.kit import SETUPS, both_games
from tests.words.pseudo import catalogue, english_in


def in_force(state):
    return {c.id: c.text for c in mr.rules_in_force(mr.view(state, mr.SPECTATOR))}


@pytest.mark.parametrize(
    ("game", "option"),
    [(game, option) for game in (pocket, created) for option in game.Options.readings()],
)
def test_the_rules_give_the_chosen_reading_and_no_other(game, option):
    readings = game.Options.readings()[option]
    settings = {"version": "B"} if option == "challenge_building" else {}
    for chosen in readings:
        state = game.new_game(options=game.Options(**{option: chosen}), **settings)
        text = " ".join(in_force(state).values())
        assert [value for value, meaning in readings.items() if meaning in text] == [chosen]


@both_games
@given(data=st.data())
def test_every_rule_is_whole_sentences_about_this_game_and_can_be_translated(game, data):
    view = mr.view(data.draw(SETUPS[game]), 0)
    narrator = mr.Narrator(view, translations=catalogue())
    for clause in mr.rules_in_force(view):
        assert clause.id.startswith(f"{game}.")
        assert clause.text[0].isupper()
        assert clause.text.endswith(".")
        assert "default" not in clause.text
        assert "house rule" not in clause.text
        assert english_in(narrator.say(clause)) == []


def test_each_version_has_its_own_clauses_and_the_board_game_has_all():
    a, b = (in_force(created.new_game(version=version)) for version in "AB")
    assert a.keys() - b.keys() == {"created.part.mixed", "created.win.mixed"}
    assert b.keys() - a.keys() == {"created.win.matching", "created.challenge.building"}
    assert "Version B" not in " ".join(a.values())
    assert {*a, *b, *in_force(pocket.new_game())} == {
        c.id for c in mr.clauses() if c.id.startswith(("pocket.", "created."))
    }


def test_what_no_option_changes_stays_around_the_reading():
    rules = in_force(pocket.new_game(options=pocket.Options(protection="one_turn")))
    reading = pocket.Options.readings()["protection"]["one_turn"]
    assert rules["pocket.field.duration"].startswith(
        f"Each victory starts protection afresh. {reading} A leader left"
    )


def test_a_reading_that_is_the_whole_rule_makes_sense_alone():
    rules = in_force(pocket.new_game(options=pocket.Options(ties="last_victor")))
    assert rules["pocket.end.ties"].startswith(
        "If several players tie for the largest victory pile, "
    )


@pytest.mark.parametrize(("size", "said"), [(1, " one"), (3, "3 cards"), (5, "5 cards")])
def test_the_rules_about_hands_give_the_games_own_size(size, said):
    rules = in_force(created.new_game(hand_size=size))
    for id in "created.setup.deal", "created.hand.trim", "created.hand.refill":
        assert said in rules[id]
        assert "three" not in rules[id]


def test_the_special_cards_are_counted_in_the_games_own_deck():
    rules = in_force(created.new_game(deck=created.Deck(igors_per_slot=2, wilds=0, scientists=1)))
    assert rules["created.deck.specials"] == (
        "The deck also has 1 Mad Scientist and 12 Igors. An Igor is for one slot, and each slot "
        "has 2."
    )


@given(testing.created_options(), st.integers(0, 1), st.integers(0, 1), st.integers(0, 2))
def test_a_card_is_mentioned_only_if_the_deck_has_it(options, igors, wilds, scientists):
    deck = created.Deck(igors_per_slot=igors, wilds=wilds, scientists=scientists)
    text = " ".join(in_force(created.new_game(options=options, deck=deck)).values())
    mentioned = [card in text for card in ("Igor", "Wild", "Scientist")]
    assert mentioned == [igors > 0, wilds > 0, scientists > 0]


@pytest.mark.parametrize(
    ("spite", "deck", "allowed"),
    [
        ("never", created.Deck(igors_per_slot=0), False),
        ("wild", created.Deck(igors_per_slot=0), True),
        ("wild", created.Deck(wilds=0), False),
        ("always", created.Deck(wilds=0), True),
    ],
)
def test_the_rule_on_spite_is_that_of_the_card_that_the_deck_has(spite, deck, allowed):
    rules = in_force(created.new_game(options=created.Options(spite_steals=spite), deck=deck))
    assert ("a part that they cannot place" in rules["created.steal.need"]) == allowed


def test_a_free_scientist_is_not_said_to_use_a_play():
    rules = in_force(created.new_game(options=created.Options(scientist_cost=0)))
    assert "Playing a Mad Scientist is free." in rules["created.turn.one-play"]


@pytest.mark.parametrize("cost", [1, 0])
def test_a_scientist_that_resets_the_plays_is_said_to_leave_as_many_as_it_does(cost):
    game = created.new_game(options=created.Options(scientist_chain="reset", scientist_cost=cost))
    state = created.edit(game, hands={0: ["mad-scientist"]}, plays_left=2)
    left = {2: "two", 3: "three"}[mr.apply(state, created.Scientist(0)).plays_left]
    said = in_force(state)["created.scientist.chain"]
    assert said == f"A second Mad Scientist in one turn sets the plays left to {left}."


def test_the_number_of_cards_is_the_games_own_from_the_deal_to_the_end():
    deck = pocket.parse_deck("name\n" + "\n".join("abcdefgh"))  # every battle has a "rate" phase
    match = mr.Match.start(pocket.new_game(card_count=5, deck=deck), seed=1)
    match = bots.play_out(match, [bots.heuristic_bot] * 2, rng=random.Random(1))
    state, phases = pocket.new_game(card_count=5, deck=deck), set()
    for action in match.history:
        state = mr.apply(state, action)
        phases.add(state.phase)
        assert "has 5 cards" in in_force(state)["pocket.setup.card-count"]
    assert {"setup", "pick", "rate", "field", "over"} <= phases


def test_after_a_resignation_the_number_of_cards_is_not_guessed():
    state = pocket.edit(pocket.new_game(3), armies={0: ["roc"]}, board_cards={"a1": "ogre"})
    text = in_force(mr.apply(state, mr.Resign(0)))["pocket.setup.card-count"]
    assert text == mr.clause("pocket.setup.card-count").text


@pytest.mark.parametrize(
    ("settings", "missing"),
    [
        ({"spinner": (1, 2, "take")}, {"give.must"}),
        ({"spinner": (1, 2)}, {"give.must", "take.may", "turn.one-result", "trade.armies-only"}),
        (
            {"options": pocket.Options(tunnel_entry="on_landing")},
            {"tunnel.continue", "tunnel.chain"},
        ),
    ],
)
def test_what_cannot_happen_on_the_board_is_left_out(settings, missing):
    left_out = in_force(pocket.new_game()).keys() - in_force(pocket.new_game(**settings)).keys()
    assert left_out == {f"pocket.{id}" for id in missing}


def test_another_spinner_is_spelt_out():
    rules = in_force(pocket.new_game(spinner=(1, 1, 2, "take")))
    assert rules["pocket.turn.spin"].endswith("the sectors are: 1, 1, 2, take.")


def test_no_other_clause_contradicts_a_reading():
    options = pocket.Options(sharing="battle_only", winners="still_in", protection="until_moved")
    rules = in_force(pocket.new_game(options=options))
    assert rules["pocket.field.duration"].endswith("protected until they move.")
    assert "just a landing" not in rules["pocket.battle.armed"]
    assert rules["pocket.resign.leaves"].endswith("and that player wins.")


def test_a_state_in_place_of_a_view_is_our_error():
    with pytest.raises(mr.MonsterRulesError, match="must be"):
        mr.rules_in_force(pocket.new_game())


def test_a_reading_names_its_subject_and_has_no_word_that_only_the_rulebook_explains():
    readings = pocket.Options.readings() | created.Options.readings()
    said = [text for each in readings.values() for text in each.values()]
    assert [text for text in said if re.search("mouth|jump|slot|origin", text)] == []
    assert "straight" in readings["turning"]["straight"]
    for option in "tunnel_entry", "tunnel_cost", "tunnel_exit":
        assert all("tunnel" in text for text in readings[option].values())
