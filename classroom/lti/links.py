"""What a link in a course opens: a drill, or the Daily Deal.

A link to a drill also holds its settings, so a copy in another course can set it afresh there.
"""

import re
from contextlib import suppress
from typing import Any, Final, NamedTuple
from uuid import UUID, uuid5

from django.core import signing
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import locks
from classroom.lti import members
from classroom.lti.claims import COLUMN_SCOPE, SCORE_SCOPE, Gradebook, Launch
from classroom.models import Assignment, Classroom, Course, LmsLink, Platform
from classroom.services import assignments, lms_scores
from db.transactions import writing

MOST_DEALS: Final = 200
_SALT: Final = "calcroom.lti.drill"
_WORK: Final = re.compile(r"daily-(?P<deals>[1-9][0-9]{0,2})|drill-(?P<drill>[0-9a-f]{32})")


class Pick(NamedTuple):
    title: str
    out_of: int
    custom: dict[str, str]


def to_daily_deal(deals: int) -> Pick:
    return Pick(_("Daily Deal"), deals, {"calcroom_work": f"daily-{deals}"})


def to_drill(drill: Assignment) -> Pick:
    options = {name: getattr(drill, name) for name in ("title", "game", "rounds")}
    own = drill.activity.settings.names()
    options |= {name: value for name, value in drill.settings.items() if name in own}
    copy = signing.Signer(salt=_SALT).sign_object(options, compress=True)
    custom = {"calcroom_work": f"drill-{drill.id.hex}", "calcroom_drill": copy}
    return Pick(str(drill), drill.rounds, custom)


def new_drill(classroom: Classroom, id: UUID, **options: Any) -> Assignment:
    """Once for this id, however often the form is sent."""
    with writing():
        locks.for_change(classroom)
        drill = classroom.assignments.filter(id=id).first()
        if drill is None:
            drill = assignments.assign(classroom, id=id, **options)
            assignments.number_title(drill)
    return drill


def opened(platform: Platform, course: Course, launch: Launch) -> LmsLink | None:
    """None if it names no work. The first to open it tells Calcroom where its scores go."""
    classroom, work = course.classroom, _WORK.fullmatch(launch.custom_value("calcroom_work"))
    if not (classroom and work and launch.resource) or classroom.archived_at:
        return None
    urls = _gradebook_urls(launch.gradebook or Gradebook())
    own = course.links.filter(resource_id=launch.resource.id)
    if link := own.filter(work=work[0], platform=platform, **urls).first():
        return link
    with writing():
        locks.for_change(classroom)
        Course.objects.get(id=course.id, classroom=classroom)  # It may just have been unlinked.
        own.exclude(work=work[0]).delete()
        link = own.first() or LmsLink(
            course=course,
            resource_id=launch.resource.id,
            work=work[0],
            deals=int(work["deals"]) if work["deals"] else None,
            assignment=_drill_in(classroom, work, launch) if work["drill"] else None,
            first_day=classroom.day_at(timezone.now()),
        )
        if not (link.deals or link.assignment):
            return None
        if link.column_url and urls.get("column_url", link.column_url) != link.column_url:
            link.scores.all().delete()  # The new column has none of them.
        for name, url in urls.items():
            setattr(link, name, url)
        link.platform = platform
        link.save()
        lms_scores.note([link], members.placed_in(course))  # Some may have done it already.
    return link


def _drill_in(classroom: Classroom, work: re.Match[str], launch: Launch) -> Assignment | None:
    if drill := classroom.assignments.filter(id=work["drill"]).first():
        return drill
    with suppress(signing.BadSignature, UnicodeError, ValidationError):
        options = signing.Signer(salt=_SALT).unsign_object(launch.custom_value("calcroom_drill"))
        return new_drill(classroom, uuid5(classroom.id, work[0]), **options)
    return None


def _gradebook_urls(gradebook: Gradebook) -> dict[str, str]:
    if SCORE_SCOPE not in gradebook.scope:
        return {}
    if gradebook.lineitem:
        return {"column_url": gradebook.lineitem}
    can_make_one = gradebook.lineitems and COLUMN_SCOPE in gradebook.scope
    return {"columns_url": gradebook.lineitems or ""} if can_make_one else {}
