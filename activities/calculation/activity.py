"""Calculation, as `classroom` sees it."""

from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import Count, Q, QuerySet
from django.urls import path
from django.utils import timezone
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from activities.calculation import deals, pages, play, replay, searches, starting
from activities.calculation.models import Puzzle
from activities.calculation.names import KEY, PUZZLE, SEARCH
from activities.calculation.reports import WON, CalculationReports
from activities.calculation.sessions import SamePuzzles
from activities.calculation.settings import PuzzleSettings
from classroom import jobs
from classroom.activity import Activity, Layout, Template, register
from classroom.models import Assignment, Enrolment, Seat
from classroom.reports.today import FIRST_PUZZLE_LEVEL
from db.prepared import prepared
from games.rules.calculation import state
from games.stores import puzzle_games


@register
class Calculation(Activity):
    key = KEY
    name = "Calculation"
    heading = _("Calculation: patience")
    about = _(
        "Each student solves patience puzzles, counting on by 1, 2, 3 and 4 and planning ahead."
    )
    settings = PuzzleSettings
    form = Layout(SamePuzzles.form.main, SamePuzzles.form.more, labels={"rounds": _("Puzzles")})
    usual_rounds = 3

    modes = (PUZZLE,)
    free_modes = {PUZZLE: _("A free puzzle")}
    session_modes = (SamePuzzles(),)

    moves = {
        "place": state.Place,
        "undo": state.Undo,
        "show": state.SetShow,
        "restart": state.Restart,
        "finish": state.Finish,
        "give_up": state.GiveUp,
        "hint": state.Hint,
        "outlook": state.Outlook,
        "review": state.Review,
    }
    view_type = play.PuzzleView
    reply_type = play.Reply

    daily_part = "puzzle"
    reports = CalculationReports()

    picture = "calculation/fan.html"
    scripts = ("reports", "replay", "session")
    urlpatterns = (path("puzzles/", pages.choose, name="puzzles"),)

    start = staticmethod(starting.assigned)
    start_daily = staticmethod(starting.in_daily_deal)
    make_move = staticmethod(play.make_move)
    view = staticmethod(play.look)
    replay = staticmethod(replay.of_seat)

    def title_of(self, assignment: Assignment) -> str:
        return gettext("Calculation puzzles")

    def describe(self, assignment: Assignment) -> list[str]:
        settings = PuzzleSettings.read(assignment.settings)
        lacking = {
            "hint": gettext("No hints"),
            "undo": gettext("No undo"),
            "outlook": gettext("No “Can I still win?”"),
            "restart": gettext("No starting again"),
        }
        return [
            settings.label_of("variant"),
            settings.label_of("puzzle_level") or gettext("Follows their results"),
            gettext("Rows show: %(what)s") % {"what": settings.label_of("show")},
            *(phrase for aid, phrase in lacking.items() if aid not in settings.aids),
        ]

    def count_rounds(self, total: int, done: int = 0) -> str:
        counts = {"done": done, "total": total}
        if done:
            return gettext("%(done)s of %(total)s puzzles done") % counts
        return ngettext("%(total)s puzzle", "%(total)s puzzles", total) % counts

    def prepare(self, assignment: Assignment) -> None:
        students = list(assignment.work.values_list("student", flat=True))
        deals.prepare_for(PuzzleSettings.read(assignment.settings), students)

    def start_free(self, enrolment: Enrolment, mode: str, **options: Any) -> Seat:
        return starting.free(enrolment, **options)

    def board(self, seat: Seat) -> Template:
        ranks = puzzle_games.state_of(seat.game).position.ranks
        return Template("calculation/board.html", {"ranks": ranks})

    def home_tiles(self, enrolment: Enrolment) -> dict[int, Template]:
        [(won, unfinished)] = _puzzle_counts(enrolment.student_id) or [(0, 0)]
        waiting = unfinished and starting.waiting(enrolment).count()
        if enrolment.student.level < FIRST_PUZZLE_LEVEL and not (won or waiting):
            return {}
        return {20: Template("calculation/tile.html", {"won": won, "waiting": waiting})}

    def sweep(self, now: datetime) -> None:
        for search in searches.unanswered(now - searches.PATIENCE).values_list("id", flat=True):
            jobs.send(SEARCH, search)

    def is_waited_for(self) -> bool:
        return searches.unanswered(timezone.now() - timedelta(seconds=10)).exists()


@prepared
def _puzzle_counts(student: UUID) -> QuerySet[Puzzle, tuple[int, int]]:
    """How many they have won, and how many are in play."""
    own = Puzzle.objects.filter(seat__student=student).values("seat__student")
    counts = {"won": Count("pk", filter=WON), "unfinished": Count("pk", filter=Q(is_in_play=True))}
    return own.annotate(**counts).values_list(*counts)
