"""The directives of the page on ambiguities. They lay out what `ambiguity_text` writes."""

import ambiguity_text as text
import effects
from docutils import nodes
from markup import folded
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

import monsterrules as mr


class PageDirective(SphinxDirective):
    required_arguments = 1

    def block(self, markdown: str, *classes: str) -> nodes.container:
        return nodes.container("", *self.parse_text_to_nodes(markdown), classes=list(classes))


class Overview(PageDirective):
    """A table of one game's options, by topic."""

    def run(self) -> list[nodes.Node]:
        return [self.block(text.overview(self.arguments[0]), "overview", "no-search")]


class Readings(PageDirective):
    """Each value of an option with its meaning, and the clauses that the option changes."""

    def run(self) -> list[nodes.Node]:
        entries = [
            " ".join([argument, *(f"[{mark}]{{.mark}}" for mark in marks)]) + f"\n: {meaning}"
            for argument, marks, meaning in text.readings(self.arguments[0])
        ]
        box = self.block("\n\n".join(entries), "readings")
        links = text.in_the_rules(text.clauses_changed_by(self.arguments[0]))
        box += self.block(links, "about", "no-search")
        return [box]


class Situation(PageDirective):
    """One position under each reading of an option. `scenes.situation` explains the content."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        told = text.situation(self.arguments[0], "\n".join(self.content))
        return [self.block(told, "situation", "no-search")]


class Measured(PageDirective):
    """What an option's readings change in games between experts."""

    def run(self) -> list[nodes.Node]:
        self.env.note_dependency(str(effects.MEASURED))
        try:
            summary, warning, figures = text.measured(self.arguments[0])
        except LookupError as error:
            raise self.error(str(error)) from None
        box = self.block(summary, "measured", "no-search")
        if warning:
            box += self.block(warning, "unfinished")
        box += folded("All the figures", self.block(figures))
        return [box]


class Ruling(PageDirective):
    """A decision that has no option. The arguments are the ids of its clauses."""

    final_argument_whitespace, has_content = True, True

    def run(self) -> list[nodes.Node]:
        clauses = [mr.clause(id) for id in self.arguments[0].split()]
        question, answer = text.ruling("\n".join(self.content))
        labels = [f"ruling.{clause.id}" for clause in clauses]
        for label in labels:
            self.env.domains.standard_domain.note_hyperlink_target(label, self.env.docname, label)
        box = nodes.topic("", nodes.title(text=question), classes=["ruling"], ids=labels)
        box += self.parse_text_to_nodes(answer)
        box += self.block(text.in_the_rules(clauses), "about", "no-search")
        return [box]


def setup(app: Sphinx) -> dict[str, bool]:
    for directive in Overview, Readings, Situation, Measured, Ruling:
        app.add_directive(directive.__name__.lower(), directive)
    return {"parallel_read_safe": False}
