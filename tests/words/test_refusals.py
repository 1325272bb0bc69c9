"""Every refusal has a code, and details that say what its message does."""

import json

import pytest

import monsterrules as mr
from monsterrules import pocket
from monsterrules.common.sentences.formatter import placeholders
from monsterrules.words.narrator import REFUSAL_KINDS
from tests.tools.generators import refusal_page
from tests.words.refused import by_code

CODES = list(REFUSAL_KINDS)


@pytest.mark.parametrize("code", CODES)
def test_each_code_is_reached_and_goes_through_json(code):
    _, refusal = by_code()[code]
    assert mr.clause(refusal.clause)
    assert set(refusal.details) - {"verb"} == placeholders(REFUSAL_KINDS[code].text)
    again = mr.Refusal(**json.loads(json.dumps(refusal.to_dict())))
    assert (again, again.code, again.details) == (refusal, code, refusal.details)


def test_no_refusal_has_a_code_that_the_manual_lacks():
    assert set(by_code()) == set(CODES)
    page = refusal_page.PAGE.read_text("utf-8")
    assert page == refusal_page.text(), "run python -m tests.tools.generate"
    assert all(f"`{code}`" in page for code in CODES)


def test_details_are_data_and_a_narrator_says_them_with_names_and_titles():
    state = pocket.edit(pocket.new_game(), armies={1: ["spring-heeled-jack"]}, spin=2)
    narrator = mr.Narrator(mr.view(state, 1), ["Ann", "Bob"])
    early = mr.why_illegal(state, pocket.Move(1, "e3"))
    assert (early.code, early.details) == ("game.out_of_turn", {"to_act": (0,), "actor": 1})
    assert narrator.say(early) == "It is for Ann to act now, not for Bob."
    giving = pocket.edit(state, armies={0: ["tengu"]}, spin="give")
    unheld = mr.why_illegal(giving, pocket.Give(0, "spring-heeled-jack", 1))
    assert unheld.details == {"card": "spring-heeled-jack"}
    assert narrator.say(unheld) == "Spring-Heeled Jack is not in your army."


def test_a_hosts_own_refusal_keeps_its_message():
    narrator = mr.Narrator(mr.view(pocket.new_game(), 0))
    refusal = mr.Refusal("host.match.limit", "Time is {up}.")
    assert (refusal.code, refusal.details) == ("other", {})
    assert narrator.say(refusal) == "Time is {up}."


def test_an_action_of_another_phase_is_refused_with_no_word_of_notation():
    refusal = mr.why_illegal(pocket.edit(pocket.new_game(), spin=1), pocket.Pick(0, "roc"))
    assert (refusal.message, refusal.details) == (
        "You must move your leader now.",
        {"verb": "pick"},
    )
    assert [kind.code for kind in REFUSAL_KINDS.values() if "{verb}" in kind.text] == []
