"""Refereeing a real table."""

from pathlib import Path
from random import Random

import pytest

import monsterrules as mr
from monsterrules import bots, created, formats, pocket
from tests.cli.kit import BEFORE_A_BATTLE, lines, save, saved

NAMES = ["Ann", "Bob"]
RESUME = "monsterrules referee pocket --resume g.json\n"


def test_a_whole_game_from_names_alone_with_a_typo_an_undo_a_correction_and_a_restart(run):
    names = "Witch", "Roc", "Kraken", "Ogre", "Spring-Heeled Jack", "Yéti"
    Path("cards.txt").write_text(lines("Name", *names), "utf-8")
    said = run(
        "referee pocket Ann Bob --deck cards.txt --card-count 4 --save g.json",
        lines(
            "f5 ogre, kracken on e4",
            "yes",
            "jack d5 yeti e6",
            "2",
            "undo",
            "1",
            "e3",
            "e4",
            "1, f5",
            "1",
        ),
    )
    assert "Did you mean: Deal Kraken?" in said
    assert "Undone: Spin 2" in said
    assert "No route of exactly 1 step ends on e3. [pocket.move.exact]\nThe rule: " in said
    assert "What does Bob spin? (1, 2, 3, 4, 5, 6, give, take)" in said
    assert said.endswith("What does Ann do?\nd4  e3  e5  f4\n> \nSaved. To go on:\n" + RESUME)
    said = run(
        RESUME.split()[1:],
        lines(
            "undo",
            "correct jack to Ann, yeti to Bob",
            "2",
            "e4-f5",
            "fight bob",
            "kraken strong",
            "ogre",
            "weak",
            "h4",
            "2, h5",
        ),
    )
    assert "Ann's Kraken (strong) meets Bob's Ogre (weak) in the city. Ann wins." in said
    said = run(
        "referee --resume g.json",
        lines("1, g4", "2, g4", "", "jack superpower, yeti superpower", "d2"),
    )
    assert "The game is over." in said
    match = saved("g.json")
    assert (match.outcome.scores, match.outcome.reason) == ((2, 2), mr.Reason.ARMIES_SPENT)
    assert match.state.deck["kraken"] == pocket.Card("Kraken", None, None, None, "strong")
    assert sum(isinstance(step, mr.Correction) for step in match.history) == 1
    assert formats.read_record(run("replay g.json --record")).state == match.state


@pytest.mark.slow
@pytest.mark.parametrize("game", ["pocket --card-count 6", "created"])
@pytest.mark.parametrize("spelling", ["notation", "labels"])
def test_any_game_can_be_entered(run, game, spelling):
    run(f"referee {game} Ann Bob Cy --save g.json")
    match, rng, typed = saved("g.json"), Random(1), []
    narrator = mr.Narrator(match.view(0), match.names)
    while not match.outcome:
        actor = match.to_act[-1]
        if actor is mr.CHANCE:
            action = mr.random_action(match.state, rng)
        else:
            action = bots.heuristic_bot(match.view(actor), rng)
        typed.append(str(action) if spelling == "notation" else narrator.say(action))
        match = match.play(action, seat=actor)
    run("referee --resume g.json", lines(*typed))
    assert saved("g.json") == match


def test_our_invented_ratings_never_judge_a_real_battle(run):
    run("referee pocket 3")
    state = saved("pocket-1.json").state
    assert (state.players, len(state.deck)) == (3, len(pocket.DECK))
    assert {card.rating(t) for card in state.deck for t in pocket.TERRITORIES} == {None}


def test_leaders_can_be_named_while_cards_are_laid(run):
    said = run(
        "referee pocket", lines("ogre a1", "hydra a2", "leaders witch, the phantom", "hydra a2")
    )
    assert "[pocket.setup.leaders]" in said
    state = saved("pocket-1.json").state
    assert state.leaders == ("witch", "the-phantom")
    assert state.board_cards == {"a1": "ogre", "a2": "hydra"}


