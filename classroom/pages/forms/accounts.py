from django import forms
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from classroom.models import Teacher


class SignInForm(AuthenticationForm):
    def clean_username(self) -> str:
        # So that wrong tries count against one account, however it is capitalised.
        return Teacher.normalize_username(self.cleaned_data["username"])

    def get_invalid_login_error(self) -> ValidationError:
        return ValidationError(_("That username and password do not match."))


class WelcomeForm(forms.Form):
    username = forms.CharField(
        label=_("Username"),
        widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}),
    )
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
