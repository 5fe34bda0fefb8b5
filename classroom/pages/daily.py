"""Students: the Daily Deal's buttons, and what the end of a game or a day says."""

from datetime import timedelta
from uuid import UUID

from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from classroom import access
from classroom.models import Enrolment
from classroom.pages.guards import for_student
from classroom.reports import collection, gains, today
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
    context = {
        "enrolment": enrolment,
        "today": deal,
        "tomorrow": deal.day + timedelta(days=1),
        "wallet": collection.wallet_of(enrolment),
        "gains": gains.in_games(enrolment.student, games),
    }
    return render(request, "student/daily/done.html", context)


@for_student
def ending(request: HttpRequest, enrolment: Enrolment, id: UUID) -> HttpResponse:
    """A piece of a page, which each board puts in its last sheet."""
    try:
        seat = access.seat_of(enrolment, id)
    except ObjectDoesNotExist:
        raise Http404 from None
    context: dict[str, object] = {"enrolment": enrolment, "seat": seat}
    if seat.daily and not seat.daily.is_extra:  # The day's own ending will say what got better.
        context["today"] = today.of(enrolment, timezone.now())
    else:
        context["gains"] = gains.in_games(enrolment.student, [id])
        context["wallet"] = collection.wallet_of(enrolment)
    return render(request, "student/daily/ending.html", context)
