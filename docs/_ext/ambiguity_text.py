"""The generated parts of the page on ambiguities, as Markdown.

The manual and the plain copy in ``docs/rulebooks`` are both made from these. An option is named
as in ``pocket.blocking``.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import takewhile

import attrs
import effects
import scenes

import monsterrules as mr

# A ruling is a question and then a paragraph that begins with each of these.
RULING_PARTS = ("The book", "We decided", "There is no option")


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def clause_link(id: str, title: str) -> str:
    return f"{{ref}}`{title} <{id}>`"


def option_link(game: str, name: str) -> str:
    return f"[`{name}`](#{game}.{name})"


def in_the_rules(clauses: Iterable[mr.Clause]) -> str:
    return "In the rules: " + " · ".join(clause_link(c.id, c.title) for c in clauses)


def clauses_changed_by(option: str) -> list[mr.Clause]:
    game, name = option.split(".")
    return [c for c in mr.clauses() if c.id.startswith(game) and name in c.options]


def _marked_values(game: str, name: str) -> dict[str, object]:
    """An option's default, the reading nearest the book, and any other that is recommended."""
    package = getattr(mr, game)
    option = attrs.fields_dict(package.Options)[name]
    marks = {"default": option.default, "nearest the book": option.metadata["nearest"]}
    advised = getattr(package.RECOMMENDED, name)
    return marks if advised == option.default else marks | {"recommended": advised}


def overview(game: str) -> str:
    """A table of one game's options, by topic."""
    rows = []
    for topic, questions in getattr(mr, game).Options.questions().items():
        rows.append([f"**{topic}**", "", "", ""])
        for name, question in questions.items():
            default, nearest, *_ = _marked_values(game, name).values()
            shown = "the same" if nearest == default else f"`{nearest}`"
            rows.append([question, option_link(game, name), f"`{default}`", shown])
    return table(["Question", "Option", "Default", "Nearest the book"], rows)


def readings(option: str) -> list[tuple[str, list[str], str]]:
    """Each value of an option as an argument in Python, with its marks and its meaning."""
    game, name = option.split(".")
    marks = _marked_values(game, name).items()
    return [
        (f"`{name}={json.dumps(value)}`", [mark for mark, v in marks if v == value], text)
        for value, text in getattr(mr, game).Options.readings()[name].items()
    ]


def situation(option: str, code: str) -> str:
    """One position, and what the library says happens there under each reading of an option."""
    scene, stories = scenes.situation(option, code)
    alike = takewhile(lambda each: len(set(each)) == 1, zip(*stories.values(), strict=False))
    shared = [sentences[0] for sentences in alike]
    readings_by_ending = defaultdict(list)
    for value, story in stories.items():
        readings_by_ending[" ".join(story[len(shared) :])].append(f"`{value}`")
    items = [f"- {', '.join(names)}: {ending}" for ending, names in readings_by_ending.items()]
    return "\n".join([f"*{' '.join([scene, *shared])}*", "", *items])


def measured(option: str) -> tuple[str, str | None, str]:
    """What an option changes in play: a summary, any warning of unfinished games, and a table."""
    if not (rows := effects.measured(option)):
        raise LookupError(f"To measure {option}: python -m tests.tools.benchmarks.ambiguities")
    columns = effects.columns(rows)
    figures = table(list(columns), zip(*columns.values(), strict=True))
    warnings = effects.unfinished(rows), effects.unfinished_with_most_players(rows)
    return (
        f"**In play.** {effects.summary(rows)}",
        " ".join(filter(None, warnings)) or None,
        figures,
    )


def ruling(text: str) -> tuple[str, str]:
    """A ruling's question, and its three paragraphs with their openings in bold."""
    question, *paragraphs = text.strip().split("\n\n")
    parts = zip(RULING_PARTS, paragraphs, strict=True)
    return question, "\n\n".join(each.replace(start, f"**{start}**", 1) for start, each in parts)
