"""Text as editors and spreadsheets save it."""

import codecs
import re

from monsterrules.core.errors import FormatError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16's, with which it begins
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def clean_text(source: str | bytes, what: str, limit: int) -> str:
    """The source decoded, without a byte-order mark, and with newlines for line ends."""
    if not isinstance(source, str | bytes):
        raise FormatError(f"The {what} must be text or bytes, not {type(source).__name__}.")
    if len(source) > limit:
        raise FormatError(f"The {what} is larger than the limit of {limit:,} bytes.")
    text = source if isinstance(source, str) else _decode(source, what)
    # A final Ctrl-Z is the end-of-file mark of old Windows tools.
    return re.sub("\r\r?\n|\r", "\n", text).lstrip("\ufeff").removesuffix("\x1a")


def _decode(data: bytes, what: str) -> str:
    if data.startswith(_WORKBOOKS):
        raise FormatError(f"The {what} is a workbook or an archive. Save it as CSV or plain text.")
    for encoding in _encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError as error:
            place = error.start
    raise FormatError(
        f"The {what} is not text in UTF-8, UTF-16 or Windows-1252, or is cut off: see byte {place}."
    )


def _encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    # Without a mark, UTF-16 shows itself by the empty half of each ASCII character.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) // 4:
        return ("utf-16-be" if even > odd else "utf-16-le",)
    return "utf-8", "cp1252"
