"""Sentences for players, kept apart from their values so that the site can translate them."""

from collections.abc import Callable

from msgspec import Struct


def gettext_noop(template: str) -> str:
    """Mark a sentence for `makemessages` without importing Django."""
    return template


class Message(Struct, frozen=True):
    template: str
    values: dict[str, str] = {}

    def render(self, translate: Callable[[str], str]) -> str:
        return translate(self.template) % self.values

    def __str__(self) -> str:
        return self.template % self.values


def say(template: str, **values: object) -> Message:
    return Message(template, {name: str(value) for name, value in values.items()})
