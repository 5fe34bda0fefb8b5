"""Teachers: assign a drill, follow it, try it and put it away."""

from datetime import date, datetime
from typing import Any, cast
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST

from classroom.activity import ACTIVITIES, Activity, first_activity
from classroom.models import Assignment, Classroom, Student, Teacher
from classroom.models.assignments import END_OF_DAY
from classroom.pages.editing import OnlyChanges
from classroom.pages.forms import SettingsForm, errors_shown_on, who_field
from classroom.pages.guards import for_own_class
from classroom.pages.repeats import harmless_to_repeat
from classroom.reports import completion, roll
from classroom.services import assignments, play


class _WithDue(forms.Form):
    due_date = forms.DateField(
        label=_("Due date (optional)"),
        required=False,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )
    due_time = forms.TimeField(
        label=_("Time due"),
        help_text=_("Leave it empty for the end of the day."),
        required=False,
        widget=forms.TimeInput({"type": "time"}, "%H:%M"),
    )

    def clean_due_time(self) -> object:
        if self.cleaned_data["due_time"] and not self.data.get("due_date"):
            raise ValidationError(_("Choose a due date too."))
        return self.cleaned_data["due_time"]

    @property
    def due(self) -> date | None:
        given = self.cleaned_data
        due: date | None = given["due_date"]
        if due and given["due_time"] is not None:
            due = datetime.combine(due, given["due_time"])
        return due


class EditForm(OnlyChanges, _WithDue):
    title = forms.CharField(label=_("Title"), max_length=100, required=False)

    def __init__(self, assignment: Assignment, data: Any) -> None:
        initial: dict[str, object] = {"title": assignment.title}
        if assignment.due_at:
            due = assignment.due_at.astimezone(assignment.classroom.zone)
            initial["due_date"] = due.date()
            initial["due_time"] = (
                None if due.time() == END_OF_DAY else due.time().replace(second=0, microsecond=0)
            )
        super().__init__(data, initial=initial)

    def options(self) -> dict[str, Any]:
        """The arguments for `assignments.change`. A due time that has passed may be left alone."""
        has_moved = {"due_date", "due_time"} & set(self.changed_data)
        return {"title": self.cleaned_data["title"], **({"due_at": self.due} if has_moved else {})}


class AssignmentForm(_WithDue, SettingsForm):
    who = who_field()
    students = forms.ModelMultipleChoiceField(
        Student.objects.none(),
        label=_("Students"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(
        self, classroom: Classroom, activity: Activity, data: Any, query: QueryDict
    ) -> None:
        """The query may suggest settings, and students."""
        super().__init__(data, initial={"rounds": activity.usual_rounds})
        self.activity = activity
        self.fields |= forms.fields_for_model(Assignment, ["rounds", "title"])
        self.add_settings([activity.settings], [activity.form], activity.most_rounds)
        for name in query.keys() & activity.settings.names():
            self.initial[name] = self.fields[name].widget.value_from_datadict(query, {}, name)
        if chosen := query.getlist("student"):
            self.initial.update(who="chosen", students=chosen)
        students: Any = self.fields["students"]
        students.queryset = Student.objects.filter(enrolments__classroom=classroom)
        listed = (each.student for each in roll.of_class(classroom))
        students.choices = [(student.id, classroom.label_of(student)) for student in listed]

    @property
    def main(self) -> list[list[forms.BoundField]]:
        rows = ("who", "students", *self.activity.form.main, ("rounds", "due_date"))
        return list(map(self.fields_in, rows))

    @property
    def more(self) -> list[list[forms.BoundField]]:
        return list(map(self.fields_in, ("title", "due_time", *self.activity.form.more)))

    def clean(self) -> dict[str, Any]:
        """The page hides a number of rounds that the settings fix, so it cannot be wrong."""
        given = super().clean()
        if fixed := self.activity.fixed_rounds(given):
            given["rounds"] = fixed
            self.errors.pop("rounds", None)
        return given

    def options(self) -> dict[str, Any]:
        """The arguments for `assignments.assign`."""
        given = self.cleaned_data
        chosen = [student.id for student in given["students"]]
        return {
            **{name: given[name] for name in ("rounds", "title", *self.activity.settings.names())},
            "game": self.activity.key,
            "due_at": self.due,
            "students": chosen if given["who"] == "chosen" else None,
        }


@for_own_class
def assignment_list(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    ids = classroom.assignments.values_list("id", flat=True)
    page = Paginator(ids, per_page=50).get_page(request.GET.get("page"))
    listed = completion.with_counts(classroom.assignments.filter(id__in=list(page)))
    links = [link for each in ACTIVITIES.values() for link in each.links(classroom).items()]
    context = {"classroom": classroom, "assignments": listed, "page": page, "links": links}
    return render(request, "teacher/assignments.html", context)


@for_own_class
def assign(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    activity = ACTIVITIES.get(request.GET.get("game", ""), ACTIVITIES[first_activity()])
    form = AssignmentForm(classroom, activity, request.POST or None, request.GET)
    if form.is_valid():
        with errors_shown_on(form):
            assignment = assignments.assign(classroom, **form.options())
            assignments.tell_apart(assignment)
            messages.success(request, _("Assigned. Students see it when they sign in."))
            return redirect("assignment", classroom.id, assignment.id)
    return render(request, "teacher/assign.html", {"classroom": classroom, "form": form})


@ensure_csrf_cookie
@for_own_class
def one_assignment(request: HttpRequest, classroom: Classroom, assignment: UUID) -> HttpResponse:
    found = get_object_or_404(classroom.assignments, id=assignment)
    form = EditForm(found, request.POST or None)
    if form.is_valid():
        with errors_shown_on(form):
            # A copy, so that a refused change does not show on the page.
            copy = get_object_or_404(classroom.assignments, id=assignment)
            assignments.change(copy, **form.options())
            messages.success(request, _("Saved."))
            return redirect("assignment", classroom.id, assignment)
    context = {
        "classroom": classroom,
        "assignment": found,
        "form": form,
        "about": [found.activity.count_rounds(found.rounds), *found.activity.describe(found)],
        "links": found.activity.links(classroom, found).items(),
    }
    return render(request, "teacher/assignment.html", context)


@require_POST
@for_own_class
def repeat(request: HttpRequest, classroom: Classroom, assignment: UUID) -> HttpResponse:
    found = get_object_or_404(classroom.assignments, id=assignment)
    if not (found.whole_class or found.work_of_its_class().exists()):
        return redirect("assign", classroom.id)  # Its students have all left.
    again = assignments.repeat(found)
    messages.success(request, _("Assigned again, to the same students."))
    return redirect("assignment", classroom.id, again.id)


@require_POST
@for_own_class
def archive(request: HttpRequest, classroom: Classroom, assignment: UUID) -> HttpResponse:
    found = get_object_or_404(classroom.assignments, id=assignment)
    assignments.archive(found, archived="restore" not in request.POST)
    return redirect("assignment", classroom.id, assignment)


@require_POST
@for_own_class
@harmless_to_repeat  # Dealing can be slow, and each preview replaces the last.
def preview(request: HttpRequest, classroom: Classroom, assignment: UUID) -> HttpResponse:
    found = get_object_or_404(classroom.assignments, id=assignment)
    return redirect("board", play.preview(cast(Teacher, request.user), found).game_id)
