"""Students: choose a Calculation puzzle, and its board."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from activities.calculation import starting
from activities.calculation.levels import next_level
from activities.calculation.results import levels_of
from classroom.models import Enrolment, Puzzle, Seat, Session
from classroom.pages.forms.puzzles import FreePuzzleForm
from classroom.pages.guards import for_student
from games.rules.calculation.variants import VARIANTS
from games.stores import puzzle_games


@for_student
def choose(request: HttpRequest, enrolment: Enrolment) -> HttpResponse:
    form = FreePuzzleForm(request.POST or None)
    if form.is_valid():
        return redirect("board", starting.free(enrolment, **form.cleaned_data).game_id)
    levels = levels_of([enrolment.student_id]).get(enrolment.student_id, {})
    context = {
        "enrolment": enrolment,
        "form": form,
        "in_play": starting.free_in_play(enrolment),
        "variants": [
            (variant, gettext(variant.name), levels.get(key, next_level([])))
            for key, variant in VARIANTS.items()
        ],
    }
    return render(request, "student/puzzles.html", context)


def board(request: HttpRequest, enrolment: Enrolment | None, seat: Seat) -> HttpResponse:
    earlier = Puzzle.objects.filter(seat__student=seat.student_id).exclude(seat=seat)
    context = {
        "enrolment": enrolment,
        "seat": seat,
        "ranks": puzzle_games.state_of(seat.game).position.ranks,
        "is_first_puzzle": not earlier.exists(),
    }
    return render(request, "student/puzzle.html", context)


def in_session(request: HttpRequest, enrolment: Enrolment, session: Session) -> HttpResponse:
    ranks = VARIANTS[session.variant].start.ranks
    context = {"enrolment": enrolment, "session": session, "ranks": ranks}
    return render(request, "student/puzzle.html", context)
