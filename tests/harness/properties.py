"""Decorators that prove, outside a property's body, that it met its hard cases."""

from functools import wraps

import pytest
from hypothesis import seed, settings

from tests.harness.drawing import states_in
from tests.kit import NeverMet, values_of

MORE_EXAMPLES = 2000


def reaches_among(hard_cases):
    """Return the decorator `reaches`, which takes the names of some of these hard cases.

    Each hard case is a name in words, with a test of the values that a property draws.
    """
    return lambda *names: _demand({name: hard_cases[name] for name in names})


def _demand(cases):
    """Return a decorator that demands an example of each case.

    If the usual examples miss a case, more are drawn, and the property is run on those that meet
    it. A case that still has no example fails the test.
    """

    def decorate(test):
        if hasattr(test, "cases"):
            test.cases.update(cases)
            return test

        @wraps(test)
        def until_all_are_met(*args, **given_by_pytest):
            _run(test, until_all_are_met.cases, args, given_by_pytest)

        until_all_are_met.cases = dict(cases)
        return until_all_are_met

    return decorate


def _run(test, cases, args, given_by_pytest):
    body, missed, rounds = test.hypothesis.inner_test, dict(cases), 0

    @wraps(body)
    def watched(**values):
        drawn = [value for name, value in values.items() if name not in given_by_pytest]
        met = [name for name, holds in missed.items() if holds(*drawn)]
        if met or not rounds:
            body(**values)
        unmet.difference_update(met)

    test.hypothesis.inner_test, unmet = watched, set(cases)
    try:
        test(*args, **given_by_pytest)
        while unmet and rounds * settings().max_examples < MORE_EXAMPLES:
            missed, rounds = {name: cases[name] for name in unmet}, rounds + 1
            seed(rounds)(test)(*args, **given_by_pytest)
    finally:
        test.hypothesis.inner_test = body
    if unmet:
        raise NeverMet(f"No example was a case of: {', '.join(sorted(unmet))}")


def every_value(option):
    """Mark a property of an option, such as "pocket.blocking", and demand each of its values."""
    game, name = option.split(".")

    def has(value):
        return lambda *drawn: any(getattr(s.options, name) == value for s in states_in(drawn))

    def decorate(test):
        for value in values_of(game, name):
            test = _demand({f"{name}={value}": has(value)})(test)
            test = pytest.mark.option(option, value)(test)
        return test

    return decorate
