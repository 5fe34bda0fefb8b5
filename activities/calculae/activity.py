"""Calculae, as `classroom` sees it."""

from datetime import datetime
from typing import Any

from django.urls import include, path
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from activities.calculae import hand_of_the_day, play, player_view, replay, solitaire, stocking
from activities.calculae.ladder import climbing
from activities.calculae.ladder.pages import ladder
from activities.calculae.names import KEY, RESTOCK, Mode
from activities.calculae.paper import pages as paper
from activities.calculae.reports import CalculaeReports, best_classic_score
from activities.calculae.sessions import OneHand, Tables, Together
from activities.calculae.settings import DrillSettings
from activities.calculae.tables import clock
from classroom import jobs
from classroom.activity import Activity, Layout, Template, register
from classroom.models import Assignment, Enrolment, Seat, Table
from classroom.pages.playing import start_free
from classroom.skill.levels import FIRST_EXPRESSION_LEVEL
from games.rules.calculae import moves
from games.stores import calculae_games

_BOARDS = {
    Mode.LADDER.value: "calculae/ladder_game.html",
    Mode.DAILY_HAND.value: "calculae/daily_hand.html",
}


@register
class Calculae(Activity):
    key = KEY
    name = "Calculae"
    heading = _("Calculae: make a number")
    about = _("Each student plays Calculae with cards matched to their own skill.")
    settings = DrillSettings
    form = Layout(
        main=("focus", "tables", "operation"),
        more=("answering", "hints", "check_questions"),
        help_texts={
            "rounds": _("One Result card each, up to 100."),
            "focus": _("A chosen table or operation is dealt at every level, taught or not."),
            "check_questions": _("Every third round. They bring missed facts back."),
        },
    )

    modes = Mode.values
    free_modes = {
        Mode.CLASSIC.value: _("Classic solitaire"),
        Mode.ROBOTS.value: _("With robots"),
        Mode.LADDER.value: _("Robot ladder"),
        Mode.DAILY_HAND.value: _("Hand of the Day"),
    }
    shared_modes = (Mode.TABLE,)
    session_modes = (Tables(), Together(), OneHand())

    moves = {
        "answer": moves.Answer,
        "steps": moves.Steps,
        "pass": moves.Pass,
        "call": moves.Call,
        "decline": moves.Decline,
        "hint": moves.Hint,
        "check": moves.CheckAnswer,
        "retry": moves.Retry,
    }
    view_type = player_view.GameView
    reply_type = play.Reply

    keeps_evidence = True
    daily_part = "use"
    reports = CalculaeReports()

    scripts = ("reports", "replay", "session")
    urlpatterns = (
        path("classic/", start_free, {"mode": Mode.CLASSIC}, "start-classic"),
        path("robots/", start_free, {"mode": Mode.ROBOTS}, "start-robots"),
        path("ladder/", ladder, name="ladder"),
        path("hand-of-the-day/", start_free, {"mode": Mode.DAILY_HAND}, "start-daily-hand"),
        path("teach/classes/<uuid:id>/paper/", include(paper.urlpatterns)),
    )
    class_pages = {"paper": _("On paper")}
    play_for_fun = "start-classic"

    start = staticmethod(solitaire.start_drill)
    start_daily = staticmethod(solitaire.start_daily)
    make_move = staticmethod(play.make_move)
    view = staticmethod(player_view.look)
    replay = staticmethod(replay.of_seat)
    stop = staticmethod(solitaire.stop)
    tick = staticmethod(clock.tick)
    restart = staticmethod(clock.restart)

    def title_of(self, assignment: Assignment) -> str:
        return DrillSettings.read(assignment.settings).title(assignment.classroom)

    def describe(self, assignment: Assignment) -> list[str]:
        return [DrillSettings.read(assignment.settings).label_of("focus")]

    def prepare(self, assignment: Assignment) -> None:
        stocking.ask_for(stocking.shelves_for(assignment.work.all()))

    def start_free(self, enrolment: Enrolment, mode: str, **options: Any) -> Seat:
        if mode == Mode.LADDER:
            return climbing.start(enrolment)
        if mode == Mode.DAILY_HAND:
            return hand_of_the_day.start(enrolment)
        start = solitaire.start_classic if mode == Mode.CLASSIC else solitaire.start_with_robots
        return start(enrolment)

    def board(self, seat: Seat) -> Template:
        name = _BOARDS.get(seat.mode, "calculae/game.html")
        is_classic = calculae_games.state_of(seat.game).setup.is_classic
        context = {"first_expression_level": FIRST_EXPRESSION_LEVEL, "is_classic": is_classic}
        return Template(name, context)

    def home_tiles(self, enrolment: Enrolment) -> dict[int, Template]:
        best = best_classic_score(enrolment.student_id)
        climbed, today = (
            climbing.ladder_of(enrolment.student_id),
            hand_of_the_day.today_for(enrolment),
        )
        return {
            8: Template("calculae/daily_hand_tile.html", {"today": today}),
            10: Template("calculae/ladder_tile.html", {"ladder": climbed}),
            30: Template("calculae/classic_tile.html", {"best": best}),
        }

    def sweep(self, now: datetime) -> None:
        for shelf in stocking.shelves_in_use():
            jobs.send(RESTOCK, shelf.name)

    def is_waited_for(self) -> bool:
        return Table.objects.filter(due_at__gt=timezone.now(), wait__endswith="dealing").exists()
