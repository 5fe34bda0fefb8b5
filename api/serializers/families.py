from rest_framework import serializers

from api.serializers.base import Shape
from api.serializers.reports import NamedSerializer
from api.serializers.scope import ScopeSerializer
from classroom.models import FamilyBatch


class NewFamilyBatchSerializer(ScopeSerializer):
    """With nothing given, the whole class and all its play."""

    session = assignment = game = None  # type: ignore[assignment]
    paper = serializers.ChoiceField(
        FamilyBatch.Paper.values,
        required=False,
        help_text="By default, the usual size in the class's time zone.",
    )


class NotPrintedSerializer(NamedSerializer):
    pass  # The published schema has it under this name.


class FamilyBatchSerializer(Shape):
    id = serializers.UUIDField()
    status = serializers.ChoiceField(FamilyBatch.Status.values)
    done = serializers.IntegerField(help_text="Students dealt with so far.")
    total = serializers.IntegerField()
    has_pdf = serializers.BooleanField(help_text="It is done, and has at least one page.")
    not_printed = NotPrintedSerializer(
        many=True, help_text="They have no page, since no font on the server has their name."
    )
    lacks_class_name = serializers.BooleanField(
        help_text="The pages leave out the class's name, since no font on the server has it."
    )
    first_day = serializers.DateField(allow_null=True)
    last_day = serializers.DateField()
    paper = serializers.ChoiceField(FamilyBatch.Paper.values)
    expires_at = serializers.DateTimeField()
