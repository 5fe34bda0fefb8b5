"""The activities' settings, as fields of the forms that assign work and open a session."""

from collections.abc import Iterable, Sequence
from typing import Any

from django import forms

from classroom.activity import Layout
from classroom.models.settings import MAX_ROUNDS, Settings

Row = str | tuple[str, str]


def names_in(*rows: Row) -> list[str]:
    return [name for row in rows for name in ([row] if isinstance(row, str) else row)]


class SettingsForm(forms.Form):
    """The service checks the values further, against the models."""

    def add_settings(self, kinds: Sequence[type[Settings]], layouts: Iterable[Layout]) -> None:
        self._kinds = kinds
        for kind in kinds:
            self.fields |= kind.form_fields()
        for layout in layouts:
            for name, label in layout.labels.items():
                self.fields[name].label = label
            for name, text in layout.help_texts.items():
                self.fields[name].help_text = text
        self.fields["rounds"].widget.attrs.update(min=1, max=MAX_ROUNDS)

    def clean(self) -> dict[str, Any]:
        for kind in self._kinds:
            kind.tidy_form(self.cleaned_data)
        return self.cleaned_data

    def fields_in(self, row: Row) -> list[forms.BoundField]:
        return [self[name] for name in names_in(row)]
