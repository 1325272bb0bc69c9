"""The misreadings in this folder's TOML files, as faults that can be planted.

A table is named by a clause and the wrong reading of it. Each key is a function, after its module's
last name. Its value is either statements to put at the top of the function, or a list of texts and
their replacements in the function as `ast.unparse` writes it. `raise refusal` cites the clause.
The key `reading`, such as "specials=any_time", demands that a property of that value catches it.
"""

import functools
import inspect
import sys
import textwrap
import tomllib
from pathlib import Path

import attrs

import monsterrules as mr
from tests.tools.faults import Fault, source_of

PACKAGES = {"pocket": "monsterrules.pocket", "created": "monsterrules.created"}


@attrs.frozen
class Misreading:
    clause: str
    text: str
    patches: dict
    reading: str | None = None

    def fault(self):
        sources = {}
        for name, patch in self.patches.items():
            function = _function(PACKAGES.get(self.clause.partition(".")[0], "monsterrules"), name)
            sources[function] = _patched(source_of(function), patch, f"{self}: {name}")
        refusal = mr.IllegalActionError(mr.Refusal(mr.clause(self.clause).id, "It is misread."))
        return Fault(sources, frozenset([self.clause]), {"refusal": refusal}, self.reading)

    def __str__(self):
        return f"[{self.clause}] {self.text}"


def misreadings():
    for path in sorted(Path(__file__).parent.glob("*.toml")):
        for clause, readings in tomllib.loads(path.read_text("utf-8")).items():
            for text, patches in readings.items():
                reading = patches.pop("reading", None)
                yield Misreading(f"{path.stem}.{clause}", text, patches, reading)


def _function(package, name):
    last, first, *rest = name.split(".")
    (function,) = [
        functools.reduce(getattr, rest, vars(module)[first])
        for key, module in list(sys.modules.items())
        if key.startswith(package) and key.endswith(f".{last}") and first in vars(module)
    ]
    return inspect.unwrap(getattr(function, "fget", function))


def _patched(source, patch, where):
    if isinstance(patch, str):
        head, _, body = source.partition("\n")
        return "\n".join([head, textwrap.indent(patch, "    "), body])
    for old, new in zip(patch[::2], patch[1::2], strict=True):
        if old not in source:
            raise LookupError(f"{where} no longer has {old!r}:\n{source}")
        source = source.replace(old, new)
    return source
