"""Read a class list: any bytes give a roster, with either its students or its problems."""

import re
from dataclasses import replace
from typing import Final
from uuid import UUID

from classroom.rosters import bundles, exclusions, headings, layouts, limits, stacks, titles
from classroom.rosters.dates import Day
from classroom.rosters.decoding import CODE_PAGE, UnknownEncodingError
from classroom.rosters.layouts import Layout, layout_of
from classroom.rosters.names import MAX_NAME_LENGTH, class_key, is_readable, name_key
from classroom.rosters.roster import (
    KINDS,
    Corrections,
    LeftOut,
    ListedStudent,
    Roster,
    Sheet,
    UnreadableError,
    shortened,
)
from classroom.rosters.sources import open_source
from classroom.rosters.tables import Table
from games.rules.messages import gettext_noop

_UNNAMED_SHEET: Final = re.compile(r"(?i)(?:sheet|hoja|feuil(?:le)?|tabelle|table|page) ?\d*")
_UNSURE_COLUMNS: Final = gettext_noop(
    "Row %(row)s has several cells and no headings above it, so it is not clear which hold the "
    "name. Choose the columns, or add headings such as “First name” and “Last name”. "
    "If each column is a class, give each a title such as “Class 4A”."
)
_SIDE_BY_SIDE: Final = gettext_noop(
    "Row %(row)s heads lists that stand side by side. "
    "Choose the columns of one and import it, then do the same for the next."
)
_NO_NAMES: Final = gettext_noop(
    "As far as Calcroom can tell, no column holds names. "
    "Choose the column, or give it a heading such as “Name”."
)
_PART_OF_A_NAME: Final = gettext_noop(
    "The column “%(heading)s” is not read. "
    "If it holds part of each name, choose the columns of first and last names."
)
_ANOTHER_LIST: Final = gettext_noop("Row %(row)s starts another list, read by its own headings.")
_SHEETS_AS_CLASSES: Final = gettext_noop("Each sheet is read as a class, named after the sheet.")
_COLUMNS_AS_CLASSES: Final = gettext_noop("Each column is read as a class, named after its title.")
_NO_CLASSES: Final = gettext_noop(
    "No column of classes was found. To group the students by “%(heading)s”, "
    "choose that column as the class."
)

_SHARED_ID: Final = gettext_noop(
    "An ID belongs to one child, but rows %(first)s and %(second)s give the ID %(id)s to "
    "different students. Correct one of them, or choose no ID column."
)
_SHARED_NAME: Final = gettext_noop(
    "“%(name)s” is listed more than once, and each is read as a different child. "
    "If they are one child, untick the repeats, or give their rows the same ID."
)


def read_roster(
    data: bytes, corrections: Corrections | None = None, today: Day | None = None
) -> Roster:
    """Without `today`, no leaving date has passed."""
    roster, corrections = Roster(), corrections or Corrections()
    try:
        _read(data, corrections, roster, today)
    except UnreadableError as error:
        roster.problems.append(error.remark)
        if isinstance(error, UnknownEncodingError):  # So that the page offers the others.
            roster.reading.encoding = corrections.encoding or CODE_PAGE
    if not roster.students and not roster.problems:
        roster.refuse(gettext_noop("There are no students in this list."))
    if roster.problems:
        roster.students = []
    roster.problems, roster.notes = shortened(roster.problems), shortened(roster.notes)
    return roster


def _read(data: bytes, corrections: Corrections, roster: Roster, today: Day | None) -> None:
    source = open_source(data, corrections)
    sheets = [sheet for sheet in source.sheets if sheet.rows]
    columns = [[] if corrections.overrides_layout else titles.split_by_column(s) for s in sheets]
    sheets = [part for own, sheet in zip(columns, sheets, strict=True) for part in own or [sheet]]
    roster.reading.sheets = [sheet.name for sheet in sheets] if len(sheets) > 1 else []
    if len(sheets) == 1 and not source.open_linked:
        sheets = [replace(sheets[0], name="")]
    lists = _lists_among(sheets, corrections, roster)
    for place, (sheet, layout) in enumerate(lists):
        if not place:
            _describe(sheet, layout, roster)
        _check_columns(sheet, layout, corrections)
        opener = source.open_linked
        links = bundles.links_for(sheet, layout, opener, roster, today) if opener else None
        bundles.check_lists_students(sheet, layout, links)
        _note_the_file(sheet, roster)
        for part in stacks.parts_of(sheet, layout):
            _check_part(part, part.layout is layout, corrections, roster)
            Table(part, roster, links, today).read(corrections.lines)
    if len(lists) > 1:
        _take_sheets_as_classes(roster, _COLUMNS_AS_CLASSES if any(columns) else _SHEETS_AS_CLASSES)
    if lists and not any(each.classes for each in roster.students):
        _offer_classes(*lists[0], roster)
    _merge_rows(roster)


