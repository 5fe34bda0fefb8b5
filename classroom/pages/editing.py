"""A form that edits a row saves only what the teacher changed on the page."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _


class OnlyChanges(forms.Form):
    """The page carries the values that it was drawn with, and `initial` has the present ones.

    A field that was left alone cleans to its present value. One that has also been changed
    elsewhere is refused, once.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            is_carried = self.add_initial_prefix(name) in self.data
            field.show_hidden_initial = is_carried or not self.is_bound

    def clean(self) -> dict[str, Any]:
        super().clean()
        for each in (self[name] for name in list(self.cleaned_data)):
            if not each.field.show_hidden_initial:
                continue
            if each.name not in self.changed_data:
                self.cleaned_data[each.name] = each.field.clean(each.initial)
            elif self._would_overwrite(each):
                self._warn_about(each)
        return self.cleaned_data

    def _would_overwrite(self, each: forms.BoundField) -> bool:
        drawn_with = self.data[each.html_initial_name]
        return all(each.field.has_changed(each.initial, value) for value in (drawn_with, each.data))

    def _warn_about(self, each: forms.BoundField) -> None:
        present = "" if each.initial is None else each.initial
        shown = dict(getattr(each.field, "choices", ())).get(present, present)
        sentence = _(
            "This was changed to “%(value)s” after you opened the page, so nothing was saved. "
            "Save again to replace it."
        )
        self.add_error(each.name, sentence % {"value": shown})
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data[each.html_initial_name] = str(present)
