"""Searching the clauses, and reading them as a game's options have them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created, pocket
from monsterrules.core.options import readings
from monsterrules.rulebook import all_pieces
from tests.kit import SETUPS, both_games


def in_force(state):
    return {c.id: c.text for c in mr.rules_in_force(mr.view(state, mr.SPECTATOR))}


@both_games
@given(data=st.data())
def test_the_rules_in_force_give_the_chosen_reading_and_no_other(game, data):
    state = data.draw(SETUPS[game])
    for clause in mr.rules_in_force(mr.view(state, 0)):
        assert clause.id.startswith(f"{game}.")
        assert "default" not in clause.text
        assert clause.options or clause == mr.clause(clause.id)
        for option in clause.options:
            ignored = option == "challenge_building" and state.version == "A"
            said = [
                v
                for v, text in readings(type(state.options), option).items()
                if text in clause.text
            ]
            assert said == ([] if ignored else [getattr(state.options, option)])


def test_each_version_has_its_own_clauses_and_the_board_game_has_all():
    a, b = (in_force(created.new_game(version=version)).keys() for version in "AB")
    assert a - b == {"created.part.mixed", "created.win.mixed"}
    assert b - a == {"created.win.matching", "created.challenge.building"}
    assert {*a, *b, *in_force(pocket.new_game())} == {
        c.id for c in mr.clauses() if c.id.startswith(("pocket.", "created."))
    }


def test_what_no_option_changes_stays_around_the_reading():
    text = in_force(pocket.new_game(options=pocket.Options(protection="until_moved")))
    assert text["pocket.field.duration"].startswith(
        "Each victory starts protection afresh. It lasts until the leader moves. A leader left"
    )


@both_games
@given(data=st.data())
def test_a_catalogue_of_the_pieces_translates_every_rule_in_force(game, data):
    view = mr.view(data.draw(SETUPS[game]), 0)
    options = {option for clause in mr.rules_in_force(view) for option in clause.options}
    known = {*all_pieces(), *(t for o in options for t in readings(type(view.options), o).values())}

    class Shouting:
        def gettext(self, text):
            return text.upper() if text in known else text

        ngettext = gettext

    narrator = mr.Narrator(view, translations=Shouting())
    for clause in *mr.rules_in_force(view), *mr.clauses():
        assert narrator.say(clause) == clause.text.upper()


@pytest.mark.parametrize(
    ("search", "first"),
    [
        ("pocket.tunnel.chain", "pocket.tunnel.chain"),
        ("[POCKET.tunnel.chain]", "pocket.tunnel.chain"),
        ("tunnel.chain", "pocket.tunnel.chain"),
        ("backtracking?", "pocket.move.backtracking"),
        ("no-landing force feild", "pocket.field.no-landing"),
        ("spite_steals", "created.steal.need"),
    ],
)
def test_a_search_puts_the_likeliest_clause_first(search, first):
    assert mr.clauses(search=search)[0].id == first


def test_a_search_finds_all_that_have_the_words_and_nothing_else():
    having = {c for c in mr.clauses() if "tunnel" in f"{c.id} {c.text} {c.options}".lower()}
    assert set(mr.clauses(search="Tunnel")) == having
    assert mr.clauses(search="xylophone") == ()
    assert mr.clauses(search="") == mr.clauses()


@pytest.mark.parametrize(
    "call",
    [
        lambda: mr.clauses(search=3),
        lambda: mr.clauses(search="a " * 1000),
        lambda: mr.rules_in_force(pocket.new_game()),
    ],
)
def test_the_wrong_kind_of_argument_is_our_error(call):
    with pytest.raises(mr.MonsterRulesError, match="must be"):
        call()
