"""Reading the cells of an .xlsx workbook, through openpyxl."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import closing

from monsterrules.common.errors import FormatError
from monsterrules.common.extras import needs
from monsterrules.common.limits import MAX_COMPONENT_BYTES, MAX_SHEETS, MAX_WORKBOOK_ELEMENTS
from monsterrules.common.text_input.pasting import without_invisibles
from monsterrules.pocket.files.rows import Merge, Row, Sheet

_MERGE = re.compile(rb"mergeCell\s+ref=.([A-Z]+\d+:[A-Z]+\d+)")


def read_workbook(data: bytes, what: str) -> list[Sheet]:
    """Return each sheet of a workbook that is not hidden."""
    try:
        with needs("xlsx"), warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of styles and extensions, which are not read
            _check_archive(data, what)
            return list(_sheets(data, what))
    except FormatError:
        raise
    except ModuleNotFoundError as error:
        raise FormatError(f"The {what} is a workbook. {error}. Or save it as CSV.") from None
    except Exception as error:  # openpyxl passes on whatever a damaged part makes it meet
        problem = "an archive but not an .xlsx workbook, or is damaged. Save it as CSV or .xlsx"
        raise FormatError(f"The {what} is {problem}.") from error


def _check_archive(data: bytes, what: str) -> None:
    """Refuse a workbook that is too large or of another kind, before openpyxl does any work."""
    import zipfile

    _check_size(len(data), MAX_COMPONENT_BYTES, "bytes", what)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        _check_size(sum(p.file_size for p in parts), MAX_COMPONENT_BYTES, "bytes unpacked", what)
        # Read by size, in case a part is larger than it says.
        xml = b"".join(archive.open(part).read(part.file_size + 1) for part in parts)
    if xml.count(b"sheetId") > MAX_SHEETS or b"<!ENTITY" in xml:
        raise FormatError(f"The {what} is past the limit of {MAX_SHEETS} sheets, or has entities.")
    if b"purl.oclc.org/ooxml/spreadsheetml" in xml:  # openpyxl would find no cells in it
        advice = 'Save it as "Excel Workbook" (.xlsx) or as "CSV UTF-8"'
        raise FormatError(f"The {what} is a Strict Open XML workbook. {advice}.")
    _check_size(xml.count(b"<") - xml.count(b"</"), MAX_WORKBOOK_ELEMENTS, "elements", what)


def _check_size(size: int, limit: int, unit: str, what: str) -> None:
    if size > limit:
        raise FormatError(
            f"The {what}'s workbook is past the limit of {limit:,} {unit}. Pictures count, and so "
            "do empty cells that are shaded or formatted. Delete them, or save the sheet as CSV."
        )


def _sheets(data: bytes, what: str) -> Iterator[Sheet]:
    from openpyxl import load_workbook
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.worksheet.cell_range import CellRange

    reader, size = ExcelReader(io.BytesIO(data), read_only=True, data_only=True), 0
    reader.read()
    # Reading only, openpyxl does not list merged cells. They are taken from each sheet's XML.
    parts = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
    with closing(reader.wb), closing(load_workbook(io.BytesIO(data), read_only=True)) as formulas:
        for page in (page for page in reader.wb.worksheets if page.sheet_state == "visible"):
            rows, typed = [], formulas[page.title]
            for each in page, typed:
                each.reset_dimensions()  # some programs state a wrong size
            for number, both in enumerate(zip(page.rows, typed.rows, strict=True), 1):
                pairs = zip(*both, strict=True)
                cells = [_text(a.value, a.data_type, b.data_type) for a, b in pairs]
                if any(cells):
                    rows.append(Row(number, cells))
                # A few bytes can put a cell at the far corner, or one long text in every cell.
                size += 1 + len(cells) + sum(map(len, cells))
                _check_size(size, 2 * MAX_COMPONENT_BYTES, "cells and characters", what)
            names = map(bytes.decode, _MERGE.findall(reader.archive.read(parts[page.title])))
            merges = [
                Merge(c.coord, range(c.min_row, c.max_row + 1), range(c.min_col - 1, c.max_col))
                for c in map(CellRange, names)
            ]
            yield Sheet(rows, page.title, merges)


def _text(value: object, kind: str, typed_kind: str) -> str:
    """Return a cell's text. openpyxl's kinds are "e" for an error, and "f" for a formula."""
    if kind == "e" or (value is None and typed_kind == "f" and kind != "str"):
        return "#N/A"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if value is None:
        return ""
    from openpyxl.utils.escape import unescape

    text = unescape(str(value))
    # An emoji is escaped in two halves, which UTF-16 joins.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return without_invisibles(text).replace("\r\n", "\n").replace("\r", "\n").strip()
