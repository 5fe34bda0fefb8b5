"""One pass over a workbook's XML, before openpyxl builds an object for every tag in it."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Final, NoReturn
from xml.parsers import expat

from classroom.rosters.limits import Allowance, check_width
from classroom.rosters.roster import UnreadableError
from games.rules.messages import gettext_noop

_MAX_DEPTH: Final = 100
_DEPTH_OF_A_CELL: Final = 4  # The list of what to recalculate has tags of the same name.
_PIECE: Final = 256 * 1024  # The longest cell that Excel can save takes less.

_ENTITIES: Final = gettext_noop(
    "The workbook is damaged: its XML has a DOCTYPE, which no spreadsheet writes. "
    "Export it again, or paste the names."
)
_TOO_DEEP: Final = gettext_noop(
    "The workbook is damaged: its XML is nested more than %(limit)s deep. "
    "Export it again, or paste the names."
)
_TOO_LONG: Final = gettext_noop(
    "The workbook has a cell or tag that is too long to read. "
    "Copy the names, IDs and classes to a new one."
)


@dataclass(slots=True)
class Marks:
    """What openpyxl does not tell of a sheet that it streams."""

    has_hidden_rows: bool = False
    merged: list[str] = field(default_factory=list)  # Ranges, such as B3:B4.
    formulas: set[str] = field(default_factory=set)  # The cells that should have a saved result.


def scan(xml: bytes, allowance: Allowance) -> Marks:
    """Refuses a packed file that is past a limit."""
    scanner, parser = _Scanner(allowance), expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = scanner.start, scanner.end
    parser.StartDoctypeDeclHandler = _refuse_entities
    # Not every packed file is XML. If openpyxl needs this one, it will stop at the same place.
    with suppress(expat.ExpatError, LookupError, ValueError):
        for start in range(0, len(xml), _PIECE):
            piece, tags_before = xml[start : start + _PIECE], allowance.tags.total()
            parser.Parse(piece)
            if len(piece) == _PIECE and allowance.tags.total() == tags_before:
                raise UnreadableError(_TOO_LONG)
            allowance.check_tags()
    return scanner.marks


def _refuse_entities(*_declared: object) -> NoReturn:
    raise UnreadableError(_ENTITIES)


class _Scanner:
    def __init__(self, allowance: Allowance) -> None:
        self.marks = Marks()
        self._tags = allowance.tags
        self._depth = 0
        self._cell: dict[str, str] = {}
        self._is_row_hidden = False
        self._width = 0

    def start(self, name: str, attributes: dict[str, str]) -> None:
        name = name.rpartition(":")[2]
        self._tags[name] += 1
        self._depth += 1
        if self._depth > _MAX_DEPTH:
            raise UnreadableError(_TOO_DEEP, limit=_MAX_DEPTH)
        match name:
            case "row":
                self._is_row_hidden, self._width = attributes.get("hidden") in ("1", "true"), 0
            case "c" if self._depth == _DEPTH_OF_A_CELL:
                self._cell = attributes
                self._width += 1
                check_width(self._width)
                self.marks.has_hidden_rows |= self._is_row_hidden
            case "f" if "r" in self._cell and self._cell.get("t") != "str":  # Text may be empty.
                self.marks.formulas.add(self._cell["r"])
            case "mergeCell":
                self.marks.merged.append(attributes.get("ref", ""))

    def end(self, _name: str) -> None:
        self._depth -= 1
