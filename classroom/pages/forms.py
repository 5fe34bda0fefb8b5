"""What several pages' forms share. The services have the last word on what is valid."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Final
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from classroom.activity import Layout
from classroom.models import Classroom
from classroom.models.classes import level_choices
from classroom.models.settings import Settings
from classroom.pages.repeats import note_refusal
from classroom.reports import roll
from classroom.reports.scope import FIRST_DAY, LAST_DAY, PERIODS, days_of, today_in

CHOSEN_DAYS: Final = "days"

Row = str | tuple[str, str]


@contextmanager
def errors_shown_on(form: forms.BaseForm, field_for: Callable[[str], str] = str) -> Iterator[None]:
    """Put a service's refusal on the form, and carry on after the block.

    `field_for` gives the form's field for each of the service's arguments, if their names differ.
    """
    try:
        yield
    except ValidationError as refusal:
        by_field = (
            refusal.message_dict if hasattr(refusal, "error_dict") else {"": refusal.messages}
        )
        for argument, sentences in by_field.items():
            field = field_for(argument)
            for sentence in sentences:
                form.add_error(field if field in form.fields else None, sentence)


@contextmanager
def errors_as_messages(request: HttpRequest) -> Iterator[None]:
    """For a button that has no form to show a service's refusal on."""
    try:
        yield
    except ValidationError as refusal:
        messages.error(request, " ".join(refusal.messages))
        note_refusal(request)


def who_field() -> forms.ChoiceField:
    """The style sheet hides the form's `students` while the whole class is chosen."""
    return forms.ChoiceField(
        label=_("Who"),
        choices=[("class", _("The whole class")), ("chosen", _("Chosen students"))],
        initial="class",
        widget=forms.RadioSelect,
    )


def students_field(classroom: Classroom) -> forms.TypedMultipleChoiceField:
    """It cleans to their ids."""
    return forms.TypedMultipleChoiceField(
        label=_("Students"),
        choices=[(each.student_id, each.label) for each in roll.of_class(classroom)],
        coerce=UUID,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )


def level_field(
    label: StrOrPromise, default: StrOrPromise, help_text: StrOrPromise = ""
) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label,
        help_text=help_text,
        choices=lambda: [("", default), *level_choices()],
        coerce=int,
        empty_value=None,
        required=False,
    )


def day_field(label: Any, required: bool = False) -> forms.DateField:
    too_far = _("That is too far away. Check the year.")
    return forms.DateField(
        label=label,
        required=required,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        validators=[MinValueValidator(FIRST_DAY, too_far), MaxValueValidator(LAST_DAY, too_far)],
    )


class DatesForm(forms.Form):
    """A period, or chosen days. Either way, it cleans to a first and a last day."""

    classroom: Classroom
    period = forms.ChoiceField(
        label=_("When"),
        choices=[*PERIODS.items(), (CHOSEN_DAYS, _("Chosen days"))],
        initial="all",
        required=False,
    )
    first_day = day_field(_("First day"))
    last_day = day_field(_("Last day"))

    def clean(self) -> dict[str, Any]:
        """The page hides the days unless they are chosen, so any left filled in do not count."""
        given = self.cleaned_data
        if given.get("period") != CHOSEN_DAYS:
            days = days_of(given.get("period") or "all", today_in(self.classroom))
            given["first_day"], given["last_day"] = days
            for hidden in ("first_day", "last_day"):
                self.errors.pop(hidden, None)
        elif (given.get("first_day") or FIRST_DAY) > (given.get("last_day") or LAST_DAY):
            self.add_error("last_day", _("This is before the first day."))
        return given


def names_in(*rows: Row) -> list[str]:
    return [name for row in rows for name in ([row] if isinstance(row, str) else row)]


class SettingsForm(forms.Form):
    """The service checks the values further, against the models."""

    def add_settings(
        self, kinds: Sequence[type[Settings]], layouts: Iterable[Layout], most_rounds: int
    ) -> None:
        self._kinds = kinds
        for kind in kinds:
            self.fields |= kind.form_fields()
        for layout in layouts:
            for name, label in layout.labels.items():
                self.fields[name].label = label
            for name, text in layout.help_texts.items():
                self.fields[name].help_text = text
        self.fields["rounds"].widget.attrs.update(min=1, max=most_rounds)

    def clean(self) -> dict[str, Any]:
        for kind in self._kinds:
            kind.tidy_form(self.cleaned_data)
        return self.cleaned_data

    def add_error(self, field: str | None, error: Any) -> None:
        """The page opens at the first field to mend, which may be far down."""
        super().add_error(field, error)
        for name in self.errors.keys() & self.fields.keys():
            self.fields[name].widget.attrs["autofocus"] = True

    def fields_in(self, row: Row) -> list[forms.BoundField]:
        return [self[name] for name in names_in(row)]
