"""The rulebooks as plain Markdown, from the manual's pages: python -m tests.tools.generate"""

import inspect
import re
import runpy
import shutil
from itertools import count
from pathlib import Path

import monsterrules as mr
from tests.kit import ROOT
from tests.tools.citing_code import citing_code

FOLDER = ROOT / "docs" / "rulebooks"
SCENES = runpy.run_path(str(ROOT / "docs" / "_ext" / "scenes.py"))
DIRECTIVE = re.compile(r"^```\{(\w+)\} ?(.*?)\n(.*?)```$", re.MULTILINE | re.DOTALL)


def entry(clause):
    functions = filter(inspect.isfunction, citing_code(clause.id))
    files = dict.fromkeys(Path(inspect.getfile(f)).relative_to(ROOT) for f in functions)
    about = [f"`{clause.id}`", clause.source]
    about += ["partly our ruling"] if clause.ruling and ":" in clause.source else []
    about += [f"option [`{name}`](#{name})" for name in clause.options]
    about += [f"[{file.name}](../../{file.as_posix()})" for file in sorted(files)]
    notes = " · ".join(about)
    return f'- <a id="{clause.id}"></a>**{clause.title}.** {clause.text}<br>\n  <sub>{notes}</sub>'


def options(game):
    yield "## Options\n\nEach is a way to read the book. [Ambiguities](../ambiguities.md) has more."
    by_topic = game.Options.questions().values()
    for name, question in (item for questions in by_topic for item in questions.items()):
        yield f"\n### {name}\n\n{question}\n"
        for value, text in game.Options.readings()[name].items():
            chosen = {"default": game.Options(), "recommended": game.RECOMMENDED}
            notes = ", ".join(note for note, o in chosen.items() if getattr(o, name) == value)
            yield f"- `{value!r}`{f' ({notes})' if notes else ''}: {text}"


def rulebook(name):
    """Its page and its pictures, by file name."""
    found, numbers = {}, count(1)

    def shown(pictures, width):
        for caption, svg in pictures.items():
            found[file := f"{name}-{next(numbers)}.svg"] = svg
            yield f'<img src="{file}" alt="{caption}" width="{width}">'

    def expanded(match):
        directive, argument, code = match.groups()
        if directive == "clauses":
            topics = [f"{topic}." for topic in argument.split()]
            return "\n".join(entry(c) for t in topics for c in mr.clauses() if c.id.startswith(t))
        if directive == "diagrams":
            pictures = SCENES["diagrams"](code)
            return "\n\n".join([*shown(pictures, 640), *pictures])
        pictures, told = SCENES["example"](code)
        steps = [f"{n}. {text} [`{id}`](#{id})" for n, (text, id) in enumerate(told, 1)]
        return "\n".join([f"**Example: {argument}**", "", *steps, "", *shown(pictures, "49%")])

    page = DIRECTIVE.sub(expanded, (ROOT / "docs" / f"{name}.md").read_text("utf-8"))
    note = f"<!-- Generated from ../{name}.md by python -m tests.tools.generate -->\n"
    return {f"{name}.md": "\n".join([note, page, *options(getattr(mr, name)), ""]), **found}


def files():
    return rulebook("pocket") | rulebook("created")


def write():
    fresh = files()
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    for file, text in fresh.items():
        (FOLDER / file).write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    write()
