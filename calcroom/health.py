"""What is wrong with the site, for `/healthz` and for its administrators' pages."""

from datetime import timedelta
from typing import Final

from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from calcroom.backups import folders
from calcroom.middleware import outages
from calcroom.middleware.outages import Outage
from calcroom.server import upkeep, worker
from calcroom.storage import damage

COPY_OVERDUE: Final = timedelta(days=7)  # A USB stick is not plugged in every day.


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    """A proxy asks only whether to send requests here, and play goes on without a worker."""
    outage = _database_outage()
    if request.GET.get("for") == "proxy" and outage in (None, Outage.DAMAGE):
        return _answer("ok")  # With damage too, or the administrator could not see the warning.
    if outage:
        return _answer(f"{outage.value}.", 503)
    if worker.is_down():
        return _answer("The worker has stopped, and is being started again.", 503)
    # Not this server's fault. A 503 would make a load balancer drop every server at once.
    return _answer("ok" if worker.is_heard_anywhere() else "No worker is running.")


def _answer(text: str, status: int = 200) -> HttpResponse:
    response = HttpResponse(f"{text}\n", "text/plain", status=status)
    # The cause was logged once. Django would add a line each time that a monitor asks.
    response._has_been_logged = True  # type: ignore[attr-defined]
    return response


def _database_outage() -> Outage | None:
    if damage.is_known():
        return Outage.DAMAGE
    try:
        with connection.cursor() as cursor:
            if connection.vendor == "sqlite":
                cursor.execute("SELECT count(*) FROM django_migrations")
            elif cursor.execute("SHOW transaction_read_only").fetchone() == ("on",):
                connection.close()  # A new connection may reach a server that takes writes.
                return Outage.READ_ONLY
    except DatabaseError as problem:
        return outages.behind(problem) or Outage.DATABASE
    return None


def for_pages(request: HttpRequest) -> dict[str, object]:
    """A context processor. A template calls these only for an administrator."""
    return {"site_problems": problems, "backups_need_attention": backups_need_attention}


def problems() -> list[str]:
    found = []
    if damage.is_known():
        found.append(
            _(
                "The database is damaged, and new work may be lost. Stop Calcroom now and start "
                "it again. It will say how to restore the latest backup."
            )
        )
    if worker.is_down() or not worker.is_heard_anywhere():
        found.append(
            _(
                "The worker is not running. Children can still play, but pages for families and "
                "puzzle hints must wait. The server's log may say why."
            )
        )
    return found


def backups_need_attention() -> bool:
    copied_at = folders.second_used_at()
    is_overdue = copied_at is not None and timezone.now() - copied_at > COPY_OVERDUE
    return bool(upkeep.status.failure or (upkeep.status.copy_failure and is_overdue))
