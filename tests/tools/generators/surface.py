"""The public surface as text. After adding to it: python -m tests.tools.generate

Nothing leaves the file. A signature that has grown keeps its released form in the last part.
"""

import ast
import enum
import importlib
import inspect
import re
import typing
from pathlib import Path

import attrs

PINNED = Path(__file__).parents[2] / "package" / "surface.txt"
RELEASED = "# As they were released\n"
PACKAGES = (
    "pocket created formats render bots testing adapters adapters.pettingzoo adapters.openspiel "
    "rpc web"
)
MODULES = ["monsterrules", *(f"monsterrules.{name}" for name in PACKAGES.split())]
PRIVATE_CONSTRUCTORS = ("State", "View", "Match", "Board", "Event", "Action")


def public_names():
    for name in MODULES:
        module = importlib.import_module(name)
        yield from ((f"{name}.{key}", getattr(module, key)) for key in module.__all__)


def signature(function):
    """Names, kinds and defaults. Annotations print differently on each Python."""
    found = inspect.signature(function)
    bare = [p.replace(annotation=p.empty) for p in found.parameters.values()]
    return str(inspect.Signature(bare))


def members(kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("monsterrules")]
    names = {name for base in ours for name in [*vars(base), *inspect.get_annotations(base)]}
    return sorted(name for name in names if not name.startswith("_"))


def lines():
    for path, value in public_names():
        if inspect.isfunction(value):
            yield f"{path}{signature(value)}"
        elif inspect.isclass(value):
            hidden = value.__name__ in PRIVATE_CONSTRUCTORS or issubclass(
                value, enum.Enum | Exception
            )
            yield f"{path}{'' if hidden else signature(value.__init__).replace('self, ', '')}"
            for name in members(value):
                member = getattr(value, name, None)
                yield f"    {name}{signature(member) if inspect.isfunction(member) else ''}"
            for field in attrs.fields(value) if value.__name__ == "Options" else ():
                yield f"    {field.name} in {typing.get_args(field.type)}"
        else:
            yield path
    yield from (
        f"clause {clause.id}" for clause in importlib.import_module("monsterrules").clauses()
    )


def pinned():
    """The present lines, and the released forms of signatures that have grown since."""
    present, _, released = PINNED.read_text("utf-8").partition(RELEASED)
    return present.splitlines(), released.splitlines()


def with_paths(listed):
    """Each line after its full name. A member's begins with that of its class."""
    owner = ""
    for line in listed:
        name = re.match(r" *(clause \S+|\w+ in |[\w.]+)", line)[1]
        owner = owner if line.startswith(" ") else name
        yield f"{owner}.{name}" if line.startswith(" ") else name, line


def extends(new, old):
    """Whether every call that fits the old line fits the new one, with the same defaults."""
    if "(" not in old or new == old:
        return new.startswith(old)
    if " in (" in old:  # an option's values, the default first
        return new.startswith(old.removesuffix(")"))
    (was, was_named), (now, named) = map(_parameters, (old, new))
    added = [*now[len(was) :], *(item for item in named.items() if item[0] not in was_named)]
    kept = [
        *zip(now, was, strict=False),
        *(((k, named.get(k)), (k, v)) for k, v in was_named.items()),
    ]
    return (
        len(now) >= len(was)
        and named.keys() >= was_named.keys()
        and all(default is not None for _, default in added)
        and all(a[0] == b[0] and _same_default(a[1], b[1]) for a, b in kept)
    )


def _parameters(line):
    """Those that may go by position, in order, and those that go by name, with their defaults."""
    code = re.sub(r"<.*?>|NOTHING", lambda found: repr(found[0]), line[line.index("(") :])
    found = ast.parse(f"def f{code}: ...").body[0].args
    names = [a.arg for a in (*found.posonlyargs, *found.args)]
    defaults = [None] * (len(names) - len(found.defaults)) + found.defaults
    named = dict(zip([a.arg for a in found.kwonlyargs], found.kw_defaults, strict=True))
    return list(zip(names, defaults, strict=True)), named


def _same_default(new, old):
    """A default of `Options(...)` shows the options that came later."""
    if new is None or old is None:
        return old is None
    if isinstance(new, ast.Call) and isinstance(old, ast.Call):
        return {*map(ast.unparse, new.keywords)} >= {*map(ast.unparse, old.keywords)}
    return ast.unparse(new) == ast.unparse(old)


def write():
    (before, released), present = pinned(), list(lines())
    now = dict(with_paths(present))
    for path, line in with_paths(before):
        if not extends(now.get(path, ""), line):
            raise SystemExit(f"This would break programs that use {path}, which was: {line}")
        if line != now[path]:
            released += [path.rpartition(".")[0], line] if line.startswith(" ") else [line]
    text = "\n".join(present) + "\n" + RELEASED + "".join(f"{line}\n" for line in released)
    PINNED.write_text(text, "utf-8", newline="\n")
