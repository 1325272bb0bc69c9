"""The parts of public docstrings that are written from the rulebooks.

An editor shows a docstring as the source has it, so these parts are kept in the source:

- the "Rules:" paragraph of whatever has ``@implements`` or ``@cites``;
- the list of options in each game's ``Options``.

After changing a citation, a clause's title or an option: python -m tests.tools.generate
"""

import ast
import inspect
import json
import re
import textwrap
from collections import defaultdict
from functools import cache
from pathlib import Path

import monsterrules as mr
from monsterrules.core.clauses import RULES_HEADING, clauses_cited_by, rules_paragraph
from tests.tools.citing_code import unwrapped
from tests.tools.public_names import members, public_names

LINE_LENGTH = 100
OLD_RULES = re.compile(rf"\n\n{RULES_HEADING}(\n +- .*)+")
OLD_OPTIONS = re.compile(r"(:param .*)?(?=:raises )", re.DOTALL)
GAMES_BY_OPTIONS = {mr.pocket.Options: "pocket", mr.created.Options: "created"}


@cache
def public_code():
    """The full public name of each public function, class, method and property, by its code."""
    found = dict(public_names())
    for path, kind in list(found.items()):
        for name in members(kind) if inspect.isclass(kind) else ():
            found[f"{path}.{name}"] = inspect.getattr_static(kind, name, None)
    by_code = {}
    for path, value in found.items():
        if inspect.isclass(code := unwrapped(value)) or inspect.isfunction(code):
            by_code.setdefault(code, path)
    return by_code


def option_list(game):
    """Each option of a game as a ``:param:``, with its question, its clauses and its readings."""
    options, paragraphs = getattr(mr, game).Options, []
    for questions in options.questions().values():
        for name, question in questions.items():
            ids = [c.id for c in mr.clauses() if c.id.startswith(game) and name in c.options]
            paragraphs.append(_wrapped(f":param {name}: {question} ({', '.join(ids)})", "", 4))
            readings = options.readings()[name].items()
            items = [f"- ``{json.dumps(value)}``: {text}" for value, text in readings]
            paragraphs.append("\n".join(_wrapped(item, "    ", 6) for item in items))
    return "\n\n".join(paragraphs) + "\n\n"


def _wrapped(text, first_indent, indent):
    return textwrap.fill(
        text,
        LINE_LENGTH - 4,
        initial_indent=first_indent,
        subsequent_indent=" " * indent,
        break_on_hyphens=False,
    )


def fresh_docstring(code, written):
    """The text of a docstring with its generated parts made again."""
    text = OLD_RULES.sub("", written)
    if game := GAMES_BY_OPTIONS.get(code):
        text = OLD_OPTIONS.sub(lambda _: option_list(game), text, count=1)
    if ids := clauses_cited_by(code):
        text += "\n\n" + rules_paragraph(map(mr.clause, ids))
    return text


def _definition(tree, code):
    """The node that defines a function or a class. Of overloads, the last is the real one."""
    for name in code.__qualname__.split("."):
        tree = [node for node in tree.body if getattr(node, "name", None) == name][-1]
    return tree


def rewritten(source, codes):
    """A module's source with fresh docstrings for these functions and classes of it."""
    tree, lines = ast.parse(source), source.split("\n")
    documented = [(_definition(tree, code), code) for code in codes]
    # From the bottom up, so that the line numbers of the rest stay true.
    for node, code in sorted(documented, key=lambda pair: -pair[0].lineno):
        if ast.get_docstring(node) is None:
            continue
        string = node.body[0]
        span = slice(string.lineno - 1, string.end_lineno)
        opening, text, _ = "\n".join(lines[span]).split('"""')
        written = inspect.cleandoc(text).rstrip()
        if (fresh := fresh_docstring(code, written)) != written:
            closing = '\n"""' if "\n" in fresh else '"""'
            block = f'{opening.lstrip()}"""{fresh}{closing}'
            lines[span] = textwrap.indent(block, " " * string.col_offset).split("\n")
    return "\n".join(lines)


def stale_files():
    """The fresh text of each file that needs writing, by path."""
    by_path = defaultdict(list)
    for code in public_code():
        by_path[Path(inspect.getfile(code))].append(code)
    sources = {path: path.read_text("utf-8") for path in by_path}
    fresh = {path: rewritten(sources[path], codes) for path, codes in by_path.items()}
    return {path: text for path, text in fresh.items() if text != sources[path]}


def write():
    for path, text in stale_files().items():
        path.write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    write()
