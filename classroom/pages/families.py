"""Teachers: pages to send home, as a PDF or printed from the browser."""

from collections.abc import Iterable
from typing import Any, Final
from urllib.parse import urlencode
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from classroom import address
from classroom.accounts import family_links
from classroom.models import Classroom, FamilyBatch, Student
from classroom.pages.forms import CHOSEN_DAYS, DatesForm, errors_shown_on
from classroom.pages.guards import for_own_class, teacher_of
from classroom.printing.cards import qr_of
from classroom.printing.families.paper_sizes import usual_paper
from classroom.printing.families.wording import dates_in_words, sheet_of
from classroom.reports.families import page
from classroom.reports.scope import Scope
from classroom.services import families
from classroom.thread_pools import Pool, runs_in

MOST_IN_BROWSER: Final = 100


class FamiliesForm(DatesForm):
    student = forms.ChoiceField(label=_("Who"), required=False)
    paper = forms.ChoiceField(label=_("Paper"), choices=FamilyBatch.Paper, required=False)
    links = forms.BooleanField(
        label=_("Add a QR code of each family's link"),
        help_text=_("It opens that child's progress on a phone. A revoked link is left off."),
        required=False,
    )

    def __init__(self, classroom: Classroom, data: Any, initial: Any = None) -> None:
        super().__init__(data, initial=initial)
        self.classroom = classroom
        self.students = {str(each.id): each for each in Scope(classroom).students}
        who: Any = self.fields["student"]
        who.choices = [
            ("", _("The whole class")),
            *((k, classroom.label_of(s)) for k, s in self.students.items()),
        ]
        self.fields["paper"].initial = usual_paper(classroom)
        self.fields["links"].initial = address.works_from_home()
        if classroom.archived_at:
            del self.fields["links"]

    def clean(self) -> dict[str, Any]:
        given = super().clean()
        given["paper"] = given.get("paper") or usual_paper(self.classroom)
        return given

    @property
    def scope(self) -> Scope:
        given = self.cleaned_data
        return Scope(
            self.classroom,
            first_day=given["first_day"],
            last_day=given["last_day"],
            student=self.students.get(given["student"]),
        )


@for_own_class
def choose(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    form = FamiliesForm(classroom, request.POST or None, request.GET.dict())
    if form.is_valid():
        scope, paper = form.scope, form.cleaned_data["paper"]
        by = teacher_of(request) if form.cleaned_data.get("links") else None
        with errors_shown_on(form):
            if "in_browser" not in request.POST:
                return redirect("families-batch", classroom.id, families.start(scope, paper, by).id)
            if by:
                family_links.give_first(classroom, scope.students, by)
            preview = reverse("families-print", args=[classroom.id])
            return redirect(f"{preview}?{_query(scope, paper, has_links=bool(by))}")
    return _show_form(request, form)


@runs_in(Pool.FILES)
@for_own_class
def print_view(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    form = FamiliesForm(classroom, request.GET)
    if not (form.is_valid() and form.students):
        return _show_form(request, form)
    scope = form.scope
    if len(scope.students) > MOST_IN_BROWSER:
        problem = _(
            "The browser prints up to %(limit)s pages. Make the PDF, or choose one student."
        )
        form.add_error(None, problem % {"limit": MOST_IN_BROWSER})
        return _show_form(request, form)
    with_links = [str(each.id) for each in scope.students if form.cleaned_data.get("links")]
    return _show_sheets(request, scope, scope.students, form.cleaned_data["paper"], with_links)


@for_own_class
def one_batch(request: HttpRequest, classroom: Classroom, batch: UUID) -> HttpResponse:
    found = families.kept_for(classroom).filter(id=batch).first()
    if found is None:
        return _gone(request, classroom)
    context = {
        "classroom": classroom,
        "batch": found,
        "dates": dates_in_words(found.first_day, found.last_day),
        "query": _query(page.scope_of(found), found.paper, has_links=bool(found.with_links)),
    }
    return render(request, "teacher/families/batch.html", context)


@for_own_class
def not_printed(request: HttpRequest, classroom: Classroom, batch: UUID) -> HttpResponse:
    found = families.kept_for(classroom).filter(id=batch).first()
    if found is None or not found.left_out:
        return _gone(request, classroom)
    return _show_sheets(
        request, page.scope_of(found), found.not_printed, found.paper, found.with_links
    )


def _gone(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    messages.info(request, _("That PDF is no longer kept. You can make it again."))
    return redirect("families", classroom.id)


def _query(scope: Scope, paper: str, *, has_links: bool) -> str:
    chosen = {
        "student": scope.student and scope.student.id,
        "period": CHOSEN_DAYS if scope.first_day or scope.last_day else None,
        "first_day": scope.first_day,
        "last_day": scope.last_day,
        "paper": paper,
    }
    given = {name: value for name, value in chosen.items() if value}
    return urlencode({**given, "links": "on" if has_links else ""})


def _show_form(request: HttpRequest, form: FamiliesForm) -> HttpResponse:
    kept = families.kept_for(form.classroom).exclude(status=FamilyBatch.Status.FAILED)
    context = {
        "classroom": form.classroom,
        "form": form,
        "works_from_home": address.works_from_home(),
        "batches": [
            (batch, dates_in_words(batch.first_day, batch.last_day))
            for batch in kept.select_related("student")
        ],
    }
    return render(request, "teacher/families/choose.html", context)


def _show_sheets(
    request: HttpRequest,
    scope: Scope,
    students: Iterable[Student],
    paper: str,
    with_links: list[str],
) -> HttpResponse:
    urls, sheets = family_links.urls_in(scope.classroom, with_links), []
    with translation.override(scope.classroom.paper_language):
        for student in students:
            url = urls.get(student.id)
            sheet = sheet_of(page.of_student(scope, student), has_link=bool(url))
            sheets.append((sheet, url and qr_of(url)))
    context = {"classroom": scope.classroom, "sheets": sheets, "paper": paper}
    return render(request, "teacher/families/print.html", context)
