"""Notation, loose typing, and the words that people read."""

from random import Random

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
        (CARDS, "wolfman", ["0 place wolfman-head"]),
        (CARDS, "wild head", ["0 wild mummy-head"]),
        (CARDS, "wild", ["0 wild mummy-body", "0 wild mummy-head"]),
        (CARDS, "mad scientist", ["0 scientist"]),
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


NAMES = ["Ann", "Bob", "Chuck"]
PLAYING = created.edit(
    created.new_game(3),
    hands={0: ["vampire-head", "wild", "zombie-left-arm", "igor-body", "mad-scientist"]},
    tables=[["mummy-head"], ["wolfman-body", "mummy-left-leg"], ["zombie-body"]],
)
TRIMMING = created.edit(PLAYING, plays_left=0)
MOVING = pocket.edit(
    pocket.new_game(3),
    positions=["e5", "a1", "a2"],
    armies=[["vampiress", "ogre", "kraken"], ["tengu", "spring-heeled-jack"], ["roc"]],
    board_cards={"e4": "jotun-troll"},
    spin=1,
)
GIVING, ROBBING = pocket.edit(MOVING, spin="give"), pocket.edit(MOVING, spin="take")
MEETING = pocket.edit(MOVING, positions=["a1"] * 3, phase="challenge")
FIGHTING = pocket.edit(MEETING, battle=pocket.Battle(0, 1, "ice"))


def suggested(state, text, **how):
    found = mr.suggest(mr.view(state, 0), text, names=NAMES, **how)
    return ", ".join(str(action).removeprefix("0 ") for action in found)


@pytest.mark.parametrize(
    ("state", "texts", "meant"),
    [
        (ROBBING, "take tengu from bob|take Bob's tengu|I'll grab the Tengu", "take tengu"),
        (ROBBING, "take from chuck|steal roc", "take roc"),
        (ROBBING, "take nothing|skip|p", "pass"),
        (GIVING, "give bob ogre|Ann gives the ogre to Bob|o b|hand ogre to 1", "give ogre 1"),
        (GIVING, "give vamp bob", "give vampiress 1"),
        (MOVING, "go to e4|e5-e4|e5e4|from e5 to e4|e5 -> e4|collect troll", "move e4"),
        (MEETING, "fight bob|chall bob|Bob|attack seat 1", "challenge 1"),
        (FIGHTING, "fight with kraken|use the Kraken|k", "pick kraken"),
        (PLAYING, "play zombie arm|put down left arm|place", "place zombie-left-arm"),
        (PLAYING, "steal bob's body|take body from bob", "igor wolfman-body, wild wolfman-body"),
        (PLAYING, "use wild on wolfman body|steal wolfman torso with wild", "wild wolfman-body"),
        (PLAYING, "use igor to steal Chuck's body|igor chuck", "igor zombie-body"),
        (PLAYING, "wild chuck|use wild on Chuck", "wild zombie-body"),
        (PLAYING, "throw away wild|throw the wild away|get rid of wild|d w", "discard wild"),
        (PLAYING, "play mad scientist|mad", "scientist"),
        (PLAYING, "I resign|Resign!", "resign"),
    ],
)
def test_everyday_phrases_are_understood(state, texts, meant):
    for text in texts.split("|"):
        assert suggested(state, text) == suggested(state, text, or_illegal=True) == meant, text


@pytest.mark.parametrize(
    ("state", "texts"),
    [
        (PLAYING, "v|vampire|vampire head|play vampire head|d|do not discard wild|keep wild"),
        (PLAYING, "res|resi|don't resign|give up|bob resigns|play mummy leg|steal chuck's leg"),
        (TRIMMING, "v|wild|Mad Scientist|play wild"),
        (GIVING, "give vampire to bob|vampire|give ogre to dave|bob gives ogre|take ogre"),
        (ROBBING, "take tengu from chuck|give tengu|take ogre"),
        (MOVING, "e4-e5|d5-e4|e|e40"),
        (FIGHTING, "kracken|fight with vampire"),
    ],
)
def test_nothing_costly_is_guessed(state, texts):
    for text in texts.split("|"):
        assert suggested(state, text) == "", text
        for action in mr.suggest(mr.view(state, 0), text, names=NAMES, or_illegal=True):
            assert mr.why_illegal(state, action), text


def test_the_full_name_of_one_card_never_stands_for_another():
    leaders = MOVING.leaders
    army = [card.name for card in pocket.DECK if card.name not in (*leaders, "roc")]
    for card in pocket.DECK:
        others = [name for name in army if name != card.name]
        state = pocket.edit(ROBBING, armies=[[], others, []], board_cards={"e4": "roc"})
        assert suggested(state, f"take {card.title}") == suggested(state, card.title) == ""


@given(
    st.lists(st.sampled_from(" ".join(PLAYING.deck.cards).replace("-", " ").split()), max_size=3),
    st.integers(1, 9),
)
def test_no_words_of_cards_discard_or_resign(words, letters):
    for state in PLAYING, TRIMMING:
        found = suggested(state, " ".join(word[:letters] for word in words), or_illegal=True)
        assert "discard" not in found
        assert "resign" not in found


