"""Gold cards: a child's album, and certificates for children and teachers to print."""

from datetime import timedelta
from typing import Final
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from classroom.access import lead_may_read
from classroom.models import Classroom, Enrolment
from classroom.pages.guards import enrolment_or_404, for_own_class, for_student
from classroom.reports import gold
from classroom.reports.skills import profile_of

ON_A_PAGE: Final = 60
LATELY: Final = timedelta(days=6)  # With today, a week.


@for_student
def album(request: HttpRequest, enrolment: Enrolment) -> HttpResponse:
    student = enrolment.student
    slots = gold.within_reach(gold.album_of(student, profile_of(student)), student.level)
    context = {"enrolment": enrolment, "album": slots, "won": sum(each.is_won for each in slots)}
    return render(request, "student/gold/album.html", context)


@for_student
def certificate(request: HttpRequest, enrolment: Enrolment, key: str) -> HttpResponse:
    card = enrolment.student.gold.filter(key=key).first()
    if card is None:
        return redirect("gold")
    return render(request, "student/gold/certificate.html", {"enrolment": enrolment, "card": card})


@for_own_class
@lead_may_read
def certificates(
    request: HttpRequest, classroom: Classroom, student: UUID | None = None
) -> HttpResponse:
    """One student's, or the class's from the last week, or with `?all` from any time."""
    cards, is_lately = gold.in_class(classroom), student is None and "all" not in request.GET
    enrolment = student and enrolment_or_404(classroom, student)
    if student:
        cards = cards.filter(student=student)
    elif is_lately:
        cards = cards.filter(day__gte=classroom.day_at(timezone.now()) - LATELY)
    page = Paginator(cards, ON_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "classroom": classroom,
        "whose": enrolment and enrolment.label,
        "is_lately": is_lately,
        "page": page,
        "certificates": [(card, classroom.label_of(card.student)) for card in page],
    }
    return render(request, "teacher/certificates.html", context)
