"""Groups of students who need the same thing, with their own steps and the drill to set."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any, Final, Literal
from uuid import UUID

from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from activities.calculation.results import COUNTED, StudentResults
from classroom import language
from classroom.models import Assignment, Classroom, CountingTry, Work
from classroom.models.puzzles import WRAPS
from classroom.reports import completion
from classroom.reports.accuracy import StudentAccuracy
from classroom.reports.facts import Recall
from classroom.reports.scope import Scope
from classroom.skill import focus
from classroom.skill.accuracy import Tally
from classroom.skill.facts import OPERATION_NAMES
from games.models import Game
from games.rules.expression.tree import OPERATORS, SIGNS

EXAMPLES: Final = 3

Kind = Literal["operation", "tables", "mistake", "counting"]


def _must_use(op: str, **more: str) -> dict[str, Any]:
    return {"focus": focus.MUST_USE, "operation": op, **more}


# The other kinds of mistake show in number facts, so their practice is the child's missed facts.
_PRACTICE_FOR: Final = {
    "left_to_right": _must_use("*", answering="expression"),
    "addition_first": _must_use("-", answering="expression"),
    "reversed": _must_use("-"),
    "dropped_remainder": _must_use("/"),
    "lost_carry": _must_use("+"),
    "smaller_from_larger": _must_use("-"),
}


@dataclass(frozen=True, slots=True)
class Member:
    id: UUID
    name: str
    tally: Tally | None
    steps: list[str]  # Their own wrong ones, latest first.
    has_practice: bool = False  # They have such a drill still to do.


@dataclass(frozen=True, slots=True)
class Group:
    kind: Kind
    title: str
    topics: list[str]  # Short, for a headline: "÷", or "×7" and "×8".
    practice: dict[str, Any]  # An assignment's settings.
    students: list[Member] = field(default_factory=list)
    assigned: Assignment | None = None  # Such a drill, that someone has yet to finish.


def practice_for(mistake: str) -> dict[str, Any]:
    return _PRACTICE_FOR.get(mistake, {"focus": focus.WEAK_FACTS})


def groups(
    scope: Scope,
    students: list[StudentAccuracy],
    recall: dict[UUID, Recall],
    puzzlers: list[StudentResults],
) -> list[Group]:
    """The largest first."""
    found = [
        *_by_arithmetic(students, recall, scope.classroom),
        *(_by_mistake(students) if scope.is_current else ()),
        *_by_counting(scope, puzzlers),
    ]
    found = [group for group in found if group.students]
    return _with_drills(scope, sorted(found, key=lambda group: -len(group.students)))


def _by_arithmetic(
    students: list[StudentAccuracy], recall: dict[UUID, Recall], classroom: Classroom
) -> Iterator[Group]:
    threshold, uses_dots = classroom.threshold, classroom.uses_dots
    tables = {each.id: recall[each.id].weak_tables(threshold) for each in students}
    for op in OPERATORS:
        members = [
            Member(each.id, each.name, each.operations[op], _examples(recall[each.id], op))
            for each in students
            if each.operations[op].standing == "weak" and not (op == "*" and tables[each.id])
        ]
        title = language.operation_title(SIGNS[op], _(OPERATION_NAMES[op]), uses_dots)
        yield Group("operation", title, [SIGNS[op]], _must_use(op), members)
    shared = defaultdict(list)  # Tables that the very same students need are one lesson.
    for table in focus.TABLES:
        shared[tuple(at for at, each in enumerate(students) if table in tables[each.id])].append(
            table
        )
    for places, needed in shared.items():
        members = [
            Member(
                each.id,
                each.name,
                recall[each.id].in_tables(needed, threshold),
                _examples(recall[each.id], "*", needed),
            )
            for each in (students[at] for at in places)
        ]
        topics = [f"{SIGNS['*']}{table}" for table in needed]
        listed = ", ".join(map(str, needed) if uses_dots else topics)
        title = _("Times tables: %(tables)s") % {"tables": listed}
        practice = {"focus": focus.TIMES_TABLES, "tables": needed}
        yield Group("tables", title, topics, practice, members)


def _examples(recall: Recall, op: str, tables: Iterable[int] = ()) -> list[str]:
    operands = {str(table) for table in tables}
    found: dict[str, None] = {}
    for step in recall.wrong_steps:
        left, sign, right, *_value = step.split()
        if sign == SIGNS[op] and (not operands or operands & {left, right}):
            found[step] = None
        if len(found) == EXAMPLES:
            break
    return list(found)


def _by_mistake(students: list[StudentAccuracy]) -> Iterable[Group]:
    found: dict[str, Group] = {}
    for each in (each for each in students if each.rounds):
        for habit in each.skill.mistakes:
            title = _("Possibly: %(name)s") % {"name": habit.name}
            group = found.setdefault(
                habit.kind, Group("mistake", title, [], practice_for(habit.kind))
            )
            steps = list(dict.fromkeys(habit.examples))[:EXAMPLES]
            group.students.append(Member(each.id, each.name, None, steps))
    return found.values()


def _by_counting(scope: Scope, puzzlers: list[StudentResults]) -> Iterator[Group]:
    weak = {
        key: [each for each in puzzlers if each.counting[key].standing == "weak"] for key in COUNTED
    }
    if not any(weak.values()):
        return
    theirs = scope.puzzles().filter(seat__student__in={e.id for s in weak.values() for e in s})
    misses = CountingTry.objects.filter(puzzle__in=theirs, correct=False).order_by("-id")
    steps = defaultdict(list)
    for student, wraps, after, step, offered in misses.values_list(
        "puzzle__seat__student", "wraps", "after", "step", "offered"
    ):
        steps[student, WRAPS if wraps else str(step)].append(f"{after} + {step} → {offered}")
    for key, students in weak.items():
        title = _("Counting on by %(step)s") % {"step": key}
        yield Group(
            "counting",
            _("Counting past the top card") if key == WRAPS else title,
            [],
            {"game": Game.Kind.CALCULATION, "show": "nothing"},
            [Member(e.id, e.name, e.counting[key], steps[e.id, key][:EXAMPLES]) for e in students],
        )


def _with_drills(scope: Scope, found: list[Group]) -> list[Group]:
    """So that a teacher sees that the practice is set, and does not set it twice."""
    unfinished = Work.objects.filter(assignment=OuterRef("id"), finished_at=None, is_excused=False)
    targeted = scope.classroom.assignments.filter(archived_at=None, whole_class=False)
    running = list(targeted.filter(Exists(unfinished)).values_list("id", flat=True))
    if not running:
        return found
    drills = list(completion.with_counts(targeted.filter(id__in=running)))
    work = Work.objects.filter(assignment__in=running)
    states = {
        (assignment, student): finished_at is None and not is_excused
        for assignment, student, finished_at, is_excused in work.values_list(
            "assignment", "student", "finished_at", "is_excused"
        )
    }

    def with_its_drill(group: Group) -> Group:
        settings = {"game": Game.Kind.CALCULAE, **group.practice}
        alike = [d for d in drills if all(getattr(d, name) == settings[name] for name in settings)]
        owed = {m.id: [d for d in alike if states.get((d.id, m.id))] for m in group.students}
        is_set = all(any((d.id, m.id) in states for d in alike) for m in group.students)
        return replace(
            group,
            students=[replace(m, has_practice=bool(owed[m.id])) for m in group.students],
            assigned=next(chain(*owed.values()), None) if is_set else None,
        )

    return [with_its_drill(group) for group in found]
