"""Each person's language, and a class's own signs for multiplying and dividing."""

import re
from typing import Final

from django.http import HttpRequest
from django.utils import translation

from classroom.models import Classroom, Enrolment, Teacher

_DOTS: Final = str.maketrans({"×": "·", "÷": ":"})
# Names, what someone has typed, and the markup itself stay as they are.
_KEPT_OR_SIGN: Final = re.compile(r"(?s)<(bdi|textarea|script)\b.*?</\1>|<[^>]*>|([×÷])")


def speak_to(person: object) -> None:
    """For the rest of this request. A teacher with no choice, and a stranger, get the browser's."""
    if isinstance(person, Enrolment):
        translation.activate(person.classroom.language)
    elif isinstance(person, Teacher) and person.language:
        translation.activate(person.language)


def write_signs_of(request: HttpRequest, classroom: Classroom) -> None:
    """Have the page written with this class's signs."""
    vars(request)["uses_dots"] = classroom.uses_dots


def speak_to_class(request: HttpRequest, classroom: Classroom) -> None:
    translation.activate(classroom.language)
    write_signs_of(request, classroom)


def with_dots(text: str) -> str:
    return text.translate(_DOTS)


def page_with_dots(html: str) -> str:
    return _KEPT_OR_SIGN.sub(lambda found: with_dots(found[0]) if found[2] else found[0], html)
