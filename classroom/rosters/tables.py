"""Go down one sheet, sorting its rows into students, those left out and problems."""

import re
from dataclasses import replace
from statistics import median_high, median_low
from typing import Final

from classroom.rosters import exclusions, headings, layouts, titles
from classroom.rosters.bundles import Links
from classroom.rosters.cells import Cells, size_fault
from classroom.rosters.layouts import Layout
from classroom.rosters.names import MAX_NAME_LENGTH, tidy
from classroom.rosters.roster import LeftOut, ListedStudent, Roster, Row, Sheet, UnreadableError
from games.rules.messages import Message, gettext_noop

_SHIFTED: Final = gettext_noop(
    "Row %(row)s has more cells than there are headings. "
    "Put quotation marks around any cell that holds “%(separator)s”, or add the missing heading."
)
_NEW_HEADINGS: Final = gettext_noop(
    "Row %(row)s starts another list, with different headings. Import each list by itself."
)


class Table:
    def __init__(self, sheet: Sheet, layout: Layout, roster: Roster, links: Links | None) -> None:
        self.sheet, self.roster, self.links = sheet, roster, links
        self.rows = [row for row in sheet.rows if row.number > layout.heading_row]
        self.usual_width = median_low([len(row.filled) for row in self.rows] or [0])
        self.is_among_adults = False
        self.layout, self.cells = layout, Cells(sheet, layout)
        role = layout.columns.get("role")
        self.other_roles = exclusions.other_roles(row.at(role) for row in self.rows)
        self.usual_kept_width = median_high(list(map(self._kept_width, self.rows)) or [0])
        has_classes = "class" in layout.columns
        self.titles = {} if has_classes else titles.above_blocks(sheet.rows, layout.name_columns)
        above = (name for number, name in self.titles.items() if number <= layout.heading_row)
        self.block_classes = tuple(above)[-1:]

    def read(self) -> None:
        if self.titles:
            sentence = gettext_noop("Each title is read as the class of the names below it.")
            self.roster.note(sentence, self.sheet.name)
        for row in self.rows:
            if title := self.titles.get(row.number):
                self.block_classes = (title,)
                self._leave_out(row, title, exclusions.LABEL)
            elif exported := self.cells.exported(row):
                self._add(row, exported)
            elif any(map(str.isalnum, "".join(row.cells))) and not self._takes_as_headings(row):
                self._read_row(row)

    def _takes_as_headings(self, row: Row) -> bool:
        """Reports repeat their headings on each page, and may list staff under a title."""
        if len(row.filled) == 1:
            is_adults = exclusions.heads_adults(row.filled[0])
            if is_adults or headings.names_a_child(row.filled[0]):
                self.is_among_adults = is_adults
                return True
        if not headings.recognise(row.at(self.layout.name_columns[0])):
            return False
        if headings.key("".join(row.cells)) == headings.key("".join(self.layout.headings)):
            return True
        has_names, known, _words = layouts.strength(row)
        if has_names and known > 1:
            raise UnreadableError(_NEW_HEADINGS, self.sheet.name, row=row.number)
        return has_names and len(row.filled) == 1

    def _read_row(self, row: Row) -> None:
        student = self.cells.student(row)
        if reason := self._reason_to_leave_out(row, student):
            as_written = reason is exclusions.LABEL
            self._leave_out(row, self._written_name(row) if as_written else student.name, reason)
        elif self._is_shifted(row):
            separator = self.sheet.separator
            self.roster.refuse(_SHIFTED, self.sheet.name, row=row.number, separator=separator)
        else:
            self._add(row, student)
            if doubt := self._doubt(row, student):
                self.roster.note(doubt, self.sheet.name, row=row.number, name=student.name)

    def _leave_out(self, row: Row, name: str, reason: Message) -> None:
        left_out = LeftOut(name[:MAX_NAME_LENGTH], reason, row.number, self.sheet.name)
        self.roster.left_out.append(left_out)

    def _add(self, row: Row, student: ListedStudent) -> None:
        fault = self.cells.fault(row, student)
        if classes := (self.links and self.links.classes_of(row)) or self.block_classes:
            student = replace(student, classes=classes)
        if fault := fault or size_fault(student):
            name, sheet = student.name[:MAX_NAME_LENGTH], self.sheet.name
            values = {"name": name, "id": student.school_id, "limit": MAX_NAME_LENGTH}
            self.roster.refuse(fault, sheet, row=row.number, **values)
        else:
            self.roster.students.append(student)

    def _reason_to_leave_out(self, row: Row, student: ListedStudent) -> Message | None:
        columns = self.layout.columns
        marks = [row.at(columns.get(each)) for each in ("status", "enroll_status", "deleted")]
        if any(marks) and exclusions.is_gone(*marks):
            return exclusions.DELETED
        if self._is_label(row, student):
            return exclusions.LABEL
        if exclusions.is_test_student(student.name):
            return exclusions.TEST_STUDENT
        if reason := exclusions.reason_in_brackets(student.name):
            return reason
        if self.is_among_adults or row.at(columns.get("role")) in self.other_roles:
            return exclusions.NOT_A_STUDENT
        if self.links and (reason := self.links.reason_to_leave_out(row)):
            return reason
        is_someone = student.school_id or (student.classes and len(row.filled) > 1)
        if not student.name and not is_someone and "@" not in "".join(row.cells):
            return exclusions.NAMELESS
        return None

    def _is_label(self, row: Row, student: ListedStudent) -> bool:
        first = row.filled[0]
        if self._is_alone(row) and student.name and exclusions.reads_as_a_note(student.name):
            return True
        if re.fullmatch(r"#\d*|#\S+[!?]|#N/A", first):  # A number or an error, not a comment.
            return False
        written = self._written_name(row)
        is_named = any(map(str.isalpha, written))
        return exclusions.is_label(written if is_named else first)

    def _written_name(self, row: Row) -> str:
        return tidy(" ".join(map(row.at, sorted(self.layout.name_columns))))

    def _is_alone(self, row: Row) -> bool:
        return len(row.filled) == 1 and self.usual_width > 1

    def _kept_width(self, row: Row) -> int:
        return sum(bool(row.at(column)) for column in self.layout.columns.values())

    def _is_shifted(self, row: Row) -> bool:
        """A separator inside a cell that has no quotes moves every later cell along."""
        if self.sheet.separator in (None, "\t") or not self.layout.headings:
            return False
        return any(row.cells[len(self.layout.headings) :])

    def _doubt(self, row: Row, student: ListedStudent) -> str | None:
        if self._is_alone(row) or self._kept_width(row) == 1 < self.usual_kept_width:
            return gettext_noop("Row %(row)s gives only “%(name)s”. Check that this is a student.")
        if any("\n" in row.at(column) for column in self.layout.name_columns):
            return gettext_noop("Row %(row)s has a name on two lines, read as “%(name)s”.")
        if "?" in student.name:
            return gettext_noop(
                "Row %(row)s may have lost letters, in “%(name)s”. Saving as XLSX keeps them."
            )
        if self.cells.is_order_unsure(row):
            return gettext_noop(
                "Row %(row)s is kept as “%(name)s”. A comma after the surname would turn it round."
            )
        if self._swallows_rows(row):
            return gettext_noop(
                "Row %(row)s has a quoted cell that seems to hold other rows. "
                "Check that nobody is missing."
            )
        return None

    def _swallows_rows(self, row: Row) -> bool:
        """Two stray quotation marks, such as ditto marks, make one cell of all between them."""
        if not (separator := self.sheet.separator):
            return False
        suspects = (cell for cell in row.cells if "\n" in cell or cell.endswith(separator))
        return any(cell.count(separator) >= max(1, len(row.cells) - 1) for cell in suspects)
