"""Teachers: the students of a class, and their sign-in cards."""

from typing import Any, cast
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from classroom import access, address
from classroom.access import lead_may_read
from classroom.accounts import credentials
from classroom.models import Classroom, Enrolment, Student, Teacher
from classroom.pages import family_links
from classroom.pages.editing import OnlyChanges
from classroom.pages.forms import errors_as_messages, errors_shown_on, level_field
from classroom.pages.guards import enrolment_or_404, for_own_class, is_read_only, teacher_of
from classroom.pages.pasting import PasteForm
from classroom.pages.repeats import harmless_to_repeat, once
from classroom.pages.reports import STUDENT_TABS, report_context
from classroom.printing.cards import card_for, qr_of
from classroom.reports import roll
from classroom.reports.imports import Destination
from classroom.reports.scope import Scope
from classroom.services import enrolling, erasing, groups, importing, roster
from classroom.sign_in_pictures import keys_for
from classroom.sign_on import connections
from classroom.thread_pools import Pool, runs_in


class NamesForm(PasteForm):
    def clean(self) -> None:
        if "names" not in self.errors and not self.cleaned_data["names"]:
            self.add_error("names", _("Type or paste at least one name."))


class StudentForm(OnlyChanges, forms.ModelForm[Student]):
    starting_level = level_field(_("Starting level"), _("Same as the class"))
    floor = level_field(_("Lowest level"), _("The usual"))
    ceiling = level_field(_("Highest level"), _("The usual"))

    class Meta:
        model = Student
        fields = ["name", "school_id", "starting_level", "floor", "ceiling", "gentle"]
        help_texts = {"gentle": _("Easier cards. They also apply if the whole class has them on.")}


class OtherClassForm(forms.Form):
    classroom = forms.ModelChoiceField(Classroom.objects.none(), label=_("Another of your classes"))

    def __init__(self, classes: QuerySet[Classroom], data: Any = None) -> None:
        super().__init__(data)
        field: Any = self.fields["classroom"]
        field.queryset, field.empty_label = classes, None
        field.label_from_instance = lambda each: each.label
        self.has_choices = classes.exists()


def _own_classes(request: HttpRequest) -> QuerySet[Classroom]:
    return access.classes_of(teacher_of(request))


def _other_class_form(
    request: HttpRequest, enrolment: Enrolment, data: Any = None
) -> OtherClassForm:
    others = _own_classes(request).filter(archived_at=None).exclude(id=enrolment.classroom_id)
    return OtherClassForm(others, data)


