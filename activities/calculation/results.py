"""Wins, cards placed, aids used and counting accuracy."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Annotated, Any, Final
from uuid import UUID

from django.db.models import Count, F, Q, QuerySet, Sum, Window
from django.db.models.functions import RowNumber

from activities.calculation.levels import Result, next_level
from activities.calculation.models import WRAPS, Puzzle
from activities.calculation.names import KEY, PUZZLE
from classroom.models import Student
from classroom.reports.accuracy import Joined
from classroom.reports.scope import Scope
from classroom.skill.accuracy import Tally
from games.rules.calculation.state import AIDS

STEPS: Final = ("1", "2", "3", "4")
COUNTED: Final = (*STEPS, WRAPS)  # The keys of `counting`.
WON: Final = Q(outcome=Puzzle.Outcome.WON)
UNAIDED: Final = Q(undos=0, hints=0, outlooks=0, restarts=0, is_replay=False)
OVER: Final = ~Q(outcome="")


ByStep = Annotated[
    dict[str, Tally],
    "Keyed by each step from 1 to 4, and by `wraps` for counting past the highest rank.",
]


@dataclass(frozen=True, slots=True)
class AidsUsed:
    undo: int
    hint: int
    outlook: int
    restart: int
    replay: int


@dataclass(frozen=True, slots=True)
class StudentResults:
    id: UUID
    name: str
    levels: Annotated[dict[str, int], "Of their next puzzle, by variant."]
    counting: ByStep
    aids: AidsUsed
    played: Annotated[int, "Puzzles won or lost."] = 0
    won: int = 0
    won_unaided: int = 0
    cards_placed: Annotated[int, "In those puzzles."] = 0
    cards_dealt: int = 0


@dataclass(frozen=True, slots=True)
class ClassResults:
    threshold: int
    counting: ByStep
    students: list[StudentResults]


def puzzles_in(scope: Scope) -> QuerySet[Puzzle]:
    """A puzzle belongs to the day of its latest move."""
    puzzles = Puzzle.objects.filter(scope.playing("seat__"), scope.during("played_at"))
    puzzles = puzzles.filter(seat__mode=PUZZLE)  # For the index.
    return puzzles if scope.covers(KEY) else puzzles.none()


def progress(
    assignments: Collection[UUID], students: Collection[UUID]
) -> dict[tuple[UUID, UUID], tuple[int, int]]:
    """The puzzles that have ended, and those won with no aid."""
    over = Puzzle.objects.filter(OVER, seat__assignment__in=assignments, seat__student__in=students)
    rows = over.values_list("seat__assignment", "seat__student").annotate(
        played=Count("pk"), won=Count("pk", filter=WON & UNAIDED)
    )
    return {(assignment, student): (played, won) for assignment, student, played, won in rows}


def within(scope: Scope) -> ClassResults:
    threshold = scope.classroom.threshold
    rows = _count(scope.students, puzzles_in(scope), threshold)
    counting = {
        key: Tally.total_of((row.counting[key] for row in rows), threshold) for key in COUNTED
    }
    return ClassResults(threshold, counting, rows)


def levels_of(students: Iterable[UUID]) -> dict[UUID, dict[str, int]]:
    """Each student's next level, by variant. One that they have not played is left out."""
    back = Window(RowNumber(), partition_by=[F("seat__student"), F("variant")], order_by="-seat")
    adaptive = Puzzle.objects.filter(OVER, seat__student__in=students, follows_results=True)
    latest: dict[UUID, dict[str, list[Result]]] = defaultdict(lambda: defaultdict(list))
    rows: Iterable[Any] = (
        adaptive.annotate(back=back, student=F("seat__student"))
        .filter(back__lte=2, seat__mode=PUZZLE)
        .order_by("-seat")
    )
    for row in rows:
        result = Result(row.level, row.outcome == Puzzle.Outcome.WON, row.aids)
        latest[row.student][row.variant].append(result)
    return {
        student: {variant: next_level(results) for variant, results in variants.items()}
        for student, variants in latest.items()
    }


def _count(
    students: list[Student], puzzles: QuerySet[Puzzle], threshold: int
) -> list[StudentResults]:
    rows: Iterable[Any] = puzzles.values(student=F("seat__student")).annotate(
        played=Count("pk", filter=OVER),
        won=Count("pk", filter=WON),
        won_unaided=Count("pk", filter=WON & UNAIDED),
        cards_placed=Sum("placed", filter=OVER, default=0),
        cards_dealt=Sum("to_place", filter=OVER, default=0),
        **{aid: Sum(f"{aid}s") for aid in AIDS},
        replay=Count("pk", filter=Q(is_replay=True)),
        all_marks=Joined("marks"),
    )
    totals = {row.pop("student"): row for row in rows}
    levels = levels_of([each.id for each in students])
    results = []
    for student in students:
        own = totals.get(student.id, {})
        counting = _counting(own.pop("all_marks", ""), threshold)
        aids = AidsUsed(**{aid: own.pop(aid, 0) for aid in (*AIDS, "replay")})
        results.append(
            StudentResults(
                student.id, student.name, levels.get(student.id, {}), counting, aids, **own
            )
        )
    return results


def _counting(marks: str, threshold: int) -> dict[str, Tally]:
    counts = {key: (marks.count(f"{key}+"), marks.count(f"{key}-")) for key in COUNTED}
    return {key: Tally(right, right + wrong, threshold) for key, (right, wrong) in counts.items()}
