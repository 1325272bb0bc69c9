"""Directives that write the rules' pages from the library and its specification."""

import inspect
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from html import escape
from typing import Any

import scenes
from ambiguity_text import clause_link, option_link, table
from docutils import nodes
from markup import folded, raw
from pygments.lexers.special import TextLexer
from source_pages import source_text, source_url
from sphinx.application import Sphinx
from sphinx.domains import Domain, ObjType
from sphinx.util.docutils import SphinxDirective

import monsterrules as mr
from monsterrules.words.rulebook import RULEBOOKS
from tests.spec.index import marked, model_functions, properties
from tests.tools.citing_code import citing_code, each_section
from tests.tools.generators.citations import public_code


@cache
def tests_by_clause() -> dict[str, list[Any]]:
    found = defaultdict(list)
    for test, ids in marked("clause"):  # type: ignore[no-untyped-call]
        for id in ids:
            found[id].append(test)
    return found


class Clauses(SphinxDirective):
    """Every clause whose id begins with one of the arguments."""

    required_arguments, final_argument_whitespace = 1, True

    def run(self) -> list[nodes.Node]:
        topics = self.arguments[0].split()
        found = [c for topic in topics for c in mr.clauses() if c.id.startswith(f"{topic}.")]
        return [self.entry(clause) for clause in found]

    def entry(self, clause: mr.Clause) -> nodes.Node:
        labels = self.env.domains.standard_domain
        labels.note_hyperlink_target(clause.id, self.env.docname, clause.id, clause.id)
        title = nodes.title(text=clause.title, classes=["no-search"])  # ClauseDomain lists it
        box = nodes.topic("", title, classes=["clause"], ids=[clause.id])
        box += nodes.paragraph(text=clause.text)
        box += self.paragraph(" · ".join(self.about(clause)), "about")
        box += folded("Its specification and code", *self.specification(clause), *self.code(clause))
        return box

    def paragraph(self, markdown: str, *classes: str) -> nodes.paragraph:
        return nodes.paragraph("", "", *self.parse_inline(markdown)[0], classes=list(classes))

    def about(self, clause: mr.Clause) -> list[str]:
        """The clause's id, where it comes from and which options change it."""
        from_the_book = ":" in clause.source
        parts = [f"{{ref}}`{clause.id}`", *[clause.source] * from_the_book]
        if clause.ruling:
            ruling = "partly our ruling" if from_the_book else "our ruling"
            parts.append(ruling if clause.options else f"{{ref}}`{ruling} <ruling.{clause.id}>`")
        game = clause.id.split(".")[0]
        return parts + [f"option {option_link(game, name)}" for name in clause.options]

    def specification(self, clause: mr.Clause) -> list[nodes.Node]:
        """The clause's main property and its piece of the model, then links to its other tests."""
        main = properties(clause.id)[:1]  # type: ignore[no-untyped-call]
        shown = self.listing("This property states the clause:", main)
        model = model_functions(clause.id)  # type: ignore[no-untyped-call]
        shown += self.listing("The model of the game has it here:", model)
        others = [test for test in tests_by_clause()[clause.id] if test not in main]
        names = [test.__name__.removeprefix("test_").replace("_", " ") for test in others]
        return shown + self.links("These tests check it too:", others, names)

    def code(self, clause: mr.Clause) -> list[nodes.Node]:
        """Links to the entries of the API reference that cite the clause, and to the rest."""
        citing, public = citing_code(clause.id), public_code()  # type: ignore[no-untyped-call]
        inner = [code for code in citing if code not in public and inspect.isfunction(code)]
        names = [f"{f.__module__.removeprefix('monsterrules.')}.{f.__qualname__}" for f in inner]
        shown = self.links("The library carries it out in:", inner, names)
        entries = [
            f"{{py:obj}}`{public[code].removeprefix('monsterrules.')} <{public[code]}>`"
            for code in citing
            if code in public
        ]
        return shown + [self.paragraph(f"In the API: {', '.join(entries)}.")] * bool(entries)

    def listing(self, caption: str, functions: list[Any]) -> list[nodes.Node]:
        if not functions:
            return []
        heading = nodes.paragraph(text=f"{caption} ")
        heading += nodes.reference(text="[source]", refuri=source_url(self.env, functions[0]))
        text = "\n\n\n".join(map(source_text, functions))
        return [heading, nodes.literal_block(text, text, language="python")]

    def links(self, caption: str, functions: list[Any], names: list[str]) -> list[nodes.Node]:
        items = "".join(
            f'<li><a href="{source_url(self.env, function)}">{escape(name)}</a></li>'
            for function, name in zip(functions, names, strict=True)
        )
        return [raw(f"<p>{caption}</p><ul>{items}</ul>")] if functions else []


