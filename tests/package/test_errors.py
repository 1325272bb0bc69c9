"""Only the library's own errors come out of a public call, whatever it is given."""

import inspect
import pickle
from contextlib import suppress
from random import Random

import pytest
from hypothesis.strategies import SearchStrategy

import monsterrules as mr
from monsterrules import bots, created, pocket
from tests.package.calls import a_match, sound_calls, wrong_values

MATCH = a_match(pocket)


def call(function, arguments):
    kinds = {} if function is pocket.Rating else inspect.signature(function).parameters
    in_order = [name for name in kinds if kinds[name].kind is inspect.Parameter.POSITIONAL_ONLY]
    by_name = {name: value for name, value in arguments.items() if name not in in_order}
    return function(*(arguments[name] for name in in_order), **by_name)


def use(made, match):
    """A wrong argument that is let in must do no harm later."""
    view = match.view(0)
    repr(made), str(made)
    if isinstance(made, mr.Action):
        made.describe(), mr.why_illegal(match.state, made), hash(made)
    elif isinstance(made, mr.Narrator):
        made.say(view.legal_actions[0])
    elif isinstance(made, mr.Match):
        made.update(0), mr.dumps(made)
    elif isinstance(made, mr.State):
        mr.legal_actions(made), mr.dumps(made)
    elif isinstance(made, bots.SearchBot) and made.iterations < 9:
        made(view, Random(0))
    elif isinstance(made, pocket.Battle):
        pocket.edit(match.state, phase="pick", battle=made)
    elif isinstance(made, SearchStrategy):
        made.validate()


@pytest.mark.parametrize("game", [pocket, created], ids=["pocket", "created"])
def test_any_argument_of_the_wrong_kind(game):
    match, wrong, leaks, refusals = a_match(game), wrong_values(game), {}, 0
    for path, function, arguments in sound_calls(game):
        with suppress(FileNotFoundError, *[mr.InvalidPositionError] * path.startswith("edit.")):
            call(function, arguments)
        for name in arguments:
            for value in wrong:
                if callable(value) and name == "progress":
                    continue  # what a callback raises is its own
                try:
                    use(call(function, arguments | {name: value}), match)
                except (mr.MonsterRulesError, OSError):  # a file that cannot be opened
                    refusals += 1
                except Exception as error:
                    leaks[f"{path}({name}=...)"] = f"{type(value).__name__}: {error!r}"
    assert not leaks
    assert refusals > 1000


@pytest.mark.parametrize(
    ("wrong_call", "cause"),
    [
        (lambda: pocket.DECK[["tengu"]], r"no card \['tengu'\]"),
        (lambda: pocket.BOARD.neighbours(["a1"]), "space's name"),
        (lambda: mr.apply(MATCH, mr.Resign(0)), "match.state"),
        (lambda: mr.render.text(MATCH.view(0), names={"a": 1, "b": 2}), "for seat"),
    ],
)
def test_the_error_for_an_argument_of_the_wrong_kind_names_the_cause(wrong_call, cause):
    with pytest.raises(mr.MonsterRulesError, match=cause) as caught:
        wrong_call()
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_card_that_a_deck_lacks_is_a_key_error_too():
    with pytest.raises(mr.MonsterRulesError, match=r"^The deck has no card 'Nobody'") as caught:
        pocket.DECK["Nobody"]
    assert isinstance(caught.value, KeyError)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_names_may_be_a_dict_by_seat():
    assert "Bob" in mr.render.text(MATCH.view(0), names={0: "Ann", 1: "Bob"})
