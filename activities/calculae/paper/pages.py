"""Teachers: worksheets, cards to cut out, and checking a hand from a real table."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse

from activities.calculae.paper.decks import DECKS
from activities.calculae.paper.forms import HandForm, WorksheetsForm
from activities.calculae.paper.worksheets import from_token, order_for, to_token, worksheets_for
from classroom import signs
from classroom.models import Classroom
from classroom.pages.guards import for_own_class
from classroom.pages.repeats import harmless_to_repeat
from classroom.thread_pools import Pool, runs_in
from games.solvers.expression.settling import settle


@for_own_class
@harmless_to_repeat  # It saves nothing.
def hub(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    form = WorksheetsForm(classroom, request.POST or None)
    if form.is_valid():
        order = order_for(classroom, form.cleaned_data["students"])
        query = {"set": to_token(order, classroom)}
        return redirect(reverse("paper-worksheets", args=[classroom.id], query=query))
    levels = [student.level for student in form.everyone]
    context = {
        "classroom": classroom,
        "form": form,
        "decks": [(slug, deck, levels.count(deck.level or 0)) for slug, deck in DECKS.items()],
    }
    return render(request, "calculae/paper/hub.html", context)


@runs_in(Pool.FILES)
@for_own_class
def worksheets(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    order = from_token(request.GET.get("set", ""), classroom)
    sheets = worksheets_for(classroom, order) if order else []
    context = {"classroom": classroom, "order": order, "sheets": sheets}
    return render(request, "calculae/paper/worksheets.html", context, status=200 if order else 404)


@for_own_class
def deck(request: HttpRequest, classroom: Classroom, slug: str) -> HttpResponse:
    if slug not in DECKS:
        raise Http404
    context = {"classroom": classroom, "deck": DECKS[slug]}
    return render(request, "calculae/paper/deck.html", context)


@for_own_class
def check(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    # An address with only the signs in it starts the next hand at the same table.
    asked = request.GET if "hand" in request.GET else None
    form = HandForm(asked, initial={"operators": request.GET.get("operators")})
    context: dict[str, object] = {"classroom": classroom, "form": form}
    if form.is_valid():
        context["settlement"] = settlement = settle(**form.cleaned_data)
        if settlement.verdict and settlement.verdict.message:
            context["reason"] = signs.show_message(settlement.verdict.message)
    return render(request, "calculae/paper/check.html", context)


urlpatterns = [
    path("", hub, name="paper"),
    path("worksheets/", worksheets, name="paper-worksheets"),
    path("decks/<slug:slug>/", deck, name="paper-deck"),
    path("check/", check, name="paper-check"),
]
