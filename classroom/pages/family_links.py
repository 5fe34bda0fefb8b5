"""Teachers: give a child's family its link, and revoke it."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import address
from classroom.accounts import family_links
from classroom.models import Classroom, Enrolment, FamilyLink
from classroom.pages.forms import errors_as_messages
from classroom.pages.guards import enrolment_or_404, for_own_class, teacher_of
from classroom.printing.cards import qr_of


def as_shown(enrolment: Enrolment) -> dict[str, object]:
    """For its section of the student's page."""
    url = family_links.url_of(enrolment)
    return {
        "link": FamilyLink.objects.filter(student=enrolment.student).first(),
        "url": url,
        "qr": url and qr_of(url),
        "works_from_home": address.works_from_home(),
    }


@require_POST
@for_own_class
def give(request: HttpRequest, classroom: Classroom, student: UUID) -> HttpResponse:
    enrolment = enrolment_or_404(classroom, student)
    teacher = teacher_of(request)
    with errors_as_messages(request):
        if "after_revoking" in request.POST:
            family_links.give(enrolment, teacher)
        else:  # A colleague may have revoked it since this page was drawn.
            family_links.give_first(classroom, [enrolment.student], teacher)
        return redirect(reverse("student", args=[classroom.id, student], fragment="family-link"))
    return redirect("student", classroom.id, student)


@for_own_class
def revoke(request: HttpRequest, classroom: Classroom, student: UUID) -> HttpResponse:
    enrolment = enrolment_or_404(classroom, student)
    if request.method != "POST":
        context = {"classroom": classroom, "student": enrolment.student, "name": enrolment.label}
        return render(request, "teacher/families/revoke.html", context)
    family_links.revoke(enrolment, teacher_of(request))
    messages.success(request, _("Their family now has no link, and printing will not make one."))
    return redirect("student", classroom.id, student)
