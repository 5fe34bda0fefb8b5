"""What a teacher can set. Each activity declares its own, and a row keeps them all as JSON."""

from collections.abc import Iterable, Mapping
from typing import Any, Final, Self

from django import forms
from django.apps.registry import Apps
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from classroom.activity import Activity

MAX_ROUNDS: Final = 200  # Each activity may allow fewer.


def between(least: int, most: int) -> list[Any]:
    return [MinValueValidator(least), MaxValueValidator(most)]


class Settings(models.Model):
    """A model with no table, so that one declaration gives the form, the API and the checks.

    Activities that use the same name for a field share that setting.
    """

    class Meta:
        abstract = True
        apps = Apps()  # Keeps it out of migrations and backups.

    @classmethod
    def names(cls) -> list[str]:
        return [field.name for field in cls._meta.fields if not field.primary_key]

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> Self:
        return cls(**{name: stored[name] for name in cls.names() if name in stored})

    def label_of(self, name: str) -> str:
        """The words for a setting's present choice."""
        return str(getattr(self, f"get_{name}_display")() or "")

    @classmethod
    def form_fields(cls) -> dict[str, forms.Field]:
        return forms.fields_for_model(cls, cls.names())

    @classmethod
    def tidy_form(cls, given: dict[str, Any]) -> None:
        """Undo any choice that the page was hiding when it was sent."""


class SeveralOf(models.JSONField[list[int], list[int]]):
    """A setting that holds any of some numbers, in order."""

    def __init__(self, *args: Any, options: Iterable[int], **kwargs: Any) -> None:
        super().__init__(*args, default=list, blank=True, **kwargs)
        self.options = list(options)

    def to_python(self, value: Iterable[int]) -> list[int]:
        return sorted(set(value))


class WithSettings(models.Model):
    """An assignment or a session. The API shows every activity's settings on each."""

    rounds = models.PositiveSmallIntegerField(
        _("rounds"), default=10, validators=between(1, MAX_ROUNDS)
    )
    settings = models.JSONField(default=dict, blank=True, editable=False)

    class Meta:
        abstract = True

    def clean(self) -> None:
        for kind in self.kinds_of_settings():
            settings = kind.read(self.settings)
            settings.clean_fields()
            settings.clean()
        self.rounds = self.activity.fixed_rounds(self.settings) or self.rounds
        try:
            MaxValueValidator(self.activity.most_rounds)(self.rounds)
        except ValidationError as too_many:
            raise ValidationError({"rounds": too_many}) from None

    @property
    def activity(self) -> Activity:
        raise NotImplementedError

    @classmethod
    def kinds_of_settings(cls) -> list[type[Settings]]:
        raise NotImplementedError

    def take_settings(self, given: dict[str, Any]) -> dict[str, Any]:
        """Remove the settings from `given`. Gives them, with those it has and the defaults."""
        settings = {}
        for kind in self.kinds_of_settings():
            wanted = kind.read(self.settings | given)
            for name in kind.names():
                field: Any = kind._meta.get_field(name)
                settings[name] = field.to_python(getattr(wanted, name))
        for name in settings:
            given.pop(name, None)
        return settings
