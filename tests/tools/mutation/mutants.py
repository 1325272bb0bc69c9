"""The mutants of each function of the rules."""

import ast
import difflib
import importlib
import inspect
import re
from pathlib import Path

import attrs
from mutmut.mutation.file_mutation import mutate_file_contents

from monsterrules.core.clauses import clauses_cited_by
from tests.tools.faults import Fault, source_of

ROOT = Path(__file__).parents[3]
FILES = ("*/rules/*.py", "pocket/view.py", "created/view.py")
FILES += ("pocket/components/board.py", "created/components/cards.py")
# The argument that holds the words of a message, by the function that takes it.
WORDING = {"InvalidSetupError": 0, "FormatError": 0, "MonsterRulesError": 0}
WORDING |= {"check_int": 1, "check_name": 1, "check_list": 1, "check_one_of": 2, "check_type": 2}
WORDING_VARIABLES = {"message", "lack", "has"}


@attrs.frozen(eq=False)
class Mutant:
    name: str
    change: list
    fault: Fault
    """Its clauses are those that its function is marked with, if any."""
    changes_only_events: bool

    @property
    def game(self):
        return self.name.partition(".")[0]


def functions():
    for path in sorted(p for files in FILES for p in ROOT.glob(f"monsterrules/{files}")):
        module = importlib.import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
        classes = [value for value in vars(module).values() if inspect.isclass(value)]
        values = [value for owner in (module, *classes) for value in vars(owner).values()]
        bare = dict.fromkeys(filter(inspect.isfunction, map(_bare, values)))
        yield from (function for function in bare if function.__code__.co_filename == str(path))


def _bare(value):
    return value.fget if isinstance(value, property) else getattr(value, "__wrapped__", value)


def _without_wording(source):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            index = WORDING.get(getattr(node.func, "id", None), len(node.args))
            node.args[index : index + 1] = [ast.Constant("")] * (index < len(node.args))
        elif isinstance(node, ast.Assign) and ast.unparse(node.targets) in WORDING_VARIABLES:
            node.value = ast.Constant("")
    return ast.unparse(tree)


def _without_events(source):
    """The source as it runs when no events are asked for, which is when `emit` is None."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.If) and ast.unparse(node.test) == "emit":
            node.body = [ast.Pass()]
    return re.sub(r"\bemit\b", "None", ast.unparse(tree))


def mutants(patterns):
    """Those of the functions whose names hold a pattern, but for changes to a message's words."""
    for function in functions():
        name = f"{function.__module__}.{function.__qualname__}".removeprefix("monsterrules.")
        if not any(pattern in name for pattern in patterns):
            continue
        original = source_of(function)
        unworded, eventless = _without_wording(original), _without_events(original)
        clauses = frozenset(clauses_cited_by(function))
        for tree in ast.parse(mutate_file_contents(name, original).code).body:
            if getattr(tree, "name", "").rpartition("__mutmut_")[2].isdigit():
                tree.name = function.__name__
                source = ast.unparse(tree)
                if _without_wording(source) != unworded:
                    lines = difflib.ndiff(original.splitlines(), source.splitlines())
                    change = [line for line in lines if line[0] in "+-"]
                    only_events = _without_events(source) == eventless
                    yield Mutant(name, change, Fault({function: source}, clauses), only_events)
