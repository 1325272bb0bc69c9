"""What a property is about: one step of a game, taken from many positions."""

from functools import cache, cached_property
from random import Random

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import monsterrules as mr
from tests.kit import meets, met, refused, values_of, viewers


class Step:
    """An action in a state, and what the public functions say comes of it."""

    def __init__(self, before, action, rng, earlier=None):
        self.before, self.action, self.rng, self.earlier = before, action, rng, earlier
        self.me, self.options, self.seats = before.turn, before.options, range(before.players)

    @cached_property
    def after(self):
        return mr.apply(self.before, self.action)

    @cached_property
    def events(self):
        """As the actor is told them, or, if that is chance, the player whose turn it is."""
        return self.told(self.me if self.action.seat is mr.CHANCE else self.action.seat)

    def told(self, viewer):
        return list(mr.events(self.before, self.action, viewer))

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def is_a(self, kind):
        return isinstance(self.action, kind)

    def instead(self, action):
        return type(self)(self.before, action, self.rng, self.earlier)

    def then(self, action):
        return type(self)(self.after, action, self.rng, self)

    def history(self):
        """The steps that led here from the position that was built, the latest first."""
        return [self.earlier, *self.earlier.history()] if self.earlier else []

    def differences(self, *facts):
        """For each of these facts that changed, the new value of each seat's that did."""
        found = {}
        for fact in facts:
            old, new = getattr(self.before, fact), getattr(self.after, fact)
            if changed := {seat: new[seat] for seat in self.seats if new[seat] != old[seat]}:
                found[fact] = changed
        return found

    def __repr__(self):
        return f"<'{self.action}' in {self.before!r}>"


def for_any_seed(check):
    """A property of a random generator.

    The seeds are the first so many whole numbers. Hypothesis would otherwise borrow numbers from
    whatever modules are loaded, and a test could meet its cases alone but not in company.
    """

    def test(seed):
        check(Random(f"{check.__name__} {seed}"))

    return given(seed=st.integers(0, settings().max_examples - 1))(_named_as(check, test))


def for_every(scenes, *kinds, during=None, times=9):
    """A property of each step in the scenes, or of those with these verbs or in that phase.

    An example runs the scenes so many times.
    """

    def decorate(check):
        def test(rng):
            for _ in range(times):
                for step in scenes.steps(rng):
                    if step.is_a(kinds or mr.Action) and during in (None, step.before.phase):
                        _check(check, step)

        return for_any_seed(_named_as(check, test))

    return decorate


def _named_as(check, test):
    # Not `wraps`, which would show pytest and Hypothesis the wrong parameters.
    for name in "__name__", "__qualname__", "__module__", "__doc__":
        setattr(test, name, getattr(check, name))
    return test


def _check(check, step):
    try:
        check(step)
    except Exception as error:
        error.add_note(
            f"{step.before}\n{step.options}\nThe action: {step.action}\n"
            f"The state, for mr.loads: {mr.dumps(step.before)}"
        )
        raise


def each_value(name):
    """A property of an option, such as "pocket.blocking". It must call `met` with every value."""
    values = values_of(*name.split("."))

    def decorate(test):
        test = meets(*values)(test)
        for value in values:
            test = pytest.mark.option(name, value)(test)
        return test

    return decorate


@cache
def _values(game):
    return {name: values_of(game, name) for name in attrs.fields_dict(getattr(mr, game).Options)}


def any_options(game, rng, **fixed):
    """Each option at random, from all its values or from those that are fixed for it."""
    kind, values = getattr(mr, game).Options, _values(game) | fixed
    return kind(**{name: rng.choice(choices) for name, choices in values.items()})


def some(rng, items, most):
    items = list(items)
    return rng.sample(items, min(most, len(items)))


def any_action(state, rng, keen_on=()):
    """A legal action. Each verb is as likely as the next, but for those that one is keen on."""
    by_verb = {}
    for action in mr.legal_actions(state):
        by_verb.setdefault(type(action), []).append(action)
    liked = [verb for verb in by_verb if verb in keen_on and rng.random() < 0.9]
    return rng.choice(by_verb[rng.choice(liked or list(by_verb))])


def allows_exactly(state, allowed, kind=mr.Action):
    """These actions of the kind, and no others, are listed, shown to their actor and accepted."""
    listed = [action for action in mr.legal_actions(state) if isinstance(action, kind)]
    assert (set(listed), len(listed)) == (set(allowed), len(set(allowed)))
    assert [action for action in listed if refused(state, action)] == []
    for seat in {action.seat for action in listed} - {mr.CHANCE}:
        shown = {a for a in mr.view(state, seat).legal_actions if isinstance(a, kind)}
        assert shown == {action for action in listed if action.seat == seat}


def refuses(state, actions, clause):
    found = {action: refused(state, action) for action in actions}
    assert found == dict.fromkeys(found, clause)


def judges(state, faults, kind):
    """Of the actions of a kind, just those that break no clause are allowed.

    `faults` gives the clauses that each action breaks, and its refusal must cite one of them.
    """
    allows_exactly(state, [action for action, broken in faults.items() if not broken], kind)
    for action, broken in faults.items():
        assert not broken or refused(state, action) in broken, action


def only_the_actors_act(s, actors, conceivable):
    state = s.before
    assert mr.to_act(state) == actors
    assert {action.seat for action in mr.legal_actions(state)} == set(actors)
    strangers = [action for action in conceivable if action.seat not in actors]
    refuses(state, strangers, f"{state.game}.turn.actor")
    for viewer in viewers(state):
        view = mr.view(state, viewer)
        assert (view.seat, view.turn, view.phase) == (viewer, state.turn, state.phase)
        assert view.to_act == actors
        assert list(view.legal_actions) == [a for a in mr.legal_actions(state) if a.seat == viewer]
    met(state.phase)
