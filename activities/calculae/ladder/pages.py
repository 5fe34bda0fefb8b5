"""Students: the ladder, and the button that starts a game on it."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from activities.calculae.ladder import climbing
from activities.calculae.ladder.robots import BY_KEY
from classroom.models import Enrolment
from classroom.pages.guards import for_student
from games.rules.errors import OutOfTurnError


@for_student
def ladder(request: HttpRequest, enrolment: Enrolment) -> HttpResponse:
    if (robot := request.POST.get("robot")) in BY_KEY:
        with suppress(OutOfTurnError):  # The page shows which robots are locked.
            return redirect("board", climbing.start(enrolment, robot).game_id)
    context = {"enrolment": enrolment, "ladder": climbing.ladder_of(enrolment.student_id)}
    return render(request, "calculae/ladder.html", context)
