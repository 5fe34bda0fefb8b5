"""Send an LMS its scores and fetch its rosters, one call at a time."""

import logging
import threading
from datetime import datetime, timedelta
from typing import Any, Final
from uuid import UUID

from django.core.exceptions import ObjectDoesNotExist
from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

from classroom.lti import failures, members
from classroom.lti.failures import LmsError, Of
from classroom.lti.protocol.services import Services
from classroom.models import Course, LmsLink, LmsScore, Platform
from classroom.services import lms_scores
from classroom.services.lms_scores import LONGEST_OUTAGE_WAIT, ROSTER_EVERY, TURN_LASTS
from db.transactions import writing

FIRST_WAIT: Final = timedelta(seconds=15)  # It doubles with each failure.
PATIENCE: Final = timedelta(seconds=5)

logger = logging.getLogger(__name__)


def start(platform: UUID) -> None:
    """On a thread of its own, since the worker's one thread also deals cards."""

    def run() -> None:
        try:
            deliver(platform)
        except Exception:
            logger.exception("Could not finish calling an LMS")
        finally:
            connection.close()

    if lms_scores.platforms_due(timezone.now()).filter(id=platform).exists():
        threading.Thread(target=run, name="lms", daemon=True).start()


def deliver(id: UUID) -> None:
    """Only one worker has a platform's turn at a time, so no score is sent twice."""
    row = Platform.objects.filter(id=id)

    def keep_turn() -> None:
        _update(row, busy_until=timezone.now() + TURN_LASTS)

    # Asked again after each turn, for a score whose message came as the turn was ending.
    while platform := _take_turn(id):
        try:
            services = Services(platform, before_each_call=keep_turn)
            while _make_next_call(platform, services):
                pass
        finally:
            _update(row, busy_until=None)


def fetch_roster_now(course: Course) -> None:
    """For someone who is waiting, so it gives up sooner. The worker then tries the whole."""
    deadline = timezone.now() + PATIENCE

    def check_time() -> None:
        if timezone.now() > deadline:
            raise LmsError("slow")

    _fetch_roster(course, Services(course.platform, before_each_call=check_time))


def _fetch_roster(course: Course, services: Services) -> None:
    asked_at = timezone.now()
    # Unless someone has asked for it again meanwhile.
    row = Course.objects.filter(id=course.id, roster_due_at=course.roster_due_at)
    try:
        members.follow(course, services.roster(course.roster_url), asked_at)
    except ObjectDoesNotExist:  # The class, or a child, has just been erased.
        _update(row, roster_due_at=asked_at + FIRST_WAIT)
    except LmsError as error:
        due_at = _after(course.roster_tries, ROSTER_EVERY)
        _update(row, roster_due_at=due_at, roster_tries=course.roster_tries + 1)
        failures.note(error, Of.ROSTER, course.platform, course)
    else:
        _update(row, roster_due_at=asked_at + ROSTER_EVERY, roster_tries=0)
        with writing():
            course.failures.filter(of=Of.ROSTER).delete()


def _take_turn(id: UUID) -> Platform | None:
    now = timezone.now()
    platform = lms_scores.platforms_due(now).filter(id=id).first()
    if platform is None:
        return None
    free = Platform.objects.filter(id=id).exclude(busy_until__gt=now).exclude(retry_at__gt=now)
    with writing():
        return platform if free.update(busy_until=now + TURN_LASTS) else None


def _make_next_call(platform: Platform, services: Services) -> bool:
    now = timezone.now()
    owed = lms_scores.owed().filter(link__platform=platform, due_at__lte=now)
    in_order = owed.select_related("link__course", "link__assignment", "student", "mover")
    score = in_order.order_by("tries", "id").first()
    course = lms_scores.rosters_due(now).filter(platform=platform).first()
    if score and not (score.tries and course):  # One that always fails must not hold up rosters.
        return _send(platform, score, services)
    if course:
        _fetch_roster(course, services)
    return course is not None


def _send(platform: Platform, score: LmsScore, services: Services) -> bool:
    """Gives whether the LMS is worth calling again now."""
    link, course = score.link, score.link.course
    row = LmsScore.objects.filter(id=score.id, made_at=score.made_at)  # Empty once outdated.
    whole = Platform.objects.filter(id=platform.id)
    try:
        if not link.column_url:
            link.column_url = services.column_for(link, score.out_of)
            _update(LmsLink.objects.filter(id=link.id), column_url=link.column_url)
        services.send(score)
    except LmsError as error:
        is_outage = error.reason in failures.OUTAGES
        due_at = score.due_at if is_outage else _after(score.tries, ROSTER_EVERY)
        _update(row, tries=score.tries + 1, due_at=due_at)
        if is_outage:
            retry_at = _after(platform.outages, LONGEST_OUTAGE_WAIT)
            _update(whole, outages=platform.outages + 1, retry_at=retry_at)
        failures.note(error, Of.SCORE, platform, course)
        return not is_outage
    _update(row, due_at=None)
    if platform.outages:
        platform.outages = 0
        _update(whole, outages=0, retry_at=None)
    if not lms_scores.owed().filter(link__course=course, tries__gt=0).exists():
        with writing():
            course.failures.filter(of=Of.SCORE).delete()
    return True


def _update(row: QuerySet[Any], **fields: object) -> None:
    """One row in each transaction, so it needs no lock."""
    with writing():
        row.update(**fields)


def _after(tries: int, longest: timedelta) -> datetime:
    return timezone.now() + min(FIRST_WAIT * (1 << min(tries, 20)), longest)
