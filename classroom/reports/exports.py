"""The figures as rows for a spreadsheet. Times are in the class's zone."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import Any, Final, TypeVar
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from classroom.activity import ACTIVITIES
from classroom.models import Attempt, Classroom, DailyGame, Seat
from classroom.models.records import LONGEST_ROUND_MS, read_steps
from classroom.reports import accuracy, completion, roll
from classroom.reports.accuracy import StudentAccuracy
from classroom.reports.guesses import guessers
from classroom.reports.scope import Scope
from classroom.skill.accuracy import Tally
from classroom.skill.evidence import RECALL
from classroom.skill.facts import OPERATION_NAMES
from games.rules.cards import JOKER

Cell = str | int | float | datetime | None

_T = TypeVar("_T")

BATCH: Final = 500
_SEAT_FIELDS: Final = ("id", "student_id", "assignment_id", "session_id", "game_id")
_ANSWER_FIELDS: Final = (
    *("seat_id", "made_at", "round", "kind", "outcome", "result", "hand", "written", "steps"),
    *("way", "hints", "level", "ms", "is_guess"),
)


@dataclass(frozen=True, slots=True)
class Export:
    title: str
    headings: Sequence[str]
    rows: Iterable[Sequence[Cell]]


@dataclass(frozen=True, slots=True)
class Columns:
    """An activity's own, by heading and then by student."""

    counts: dict[str, dict[UUID, int]]
    tallies: dict[str, dict[UUID, Tally]]


def in_batches(items: Iterable[_T], size: int) -> Iterator[list[_T]]:
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch


def students(scope: Scope) -> Export:
    """One row for each student. For an assignment, it also says how far they are."""
    classroom, assignment = scope.classroom, scope.assignment
    assigned = completion.of_assignment(assignment) if assignment else []
    work = {each.work.student_id: each for each in assigned}
    added = [columns for each in ACTIVITIES.values() if (columns := each.reports.columns(scope))]
    counts = {title: column for each in added for title, column in each.counts.items()}
    tallies = {title: column for each in added for title, column in each.tallies.items()}
    headings = [
        *(_("Name"), _("Class"), _("Level")),
        *((_("Progress"), _("Late"), _("Due"), _("Finished")) if assignment else ()),
        *(_("Rounds"), _("Solved"), _("Hinted"), _("Last round")),
        *counts,
        *(
            each % {"what": what}
            for what in (*map(_, OPERATION_NAMES.values()), *tallies)
            for each in (_("%(what)s: right"), _("%(what)s: tried"))
        ),
        "Calcroom ID",  # Never translated, so that any export can be imported.
        _("School ID"),
        _("Shown as"),
    ]
    # A program may read the columns above by their places, so any more go at the end.
    last = [_("Questions"), _("Questions right"), _("Guesses"), _("Seems to be guessing")]
    last += [_("Facts fluent"), _("Facts known"), _("Facts being learnt"), _("Facts likely")]
    listed, guessing = {each.id: each for each in scope.students}, {e.id for e in guessers(scope)}
    rows: list[list[Cell]] = []
    for each in accuracy.within(scope).students:
        if assignment and each.id not in work:
            continue  # Added to the class between the queries.
        rows.append(
            [
                *(each.name, classroom.name, each.level),
                *(_progress(work[each.id], classroom) if assignment else ()),
                *(each.rounds, each.solved, each.hinted, _local(each.last_played_at, classroom)),
                *(column[each.id] for column in counts.values()),
                *_counts(each.operations.values()),
                *_counts(column[each.id] for column in tallies.values()),
                *(str(each.id), listed[each.id].school_id, classroom.label_of(listed[each.id])),
                *_recall(each, each.id in guessing),
            ]
        )
    moved = (each for each in assigned if each.work.has_moved)
    rows += (_moved_row(each, classroom, len(headings), len(last)) for each in moved)
    return Export(_("Students"), headings + last, rows)


def _recall(student: StudentAccuracy, is_guessing: bool) -> list[Cell]:
    facts = student.skill.facts
    return [
        *(student.questions, student.recalled, student.guessed, _yes_or_no(is_guessing)),
        *(facts.fluent, facts.known, facts.learning, facts.likely),
    ]


def _moved_row(
    progress: completion.Progress, classroom: Classroom, width: int, more: int
) -> list[Cell]:
    """Their answers count in their new class, so only the result is here."""
    student = progress.work.student
    label = _("%(name)s, moved to another class") % {"name": progress.work.label_at_move}
    first: list[Cell] = [student.name, None, None, *_progress(progress, classroom)]
    ids: list[Cell] = [str(student.id), student.school_id, label]
    result: list[Cell] = [progress.rounds, progress.solved]
    rounds, questions = (
        ([], result) if progress.work.assignment.activity.fact_practice else (result, [])
    )
    return [*_padded(first + rounds, width - len(ids)), *ids, *_padded(questions, more)]


def _padded(cells: list[Cell], width: int) -> list[Cell]:
    return [*cells, *[None] * (width - len(cells))]


