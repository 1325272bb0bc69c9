"""The rulebooks and their ambiguities as plain Markdown, which a code host can show.

They are made from the manual's pages: python -m tests.tools.generate rulebooks
"""

import inspect
import re
import shutil
import sys
from pathlib import Path

import monsterrules as mr
from tests.kit import ROOT
from tests.tools.citing_code import citing_code

sys.path.append(str(ROOT / "docs" / "_ext"))
import ambiguity_text
import scenes

FOLDER = ROOT / "docs" / "rulebooks"
PAGES = ("pocket", "created", "ambiguities")
DIRECTIVE = re.compile(r"^```\{(\w+)\} ?(.*?)\n(.*?)```$", re.MULTILINE | re.DOTALL)


def entry(clause):
    functions = filter(inspect.isfunction, citing_code(clause.id))
    files = dict.fromkeys(Path(inspect.getfile(f)).relative_to(ROOT) for f in functions)
    game = clause.id.split(".")[0]
    about = [f"`{clause.id}`", clause.source]
    about += ["partly our ruling"] if clause.ruling and ":" in clause.source else []
    about += [f"option [`{name}`](ambiguities.md#{game}.{name})" for name in clause.options]
    about += [f"[{file.name}](../../{file.as_posix()})" for file in sorted(files)]
    notes = " · ".join(about)
    return f'- <a id="{clause.id}"></a>**{clause.title}.** {clause.text}<br>\n  <sub>{notes}</sub>'


class PlainPage:
    """One page of the manual. Each directive has the method of its name."""

    def __init__(self, name):
        self.name, self.pictures = name, {}

    def files(self):
        """The page and its pictures, by file name."""
        page = (ROOT / "docs" / f"{self.name}.md").read_text("utf-8")
        page = re.sub(rf"\]\((?!(?:{'|'.join(PAGES)})\.md)([\w-]+\.md)", r"](../\1", page)
        page = DIRECTIVE.sub(lambda found: getattr(self, found[1])(found[2], found[3]), page)
        page = re.sub(r"^\(([\w.]+)\)=$", r'<a id="\1"></a>\n', page, flags=re.MULTILINE)
        page = re.sub(r"\{ref\}`([^`]+) <host\.[^`]+>`", r"[\1](../hosting.md)", page)
        page = re.sub(r"\{ref\}`([^`]+) <((\w+)\.[^`]+)>`", r"[\1](\3.md#\2)", page)
        note = f"<!-- Generated from ../{self.name}.md by python -m tests.tools.generate -->"
        return {f"{self.name}.md": f"{note}\n\n{page}", **self.pictures}

    def _images(self, pictures, width):
        for caption, svg in pictures.items():
            self.pictures[file := f"{self.name}-{len(self.pictures) + 1}.svg"] = svg
            yield f'<img src="{file}" alt="{caption}" width="{width}">'

    def clauses(self, topics, _):
        starts = [f"{topic}." for topic in topics.split()]
        return "\n".join(entry(c) for s in starts for c in mr.clauses() if c.id.startswith(s))

    def diagrams(self, side_by_side, code):
        pictures = scenes.diagrams(code)
        images = "\n".join(self._images(pictures, "32%" if side_by_side else 640))
        return f"{images}\n\n" + "<br>\n".join(pictures)

    def example(self, title, code):
        pictures, told = scenes.example(code)
        steps = [f"{n}. {text} [`{id}`](#{id})" for n, (text, id) in enumerate(told, 1)]
        return "\n".join([f"**Example: {title}**", "", *steps, "", *self._images(pictures, "49%")])

    def overview(self, game, _):
        return ambiguity_text.overview(game)

    def readings(self, option, _):
        readings = ambiguity_text.readings(option)
        rows = [[argument, meaning, ", ".join(marks)] for argument, marks, meaning in readings]
        links = ambiguity_text.in_the_rules(ambiguity_text.clauses_changed_by(option))
        table = ambiguity_text.table(["Reading", "Meaning", "Marks"], rows)
        return f"{table}\n\n<sub>{links}</sub>"

    def situation(self, option, code):
        return ambiguity_text.situation(option, code)

    def measured(self, option, _):
        return "\n\n".join(filter(None, ambiguity_text.measured(option)))

    def ruling(self, ids, text):
        question, answer = ambiguity_text.ruling(text)
        links = ambiguity_text.in_the_rules(map(mr.clause, ids.split()))
        return f"#### Ruling: {question}\n\n{answer}\n\n<sub>{links}</sub>"


def files():
    return {file: text for name in PAGES for file, text in PlainPage(name).files().items()}


def write():
    fresh = files()
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    for file, text in fresh.items():
        (FOLDER / file).write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    write()
