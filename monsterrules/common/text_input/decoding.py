"""Turning the bytes that editors and spreadsheets save into text."""

import re
from contextlib import suppress

from monsterrules.common.errors import FormatError
from monsterrules.common.limits import MAX_COMPONENT_BYTES, MAX_LINES

_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# In Windows-1252, an accented letter and then punctuation can be valid UTF-8 by chance.
_BY_CHANCE = re.compile(rb"[A-Za-z][\xc6-\xdf\xe3-\xef][\x85\x92\x94\x96\x97\xa0\xbb]")
_NOT_IN_WINDOWS_1252 = re.compile("[\x81\x8d\x8f\x90\x9d]")  # letters in DOS and Mac text
_NOT_TEXT = {
    b"PK\x03\x04": "a workbook or an archive. Save it as CSV or plain text",
    b"\xd0\xcf\x11\xe0": "an old Excel workbook (.xls), or has a password. Save it as .xlsx or CSV",
}


def clean_text(source: str | bytes, what: str, limit: int) -> str:
    """Return the source as text, with no byte-order mark and with a newline for each line end."""
    if not isinstance(source, str | bytes | bytearray):
        raise FormatError(f"The {what} must be text or bytes, not {type(source).__name__}.")
    if not isinstance(source, str) and (kind := _NOT_TEXT.get(bytes(source[:4]))):
        raise FormatError(f"The {what} is {kind}.")
    if len(source) > limit:
        raise FormatError(f"The {what} is larger than the limit of {limit:,} bytes.")
    text = source if isinstance(source, str) else _decode(bytes(source))
    if text is None:
        raise FormatError(f"The {what} is not in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_LINES:
        raise FormatError(f"The {what} is longer than the limit of {MAX_LINES:,} lines.")
    # A final Ctrl-Z is the end-of-file mark of old Windows tools.
    return text.lstrip("\ufeff").removesuffix("\x1a")


def _decode(data: bytes) -> str | None:
    """Decode UTF-8 as it stands, and leave the other encodings to libraries."""
    is_wide = b"\0" in data.rstrip(b"\0")  # UTF-16 and UTF-32 pad ASCII with zeros
    if not is_wide:
        with suppress(UnicodeDecodeError):
            return data.decode()
    from charset_normalizer import from_bytes
    from ftfy import fix_encoding

    if is_wide:
        found = from_bytes(data, cp_isolation=_UNICODE, threshold=float("inf")).best()
        return str(found) if found else None
    lines = data.removeprefix(b"\xef\xbb\xbf").splitlines(keepends=True)
    mended = {line: line.decode(errors="ignore") for line in lines if not line.isascii()}
    if sum(map(len, mended)) > MAX_COMPONENT_BYTES:  # ftfy is slow
        return None
    for line, as_utf_8 in mended.items():  # another program may have added some of the lines
        if as_utf_8.encode() != line or _BY_CHANCE.search(line):
            mended[line] = fix_encoding(line.decode("sloppy-windows-1252"))  # ftfy's codec
    # Only these words are judged: among the ratings, gibberish would be too rare to show.
    words = re.findall(r"[^\s,;]{4,}", " ".join(mended.values()))
    sample = "".join(f"{word} " for word in words if not word.isascii()).encode() * 3
    is_text = from_bytes(sample, cp_isolation=["utf_8"], threshold=0.9, enable_fallback=False)
    text = "".join(mended.get(line) or line.decode() for line in lines)
    return text if is_text and not _NOT_IN_WINDOWS_1252.search(text) else None
