"""Exports made of linked files: OneRoster, School Data Sync, Clever and Canvas SIS."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Final

from classroom.rosters import exclusions
from classroom.rosters.headings import key
from classroom.rosters.layouts import Layout
from classroom.rosters.names import class_key, tidy
from classroom.rosters.roster import Roster, Row, Sheet, UnreadableError
from games.rules.messages import Message, gettext_noop

# Files, and then their columns, by the keys of what each system calls them.
PEOPLE: Final = ("students", "student", "users")
_CLASSES: Final = ("classes", "sections", "section")
_ENROLMENTS: Final = ("enrollments", "enrolments", "studentenrollment", "studentenrollments")
_ROLES: Final = ("roles",)

_PERSON_KEY: Final = ("sourcedid", "studentid", "sisid", "userid")
_CLASS_KEY: Final = ("sourcedid", "sectionid", "sisid")
_TITLES: Final = ("title", "sectionname", "name", "coursename")
_CODES: Final = ("classcode", "sectionnumber", "period")
_TO_PERSON: Final = ("usersourcedid", "studentid", "sisid", "userid")
_TO_CLASS: Final = ("classsourcedid", "sectionid", "sectionsisid")

_NO_LINKS: Final = gettext_noop(
    "The first row lacks the headings that link this file to the others. Export the files again."
)
_NOT_OF_STUDENTS: Final = gettext_noop(
    "This file lists staff, classes or schools. Choose the file of students, or the whole zip."
)
_NO_ROLES: Final = gettext_noop(
    "This file does not say who is a student. Zip it together with roles.csv, "
    "classes.csv and enrollments.csv, and choose the zip."
)

Opener = Callable[[tuple[str, ...]], Sheet | None]


@dataclass(frozen=True, slots=True)
class Links:
    """What the other files say of each row in the file of people."""

    key_column: int
    classes: dict[str, list[str]]
    is_student: dict[str, bool] | None  # None when the people's own file says it.

    def classes_of(self, row: Row) -> tuple[str, ...]:
        return tuple(self.classes.get(row.at(self.key_column), ()))

    def reason_to_leave_out(self, row: Row) -> Message | None:
        if self.is_student is None or self.is_student.get(row.at(self.key_column)):
            return None
        return exclusions.NOT_A_STUDENT


class _Linked:
    def __init__(self, sheet: Sheet) -> None:
        self.name, self.rows = sheet.name, sheet.rows[1:]
        self._keys = [key(cell) for cell in sheet.rows[0].cells] if sheet.rows else []
        self.status = self.column(("status",))

    def column(self, keys: tuple[str, ...]) -> int | None:
        return next((self._keys.index(each) for each in keys if each in self._keys), None)

    def needed(self, keys: tuple[str, ...]) -> int:
        if (column := self.column(keys)) is None:
            raise UnreadableError(_NO_LINKS, self.name)
        return column

    def current(self) -> Iterator[Row]:
        return (row for row in self.rows if not exclusions.is_gone(row.at(self.status)))


def links_for(people: Sheet, layout: Layout, open_file: Opener, roster: Roster) -> Links | None:
    roles, enrolments, classes = (
        _Linked(sheet) if (sheet := open_file(names)) and sheet.rows else None
        for names in (_ROLES, _ENROLMENTS, _CLASSES)
    )
    if not roles and not enrolments:
        return None
    linked = _Linked(people)
    key_column = linked.needed(_PERSON_KEY)
    if not roles and "role" not in layout.columns and key(people.name).startswith("users"):
        roles = enrolments if enrolments and enrolments.column(("role",)) is not None else None
    everyone = {row.at(key_column) for row in linked.rows}
    return Links(
        key_column,
        _classes_by_person(enrolments, classes, everyone, roster) if enrolments else {},
        _students_among(roles) if roles else None,
    )


def check_lists_students(sheet: Sheet, layout: Layout, links: Links | None) -> None:
    """Refuse a file of a set that has names in it, but not only those of students."""
    keys = set(map(key, layout.headings))
    if "role" in layout.columns and "staffid" not in keys:
        return
    if any(each.startswith(("student", "pupil")) for each in keys) or (links and links.is_student):
        return
    is_of_a_set = keys & {"schoolid", "schoolsisid", "sisid", "sourcedid"}
    of_others = {"teacherid", "teachernumber", "staffid", "schoolnumber", "parentsourcedid"}
    if is_of_a_set and keys & of_others:
        raise UnreadableError(_NOT_OF_STUDENTS, sheet.name)
    if keys >= {"sourcedid", "username"} and not links:
        raise UnreadableError(_NO_ROLES, sheet.name)


def _students_among(roles: _Linked) -> dict[str, bool]:
    """A teacher who also takes a course is still a teacher."""
    person, role = roles.needed(_TO_PERSON), roles.needed(("role",))
    role_type = roles.column(("roletype", "isprimary"))
    is_student: dict[str, bool] = {}
    is_secondary = ("secondary", "false")
    for row in sorted(roles.current(), key=lambda row: key(row.at(role_type)) in is_secondary):
        is_student.setdefault(row.at(person), exclusions.is_student_role(row.at(role)))
    return is_student


def _classes_by_person(
    enrolments: _Linked, classes: _Linked | None, everyone: set[str], roster: Roster
) -> dict[str, list[str]]:
    person, to_class = enrolments.needed(_TO_PERSON), enrolments.needed(_TO_CLASS)
    role = enrolments.column(("role",))
    others = exclusions.other_roles(row.at(role) for row in enrolments.rows)
    titles = _titles(classes) if classes else {}
    found = defaultdict(list)
    for row in enrolments.current():
        if row.at(role) in others or not row.at(to_class):
            continue
        if row.at(person) not in everyone:
            sentence = gettext_noop("Row %(row)s enrols someone who is not in the zip.")
            roster.note(sentence, enrolments.name, row=row.number)
        elif row.at(to_class) not in titles:
            # A file of changes, whose rows have a status, need not repeat the classes.
            report = roster.note if row.at(enrolments.status) or not classes else roster.refuse
            sentence = gettext_noop(
                "Row %(row)s names the class %(id)s, which is not in the zip. "
                "A full export has every class."
            )
            report(sentence, enrolments.name, row=row.number, id=tidy(row.at(to_class)))
        elif title := titles[row.at(to_class)]:
            found[row.at(person)].append(title)
    return found


def _titles(classes: _Linked) -> dict[str, str]:
    """By key, and empty for a deleted class. Classes that share a title are told apart."""
    own_key, code = classes.needed(_CLASS_KEY), classes.column(_CODES)
    columns = [classes.column((each,)) for each in _TITLES]
    rows = {row.at(own_key): row for row in classes.current()}
    titles = {id: tidy(next(filter(None, map(row.at, columns)), id)) for id, row in rows.items()}
    shared = Counter(map(class_key, titles.values()))
    coded = Counter((class_key(titles[id]), row.at(code)) for id, row in rows.items())
    for id, title in titles.items():
        if shared[class_key(title)] > 1:
            own_code = rows[id].at(code)
            mark = own_code if own_code and coded[class_key(title), own_code] == 1 else id
            titles[id] = tidy(f"{title} ({mark})")
    return {row.at(own_key): "" for row in classes.rows} | titles
