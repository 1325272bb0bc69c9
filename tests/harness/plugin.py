"""A failing property shows the states that it drew, once Hypothesis has shrunk them."""

from functools import wraps

import pytest
from hypothesis import is_hypothesis_test

from monsterrules import testing
from tests.harness.drawing import states_in


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem):
    test = pyfuncitem.obj
    if not is_hypothesis_test(test) or not hasattr(test, "hypothesis"):
        return (yield)
    body, failed_on = test.hypothesis.inner_test, []

    @wraps(body)
    def watched(**drawn):
        try:
            body(**drawn)
        except Exception:
            # Hypothesis runs the smallest failing example last.
            failed_on[:] = drawn.values()
            raise

    test.hypothesis.inner_test = watched
    try:
        return (yield)
    except Exception as error:
        for state in states_in(failed_on)[:1]:
            # Our strategies go on to edit what the shipped ones drew, so their notes would mislead.
            notes = getattr(error, "__notes__", [])
            error.__notes__ = [n for n in notes if not n.startswith("Drawn by monsterrules")]
            error.add_note(f"\nThe position:\n{testing.report(state)}")
        raise
    finally:
        test.hypothesis.inner_test = body