def test_a_card_and_its_space_are_entered_and_undone_together(run):
    said = run("referee pocket", lines("roc a1 the beast a2", "undo", "ogre e5, tengu a3"))
    assert "Not entered: tengu a3" in said
    state = saved("pocket-1.json").state
    assert (state.board_cards, state.dealt) == ({"a1": "roc"}, None)


def test_hands_can_be_typed_one_player_at_a_time_and_a_typo_is_queried_at_once(run):
    typed = ["Bob: mummy head, wlid, igor body", "y", "ann has wild, zombie body, mad", "igor head"]
    said = run("referee created Ann Bob", lines(*typed))
    assert "Did you mean: Wild?" in said.split("> ")[1]
    state = saved("created-1.json").state
    assert state.top_discard == "igor-head"
    assert state.hands == (
        ("mad-scientist", "wild", "zombie-body"),
        ("igor-body", "mummy-head", "wild"),
    )


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("Ann: xyzzy, zombie head", "I did not understand 'xyzzy'. Type the whole hand again."),
        ("Ann: zombie head, mummy", "'mummy' could mean: Mummy Body, "),
        ("Ann: zombie head, wild", "not have that many of Wild"),
        ("wild", "not have that many of Wild"),
        ("Bob: zombie head", "more cards than Bob is dealt"),
        ("Ann resigns", "[created.resign."),
    ],
)
def test_a_wrong_hand_is_refused_on_its_own_line_and_leaves_no_gap(run, line, answer):
    typed = "Bob: wild, wild, igor body", line, "Ann: mummy head, mummy body, igor head"
    said = run("referee created Ann Bob", lines(*typed))
    assert answer in said.split("> ")[2]
    assert saved("created-1.json").state.hands == (
        ("igor-head", "mummy-body", "mummy-head"),
        ("igor-body", "wild", "wild"),
    )


def entered(run, state, *typed):
    """What the referee says to the last line, and the game's actions in notation."""
    save("g.json", state, manual_chance=True, names=NAMES)
    said = run("referee --resume g.json", lines(*typed))
    return said.split("> ")[len(typed)], [str(action) for action in saved("g.json").history]


FOUGHT = ["chance spin 2", "0 move e3", "0 challenge 1", "0 pick kraken", "1 pick ogre"]
FOUGHT += ["chance rate kraken strong", "chance rate ogre weak", "0 field d2"]


@pytest.mark.parametrize(
    "typed",
    [
        ["2 e3", "kraken strong, ogre weak", "ice"],
        ["spun 2 and moved to e3, kraken strong vs ogre weak, Ann went to the ice field"],
        ["two e3", "kraken strong ogre weak", "field in the ice"],
        ["2, e3", "kracken strong, ogre weak", "yes", "d2"],
        ["2, e3", "kraken", "kraken is strong", "ogre", "weak", "ice"],
        ["2 e3", "Ann picks kraken and Bob picks ogre", "strong, weak", "the Ice Cave"],
        ["2 e3", "kraken strnog, ogre weka, ice", "yes", "yes"],
    ],
)
def test_a_forced_challenge_is_taken_as_given(run, typed):
    assert entered(run, BEFORE_A_BATTLE, *typed)[1] == FOUGHT


@pytest.mark.parametrize("first", ["kraken weak", "kraken weak, ogre blah"])
@pytest.mark.parametrize("again", ["kraken strong, ogre weak", "ogre weak, kraken strong"])
def test_a_rating_that_is_typed_again_replaces_the_one_that_was_kept(run, first, again):
    assert entered(run, BEFORE_A_BATTLE, "2 e3", first, again, "ice")[1] == FOUGHT


@pytest.mark.parametrize("name", ["city", "New York", "new york city", "NYC"])
def test_a_territory_can_be_called_what_the_book_calls_it(run, name):
    history = entered(run, BEFORE_A_BATTLE, "2 e3, kraken strong, ogre weak", name)[1]
    assert pocket.BOARD.spaces[history[-1].removeprefix("0 field ")].territory == "city"


