"""What reading a class list takes, and what it gives."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Final, Literal, get_args
from uuid import UUID

from games.rules.messages import Message, gettext_noop, say

Kind = Literal[
    "name", "first", "preferred", "particle", "last", "second_last", "id", "class", "year"
]
KINDS: Final[tuple[Kind, ...]] = get_args(Kind)
Line = Annotated[str, "Its key in the request's `lines`."]
NAME_KINDS: Final[tuple[Kind, ...]] = ("name", "first", "last", "second_last", "particle")
Commas = Literal["surname_first", "between_children"]
COMMAS: Final[tuple[Commas, ...]] = get_args(Commas)
_MOST_OF_A_KIND: Final = 5


@dataclass(frozen=True, slots=True)
class Corrections:
    """What a teacher has said, in place of a guess. Rows and columns count from 1; 0 is none."""

    encoding: str | None = None
    sheet: str | None = None
    heading_row: int | None = None
    columns: Mapping[Kind, int] = field(default_factory=dict)
    lines: Mapping[str, str | None] = field(default_factory=dict)  # Its name, or None for no child.
    commas: Commas | None = None

    @property
    def overrides_layout(self) -> bool:
        return self.heading_row is not None or bool(self.columns)


@dataclass(frozen=True, slots=True)
class Remark:
    """A sentence about the list, and which of several sheets or packed files it is about."""

    message: Message
    sheet: str = ""

    def render(self, translate: Callable[[str], str]) -> str:
        sentence = self.message.render(translate)
        return f"{self.sheet}: {sentence}" if self.sheet else sentence

    def __str__(self) -> str:
        return self.render(str)


class UnreadableError(Exception):
    """Reading cannot go on."""

    def __init__(self, template: str, sheet: str = "", **values: object) -> None:
        self.remark = Remark(say(template, **values), sheet)
        super().__init__(str(self.remark))


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # As a spreadsheet shows it.
    cells: tuple[str, ...]
    part: int = 0  # From 1, where one line holds several names.

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True, slots=True)
class CommaQuestion:
    """A line such as "García López, Ana María" may be one child or two. It stands for its like."""

    text: str
    row: int
    answer: Annotated[Commas, "How it was read. Send `commas` to change that."]


@dataclass(frozen=True, slots=True)
class Sheet:
    """The rows that are not empty, of a text file or of one sheet in a workbook."""

    name: str
    rows: list[Row]
    separator: str | None = None  # None in a workbook.
    encoding: str | None = None
    is_encoding_guessed: bool = False
    has_hidden_rows: bool = False
    comma_question: CommaQuestion | None = None

    def line_of(self, row: Row) -> str:
        """What a teacher's correction to this row is kept under."""
        place = f"{row.number}.{row.part}" if row.part else str(row.number)
        return f"{self.name}:{place}" if self.name else place


@dataclass(frozen=True, slots=True)
class ListedStudent:
    name: str
    school_id: str = ""
    classes: tuple[str, ...] = ()
    calcroom_id: UUID | None = None
    row: int = 0
    sheet: str = ""
    line: str = ""


@dataclass(frozen=True, slots=True)
class LeftOut:
    name: str
    reason: Message
    row: int
    sheet: str = ""
    line: Line = ""


@dataclass(slots=True)
class Reading:
    """How the list was read, so that a teacher can correct it."""

    encoding: Annotated[str | None, "Null for a workbook."] = None
    sheets: Annotated[list[str], "If it has several."] = field(default_factory=list)
    heading_row: int = 0
    headings: list[str] = field(default_factory=list)
    columns: dict[Kind, int] = field(default_factory=dict)
    comma_question: Annotated[CommaQuestion | None, "Null if the list leaves no doubt."] = None


@dataclass(slots=True)
class Roster:
    """Any problem refuses the whole list. A note is something to check in the preview."""

    students: list[ListedStudent] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    unclear: list[LeftOut] = field(default_factory=list)  # The lines that have a problem.
    problems: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)
    reading: Reading = field(default_factory=Reading)
    places: int = 0  # In classes, over all the rows read so far.

    def refuse(self, template: str, sheet: str = "", **values: object) -> None:
        self.problems.append(Remark(say(template, **values), sheet))

    def note(self, template: str, sheet: str = "", **values: object) -> None:
        self.notes.append(Remark(say(template, **values), sheet))


def shortened(remarks: list[Remark]) -> list[Remark]:
    """The first few of each kind, each once, and how many more there are."""
    remarks = list({str(remark): remark for remark in remarks}.values())
    seen: Counter[str] = Counter()
    kept = []
    for remark in remarks:
        seen[remark.message.template] += 1
        if seen[remark.message.template] <= _MOST_OF_A_KIND:
            kept.append(remark)
    if more := len(remarks) - len(kept):
        kept.append(Remark(say(gettext_noop("More like these: %(count)s."), count=more)))
    return kept