class ClauseDomain(Domain):
    """Lists each clause in the manual's search, ahead of pages that only have its words."""

    name, label = "rule", "Rule"
    object_types = {"clause": ObjType("clause")}  # noqa: RUF012

    def get_objects(self) -> Iterator[tuple[str, str, str, str, str, int]]:
        labels, important = self.env.domains.standard_domain.labels, 0
        for clause in mr.clauses():
            if clause.id in labels:
                yield clause.id, clause.title, "clause", labels[clause.id][0], clause.id, important

    def resolve_any_xref(self, *args: object) -> list[tuple[str, nodes.reference]]:
        return []  # links to clauses go through their labels


class FromSection(SphinxDirective):
    """The clauses and options that come from one section of a published rulebook.

    The arguments are the game and the section. With no section, they are those that come from none.
    """

    required_arguments, optional_arguments, final_argument_whitespace = 1, 1, True

    def run(self) -> list[nodes.Node]:
        game, *section = self.arguments
        rules = [r for book in RULEBOOKS for r in book.entries if r.id.startswith(f"{game}.")]
        rows = [
            [
                clause_link(rule.id, rule.title) + " (partly our ruling)" * rule.ruling,
                ", ".join(option_link(game, name) for name in rule.options),
            ]
            for rule in rules
            if (section[0] in each_section(rule) if section else not rule.sections)  # type: ignore[no-untyped-call]
        ]
        if not rows:
            raise self.error("No clause comes from this section.")
        parsed = self.parse_text_to_nodes(table(["Clause", "Options"], rows))
        return [nodes.container("", *parsed, classes=["from-section", "no-search"])]


def figures(pictures: dict[str, str], *classes: str) -> nodes.Node:
    drawn = [
        f"<figure>{svg}<figcaption>{escape(caption)}</figcaption></figure>"
        for caption, svg in pictures.items()
    ]
    html = f'<div class="diagrams{" wide" * (len(drawn) == 1)}">{"".join(drawn)}</div>'
    return nodes.container("", raw(html), classes=["no-search", *classes])


class Diagrams(SphinxDirective):
    """Pictures that the library draws. An argument is a class for the style sheet."""

    optional_arguments, has_content = 1, True

    def run(self) -> list[nodes.Node]:
        return [figures(scenes.diagrams("\n".join(self.content)), *self.arguments)]


class Example(SphinxDirective):
    """A worked example, which the library plays, tells and draws."""

    required_arguments, final_argument_whitespace, has_content = 1, True, True

    def run(self) -> list[nodes.Node]:
        pictures, told = scenes.example("\n".join(self.content))
        steps = "\n".join(f"1. {sentence} {{ref}}`{id}`" for sentence, id in told)
        title = nodes.rubric(text=f"Example: {self.arguments[0]}")
        parts = title, *self.parse_text_to_nodes(steps), figures(pictures)
        return [nodes.container("", *parts, classes=["example"])]


def setup(app: Sphinx) -> dict[str, bool]:
    for directive in Clauses, FromSection, Diagrams, Example:
        app.add_directive(directive.__name__.lower(), directive)
    app.add_domain(ClauseDomain)
    for language in "csv", "board", "record":
        app.add_lexer(language, TextLexer)
    return {"parallel_read_safe": False}