def test_and_parts_a_hand_and_a_draw_from_its_play(run):
    hands = "Ann: mummy head, wild and igor body", "Bob: wild and zombie body and mummy body"
    ann = "Ann drew zombie head and placed mummy head"
    bob = "Bob drew igor head and then use wild and take Ann's head"
    run("referee created Ann Bob", lines(*hands, "vampire head", ann, bob))
    assert [str(action) for action in saved("created-1.json").history[-4:]] == [
        "chance draw zombie-head",
        "0 place mummy-head",
        "chance draw igor-head",
        "1 wild mummy-head",
    ]


def test_forced_picks_and_a_forced_gift_are_taken_as_given(run):
    lone = pocket.edit(BEFORE_A_BATTLE, armies=[["kraken"], ["ogre"]])
    assert entered(run, lone, "2 e3", "strong, weak", "ice")[1] == FOUGHT
    gift = ["chance spin give", "0 give kraken 1", "chance spin 1"]
    assert entered(run, lone, "give", "1")[1] == gift


def test_a_rating_that_the_deck_gives_is_checked_and_need_not_be_entered(run):
    rated = pocket.edit(pocket.new_game(), positions=["e5", "e3"], armies=[["roc"], ["ogre"]])
    right = pocket.DECK["roc"].rating("ice")
    wrong = next(rating for rating in pocket.Rating if rating != right)
    assert f"says that Roc is {right} in the ice." in entered(run, rated, "2 e3", f"roc {wrong}")[0]
    said, history = entered(run, rated, "2 e3", f"roc {right}")
    assert (history[-1], "Not entered" in said) == ("0 pick roc", False)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        (["blah"], "I did not understand 'blah'."),
        (["spin foo"], "I did not understand 'foo' in 'spin foo'."),
        (["spun 2 metres"], "I did not understand 'metres' in"),
        (["2 e3", "blah"], "I did not understand 'blah'."),
        (["give", "give blah"], "I did not understand 'blah' in"),
        (["9"], "The spinner has no 9. [pocket.turn.spin]"),
        (["e3"], "Something else must happen first. [pocket.turn.actor]"),
        (["2", "3"], "Something else must happen first. [pocket.turn.actor]"),
        (["Bob 2 e5"], "It is for Ann to act now, not for Bob. [pocket.turn.actor]"),
        (["Bob spins 2"], "It is for Ann to act now, not for Bob. [pocket.turn.actor]"),
        (["give", "give ogre"], "Ogre is not in your army. [pocket.give.must]"),
        (["2 e3, kraken strong, ogre weak", "e4"], "not a force field. [pocket.field.victor]"),
    ],
)
def test_what_is_not_understood_is_told_from_what_the_rules_forbid(run, typed, answer):
    said, history = entered(run, BEFORE_A_BATTLE, *typed)
    assert answer in said
    assert ("The rule: " in said) != ("not understand" in answer)
    assert history == entered(run, BEFORE_A_BATTLE, *typed[:-1])[1]


def test_a_refused_correction_uses_the_names_whatever_they_are(run):
    save("g.json", BEFORE_A_BATTLE, manual_chance=True, names=["Seat 1", "{seat} \\1"])
    said = run("referee --resume g.json", lines("correct hydra to a1"))
    assert "{seat} \\1's leader shares a1 with a card. [pocket.collect.on-landing]" in said


BOARD = pocket.edit(
    pocket.new_game(),
    positions=["d2", "a1"],
    protected=[0],
    board_cards={"c4": "roc"},
    armies=[["vampire"], ["ogre"]],
    victory_piles=[["tengu", "witch"], []],
)
CARDS = created.edit(
    created.new_game(),
    hands=[["wild", "mummy-head"], ["igor-body"]],
    tables=[[], ["zombie-body"]],
    discards=["wild"],
)


