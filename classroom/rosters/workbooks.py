"""The visible sheets of an XLSX workbook, as the text that a spreadsheet would show."""

import io
import re
import warnings
from collections.abc import Iterator
from typing import Any, Final
from zipfile import ZipFile

from classroom.rosters.archives import DAMAGED, Archive
from classroom.rosters.limits import LONGEST_CELL, MAX_COLUMNS, Allowance, check_height
from classroom.rosters.names import tidy
from classroom.rosters.roster import Row, Sheet, UnreadableError
from classroom.rosters.workbook_xml import Marks, scan

# These stand in a cell as a spreadsheet's own errors do, and matter only if its column is kept.
DATE: Final = "#DATE!"
UNCALCULATED: Final = "#FORMULA!"

_EXACT_BELOW: Final = 10**15  # A spreadsheet keeps 15 digits.
_PADDED: Final = re.compile(r'(?:"[^"0]*"|\\[^0]|[-0/ ])+')
_MERGED_DOWN: Final = re.compile(r"([A-Z]{1,3})(\d{1,7}):\1(\d{1,7})")
_NOT_READ: Final = ("xl/media/", "docProps/thumbnail", "customXml/")


def is_workbook(archive: Archive) -> bool:
    return "xl/workbook.xml" in archive.paths


def read_workbook(archive: Archive, allowance: Allowance) -> list[Sheet]:
    from openpyxl import load_workbook  # It takes a fifth of a second to import.

    # It warns of features that it drops, and its warnings can quote a cell.
    warnings.filterwarnings("ignore", module=r"openpyxl\.")
    try:
        copy, marks = _checked(archive, allowance)
        book = load_workbook(copy, read_only=True, data_only=True, keep_links=False)
        sheets: list[Any] = [each for each in book.worksheets if each.sheet_state == "visible"]
        # Many sheets could all point at one large packed file, and many cells at one long text.
        Allowance().unpack(sum(archive.size_of(each._worksheet_path) for each in sheets))
        shown = Allowance()
        return [_read_sheet(each, marks[each._worksheet_path], allowance, shown) for each in sheets]
    except (UnreadableError, MemoryError):
        raise
    except Exception:  # On a damaged workbook, openpyxl can raise any kind.
        raise UnreadableError(DAMAGED) from None


def _checked(archive: Archive, allowance: Allowance) -> tuple[io.BytesIO, dict[str, Marks]]:
    """A copy whose sizes are true and whose XML is within the limits, and each file's marks."""
    copy, marks = io.BytesIO(), {}
    with ZipFile(copy, "w") as stored:
        for path in archive.paths:
            if not path.startswith(_NOT_READ):
                content = archive.read(path)
                marks[path] = scan(content, allowance)
                stored.writestr(path, content)
    return copy, marks


def _read_sheet(sheet: Any, marks: Marks, allowance: Allowance, shown: Allowance) -> Sheet:
    sheet.reset_dimensions()  # Some programs state them wrongly.
    rows: dict[int, list[str]] = {}
    for number, cells in enumerate(sheet.iter_rows(), 1):
        check_height(number)
        texts = [_text(cell, marks.formulas) for cell in cells[:MAX_COLUMNS]]
        while texts and not texts[-1]:
            texts.pop()
        allowance.count_row(len(cells), bool(texts))
        if texts:
            shown.unpack(sum(map(len, texts)))
            rows[number] = texts
    for column, top, number in _merged_cells(marks.merged):
        added = []
        if number in rows and column < len(rows.get(top, ())):
            added = [""] * (column + 1 - len(rows[number]))
            rows[number] += added
            rows[number][column] = rows[top][column]
        allowance.count_row(len(added), is_filled=False)
    return Sheet(
        tidy(sheet.title),
        [Row(number, tuple(texts)) for number, texts in rows.items()],
        has_hidden_rows=marks.has_hidden_rows,
    )


def _merged_cells(ranges: list[str]) -> Iterator[tuple[int, int, int]]:
    """The column, top row and own row of each cell merged into one above, as a class often is."""
    from openpyxl.utils import column_index_from_string

    for found in filter(None, map(_MERGED_DOWN.fullmatch, ranges)):
        letters, top, bottom = found.groups()
        column = column_index_from_string(letters) - 1
        yield from ((column, int(top), row) for row in range(int(top) + 1, int(bottom) + 1))


def _text(cell: Any, formulas: set[str]) -> str:
    value = cell.value
    if value is None:
        lacks_result = formulas and getattr(cell, "coordinate", "") in formulas
        return UNCALCULATED if lacks_result else ""
    if isinstance(value, str) and value[:LONGEST_CELL].isdecimal():
        return _padded(value[:LONGEST_CELL], cell.number_format)
    if isinstance(value, str | bool):
        return _unescaped(str(value)[:LONGEST_CELL]).strip()
    return _number(value, cell.number_format) if isinstance(value, int | float) else DATE


def _unescaped(text: str) -> str:
    """A workbook writes a carriage return as _x000D_."""
    if "_x" not in text:
        return text
    from openpyxl.utils.escape import unescape

    return unescape(text)


def _number(value: float, number_format: str) -> str:
    if not abs(value) < _EXACT_BELOW:
        return f"{value:E}"
    return _padded(str(int(value)), number_format) if value == int(value) >= 0 else str(value)


def _padded(digits: str, number_format: str) -> str:
    """With the zeros and fixed text of a format such as 00000 or "S"-0000."""
    pattern = number_format.partition(";")[0].lstrip("#")
    if "0" not in pattern or not _PADDED.fullmatch(pattern):
        return digits
    prefix, *after_digits = re.sub(r'["\\]', "", pattern).split("0")
    digits = digits.zfill(len(after_digits))
    spare = len(digits) - len(after_digits)
    placed = (digit + text for digit, text in zip(digits[spare:], after_digits, strict=True))
    return f"{prefix}{digits[:spare]}{''.join(placed)}".strip()
