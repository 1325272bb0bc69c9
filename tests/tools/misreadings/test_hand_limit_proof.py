"""The proof of the hand limit fails for each misreading that changes the size of a hand."""

import pytest

from tests.spec.created.turn_classes import COMBINATIONS, HOUSE_RULE, prove_the_hand_limit

pytest.importorskip("resource", reason="the tool that plants faults needs it")

from tests.tools.misreadings.catalogue import misreadings

SAME_SIZE = {
    "A Wild cannot be trimmed while there is anything else",
    "Plays lapse when the last card is an Igor with nothing to steal",
}
"""These change which cards a hand ends with, and never how many."""
OF_OTHER_CLAUSES = {
    "A Mad Scientist that is kept does not count towards the hand",
    "A player cannot keep three Mad Scientists",
    "One discard is not enough to reshuffle",
    "A refill does not reshuffle",
}
ALL = {each.text: each for each in misreadings()}
OF_THE_LIMIT = {text for text, each in ALL.items() if each.clause.startswith("created.hand.")}


@pytest.mark.exhaustive
@pytest.mark.parametrize("text", sorted(OF_THE_LIMIT - SAME_SIZE | OF_OTHER_CLAUSES))
def test_the_proof_fails_for_a_misreading(text, monkeypatch):
    fault = ALL[text].fault()
    for function in fault.sources:  # so that it is put back afterwards
        monkeypatch.setattr(function, "__code__", function.__code__)
    fault.plant()
    with pytest.raises(AssertionError, match="leads to"):
        list(map(prove_the_hand_limit, [HOUSE_RULE, *reversed(COMBINATIONS)]))
