"""Finding a save's JSON in pasted text."""

import re

from monsterrules.common.text_input.pasting import plain_lines, stray_line

# On a line of its own, or after a closing brace. In a string, a quotation mark would follow it.
_COMMENT = re.compile(r'^[ \t]*+#.*+|(?<=\}) *+#[^"{}\n]*+$', re.MULTILINE)
_MARK = re.compile('format["\u201d]\\s*+:\\s*+["\u201c]monsterrules')


def is_save(text: str) -> bool:
    """Return whether the text is meant for a save, and so is no game record."""
    return bool(re.match(r'\s*+"?\{', text) or _MARK.search(text))  # "{ if encoded twice


def extract_json(text: str) -> str:
    """Return the text without comments or the marks of pasting. Words round a save are refused."""
    text = _COMMENT.sub("", "\n".join(plain_lines(text)))
    start, end = text.find("{"), text.rfind("}") + 1
    before, after = text[:start].strip(), text[end:].strip()
    # JSON of another shape, and a save that was cut off, get the parser's own message.
    is_whole = 0 <= start < end and text.count("{") <= text.count("}")
    if is_whole and not before.startswith(("[", '"')) and (before or after):
        number = text.count("\n", 0, text.index(before) if before else text.index(after, end)) + 1
        raise stray_line(number, (before or after).partition("\n")[0], "is no part of the save")
    return text
