from django import forms
from django.utils.translation import gettext_lazy as _


def who_field() -> forms.ChoiceField:
    """The style sheet hides the form's `students` while the whole class is chosen."""
    return forms.ChoiceField(
        label=_("Who"),
        choices=[("class", _("The whole class")), ("chosen", _("Chosen students"))],
        initial="class",
        widget=forms.RadioSelect,
    )
