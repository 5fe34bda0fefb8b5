"""Flip, as `classroom` sees it."""

from collections.abc import Mapping
from typing import Any

from django.urls import path
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from activities.flip import check_page, names, play, player_view, starting, tables_check
from activities.flip.reports import FlipReports
from activities.flip.sessions import FlipTogether
from activities.flip.settings import FlipSettings
from classroom.activity import Activity, Layout, Template, register
from classroom.models import Assignment, Enrolment, Seat
from classroom.pages.playing import start_free
from games.rules import flip


@register
class Flip(Activity):
    key = names.KEY
    name = "Flip"
    heading = _("Flip: quick facts")
    about = _("Each student recalls number facts, about twenty a minute.")
    settings = FlipSettings
    form = Layout(
        main=("purpose", "focus", "tables", "operation"),
        labels={"rounds": _("Questions")},
        help_texts={"rounds": _("Up to 200. A placement needs about 40.")},
    )
    usual_rounds = 40
    most_rounds = 200

    modes = (names.DRILL, names.DAILY, names.FREE, names.TOGETHER)
    free_modes = {names.FREE: "Flip"}
    session_modes = (FlipTogether(),)

    moves = {"recall": flip.Recall}
    view_type = player_view.FlipView
    reply_type = play.FlipReply

    keeps_evidence = True
    fact_practice = {"game": key, "purpose": "practice"}
    daily_part = "recall"
    reports = FlipReports()
    links = staticmethod(check_page.links)
    scripts = ("reports", "replay", "session")

    picture = "flip/fan.html"
    urlpatterns = (path("flip/", start_free, {"mode": names.FREE}, "start-flip"), check_page.route)

    start = staticmethod(starting.assigned)
    start_daily = staticmethod(starting.in_daily_deal)
    make_move = staticmethod(play.make_move)
    view = staticmethod(player_view.look)
    replay = staticmethod(player_view.replay)
    stop = staticmethod(starting.stop)

    def title_of(self, assignment: Assignment) -> str:
        return FlipSettings.read(assignment.settings).title

    def describe(self, assignment: Assignment) -> list[str]:
        return [FlipSettings.read(assignment.settings).label_of("purpose")]

    def fixed_rounds(self, settings: Mapping[str, Any]) -> int | None:
        is_check = settings.get("purpose") == FlipSettings.Purpose.CHECK
        return tables_check.LENGTH if is_check else None

    def count_rounds(self, total: int, done: int = 0) -> str:
        counts = {"done": done, "total": total}
        if done:
            return gettext("%(done)s of %(total)s questions done") % counts
        return ngettext("%(total)s question", "%(total)s questions", total) % counts

    def start_free(self, enrolment: Enrolment, mode: str, **options: Any) -> Seat:
        return starting.free(enrolment)

    def board(self, seat: Seat) -> Template:
        return Template("flip/game.html", player_view.FOR_THE_BOARD)

    def home_tiles(self, enrolment: Enrolment) -> dict[int, Template]:
        return {5: Template("flip/tile.html")}