def _check_part(
    part: stacks.Part, is_first: bool, corrections: Corrections, roster: Roster
) -> None:
    """The columns that a teacher chooses are those of a sheet's first list."""
    sheet, layout = part.sheet, part.layout
    if not is_first:
        _check_columns(sheet, layout, Corrections())
        roster.note(_ANOTHER_LIST, sheet.name, row=layout.heading_row)
    if not is_first or not corrections.columns:
        _note_the_columns(sheet, layout, roster)
    if (rest := layouts.rest_of_the_name(layout, sheet.rows)) is not None:
        roster.note(_PART_OF_A_NAME, sheet.name, heading=layout.headings[rest])


def _lists_among(
    sheets: list[Sheet], corrections: Corrections, roster: Roster
) -> list[tuple[Sheet, Layout]]:
    """The sheets with a heading for names. Corrections apply to those headed like the first."""
    if corrections.sheet and len(sheets) > 1:
        sheets = [sheet for sheet in sheets if sheet.name == corrections.sheet]
        if not sheets:
            sentence = gettext_noop("There is no sheet called “%(name)s”.")
            raise UnreadableError(sentence, name=corrections.sheet)
    guessed = [(sheet, layout_of(sheet.rows, Corrections())) for sheet in sheets]
    of_children = [pair for pair in guessed if not exclusions.heads_adults(pair[0].name)]
    named = [pair for pair in of_children if pair[1].name_columns]
    lists = [pair for pair in named if pair[1].heading_row] or named or guessed[:1]
    read = {sheet.name for sheet, _layout in lists}
    for sheet in sheets:
        if sheet.name not in read:
            sentence = gettext_noop("The sheet “%(name)s” is not read as a list of students.")
            roster.note(sentence, name=sheet.name)
    if not corrections.overrides_layout:
        return lists
    first = lists[0][1].headings if lists else ()
    return [
        (sheet, layout_of(sheet.rows, corrections) if layout.headings == first else layout)
        for sheet, layout in lists
    ]


def _width(sheet: Sheet) -> int:
    return max(len(row.cells) for row in sheet.rows)


def _describe(sheet: Sheet, layout: Layout, roster: Roster) -> None:
    reading, width = roster.reading, _width(sheet)
    reading.encoding, reading.heading_row = sheet.encoding, layout.heading_row
    reading.headings = [heading[:MAX_NAME_LENGTH] for heading in layout.headings]
    reading.headings += [""] * (width - len(layout.headings))
    reading.columns = {kind: layout.columns[kind] + 1 for kind in KINDS if kind in layout.columns}


def _check_columns(sheet: Sheet, layout: Layout, corrections: Corrections) -> None:
    if (last := max(layout.columns.values(), default=0)) >= _width(sheet):
        sentence = gettext_noop("There is no column %(number)s.")
        raise UnreadableError(sentence, sheet.name, number=last + 1)
    if not layout.heading_row and not corrections.columns:
        # Two cells split by a bare comma may as well be "Last,First" as "First,Last".
        is_either_way = sheet.separator == "," and "last" in layout.columns
        wordy = (row for row in sheet.rows if sum(c[0].isalpha() for c in row.filled) > 1)
        if (is_either_way or not layout.name_columns) and (row := next(wordy, None)):
            raise UnreadableError(_UNSURE_COLUMNS, sheet.name, row=row.number)
    if layout.has_a_list_beside_it:
        raise UnreadableError(_SIDE_BY_SIDE, sheet.name, row=layout.heading_row)
    if not layout.name_columns:
        raise UnreadableError(_NO_NAMES, sheet.name)