@runs_in(Pool.LISTS)
@for_own_class
@harmless_to_repeat  # Reading a list can be slow. Only saving it needs `once`.
def student_list(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    form, teacher = NamesForm(request.POST or None), teacher_of(request)

    def add() -> HttpResponse:
        plan = importing.import_roster(teacher, form.cleaned_data["names"], Destination(classroom))
        added = plan.classes[0].joining
        messages.success(request, _describe_adding(added, len(plan.students) - added))
        return redirect("students", classroom.id)

    if form.is_valid():
        with errors_shown_on(form):
            return once(request, teacher, add)
    listed = roll.of_class(classroom)
    pins = [credentials.pin_of(each.student) for each in listed]
    context = {
        "classroom": classroom,
        "rows": list(zip(listed, pins, map(keys_for, pins), strict=True)),
        "groups": roll.by_group(classroom, listed),
        "form": form,
    }
    return render(request, "teacher/students.html", context)


def _describe_adding(added: int, skipped: int) -> str:
    sentence = ngettext("Added %(count)s student.", "Added %(count)s students.", added)
    if not skipped:
        return sentence % {"count": added}
    reason = ngettext(
        "%(count)s name was already in the class. To add a namesake, list the name twice.",
        "%(count)s names were already in the class. To add a namesake, list the name twice.",
        skipped,
    )
    return f"{sentence % {'count': added}} {reason % {'count': skipped}}"


@for_own_class
@lead_may_read
def one_student(request: HttpRequest, classroom: Classroom, student: UUID) -> HttpResponse:
    enrolment = enrolment_or_404(classroom, student)
    saved = enrolment.student
    form = StudentForm(request.POST or None, initial=vars(saved))
    if form.is_valid():
        with errors_shown_on(form):
            roster.change_student(enrolment, **form.cleaned_data)
            messages.success(request, _("Saved."))
            return redirect("student", classroom.id, student)
    readable = access.classes_read_by(teacher_of(request))
    context = {
        **report_context(request, classroom, STUDENT_TABS),
        "student": saved,
        "label": classroom.label_of(saved),
        "bounds": saved.bounds_in(classroom),
        "also_in": readable.filter(enrolments__student=saved).exclude(id=classroom.id),
    }
    if is_read_only(request):
        return render(request, "teacher/student.html", context)
    not_own = saved.enrolments.exclude(classroom__in=readable).values("classroom")
    context |= {
        "card": card_for(enrolment),
        "family": family_links.as_shown(enrolment),
        "school_account": connections.account_of(student=saved),
        "form": form,
        "other_teachers": Teacher.objects.filter(classrooms__in=not_own).distinct(),
        "other_class": _other_class_form(request, enrolment),
    }
    return render(request, "teacher/student.html", context)


@for_own_class
@lead_may_read
def replay(request: HttpRequest, classroom: Classroom, student: UUID, game: UUID) -> HttpResponse:
    enrolment = enrolment_or_404(classroom, student)
    get_object_or_404(Scope.of(enrolment).seats(), game=game)
    context = {"classroom": classroom, "enrolled": enrolment, "game": game}
    return render(request, "teacher/replay.html", context)


@for_own_class
def reset_pin(request: HttpRequest, classroom: Classroom, student: UUID) -> HttpResponse:
    child = enrolment_or_404(classroom, student).student
    name = classroom.label_of(child)
    if request.method != "POST":
        account = connections.account_of(student=child)
        context = {"classroom": classroom, "student": child, "name": name, "account": account}
        return render(request, "teacher/reset_pin.html", context)
    roster.reset_pin(child, classroom, by=teacher_of(request))
    sentence = _("The new PIN for %(name)s is %(pin)s. Their old card no longer works.")
    pin = credentials.pin_of(child)
    messages.success(request, sentence % {"name": name, "pin": pin}, extra_tags="new-pin")
    return redirect("student", classroom.id, student)


@require_POST
@for_own_class
def to_other_class(request: HttpRequest, classroom: Classroom, student: UUID) -> HttpResponse:
    enrolment = enrolment_or_404(classroom, student)
    with errors_as_messages(request):
        other = _chosen_class(request, enrolment, request.POST)
        if "move" in request.POST:
            query = {"classroom": str(other.id)}
            return redirect(reverse("move-student", args=[classroom.id, student], query=query))
        enrolling.enrol(other, [enrolment.student])
        return _arrived(request, other, student)
    return redirect("student", classroom.id, student)


@for_own_class
def move_student(request: HttpRequest, classroom: Classroom, student: UUID) -> HttpResponse:
    enrolment = enrolment_or_404(classroom, student)
    child = enrolment.student
    with errors_as_messages(request):
        other = _chosen_class(request, enrolment, request.POST or request.GET)
        if request.method == "POST":
            enrolling.move(enrolment, other)
            return _arrived(request, other, student)
        unfinished = access.work_of(enrolment).filter(finished_at=None)
        context = {
            "classroom": classroom,
            "student": child,
            "name": classroom.label_of(child),
            "other": other,
            "named_groups": groups.named_after(child, classroom),
            "answers": Scope(classroom, student=child).attempts().count(),
            "to_do": unfinished.filter(assignment__classroom=classroom).count(),
        }
        return render(request, "teacher/move_student.html", context)
    return redirect("student", classroom.id, student)


def _chosen_class(request: HttpRequest, enrolment: Enrolment, data: Any) -> Classroom:
    form = _other_class_form(request, enrolment, data)
    if not form.is_valid():
        raise ValidationError(_("Choose one of your other classes."))
    return cast(Classroom, form.cleaned_data["classroom"])


def _arrived(request: HttpRequest, classroom: Classroom, student: UUID) -> HttpResponse:
    messages.success(request, _("They are now in this class. Print their card for its code."))
    return redirect("student", classroom.id, student)


@for_own_class
@harmless_to_repeat  # Erasing takes many transactions. Only deciding on it needs `once`.
def remove_student(request: HttpRequest, classroom: Classroom, student: UUID) -> HttpResponse:
    teacher = teacher_of(request)

    def begin() -> HttpResponse:
        leaving = enrolment_or_404(classroom, student)
        if "everywhere" in request.POST:
            erasing.begin_erasing(leaving.student, teacher)
        else:
            erasing.begin_removing(leaving, by=teacher)
        if enrolling.staying([student]):
            messages.success(request, _("The student has been removed."))
        else:
            messages.success(request, _("The student has been erased for good."))
        return redirect("students", classroom.id)

    if request.method == "POST":
        with errors_as_messages(request):
            response = once(request, teacher, begin)
            erasing.follow_up(student)
            return response
    enrolment = enrolment_or_404(classroom, student)
    child = enrolment.student
    context = {
        "classroom": classroom,
        "student": child,
        "enrolled": enrolment,
        "named_groups": groups.named_after(child, classroom),
        "has_namesake": str(child.id) in classroom.namesakes,
        "answers": Scope(classroom, student=child).attempts().count(),
        "other_classes": child.enrolments.count() - 1,
    }
    return render(request, "teacher/remove_student.html", context)


@for_own_class
def cards(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    only = request.GET.get("student")
    wanted = (each for each in roll.of_class(classroom) if only in (None, str(each.student_id)))
    context = {"classroom": classroom, "cards": list(map(card_for, wanted)), **address.as_shown()}
    if classroom.early_years and not only:
        link = address.to("names", classroom.join_code)
        context |= {"class_link": link, "class_qr": qr_of(link)}
    return render(request, "teacher/cards.html", context)
