"""Groups of students who need the same thing, with their own steps and the drill to set."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Annotated, Any, Final, Literal
from uuid import UUID

from django.db.models import Exists, OuterRef
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import language
from classroom.activity import first_activity
from classroom.models import Assignment, Classroom, Work
from classroom.reports import completion
from classroom.reports.accuracy import StudentAccuracy
from classroom.reports.facts import HeatMaps, Recall
from classroom.reports.scope import Scope
from classroom.skill import focus
from classroom.skill.accuracy import Tally
from classroom.skill.facts import OPERATION_NAMES
from games.rules.expression.tree import OPERATORS, SIGNS

MOST_DRILLS: Final = 50  # The latest that are unfinished, among which a group's own is looked for.
EXAMPLES: Final = 3
FACTS_NAMED: Final = 3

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
    "tens_not_reduced": _must_use("-"),
    "tens_for_ones": _must_use("+"),
    "lost_carry_in_product": _must_use("*"),
    "rounded_up": _must_use("/"),
}


@dataclass(frozen=True, slots=True)
class LatestAnswer:
    written: Annotated[str, "With ? where they gave no value for it."]
    is_right: bool
    ms: Annotated[int | None, "Until their first digit, if it was right and timed."]


@dataclass(frozen=True, slots=True)
class Member:
    id: UUID
    name: str
    tally: Annotated[Tally | None, "Null unless accuracy is what put them here."]
    steps: Annotated[list[str], "Their own wrong ones, latest first."]
    has_practice: Annotated[bool, "They have such a drill still to do."] = False
    is_slow: Annotated[bool, "In `table_groups`: they know it, but must work it out."] = False
    answers: Annotated[list[LatestAnswer], "In `table_groups`: what shows it."] = field(
        default_factory=list
    )


@dataclass(frozen=True, slots=True)
class Group:
    kind: Kind
    title: str
    topics: Annotated[list[str], "Short, for a headline, such as `×7`."]
    practice: Annotated[
        dict[str, Any], "Post it to `assignments/`, with `classroom` and `students`."
    ]
    students: list[Member] = field(default_factory=list)
    assigned: Annotated[Assignment | None, "Such a drill, still under way."] = None


def practice_for(mistake: str) -> dict[str, Any]:
    return _PRACTICE_FOR.get(mistake, {"focus": focus.WEAK_FACTS})


def groups(
    scope: Scope, students: list[StudentAccuracy], recall: dict[UUID, Recall]
) -> list[Group]:
    return [
        *_by_arithmetic(students, recall, scope.classroom),
        *(_by_mistake(students) if scope.is_current else ()),
    ]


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
        places = tuple(at for at, each in enumerate(students) if table in tables[each.id])
        shared[places].append(table)
    for places, needed in shared.items():
        members = []
        for each in (students[at] for at in places):
            tally = recall[each.id].in_tables(needed, threshold)
            steps = _examples(recall[each.id], "*", needed)
            members.append(Member(each.id, each.name, tally, steps))
        practice = {"focus": focus.TIMES_TABLES, "tables": needed}
        yield tables_group(practice, members, uses_dots)


def tables_group(practice: dict[str, Any], members: list[Member], uses_dots: bool) -> Group:
    topics = [f"{SIGNS['*']}{table}" for table in practice["tables"]]
    listed = ", ".join(map(str, practice["tables"]) if uses_dots else topics)
    title = _("Times tables: %(tables)s") % {"tables": listed}
    return Group("tables", title, topics, practice, members)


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
    for each in (each for each in students if each.rounds or each.questions):
        for habit in each.skill.mistakes:
            title = _("Possibly: %(name)s") % {"name": habit.name}
            empty = Group("mistake", title, [], practice_for(habit.kind))
            group = found.setdefault(habit.kind, empty)
            steps = list(dict.fromkeys(habit.examples))[:EXAMPLES]
            group.students.append(Member(each.id, each.name, None, steps))
    return found.values()


def with_practice(scope: Scope, maps: HeatMaps) -> HeatMaps:
    """Say who has been set their missed facts already, so that they are not set twice."""
    missers = (each for fact in maps.hardest[:FACTS_NAMED] for each in fact.missed_by)
    members = [Member(each.id, each.name, None, []) for each in dict.fromkeys(missers)]
    if not members:
        return maps
    [group] = with_drills(scope, [Group("mistake", "", [], {"focus": focus.WEAK_FACTS}, members)])
    has_practice = [each.id for each in group.students if each.has_practice]
    return replace(maps, has_practice=has_practice, assigned=group.assigned)


def with_drills(scope: Scope, found: list[Group]) -> list[Group]:
    """The largest first, each saying if its practice is set, so that it is not set twice."""
    found = sorted((each for each in found if each.students), key=lambda each: -len(each.students))
    if not found:
        return found
    unfinished = Work.objects.filter(assignment=OuterRef("id"), finished_at=None, is_excused=False)
    targeted = scope.classroom.assignments.filter(archived_at=None, whole_class=False)
    targeted = targeted.exclude(opens_at__gt=timezone.now())
    running = list(targeted.filter(Exists(unfinished)).values_list("id", flat=True)[:MOST_DRILLS])
    if not running:
        return found
    drills = list(completion.with_counts(targeted.filter(id__in=running)))
    asked = {drill.id: {"game": drill.game, **drill.take_settings({})} for drill in drills}
    work = Work.objects.filter(assignment__in=running)
    rows = work.values_list("assignment", "student", "finished_at", "is_excused")
    is_owed = {(drill, student): not (done or excused) for drill, student, done, excused in rows}

    def with_its_drill(group: Group) -> Group:
        settings = {"game": first_activity(), **group.practice}
        alike = [drill for drill in drills if settings.items() <= asked[drill.id].items()]
        owed = {m.id: [d for d in alike if is_owed.get((d.id, m.id))] for m in group.students}
        is_set = all(any((d.id, m.id) in is_owed for d in alike) for m in group.students)
        return replace(
            group,
            students=[replace(m, has_practice=bool(owed[m.id])) for m in group.students],
            assigned=next(chain(*owed.values()), None) if is_set else None,
        )

    return [with_its_drill(group) for group in found]