@pytest.mark.parametrize(
    ("state", "text", "field", "value"),
    [
        (BOARD, "bob to e4", "positions", ("d2", "e4")),
        (BOARD, "Ann's leader is on e4", "protected", ()),
        (BOARD, "hydra e4", "positions", ("d2", "e4")),
        (BOARD, "vampire c5", "board_cards", {"c4": "roc", "c5": "vampire"}),
        (BOARD, "roc to the box, kraken to c4", "board_cards", {"c4": "kraken"}),
        (BOARD, "vampire from Ann to Bob", "armies", ((), ("ogre", "vampire"))),
        (BOARD, "tengu to bob's pile, witch bob pile", "victory_piles", ((), ("tengu", "witch"))),
        (BOARD, "turn to bob", "turn", 1),
        (BOARD, "ann's protection to the box", "protected", ()),
        (CARDS, "zombie body to ann's table", "tables", (("zombie-body",), ())),
        (CARDS, "wild from discards to bob's hand", "discards", ()),
        (CARDS, "mummy head to pile, wild to ann's hand", "hands", (("wild",) * 2, ("igor-body",))),
        (CARDS, "turn bob", "turn", 1),
    ],
)
def test_a_correction_moves_a_thing_to_a_place(run, state, text, field, value):
    save("g.json", state, manual_chance=True, names=NAMES)
    run("referee --resume g.json", lines(f"correct {text}"))
    assert getattr(saved("g.json").state, field) == value
    run("referee --resume g.json", lines("undo"))
    assert saved("g.json").state == state


@pytest.mark.parametrize(
    ("state", "text", "answer"),
    [
        (BOARD, "correct", "To move a leader"),
        (BOARD, "correct vamp to bob", "just one thing"),
        (BOARD, "correct kraken to c4", "Roc lies on c4"),
        (BOARD, "correct bob to ann", "cannot go there"),
        (BOARD, "correct tengu to bob", "[pocket.battle.spoils]"),
        (BOARD, "correct bob to c4", "Bob's leader shares c4 with a card."),
        (BOARD, "correct bob to c4", "go on one line"),
        (BOARD, "correct bob to a1", "so already"),
        (BOARD, "leaders roc, ogre", "before the last card"),
        (BOARD, "bob moves to a2", "must happen first"),
        (pocket.edit(BOARD, spin=1), "bob moves to a2", "not for Bob"),
        (BOARD, "undo", "nothing to undo"),
        (CARDS, "correct wild to pile", "Say from which"),
        (CARDS, "correct wild from bob's hand to pile", "Wild is not there"),
        (CARDS, "discard", "could mean"),
        (CARDS, "correct wild from discards to bob's table", "Bob has Wild on the table"),
        (created.edit(CARDS, phase="draw"), "wild", "Wild is not in the draw pile. ["),
        (created.edit(CARDS, phase="draw"), "Bob draws igor head", "not for Bob. ["),
        (pocket.new_game(), "correct bob to e4", "Finish the set-up"),
    ],
)
def test_what_cannot_be_entered_is_explained_and_changes_nothing(run, state, text, answer):
    save("g.json", state, manual_chance=True, names=NAMES)
    assert answer in run("referee --resume g.json", lines(text))
    assert saved("g.json").history == ()


@pytest.mark.parametrize(
    "text", ["two, d4", "Ann spun a two, she moves to d4", "ann spins 2 and then goes to d4"]
)
def test_a_turn_can_be_told_as_a_sentence(run, text):
    save("g.json", BOARD, manual_chance=True, names=NAMES)
    run("referee --resume g.json", lines(text))
    assert saved("g.json").history == (pocket.Spin(2), pocket.Move(0, "d4"))


def test_anyone_can_resign_and_the_end_can_be_undone(run):
    save("g.json", BOARD, manual_chance=True, names=NAMES)
    assert "Ann wins" in run("referee --resume g.json", lines("Bob resigns", "3", "undo"))
    assert saved("g.json").history == ()
