"""Split text into rows and cells, finding its separator from its headings."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import Final

from classroom.rosters import decoding, layouts, titles, typed
from classroom.rosters.limits import LONGEST_CELL, MAX_COLUMNS, Allowance, check_lines
from classroom.rosters.names import LIST_MARK
from classroom.rosters.roster import Corrections, Row, Sheet, UnreadableError
from games.rules.messages import gettext_noop

_SEPARATORS: Final = "\t;,|"
_ONE_COLUMN: Final = "\t"  # Where there is no separator, any that is absent will do.
_STATED: Final = re.compile(r'(?i)"?sep=([^"\w\n ])"?[,;\t]*(?=\n)')  # Excel's first line.
_ALIGNED: Final = re.compile(r"(?<=\S) {2,}")
_SAMPLE_LENGTH: Final = 50_000
_OPEN_QUOTE: Final = gettext_noop(
    "Row %(row)s has a quotation mark that is not closed at the end of its cell. "
    "Close it or remove it."
)
_LONG_CELL: Final = gettext_noop("Row %(row)s has a cell that is too long to read. Shorten it.")


def read_text(data: bytes, corrections: Corrections, allowance: Allowance, name: str = "") -> Sheet:
    decoding.check_start(data)
    decoded = decoding.decode(data, corrections.encoding, name)
    text = decoded.text.rstrip("\0\x1a")  # Padding, and the end-of-file mark of DOS.
    decoding.check_text(text, name)
    text = _with_plain_line_ends(text)
    check_lines(text, name)
    text, separator = _separated(_without_tabs_after_marks(text))
    rows = []
    for row in _rows(text, separator, name) if separator else _rows_of_one_line(text):
        allowance.count_row(len(row.cells), any(row.cells))
        if any(row.cells):
            rows.append(row)
    sheet = Sheet(name, rows, separator or _ONE_COLUMN, decoded.encoding, decoded.is_guessed)
    return typed.one_name_a_row(sheet, allowance, corrections.commas)


def _with_plain_line_ends(text: str) -> str:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\0", "").replace("\ufeff", "")
    return text if "\n" in text.strip() else "\n".join(text.splitlines())


def _without_tabs_after_marks(text: str) -> str:
    """A word processor puts a tab after each number or bullet, which makes no table."""
    lines = (line.strip().split("\t") for line in text.splitlines() if "\t" in line.strip())
    is_a_list = all(len(cells) == 2 and LIST_MARK.fullmatch(f"{cells[0]} ") for cells in lines)
    return text.replace("\t", " ") if is_a_list and not re.search(r"(?m)^\d*\t", text) else text


def _separated(text: str) -> tuple[str, str | None]:
    """The text to split, and its separator. None for a list of names that fills one line."""
    if stated := _STATED.match(text):
        return text[stated.end() :], stated[1]
    start = text.lstrip()[:_SAMPLE_LENGTH]
    samples = {each: _sample(start, each) for each in _SEPARATORS}
    scores = {each: _heading_score(sample) for each, sample in samples.items()}
    best = max(scores, key=scores.__getitem__)
    if _heading_score(_sample(_ALIGNED.sub("\t", start), "\t"))[:2] > max(scores[best][:2], (1, 1)):
        return _ALIGNED.sub("\t", text), "\t"
    if scores[best] >= (True, 1, True) or scores[best][1] > 1:
        return text, best
    if scores[best][0]:
        return text, _ONE_COLUMN
    if "\n" not in text.strip() and start.count("\t") > 1 and len(typed.unfolded(start)) > 2:
        return text, None
    if "\n" not in text.strip() and "\t" not in start:
        if len(typed.unfolded(text.strip())) > 1:
            return text, None
        if not start.startswith('"'):
            return text, _ONE_COLUMN
    return text, next((s for s in _SEPARATORS if _is_table(samples[s], s, start)), _ONE_COLUMN)


def _sample(text: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows = (_row(number, cells) for number, cells in enumerate(reader, 1))
    return list(islice((row for row in rows if any(row.cells)), layouts.ROWS_SEARCHED))


def _heading_score(rows: list[Row]) -> tuple[bool, int, bool]:
    if found := layouts.find_heading_row(rows):
        return (*layouts.strength(found)[:2], len(found.cells) > 1)
    return False, 0, False


def _is_table(rows: list[Row], separator: str, text: str) -> bool:
    """With no headings. One comma with a space after it is that of "Last, First"."""
    if titles.above_columns(rows):
        return True
    if separator == "," and typed.is_running_text(text):
        return False
    least = 3 if separator == "," and ", " in text and '",' not in text else 2
    return sum(len(row.cells) >= least for row in rows) * 2 > len(rows)


def _rows(text: str, separator: str, sheet: str) -> Iterator[Row]:
    """Strictly, since a quote that is never closed would swallow the rows after it."""
    ends = re.escape(separator)
    text = re.sub(rf'(?<=[^"\n {ends}])" +(?=[\n{ends}]|$)', '"', text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield _row(number, cells)
    except csv.Error:
        fault = _OPEN_QUOTE if '"' in text else _LONG_CELL
        raise UnreadableError(fault, sheet, row=number + 1) from None


def _rows_of_one_line(text: str) -> Iterator[Row]:
    """Each has the line's own number, which is the only one that a teacher can look up."""
    number = text.removesuffix(text.lstrip()).count("\n") + 1
    return typed.rows_of(number, typed.unfolded(text.strip()))


def _row(number: int, cells: list[str]) -> Row:
    return Row(number, tuple(cell[:LONGEST_CELL].strip() for cell in cells[:MAX_COLUMNS]))
