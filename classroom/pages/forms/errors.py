from collections.abc import Iterator
from contextlib import contextmanager

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest


@contextmanager
def errors_shown_on(form: forms.BaseForm) -> Iterator[None]:
    """Put a service's refusal on the form, and carry on after the block."""
    try:
        yield
    except ValidationError as refusal:
        by_field = (
            refusal.message_dict if hasattr(refusal, "error_dict") else {"": refusal.messages}
        )
        for field, sentences in by_field.items():
            for sentence in sentences:
                form.add_error(field if field in form.fields else None, sentence)


@contextmanager
def errors_as_messages(request: HttpRequest) -> Iterator[None]:
    """For a button that has no form to show a service's refusal on."""
    try:
        yield
    except ValidationError as refusal:
        messages.error(request, " ".join(refusal.messages))
