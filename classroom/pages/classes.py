"""Teachers: their classes, and each one's dashboard, settings and end of year."""

from typing import Any, Final
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST

from classroom import access
from classroom.access import lead_may_read
from classroom.accounts import colleagues, wrong_pins
from classroom.models import Attempt, Classroom, DailyGame, Seat, Student, Teacher
from classroom.models.accounts import child_language_choices
from classroom.models.classes import time_zones, year_group_choices
from classroom.pages import contests, week
from classroom.pages.editing import OnlyChanges
from classroom.pages.forms import errors_as_messages, errors_shown_on, level_field
from classroom.pages.guards import for_own_class, for_teacher, teacher_of
from classroom.pages.pasting import PasteForm
from classroom.pages.repeats import harmless_to_repeat, once
from classroom.pages.reports import CLASS_TABS, report_context
from classroom.reports import leads, roll
from classroom.reports import routine as routines
from classroom.reports.imports import Destination
from classroom.rosters import collation
from classroom.rosters.decoding import ENCODINGS
from classroom.rosters.limits import MAX_FILE_BYTES, MEGABYTE
from classroom.rosters.names import name_key, tidy
from classroom.services import erasing, importing, roster, years
from classroom.skill.levels import usual_level
from classroom.thread_pools import Pool, runs_in
from db.transactions import writing

_EARLY_YEARS_HELP: Final = _(
    "For children who cannot read yet: they sign in with an animal, and see pictures for words."
)


def _year_group_field() -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=_("Year group"),
        choices=lambda: [("", _("No year group")), *year_group_choices()],
        coerce=int,
        empty_value=None,
        required=False,
    )


class ClassForm(forms.ModelForm[Classroom]):
    year_group = _year_group_field()
    floor = level_field(_("Lowest level"), _("One below the start"))
    ceiling = level_field(_("Highest level"), _("One above the start"))
    early_years: forms.Field = forms.TypedChoiceField(
        label=_("Early years"),
        help_text=_EARLY_YEARS_HELP,
        choices=[("", _("On if the starting level is 1 or 2")), ("on", _("On")), ("off", _("Off"))],
        coerce=lambda choice: choice == "on",
        empty_value=None,
        required=False,
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        help_text=_("Due dates follow this clock."),
        choices=lambda: [(zone, zone.replace("_", " ")) for zone in time_zones()],
    )

    language = forms.ChoiceField(
        label=_("Language"),
        help_text=_(
            "Of the students' pages, the projector and what is printed for them. Worksheets, "
            "cards to cut out and pages for families exist only in English and Spanish, so with "
            "any other language they are printed in yours."
        ),
        choices=child_language_choices,
        required=False,
    )
    sort_by = forms.ChoiceField(
        label=_("List students by"),
        help_text=_("On your pages, printouts and downloads. Children always see first names."),
        choices=Classroom.SortBy.choices,
        required=False,
    )

    class Meta:
        model = Classroom
        fields = [
            "name",
            "year_group",
            "level",
            "floor",
            "ceiling",
            "gentle",
            "time_zone",
            "threshold",
            "language",
            "uses_dots",
            "cards_need_pin",
            "collection_off",
            "sort_by",
        ]
        help_texts = {
            "level": _(
                "Children move up or down from here as they play. "
                "A child given their own starting level keeps it, and their own limits."
            ),
            "gentle": _("Easier cards: nearly 9 rounds in 10 succeed, instead of 3 in 4."),
            "threshold": _("An operation is flagged once a child is clearly below this."),
            "cards_need_pin": _(
                "For shared devices. Otherwise a card's link, if someone finds it in "
                "the browser's list of visited pages, signs that child in."
            ),
            "collection_off": _(
                "Hides the companions, card backs and felts that children buy with the cards "
                "they win. Cards are still counted, and nothing that was bought is lost."
            ),
        }

    def clean_language(self) -> str:
        return str(self.cleaned_data["language"] or self.initial["language"])

    def clean_sort_by(self) -> str:
        as_before = self.initial.get("sort_by", Classroom.SortBy.FIRST_NAME)
        return str(self.cleaned_data["sort_by"] or as_before)


