"""Text from the bytes that editors and spreadsheets save."""

import codecs
import re
from contextlib import suppress

from monsterrules.common.errors import FormatError
from monsterrules.common.limits import MAX_LINES

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16's, with which it begins
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ARCHIVES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# A character of UTF-8, but not one that Windows-1252 spells by chance with an accented letter and
# closing punctuation.
_SURELY_UTF8 = (
    rb"(?![\xc6-\xdf\xe3-\xef][\x85\x92\x94\x96\x97\xa0\xbb]{1,2}(?![\x80-\xff]))"
    rb"(?:[\xc2-\xdf]|[\xe0-\xf4][\x80-\xbf])[\x80-\xbf]"
)


def clean_text(source: str | bytes, what: str, limit: int) -> str:
    """The source decoded, without a byte-order mark, and with newlines for line ends."""
    if not isinstance(source, str | bytes | bytearray):
        raise FormatError(f"The {what} must be text or bytes, not {type(source).__name__}.")
    check_size(len(source), what, limit)
    text = source if isinstance(source, str) else _decode(source, what)
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_LINES:
        raise FormatError(f"The {what} is longer than the limit of {MAX_LINES:,} lines.")
    # A final Ctrl-Z is the end-of-file mark of old Windows tools.
    return text.lstrip("\ufeff").removesuffix("\x1a")


def check_size(size: int, what: str, limit: int) -> None:
    if size > limit:
        raise FormatError(f"The {what} is larger than the limit of {limit:,} bytes.")


def _decode(data: bytes, what: str) -> str:
    if data.startswith(_ARCHIVES):
        raise FormatError(f"The {what} is a workbook or an archive. Save it as CSV or plain text.")
    try:
        if encoding := _wide_encoding(data):
            return data.decode(encoding)
        data = data.removeprefix(codecs.BOM_UTF8)
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8")
        return _mixed(data) if re.search(_SURELY_UTF8, data) else data.decode("cp1252")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FormatError(
            f"The {what} is not text in UTF-8, UTF-16 or Windows-1252, or is cut off: see byte "
            f"{error.start}, in line {line}."
        ) from None


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows itself by the empty half of each ASCII character.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > max(len(data) // 4, 2 * min(even, odd)):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _mixed(data: bytes) -> str:
    """UTF-8 to which another program has added Windows-1252: each part is read as what it is."""
    text = data.decode("utf-8", "surrogateescape")
    for byte in range(0x80, 0x100):
        stray, char = chr(0xDC00 + byte), bytes([byte]).decode("cp1252", "ignore")
        if not char and stray in text:
            start = len(text[: text.index(stray)].encode("utf-8", "replace"))
            raise UnicodeDecodeError("cp1252", data, start, start + 1, "undefined")
        text = text.replace(stray, char)
    return text
