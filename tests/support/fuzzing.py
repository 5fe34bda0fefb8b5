"""Send odd requests to the routes. FUZZ_EXAMPLES=100 makes the search a long one."""

import os
from contextlib import contextmanager

import pytest
from django.http import QueryDict

from tests.support.routes import RULES
from tests.support.throttles import forget_everyone

IS_LONG = "FUZZ_EXAMPLES" in os.environ
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 4))

UNSTORABLE = ["a\0", "a\ud800", 10**30]
ODD = [
    *("", " ", -1, 0, 2**31, 1e308, None, True, [[]], {"a": "\0"}, "²", "NaN", "9" * 5000),
    *("0001-01-01", "9999-12-27", "9999-12-31", "0001-01-01T00:00+23:59"),
    *("../..", "a\r\n", ", a", "http://[", "00000000-0000-4000-8000-000000000000"),
]
JUNK = UNSTORABLE + ODD if IS_LONG else UNSTORABLE


@contextmanager
def collecting_errors():
    """Yields a function that makes a request, so that one run tells of every server error."""
    errors, statuses = {}, set()

    def attempt(where, given, request):
        forget_everyone()
        try:
            status = request().status_code
            assert status < 500, status
            statuses.add(status)
        except Exception as error:
            errors[f"{where} {error!a:.90}"] = f"{given!a:.300}"

    yield attempt
    assert not errors, "\n".join(f"{fault} from {data}" for fault, data in errors.items())
    assert min(statuses) < 400 <= max(statuses), "Some should get through, and some be refused."


@contextmanager
def no_server_error(school):
    """Yields a function that sends a call as someone whom it lets in."""
    with collecting_errors() as attempt:

        def send(call, **options):
            where, person = f"{call.method} {call.address}", max(RULES[call.rule])
            attempt(where, (call.data, options), lambda: school.send(person, call, **options))

        yield send


@contextmanager
def names_read():
    """Yields the names that are looked up in any query or form meanwhile, sent or not."""
    names = set()

    def noting(look_up):
        return lambda given, name, *rest, **more: (
            names.add(name) or look_up(given, name, *rest, **more)
        )

    with pytest.MonkeyPatch.context() as patch:
        for method in ("__getitem__", "__contains__", "getlist"):
            patch.setattr(QueryDict, method, noting(getattr(QueryDict, method)))
        yield names
    names.discard("csrfmiddlewaretoken")


def each_part_replaced(value, junk):
    """Copies of a JSON value, each with the junk in another place, at any depth."""
    if isinstance(value, dict):
        for name, part in value.items():
            yield from ({**value, name: new} for new in (junk, *each_part_replaced(part, junk)))
    elif isinstance(value, list) and value:
        yield from ([new, *value[1:]] for new in (junk, *each_part_replaced(value[0], junk)))
