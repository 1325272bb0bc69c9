"""``monsterrules rule``."""

import re

import pytest

import monsterrules as mr
from monsterrules.cli import rule as command


@pytest.fixture
def rule(capsys):
    def printed(words, **flags):
        command.rule(words.split(), **flags)
        return " ".join(capsys.readouterr().out.split())

    return printed


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("hand limit", ["created.hand.trim"]),
        ("tunnel chaining", ["pocket.tunnel.chain"]),
        ("ties", ["pocket.end.ties", "pocket.battle.tie"]),
    ],
)
def test_the_best_matches_come_first(rule, words, first):
    assert re.findall(r"\b(?:pocket|created|host)\.\S+", rule(words))[: len(first)] == first


def test_a_rule_is_printed_with_its_source_and_its_options_question(rule):
    said = rule("pocket.end.winner")
    assert said.startswith("pocket.end.winner Who wins the game The player with the largest")
    assert "Ending the Game, and our ruling" in said
    assert "Can a player who is out still win? anyone: " in said


def test_lesser_matches_are_listed_by_title_alone(rule):
    said = rule("pocket.tunnel")
    assert said.endswith("pocket.tunnel.chain Tunnel chaining")
    assert "Other rules that match:" in said


def test_the_search_can_be_kept_to_one_game(rule):
    said = rule("who goes first", game="created")
    assert said.startswith("created.turn.order")
    assert "pocket." not in said
    with pytest.raises(mr.MonsterRulesError, match="--game must be"):
        rule("who goes first", game="chess")
