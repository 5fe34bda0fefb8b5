"""Who and what in a list is not a student: adults, test accounts, leavers, titles and totals."""

import re
from collections.abc import Iterable
from typing import Final

from classroom.rosters import prose
from classroom.rosters.headings import key, names_a_child
from classroom.rosters.words import ADULT, CHILD
from games.rules.messages import Message, gettext_noop, say

NOT_A_STUDENT: Final = say(gettext_noop("Not listed as a student"))
TEST_STUDENT: Final = say(gettext_noop("A test student"))
DELETED: Final = say(gettext_noop("Marked as deleted or as having left"))
LABEL: Final = say(gettext_noop("A title, total or note"))
UNSURE: Final = say(gettext_noop("May not be a name. Tick it if it is one"))
UNTICKED: Final = say(gettext_noop("Unticked"))
NAMELESS: Final = say(gettext_noop("No name in this row"))

_TEST: Final = "(?:test|demo|sample|dummy|(?:de)?prueba|(?:de)?test|dessai|fictif)"
_TEST_STUDENT: Final = re.compile(f"(?:{_TEST}(?:{CHILD}|user)|(?:{CHILD}|user){_TEST})\\d*")
_OTHER_ROLE: Final = re.compile(
    f"{ADULT}|admin|aide|assistant|relative|proctor|observer|designer|manager|faculty"
    "|lecturer|principal|counsel|trainer|studentview|test|^ta$|volunteer|employee|famil|personal|personnel|apoderad"
)
_GONE: Final = re.compile(
    "(?:tobe|markedfor)?delet(?:ed?|ion)|removed?|inactive?|withdrawn|dropped|left|leavers?"
    "|transferred(?:out)?|graduated|archived|unenroll?ed|bajas?|eliminad[oa]|borrad[oa]|inactiv[oa]"
    "|anulad[oa]|trasladad[oa]|retirad[oa]|moved(?:away)?|leftschool|hasleft|partie?"
    "|supprimee?|radiee?|inactif|sortie?|geloscht|inaktiv|abgemeldet|ausgetreten"
    "|ritirat[oa]|trasferit[oa]|uitgeschreven|vertrokken|transferid[oa]|inativ[oa]|desistente|baixa"
    "|wedigadael|skreslon[ya]|wypisan[ya]"
)
_WHEN_OR_WHERE: Final = re.compile(r"(?i) (?:\d|(?:in|on|at|to|last|en|el|a|le|am) ).*")
_NO: Final = ("0", "false", "no", "n", "non", "nein", "nee", "nao", "nie")
_YES: Final = ("1", "true", "yes", "y", "x", "si", "oui", "ja", "sim", "tak")
_GONE_IN_POWERSCHOOL: Final = ("1", "2", "3", "4")

_LONGEST_TITLE: Final = 80  # The next pattern's time doubles with each word of some titles.
_ADULTS: Final = re.compile(
    f"(?:(?:{ADULT})(?:s|es|ado|innen|te)?(?:and)?)+(?:list)?|adults(?:in.*)?"
)
_AN_ADULT: Final = re.compile(
    f"(?:class|form|head|student|supply|teaching|klassen)?(?:{ADULT}|assistant|aide|ta)(?:a|e|in)?"
)


def is_test_student(name: str) -> bool:
    return bool(_TEST_STUDENT.fullmatch(key(name)))


def reason_in_remark(text: str) -> Message | None:
    """For "Otter Brook (teacher)" or "Otter Brook - left in May"."""
    remark = prose.last_remark(text)
    is_adult = heads_adults(remark) or _AN_ADULT.fullmatch(key(remark))
    if is_adult:
        return NOT_A_STUDENT
    return DELETED if is_gone(_WHEN_OR_WHERE.sub("", remark)) else None


def reason_in_title(title: str) -> Message | None:
    """For everyone under "Staff" or "Leavers", or in a class of that name."""
    return NOT_A_STUDENT if heads_adults(title) else DELETED if is_gone(title) else None


def reads_as_a_note(text: str) -> bool:
    """For the only cell in a row, where the rows around it have several."""
    is_sentence = len(text.split()) > 6 or bool(re.search(r"[a-z]{3}\.$", text))
    return is_sentence or bool(re.search(r"[\d:©]", text))


def heads_adults(title: str) -> bool:
    """Whether a sheet, or the part of a list below this title, is of staff or families."""
    plain = key(title)
    return len(plain) <= _LONGEST_TITLE and bool(_ADULTS.fullmatch(plain))


def is_student_role(role: str) -> bool:
    return bool(re.search(CHILD, key(role))) and not _OTHER_ROLE.search(key(role))


def are_roles(values: Iterable[str]) -> bool:
    """Whether a column tells students from adults, whatever its heading."""
    given = {value for value in values if key(value)}
    students = {value for value in given if names_a_child(value)}
    adults = {value for value in given if len(value.split()) < 3 and _OTHER_ROLE.search(key(value))}
    return bool(students and adults) and len(students | adults) * 2 > len(given)


def other_roles(roles: Iterable[str]) -> set[str]:
    """Where a column calls nobody a student, it may be about something else, such as monitors."""
    given = {role for role in set(roles) if key(role)}
    students = set(filter(is_student_role, given))
    return given - students if students else {r for r in given if _OTHER_ROLE.search(key(r))}


def is_gone(status: str, enroll_status: str = "", deleted: str = "", active: str = "") -> bool:
    if enroll_status in _GONE_IN_POWERSCHOOL or key(deleted) in _YES or key(active) in _NO:
        return True
    return bool(_GONE.fullmatch(key(status or enroll_status)))
