"""A pseudo-language: the shipped template, with a Cyrillic letter for each Latin one."""

import gettext
import io
import re
import string
from functools import cache

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from tests.tools.generators.gettext_template import TEMPLATE

_LETTERS = str.maketrans(string.ascii_letters, "".join(chr(0x410 + i) for i in range(52)))


def disguised(text):
    parts = re.split(r"(\{\w+\})", text)
    return "".join(part if part.startswith("{") else part.translate(_LETTERS) for part in parts)


@cache
def compiled():
    """With Russian's three plural forms, each marked by its number."""
    with TEMPLATE.open("rb") as template:
        found = read_po(template)
    found.locale, found.fuzzy = "ru", False
    for message in found:
        if message.pluralizable:
            message.string = [f"{disguised(message.id[1])}<{form}>" for form in range(3)]
        elif message.id:
            message.string = disguised(message.id)
    written = io.BytesIO()
    write_mo(written, found)
    return written.getvalue()


@cache
def catalogue():
    return gettext.GNUTranslations(io.BytesIO(compiled()))


def english_in(text, but=()):
    """The words in Latin letters, but for these. A lone letter is a column or a sign."""
    allowed = set(re.findall("[A-Za-z]+", " ".join(but)))
    words = re.findall(r"\b(?![IVSN][oft]\d*\b)[A-Za-z]{2,}", text)
    return sorted(set(words) - allowed)
