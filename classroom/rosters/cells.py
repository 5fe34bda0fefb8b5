"""Turn the kept cells of one row into a student, or say what is wrong with them."""

import re
from collections.abc import Collection
from typing import Final
from uuid import UUID

from classroom.rosters import headings, numbers, prose, workbooks
from classroom.rosters.decoding import is_garbled
from classroom.rosters.headings import Meaning, key
from classroom.rosters.layouts import Layout
from classroom.rosters.names import (
    MAX_ID_LENGTH,
    MAX_NAME_LENGTH,
    bare,
    from_surname_first,
    is_readable,
    looks_like_a_formula,
    starts_in_capitals,
    tidy,
    turned_round,
)
from classroom.rosters.roster import ListedStudent, Row, Sheet
from games.rules.messages import gettext_noop

_NO_NAME: Final = gettext_noop("Row %(row)s has no name. Add the name, or delete the row.")

_KEPT_AS_TEXT: Final = re.compile(r'="(.*)"|\'(\d+)|(\d+)\.0+')  # As spreadsheets leave an ID.
_BLANK: Final = re.compile(
    r"(?i)[-–—?.]*|n/a|tb[acd]|null|none|nan|no groups?|sin grupos?|aucun groupe"
)
_MORE_THAN_A_NAME: Final = re.compile(r"[,;]|\d+([./-])\d+\1\d+")  # Above all, a birth date.
_ERROR: Final = re.compile(r"#(?:N/A|NV|[¡¿]?[A-Z/0]{3,8}[!?])")
_SPECIAL_FAULTS: Final = {
    workbooks.DATE: gettext_noop(
        "Row %(row)s has a date where a name, ID or class should be. "
        "Format that column as text, or choose other columns."
    ),
    workbooks.UNCALCULATED: gettext_noop(
        "Row %(row)s has a formula with no saved result. "
        "Open the file in a spreadsheet and save it again."
    ),
}


