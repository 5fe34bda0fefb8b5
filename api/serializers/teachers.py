from rest_framework import serializers

from api.serializers.base import Shape
from classroom.models import ApiToken


class TeacherSerializer(Shape):
    id = serializers.UUIDField(read_only=True)
    username = serializers.CharField(max_length=150)


class TokenSerializer(serializers.ModelSerializer[ApiToken]):
    class Meta:
        model = ApiToken
        fields = ["id", "name", "created_at", "last_used_at"]
