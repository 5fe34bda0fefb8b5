"""Teachers: signing in, one-time links, and their own language, password and API tokens."""

from typing import Any, cast
from uuid import UUID

from django import forms
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.contrib.auth.views import LoginView
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from classroom import language
from classroom.accounts import teachers
from classroom.models import ApiToken, Teacher
from classroom.models.accounts import language_choices
from classroom.pages.editing import OnlyChanges
from classroom.pages.forms import errors_shown_on
from classroom.pages.guards import first_page_of, for_teacher
from classroom.pages.repeats import harmless_to_repeat, once, with_a_secret
from classroom.services import devices
from classroom.sign_on import connections, waiting
from classroom.thread_pools import Pool, runs_in


class SignInForm(AuthenticationForm):
    def clean_username(self) -> str:
        # So that wrong tries count against one account, however it is capitalised.
        username = Teacher.normalize_username(self.cleaned_data["username"])
        if len(username) > self.fields["username"].widget.attrs["maxlength"]:
            raise self.get_invalid_login_error()  # It would not fit the record of wrong tries.
        return username

    def get_invalid_login_error(self) -> ValidationError:
        return ValidationError(_("That username and password do not match."))


class _NewPasswordForm(forms.Form):
    password = forms.CharField(
        label=_("Password"),
        help_text=_("At least 8 characters."),
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
    password_again = forms.CharField(
        label=_("Password again"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    def clean_password_again(self) -> str:
        again: str = self.cleaned_data["password_again"]
        if again != self.cleaned_data.get("password", again):
            raise ValidationError(_("The two passwords are different."))
        return again


class WelcomeForm(_NewPasswordForm):
    username = forms.CharField(
        label=_("Username"),
        widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}),
    )
    field_order = ["username"]


class ChangePasswordForm(_NewPasswordForm):
    present = forms.CharField(
        label=_("Present password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )
    field_order = ["present"]

    def __init__(self, teacher: Teacher, data: Any) -> None:
        super().__init__(data)
        self.teacher = teacher
        self.fields["password"].label = _("New password")
        if not teacher.has_usable_password():
            del self.fields["present"]

    def clean_present(self) -> None:
        if not self.teacher.check_password(self.cleaned_data["present"]):
            raise ValidationError(_("That is not your present password."))


class LanguageForm(OnlyChanges):
    language = forms.ChoiceField(
        label=_("Your language"),
        help_text=_("Each class has its own, in its settings."),
        choices=lambda: [("", _("Same as the browser")), *language_choices()],
        required=False,
    )


class TokenForm(forms.ModelForm[ApiToken]):
    class Meta:
        model = ApiToken
        fields = ["name"]


@runs_in(Pool.PASSWORDS)
class SignIn(LoginView):
    template_name = "teacher/sign_in.html"
    form_class = SignInForm

    def get_default_redirect_url(self) -> str:
        return first_page_of(cast(Teacher, self.request.user))

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        account = waiting.account_on(self.request)
        devices.sign_out(self.request)  # A student may have been using this browser.
        response = super().form_valid(form)
        if account:
            response = redirect("connect-account")
            waiting.hold(self.request, response, waiting.Account(account.digest, account.name))
        return response


@runs_in(Pool.PASSWORDS)
def welcome(request: HttpRequest, token: str) -> HttpResponse:
    invitation = teachers.invitation_for(token)
    if invitation is None:
        detail = _("This link has been used or has expired. Sign in, or ask for a new link.")
        return render(request, "error.html", {"detail": detail}, status=404)
    form = WelcomeForm(request.POST or None)
    if invitation.teacher:
        form.initial["username"] = invitation.teacher.username
        form.fields["username"].disabled = True
    if form.is_valid():
        with errors_shown_on(form):
            password_hash = make_password(form.cleaned_data["password"])
            teacher = teachers.accept(invitation, form.cleaned_data["username"], password_hash)
            devices.sign_in_teacher(request, teacher)
            return redirect("classes")
    return render(request, "teacher/welcome.html", {"form": form, "token": token})


@runs_in(Pool.PASSWORDS)
@for_teacher
@harmless_to_repeat  # Hashing is slow. Only making a token needs `once`.
def account(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    sent = {request.POST.get("form"): request.POST}
    words = LanguageForm(sent.get("language"), initial={"language": teacher.language})
    is_recent = devices.has_just_signed_in(request)
    may_set_password = is_recent or teacher.has_usable_password()
    password = ChangePasswordForm(teacher, sent.get("password") if may_set_password else None)
    token = TokenForm(sent.get("token"))
    if words.is_valid():
        teachers.set_language(teacher, words.cleaned_data["language"])
        language.speak_to(teacher, request)
        messages.success(request, _("Saved."))
        return redirect("account")
    if password.is_valid():
        teachers.set_own_password(teacher, make_password(password.cleaned_data["password"]))
        update_session_auth_hash(request, teacher)
        messages.success(request, _("Your password is changed. Other browsers are signed out."))
        return redirect("account")
    context = {
        "language_form": words,
        "password_form": password if may_set_password else None,
        "has_just_signed_in": is_recent,
        "token_form": token,
        "tokens": teacher.api_tokens.all(),
        "school_account": connections.account_of(teacher=teacher),
    }

    def make_token() -> HttpResponse:
        made = teachers.new_api_token(teacher, token.cleaned_data["name"], by=teacher)
        shown = {**context, "new_token": made, "token_form": TokenForm()}
        return with_a_secret(render(request, "teacher/account.html", shown))

    if token.is_valid():
        return once(request, teacher, make_token)
    return render(request, "teacher/account.html", context)


@require_POST
@for_teacher
def revoke_token(request: HttpRequest, teacher: Teacher, token: UUID) -> HttpResponse:
    teachers.revoke(get_object_or_404(teacher.api_tokens, id=token))
    messages.success(request, _("That token no longer works."))
    return redirect("account")
