"""Printed titles, such as "Count McDuck", that a name in notation cannot give back."""

import re
import unicodedata
from collections.abc import Iterable

from monsterrules.common.frozen_map import FrozenMap
from monsterrules.common.limits import MAX_NAME_LENGTH
from monsterrules.common.words import as_name, printable, spoken


def printed_titles(given: Iterable[str]) -> FrozenMap[str, str]:
    """Return, by name in notation, those of the texts whose spelling the name would lose.

    "Swamp Creature", "swamp creature" and "swamp-creature" need no entry: all three are shown as
    the first.
    """
    titles = {}
    for text in given:
        name, title = as_name(text), unicodedata.normalize("NFC", printable(text))
        is_implied = name == re.sub("[ _]", "-", title) or title == spoken(name or "")
        if name and not is_implied and as_name(title) == name and len(title) <= MAX_NAME_LENGTH:
            titles[name] = title
    return FrozenMap(titles)
