"""Directives that write the rulebooks and the ambiguities from the library itself."""

import inspect
import json
from collections import defaultdict
from html import escape
from pathlib import Path
from typing import Any

import scenes
from docutils import nodes
from pygments.lexers.special import TextLexer
from source_pages import source_link
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

import monsterrules as mr
from monsterrules.core.options import readings
from tests.spec.index import marked
from tests.tools.citing_code import citing_code

MEASURED = Path(__file__).parents[1] / "ambiguities.jsonl"
TESTS: defaultdict[str, list[Any]] = defaultdict(list)
for _test, _ids in marked("clause"):  # type: ignore[no-untyped-call]
    for _id in _ids:
        TESTS[_id].append(_test)


def raw(html: str) -> nodes.raw:
    return nodes.raw("", html, format="html")


class Clauses(SphinxDirective):
    """Every clause whose id begins with one of the arguments."""

    required_arguments, final_argument_whitespace = 1, True

    def run(self) -> list[nodes.Node]:
        topics = self.arguments[0].split()
        found = [c for topic in topics for c in mr.clauses() if c.id.startswith(f"{topic}.")]
        return [self.entry(clause) for clause in found]

    def entry(self, clause: mr.Clause) -> nodes.Node:
        box = nodes.container(classes=["clause"], ids=[clause.id])
        labels = self.env.domains.standard_domain
        labels.note_hyperlink_target(clause.id, self.env.docname, clause.id, clause.id)
        game = clause.id.split(".")[0]
        about = [f"{{ref}}`{clause.id}`", clause.source]
        about += ["partly our ruling"] if clause.ruling and ":" in clause.source else []
        about += [f"option {{ref}}`{name} <{game}.{name}>`" for name in clause.options]
        box += nodes.paragraph(text=clause.text)
        box += nodes.paragraph("", "", *self.parse_inline(" · ".join(about))[0], classes=["about"])
        code = [source_link(self.env, f) for f in citing_code(clause.id) if inspect.isfunction(f)]
        tests = [source_link(self.env, test) for test in TESTS[clause.id]]
        box += raw(
            f"<details><summary>Code and tests</summary><p>Implemented by {', '.join(code)}.</p>"
            f"<p>Checked by:</p><ul><li>{'</li><li>'.join(tests)}</li></ul></details>"
        )
        return box


class Readings(SphinxDirective):
    """Each value of an option, such as pocket.blocking, and the clauses that it changes."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        game, option = self.arguments[0].split(".")
        meanings = readings(getattr(mr, game).Options, option).items()
        items = [
            f"- `{value!r}`{' (default)' * (i == 0)}: {text}"
            for i, (value, text) in enumerate(meanings)
        ]
        cited = [c.id for c in mr.clauses() if option in c.options]
        links = ", ".join(f"{{ref}}`{id}`" for id in cited)
        return self.parse_text_to_nodes("\n".join([*items, "", f"Clauses: {links}."]))


class Measured(SphinxDirective):
    """The table of what an option's values change, without the columns that show nothing."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        self.env.note_dependency(str(MEASURED))
        rows = [json.loads(line) for line in MEASURED.read_text().splitlines()]
        if not (rows := [row for row in rows if row["option"] == self.arguments[0]]):
            raise self.error("It is not measured. Run python -m tests.tools.benchmarks.ambiguities")
        columns = {
            "Value": [f"`{row['value']}`" for row in rows],
            "Turns": [f"{row['turns'][0]:.1f} ± {margin(row['turns']):.1f}" for row in rows],
        }
        edges = [(row["first"][0] - row["mean"], margin(row["first"])) for row in rows]
        # Among so many rows, one in twenty would pass its interval by chance.
        if any(abs(edge) > 1.5 * doubt for edge, doubt in edges):
            columns["First player's edge"] = [f"{e * 100:+.1f} ± {d * 100:.1f}" for e, d in edges]
        for key in "ties", "stalemates", "unfinished":
            if any(row[key][0] for row in rows):
                columns[key.title()] = [
                    f"{row[key][0]:.1%} ± {margin(row[key]) * 100:.1f}" for row in rows
                ]
        cells = [[*columns], ["---"] * len(columns), *zip(*columns.values(), strict=True)]
        lines = [f"| {' | '.join(line)} |" for line in cells]
        lines += ["", f"Each row is {rows[0]['games']:,} games of {rows[0]['players']} players."]
        parsed = self.parse_text_to_nodes("\n".join(lines))
        return [nodes.container("", *parsed, classes=["measured"])]


def margin(figure: list[float]) -> float:
    value, low, high = figure
    return max(high - value, value - low)


def figures(pictures: dict[str, str]) -> nodes.Node:
    drawn = [
        f"<figure>{svg}<figcaption>{escape(caption)}</figcaption></figure>"
        for caption, svg in pictures.items()
    ]
    return raw(f'<div class="diagrams{" wide" * (len(drawn) == 1)}">{"".join(drawn)}</div>')


class Diagrams(SphinxDirective):
    """Pictures that the library draws."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        return [figures(scenes.diagrams("\n".join(self.content)))]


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
    for directive in Clauses, Readings, Measured, Diagrams, Example:
        app.add_directive(directive.__name__.lower(), directive)
    for language in "csv", "board", "record":
        app.add_lexer(language, TextLexer)
    return {"parallel_read_safe": False}
