"""Finding a clause by its id, by a few words or by a player's question."""

import tomllib
from pathlib import Path

import pytest

import monsterrules as mr


def questions(file):
    return tomllib.loads(Path(__file__).with_name(file).read_text("utf-8")).items()


def found(search):
    return [clause.id for clause in mr.clauses(search=search)]


@pytest.mark.parametrize(("question", "answer"), questions("questions.toml"))
def test_a_players_question_finds_its_clause_among_the_first_five(question, answer):
    assert answer in found(question)[:5]


@pytest.mark.parametrize(
    ("search", "first"),
    [
        ("pocket.tunnel.chain", "pocket.tunnel.chain"),
        ("[POCKET.tunnel.chain]", "pocket.tunnel.chain"),
        ("tunnel.chain", "pocket.tunnel.chain"),
        ("tunnel chaining", "pocket.tunnel.chain"),
        ("hand limit", "created.hand.trim"),
        ("backtracking?", "pocket.move.backtracking"),
        ("no-landing force feild", "pocket.field.no-landing"),
        ("spite_steals", "created.steal.need"),
    ],
)
def test_a_search_puts_the_likeliest_clause_first(search, first):
    assert found(search)[0] == first


def test_the_questions_that_the_search_was_tuned_on_still_find_their_clauses():
    asked = questions("more_questions.toml")
    assert [question for question, answer in asked if answer not in found(question)[:5]] == []


def test_a_question_that_names_a_game_is_about_that_game():
    assert found("who goes first in the card game?")[0] == "created.turn.order"
    assert found("Who goes first in Monster in My Pocket")[0] == "pocket.turn.order"


def test_ties_finds_both_kinds_of_tie_first():
    assert set(found("ties")[:2]) == {"pocket.battle.tie", "pocket.end.ties"}


def test_every_clause_is_found_by_its_title():
    assert [c.id for c in mr.clauses() if c.id not in found(c.title)[:2]] == []


def test_one_word_finds_every_clause_that_has_it():
    having = {c.id for c in mr.clauses() if "tunnel" in f"{c.id} {c.text} {c.options}".lower()}
    assert having <= set(found("Tunnel"))
    assert all(id.startswith("pocket.") for id in found("Tunnel"))


def test_a_strange_word_finds_nothing_and_no_word_finds_everything():
    assert found("xylophone") == []
    assert mr.clauses(search="") == mr.clauses()


@pytest.mark.parametrize("search", [3, "a " * 1000])
def test_the_wrong_kind_of_search_is_our_error(search):
    with pytest.raises(mr.MonsterRulesError, match="must be"):
        mr.clauses(search=search)
