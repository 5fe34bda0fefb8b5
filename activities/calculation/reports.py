"""What Calculation adds to the shared reports."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any
from uuid import UUID

from django.db.models import Max, Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from activities.calculation import results
from activities.calculation.models import WRAPS, CountingTry, Puzzle
from activities.calculation.names import KEY
from activities.calculation.results import COUNTED, OVER, ClassResults, StudentResults, puzzles_in
from classroom.activity import Reports
from classroom.models import Seat
from classroom.reports.dossier import nest, rows_of
from classroom.reports.exports import Columns
from classroom.reports.families.note import GameNotes, Note
from classroom.reports.overview import Overview
from classroom.reports.parts import part_of
from classroom.reports.progress import StudentProgress
from classroom.reports.replays import Played
from classroom.reports.reteach import EXAMPLES, Group, Member
from classroom.reports.scope import Scope
from classroom.reports.trends import Week, Wins


@part_of(Overview)
@dataclass(frozen=True, slots=True)
class WithClassResults:
    calculation: ClassResults


@part_of(StudentProgress)
@dataclass(frozen=True, slots=True)
class WithOwnResults:
    calculation: StudentResults


@part_of(Week)
@dataclass(frozen=True, slots=True)
class PuzzlesInWeek:
    puzzles: int
    puzzles_won: int


@part_of(Played)
@dataclass(frozen=True, slots=True)
class WithPuzzle:
    puzzle: Puzzle | None = None


class CalculationReports(Reports):
    progress = staticmethod(results.progress)

    def seats(self, scope: Scope) -> Q:
        return Q(id__in=puzzles_in(scope))

    def finished_games(self, scope: Scope) -> list[tuple[date, bool]]:
        rows = puzzles_in(scope).filter(OVER).values_list("played_at", "outcome")
        zone = scope.classroom.zone
        return [(at.astimezone(zone).date(), outcome == Puzzle.Outcome.WON) for at, outcome in rows]

    def last_played(self, scope: Scope, students: Collection[UUID]) -> dict[UUID, datetime]:
        puzzles = puzzles_in(scope).filter(seat__student__in=students)
        return dict(puzzles.values_list("seat__student").annotate(Max("played_at")))

    def columns(self, scope: Scope) -> Columns:
        rows = results.within(scope).students
        counts = {
            _("Puzzles"): "played",
            _("Puzzles won"): "won",
            _("Won with no aid"): "won_unaided",
            _("Cards placed"): "cards_placed",
        }
        titles = {key: _counting_on(key) for key in COUNTED} | {WRAPS: _("Counting past the top")}
        return Columns(
            {title: {e.id: getattr(e, name) for e in rows} for title, name in counts.items()},
            {title: {e.id: e.counting[key] for e in rows} for key, title in titles.items()},
        )

    def family_notes(self, wins: Wins) -> GameNotes:
        won = ngettext(
            "Your child won %(count)s patience puzzle, which takes counting on and planning.",
            "Your child won %(count)s patience puzzles, which take counting on and planning.",
            wins.won,
        )
        played = ngettext(
            "Your child took on %(count)s patience puzzle.",
            "Your child took on %(count)s patience puzzles.",
            wins.played,
        )
        return GameNotes(
            Note(_("Thinks ahead"), won % {"count": wins.won}),
            Note(_("Tries puzzles"), played % {"count": wins.played}),
            _("puzzles won"),
            _("Puzzles played"),
            _("Puzzles won"),
        )

    def stored_about(self, seats: QuerySet[Seat]) -> dict[str, Any]:
        puzzles = Puzzle.objects.filter(seat__in=seats)
        tries = CountingTry.objects.filter(puzzle__in=puzzles)
        return {"puzzles": nest(rows_of(puzzles), "tries", tries)}

    def add_to_overview(self, overview: Overview, scope: Scope) -> None:
        found = results.within(scope)
        overview.parts.append(WithClassResults(found))
        overview.groups.extend(_by_counting(scope, found.students))

    def add_to_progress(self, progress: StudentProgress, scope: Scope) -> None:
        progress.parts.append(WithOwnResults(results.within(scope).students[0]))

    def add_to_week(self, week: Week) -> None:
        week.parts.append(PuzzlesInWeek(*week.wins[KEY]))

    def add_to_games(self, games: Sequence[Played]) -> None:
        puzzles = Puzzle.objects.in_bulk([each.seat.id for each in games])
        for each in games:
            each.is_finished = not puzzles[each.seat.id].is_in_play
            each.parts.append(WithPuzzle(puzzles[each.seat.id]))


def _counting_on(step: str) -> str:
    return _("Counting on by %(step)s") % {"step": step}


def _by_counting(scope: Scope, puzzlers: list[StudentResults]) -> Iterator[Group]:
    weak = {
        key: [each for each in puzzlers if each.counting[key].standing == "weak"] for key in COUNTED
    }
    if not any(weak.values()):
        return
    theirs = puzzles_in(scope).filter(seat__student__in={e.id for s in weak.values() for e in s})
    misses = CountingTry.objects.filter(puzzle__in=theirs, correct=False).order_by("-id")
    steps = defaultdict(list)
    for student, wraps, after, step, offered in misses.values_list(
        "puzzle__seat__student", "wraps", "after", "step", "offered"
    ):
        steps[student, WRAPS if wraps else str(step)].append(f"{after} + {step} → {offered}")
    for key, students in weak.items():
        yield Group(
            "counting",
            _("Counting past the top card") if key == WRAPS else _counting_on(key),
            [],
            {"game": KEY, "show": "nothing"},
            [Member(e.id, e.name, e.counting[key], steps[e.id, key][:EXAMPLES]) for e in students],
        )
