"""One student for each child, where a list has a row for each class or each contact."""

from dataclasses import replace
from typing import Final
from uuid import UUID

from classroom.rosters.names import class_key, sort_key
from classroom.rosters.roster import ListedStudent, Roster
from games.rules.messages import gettext_noop

_SHARED_ID: Final = gettext_noop(
    "An ID belongs to one child, but rows %(first)s and %(second)s give the ID %(id)s to "
    "different students. Correct one of them, or choose no ID column."
)
_SHARED_NAME: Final = gettext_noop(
    "Rows %(first)s and %(second)s both say “%(name)s”, and are read as two children. "
    "If they are one child, give both rows the same ID."
)


def merge_rows(roster: Roster) -> None:
    """Only an ID shows that two rows are one child. Classes are spelled as they first appear."""
    merged: dict[UUID | str | int, ListedStudent] = {}
    classes: dict[UUID | str | int, dict[str, None]] = {}
    named: dict[str, ListedStudent] = {}
    spellings: dict[str, str] = {}
    for place, student in enumerate(roster.students):
        id = student.calcroom_id or student.school_id or place
        first = merged.setdefault(id, student)
        own = (spellings.setdefault(class_key(each), each) for each in student.classes)
        classes.setdefault(id, {}).update(dict.fromkeys(own))
        if first is student:
            namesake = named.setdefault(student.name.casefold(), student)
            if namesake is not student and not (_has_id(student) and _has_id(namesake)):
                roster.note(_SHARED_NAME, name=student.name, **_rows(namesake, student))
        elif sort_key(first.name) != sort_key(student.name):
            roster.refuse(_SHARED_ID, id=id, **_rows(first, student))
    roster.students = [replace(each, classes=tuple(classes[id])) for id, each in merged.items()]


def _has_id(student: ListedStudent) -> bool:
    return bool(student.calcroom_id or student.school_id)


def _rows(first: ListedStudent, second: ListedStudent) -> dict[str, str]:
    if first.sheet == second.sheet:
        return {"sheet": first.sheet, "first": str(first.row), "second": str(second.row)}
    return {"first": f"{first.row} ({first.sheet})", "second": f"{second.row} ({second.sheet})"}
