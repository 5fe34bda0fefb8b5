"""The visible sheets of an XLSX workbook, as the text that a spreadsheet would show."""

import io
import re
import warnings
from collections.abc import Iterator
from typing import Any, Final
from zipfile import ZipFile

from classroom.rosters.archives import DAMAGED, Archive
from classroom.rosters.limits import LONGEST_CELL, MAX_COLUMNS, Allowance
from classroom.rosters.names import tidy
from classroom.rosters.roster import Row, Sheet, UnreadableError

# These stand in a cell as a spreadsheet's own errors do, and matter only if its column is kept.
DATE: Final = "#DATE!"
UNCALCULATED: Final = "#FORMULA!"

_EXACT_BELOW: Final = 10**15  # A spreadsheet keeps 15 digits.
_PADDED: Final = re.compile(r'(?:"[^"0]*"|\\[^0]|[-0/ ])+')
# When it streams a sheet, openpyxl tells of none of these.
_HIDDEN_ROW: Final = re.compile(rb'<(?:\w+:)?row [^<>]*hidden="(?:1|true)"[^<>/]*>')
_MERGED_DOWN: Final = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):\1(\d{1,7})"')
_NO_RESULT: Final = re.compile(
    rb'<c r="([A-Z]+\d+)"(?![^<>]*t="str")[^<>]*><f[^<>]*>(?:[^<]*</f>)?(?:<v ?/>|<v></v>)?</c>'
)


def is_workbook(archive: Archive) -> bool:
    return "xl/workbook.xml" in archive.paths


def read_workbook(archive: Archive, allowance: Allowance) -> list[Sheet]:
    from openpyxl import load_workbook  # It takes a fifth of a second to import.

    # It warns of features that it drops, and its warnings can quote a cell.
    warnings.filterwarnings("ignore", module=r"openpyxl\.")
    try:
        book = load_workbook(_checked(archive), read_only=True, data_only=True, keep_links=False)
        visible = (each for each in book.worksheets if each.sheet_state == "visible")
        parsed = Allowance()  # Many sheets could all point at one large packed file.
        return [_read_sheet(each, allowance, parsed) for each in visible]
    except UnreadableError:
        raise
    except Exception:  # On a damaged workbook, openpyxl can raise any kind.
        raise UnreadableError(DAMAGED) from None


def _checked(archive: Archive) -> io.BytesIO:
    """A copy whose sizes are true, and in which no XML can declare entities."""
    copy = io.BytesIO()
    with ZipFile(copy, "w") as stored:
        for path in archive.paths:
            if not path.startswith(("xl/media/", "docProps/thumbnail")):
                content = archive.read(path)
                if b"<!DOCTYPE" in content.replace(b"\0", b""):
                    raise UnreadableError(DAMAGED)
                stored.writestr(path, content)
    return copy


def _read_sheet(sheet: Any, allowance: Allowance, parsed: Allowance) -> Sheet:
    with sheet._get_source() as source:
        xml = source.read()
    parsed.unpack(len(xml))
    uncalculated = {place.decode() for place in _NO_RESULT.findall(xml)}
    sheet.reset_dimensions()  # Some programs state them wrongly.
    rows: dict[int, list[str]] = {}
    for number, cells in enumerate(sheet.iter_rows(), 1):
        texts = [_text(cell, uncalculated) for cell in cells[:MAX_COLUMNS]]
        while texts and not texts[-1]:
            texts.pop()
        allowance.count_row(len(cells), bool(texts))
        if texts:
            rows[number] = texts
    for column, top, number in _merged_cells(xml):
        allowance.count_row(1, is_filled=False)
        if number in rows and column < len(rows.get(top, ())):
            rows[number] += [""] * (column + 1 - len(rows[number]))
            rows[number][column] = rows[top][column]
    return Sheet(
        tidy(sheet.title),
        [Row(number, tuple(texts)) for number, texts in rows.items()],
        has_hidden_rows=bool(_HIDDEN_ROW.search(xml)),
    )


def _merged_cells(xml: bytes) -> Iterator[tuple[int, int, int]]:
    """The column, top row and own row of each cell merged into one above, as a class often is."""
    from openpyxl.utils import column_index_from_string

    for letters, top, bottom in _MERGED_DOWN.findall(xml):
        column = column_index_from_string(letters.decode()) - 1
        yield from ((column, int(top), row) for row in range(int(top) + 1, int(bottom) + 1))


def _text(cell: Any, uncalculated: set[str]) -> str:
    value = cell.value
    if value is None:
        lacks_result = uncalculated and getattr(cell, "coordinate", "") in uncalculated
        return UNCALCULATED if lacks_result else ""
    if isinstance(value, str) and value.isdecimal():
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
