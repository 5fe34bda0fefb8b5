"""Carry events between processes over Redis, on threads that no move waits for."""

import json
import logging
import threading
import time
from functools import cache
from typing import TYPE_CHECKING, Any, Final, NoReturn
from uuid import uuid4

from django.conf import settings

from classroom.live import hub
from classroom.outbox import Outbox

if TYPE_CHECKING:  # It is slow to load, and most sites have no Redis.
    import redis

RESYNC: Final = "resync"  # Events may have been missed.
CHANNEL: Final = "calcroom:events"
PING_SECONDS: Final = 2

_Event = tuple[list[str], str]  # Its topics, and what it says.

logger = logging.getLogger(__name__)
_this_process: Final = uuid4().hex


def publish(topics: list[str], event: str) -> None:
    _outbox.put((topics, event))


def start_listening() -> None:
    threading.Thread(target=_keep_listening, name="relay-in", daemon=True).start()


def _connect() -> "redis.Redis":
    import redis

    return redis.Redis.from_url(settings.REDIS_URL, socket_timeout=0.5, socket_connect_timeout=0.5)


def _send(event: _Event) -> None:
    client().publish(CHANNEL, json.dumps([_this_process, *event]))


def _as_resync(missed: list[_Event]) -> _Event:
    """A listener may not notice a short outage, so it is told what it has missed."""
    return list({topic for topics, _ in missed for topic in topics}), RESYNC


client: Final = cache(_connect)
_outbox: Final = Outbox("events", _send, merge=_as_resync)


def _keep_listening() -> NoReturn:
    """While Redis is away, each failed try makes the screens fetch, which amounts to polling."""
    import redis

    was_connected = True
    while True:
        own: Any = _connect()
        try:
            with own, own.pubsub() as subscription:
                subscription.subscribe(CHANNEL)
                _next_message(subscription)
                was_connected = True
                hub.deliver_to_all(RESYNC)
                _pass_on(subscription)
        except redis.RedisError as problem:
            if was_connected:
                logger.warning("Lost Redis, so screens will poll until it is back: %s", problem)
            was_connected = False
        hub.deliver_to_all(RESYNC)
        time.sleep(PING_SECONDS)


def _pass_on(subscription: Any) -> NoReturn:
    while True:
        message = _next_message(subscription)
        if message["type"] == "message":
            origin, topics, event = json.loads(message["data"])
            if origin != _this_process:
                hub.deliver(topics, event)


def _next_message(subscription: Any) -> Any:
    """A frozen Redis closes nothing, so silence is tested with a ping."""
    import redis

    if message := subscription.get_message(timeout=PING_SECONDS):
        return message
    subscription.ping()
    if message := subscription.get_message(timeout=PING_SECONDS):
        return message
    raise redis.TimeoutError("no answer to a ping")
