"""The demonstration's other classes, which give its lead something to compare."""

from contextlib import suppress
from datetime import datetime
from random import Random
from typing import Final, NamedTuple

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils import timezone

from calcroom.demo import lessons, students
from calcroom.demo.students import Player
from calcroom.simulation import play_daily_deal
from classroom.models import Classroom, Teacher
from classroom.models.totals import monday_of
from classroom.services import contests, roster

# Each is a count of school days ago.
CHECKS: Final = (23, 3)

_CHECKED_IN_YEAR: Final = 4


class Story(NamedTuple):
    name: str
    year_group: int
    level: int
    students: str
    reach: float  # Of the middle student, at the start of term. `Learner` explains both.
    pace: float
    stopped: int | None = None  # School days ago. Only its first student has played since.


CLASSES: Final = (
    Story("Acorn", 2, 2, "Bee Duck Frog Lamb Mole", 0.22, 0.022),
    Story("Beech", 4, 3, "Bison Crane Heron Lemur Seal", 0.5, 0.04),
    Story("Cedar", 5, 4, "Eagle Ibex Moose Raven Tapir", 0.62, 0.0, stopped=18),
)


def classes() -> QuerySet[Classroom]:
    """One that has been handed to a real teacher is no longer the demonstration's."""
    return Classroom.objects.filter(is_demo=True, teachers__is_demo=True)


def missing() -> list[Story]:
    made = set(classes().values_list("name", flat=True))
    return [story for story in CLASSES if story.name not in made]


def new_class(teacher: Teacher, story: Story) -> Classroom:
    classroom = roster.create_class(
        teacher,
        early_years=False,
        name=story.name,
        year_group=story.year_group,
        level=story.level,
        is_demo=True,
    )
    names, rng = story.students.split(), Random(story.name)
    players = students.enrol_around(classroom, names, story.reach, story.pace, rng)
    mornings = lessons.school_mornings(classroom)
    lessons.backdate(classroom, mornings)
    for days_ago, at in reversed(list(enumerate(mornings))):
        has_stopped = story.stopped is not None and days_ago < story.stopped
        if not has_stopped:
            _teach(classroom, players, at, days_ago)
        if days_ago in lessons.DAILY_DEALS:
            for player in players[:1] if has_stopped else players:
                play_daily_deal(player.enrolment, player.recall, player.in_rounds, at)
    return classroom


def set_contest(lead: Teacher, rivals: list[Classroom]) -> None:
    """For this week, unless there is one class, or a visitor has left one unable to take part."""
    with suppress(ValidationError):
        contests.set_for(lead, rivals, monday_of(rivals[0].day_at(timezone.now())))


def _teach(classroom: Classroom, players: list[Player], at: datetime, days_ago: int) -> None:
    lessons.practise(classroom, players, at, days_ago)
    if days_ago in CHECKS and classroom.year_group == _CHECKED_IN_YEAR:
        lessons.set_flip(classroom, players, at + lessons.LESSON, purpose="check")
