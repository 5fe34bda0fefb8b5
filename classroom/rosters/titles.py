"""Classes named by titles, such as "Class 4A", over blocks of rows or over columns."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Final

from classroom.rosters import prose, words
from classroom.rosters.exclusions import reason_in_title
from classroom.rosters.headings import recognise
from classroom.rosters.names import MAX_NAME_LENGTH, bare, class_key, looks_like_a_name, tidy
from classroom.rosters.roster import Row, Sheet

_CLASS: Final = f"(?:{words.CLASS})"
_GROUP: Final = f"(?:{words.GROUP}|{words.NUMBERED_GROUP})"
_EARLY: Final = "(?:nursery|reception|kindergarten|cp)"
# The surer kind comes first, since "Room 12" may be only a remark under "Class 4A".
_KINDS: Final = (
    re.compile(rf"(?i).*\b{_CLASS}(?: de)? ?\w*\d.*|{_CLASS}(?: ?:.+| \w+)|[\w.'’ ]+ class"),
    re.compile(
        rf"(?i){_GROUP}(?: ?:.+| ?\w*\d.*| \w)|\d\d?(?:[.ºª°/ -]*[a-z]|\w\w grade)|{_EARLY}"
    ),
    re.compile(rf"(?i)(?:y|yr|p|g|gr|ce|cm) ?\d\d?(?: ?[a-z]{{1,2}})?|\d[a-z]{{2,3}}|{_EARLY}"),
)
_CAPTION: Final = re.compile(rf"(?i)(?:{_CLASS}|{_GROUP}) ?:?")
_NO_TITLE: Final = re.compile(r"(?i)\b(?:total|average|mean|size|end of|(?:teacher|name)$)")
_REMARK: Final = re.compile(
    r"(?i)[ ,–-]*(?:\([^()]*\)|\b(?:continued|list|roster|register)|\bteacher ?:.*)?:?$"
    r"|(?<=^class) (?:list|roster|register)(?: ?[:–-]| for)?(?= )"
)
_BEFORE_THE_NAME: Final = re.compile(rf"(?i)^{_CLASS} ?: ?")
_ROWS_SEARCHED: Final = 5


def above_blocks(rows: Sequence[Row], name_columns: Sequence[int]) -> dict[Row, str]:
    """The class that each title names. A lone title only heads the list."""
    texts = {row: text for row in rows if (text := _possible_title(row, name_columns))}
    for kind in _KINDS:
        found = {row: name for row, text in texts.items() if (name := _named(text, kind))}
        heads = (row for row, below in pairwise(rows) if below not in found)
        if len({class_key(found[row]) for row in heads if row in found}) > 1:
            return found
    return {}


def above_headings(rows: Sequence[Row], heading_row: int) -> dict[Row, str]:
    """Whatever they say, if the headings come again, each time under another title."""
    headings = next((row.filled for row in rows if row.number == heading_row), [])
    above = [row for row, below in pairwise(rows) if below.filled == headings]
    if any(len(row.filled) > 1 or prose.is_label(row.filled[0]) for row in above):
        return {}
    if len(headings) < 2 and not _are_words_over_names(above, rows):
        return {}
    found = {row: tidy(row.filled[0]).rstrip(":") for row in above}
    names = set(found.values())
    return found if len(names) > 1 and not any(map(reason_in_title, names)) else {}


def just_above(rows: Sequence[Row], place: int) -> Row | None:
    """The title over a row of headings, unless it may be the last child of the list before."""
    if place < 1 or len((row := rows[place - 1]).filled) > 1:
        return None
    is_apart = place == 1 or rows[place - 2].number < row.number - 1
    is_in_a_table = place > 1 and len(rows[place - 2].filled) > 1
    text = row.filled[0]
    return row if is_apart or is_in_a_table or _any_class(text) or reason_in_title(text) else None


def of_lists(rows: Sequence[Row]) -> dict[Row, str]:
    """The classes that the titles of stacked lists name, whatever they say."""
    texts = {row: tidy(row.filled[0]) for row in rows}
    found = {
        row: name
        for row, text in texts.items()
        if (name := _any_class(text) or _own_name(text.rstrip(": ")))
    }
    return found if len(set(found.values())) > 1 else {}


def above_groups(rows: Sequence[Row]) -> dict[Row, str]:
    """Such as "Robins:" and "Wrens:", or those words alone after a gap, over whole names."""
    lines = {row: tidy(row.filled[0]) for row in rows if len(row.filled) == 1}
    lines = {row: text for row, text in lines.items() if not recognise(text)}
    found = [row for row, text in lines.items() if text.endswith(":")]
    if not found:
        found = [row for row, text in lines.items() if " " not in text]
        numbers = {row.number for row in rows}
        if any(row.number - 1 in numbers or row.number + 1 not in numbers for row in found):
            return {}
    names = {row: lines[row].rstrip(": ") for row in found}
    are_classes = all(looks_like_a_name(n) and not prose.is_no_name(n) for n in names.values())
    are_classes &= not any(reason_in_title(n) or prose.is_a_remark(n) for n in names.values())
    return names if are_classes and len(set(names.values())) > 1 else {}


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


def cut_short(title: str, ending: str = "") -> str:
    """To fit a class's name, with an ending that tells it from others."""
    room = max(1, MAX_NAME_LENGTH - len(ending))
    return (title if len(title) <= room else f"{title[: room - 1]}…") + ending


def _are_words_over_names(above: Sequence[Row], rows: Sequence[Row]) -> bool:
    """In one column, only their shape tells titles from the last child of each page."""
    whole_names = sum(" " in row.filled[0] for row in rows)
    return whole_names >= len(above) and not any(" " in row.filled[0] for row in above)


def _possible_title(row: Row, name_columns: Sequence[int]) -> str:
    match row.filled:
        case [text]:
            return text
        case [caption, name] if _CAPTION.fullmatch(caption):
            return f"{caption} {name}"
        case [text, *_remarks] if text == row.at(min(name_columns)) and re.search(r"\d", text):
            return text
    return ""


def _own_name(text: str) -> str:
    """Such as Robins."""
    return "" if prose.is_no_name(text) or prose.is_label(text) or reason_in_title(text) else text


def _any_class(text: str) -> str:
    return next((name for kind in _KINDS if (name := _named(text, kind))), "")


def _named(text: str, kind: re.Pattern[str]) -> str:
    if len(text) > MAX_NAME_LENGTH and not re.match(rf"(?i)(?:{_CLASS}|{_GROUP})\b", text):
        return ""
    title = _REMARK.sub("", cut_short(tidy(text)))
    is_a_class = kind.fullmatch(title) and not _NO_TITLE.search(title)
    return _BEFORE_THE_NAME.sub("", title) if is_a_class else ""
