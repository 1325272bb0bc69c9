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
from monsterrules.core import refusals
from monsterrules.core.clauses import ByDefault
from monsterrules.core.game import GAMES
from monsterrules.narration.formatter import placeholders
from monsterrules.rulebook import RULEBOOKS

PACKAGE = Path(mr.__file__).parent
TEMPLATE = PACKAGE / "locale" / "monsterrules.pot"
MARKS = {"gettext": None, "ngettext": (1, 2), "N_": None}
HEADER = """\
# Every sentence of monsterrules. This file is generated from the source.
# Keep the names in {braces} as they are, in any order. The manual's page "Languages" explains them.
"""


def marked():
    """What the source passes to gettext, ngettext or N_."""
    for path in sorted(PACKAGE.rglob("*.py")):
        found = extract_from_file("python", path, MARKS, ["Translators:"], strip_comment_tags=True)
        for _, text, notes, _ in found:
            yield text, path.relative_to(PACKAGE).as_posix(), notes


def declared():
    """What the games declare: verbs, refusals, clauses and readings."""
    for fault in refusals.FAULTS.values():
        if fault.code.partition(".")[0] in ("game", "host", "pocket", "created"):
            text = (fault.text, fault.plural) if fault.plural else fault.text
            yield text, None, [f"The refusal {fault.code}."]
    for game in GAMES["pocket"], GAMES["created"]:
        for action in game.actions:
            yield action.verb, None, ["An action's verb, as {verb}."]
        for option in attrs.fields(game.options):
            yield option.metadata["topic"], None, [f"A topic of the options of {game.name}."]
            yield option.metadata["question"], None, [f"The option {option.name} of {game.name}."]
            for value, text in option.metadata["readings"].items():
                yield text, None, [f"The reading {option.name}={value} of {game.name}."]
    for territory in pocket.TERRITORIES:
        yield territory, None, ["A territory, as {territory} and in a picture's key."]
    for rating in pocket.Rating:
        yield str(rating), None, ["A warrior's strength, as {rating}."]
    for rule in (rule for book in RULEBOOKS for rule in book.rules):
        yield rule.title, None, ["The title of a clause of the rules."]
        fixed = [piece for piece in rule.pieces if not isinstance(piece, ByDefault)]
        for text in mr.clause(rule.id).text, *fixed:
            yield text, None, ["From a clause of the rules."]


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
    return found


def text():
    written = io.BytesIO()
    write_po(written, catalogue(), width=100)
    lines = written.getvalue().decode().splitlines(keepends=True)
    return "".join(line for line in lines if not line.startswith('"Generated-By'))


if __name__ == "__main__":
    TEMPLATE.write_text(text(), "utf-8", newline="\n")
