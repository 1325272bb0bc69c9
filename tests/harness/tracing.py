"""The decorator with which a model's function names its clauses. It imports no library code."""

from collections import defaultdict
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import fields, is_dataclass
from functools import wraps

FUNCTIONS = defaultdict(list)
"""The functions of the models, by the id of each clause that they state."""

_traces = []


def clause(*ids):
    """Say which clauses a function of a model states."""

    def decorate(function):
        @wraps(function)
        def traced(*args, **kwargs):
            if not _traces:
                return function(*args, **kwargs)
            return _traces[-1].call(ids, function, args, kwargs)

        for id in ids:
            FUNCTIONS[id].append(function)
        return traced

    return decorate


def facts(position):
    """The fields of a model's position on which the library must agree."""
    return {f.name: getattr(position, f.name) for f in fields(position) if f.compare}


class Trace:
    """The clauses whose functions ran, and, if asked for, those that last set each field."""

    def __init__(self, watch_fields):
        self.watch_fields, self.ran, self.set_by, self._seen = watch_fields, {}, {}, {}
        self.last = ()  # the clauses of the last function to return, if fields are watched

    def call(self, ids, function, args, kwargs):
        self.ran.update(dict.fromkeys(ids))
        if not (self.watch_fields and args and is_dataclass(args[0])):
            return function(*args, **kwargs)
        before = deepcopy(facts(args[0]))
        result = function(*args, **kwargs)
        self.last = ids
        after = result if isinstance(result, type(args[0])) else args[0]
        for name, value in facts(after).items():
            # An inner function returns first, so a value that it set is already on record.
            if value != before[name] and self._seen.get(name, before[name]) != value:
                self._seen[name], self.set_by[name] = deepcopy(value), ids
        return result


@contextmanager
def tracing(watch_fields=False):
    """Record what the models' functions do inside the block."""
    _traces.append(Trace(watch_fields))
    try:
        yield _traces[-1]
    finally:
        _traces.pop()
