"""A hint gives a true reason, and admits a guess."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import bots, created, pocket, testing
from tests.kit import STARTS, both_games
from tests.tools.benchmarks.hints import follow, is_opening_with_a_monster_in_reach

MUMMY = [f"mummy-{slot}" for slot in ("head", "body", "left-arm", "right-arm", "left-leg")]
FAR_CARDS = {"a9": "ghoul", "i9": "mummy", "i1": "witch", "e9": "harpy"}


def board(**changes):
    return mr.view(pocket.edit(pocket.new_game(), **{"board_cards": FAR_CARDS} | changes), 0)


def cards(hand, **changes):
    return mr.view(created.edit(created.new_game(), phase="play", hands={0: hand}, **changes), 0)


ARMIES = [["roc", "ogre", "tengu"], ["zombie", "kraken", "ghost"]]


@pytest.mark.parametrize(
    ("view", "question"),
    [
        (
            board(armies=ARMIES, positions=["a7"] * 2, battle=pocket.Battle(0, 1, "swamp")),
            "Which one would be at home in this land?",
        ),
        (board(armies=ARMIES, spin="give"), "Which one sounds weakest?"),
        (board(armies=[["roc"], ARMIES[1]], spin="take"), "Which one sounds strongest?"),
    ],
)
def test_a_choice_between_monsters_is_a_guess_that_sends_the_player_to_their_stories(
    view, question
):
    advice = bots.hint(view)
    assert advice.is_guess
    assert len(advice.actions) == 3
    assert (
        advice.reasons[-1] == f"The ratings are secret, so go by each monster's story. {question}"
    )
    assert "equally good" not in str(advice)


def test_choices_that_are_all_alike_are_not_called_better_than_each_other():
    view = cards(["igor-head", "igor-body"])
    guess = "All your choices look equally good, so any of them is a guess."
    assert bots.hint(view) == bots.Hint(view.legal_actions, (guess,), is_guess=True)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_first_hint_of_a_game_is_to_land_on_a_monster(players):
    matches = [mr.Match.start(pocket.new_game(players), seed=seed) for seed in range(8)]
    views = [match.view(match.to_act[0]) for match in matches]
    openings = [view for view in views if is_opening_with_a_monster_in_reach(view)]
    assert len(openings) >= 4
    for view in openings:
        advice = bots.hint(view)
        assert all(move.to in view.board_cards for move in advice.actions)
        assert advice.reasons[0] == "Land on a monster to get it. You need an army to fight."


def test_few_hints_lack_a_reason():
    _, counts = follow(pocket.new_game(), games=6, seed=1)
    assert counts["hints"] > 80
    assert counts["without a reason"] <= 0.05 * counts["hints"]


@pytest.mark.parametrize(
    ("view", "obvious", "words"),
    [
        (
            board(
                positions=["a3", "c4"],
                armies=[[], ["ogre"]],
                board_cards=FAR_CARDS | {"b3": "roc"},
                spin=1,
            ),
            pocket.Move(0, "b3"),
            "Leave the monster for now. Once you have an army, a rival could start a battle "
            "against you, and would win a tie. Go where",
        ),
        (
            board(
                positions=["a1", "i9"],
                board_cards={"a2": "roc"},
                armies={0: ["tengu"]},
                victory_piles={1: ["ogre", "ghoul"]},
                spin=1,
            ),
            pocket.Move(0, "a2"),
            "Leave the monster for now. Getting it would end the game, and you would lose.",
        ),
        (
            board(positions=["a3", "c4"], armies=[[], ["ogre", "roc"]], spin="take"),
            pocket.Take(0, "roc"),
            "and would win a tie. Pass instead.",
        ),
        (
            cards(["wild", "zombie-head"], tables=[["mummy-head"], ["mummy-body"]]),
            created.Wild(0, "mummy-body"),
            "Keep your Wild. It can steal your last part, or stop a rival from winning. Throw away",
        ),
    ],
)
def test_advice_against_the_obvious_move_says_why_and_what_to_do(view, obvious, words):
    advice = bots.hint(view)
    assert obvious in view.legal_actions
    assert obvious not in advice.actions
    assert words in str(advice)


def spins_that_reach_a_monster(state, space):
    """Counted by the rules, and not by the bots' tables."""
    waiting = pocket.edit(state, positions={0: space}, spin=None, phase="spin")
    spun = [mr.apply(waiting, pocket.Spin(number)) for number in range(1, 7)]
    return sum(any(m.to in state.board_cards for m in mr.legal_actions(each)) for each in spun)


@pytest.mark.parametrize("origin", ["d5", "e2", "c7"])
def test_a_space_said_to_have_more_ways_to_a_monster_has_them(origin):
    state = pocket.edit(pocket.new_game(), board_cards=FAR_CARDS, positions={0: origin}, spin=1)
    advice = bots.hint(mr.view(state, 0))
    assert advice.reasons[0] == "Go where your next spin has more ways to reach a monster."
    ways = {move: spins_that_reach_a_monster(state, move.to) for move in mr.legal_actions(state)}
    assert min(ways[move] for move in advice.actions) > min(ways.values())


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
            "does not fit your monster",
        ),
        (cards(["wild"]), ["discard wild"], "only choice"),
        (
            board(positions=["a2", "i5"], armies=[["roc"], ["ogre"]], spin=1),
            ["move b2"],
            "start a battle. In a tie, whoever started it wins.",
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
        gettext = ngettext = pgettext = npgettext = staticmethod(str.upper)

    view = cards(["zombie-head", "zombie-body", "wild"])
    advice = pickle.loads(pickle.dumps(bots.hint(view)))
    assert mr.Narrator(view, translations=Shouting()).say(advice) == str(advice).upper()


@both_games
@settings(max_examples=25)
@given(data=st.data())
def test_any_view_gets_legal_advice_that_says_when_there_are_several_choices(game, data):
    match = data.draw(testing.matches(STARTS[game], max_actions=80))
    for view in map(match.view, match.to_act):
        advice = bots.hint(view)
        assert advice.actions
        assert set(advice.actions) <= set(view.legal_actions)
        assert (advice.is_guess or "equally good" in str(advice)) == (len(advice.actions) > 1)
        assert 1 <= len(advice.reasons) <= 3
