"""Students: sign in by class code, name and PIN, or by scanning a card."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import access, language
from classroom.models import Enrolment
from classroom.reports import roll
from classroom.services import signing_in


def class_code(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")
    if classroom := typed and signing_in.class_with_code(typed):
        return redirect("names", classroom.join_code)
    return _ask_for_code(request, typed)


def names(request: HttpRequest, code: str) -> HttpResponse:
    classroom = signing_in.class_with_code(code)
    if classroom is None:
        return _ask_for_code(request, code)
    language.speak_to_class(request, classroom)
    listed = roll.of_class(classroom)
    has_namesakes = any(each.enrolment.namesake > 1 for each in listed)
    context = {"classroom": classroom, "roll": listed, "has_namesakes": has_namesakes}
    return render(request, "student/names.html", context)


def pin(request: HttpRequest, code: str, student: UUID) -> HttpResponse:
    enrolment = signing_in.enrolment_of(code, student)
    if enrolment is None:
        return redirect("names", code)
    language.speak_to_class(request, enrolment.classroom)
    problem = ""
    if request.method == "POST":
        try:
            signing_in.check_pin(enrolment, request.POST.get("pin", ""))
        except (signing_in.WrongPinError, signing_in.LockedError) as refusal:
            problem = str(refusal)
        else:
            return _let_in(request, enrolment)
    return render(request, "student/pin.html", {**_greeting(enrolment), "problem": problem})


def card(request: HttpRequest, code: str, student: UUID, token: str) -> HttpResponse:
    enrolment = signing_in.enrolment_of(code, student)
    if enrolment:
        language.speak_to_class(request, enrolment.classroom)
    if enrolment is None or not signing_in.card_is_valid(enrolment, token):
        detail = _("This card does not work any more. Ask your teacher for a new one.")
        return render(request, "error.html", {"detail": detail}, status=404)
    if request.method == "POST":
        return _let_in(request, enrolment)
    return render(request, "student/card.html", _greeting(enrolment))


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    enrolment = access.signed_in_student(request)
    signing_in.sign_out(request)
    if enrolment and "not_me" in request.POST:
        return redirect("names", enrolment.classroom.join_code)
    return redirect("home")


def _ask_for_code(request: HttpRequest, wrong_code: str) -> HttpResponse:
    return render(request, "student/code.html", {"wrong_code": wrong_code[:12]})


def _greeting(enrolment: Enrolment) -> dict[str, object]:
    return {"classroom": enrolment.classroom, "name": enrolment.short_name}


def _let_in(request: HttpRequest, enrolment: Enrolment) -> HttpResponse:
    signing_in.sign_in(request, enrolment)
    return redirect("live" if access.open_session_of(enrolment) else "home")