@pytest.mark.parametrize(
    ("state", "text", "meant"),
    [
        (FIGHTING, "kracken", "pick kraken"),
        (FIGHTING, "fihgt with kraken", "pick kraken"),
        (GIVING, "give kracken to bob", "give kraken 1"),
        (GIVING, "give vampire to bob", "give vampiress 1"),
        (ROBBING, "take tengu from chuck", "take tengu"),
        (ROBBING, "springheeled jack", "take spring-heeled-jack"),
        (PLAYING, "discrad wild", "discard wild"),
        (PLAYING, "place zombei arm", "place zombie-left-arm"),
        (PLAYING, "v", "discard vampire-head"),
        (PLAYING, "I give up", "resign"),
        (PLAYING, "banana", ""),
    ],
)
def test_a_near_miss_is_given_only_to_one_who_will_ask_about_it(state, text, meant):
    assert (suggested(state, text), suggested(state, text, near=True)) == ("", meant)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is not an action"),
        ("Move  E4", "Say who acts first: '0 move e4'"),
        ("spin 3", "Say who acts first: 'chance spin 3'"),
        ("give tengu", "Say who acts first: 'SEAT give CARD RIVAL'"),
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
        (TAKING, "take tengu from Bo Peep", "0 take tengu"),
        (CARDS, "steal zombie body with igor", "0 igor zombie-body"),
        (pocket.edit(TAKING, spin=1), "go to z1", "0 move z1"),
        (TAKING, "challenge al", "0 challenge 0"),
        (pocket.edit(TAKING, spin=1), "d2", "0 move d2"),
        (pocket.edit(TAKING, spin=1), "Move to A1", "0 move a1"),
    ],
)
def test_typing_that_is_spelt_out_is_understood_even_if_it_is_illegal(state, text, meant):
    found = mr.suggest(mr.view(state, 0), text, names=["Al", "Bo Peep"], or_illegal=True)
    assert " ".join(map(str, found)) == meant


def test_the_full_name_of_a_player_never_stands_for_a_card():
    view = mr.view(pocket.edit(FIGHTING, armies={0: ["cyclops", "ogre"]}), 0)
    for text in "fight Cy", "Cy", "pick cy's":
        assert mr.suggest(view, text, names=["Ann", "Cy", "Bob"]) == (), text
    for text, names in ("cyc", ["Ann", "Cy", "Bob"]), ("cy", NAMES), ("p cyc", ["Ann", "P", "Bo"]):
        assert mr.suggest(view, text, names=names) == (pocket.Pick(0, "cyclops"),), text


def test_an_emoji_in_a_name_need_not_be_typed_and_may_be():
    view = mr.view(GIVING, 0)
    for text in "give ogre to bob", "give Ogre \u2694\ufe0f to Bob \u2764\ufe0f":
        found = mr.suggest(view, text, names=["Ann", "Bob \u2764\ufe0f", "Bobby"])
        assert found == (pocket.Give(0, "ogre", 1),)


TABLES = [["mummy-head"], ["zombie-body"], ["wolfman-head"]]
WITH_IGOR = created.edit(created.new_game(3), hands={0: ["igor-head"]}, tables=TABLES)
WITH_WILD = created.edit(WITH_IGOR, hands={0: ["wild"]})


@pytest.mark.parametrize(
    ("state", "texts", "meant"),
    [
        (WITH_IGOR, "play igor head on bob|play igor head|play wild|lay mad scientist", ""),
        (WITH_IGOR, "wild bob|wild head|igor bob's head|steal wild", ""),
        (WITH_IGOR, "place igor head", "place igor-head"),
        (WITH_IGOR, "steal wolfman head", "igor wolfman-head"),
        (WITH_WILD, "steal wolfman head", "wild wolfman-head"),
        (WITH_WILD, "steal wolfman head with igor", "igor wolfman-head"),
        (pocket.edit(MOVING, spin=2), "get jotun troll|take bob|move ogre", ""),
        (ROBBING, "d4", ""),
        (ROBBING, "get jotun troll", "take jotun-troll"),
    ],
)
def test_an_illegal_action_is_the_one_that_was_meant_or_none(state, texts, meant):
    for text in texts.split("|"):
        assert suggested(state, text, or_illegal=True) == meant, text


@pytest.mark.parametrize(
    "call",
    [
        mr.choices,
        mr.Narrator,
        mr.rules_in_force,
        lambda state: mr.bots.hint(state),
        lambda state: mr.suggest(state, "e4"),
        lambda state: mr.preview(state, pocket.Move(0, "e4")),
        lambda state: mr.sample_state(state, Random(1)),
        lambda state: pocket.routes(state, "e4"),
    ],
)
def test_a_state_in_place_of_a_view_is_told_how_to_get_one(call):
    with pytest.raises(mr.MonsterRulesError, match=r"Call view\(state, seat\)"):
        call(MOVING)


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
        "The armies are spent. A[2Jl and Bo share the win (scores 0 for A[2Jl and 0 for Bo).",
    ]
    assert str(pocket.Passed(1, clause="pocket.take.may")) == "Seat 1 passes."
    assert str(pocket.Passed(0, clause="pocket.take.may")) == "Seat 0 passes."
