"""The box for pasting names. Its script previews them, with the reader that reads them here."""

from typing import Any, Final

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.models.classes import MAX_CLASS_SIZE
from classroom.reports import imports
from classroom.rosters.roster import COMMAS, Corrections, Roster

_MOST_NAMED: Final = 5


class PasteForm(forms.Form):
    """`names` cleans to a roster, or to None if it is empty."""

    lines = forms.JSONField(required=False)
    commas = forms.ChoiceField(choices=[(each, each) for each in COMMAS], required=False)
    previewed = forms.BooleanField(required=False)
    names = forms.CharField(
        label=_("Students' names"),
        help_text=_("Type them, or paste them from a document or a spreadsheet."),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 5, "spellcheck": "false"}),
    )

    def clean_lines(self) -> dict[str, Any]:
        lines = self.cleaned_data["lines"] or {}
        if isinstance(lines, dict) and all(isinstance(n, str | None) for n in lines.values()):
            return lines
        raise ValidationError(_("The corrections could not be read. Make them again."))

    def clean_names(self) -> Roster | None:
        given = self.cleaned_data
        if not (text := given["names"]).strip():
            return None
        # Far too many are refused unread. The class itself counts the names exactly.
        if sum(1 for line in text.splitlines() if line.strip()) > 2 * MAX_CLASS_SIZE:
            raise ValidationError(
                _("A class holds up to %(limit)s students."), params={"limit": MAX_CLASS_SIZE}
            )
        corrections = Corrections(lines=given.get("lines", {}), commas=given.get("commas") or None)
        roster = imports.read(text.encode(), corrections)
        if roster.problems:
            raise ValidationError([problem.render(gettext) for problem in roster.problems])
        if not given["previewed"]:
            _check_needs_no_look(roster)
        return roster


def _check_needs_no_look(roster: Roster) -> None:
    """A press can come before the preview does. Then only plain names go straight through."""
    if roster.left_out:
        named = [f"“{each.name}”" for each in roster.left_out[:_MOST_NAMED]]
        more = ["…"] * (len(roster.left_out) > _MOST_NAMED)
        raise ValidationError(
            _("Check the list, and press the button again. Left out: %(names)s."),
            params={"names": ", ".join(named + more)},
        )
    if asked := roster.reading.comma_question:
        raise ValidationError(
            _("Check whether “%(text)s” is one child or two, and press the button again."),
            params={"text": asked.text},
        )
    if len({each.classes for each in roster.students}) > 1:
        raise ValidationError(
            _("This list names several classes. To put everyone in one, press the button again.")
        )
