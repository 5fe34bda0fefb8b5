"""Teachers: signing in with a school account, connecting theirs, and disconnecting anyone's."""

from typing import cast
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_GET, require_POST

from classroom.accounts import teachers
from classroom.models import Classroom, Teacher
from classroom.pages.forms import errors_as_messages, errors_shown_on
from classroom.pages.guards import enrolment_or_404, for_own_class, for_teacher, teacher_of
from classroom.pages.sign_on import let_teacher_in, needs_sign_on, to_provider
from classroom.services import devices
from classroom.sign_on import connections, waiting
from classroom.thread_pools import Pool, runs_in


class UsernameForm(forms.Form):
    username = forms.CharField(
        label=_("Username"),
        help_text=_("Your colleagues will see it."),
        widget=forms.TextInput({"autocapitalize": "none"}),
    )


@runs_in(Pool.OUTGOING)
@needs_sign_on
@require_GET
def start(request: HttpRequest) -> HttpResponse:
    """One who is signed in already comes back to `connect`."""
    to = request.GET.get("next", "")
    is_ours = to.startswith("/") and url_has_allowed_host_and_scheme(to, None)
    return to_provider(request, is_teacher=True, next=to if is_ours else None)


@runs_in(Pool.OUTGOING)
@needs_sign_on
@require_GET
def start_invited(request: HttpRequest, token: str) -> HttpResponse:
    if invitation := teachers.invitation_for(token):
        return to_provider(request, is_teacher=True, invitation=invitation.id)
    return redirect("welcome", token)


@needs_sign_on
def connect(request: HttpRequest) -> HttpResponse:
    """It names both accounts and asks, since the one that is waiting may be somebody else's."""
    account = waiting.account_on(request)
    if account is None or "cancel" in request.POST:
        waiting.drop(request)
        return redirect("account" if request.user.is_authenticated else "teacher-sign-in")
    invitation = teachers.open_invitations().filter(id=account.invitation or 0).first()
    if account.invitation and not invitation:
        detail = _("This link has been used or has expired. Sign in, or ask for a new link.")
        return render(request, "error.html", {"detail": detail}, status=404)
    if not invitation and not request.user.is_authenticated:
        return redirect("teacher-sign-in")
    if not invitation and not devices.has_just_signed_in(request):
        waiting.drop(request)
        return redirect("account")  # It says to sign in again.
    teacher = invitation.teacher if invitation else teacher_of(request)
    form = (forms.Form if teacher else UsernameForm)(request.POST or None)
    # A page that was left open may name another account than the one that is waiting now.
    if form.is_valid() and request.POST.get("account") == account.digest:
        with errors_shown_on(form):
            if invitation:
                username = form.cleaned_data.get("username", "")
                return let_teacher_in(request, connections.accept(invitation, username, account))
            connections.connect_teacher(account, cast(Teacher, teacher))
            waiting.drop(request)
            messages.success(request, _("You can now sign in with your school account."))
            return redirect("account")
    context = {"form": form, "teacher": teacher, "invitation": invitation}
    return render(request, "teacher/sign_on/connect.html", context)


@needs_sign_on
@require_POST
@for_teacher
def disconnect(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    with errors_as_messages(request):
        connections.disconnect_teacher(teacher)
        messages.success(request, _("The school account is disconnected."))
    return redirect("account")


@needs_sign_on
@require_POST
@for_own_class
def disconnect_student(request: HttpRequest, classroom: Classroom, student: UUID) -> HttpResponse:
    enrolment = enrolment_or_404(classroom, student)
    connections.disconnect_child(enrolment, teacher_of(request))
    messages.success(request, _("The school account is disconnected."))
    return redirect("student", classroom.id, student)
