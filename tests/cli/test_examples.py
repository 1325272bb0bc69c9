"""Every example in docs/terminal.md and in the referee's help, typed exactly as it is written."""

import re
import shlex

import pytest

from monsterrules import created, pocket
from tests.cli.kit import BEFORE_A_BATTLE, lines, save, saved
from tests.kit import ROOT

PAGE = (ROOT / "docs/terminal.md").read_text("utf-8")
SECTIONS = dict(re.findall(r"^## (\w+).*\n((?:(?!## ).*\n)*)", PAGE, re.M))

LAYING, DEALING = pocket.new_game(), created.new_game()
SPINNING = BEFORE_A_BATTLE
GIVING = pocket.edit(SPINNING, phase="give")
TAKING = pocket.edit(SPINNING, phase="take")
CHALLENGING = pocket.edit(SPINNING, positions=["e3", "e3"], phase="challenge")
PROTECTED = pocket.edit(SPINNING, positions=["e5", "d2"], protected=[1])
ON_A_FIELD = pocket.edit(PROTECTED, protected=[])
HANDS = {"hands": [["mummy-head", "wild"], ["igor-head"]], "tables": [[], ["zombie-body"]]}
PLAYING = created.edit(DEALING, **HANDS, phase="play")
DRAWING = created.edit(DEALING, **HANDS, phase="draw")

BATTLE = "kraken strong, ogre weak"
# Each example: the state, any lines that must come first, and words that show it was understood.
AT_THE_REFEREE = {
    "kraken c4, ogre d5": (LAYING, "Ogre is laid on d5"),
    "2": (SPINNING, "Ann spins 2."),
    "e3": (SPINNING, "2", "Ann moves from e5 to e3."),
    "2 e3": (SPINNING, "Ann moves from e5 to e3."),
    "2, e3": (SPINNING, "Ann moves from e5 to e3."),
    "spun 2 and moved to e3": (SPINNING, "Ann moves from e5 to e3."),
    "give bob roc": (GIVING, "Ann gives Roc to Bob."),
    BATTLE: (CHALLENGING, "Ann's Kraken (strong) meets Bob's Ogre (weak) in the ice."),
    "d2": (CHALLENGING, BATTLE, "force field at d2."),
    "ice": (CHALLENGING, BATTLE, "force field at d2."),
    "undo": (SPINNING, "2", "Undone: Spin 2"),
    "yes": (LAYING, "kracken c4", "Kraken is laid on c4"),
    "show": (SPINNING, "Army: Kraken, Roc"),
    "help": (SPINNING, "For example"),
    "correct": (SPINNING, "To move a leader"),
    "rule WORD": (SPINNING, "pocket.tunnel."),
    "NAME resigns": (SPINNING, "Bob resigns."),
    "quit": (SPINNING, "Saved."),
    "correct Bob to e4": (SPINNING, "on e4, score 0"),
    "correct ogre to c4": (SPINNING, "c4 Ogre"),
    "correct ogre to Bob's pile, roc to Bob's pile": (SPINNING, "on e3, score 2"),
    "correct turn to Bob": (SPINNING, "Bob to spin."),
    "correct protection to Bob": (ON_A_FIELD, "protected"),
    "correct Bob's protection to the box": (PROTECTED, "on d2, score 0"),
    "Ann: mummy head, wild, zombie body": (
        DEALING,
        "Bob: igor head, igor body",
        "dealt Zombie Body",
    ),
    "Bob: mummy head, wild, igor body": (DEALING, "Ann: wild, mad, mad", "Bob is dealt Igor Body."),
    "igor body": (DRAWING, "Ann draws Igor Body."),
    "play mummy head": (PLAYING, "Ann places Mummy Head."),
    "steal bob's body": (PLAYING, "Zombie Body from Bob"),
    "discard wild": (PLAYING, "Ann discards Wild."),
    "correct mummy head to Bob's table": (PLAYING, "Ann holds Wild."),
    "correct wild from Ann's hand to the pile": (PLAYING, "Ann holds Mummy Head."),
}
AT_PLAY = {
    "1": (PLAYING, "Ann places Mummy Head."),
    "e4": (pocket.edit(SPINNING, spin=1), "Ann moves from e5 to e4."),
    "take tengu from bob": (TAKING, "Ann takes Tengu from Bob."),
    "steal bob's body": (PLAYING, "Zombie Body from Bob"),
    "discard wild": (PLAYING, "Ann discards Wild."),
    "hint": (PLAYING, "The expert's advice:\n 1) Place Mummy Head"),
    "rule tunnel": (GIVING, "pocket.tunnel."),
    "resign": (PLAYING, "Really resign?"),
    "quit": (PLAYING, "Saved."),
}


def typed_in(section):
    """All that stands in backticks and is not a command, a flag or a bot."""
    found = re.findall("`([^`]+)`", re.sub("(?s)```.*?```|{ref}`.*?`", "", SECTIONS[section]))
    bots = "random", "heuristic", "search", "expert"
    return {text for text in found if not text.startswith("--") and text not in bots}


def test_the_examples_here_are_those_of_the_manual_and_the_help(run):
    written = typed_in("Refereeing")
    for state in SPINNING, PLAYING:
        save("g.json", state, manual_chance=True)
        said = run("referee --resume g.json", lines("help", "correct"))
        said = said[said.index("Type what happens") :]
        written |= set(re.findall(r": (correct .*)", said))
        written |= set(re.findall(r"(?<!\w)'(.+?)'(?!\w)", " ".join(said.split())))
    assert (written, typed_in("Playing")) == (AT_THE_REFEREE.keys(), AT_PLAY.keys())


@pytest.mark.parametrize("example", AT_THE_REFEREE)
def test_an_example_for_the_referee(run, example):
    state, *before, answer = AT_THE_REFEREE[example]
    save("g.json", state, manual_chance=True, names=["Ann", "Bob"])
    typed = example.replace("WORD", "tunnel").replace("NAME", "Bob")
    said = run("referee --resume g.json", lines(*before, typed))
    assert answer in said.split("> ", len(before) + 1)[-1]
    assert not re.search("not understand|Not entered|The rule:", said)
    if example.startswith("correct "):
        assert len(saved("g.json").history) == 1


@pytest.mark.parametrize("example", AT_PLAY)
def test_an_example_for_a_player(run, example):
    state, answer = AT_PLAY[example]
    save("g.json", state, names=["Ann", "Bob"])
    passed = [""] if state.game == "created" else []  # the keyboard, before each hand is shown
    said = run("play --resume g.json", lines(*passed, example, *passed))
    assert answer in said.split("Ann> ", 1)[1]


@pytest.mark.slow
def test_the_commands_run_in_the_order_in_which_they_are_written(run):
    commands = re.findall(r"^\$ monsterrules (.*)", PAGE, re.M)
    assert len(commands) == PAGE.count("\n$ ") > 10
    for command in commands:
        said = run(shlex.split(command), lines("", "1"))
        assert said
        assert not said.startswith("failed"), command
    assert any(isinstance(action.seat, int) for action in saved("friday.json").history)
