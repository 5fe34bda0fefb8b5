"""Exports made of linked files: OneRoster, School Data Sync, Clever, Canvas and Apple."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Final

from classroom.rosters import dates, exclusions
from classroom.rosters.headings import key
from classroom.rosters.layouts import Layout
from classroom.rosters.names import class_key, tidy
from classroom.rosters.roster import Roster, Row, Sheet, UnreadableError
from classroom.rosters.titles import cut_short
from games.rules.messages import Message, gettext_noop

# Files, and then their columns, by the keys of what each system calls them.
PEOPLE: Final = ("students", "student", "pupils", "learners", "users", "people")
_CLASSES: Final = ("classes", "sections", "section", "class", "groups")
_COURSES: Final = ("courses", "course")
_ENROLMENTS: Final = (
    *("enrollments", "enrolments", "studentenrollment", "studentenrollments", "enrollment"),
    *("studentenrolment", "studentenrolments", "enrolment", "rosters", "roster", "memberships"),
)
_ROLES: Final = ("roles",)

_PERSON_KEY: Final = ("sourcedid", "studentid", "pupilid", "sisid", "userid", "personid", "id")
_CLASS_KEY: Final = ("sourcedid", "sectionid", "classid", "groupid", "sisid", "id")
_COURSE_KEY: Final = ("sourcedid", "courseid", "id")
_TITLES: Final = (
    *("title", "sectionname", "classname", "groupname", "name", "coursename"),
    *("longname", "shortname"),
)
_CODES: Final = ("classcode", "sectionnumber", "classnumber", "period")
_TO_PERSON: Final = ("usersourcedid", "studentid", "pupilid", "sisid", "userid", "personid", "id")
_TO_CLASS: Final = ("classsourcedid", "sectionid", "sectionsisid", "classid", "groupid")
_TO_COURSE: Final = ("coursesourcedid", "courseid")
_ENDS: Final = ("enddate", "exitdate")
_OVER: Final = ("completed", "concluded", "ended", "rejected")  # Said of an enrolment.

_NO_LINKS: Final = gettext_noop(
    "The first row lacks the headings that link this file to the others. Export the files again."
)
_NOT_OF_STUDENTS: Final = gettext_noop(
    "This file lists staff, classes or schools. Choose the file of students, or the whole zip."
)
_ROLES_BY_NUMBER: Final = gettext_noop(
    "This file gives roles only as numbers, so it is not clear who is a student. "
    "Add a column headed “role”, with “student” for each child."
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

    def has(self, keys: tuple[str, ...]) -> bool:
        return self.column(keys) is not None

    def needed(self, keys: tuple[str, ...]) -> int:
        if (column := self.column(keys)) is None:
            raise UnreadableError(_NO_LINKS, self.name)
        return column

    def current(self) -> Iterator[Row]:
        return (row for row in self.rows if not exclusions.is_gone(row.at(self.status)))


def links_for(
    people: Sheet, layout: Layout, open_file: Opener, roster: Roster, today: dates.Day | None
) -> Links | None:
    roles, enrolments, classes, courses = (
        _Linked(sheet) if (sheet := open_file(names)) and sheet.rows else None
        for names in (_ROLES, _ENROLMENTS, _CLASSES, _COURSES)
    )
    if not roles and not enrolments:
        return None
    linked = _Linked(people)
    key_column = linked.needed(_PERSON_KEY)
    has_roles = all(row.at(layout.columns.get("role")) for row in linked.rows)
    if enrolments and not roles and not has_roles and key(people.name).startswith("users"):
        role_id = enrolments.column(("roleid",))
        if enrolments.has(("role",)):
            roles = enrolments
        elif len({row.at(role_id) for row in enrolments.rows}) > 1:
            raise UnreadableError(_ROLES_BY_NUMBER, enrolments.name)
    by_person = {}
    if enrolments:
        everyone = {row.at(key_column) for row in linked.rows}
        by_person = _classes_by_person(enrolments, classes, courses, everyone, roster, today)
    is_student = _students_among(roles) if roles else None
    if is_student is not None and enrolments and enrolments.has(("role",)):
        # A file of changes need not repeat the role of someone who joins a class.
        is_student = _students_among(enrolments) | is_student
    return Links(key_column, by_person, is_student)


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


def _running(enrolments: _Linked, today: dates.Day | None) -> list[Row]:
    """If every date has passed, it is last year's export, which the teacher has chosen."""
    rows = [row for row in enrolments.current() if key(row.at(enrolments.status)) not in _OVER]
    end = enrolments.column(_ENDS)
    return [row for row in rows if not dates.has_passed(row.at(end), today)] or rows


def _classes_by_person(
    enrolments: _Linked,
    classes: _Linked | None,
    courses: _Linked | None,
    everyone: set[str],
    roster: Roster,
    today: dates.Day | None,
) -> dict[str, list[str]]:
    person = enrolments.needed(_TO_PERSON)
    to_class, to_course = enrolments.column(_TO_CLASS), enrolments.column(_TO_COURSE)
    enrolments.needed(_TO_CLASS + _TO_COURSE)
    role = enrolments.column(("role",))
    others = exclusions.other_roles(row.at(role) for row in enrolments.rows)
    of_courses = _titles(courses, _COURSE_KEY, {}) if courses and courses.has(_COURSE_KEY) else {}
    of_classes = _titles(classes, _CLASS_KEY, of_courses) if classes else {}
    found = defaultdict(list)
    for row in _running(enrolments, today):
        id = row.at(to_class) or row.at(to_course)
        titles = of_classes if row.at(to_class) else of_courses
        if row.at(role) in others or not id:
            continue
        if row.at(person) not in everyone:
            sentence = gettext_noop("Row %(row)s enrols someone who is not in the zip.")
            roster.note(sentence, enrolments.name, row=row.number)
        elif id not in titles:
            # A file of changes, whose rows have a status, need not repeat the classes.
            report = roster.note if row.at(enrolments.status) or not titles else roster.refuse
            sentence = gettext_noop(
                "Row %(row)s names the class %(id)s, which is not in the zip. "
                "A full export has every class."
            )
            report(sentence, enrolments.name, row=row.number, id=tidy(id))
        elif title := titles[id]:
            found[row.at(person)].append(title)
    return found


def _titles(classes: _Linked, keys: tuple[str, ...], of_courses: dict[str, str]) -> dict[str, str]:
    """By key, and empty for a deleted class. Classes that share a title are told apart."""
    own_key, code = classes.needed(keys), classes.column(_CODES)
    columns = [classes.column((each,)) for each in _TITLES]
    rows = {row.at(own_key): row for row in classes.current()}
    course = classes.column(_TO_COURSE)
    titles = {}
    for id, row in rows.items():
        choices = (*map(row.at, columns), of_courses.get(row.at(course)), row.at(code))
        titles[id] = cut_short(tidy(next(filter(None, choices), id)))
    shared = Counter(map(class_key, titles.values()))
    coded = Counter((class_key(titles[id]), row.at(code)) for id, row in rows.items())
    for id, title in titles.items():
        if shared[class_key(title)] > 1:
            own_code = rows[id].at(code)
            mark = own_code if own_code and coded[class_key(title), own_code] == 1 else id
            titles[id] = cut_short(title, f" ({tidy(mark)})")
    return {row.at(own_key): "" for row in classes.rows} | titles
