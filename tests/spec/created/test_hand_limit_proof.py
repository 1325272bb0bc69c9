"""The hand limit, proved for the bundled deck. `turn_classes.py` has the argument."""

import pytest
from hypothesis import given

import monsterrules as mr

from . import strategies as some
from . import turn_classes as classes
from .hard_cases import reaches
from .turn_classes import COMBINATIONS, HOUSE_RULE, Piles, Rules, Stage


@pytest.mark.exhaustive
@pytest.mark.clause("created.hand.trim", "created.hand.refill")
@pytest.mark.parametrize("rules", [*COMBINATIONS, HOUSE_RULE], ids=lambda x: "-".join(map(str, x)))
def test_every_turn_ends_and_with_a_full_hand_unless_no_card_can_be_drawn(rules):
    walked = classes.prove_the_hand_limit(rules)
    verbs = {verb for results in walked.values() for verb, _ in results}
    assert verbs == {"draw", "place", "igor", "wild", "scientist", "discard"}


@reaches("four Mad Scientists are played", "a part is stolen into the hand", "a part is replaced")
@reaches("the discards return", "a hand is trimmed", "a hand is refilled", "a hand stays short")
@given(some.turns_with_the_bundled_deck())
def test_what_a_step_does_to_a_hand_depends_only_on_its_class(turn):
    for step in turn:
        state, outcome = step.before, mr.outcome(step.after)
        in_examples = classes.results(Rules.of(state), Stage.of(state), Piles.of(state))
        if not (outcome and outcome.winners):
            assert classes.result(step) == in_examples[classes.kind(step.action)]
    assert sum(step.action.verb == "scientist" for step in turn) <= turn[0].before.deck.scientists
