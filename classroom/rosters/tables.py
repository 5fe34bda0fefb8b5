"""Go down one sheet, sorting its rows into students, those left out and problems."""

import re
from collections.abc import Mapping
from dataclasses import replace
from statistics import median_high, median_low
from typing import Final

from classroom.rosters import dates, exclusions, headings, layouts, limits, prose, titles, typed
from classroom.rosters.bundles import Links
from classroom.rosters.cells import Cells, size_fault
from classroom.rosters.names import MAX_NAME_LENGTH, tidy
from classroom.rosters.roster import (
    LeftOut,
    ListedStudent,
    Remark,
    Roster,
    Row,
)
from classroom.rosters.stacks import Part
from games.rules.messages import Message, gettext_noop, say

_ROWS_OF_INSTRUCTIONS: Final = 3
_MARKS: Final = ("status", "enroll_status", "deleted", "active")
_SHIFTED: Final = gettext_noop(
    "Row %(row)s has more cells than there are headings. "
    "Put quotation marks around any cell that holds “%(separator)s”, or add the missing heading."
)


class Table:
    def __init__(
        self,
        part: Part,
        roster: Roster,
        links: Links | None,
        today: dates.Day | None,
    ) -> None:
        sheet, layout = part.sheet, part.layout
        self.sheet, self.roster, self.links = sheet, roster, links
        self.rows = [row for row in sheet.rows if row.number > layout.heading_row]
        self.usual_width = median_low([len(row.filled) for row in self.rows] or [0])
        self.is_typed = len(layout.headings) < 2 and all(len(r.filled) == 1 for r in self.rows)
        self.reason_for_block = part.reason_to_leave_out
        self.layout, self.cells = layout, Cells(sheet, layout)
        role = layout.columns.get("role")
        self.other_roles = exclusions.other_roles(row.at(role) for row in self.rows)
        self.usual_kept_width = median_high(list(map(self._kept_width, self.rows)) or [0])
        has_classes = "class" in layout.columns
        self.titles = part.titles or ({} if has_classes else self._titles())
        above = (name for row, name in self.titles.items() if row.number <= layout.heading_row)
        self.block_classes = tuple(above)[-1:]
        self.not_children = self._judged_together(today)
        others = self.not_children.keys() | self.titles.keys()
        names = [row for row in self.rows if row not in others] if self.is_typed else []
        self.possible_title = None if layout.heading_row else typed.may_be_a_title(names)

    def read(self, lines: Mapping[str, str | None]) -> None:
        """`lines` has the teacher's own word on some rows, which outweighs any guess."""
        if any(row in self.titles for row in self.rows):
            sentence = gettext_noop("Each title is read as the class of the names below it.")
            self.roster.note(sentence, self.sheet.name)
        # A child who has a row for each class is shown once, under the first of those rows.
        said: dict[object, str | None] = {}
        for row in self.rows:
            exported = self.cells.exported(row)
            student = exported or self.cells.student(row)
            who = (student.calcroom_id or student.school_id or student.line, student.name)
            if student.line in lines:
                said[who] = lines[student.line]
            if who in said:
                self._take_as_told(row, student, said[who])
            elif title := self.titles.get(row):
                self.block_classes, self.reason_for_block = (title,), None
                self._leave_out(row, title, exclusions.LABEL)
            elif exported:
                self._add(row, exported)
            elif any(map(str.isalnum, "".join(row.cells))) and not self._takes_as_headings(row):
                self._read_row(row, student)

    def _titles(self) -> dict[Row, str]:
        rows, layout = self.sheet.rows, self.layout
        found = titles.above_blocks(rows, layout.name_columns)
        found = found or titles.above_headings(rows, layout.heading_row)
        return found or (titles.above_groups(rows) if self.is_typed else {})

    def _judged_together(self, today: dates.Day | None) -> dict[Row, Message]:
        """The rows that only a look at the whole list shows to be no child's."""
        if self.is_typed:
            return typed.around_the_names([row for row in self.rows if row not in self.titles])
        ended = self.layout.columns.get("ended")
        gone = [row for row in self.rows if dates.has_passed(row.at(ended), today)]
        # If every date has passed, it is last year's list, which the teacher has chosen.
        found = dict.fromkeys(gone if len(gone) < len(self.rows) else (), exclusions.DELETED)
        adults = [row for row in self.rows if prose.has_an_honorific(self._written_name(row))]
        if len(adults) * 2 <= len(self.rows):
            found |= dict.fromkeys(adults, exclusions.NOT_A_STUDENT)
        alone = (row for row in self.rows if self._is_alone(row))
        found |= {row: exclusions.LABEL for row in alone if prose.is_no_name(row.filled[0])}
        for row in self.rows[:1]:
            if all(prose.describes_a_name(row.at(each)) for each in self.layout.name_columns):
                found[row] = exclusions.LABEL
        for row in self.rows[:_ROWS_OF_INSTRUCTIONS]:
            cells = (row.at(column) for column in (0, *self.layout.columns.values()))
            if not self.cells.exported(row) and any(map(prose.is_instruction, cells)):
                found[row] = exclusions.LABEL
        return found

    def _take_as_told(self, row: Row, student: ListedStudent, name: str | None) -> None:
        if name is None:
            self._leave_out(row, student.name, exclusions.UNTICKED)
        else:
            self._add(row, replace(student, name=tidy(name)), is_corrected=True)

    def _takes_as_headings(self, row: Row) -> bool:
        """Reports repeat their headings on each page, and may list staff under a title."""
        if len(row.filled) == 1:
            reason = exclusions.reason_in_title(title := row.filled[0])
            if reason or headings.names_a_child(title):
                self.reason_for_block = reason
                return True
            if prose.heads_children(title):
                self.reason_for_block = None
        if row in self.not_children and not self.is_typed:
            return False
        if not headings.recognise(row.at(self.layout.name_columns[0])):
            return False
        if headings.key("".join(row.cells)) == headings.key("".join(self.layout.headings)):
            return True
        has_names, known, _worded = layouts.strength(row)
        if not has_names and known == len(row.filled) > 1:  # Such as "Teacher" and "Email".
            self.reason_for_block = exclusions.NOT_A_STUDENT
            return True
        is_in_place = known > 1 and layouts.is_among_names_a_heading(row, self.layout)
        return has_names and (len(row.filled) == 1 or is_in_place)

    def _read_row(self, row: Row, student: ListedStudent) -> None:
        if reason := self._reason_to_leave_out(row, student):
            written = tidy(row.filled[0]) if len(row.filled) == 1 else self._written_name(row)
            self._leave_out(row, written if reason is exclusions.LABEL else student.name, reason)
        elif self._is_shifted(row):
            self._refuse(row, student, _SHIFTED)
        else:
            self._add(row, student)
            if doubt := self._doubt(row, student) or self._doubt_about_typing(row, student):
                self.roster.note(doubt, self.sheet.name, row=row.number, name=student.name)

    def _leave_out(self, row: Row, name: str, reason: Message) -> None:
        self.roster.left_out.append(self._line(row, name, reason))

    def _refuse(self, row: Row, student: ListedStudent, fault: str) -> None:
        name, separator = student.name[:MAX_NAME_LENGTH], self.sheet.separator
        values = {"name": name, "id": student.school_id, "limit": MAX_NAME_LENGTH}
        message = say(fault, row=row.number, separator=separator, **values)
        self.roster.problems.append(Remark(message, self.sheet.name))
        self.roster.unclear.append(self._line(row, name or self._written_name(row), message))

    def _line(self, row: Row, name: str, reason: Message) -> LeftOut:
        sheet = self.sheet
        return LeftOut(name[:MAX_NAME_LENGTH], reason, row.number, sheet.name, sheet.line_of(row))

    def _add(self, row: Row, student: ListedStudent, is_corrected: bool = False) -> None:
        fault = self.cells.fault(row, student, is_corrected)
        linked = self.links.classes_of(row) if self.links else ()
        student = replace(student, classes=linked or student.classes or self.block_classes)
        self.roster.places += len(student.classes)
        limits.check_classes(places=self.roster.places)
        if fault := fault or size_fault(student):
            self._refuse(row, student, fault)
        else:
            self.roster.students.append(student)

    def _reason_to_leave_out(self, row: Row, student: ListedStudent) -> Message | None:
        columns = self.layout.columns
        marks = [row.at(columns.get(each)) for each in _MARKS]
        if any(marks) and exclusions.is_gone(*marks):
            return exclusions.DELETED
        if self._is_label(row, student):
            return exclusions.LABEL
        if exclusions.is_test_student(student.name):
            return exclusions.TEST_STUDENT
        if reason := exclusions.reason_in_remark(self._written_name(row)):
            return reason
        if row in self.not_children:
            return self.not_children[row]
        if reason := self.reason_for_block or exclusions.reason_in_title(" ".join(student.classes)):
            return reason
        if row.at(columns.get("role")) in self.other_roles:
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
        return prose.is_label(written if is_named else first)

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

    def _doubt_about_typing(self, row: Row, student: ListedStudent) -> str | None:
        if row == self.possible_title:
            return gettext_noop("Row %(row)s may be a title. If so, untick “%(name)s”.")
        is_bare_cell = not self.sheet.separator and not self.layout.heading_row
        if is_bare_cell and re.search(r"\S \S+, \S+ \S", self._written_name(row)):
            return gettext_noop(
                "Row %(row)s is read as one child, “%(name)s”. If it is two, put each on a line."
            )
        if self.cells.remark(row):
            return gettext_noop("Row %(row)s is read as “%(name)s”, without what follows the name.")
        if len(prose.last_remark(student.name)) > 1 or re.search(r"\d\w|\w\d", student.name):
            return gettext_noop("Row %(row)s may have more than a name, in “%(name)s”.")
        return None

    def _swallows_rows(self, row: Row) -> bool:
        """Two stray quotation marks, such as ditto marks, make one cell of all between them."""
        if not (separator := self.sheet.separator):
            return False
        suspects = (cell for cell in row.cells if "\n" in cell or cell.endswith(separator))
        return any(cell.count(separator) >= max(1, len(row.cells) - 1) for cell in suspects)
