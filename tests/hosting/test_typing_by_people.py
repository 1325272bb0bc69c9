"""Notation, loose typing, and the words that people read."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created, pocket
from tests.kit import told

HAND = ["wolfman-head", "wild", "mad-scientist", "igor-body"]
CARDS = created.edit(created.new_game(), hands={0: HAND}, tables={1: ["mummy-body", "mummy-head"]})
TAKING = pocket.edit(
    pocket.new_game(deck=pocket.Deck([*pocket.DECK, pocket.Card("Yéti Jr.", *["weak"] * 4)])),
    armies={1: ["vampire", "vampiress", "spring-heeled-jack", "Yéti Jr."]},
    spin="take",
)


@pytest.mark.parametrize(
    ("state", "text", "meant"),
    [
        (CARDS, "pl wolf", ["0 place wolfman-head"]),
        (CARDS, " 0  PLACE Wolfman Head ", ["0 place wolfman-head"]),
        (CARDS, "wolfman", ["0 place wolfman-head", "0 discard wolfman-head"]),
        (CARDS, "wild head", ["0 wild mummy-head"]),
        (CARDS, "wild", ["0 wild mummy-body", "0 wild mummy-head"]),
        (CARDS, "mad scientist", ["0 scientist", "0 discard mad-scientist"]),
        (CARDS, "d wild", ["0 discard wild"]),
        (CARDS, "place wild", []),
        (CARDS, "1 discard wild", []),
        (CARDS, "resign", ["0 resign"]),
        (CARDS, "r", []),
        (CARDS, "steal body", ["0 igor mummy-body", "0 wild mummy-body"]),
        (CARDS, "", []),
        (TAKING, "take vampire", ["0 take vampire"]),
        (TAKING, "vamp", ["0 take vampire", "0 take vampiress"]),
        (TAKING, "Spring-Heeled Jack", ["0 take spring-heeled-jack"]),
        (TAKING, "t yeti", ["0 take yéti-jr"]),
        (TAKING, "give vampire", []),
        (pocket.edit(TAKING, spin=1), "E4", ["0 move e4"]),
    ],
)
def test_loose_typing(state, text, meant):
    assert list(map(str, mr.suggest(mr.view(state, 0), text))) == meant
    assert mr.suggest(mr.view(state, mr.SPECTATOR), text) == ()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is not an action"),
        ("0 discard wild", "one of the verbs deal"),
        ("0 give tengu", "SEAT give CARD RIVAL"),
        ("0 spin 3", "chance spin RESULT"),
        ("chance move e4", "SEAT move TO"),
        ("0 challenge", r"RIVAL \[TERRITORY\]"),
        ("-1 pass", "A seat must be"),
        ("0 move !!", "a letter or a digit"),
        ("0 pass" + " " * 1000, "at most 1,000"),
        (None, "is text"),
    ],
)
def test_text_that_is_no_action_says_why(text, cause):
    with pytest.raises(mr.FormatError, match=cause):
        mr.parse_action(TAKING, text)


@given(st.text(min_size=1, max_size=12))
def test_any_name_that_is_accepted_survives_notation(title):
    try:
        card = pocket.Card(title, *["weak"] * 4)
    except mr.InvalidSetupError:
        assume(False)
    take = pocket.Take(0, card.title)
    assert (take.card, mr.parse_action(TAKING, str(take))) == (card.name, take)
    assert card.title.isprintable()


@pytest.mark.parametrize(
    ("state", "text", "meant"),
    [
        (CARDS, "place Zombie Head", "0 place zombie-head"),
        (CARDS, "0 discard wild", "0 discard wild"),
        (CARDS, "dance", ""),
        (CARDS, "", ""),
        (TAKING, "give Red Cap to Bo Peep", "0 give red-cap 1"),
        (TAKING, "challenge al", "0 challenge 0"),
        (pocket.edit(TAKING, spin=1), "d2", "0 move d2"),
        (pocket.edit(TAKING, spin=1), "Move to A1", "0 move a1"),
    ],
)
def test_typing_that_is_spelt_out_is_understood_even_if_it_is_illegal(state, text, meant):
    found = mr.suggest(mr.view(state, 0), text, names=["Al", "Bo Peep"], or_illegal=True)
    assert " ".join(map(str, found)) == meant


def test_actions_have_labels():
    actions = [pocket.Give(0, "red-cap", 1), pocket.Challenge(0, 1), pocket.Challenge(0, 1, "ice")]
    labels = ["Give Red Cap to Bo", "Challenge Bo", "Challenge Bo in the ice"]
    assert [action.describe(["Al", "Bo"]) for action in actions] == labels
    assert created.Igor(0, "mummy-head").describe() == "Igor: steal Mummy Head"


def test_events_are_sentences_with_names_that_a_terminal_will_not_obey():
    state = pocket.edit(pocket.new_game(), positions={0: "c4"}, board_cards={"g6": "roc"}, spin=2)
    assert [e.describe(["A\x1b[2Jl\n", "Bo"]) for e in told(state, "0 move g6")] == [
        "A[2Jl moves from c4 to g6, by tunnel from c3 to g7.",
        "A[2Jl collects Roc.",
        "Bo has no warriors left, and is out.",
        "The armies are spent. A[2Jl and Bo share the win (scores 0-0).",
    ]
    assert str(pocket.Stuck(1, clause="pocket.move.stuck")) == "Seat 1 has nowhere to go."
    assert str(pocket.Passed(0, clause="pocket.take.may")) == "Seat 0 passes."
