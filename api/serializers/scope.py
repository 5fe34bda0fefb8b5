from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from api.serializers.base import Shape
from classroom.activity import ACTIVITIES
from classroom.reports.scope import FIRST_DAY, LAST_DAY, PERIODS


class DayField(serializers.DateField):
    def to_internal_value(self, value: Any) -> Any:
        day = super().to_internal_value(value)
        if not FIRST_DAY <= day <= LAST_DAY:
            raise serializers.ValidationError(_("That is too far away. Check the year."))
        return day


class ScopeSerializer(Shape):
    """What a report counts. With nothing given, it counts everything."""

    period = serializers.ChoiceField(
        list(PERIODS), required=False, help_text="Weeks start on Monday, in the class's time zone."
    )
    first_day = DayField(required=False, help_text="In place of `period`.")
    last_day = DayField(required=False)
    session = serializers.UUIDField(required=False)
    assignment = serializers.UUIDField(required=False)
    game = serializers.ChoiceField(list(ACTIVITIES), required=False)
    student = serializers.UUIDField(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "period" in attrs and attrs.keys() & {"first_day", "last_day"}:
            raise serializers.ValidationError({"period": _("Give a period or days, not both.")})
        if attrs.get("first_day", FIRST_DAY) > attrs.get("last_day", LAST_DAY):
            raise serializers.ValidationError({"last_day": _("This is before the first day.")})
        return attrs
