"""Classes named by titles, such as "Class 4A", over blocks of rows or over columns."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Final

from classroom.rosters.names import MAX_NAME_LENGTH, bare, class_key, looks_like_a_name, tidy
from classroom.rosters.roster import Row, Sheet

_CLASS: Final = "(?:class|clase|classe|klasse|home ?room)"
_GROUP: Final = "(?:year|grade|form|room|period|group|section|curso|grupo|groupe|gruppe)"
# The surer kind comes first, since "Room 12" may be only a remark under "Class 4A".
_KINDS: Final = (
    re.compile(rf"(?i).*\b{_CLASS}(?: de)? ?\w*\d.*|{_CLASS}(?: ?:.+| \w+)|[\w.'’ ]+ class"),
    re.compile(rf"(?i){_GROUP}(?: ?:.+| ?\w*\d.*| \w)|\d\d?(?:[.ºª°/ -]*[a-z]|\w\w grade)"),
)
_CAPTION: Final = re.compile(rf"(?i)(?:{_CLASS}|{_GROUP}) ?:?")
_NO_TITLE: Final = re.compile(r"(?i)\b(?:total|average|mean|size|end of|(?:teacher|name)$)")
_REMARK: Final = re.compile(
    r"(?i)[ ,–-]*(?:\([^()]*\)|\b(?:continued|list|roster|register)|\bteacher ?:.*)?:?$"
    r"|(?<=^class) (?:list|roster|register)(?: ?[:–-]| for)?(?= )"
)
_BEFORE_THE_NAME: Final = re.compile(rf"(?i)^{_CLASS} ?: ?")
_ROWS_SEARCHED: Final = 5


def above_blocks(rows: Sequence[Row], name_columns: Sequence[int]) -> dict[int, str]:
    """The class that each title names, by row number. A lone title only heads the list."""
    texts = {row.number: text for row in rows if (text := _possible_title(row, name_columns))}
    for kind in _KINDS:
        found = {number: name for number, text in texts.items() if (name := _named(text, kind))}
        heads = (row for row, below in pairwise(rows) if below.number not in found)
        if len({class_key(found[row.number]) for row in heads if row.number in found}) > 1:
            return found
    return {}


def above_columns(rows: Sequence[Row]) -> Row | None:
    """The row near the top that names another class in each of its cells."""
    for row in rows[:_ROWS_SEARCHED]:
        if len(row.filled) > 1:
            names = [_any_class(cell) for cell in row.filled]
            if all(names) and len(set(map(class_key, names))) == len(names):
                return row
    return None


def split_by_column(sheet: Sheet) -> list[Sheet]:
    """A sheet for each column, named after its class. Empty unless all hold names."""
    if not (top := above_columns(sheet.rows)):
        return []
    columns: defaultdict[int, list[Row]] = defaultdict(list)
    for row in sheet.rows[sheet.rows.index(top) + 1 :]:
        for column, cell in enumerate(row.cells):
            if any(map(str.isalpha, cell)):
                columns[column].append(Row(row.number, (cell,)))
    for column, rows in columns.items():
        names = sum(looks_like_a_name(bare(row.cells[0])) for row in rows)
        if not top.at(column) or names * 2 <= len(rows):
            return []
    return [replace(sheet, name=_any_class(top.at(c)), rows=columns[c]) for c in sorted(columns)]


def _possible_title(row: Row, name_columns: Sequence[int]) -> str:
    match row.filled:
        case [text]:
            return text
        case [caption, name] if _CAPTION.fullmatch(caption):
            return f"{caption} {name}"
        case [text, *_remarks] if text == row.at(min(name_columns)) and re.search(r"\d", text):
            return text
    return ""


def _any_class(text: str) -> str:
    return next((name for kind in _KINDS if (name := _named(text, kind))), "")


def _named(text: str, kind: re.Pattern[str]) -> str:
    if len(text) > MAX_NAME_LENGTH:
        return ""
    title = _REMARK.sub("", tidy(text))
    is_a_class = kind.fullmatch(title) and not _NO_TITLE.search(title)
    return _BEFORE_THE_NAME.sub("", title) if is_a_class else ""
