"""Students: the Daily Deal's buttons, and its ending."""

from dataclasses import asdict
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from classroom.models import Enrolment
from classroom.pages.guards import for_student
from classroom.reports import collection, endings, gains, races, today
from classroom.services import daily
from games.rules.errors import OutOfTurnError


@require_POST
@for_student
def play(request: HttpRequest, enrolment: Enrolment) -> HttpResponse:
    try:
        return redirect("board", daily.play(enrolment).game_id)
    except OutOfTurnError:
        return redirect("today-done")


@require_POST
@for_student
def practise(request: HttpRequest, enrolment: Enrolment) -> HttpResponse:
    return redirect("board", daily.practise(enrolment).game_id)


@for_student
def done(request: HttpRequest, enrolment: Enrolment) -> HttpResponse:
    deal = today.of(enrolment, timezone.now())
    if not deal.done:
        return redirect("home")
    games = [each.seat.game_id for each in deal.games if not each.is_extra]
    gained, wallet = gains.in_games(enrolment.student, games), collection.wallet_of(enrolment)
    context = {
        "enrolment": enrolment,
        "today": deal,
        "tomorrow": deal.day + timedelta(days=1),
        "wallet": wallet,
        "races": [each for each in races.of_class(enrolment.classroom) if each.counts_today],
        "gains": gained,
        "news": asdict(endings.news_of(wallet, gained)),
    }
    return render(request, "student/daily/done.html", context)
