"""Read names pasted from a document, an e-mail or a spreadsheet."""

import csv
import re
from dataclasses import dataclass
from typing import Final

from classroom.rosters import layouts
from classroom.rosters.names import (
    MAX_NAME_LENGTH,
    NOT_A_NAME,
    bare,
    is_a_code,
    is_readable,
    tidy,
    turned_round,
    unfolded,
)
from classroom.rosters.roster import Row
from games.rules.messages import Message, gettext_noop, say

_LINES_BEFORE_HEADING: Final = 3
_LONGEST_LINE: Final = 10_000
_ONE_PER_LINE: Final = gettext_noop(
    "Line %(line)s has more than a name. Put one name on each line."
)
_OPEN_QUOTE: Final = gettext_noop("Line %(line)s has half of a quoted cell. Join it into one line.")

_Line = tuple[int, str]


@dataclass(frozen=True, slots=True)
class PastedNames:
    names: tuple[str, ...]
    problems: tuple[Message, ...]


@dataclass(frozen=True, slots=True)
class _Layout:
    separator: str | None = None  # None: tabs or semicolons, wherever there are any.
    columns: tuple[int, ...] = ()  # Those that a heading calls names, in reading order.


def read_names(text: str) -> PastedNames:
    lines = [(n, line[:_LONGEST_LINE]) for n, line in enumerate(text.splitlines(), 1) if tidy(line)]
    layout, lines = _find_heading(lines)
    if len(lines) == 1 and not layout.columns:
        lines = [(lines[0][0], piece) for piece in unfolded(lines[0][1])]
    names: list[str] = []
    problems: list[Message] = []
    for number, line in lines:
        cells = _cells(line, layout.separator)
        if any(cells):
            parts = _name_parts(cells, layout)
            name = turned_round(parts[0]) if len(parts) == 1 else " ".join(parts)
            if fault := _OPEN_QUOTE if line.count('"') % 2 else _fault(name, parts, layout):
                problems.append(say(fault, line=number, limit=MAX_NAME_LENGTH))
            else:
                names.append(name)
    return PastedNames(tuple(names), tuple(problems))


def _find_heading(lines: list[_Line]) -> tuple[_Layout, list[_Line]]:
    """The layout, and the lines after the heading. Any title above the heading is left out."""
    for index, (_, line) in enumerate(lines[: _LINES_BEFORE_HEADING + 1]):
        separator = next((each for each in "\t;," if each in line), None)
        heading, below = Row(0, tuple(_cells(line, separator))), lines[index + 1 :]
        if layouts.heads_names(heading):
            rows = [Row(number, tuple(_cells(text, separator))) for number, text in below]
            columns = tuple(layouts.under(heading, rows).name_columns)
            return _Layout(separator, columns if separator else ()), below
    return _Layout(), lines


def _cells(line: str, separator: str | None) -> list[str]:
    if not separator:
        return [bare(cell) for cell in re.split(r"[\t;]", line)]
    reader = csv.reader([line.replace("\0", "")], delimiter=separator, skipinitialspace=True)
    return [bare(cell) for cell in next(reader)]


def _name_parts(cells: list[str], layout: _Layout) -> list[str]:
    if layout.columns:
        return [cells[column] for column in layout.columns if column < len(cells) and cells[column]]
    filled = [cell for cell in cells if cell]
    return filled if len(filled) == 1 else [c for c in filled if not NOT_A_NAME.fullmatch(c)]


def _fault(name: str, parts: list[str], layout: _Layout) -> str | None:
    if not is_readable(name) or not any(letter.isalpha() for letter in name):
        return gettext_noop("Line %(line)s has no name in it.")
    has_too_many = len(parts) > max(2, len(layout.columns))
    if has_too_many or "," in name or (len(parts) == 2 and is_a_code(parts[1], parts[0])):
        return _ONE_PER_LINE
    if len(name) > MAX_NAME_LENGTH:
        return gettext_noop("Line %(line)s is too long. A name has up to %(limit)s letters.")
    return None
