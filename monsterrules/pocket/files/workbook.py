"""The cells of an .xlsx workbook, through openpyxl."""

import io
import warnings
from collections.abc import Iterator
from contextlib import closing
from typing import Any, Final, TypeGuard

from monsterrules.common.errors import FormatError
from monsterrules.common.extras import needs
from monsterrules.common.limits import MAX_COMPONENT_BYTES, MAX_SHEETS, MAX_WORKBOOK_ELEMENTS
from monsterrules.text_input.decoding import check_size
from monsterrules.text_input.pasting import visible

# Stands for a formula that failed or was never worked out. No text holds it: it is invisible.
NO_VALUE: Final = "\0"


def is_workbook(source: object) -> TypeGuard[bytes]:
    return isinstance(source, bytes | bytearray) and source.startswith(b"PK\x03\x04")


def sheets_of(data: bytes, what: str) -> dict[str, dict[int, list[str]]]:
    """By title, each sheet that is not hidden: its rows that are not empty, by number."""
    try:
        has_formulas = _inspect(data, f"{what}'s workbook, unpacked,")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of styles and extensions, which are not read
            return _sheets(data, what, has_formulas)
    except FormatError:
        raise
    except ModuleNotFoundError as error:
        raise FormatError(f"The {what} is a workbook. {error}. Or save it as CSV.") from None
    except Exception as error:  # openpyxl passes on whatever a damaged part makes it meet
        raise FormatError(
            f"The {what} is an archive but not an .xlsx workbook, or is damaged. Save it as CSV "
            "or .xlsx."
        ) from error


def _inspect(data: bytes, what: str) -> bool:
    """Check the limits before openpyxl does any work. Gives whether there may be formulas."""
    import zipfile

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        check_size(sum(part.file_size for part in parts), what, MAX_COMPONENT_BYTES)
        # Read by size, in case a part is larger than it says.
        xml = b"".join(archive.open(part).read(part.file_size + 1) for part in parts)
    if xml.count(b"<") - xml.count(b"</") > MAX_WORKBOOK_ELEMENTS or b"<!ENTITY" in xml:
        raise FormatError(f"The {what} is past the limit of {MAX_WORKBOOK_ELEMENTS:,} elements.")
    if xml.count(b"sheetId") > MAX_SHEETS:
        raise FormatError(f"The {what} is past the limit of {MAX_SHEETS} sheets.")
    return b"f>" in xml.replace(b"xf>", b"")


def _sheets(data: bytes, what: str, has_formulas: bool) -> dict[str, dict[int, list[str]]]:
    sheets: dict[str, dict[int, list[str]]] = {}
    formulas = _rows(data, data_only=False)
    size = 0
    for title, number, row in _rows(data, data_only=True):
        written = next(formulas)[2] if has_formulas else row
        cells = list(map(_text, row, written))
        # A few bytes can put a cell at the far corner, or one long text in every cell.
        size += 1 + len(cells) + sum(map(len, cells))
        check_size(size, f"{what}'s workbook, as text,", 2 * MAX_COMPONENT_BYTES)
        if any(cells):
            sheets.setdefault(title, {})[number] = cells
    return sheets


def _rows(data: bytes, *, data_only: bool) -> Iterator[tuple[str, int, Any]]:
    with needs("xlsx"):
        from openpyxl import load_workbook

    with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)) as book:
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # some programs give a wrong size
                yield from ((sheet.title, *row) for row in enumerate(sheet.iter_rows(), 1))


def _text(cell: Any, written: Any) -> str:
    value = cell.value
    if value is None:
        return NO_VALUE if written.data_type == "f" and cell.data_type != "str" else ""
    if cell.data_type == "e":
        return NO_VALUE
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return visible(str(value).replace("_x000D_", "")).strip()
