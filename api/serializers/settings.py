"""Every activity's settings, as fields of an assignment or a session."""

from typing import Any, TypeVar

from rest_framework import serializers

from api.serializers.fields import ShortListField
from classroom.models.settings import SeveralOf, WithSettings

_Row = TypeVar("_Row", bound=WithSettings)


class WithSettingsSerializer(serializers.ModelSerializer[_Row]):
    """A request's settings stay at its top level, where the services look for them."""

    is_answer = False

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        fields = super().get_fields()
        model: Any = self.Meta.model
        for kind in model.kinds_of_settings():
            for name in kind.names():
                setting: Any = kind._meta.get_field(name)
                # A row may be older than the activity that brought this setting.
                reading = {"source": f"settings.{name}", "default": setting.get_default()}
                fields[name] = self._field_for(setting, **(reading if self.is_answer else {}))
        return fields

    def _field_for(self, setting: Any, **more: Any) -> serializers.Field[Any, Any, Any, Any]:
        if isinstance(setting, SeveralOf):
            one, most = serializers.ChoiceField(setting.options), len(setting.options)
            return ShortListField(child=one, max_length=most, required=False, **more)
        kind, options = self.build_standard_field(setting.name, setting)
        return kind(**options, **more)
