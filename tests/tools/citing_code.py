"""The way back from a clause to the code that cites it, and to its sections of the rulebook."""

import importlib
import inspect
import re
from functools import cache
from pathlib import Path

from monsterrules.core.clauses import clauses_cited_by

ROOT = Path(__file__).parents[2]
DECORATOR = re.compile(r"^ *@(?:implements|cites)\(", re.MULTILINE)


def unwrapped(value):
    """The function behind a property, a class method or a cache."""
    inner = getattr(value, "fget", None) or getattr(value, "__func__", value)
    return inspect.unwrap(inner) if callable(inner) else inner


@cache
def all_citing_code():
    """Every function, method and class of the package that cites a clause."""
    found = {}
    for path in sorted(ROOT.glob("monsterrules/**/*.py")):
        if DECORATOR.search(path.read_text("utf-8")):
            name = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
            module = importlib.import_module(name)
            owners = [module, *filter(inspect.isclass, vars(module).values())]
            values = (unwrapped(value) for owner in owners for value in vars(owner).values())
            found |= {v: None for v in values if clauses_cited_by(v) and v.__module__ == name}
    return tuple(found)


def citing_code(clause_id):
    """The functions, methods and classes that cite this clause."""
    return [code for code in all_citing_code() if clause_id in clauses_cited_by(code)]


def each_section(entry):
    """An entry's sections one by one: "Play 3, 5; Ending" gives "Play 3", "Play 5" and "Ending"."""
    found = []
    for group in filter(None, entry.sections.split("; ")):
        first, *numbers = group.split(", ")
        found += [first, *(f"{first.rpartition(' ')[0]} {number}" for number in numbers)]
    return found
