"""The public names of the package, for the API reference and the tests that cover it."""

import importlib
import inspect

PACKAGES = (
    "pocket created formats render bots testing adapters adapters.pettingzoo adapters.openspiel "
    "rpc web"
)
MODULES = ["monsterrules", *(f"monsterrules.{name}" for name in PACKAGES.split())]
PRIVATE_CONSTRUCTORS = ("State", "View", "Match", "Board", "Event", "Action", "Game", "Setting")


def public_names():
    for name in MODULES:
        module = importlib.import_module(name)
        yield from ((f"{name}.{key}", getattr(module, key)) for key in module.__all__)


def members(kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("monsterrules")]
    names = {name for base in ours for name in [*vars(base), *inspect.get_annotations(base)]}
    return sorted(name for name in names if not name.startswith("_"))