class NewClassForm(ClassForm, PasteForm):
    level = level_field(
        _("Starting level"),
        _("To suit the year group"),
        _("Children move up or down from here as they play."),
    )

    def clean_level(self) -> int:
        return self.cleaned_data["level"] or usual_level(self.cleaned_data.get("year_group"))


class ClassChangeForm(OnlyChanges, ClassForm):
    early_years = forms.BooleanField(
        label=_("Early years"), help_text=_EARLY_YEARS_HELP, required=False
    )


class CarryForwardForm(forms.ModelForm[Classroom]):
    year_group = _year_group_field()

    class Meta:
        model = Classroom
        fields = ["name", "year_group", "level"]
        labels = {"name": _("Next year's class name")}
        help_texts = {"level": _("Each child keeps their level, if it is within one of this.")}


class EraseClassForm(forms.Form):
    name = forms.CharField(label=_("To be sure, type the class's name"))

    def __init__(self, classroom: Classroom, data: Any) -> None:
        super().__init__(data)
        self.classroom = classroom

    def clean_name(self) -> None:
        typed = name_key(tidy(self.cleaned_data["name"]))
        if typed not in (name_key(self.classroom.name), name_key(self.classroom.label)):
            raise ValidationError(_("That is not this class's name. Nothing has been erased."))