class Cells:
    """Reads the rows that share one layout."""

    def __init__(self, sheet: Sheet, layout: Layout) -> None:
        self._sheet, self.layout = sheet, layout
        self._is_surname_first = headings.puts_surname_first(layout.heading_of("name"))
        self._lists_several = headings.lists_several(layout.heading_of("class"))
        is_canvas = "sisloginid" in map(key, layout.headings)
        self._sections = {self.text(row, "class") for row in sheet.rows} if is_canvas else set()

    def text(self, row: Row, meaning: Meaning) -> str:
        """Without the apostrophe that keeps a spreadsheet from running it as a formula."""
        if not (text := row.at(self.layout.columns.get(meaning))):
            return ""
        is_guarded = text[0] == "'" and looks_like_a_formula(text)
        return tidy(text[1:] if is_guarded and self._sheet.separator else text)

    def exported(self, row: Row) -> ListedStudent | None:
        """A row of our own export, which is taken just as it stands."""
        try:
            id = UUID(self.text(row, "calcroom_id"))
        except ValueError:
            return None
        name = self.text(row, "name") or self._name(row)
        classes = tuple(filter(None, [self.text(row, "class")]))
        return ListedStudent(name, self.text(row, "id"), classes, id, *self._place(row))

    def student(self, row: Row) -> ListedStudent:
        id, classes = numbers.plain_id(self._value(row, "id")), self._classes(row)
        return ListedStudent(self._name(row), id, classes, None, *self._place(row))

    def remark(self, row: Row) -> str:
        """What was typed after the name, and is not kept."""
        cells = (bare(tidy(row.at(column))) for column in self.layout.name_columns)
        return " ".join(filter(None, (prose.split_remark(cell)[1] for cell in cells)))

    def is_order_unsure(self, row: Row) -> bool:
        whole = prose.name_in(self.text(row, "name"))
        if "," in whole:
            return False
        if self._is_surname_first:
            return from_surname_first(whole) is None
        return starts_in_capitals(whole)

    def fault(self, row: Row, student: ListedStudent, is_corrected: bool) -> str | None:
        """Other than a `size_fault`, which waits until the student has all their classes."""
        if student.calcroom_id:
            return None
        parts = [] if is_corrected else [row.at(column) for column in self.layout.name_columns]
        for value in (*parts, student.school_id, *student.classes):
            if _ERROR.fullmatch(value) or value.startswith("="):
                return _SPECIAL_FAULTS.get(value) or gettext_noop(
                    "Row %(row)s has a formula or a spreadsheet error where a name, ID or class "
                    "should be. Type the value in its place."
                )
        guessed = self._sheet.is_encoding_guessed
        if is_garbled(student.name, guessed) or is_garbled(" ".join(student.classes), False):
            return gettext_noop(
                "Row %(row)s has garbled letters, in “%(name)s” or its class. "
                "Choose another encoding, or correct them in the file."
            )
        if numbers.SCIENTIFIC.fullmatch(student.school_id):
            return gettext_noop(
                "Row %(row)s has the ID %(id)s, which a spreadsheet has rounded. "
                "Export the list again with IDs as text, or choose no ID column."
            )
        if not any(map(str.isalpha, student.name)):
            return _NO_NAME
        if parts and "name" in self.layout.columns and _MORE_THAN_A_NAME.search(student.name):
            return gettext_noop("Row %(row)s has more than a name. Put one name in each row.")
        return None

    def _place(self, row: Row) -> tuple[int, str, str]:
        return row.number, self._sheet.name, self._sheet.line_of(row)

    def _name(self, row: Row) -> str:
        preferred = bare(self._value(row, "preferred"))
        if whole := prose.name_in(self.text(row, "name")):
            if self._is_surname_first and "," not in whole:
                whole = from_surname_first(whole) or whole
            name = turned_round(whole)
            return tidy(f"{preferred} {name.partition(' ')[2]}") if preferred else name
        first = preferred or self.text(row, "first")
        last, particle = self.text(row, "last"), self._value(row, "particle")
        if last.casefold().startswith(f"{particle.casefold()} "):  # Some lists have it in both.
            particle = ""
        parts = (first, particle, last, self._value(row, "second_last"))
        return tidy(" ".join(prose.name_in(part).replace(",", " ") for part in parts if key(part)))

    def _value(self, row: Row, meaning: Meaning) -> str:
        text = self.text(row, meaning)
        if found := _KEPT_AS_TEXT.fullmatch(text):
            text = tidy(found[1] or found[2] or found[3] or "")
        return "" if _BLANK.fullmatch(text) else text

    def _classes(self, row: Row) -> tuple[str, ...]:
        if not (text := numbers.plain_year(self._value(row, "class"))):
            return ()
        names = re.split("[,;|]", text) if self._lists_several else _sections(text, self._sections)
        year = numbers.plain_year(self._value(row, "year"))
        return tuple(tidy(f"{year} {name}") for name in names if is_readable(name))


def size_fault(student: ListedStudent) -> str | None:
    if not is_readable(student.name):
        return _NO_NAME
    if len(student.name) > MAX_NAME_LENGTH:
        return gettext_noop("Row %(row)s has a name of more than %(limit)s letters. Shorten it.")
    if not all(is_readable(each) and len(each) <= MAX_NAME_LENGTH for each in student.classes):
        return gettext_noop(
            "Row %(row)s needs a class name of 1 to %(limit)s letters. "
            "Change it, or choose no class column."
        )
    if len(student.school_id) > MAX_ID_LENGTH:
        return gettext_noop("Row %(row)s has an ID that is too long. Choose another ID column.")
    return None


def _sections(text: str, known: Collection[str]) -> list[str]:
    """Canvas joins a child's sections with "and", which may also be part of one name."""
    pieces = re.split(", and | and |, ", text) if known and " and " in text else [text]
    return pieces if any(piece in known for piece in pieces) else [text]
