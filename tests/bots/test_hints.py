"""A hint gives a true reason, and admits a guess."""

import pickle
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import bots, created, pocket, testing
from tests.kit import STARTS, both_games

MUMMY = [f"mummy-{slot}" for slot in ("head", "body", "left-arm", "right-arm", "left-leg")]
FAR_CARDS = {"a9": "ghoul", "i9": "mummy", "i1": "witch", "e9": "harpy"}


def board(**changes):
    return mr.view(pocket.edit(pocket.new_game(), **{"board_cards": FAR_CARDS} | changes), 0)


def cards(hand, **changes):
    return mr.view(created.edit(created.new_game(), phase="play", hands={0: hand}, **changes), 0)


def test_warriors_of_equal_worth_are_all_named_and_called_a_guess():
    army = ["roc", "ogre", "tengu", "kraken", "griffin", "medusa", "goblin", "ghost"]
    view = board(
        armies=[army, ["zombie"]], positions=["a7"] * 2, battle=pocket.Battle(0, 1, "swamp")
    )
    advice = bots.hint(view)
    assert advice.actions == view.legal_actions
    assert str(advice) == (
        "The ratings are secret, so think which monster would be at home here. "
        "All your choices look equally good, so any of them is a guess."
    )


def test_choices_that_are_all_alike_are_not_called_better_than_each_other():
    guess = "All your choices look equally good, so any of them is a guess."
    gift = bots.hint(board(armies=[["roc", "ogre"], []], spin="give"))
    assert gift.reasons == (
        "The ratings are secret, so give away the monster that you think is weakest.",
        guess,
    )
    assert bots.hint(cards(["igor-head", "igor-body"])).reasons == (guess,)


@pytest.mark.parametrize(
    ("view", "actions", "words"),
    [
        (
            cards(["zombie-right-leg", "wild"], tables={0: MUMMY}),
            ["place zombie-right-leg"],
            "wins",
        ),
        (cards(["igor-head", "zombie-body"], tables={1: MUMMY}), ["igor mummy-head"], "one more"),
        (
            cards(["zombie-head", "zombie-body", "wild"]),
            ["place zombie-body", "place zombie-head"],
            "your monster needs. Several choices look equally good.",
        ),
        (
            cards(["wild", "zombie-head"], tables={0: MUMMY}),
            ["discard zombie-head"],
            "must discard",
        ),
        (cards(["wild"]), ["discard wild"], "only choice"),
        (
            board(positions=["a2", "i5"], armies=[["roc"], ["ogre"]], spin=1),
            ["move b2"],
            "start a battle, and the challenger wins ties",
        ),
        (
            board(
                positions=["a1", "i9"],
                board_cards={"a2": "roc"},
                armies={0: ["tengu"]},
                victory_piles={0: ["ogre", "ghoul"]},
                spin=1,
            ),
            ["move a2"],
            "ends the game, and you win",
        ),
    ],
)
def test_the_reason_fits_the_advice(view, actions, words):
    advice = bots.hint(view)
    assert [str(action) for action in advice.actions] == [f"0 {text}" for text in actions]
    assert words in str(advice)


def test_a_narrator_translates_each_sentence():
    class Shouting:
        gettext = ngettext = staticmethod(str.upper)

    view = cards(["zombie-head", "zombie-body", "wild"])
    advice = pickle.loads(pickle.dumps(bots.hint(view)))
    assert mr.Narrator(view, translations=Shouting()).say(advice) == str(advice).upper()


@both_games
@settings(max_examples=25)
@given(data=st.data())
def test_a_hint_holds_the_experts_choice_and_says_when_there_are_several(game, data):
    match = data.draw(testing.matches(STARTS[game], max_actions=80))
    for view in map(match.view, match.to_act):
        advice = bots.hint(view)
        assert bots.expert_bot(view, Random(0)) in advice.actions
        assert set(advice.actions) <= set(view.legal_actions)
        assert ("equally good" in str(advice)) == (len(advice.actions) > 1)
        assert 1 <= len(advice.reasons) <= 2
