"""The gettext template. After changing a sentence: python -m tests.tools.generate"""

import io
from datetime import UTC, datetime
from pathlib import Path

import attrs
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

import monsterrules as mr
from monsterrules import pocket
from monsterrules.common.sentences.formatter import placeholders
from monsterrules.core.clauses import ByDefault
from monsterrules.games import GAMES
from monsterrules.words.narrator import REFUSAL_KINDS
from monsterrules.words.rulebook import RULEBOOKS

PACKAGE = Path(mr.__file__).parent
TEMPLATE = PACKAGE / "locale" / "monsterrules.pot"
MARKS = {"gettext": None, "ngettext": (1, 2), "N_": None}
HEADER = """\
# Every sentence of monsterrules. This file is generated from the source.
# Keep the names in {braces} as they are, in any order. The manual's page "Translating" lists them.
"""


def marked():
    """What the source passes to gettext, ngettext or N_."""
    for path in sorted(PACKAGE.rglob("*.py")):
        found = extract_from_file("python", path, MARKS, ["Translators:"], strip_comment_tags=True)
        for _, text, notes, _ in found:
            yield text, path.relative_to(PACKAGE).as_posix(), notes


def declared():
    """What the games declare: refusals, clauses and readings."""
    for kind in REFUSAL_KINDS.values():
        text = (kind.text, kind.plural) if kind.plural else kind.text
        yield text, None, [f"The refusal {kind.code}."]
    for game in GAMES.values():
        for option in attrs.fields(game.options):
            yield option.metadata["topic"], None, [f"A topic of the options of {game.name}."]
            yield option.metadata["question"], None, [f"The option {option.name} of {game.name}."]
            for value, text in option.metadata["readings"].items():
                yield text, None, [f"The reading {option.name}={value} of {game.name}."]
    for rule in (rule for book in RULEBOOKS for rule in book.entries):
        yield rule.title, None, ["The title of a clause of the rules."]
        fixed = [piece for piece in rule.pieces if not isinstance(piece, ByDefault)]
        fixed += [each.text for each in rule.wordings if isinstance(each.text, str)]
        for text in mr.clause(rule.id).text, *fixed:
            yield text, None, ["From a clause of the rules."]


def words():
    """Single words, each with the context that tells its place in the grammar."""
    for sector in dict.fromkeys(s for s in pocket.SPINNER if isinstance(s, str)):
        yield sector, "spinner", "A sector of the spinner, as {result}."
    for kind, names in ("territory", pocket.TERRITORIES), ("rating", map(str, pocket.Rating)):
        for name in names:
            yield name, "in a sentence", f"A {kind}, as {{{kind}}}."
            yield name, "label", f"A {kind}, on its own in a picture."


def catalogue():
    found = Catalog(
        project="monsterrules",
        header_comment=HEADER,
        creation_date=datetime(2026, 1, 1, tzinfo=UTC),  # fixed, so that the file is reproducible
        fuzzy=False,
    )
    for text, place, notes in [*marked(), *declared()]:
        english = text if isinstance(text, str) else text[-1]
        # No line numbers: the template changes only when a sentence does.
        message = found.add(text, locations=[(place, None)] if place else [], auto_comments=notes)
        message.flags = {"python-brace-format"} if placeholders(english) else set()
    for word, context, note in words():
        found.add(word, context=context, auto_comments=[note])
    return found


def text():
    written = io.BytesIO()
    write_po(written, catalogue(), width=100)
    lines = written.getvalue().decode().splitlines(keepends=True)
    return "".join(line for line in lines if not line.startswith('"Generated-By'))


def write():
    TEMPLATE.write_text(text(), "utf-8", newline="\n")
