"""Which tests cite which clauses and option values. The manual reads this too."""

import importlib
from pathlib import Path

ROOT = Path(__file__).parents[2]


def marked(name):
    """Each test of the specification, with the arguments of each such mark on it or its cases."""
    for path in sorted(ROOT.glob("tests/spec/**/test_*.py")):
        module = importlib.import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
        for test in [value for key, value in vars(module).items() if key.startswith("test_")]:
            marks = list(getattr(test, "pytestmark", ()))
            cases = [case for mark in marks if mark.name == "parametrize" for case in mark.args[1]]
            marks += [mark for case in cases for mark in getattr(case, "marks", ())]
            yield from ((test, mark.args) for mark in marks if mark.name == name)
