"""With a catalogue, the terminal says nothing in English."""

import re
from pathlib import Path
from random import Random

import pytest

import monsterrules as mr
from monsterrules import created, pocket
from tests.cli.kit import lines, saved
from tests.words.pseudo import catalogue, compiled, disguised, english_in

NAMES = "Аня Боря"
PRINTED = [card.title for card in pocket.DECK]


@pytest.fixture(autouse=True)
def _catalogue(run, monkeypatch):
    Path("xx.mo").write_bytes(compiled())
    monkeypatch.setenv("MONSTERRULES_TRANSLATIONS", "xx.mo")


def english(said):
    """But for commands to copy, flags, clauses' ids and the titles that a deck gives."""
    code = r"monsterrules .*|--[\w-]+|\b(pocket|created|host)\.[\w.-]+"
    return english_in(re.sub(code, "", said), PRINTED)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["pocket --card-count 4", "created"])
def test_playing_replaying_and_reviewing(run, game):
    slips = ["", "?", "ъ", "hint", "rule turn", "rule zzz", "resign", disguised("no")]
    slips += ["move a1", "place wild", "move", "discard", "give up", "\ufffd"]
    said = run(f"play {game} {NAMES} --seed 1 --save g.json", lines(*slips))
    said += run("play --resume g.json", lines("1") * 150)
    said += run("play --resume g.json", lines("", "resign", disguised("yes")))
    assert saved("g.json").outcome
    assert english(said + run("replay g.json")) == []


def test_a_review(run):
    five = [f"mummy-{slot}" for slot in ("head", "body", "left-arm", "right-arm", "left-leg")]
    start = created.edit(created.new_game(), hands={0: ["zombie-right-leg"]}, tables=[five, []])
    match = mr.Match.start(created.edit(start, phase="play"), seed=1, names=NAMES.split())
    Path("g.json").write_text(mr.dumps(match.play(created.Discard(0, "zombie-right-leg"), seat=0)))
    said = run("replay g.json --review --playouts 8")
    assert "%" in said
    assert english(said) == []


@pytest.mark.parametrize("game", ["pocket --card-count 4", "created"])
def test_refereeing_by_the_translated_labels(run, game):
    said = run(
        f"referee {game} {NAMES} --save g.json", lines("undo", "help", "correct", "ъ, ь", "ъ ь")
    )
    match, rng, typed = saved("g.json"), Random(1), []
    narrator = mr.Narrator(match.view(0), match.names, catalogue())
    while not match.outcome:
        actor = match.to_act[0]
        if actor is mr.CHANCE:
            action = mr.random_action(match.state, rng)
        else:
            action = mr.bots.heuristic_bot(match.view(actor), rng)
        typed.append(narrator.say(action))
        match = match.play(action, seat=actor)
    said += run("referee --resume g.json", lines(*typed, "undo", "show", "correct ъ", typed[-1]))
    assert saved("g.json").state == match.state
    assert english(said) == []


def test_a_rule(run, monkeypatch):
    monkeypatch.delenv("MONSTERRULES_TRANSLATIONS")
    said = run("rule pocket.tunnel.chain --translations xx.mo")
    assert disguised(mr.clause("pocket.tunnel.chain").text)[:60] in said