def _note_the_file(sheet: Sheet, roster: Roster) -> None:
    roster.reading.comma_question = roster.reading.comma_question or sheet.comma_question
    if sheet.is_encoding_guessed:
        sentence = gettext_noop("The file is read as Western European text. Check any accents.")
        roster.note(sentence, sheet.name)
    if sheet.has_hidden_rows:
        roster.note(gettext_noop("Rows that are hidden or filtered out are read too."), sheet.name)


def _note_the_columns(sheet: Sheet, layout: Layout, roster: Roster) -> None:
    def note(template: str, column: int | None = None) -> None:
        heading = "" if column is None else layout.headings[column]
        roster.note(template, sheet.name, heading=heading)

    if not layout.heading_row and "last" in layout.columns:
        note(gettext_noop("There are no headings, so first names are taken to come first."))
    elif not layout.heading_row and _width(sheet) > 1:
        note(gettext_noop("There are no headings, so only the column of names is read."))
    if lack := _half_a_name(layout):
        note(lack)
    if layout.twin is not None:
        note(gettext_noop("Two columns are headed “%(heading)s”. The first is read."), layout.twin)
    if layout.unused_preferred is not None:
        sentence = gettext_noop("To use the names under “%(heading)s”, choose that column.")
        note(sentence, layout.unused_preferred)


def _half_a_name(layout: Layout) -> str | None:
    if len(layout.name_columns) > 1 or "name" in layout.columns:
        return None
    if "last" in layout.columns:
        return gettext_noop("No column of first names was found. Choose it, if there is one.")
    if all(map(headings.recognise, filter(None, layout.headings))):
        return None
    return gettext_noop("No column of last names was found. Choose it, if there is one.")


def _offer_classes(sheet: Sheet, layout: Layout, roster: Roster) -> None:
    """It is only offered, since a teacher's name is not to be kept unasked."""
    if (column := layouts.stand_in_for_classes(layout, sheet.rows)) is not None:
        roster.note(_NO_CLASSES, sheet.name, heading=layout.headings[column])


def _take_sheets_as_classes(roster: Roster, note: str) -> None:
    def is_a_class(name: str) -> bool:
        is_generic = _UNNAMED_SHEET.fullmatch(name) or headings.names_a_child(name)
        return not is_generic and is_readable(name) and len(name) <= MAX_NAME_LENGTH

    without = {each.sheet for each in roster.students}
    without -= {each.sheet for each in roster.students if each.classes}
    if named := set(filter(is_a_class, without)):
        roster.note(note)
        roster.students = [
            replace(each, classes=(each.sheet,)) if each.sheet in named else each
            for each in roster.students
        ]


def _merge_rows(roster: Roster) -> None:
    """One student for each child, as only an ID can show. Classes keep their first spelling."""
    merged: dict[UUID | str | int, ListedStudent] = {}
    classes: dict[UUID | str | int, dict[str, None]] = {}
    named: dict[str, ListedStudent] = {}
    spellings: dict[str, str] = {}
    repeated: dict[str, None] = {}
    for place, student in enumerate(roster.students):
        id = student.calcroom_id or student.school_id or place
        first = merged.setdefault(id, student)
        own = (spellings.setdefault(class_key(each), each) for each in student.classes)
        classes.setdefault(id, {}).update(dict.fromkeys(own))
        if first is student:
            namesake = named.setdefault(name_key(student.name), student)
            if namesake is not student and not (_has_id(student) and _has_id(namesake)):
                repeated[namesake.name] = None
        elif name_key(first.name) != name_key(student.name):
            roster.refuse(_SHARED_ID, id=id, **_rows(first, student))
            for each in (first, student):
                reason = roster.problems[-1].message
                roster.unclear.append(LeftOut(each.name, reason, each.row, each.sheet, each.line))
    limits.check_classes(classes=len(spellings))
    for name in repeated:
        roster.note(_SHARED_NAME, name=name)
    roster.students = [replace(each, classes=tuple(classes[id])) for id, each in merged.items()]


def _has_id(student: ListedStudent) -> bool:
    return bool(student.calcroom_id or student.school_id)


def _rows(first: ListedStudent, second: ListedStudent) -> dict[str, str]:
    if first.sheet == second.sheet:
        return {"sheet": first.sheet, "first": str(first.row), "second": str(second.row)}
    return {"first": f"{first.row} ({first.sheet})", "second": f"{second.row} ({second.sheet})"}
