"""Mutate the rule modules with mutmut, and report what tests/spec and tests/laws let through.

Run `python -m tests.mutation [PATTERN...]`, where a pattern is such as 'pocket.battle'. It works
on a copy in build/mutation, without the @implements marks: mutmut skips decorated functions.
"""

import ast
import difflib
import json
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[2]
WORK = ROOT / "build" / "mutation"
MODULES = {
    "pocket": "atlas battle board challenge finishable laying movement opening paths position "
    "protection resignation spinning trade turn view",
    "created": "building cards clashes dealing opening piles plays position resignation turn view",
}
FILES = [f"monsterrules/{game}/{name}.py" for game in MODULES for name in MODULES[game].split()]
CONFIG = f"""
[tool.mutmut]
source_paths = ["monsterrules"]
only_mutate = {json.dumps(FILES)}
pytest_add_cli_args = ["-p", "tests.mutation.plugin", "--tb=no"]
pytest_add_cli_args_test_selection = ["tests/spec", "tests/laws"]
timeout_multiplier = 1.5
timeout_constant = 5.0
"""
# The argument that holds the words of a message, by the function that takes it.
WORDING = {"illegal": 1, "Refusal": 1, "InvalidSetupError": 0, "FormatError": 0}
WORDING |= {"whole": 1, "named": 1, "several": 1, "one_of": 2, "instance": 2, "_not_in_army": 3}
WORDING_VARIABLES = {"message", "lack", "has"}
KILLED = {
    1: "killed",
    3: "killed",
    -24: "timed out",
    24: "timed out",
    36: "timed out",
    152: "timed out",
    255: "timed out",
}


def copy_project():
    shutil.rmtree(WORK, ignore_errors=True)
    for folder in "monsterrules", "tests":
        shutil.copytree(ROOT / folder, WORK / folder, ignore=shutil.ignore_patterns("__pycache__"))
    (WORK / "pyproject.toml").write_text((ROOT / "pyproject.toml").read_text() + CONFIG)
    for name in FILES:
        tree = ast.parse((WORK / name).read_text())
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef):
                node.decorator_list = [
                    d for d in node.decorator_list if "implements" not in ast.unparse(d)
                ]
        (WORK / name).write_text(ast.unparse(tree))


def without_wording(function):
    tree = ast.parse(ast.unparse(function.body))
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            index = WORDING.get(getattr(node.func, "id", None), len(node.args))
            node.args[index : index + 1] = [ast.Constant("")] * (index < len(node.args))
        elif isinstance(node, ast.Assign) and ast.unparse(node.targets) in WORDING_VARIABLES:
            node.value = ast.Constant("")
    return ast.unparse(tree), ast.unparse(function.args)


def mutants():
    """Each mutant's name with its change, or with None if it changes only a message's words."""
    for name in FILES:
        tree = ast.parse((WORK / "mutants" / name).read_text())
        functions = {n.name: n for n in ast.walk(tree) if isinstance(n, ast.FunctionDef)}
        for key, mutant in functions.items():
            base, _, number = key.rpartition("__mutmut_")
            if number.isdigit():
                original = functions[f"{base}__mutmut_orig"]
                lines = (ast.unparse(f.body).splitlines() for f in (original, mutant))
                change = [line for line in difflib.ndiff(*lines) if line[0] in "+-"]
                wording = without_wording(original) == without_wording(mutant)
                yield f"{name[:-3].replace('/', '.')}.{key}", None if wording else change


def mutmut_run(*names):
    command = [sys.executable, "-m", "mutmut", "run", *names]
    with (WORK / "mutmut.log").open("a") as log:
        return subprocess.run(command, cwd=WORK, stdout=log, stderr=log).returncode


def main(patterns):
    copy_project()
    mutmut_run("nothing")  # writes all the mutants, and stops as none has that name
    found = {name: change for name, change in mutants() if any(p in name for p in patterns)}
    changes = {name: change for name, change in found.items() if change is not None}
    if mutmut_run(*changes):
        sys.exit(f"mutmut failed: see {WORK / 'mutmut.log'}")
    codes = {}
    for name in FILES:
        codes |= json.loads((WORK / "mutants" / f"{name}.meta").read_text())["exit_code_by_key"]
    fates = {name: KILLED.get(codes[name], "survived") for name in changes}
    for name, change in changes.items():
        if fates[name] == "survived":
            print(name, *change, sep="\n    ")
    counts = Counter(fates.values())
    share = 1 - counts["survived"] / len(changes)
    print(f"{len(changes)} mutants, without {len(found) - len(changes)} of wording: {dict(counts)}")
    print(f"{share:.1%} killed")
    return share < 0.95


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or [""]))
