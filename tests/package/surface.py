"""The public surface as text. After adding to it: python -m tests.package.surface"""

import enum
import importlib
import inspect
import typing
from pathlib import Path

import attrs

PINNED = Path(__file__).with_name("surface.txt")
PACKAGES = (
    "pocket created formats render bots testing adapters adapters.pettingzoo adapters.openspiel"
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


if __name__ == "__main__":
    PINNED.write_text("\n".join(lines()) + "\n")
