"""The directives of the page on ambiguities. An option is named as in ``pocket.blocking``."""

import json
from collections import defaultdict
from itertools import takewhile

import attrs
import effects
import scenes
from docutils import nodes
from markup import clause_link, folded, option_link, table
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

import monsterrules as mr

# A ruling is a question and then a paragraph that begins with each of these.
RULING_PARTS = ("The book", "We decided", "There is no option")


def marked_values(game: str, name: str) -> dict[str, object]:
    """An option's default, the reading nearest the book, and the recommended one."""
    package = getattr(mr, game)
    option = attrs.fields_dict(package.Options)[name]
    return {
        "default": option.default,
        "nearest the book": option.metadata["nearest"],
        "recommended": getattr(package.RECOMMENDED, name),
    }


class PageDirective(SphinxDirective):
    required_arguments = 1

    def block(self, markdown: str, *classes: str) -> nodes.container:
        return nodes.container("", *self.parse_text_to_nodes(markdown), classes=list(classes))


class Overview(PageDirective):
    """A table of one game's options, by topic."""

    def run(self) -> list[nodes.Node]:
        game, rows = self.arguments[0], []
        for topic, questions in getattr(mr, game).Options.questions().items():
            rows.append([f"**{topic}**", "", "", ""])
            for name, question in questions.items():
                default, nearest, _ = marked_values(game, name).values()
                shown = "the same" if nearest == default else f"`{nearest}`"
                rows.append([question, option_link(game, name), f"`{default}`", shown])
        header = ["Question", "Option", "Default", "Nearest the book"]
        return [self.block(table(header, rows), "overview", "no-search")]


class Readings(PageDirective):
    """Each value of an option with its meaning, and the clauses that the option changes."""

    def run(self) -> list[nodes.Node]:
        game, name = self.arguments[0].split(".")
        marks = marked_values(game, name)
        if marks["recommended"] == marks["default"]:
            del marks["recommended"]
        entries = []
        for value, text in getattr(mr, game).Options.readings()[name].items():
            badges = [f"[{mark}]{{.mark}}" for mark, marked in marks.items() if marked == value]
            entries.append(f"`{name}={json.dumps(value)}` {' '.join(badges)}\n: {text}")
        changed = [c for c in mr.clauses() if c.id.startswith(game) and name in c.options]
        box = self.block("\n\n".join(entries), "readings")
        box += self.block(_clause_links(changed), "about", "no-search")
        return [box]


def _clause_links(clauses: list[mr.Clause]) -> str:
    return "In the rules: " + " · ".join(clause_link(c.id, c.title) for c in clauses)


class Situation(PageDirective):
    """One position, and what the library says happens there under each reading of an option."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        scene, stories = scenes.situation(self.arguments[0], "\n".join(self.content))
        alike = takewhile(lambda each: len(set(each)) == 1, zip(*stories.values(), strict=False))
        shared = [sentences[0] for sentences in alike]
        readings_by_ending = defaultdict(list)
        for value, story in stories.items():
            readings_by_ending[" ".join(story[len(shared) :])].append(f"`{value}`")
        items = [f"- {', '.join(names)}: {ending}" for ending, names in readings_by_ending.items()]
        opening = " ".join([scene, *shared])
        return [self.block("\n".join([opening, "", *items]), "situation", "no-search")]


class Measured(PageDirective):
    """What an option's readings change in games between experts."""

    def run(self) -> list[nodes.Node]:
        self.env.note_dependency(str(effects.MEASURED))
        if not (rows := effects.measured(self.arguments[0])):
            raise self.error("It is not measured. Run python -m tests.tools.benchmarks.ambiguities")
        box = self.block(f"**In play.** {effects.summary(rows)}", "measured", "no-search")
        if warning := effects.unfinished(rows):
            box += self.block(warning, "unfinished")
        columns = effects.columns(rows)
        figures = table(list(columns), zip(*columns.values(), strict=True))
        box += folded("All the figures", self.block(figures))
        return [box]


class Ruling(PageDirective):
    """A decision that has no option. The arguments are the ids of its clauses."""

    final_argument_whitespace, has_content = True, True

    def run(self) -> list[nodes.Node]:
        clauses = [mr.clause(id) for id in self.arguments[0].split()]
        question, *paragraphs = "\n".join(self.content).split("\n\n")
        labels = [f"ruling.{clause.id}" for clause in clauses]
        for label in labels:
            self.env.domains.standard_domain.note_hyperlink_target(label, self.env.docname, label)
        box = nodes.topic("", nodes.title(text=question), classes=["ruling"], ids=labels)
        for opening, paragraph in zip(RULING_PARTS, paragraphs, strict=True):
            box += self.parse_text_to_nodes(paragraph.replace(opening, f"**{opening}**", 1))
        box += self.block(_clause_links(clauses), "about", "no-search")
        return [box]


def setup(app: Sphinx) -> dict[str, bool]:
    for directive in Overview, Readings, Situation, Measured, Ruling:
        app.add_directive(directive.__name__.lower(), directive)
    return {"parallel_read_safe": False}
