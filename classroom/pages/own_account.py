"""A teacher's own language, password and API tokens."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.hashers import make_password
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import language
from classroom.accounts import teachers
from classroom.models import Teacher
from classroom.pages.forms.accounts import ChangePasswordForm, LanguageForm, TokenForm
from classroom.pages.guards import for_teacher
from classroom.thread_pools import Pool, runs_in


@runs_in(Pool.PASSWORDS)
@for_teacher
def account(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    sent = {request.POST.get("form"): request.POST}
    words = LanguageForm(sent.get("language"), initial={"language": teacher.language})
    password, token = (
        ChangePasswordForm(teacher, sent.get("password")),
        TokenForm(sent.get("token")),
    )
    new_token = None
    if words.is_valid():
        teachers.set_language(teacher, words.cleaned_data["language"])
        language.speak_to(teacher)
        messages.success(request, _("Saved."))
        return redirect("account")
    if password.is_valid():
        teachers.set_password(teacher, make_password(password.cleaned_data["password"]))
        update_session_auth_hash(request, teacher)
        messages.success(request, _("Your password is changed. Other browsers are signed out."))
        return redirect("account")
    if token.is_valid():
        new_token, token = teachers.new_api_token(teacher, token.cleaned_data["name"]), TokenForm()
    context = {
        "language_form": words,
        "password_form": password,
        "token_form": token,
        "new_token": new_token,
        "tokens": teacher.api_tokens.all(),
    }
    return render(request, "teacher/account.html", context)


@require_POST
@for_teacher
def revoke_token(request: HttpRequest, teacher: Teacher, token: UUID) -> HttpResponse:
    teachers.revoke(get_object_or_404(teacher.api_tokens, id=token))
    messages.success(request, _("That token no longer works."))
    return redirect("account")


urlpatterns = [
    path("", account, name="account"),
    path("tokens/<uuid:token>/revoke/", revoke_token, name="revoke-token"),
]
