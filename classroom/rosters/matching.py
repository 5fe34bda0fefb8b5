"""Decide which listed children a teacher already has. Nobody is matched twice."""

import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Final, Generic, TypeVar
from uuid import UUID

from classroom.rosters.names import name_key
from classroom.rosters.roster import ListedStudent, Remark
from games.rules.messages import gettext_noop, say

_Class = TypeVar("_Class", bound=Hashable)

_SHORT_ID: Final = 3  # Any two lists may use an ID this short for different children.
_OTHER_NUMBERING: Final = gettext_noop(
    "These IDs differ from the ones that your students have, so students are matched by name."
)
_OTHER_ID: Final = gettext_noop(
    "Row %(row)s adds a second “%(name)s”, since the one in the class has another ID. "
    "If they are one child, choose no ID column."
)
_OTHER_NAME: Final = gettext_noop(
    "Row %(row)s adds “%(name)s” as a new student, though “%(other)s” has the same ID."
)
_SAME_ID: Final = gettext_noop(
    "Row %(row)s says “%(name)s”, and is taken to be your “%(other)s”, who has the same ID. "
    "If they are two children, choose no ID column."
)


@dataclass(frozen=True, slots=True)
class Known(Generic[_Class]):
    id: UUID
    name: str
    school_id: str
    classes: Collection[_Class]


@dataclass(slots=True)
class Match(Generic[_Class]):
    """A listed child, and the classes that they are to be in. `match` fills in the rest."""

    listed: ListedStudent
    classes: list[_Class]
    other_classes: Sequence[_Class] = ()  # Named in the list, but not being imported.
    known: Known[_Class] | None = None
    joins: list[_Class] = field(default_factory=list)
    gains_id: bool = False


def are_row_numbers(students: Sequence[ListedStudent]) -> bool:
    """Whether the IDs only count the list, as 1, 2, 3 do, perhaps with gaps."""
    ids = [each.school_id for each in students if each.school_id]
    return all(id.isdecimal() and int(id) <= 2 * len(ids) for id in ids)


def match(
    matches: Sequence[Match[_Class]], known: Sequence[Known[_Class]], row_numbers: bool
) -> list[Remark]:
    """Surer evidence goes first. Returns what the teacher should check."""
    matcher = _Matcher(known, row_numbers)
    for step in (matcher.by_calcroom_id, matcher.by_id_and_name, matcher.by_name):
        for each in matches:
            if not each.known:
                step(each)
    # One clash of IDs is a namesake. Several are a list from another system.
    clashes = {name_key(each.listed.name) for each in matches if matcher.clash(each)}
    matcher.ignores_ids = len(clashes) > 1
    notes = [Remark(say(_OTHER_NUMBERING))] if matcher.ignores_ids else []
    for step in (matcher.by_name, matcher.by_id_alone):
        for each in matches:
            if not each.known:
                step(each)
    for each in matches:
        matcher.find_joins(each)
        notes += matcher.doubts(each)
    return notes


class _Matcher(Generic[_Class]):
    def __init__(self, known: Sequence[Known[_Class]], row_numbers: bool) -> None:
        self.row_numbers = self.ignores_ids = row_numbers
        self._by_calcroom_id = {each.id: each for each in known}
        self._by_id: defaultdict[str, list[Known[_Class]]] = defaultdict(list)
        self._by_name: defaultdict[tuple[_Class, str], list[Known[_Class]]] = defaultdict(list)
        for each in known:
            if each.school_id:
                self._by_id[_id_key(each.school_id)].append(each)
            for classroom in each.classes:
                self._by_name[classroom, name_key(each.name)].append(each)
        self._taken: set[UUID] = set()
        # Rows with no ID take a child in one class only, as another row may list them in another.
        self._taken_in: defaultdict[UUID, set[_Class]] = defaultdict(set)

    def by_calcroom_id(self, each: Match[_Class]) -> None:
        if each.listed.calcroom_id in self._by_calcroom_id:
            self._take(each, self._by_calcroom_id[each.listed.calcroom_id])

    def by_id_and_name(self, each: Match[_Class]) -> None:
        for known in self._with_id(each):
            is_named_so = name_key(known.name) == name_key(each.listed.name)
            if is_named_so and (not self.row_numbers or _is_near(each, known)):
                return self._take(each, known)
        return None

    def by_name(self, each: Match[_Class]) -> None:
        for classroom in each.classes:
            if known := self._namesake(each, classroom):
                return self._take(each, known)
        return None

    def by_id_alone(self, each: Match[_Class]) -> None:
        """A child whose name has changed, here or at school. It takes two signs to agree."""
        for known in () if self.row_numbers else self._with_id(each):
            shares_a_word = bool(_words(known.name) & _words(each.listed.name))
            is_long = len(each.listed.school_id) > _SHORT_ID
            if shares_a_word + is_long + _is_near(each, known) >= 2:
                return self._take(each, known)
        return None

    def clash(self, each: Match[_Class]) -> bool:
        return not each.known and any(any(self._free(each, room)) for room in each.classes)

    def find_joins(self, each: Match[_Class]) -> None:
        """A child who was typed into two classes is two students, and needs no third place."""
        for classroom in each.classes:
            if each.known and classroom in each.known.classes:
                continue
            if each.known and (twin := self._namesake(each, classroom)):
                self._taken_in[twin.id].add(classroom)
            else:
                each.joins.append(classroom)

    def doubts(self, each: Match[_Class]) -> Iterator[Remark]:
        listed, key = each.listed, name_key(each.listed.name)
        if self.clash(each):
            yield Remark(say(_OTHER_ID, row=listed.row, name=listed.name), listed.sheet)
        elif not each.known and not self.row_numbers and (others := self._with_id(each)):
            message = say(_OTHER_NAME, row=listed.row, name=listed.name, other=others[0].name)
            yield Remark(message, listed.sheet)
        elif each.known and not listed.calcroom_id and name_key(each.known.name) != key:
            message = say(_SAME_ID, row=listed.row, name=listed.name, other=each.known.name)
            yield Remark(message, listed.sheet)

    def _with_id(self, each: Match[_Class]) -> list[Known[_Class]]:
        id = each.listed.school_id
        free = (k for k in self._by_id.get(_id_key(id), ()) if id and k.id not in self._taken)
        return sorted(free, key=lambda known: (known.school_id != id, not _is_near(each, known)))

    def _free(self, each: Match[_Class], classroom: _Class) -> Iterator[Known[_Class]]:
        for known in self._by_name.get((classroom, name_key(each.listed.name)), ()):
            if known.id not in self._taken and classroom not in self._taken_in[known.id]:
                yield known

    def _namesake(self, each: Match[_Class], classroom: _Class) -> Known[_Class] | None:
        takes_any = self.ignores_ids or not each.listed.school_id
        free = (k for k in self._free(each, classroom) if takes_any or not k.school_id)
        return min(free, key=lambda known: bool(known.school_id), default=None)

    def _take(self, each: Match[_Class], known: Known[_Class]) -> None:
        each.known, id = known, each.listed.school_id
        each.gains_id = bool(id) and not known.school_id and not self.row_numbers
        if id or each.listed.calcroom_id:
            self._taken.add(known.id)
        self._taken_in[known.id].update(each.classes)


def _is_near(each: Match[_Class], known: Known[_Class]) -> bool:
    return any(classroom in known.classes for classroom in (*each.classes, *each.other_classes))


def _id_key(id: str) -> str:
    """A spreadsheet drops leading zeros."""
    return id.casefold().lstrip("0")


def _words(name: str) -> set[str]:
    return set(re.split(r"[\s,-]+", name_key(name)))
