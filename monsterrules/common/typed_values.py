"""Numbers, words and lists as people type them, in a record's header, a flag or a form."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from monsterrules.common.checks import check_one_of
from monsterrules.common.errors import FormatError
from monsterrules.common.json_text import read_json
from monsterrules.common.limits import MAX_CARDS, MAX_NAME_LENGTH
from monsterrules.common.text_input.pasting import normalize_keyword
from monsterrules.common.words import quote

T = TypeVar("T")

_SEPARATORS = (",", ";", "|", "\t", "\uff0c", "\uff1b", "\u3001", "\u2022", "\xb7")
_CONJUNCTION = re.compile(r"(?<=\S) (?:and|&|\+|-) (?=\S)|(?<=\S) ?/", re.IGNORECASE)
_AND = re.compile(r"\A(?:and|&) ", re.IGNORECASE)
_BARE_NAME = re.compile(r"[^\W_][\w .'\u2019-]*(?<![._])")


def read_number(text: str) -> int:
    text = normalize_keyword(text)
    if not (text.isascii() and text.isdigit() and len(text) < 20):
        raise FormatError(f"{quote(text)} is not a whole number.")
    return int(text)


def read_choice(choices: Mapping[str, T]) -> Callable[[str], T]:
    """Return a reader of one of these words, which ignores case and the kind of separator."""

    def read(text: str) -> T:
        word = "_".join(normalize_keyword(text).lower().replace("-", " ").split())
        return choices[check_one_of(word, choices, "The value", FormatError)]

    return read


def read_yes_or_no(text: str) -> bool:
    return read_choice({"yes": True, "no": False})(text)


def read_names(text: str, count: int | None = None) -> list[str]:
    """Return the names in a list. `count` settles whether "and" or a second separator parts two."""
    if len(text) > MAX_CARDS * MAX_NAME_LENGTH:
        raise FormatError(f"A list has a limit of {MAX_CARDS * MAX_NAME_LENGTH:,} characters.")
    marks = [mark for mark in _SEPARATORS if mark in text] or [","]
    by_one = [_items(text, re.escape(mark)) for mark in marks]
    by_all = _items(text, f"[{re.escape(''.join(marks))}]")
    finest = [name for item in by_all for name in _CONJUNCTION.split(item)]
    fitting = {tuple(names) for names in (*by_one, by_all, finest) if count in (None, len(names))}
    if len(fitting) > 1:
        unclear = next((item for item in by_one[0] if item not in finest), text)
        raise FormatError(
            f"{quote(unclear)} may be one name or several. Put commas between names, and hyphens "
            "between the words of one."
        )
    if not fitting and len(by_all) > (count or 0):
        raise FormatError(
            f"{count} players need {count} names, not {len(by_all)}. If a name holds a comma, "
            'write a list in JSON: ["Jo, Jr.", "Ann"].'
        )
    return list(fitting.pop()) if fitting else by_all


def write_names(names: Sequence[str]) -> str:
    """Return a list with commas between or, if that might not be read back as it is, in JSON."""
    if all(_BARE_NAME.fullmatch(name) and not _CONJUNCTION.search(f"a {name}") for name in names):
        return ", ".join(names)
    # A comment begins at #, and reading drops what cannot be seen.
    text = json.dumps(names, ensure_ascii=False).replace("#", "\\u0023")
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in text)


def read_titles(text: str, count: int | None = None) -> list[str]:
    """Return the leaders or monsters in a list, without any marks that were typed round them."""
    if text.startswith(('["', "[\u201c")) and text.endswith(('"]', "\u201d]")):
        return list(read_json(text, "list"))
    return [name.strip('[]"*_`\u201c\u201d') for name in read_names(text, count)]


def _items(text: str, separator: str) -> list[str]:
    items = [re.sub(" +", " ", item).strip() for item in re.split(separator, text)]
    if items[1:]:
        items[-1] = _AND.sub("", items[-1])
    return list(filter(None, items))
