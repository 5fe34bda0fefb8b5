"""Teachers: a course's class, who is who in it, and using an account that they already had."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any, Final
from uuid import UUID

from django import forms
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from classroom.accounts import cookies
from classroom.lti import courses, failures, instructors, matching, members
from classroom.models import Classroom, Course, LmsStudent, Teacher
from classroom.pages.forms import errors_as_messages, errors_shown_on
from classroom.pages.guards import for_teacher
from classroom.pages.repeats import harmless_to_repeat
from classroom.services import devices, lms_scores

MOST_ASKED: Final = 40  # Waiting learners, on one page.
_NEW: Final = "new"
_MADE_ACCOUNT: Final = "lms_account"  # A cookie, since signing in again empties the session.
_TIME_TO_SIGN_IN: Final = timedelta(minutes=10)


class ClassForm(forms.Form):
    classroom = forms.ChoiceField(label=_("Class"), widget=forms.RadioSelect)

    def __init__(self, teacher: Teacher, data: Any, *, offers_new: bool = True) -> None:
        super().__init__(data)
        self.classes = {str(each.id): each for each in courses.free_classes(teacher)}
        field: Any = self.fields["classroom"]
        own = [(id, each.label) for id, each in self.classes.items()]
        field.choices = [*own, (_NEW, _("A new class"))] if offers_new else own

    def clean_classroom(self) -> Classroom | None:
        return self.classes.get(self.cleaned_data["classroom"])


class WhoIsWhoForm(forms.Form):
    def __init__(self, course: Course, classroom: Classroom, data: Any) -> None:
        super().__init__(data)
        free = sorted(members.unmatched_in(course), key=classroom.place_of)
        lookalikes = matching.Lookalikes(free)
        for member in course.members.filter(is_waiting=True).order_by("name", "id")[:MOST_ASKED]:
            likely = lookalikes.of(member.name)
            students = [*likely, *(each for each in free if each not in likely)]
            has_a_guess = len(likely) == 1 and member.name and not member.is_undone
            name = member.name or _("Someone with no name")
            opened = member.opened_at and timezone.localtime(member.opened_at, classroom.zone)
            self.fields[str(member.id)] = forms.ChoiceField(
                label=f"{name} ({member.school_id})" if member.school_id else name,
                help_text=_("Tried to come in at %(time)s.") % {"time": f"{opened:%H:%M:%S}"}
                if opened
                else "",
                choices=[
                    ("", _("Decide later")),
                    *((str(each.id), classroom.label_of(each)) for each in students),
                    (_NEW, _("A new student")),
                ],
                initial=str(likely[0].id) if has_a_guess else "",
                required=False,
            )

    def choices(self) -> dict[int, UUID | None]:
        given = self.cleaned_data.items()
        return {int(id): None if value == _NEW else UUID(value) for id, value in given if value}


class UndoMatchForm(forms.Form):
    student = forms.TypedChoiceField(label=_("Student"), coerce=UUID)

    def __init__(self, classroom: Classroom, matched: Iterable[LmsStudent], data: Any) -> None:
        super().__init__(data)
        field: Any = self.fields["student"]
        field.choices = [("", _("Choose a student")), *_labelled(classroom, matched)]


@for_teacher
@harmless_to_repeat  # Erasing a spare class takes many transactions.
def one_course(request: HttpRequest, teacher: Teacher, course: UUID) -> HttpResponse:
    found = get_object_or_404(courses.open_to(teacher), id=course)
    classroom, sent = found.classroom, {request.POST.get("form"): request.POST}
    is_running = classroom is not None and not classroom.archived_at
    if is_running and request.POST.get("classroom") in (_NEW, str(found.classroom_id)):
        return redirect("lms-course", found.id)  # A double tap.
    which = ClassForm(teacher, sent.get("class"), offers_new=not is_running)
    if which.is_valid():
        with errors_shown_on(which):
            courses.choose_class(found, teacher, which.cleaned_data["classroom"])
            messages.success(request, _("The course now opens this class."))
            return redirect("lms-course", found.id)
    context: dict[str, Any] = {
        "course": found,
        "classroom": classroom,
        "is_running": is_running,
        "which": which,
        "may_have_an_account": instructors.made_by_a_launch().filter(id=teacher.id).exists(),
    }
    if classroom is None:
        return render(request, "teacher/lms/no_class.html", context)
    who = WhoIsWhoForm(found, classroom, sent.get("who") if is_running else None)
    if who.is_valid():
        with errors_shown_on(who):
            members.settle(found, who.choices(), teacher)
            messages.success(request, _("Saved."))
            return redirect("lms-course", found.id)
    matched = members.placed_in(found)
    undo = UndoMatchForm(classroom, matched, sent.get("undo") if is_running else None)
    if undo.is_valid():
        members.undo_match(found, undo.cleaned_data["student"], teacher)
        messages.success(request, _("Calcroom is asking the LMS. Reload this page in a moment."))
    if undo.is_bound:  # One that is not valid is a double tap.
        return redirect("lms-course", found.id)
    context |= {
        "who": who,
        "leavers": _labelled(classroom, (each for each in matched if each.has_left)),
        "undo": undo if matched and is_running else None,
        "kept_out": members.kept_out_of(found).count(),
        "owed": lms_scores.owed().filter(link__course=found).count(),
        "failures": failures.lines(found.failures.all()),
    }
    with timezone.override(classroom.zone):
        return render(request, "teacher/lms/course.html", context)


@require_POST
@for_teacher
def fetch_roster(request: HttpRequest, teacher: Teacher, course: UUID) -> HttpResponse:
    running = courses.open_to(teacher).filter(classroom__isnull=False, classroom__archived_at=None)
    found = get_object_or_404(running, id=course)
    (members.let_back_in if "everyone" in request.POST else courses.ask_for_roster)(found)
    messages.success(request, _("Calcroom is asking the LMS. Reload this page in a moment."))
    return redirect("lms-course", found.id)


@require_POST
@for_teacher
def unlink(request: HttpRequest, teacher: Teacher, course: UUID) -> HttpResponse:
    classroom = get_object_or_404(teacher.classrooms, course=course)
    courses.unlink(classroom, teacher)
    messages.success(request, _("The class is no longer linked. Its students and work are kept."))
    return redirect("students", classroom.id)


@for_teacher
@harmless_to_repeat
def own_account(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    """They sign out of the account that a launch made, in to their own, and come back here."""
    made_id = request.get_signed_cookie(_MADE_ACCOUNT, None, max_age=_TIME_TO_SIGN_IN)
    made = (
        instructors.made_by_a_launch()
        .filter(id__in=filter(None, [made_id]))
        .exclude(id=teacher.id)
        .first()
    )
    is_made = instructors.made_by_a_launch().filter(id=teacher.id).exists()
    response: HttpResponse
    if made and request.method == "POST":
        with errors_as_messages(request):
            course = courses.open_to(made).first()
            instructors.use_own_account(made, teacher)
            messages.success(request, _("Your LMS now opens this account."))
            response = redirect("lms-course", course.id) if course else redirect("classes")
            response.delete_cookie(_MADE_ACCOUNT, request.path)
            return response
    elif is_made and request.method == "POST":
        devices.sign_out(request)
        response = redirect_to_login(reverse("lms-own-account"))
        cookies.set_signed(
            response, _MADE_ACCOUNT, str(teacher.id), _TIME_TO_SIGN_IN, path=request.path
        )
        return response
    return render(request, "teacher/lms/own_account.html", {"made": made, "is_made": is_made})


def _labelled(classroom: Classroom, placed: Iterable[LmsStudent]) -> list[tuple[UUID, str]]:
    students = sorted((each.enrolment.student for each in placed), key=classroom.place_of)
    return [(each.id, classroom.label_of(each)) for each in students]
