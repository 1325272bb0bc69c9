"""Turning the bytes that editors and spreadsheets save into text."""

import json

from monsterrules.common.errors import FormatError
from monsterrules.common.limits import MAX_LINES

_NOT_TEXT = {
    b"PK\x03\x04": "a workbook or an archive. Save it as CSV or plain text",
    b"\xd0\xcf\x11\xe0": "an old Excel workbook (.xls), or has a password. Save it as .xlsx or CSV",
}


def clean_text(source: str | bytes, what: str, limit: int, save_as: str = "UTF-8") -> str:
    """Return the source as text, with no byte-order mark and with a newline for each line end.

    Bytes must be UTF-8, UTF-16 or UTF-32. If they are not, the error advises `save_as`.
    """
    if not isinstance(source, str | bytes | bytearray):
        raise FormatError(f"The {what} must be text or bytes, not {type(source).__name__}.")
    if not isinstance(source, str) and (kind := _NOT_TEXT.get(bytes(source[:4]))):
        raise FormatError(f"The {what} is {kind}.")
    if len(source) > limit:
        raise FormatError(f"The {what} is larger than the limit of {limit:,} bytes.")
    try:
        text = source if isinstance(source, str) else source.decode(json.detect_encoding(source))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding)
        raise _error_after(before, f"the {what} is not in UTF-8. Save it as {save_as}") from None
    # Old Windows tools end a file with Ctrl-Z, or pad it with zeros.
    text = _with_newlines(text).lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text:  # as when PowerShell adds lines in UTF-16 to a file in UTF-8
        problem = f"the {what} has a NUL character, or is not in UTF-8. Save it as {save_as}"
        raise _error_after(text.partition("\0")[0], problem)
    if text.count("\n") > MAX_LINES:
        raise FormatError(f"The {what} is longer than the limit of {MAX_LINES:,} lines.")
    return text


def _with_newlines(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _error_after(text: str, problem: str) -> FormatError:
    line = _with_newlines(text).count("\n") + 1
    return FormatError(f"Line {line}: {problem}.", line=line)
