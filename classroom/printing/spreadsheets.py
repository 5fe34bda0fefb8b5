"""Write rows as CSV or XLSX, in steady memory, so that Excel opens them rightly."""

import csv
import io
import re
import unicodedata
from datetime import datetime
from itertools import chain, islice
from typing import IO, Any, Final

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from classroom.reports.exports import Cell, Export

ROWS_PER_SHEET: Final = 1_048_575  # Excel's limit, less the headings.
_FORMULA_STARTS: Final = ("=", "+", "-", "@")


def write_csv(export: Export, file: IO[bytes]) -> None:
    # Without the byte-order mark, Excel reads UTF-8 as the local code page.
    text = io.TextIOWrapper(file, encoding="utf-8-sig", newline="")
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_for_csv, export.headings))
    writer.writerows(map(_for_csv, row) for row in export.rows)
    text.detach()


def write_xlsx(export: Export, file: IO[bytes]) -> None:
    book, rows = Workbook(write_only=True), iter(export.rows)
    row = next(rows, None)
    while not book.worksheets or row is not None:
        sheet = _new_sheet(book, export)
        for each in () if row is None else chain([row], islice(rows, ROWS_PER_SHEET - 1)):
            sheet.append([_for_xlsx(sheet, cell) for cell in each])
        row = next(rows, None)
    book.save(file)


def _for_csv(cell: Cell) -> Cell:
    """Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    if isinstance(cell, datetime):
        return f"{cell:%Y-%m-%d %H:%M:%S}"
    if isinstance(cell, str) and unicodedata.normalize("NFKC", cell).lstrip().startswith(
        _FORMULA_STARTS
    ):
        return f"'{cell}"
    return cell


def _new_sheet(book: Workbook, export: Export) -> Any:
    sheet = book.create_sheet(export.title)
    sheet.freeze_panes = "B2"
    headings = []
    for column, heading in enumerate(export.headings, 1):
        sheet.column_dimensions[get_column_letter(column)].width = max(20, len(heading) + 2)
        headings.append(_for_xlsx(sheet, heading))
        headings[-1].font = Font(bold=True)
    sheet.append(headings)
    return sheet


def _for_xlsx(sheet: Any, cell: Cell) -> Any:
    if isinstance(cell, datetime):
        return cell.replace(tzinfo=None, microsecond=0)
    if not isinstance(cell, str):
        return cell
    # Excel reads _x0041_ as an escaped "A", so that underscore is itself escaped.
    text = re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", ILLEGAL_CHARACTERS_RE.sub("", cell))
    written = WriteOnlyCell(sheet, text)
    written.data_type = "s"  # Never a formula or an error code.
    return written
