from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from classroom.models import ApiToken, Teacher
from classroom.models.accounts import language_choices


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

    def clean_present(self) -> None:
        if not self.teacher.check_password(self.cleaned_data["present"]):
            raise ValidationError(_("That is not your present password."))


class LanguageForm(forms.Form):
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


class ColleagueForm(forms.Form):
    is_active = forms.BooleanField(
        label=_("Can sign in"),
        help_text=_("Turn it off for someone who has left. Their API tokens stop too."),
        required=False,
    )
    is_admin = forms.BooleanField(
        label=_("Administrator"),
        help_text=_("Invites and manages teachers."),
        required=False,
    )


class SuccessorForm(forms.Form):
    successor = forms.ModelChoiceField(
        Teacher.objects.none(),
        label=_("Give all their classes to"),
        empty_label=_("Choose a teacher"),
    )

    def __init__(self, teacher: Teacher, data: Any) -> None:
        super().__init__(data)
        others = Teacher.objects.filter(is_active=True, is_demo=False).exclude(id=teacher.id)
        field: Any = self.fields["successor"]
        field.queryset = others.order_by("username")
