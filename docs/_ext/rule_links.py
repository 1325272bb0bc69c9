"""Links from the API reference to the clauses, and the check that the manual leaves nothing out."""

import inspect
from typing import Any

from attrs import fields
from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging

import monsterrules as mr
from monsterrules.core.clauses import clauses_cited_by
from tests.tools.generators.surface import PRIVATE_CONSTRUCTORS, public_names

# These look rules up, describe data, or make test data and bots. They carry out no clause.
WITHOUT_CLAUSES = tuple(
    f"monsterrules.{name}"
    for name in ("clause", "rules_in_force", "formats.json_schema", "testing.", "bots.")
)


_SHORT_NAMES = {
    repr(mr.pocket.BOARD): "BOARD",
    repr(mr.pocket.DECK): "DECK",
    repr(mr.pocket.SPINNER): "SPINNER",
    repr(mr.pocket.Options()): "Options()",
    repr(mr.created.Options()): "Options()",
    repr(mr.created.Deck()): "Deck()",
}


def cited(code: object) -> list[str]:
    return list(clauses_cited_by(code))


def add_clauses(
    app: Sphinx, what: str, name: str, code: object, options: Any, lines: list[str]
) -> None:
    if ids := cited(code):
        lines += ["", f"Clauses: {', '.join(f':ref:`{id}`' for id in ids)}.", ""]


def tidy_signature(
    app: Sphinx, what: str, name: str, code: Any, options: Any, signature: str | None, returns: Any
) -> tuple[str, Any] | None:
    """Hide private constructors, and give defaults the names that users write."""
    if not signature:
        return None
    if what == "exception" or (what == "class" and code.__name__ in PRIVATE_CONSTRUCTORS):
        return "", None
    if what == "class" and code.__name__ == "Options":
        return f"(*, {', '.join(f'{f.name}={f.default!r}' for f in fields(code))})", None
    for default, short in _SHORT_NAMES.items():
        signature = signature.replace(f"= {default}", f"= {short}")
    return signature, returns


def look_at_the_top(
    app: Sphinx, env: BuildEnvironment, node: pending_xref, text: nodes.Element
) -> Any:
    """A game's docstrings name the common classes without their package."""
    if node.get("refdomain") != "py":
        return None
    target = f"monsterrules.{node['reftarget']}"
    domain = env.domains.python_domain
    return domain.resolve_xref(env, node["refdoc"], app.builder, "obj", target, node, text)


def check_complete(app: Sphinx, env: BuildEnvironment) -> None:
    warn = logging.getLogger(__name__).warning
    labels = env.domains.standard_domain.labels
    for clause in mr.clauses():
        options = [f"{clause.id.split('.')[0]}.{option}" for option in clause.options]
        for label in {clause.id, *options} - labels.keys():
            warn(f"{label} is missing from the manual")
    for name, value in public_names():  # type: ignore[no-untyped-call]
        if name not in env.domains.python_domain.objects:
            warn(f"{name} is missing from the API reference")
        bases = (mr.Action, mr.Event)
        is_step = inspect.isclass(value) and issubclass(value, bases) and value not in bases
        needs_clauses = is_step or (
            inspect.isfunction(value) and not name.startswith(WITHOUT_CLAUSES)
        )
        if needs_clauses and not cited(value):
            warn(f"{name} links to no clause")


def setup(app: Sphinx) -> None:
    app.connect("autodoc-process-docstring", add_clauses)
    app.connect("autodoc-process-signature", tidy_signature)
    app.connect("missing-reference", look_at_the_top)
    app.connect("env-check-consistency", check_complete)
