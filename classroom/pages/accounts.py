"""Teachers: one-time links and signing in."""

from django.contrib import auth
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.hashers import make_password
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from classroom.accounts import signing_in, teachers
from classroom.pages.forms.accounts import SignInForm, WelcomeForm
from classroom.pages.forms.errors import errors_shown_on
from classroom.thread_pools import Pool, runs_in


@runs_in(Pool.PASSWORDS)
class SignIn(LoginView):
    template_name = "teacher/sign_in.html"
    form_class = SignInForm

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        signing_in.sign_out(self.request)  # A student may have been using this browser.
        return super().form_valid(form)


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
            signing_in.sign_out(request)
            auth.login(request, teacher, "django.contrib.auth.backends.ModelBackend")
            return redirect("classes")
    return render(request, "teacher/welcome.html", {"form": form})
