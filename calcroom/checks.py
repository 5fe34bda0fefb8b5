"""System checks of the environment. Django runs them as a command starts."""

import os
from ipaddress import ip_network
from typing import Any, Final

from django.conf import settings
from django.core import checks

SHORTEST_KEY: Final = 50  # These two are what `check --deploy` asks for.
FEWEST_DIFFERENT: Final = 5


@checks.register(checks.Tags.security)
def key_is_strong(**options: Any) -> list[checks.Warning]:
    """Only a warning, since another key means new sign-in cards."""
    key = settings.SECRET_KEY
    if len(key) >= SHORTEST_KEY and len(set(key)) >= FEWEST_DIFFERENT:
        return []
    text = (
        "The secret key could be guessed, and every PIN with it. Set CALCROOM_SECRET_KEY to "
        f"{SHORTEST_KEY} or more random characters, run `calcroom adopt-key`, then print new "
        "sign-in cards."
    )
    return [checks.Warning(text, id="calcroom.W001")]


@checks.register(checks.Tags.security)
def only_proxies_are_trusted(**options: Any) -> list[checks.Warning]:
    entries = filter(None, map(str.strip, os.environ.get("FORWARDED_ALLOW_IPS", "").split(",")))
    return [
        checks.Warning(f"FORWARDED_ALLOW_IPS has {entry}, {fault}.", id="calcroom.W002")
        for entry in entries
        if (fault := _fault_of(entry))
    ]


def _fault_of(entry: str) -> str | None:
    try:
        is_everyone = entry == "*" or ip_network(entry).prefixlen == 0
    except ValueError:  # uvicorn would pass over it in silence.
        return "which is not an address or a network, such as 10.0.0.5 or 10.0.0.0/24"
    return "so anyone can pose as any address. List only your proxies" if is_everyone else None
