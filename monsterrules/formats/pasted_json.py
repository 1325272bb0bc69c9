"""Finding a save's JSON in pasted text."""

import re

from monsterrules.common.text_input.pasting import strip_paste_markup, without_numbering

# A line with a brace, or one of indented JSON: a field, an item of a list, or the end of one.
_JSON = re.compile(r'.*[{}]|[>\d\s.):|-]*+(?:["\u201c][^"\u201d]*+["\u201d]\s*+(?:[:,]|$)|[][],?$)')
_MARK = re.compile('format["\u201d]\\s*+:\\s*+["\u201c]monsterrules')


def is_save(text: str) -> bool:
    """Return whether the text is meant for a save, and so is no game record."""
    return bool(re.match(r"\s*+\{", text) or _MARK.search(text))


def extract_json(text: str) -> str:
    """Return the text without the words round its outer braces. Lines keep their numbers."""
    text = "\n".join(without_numbering(strip_paste_markup(text, _JSON.match)[0], _JSON.match))
    start, end = text.find("{"), text.rfind("}") + 1
    rest_of_line = text[end : end + 100].partition("\n")[0]
    if start < 0 or text[:start].rstrip().endswith("["):
        return text
    if start < end and not rest_of_line.strip(". \t"):
        text = text[:end]
    return "\n" * text.count("\n", 0, start) + text[start:]
