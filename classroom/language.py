"""Each person's language, and a class's own signs for multiplying and dividing."""

import re
from typing import Final

from django.http import HttpRequest
from django.utils import translation

from classroom.models import Classroom, Enrolment, Teacher

_DOTS: Final = str.maketrans({"×": "·", "÷": ":"})
_SEPARATOR: Final = re.compile(r"(?<!\S)·(?!\S)")
_TIMES_TABLE: Final = re.compile(r"(?<!\S)×(?=\d)")
_SIGNS_AFTER_A_WORD: Final = re.compile(r"(?<=[a-z] )(?:[+−]\s)*[×÷](?:\s÷)?")
_KEPT_OR_TEXT: Final = re.compile(
    r"""
    <(bdi|textarea|script|title)\b.*?</\1>                # Names, and what someone has typed.
    | <ul\ class="errorlist.*?</ul>                       # These quote what was typed.
    | <[^>]*\ value="[^"]*[0-9a-f-]{36}"[^>]*>[^<]*       # A choice of student, class or drill.
    | <[^>]*\ name="uses_dots"[^>]*>[^<]*                 # The setting's own label.
    | <[^>]*>
    | (?P<text>[^<]+)
    """,
    re.DOTALL | re.VERBOSE,
)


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


def operation_title(sign: str, name: str, uses_dots: bool) -> str:
    """A dot before a word would look like a bullet."""
    return name if uses_dots else f"{sign} {name}"


def with_dots(text: str) -> str:
    """Punctuation must not pass for a sign, nor a sign for punctuation. signs.js does the same."""
    text = _SEPARATOR.sub("|", text)
    text = _TIMES_TABLE.sub("", text)
    return _SIGNS_AFTER_A_WORD.sub(r"“\g<0>”", text).translate(_DOTS)


def page_with_dots(html: str) -> str:
    return _KEPT_OR_TEXT.sub(lambda found: with_dots(found[0]) if found["text"] else found[0], html)