@for_teacher
def class_list(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    own = access.classes_of(teacher).annotate(size=Count("enrolments")).order_by("created_at")
    classes = sorted(own, key=lambda each: collation.key(each.name, get_language()))
    if not classes:
        # A lead may teach no class. The link to their own classes still offers to make one.
        return redirect("school" if teacher.is_lead and "own" not in request.GET else "new-class")
    context = {
        "classes": [each for each in classes if not each.archived_at],
        "archived": [each for each in classes if each.archived_at],
        "leads": leads.of_teacher(teacher),
    }
    return render(request, "teacher/classes.html", context)


@runs_in(Pool.LISTS)
@for_teacher
@harmless_to_repeat  # Reading a list can be slow. Only saving it needs `once`.
def new_class(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    form = NewClassForm(request.POST or None, initial={"language": get_language(), "level": ""})

    def create() -> HttpResponse:
        fields = {name: form.cleaned_data[name] for name in (*form.Meta.fields, "early_years")}
        classroom = roster.create_class(teacher, **fields)
        if listed := form.cleaned_data["names"]:
            importing.import_roster(teacher, listed, Destination(classroom))
        return redirect("dashboard", classroom.id)

    if form.is_valid():
        with errors_shown_on(form), writing():
            return once(request, teacher, create)
    return render(request, "teacher/new_class.html", {"form": form})


@for_teacher
def import_list(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    """The page's script keeps the file, and calls the API."""
    classes = access.classes_of(teacher)
    try:
        wanted = request.GET.get("class")
        chosen = wanted and get_object_or_404(classes, id=UUID(wanted))
    except ValueError:
        raise Http404 from None
    context = {
        "classes": classes.filter(archived_at=None),
        "chosen": chosen,
        "new_class": ClassForm(initial={"language": get_language()}),
        "encodings": [(name, _(label)) for name, label in ENCODINGS.items()],
        "megabytes": MAX_FILE_BYTES // MEGABYTE,
    }
    return render(request, "teacher/import.html", context)


@ensure_csrf_cookie
@for_own_class
@lead_may_read
def dashboard(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    last_session = classroom.sessions.first()
    context = {
        **report_context(request, classroom, CLASS_TABS),
        "last_session": last_session,
        "is_in_session": last_session and not last_session.ended_at,
        "size": classroom.enrolments.count(),
        "has_begun": _has_begun(classroom),
        "without_a_voice": roll.without_a_voice(classroom),
    }
    if context["tab"] == "overview" and not context["scope"].is_narrowed:
        context |= week.grid_context(request, classroom) | contests.dashboard_context(classroom)
    return render(request, "teacher/dashboard.html", context)


@for_own_class
def settings(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    form = ClassChangeForm(request.POST or None, initial=vars(classroom))
    if form.is_valid():
        with errors_shown_on(form):
            roster.change_class(classroom, **form.cleaned_data)
            messages.success(request, _("Saved."))
            return _to_settings(classroom)
    context = {
        "classroom": classroom,
        "form": form,
        "teachers": classroom.teachers.order_by("username"),
        "leads": leads.of_class(classroom),
        "routine": routines.of_class(classroom),
    }
    return render(request, "teacher/settings.html", context)


@for_own_class
def new_code(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    if request.method != "POST":
        return render(request, "teacher/new_code.html", {"classroom": classroom})
    roster.renew_code(classroom)
    messages.success(request, _("The class has a new code. Print these cards and hand them out."))
    return redirect("cards", classroom.id)


@require_POST
@for_own_class
def add_teacher(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    with errors_as_messages(request):
        username = request.POST.get("username", "")
        added = colleagues.add_co_teacher(classroom, username, by=teacher_of(request))
        messages.success(request, _("%(name)s now teaches this class too.") % {"name": added})
    return _to_settings(classroom)


@require_POST
@for_own_class
def remove_teacher(request: HttpRequest, classroom: Classroom, colleague: UUID) -> HttpResponse:
    leaving = get_object_or_404(classroom.teachers, id=colleague)
    with errors_as_messages(request):
        archived = colleagues.remove_co_teacher(classroom, leaving, by=teacher_of(request))
        messages.success(request, _("%(name)s no longer teaches this class.") % {"name": leaving})
        if archived:
            sentence = _("Nor can they open these archived classes: %(classes)s.")
            messages.success(request, sentence % {"classes": ", ".join(map(str, archived))})
        if leaving == request.user:
            return redirect("classes")
    return _to_settings(classroom)


@require_POST
@for_own_class
def unlock(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    wrong_pins.forgive_all(classroom)
    messages.success(request, _("Everyone can try their PIN again."))
    page = request.POST.get("next", "")
    if page.startswith("/teach/") and page.isprintable():
        return redirect(page)
    return redirect("dashboard", classroom.id)


@require_POST
@for_own_class
def archive(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    years.archive(classroom, archived="restore" not in request.POST)
    return _to_settings(classroom)


@for_own_class
def carry_forward(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    initial = {"level": classroom.level, "year_group": years.next_year_group(classroom)}
    form = CarryForwardForm(request.POST or None, initial=initial)
    if form.is_valid():
        with errors_shown_on(form):
            new = years.carry_forward(classroom, teacher_of(request), **form.cleaned_data)
            messages.success(request, _("Carried forward. Everyone's sign-in card still works."))
            return redirect("students", new.id)
    return render(request, "teacher/carry_forward.html", {"classroom": classroom, "form": form})


@for_own_class
@harmless_to_repeat  # It goes a student at a time, so that other classes play on.
def erase(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    form = EraseClassForm(classroom, request.POST or None)
    if form.is_valid():
        erasing.erase_class(classroom, by=teacher_of(request))
        messages.success(request, _("The class has been erased."))
        return redirect("classes")
    students = Student.objects.filter(id__in=classroom.enrolments.values("student"))
    elsewhere = Classroom.objects.exclude(id=classroom.id)
    context = {
        "classroom": classroom,
        "form": form,
        "students": students.count(),
        "kept": students.filter(enrolments__classroom__in=elsewhere).distinct().count(),
        "answers": Attempt.objects.filter(seat__classroom=classroom).count(),
    }
    return render(request, "teacher/erase_class.html", context)


def _has_begun(classroom: Classroom) -> bool:
    """A child's Daily Deal counts even if their other class dealt it."""
    deals = DailyGame.objects.filter(
        student__enrolments__classroom=classroom, seat__classroom__archived_at=None
    )
    seats = Seat.objects.filter(classroom=classroom)
    return classroom.assignments.exists() or seats.exists() or deals.exists()


def _to_settings(classroom: Classroom) -> HttpResponse:
    return redirect("class-settings", classroom.id)