def answers(scope: Scope) -> Export:
    """One row for each answer that is evidence, oldest first."""
    headings = [
        *(_("Name"), _("When"), _("Played in"), _("Round"), _("Kind"), _("Outcome")),
        *(_("Result"), _("Cards"), _("Answer"), _("Wrong steps"), _("A way"), _("Hints")),
        *(_("Level"), _("Steps in accuracy: right"), _("Steps in accuracy: tried"), "Calcroom ID"),
        *(_("Shown as"), _("Milliseconds"), _("Guess")),
    ]
    return Export(_("Answers"), headings, _answer_rows(scope))


def _answer_rows(scope: Scope) -> Iterator[list[Cell]]:
    classroom = scope.classroom
    students = {each.student_id: each.student for each in roll.of_class(classroom)}
    settings: dict[UUID, str] = {each.id: str(each) for each in classroom.assignments.all()}
    settings |= {each.id: str(each) for each in classroom.sessions.all()}
    deals = DailyGame.objects.filter(seat__classroom=classroom, is_extra=False)
    settings |= dict.fromkeys(deals.values_list("seat__game", flat=True), _("Daily Deal"))
    words, free = _codes_in_words(), _("Free play")
    joker, guess = _("Joker"), {each: _yes_or_no(each) for each in (True, False)}
    for attempt, seat in _with_seats(scope):
        steps = read_steps(attempt.steps)
        counted = [step.is_right for step in steps if step.kind in RECALL]
        is_check = attempt.kind in (Attempt.Kind.CHECK, Attempt.Kind.FACT)
        student = students.get(seat.student_id)
        yield [
            student.name if student else None,
            _local(attempt.made_at, classroom),
            settings.get(seat.assignment_id or seat.session_id or seat.game_id, free),
            *(attempt.round, words[attempt.kind], words[attempt.outcome]),
            None if is_check else attempt.result,
            ", ".join(joker if rank == JOKER else str(rank) for rank in attempt.hand),
            attempt.written,
            "; ".join(str(step) for step in steps if not step.is_right),
            *(attempt.way, attempt.hints, attempt.level, sum(counted), len(counted)),
            str(seat.student_id),
            classroom.label_of(student) if student else None,
            None if attempt.ms == LONGEST_ROUND_MS else attempt.ms,
            guess[attempt.is_guess],
        ]


def _with_seats(scope: Scope) -> Iterator[tuple[Any, Any]]:
    """Each attempt and its seat, as named tuples. Making models would take most of the time."""
    # Sorting whole rows would mean reading the year before the first could be sent.
    in_order = scope.attempts().order_by("id").values_list("id", flat=True)
    for ids in in_batches(in_order.iterator(BATCH), BATCH):
        attempts = Attempt.objects.filter(id__in=ids).order_by("id")
        batch = list(attempts.values_list(*_ANSWER_FIELDS, named=True))
        found = Seat.objects.filter(id__in={each.seat_id for each in batch})
        seats = {seat.id: seat for seat in found.values_list(*_SEAT_FIELDS, named=True)}
        # One that has gone was erased while this was being read.
        yield from ((each, seats[each.seat_id]) for each in batch if each.seat_id in seats)


def _codes_in_words() -> dict[str, str]:
    """In English each is the code itself, which people's formulas may look for."""
    return {
        Attempt.Kind.ROUND: pgettext("kind of answer", "round"),
        Attempt.Kind.CHECK: pgettext("kind of answer", "check"),
        Attempt.Kind.RETRY: pgettext("kind of answer", "retry"),
        Attempt.Kind.CALL: pgettext("kind of answer", "call"),
        Attempt.Kind.FACT: pgettext("kind of answer", "fact"),
        Attempt.Outcome.CORRECT: pgettext("outcome of an answer", "correct"),
        Attempt.Outcome.WRONG: pgettext("outcome of an answer", "wrong"),
        Attempt.Outcome.PASSED: pgettext("outcome of an answer", "passed"),
    }


def _counts(tallies: Iterable[Tally]) -> list[Cell]:
    """What was never tried is left empty, so that it cannot be averaged as a zero."""
    return [
        cell
        for each in tallies
        for cell in ((each.correct, each.total) if each.total else (None, None))
    ]


def _progress(progress: completion.Progress, classroom: Classroom) -> list[Cell]:
    status = {
        "not_started": _("Not started"),
        "in_progress": _("In progress"),
        "done": _("Done"),
        "excused": _("Excused"),
        "scheduled": _("Scheduled"),
    }[progress.status]
    moments = (_local(at, classroom) for at in (progress.work.due_at, progress.work.finished_at))
    return [status, _yes_or_no(progress.is_late), *moments]


def _yes_or_no(is_so: bool) -> str:
    return _("Yes") if is_so else _("No")


def _local(moment: datetime | None, classroom: Classroom) -> datetime | None:
    return moment.astimezone(classroom.zone) if moment else None
