"""The API reference: its signatures, its links to clauses and source, and its tables of names."""

import re
from collections.abc import Iterator
from typing import Any

import signatures
from docutils import nodes
from source_pages import source_url
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.domains.python import PythonDomain
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

import monsterrules as mr
from monsterrules.common.field_docs import FIELDS_HEADING
from monsterrules.core.clauses import clauses_cited_by
from tests.tools.generators.citations import GAMES_BY_OPTIONS, OLD_RULES, public_code
from tests.tools.public_names import PRIVATE_CONSTRUCTORS, public_names

CODE_BY_NAME = {name: code for code, name in public_code().items()}
FIELD_LIST = re.compile(rf"\n\n{FIELDS_HEADING}(\n    .*)+")
RULES_OF = {"pocket": "Board game rules", "created": "Card game rules", "host": "Match rules"}
CLAUSE_ID = re.compile(r"\b(?:pocket|created)\.[a-z]+\.[a-z-]+")


def link_clauses(
    app: Sphinx, what: str, name: str, code: Any, options: Any, lines: list[str]
) -> None:
    """Make links of the clauses and options that a docstring cites."""
    text = OLD_RULES.sub("", "\n".join(lines).rstrip())
    text = FIELD_LIST.sub("", text)  # here each field has an entry of its own
    if what == "class" and (game := GAMES_BY_OPTIONS.get(code)):
        text = CLAUSE_ID.sub(r":ref:`\g<0>`", text)
        text = re.sub(r":param (\w+): ([^?]+\?)", rf":param \1: :ref:`\2 <{game}.\1>`", text)
    if ids := clauses_cited_by(code):
        text += "\n\n" + "\n".join(_rules_fields(ids))
    lines[:] = [*text.split("\n"), ""]


def _rules_fields(ids: tuple[str, ...]) -> Iterator[str]:
    """A line of links for each rulebook, named if there are several, since titles can repeat."""
    books = dict.fromkeys(id.split(".")[0] for id in ids)
    for book in books:
        links = (f":ref:`{mr.clause(id).title} <{id}>`" for id in ids if id.startswith(book))
        yield f":{RULES_OF[book] if len(books) > 1 else 'Rules'}: {' · '.join(links)}"


def tidy_constructors(
    app: Sphinx, what: str, name: str, code: Any, options: Any, signature: str | None, returns: Any
) -> tuple[str, None] | None:
    """Show a class as a user calls it, and with no arguments if only the library makes it."""
    if signature is None:
        return None
    if what == "exception" or (what == "class" and code.__name__ in PRIVATE_CONSTRUCTORS):
        return "", None
    if what == "class" and code in GAMES_BY_OPTIONS:
        return signatures.options_signature(code), None
    if what == "class" and issubclass(code, mr.Action):
        return signatures.action_signature(signature), None
    return None


def with_readable_types(directive: Any) -> Any:
    """Return one of Sphinx's directives for Python, changed to show types by `readable`."""

    def run(self: Any) -> Any:
        module = self.options.get("module") or self.env.ref_context.get("py:module", "")
        self.arguments = [signatures.readable(each, module) for each in self.arguments]
        if "type" in self.options:
            self.options["type"] = signatures.readable(self.options["type"], module)
        return directive.run(self)

    return type(directive.__name__, (directive,), {"run": run})


def look_at_the_top(
    app: Sphinx, env: BuildEnvironment, node: addnodes.pending_xref, text: nodes.Element
) -> Any:
    """Resolve a name such as ``Match`` or ``pocket.Deck``, which leaves out the package."""
    if node.get("refdomain") != "py":
        return None
    target = f"monsterrules.{node['reftarget']}"
    domain = env.domains.python_domain
    return domain.resolve_xref(env, node["refdoc"], app.builder, "obj", target, node, text)


class NamesTable(nodes.General, nodes.Element):
    """The place of a page's table of names, until the rest of the page has been read."""


class Names(SphinxDirective):
    """A table of the page's entries, each with the first sentence of its docstring."""

    def run(self) -> list[nodes.Node]:
        return [NamesTable()]


def finish_page(app: Sphinx, page: nodes.document) -> None:
    """Link each entry to its source, and fill in the table of names."""
    for signature in page.findall(addnodes.desc_signature):
        if code := CODE_BY_NAME.get(f"{signature.get('module')}.{signature.get('fullname')}"):
            label = nodes.inline("", "[source]", classes=["viewcode-link"])
            signature += nodes.reference("", "", label, refuri=source_url(app.env, code))
    for place in list(page.findall(NamesTable)):
        place.replace_self(_names_table(page))


def _names_table(page: nodes.document) -> nodes.table:
    body = nodes.tbody()
    for section in page.findall(nodes.section):
        entries = [node for node in section.children if isinstance(node, addnodes.desc)]
        if entries and section.parent is not page:
            body += _row(nodes.strong(text=section[0].astext()), [])
        for entry in entries:
            signature = next(entry.findall(addnodes.desc_signature))
            name = nodes.literal(text=signature["fullname"])
            link = nodes.reference("", "", name, refid=signature["ids"][0])
            body += _row(link, _first_sentence(entry))
    columns = nodes.tgroup("", nodes.colspec(colwidth=1), nodes.colspec(colwidth=3), body, cols=2)
    return nodes.table("", columns, classes=["names", "colwidths-auto", "no-search"])


def _row(name: nodes.Node, summary: list[nodes.Node]) -> nodes.row:
    cells = nodes.paragraph("", "", name), nodes.paragraph("", "", *summary)
    return nodes.row("", *(nodes.entry("", cell) for cell in cells))


def _first_sentence(entry: addnodes.desc) -> list[nodes.Node]:
    paragraphs = entry.findall(nodes.paragraph)
    first = next((each for each in paragraphs if not each.astext().startswith("Bases:")), None)
    sentence: list[nodes.Node] = []
    for node in first.children if first else ():
        if isinstance(node, nodes.Text) and (end := re.search(r"\.\s", node.astext())):
            return [*sentence, nodes.Text(node.astext()[: end.start() + 1])]
        sentence.append(node.deepcopy())
    return sentence


def check_complete(app: Sphinx, env: BuildEnvironment) -> None:
    """Warn of each clause, option and public name that the manual leaves out."""
    warn = logging.getLogger(__name__).warning
    labels = env.domains.standard_domain.labels
    for clause in mr.clauses():
        options = [f"{clause.id.split('.')[0]}.{option}" for option in clause.options]
        for label in {clause.id, *options} - labels.keys():
            warn(f"{label} is missing from the manual")
    for name, _ in public_names():  # type: ignore[no-untyped-call]
        if name not in env.domains.python_domain.objects:
            warn(f"{name} is missing from the API reference")


def setup(app: Sphinx) -> None:
    for kind in "function", "method", "class", "attribute", "property":
        directive = with_readable_types(PythonDomain.directives[kind])
        app.add_directive_to_domain("py", kind, directive, override=True)
    app.add_directive("names", Names)
    app.connect("autodoc-process-docstring", link_clauses)
    app.connect("autodoc-process-signature", tidy_constructors)
    app.connect("doctree-read", finish_page)
    app.connect("missing-reference", look_at_the_top)
    app.connect("env-check-consistency", check_complete)
