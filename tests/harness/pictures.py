"""Showing a state in a failure: its picture, and Python that rebuilds it."""

import dataclasses
from contextlib import suppress

import attrs

import monsterrules as mr
from monsterrules import render


def shown(state, source):
    """The picture of a state with its secrets, and Python from `source` that gives it again."""
    return f"{render.text(state)}\n\n{program(state, source)}"


def program(state, source):
    """Statements that set `state`. What `edit` cannot make is loaded from a save instead."""
    with suppress(mr.MonsterRulesError):
        python = f"from monsterrules import {state.game}\nstate = {source(state)}"
        exec(python, names := {})
        if names["state"] == state:
            return python
    return (
        f"import monsterrules as mr\nstate = mr.loads({mr.dumps(state)!r}, mr.{state.game}.State)"
    )


def states_in(value):
    """The states in a drawn value, in order, however deeply it holds them."""
    if isinstance(value, mr.State):
        return [value]
    if isinstance(value, mr.Match):
        return [value.state]
    if dataclasses.is_dataclass(value):
        value = [getattr(value, field.name) for field in dataclasses.fields(value)]
    elif attrs.has(type(value)):
        value = attrs.astuple(value, recurse=False)
    items = value if isinstance(value, list | tuple) else ()
    return [state for item in items for state in states_in(item)]
