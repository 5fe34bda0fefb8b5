"""Send odd requests to the routes. FUZZ_EXAMPLES=100 makes the search a long one."""

import os
from contextlib import contextmanager

from tests.support.routes import RULES
from tests.support.throttles import forget_everyone

IS_LONG = "FUZZ_EXAMPLES" in os.environ
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 4))


@contextmanager
def no_server_error(school):
    """Yields a function that sends a call as someone whom it lets in."""
    errors, statuses = {}, set()

    def send(call, **options):
        forget_everyone()
        try:
            statuses.add(school.send(max(RULES[call.rule]), call, **options).status_code)
        except Exception as error:
            errors[f"{call.method} {call.address} {error!a:.90}"] = f"{call.data!a:.300}"

    yield send
    assert not errors, "\n".join(f"{fault} from {data}" for fault, data in errors.items())
    assert {200, 400} <= statuses
    assert max(statuses) < 500
