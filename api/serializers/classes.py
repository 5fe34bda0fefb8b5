from rest_framework import serializers

from api.serializers.base import Shape
from classroom.accounts import credentials
from classroom.models import Classroom, Student


class ClassSerializer(serializers.ModelSerializer[Classroom]):
    class Meta:
        model = Classroom
        fields = [
            "id",
            "name",
            "join_code",
            "level",
            "floor",
            "ceiling",
            "gentle",
            "time_zone",
            "threshold",
            "is_demo",
            "language",
            "uses_dots",
            "archived_at",
        ]


class ClassChangeSerializer(ClassSerializer):
    archived = serializers.BooleanField(required=False)

    class Meta(ClassSerializer.Meta):
        fields = [*ClassSerializer.Meta.fields, "archived"]


class ClassFilterSerializer(Shape):
    archived = serializers.BooleanField(required=False, allow_null=True)


class NextYearSerializer(serializers.ModelSerializer[Classroom]):
    class Meta:
        model = Classroom
        fields = ["name", "level"]


class OtherClassSerializer(Shape):
    classroom = serializers.UUIDField()


class StudentSerializer(serializers.ModelSerializer[Student]):
    pin = serializers.SerializerMethodField()

    class Meta:
        model = Student
        fields = ["id", "name", "level", "floor", "ceiling", "gentle", "pin", "school_id"]
        extra_kwargs = {
            "level": {
                "required": False,
                "help_text": "Their level now. Setting it restarts them there.",
            }
        }

    def get_pin(self, student: Student) -> str:
        return credentials.pin_of(student)


class SignInSerializer(Shape):
    join_code = serializers.CharField(max_length=32)
    student = serializers.UUIDField()
    pin = serializers.CharField(max_length=32)


class SignedInSerializer(Shape):
    id = serializers.UUIDField(source="student.id")
    name = serializers.CharField(source="student.name")
    classroom = serializers.UUIDField(source="classroom_id")
