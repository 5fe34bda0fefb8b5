"""What a teacher sets for every week. Each week becomes an assignment of its own."""

import uuid
from datetime import UTC, date, datetime, timedelta
from typing import Final

from django.db import models
from django.utils.translation import gettext_lazy as _

from classroom.activity import ACTIVITIES, Activity, activity_choices
from classroom.models.assignments import END_OF_DAY, Assignment
from classroom.models.classes import Classroom, Enrolment
from classroom.models.groups import StudentGroup
from classroom.models.settings import Settings, WithSettings

MAX_REPEATS: Final = 50  # In one class.
WEEK: Final = timedelta(days=7)


class WeeklyRepeat(WithSettings):
    """The row lasts only while there are weeks to come.

    Its days and times are as the class reads them, so they hold through a change of clocks or zone.
    """

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="weekly_repeats")
    title = models.CharField(_("title"), max_length=100, blank=True)
    game = models.CharField(max_length=16, choices=activity_choices)
    # It is for the whole class, or else for its group, or else for those chosen.
    whole_class = models.BooleanField()
    group = models.ForeignKey(
        StudentGroup, models.CASCADE, null=True, blank=True, related_name="weekly_repeats"
    )
    chosen = models.ManyToManyField(Enrolment, related_name="weekly_repeats")
    next_day = models.DateField()  # The first start that has been neither made nor skipped.
    opens_time = models.TimeField()
    due_days = models.PositiveSmallIntegerField(default=6)  # After the day that it starts.
    due_time = models.TimeField(default=END_OF_DAY)
    until = models.DateField(null=True, blank=True)  # No week starts after this day.

    class Meta:
        ordering = ["next_day", "opens_time", "id"]

    def __str__(self) -> str:
        return str(self.example)

    @classmethod
    def kinds_of_settings(cls) -> list[type[Settings]]:
        return [each.settings for each in ACTIVITIES.values()]

    @property
    def activity(self) -> Activity:
        return ACTIVITIES[self.game]

    @property
    def example(self) -> Assignment:
        """An unsaved week, which its activity can name and describe."""
        alike = ("classroom", "title", "game", "rounds", "settings")
        return Assignment(**{name: getattr(self, name) for name in alike})

    @property
    def student_ids(self) -> list[uuid.UUID] | None:
        """Who would get a week that started now. None is the whole class."""
        if self.whole_class:
            return None
        return [
            each.student_id for each in (self.group.members if self.group else self.chosen).all()
        ]

    @property
    def next_start(self) -> date | None:
        """After any holidays. None if they take all the weeks that are left."""
        day = self.next_day
        while self.is_holiday(day):
            day += WEEK
        return None if self.ends_before(day) else day

    @property
    def opens_at(self) -> datetime | None:
        """Of the next week, as `due_at` is."""
        return self.opens_on(day) if (day := self.next_start) else None

    @property
    def due_at(self) -> datetime | None:
        return self.due_for(day) if (day := self.next_start) else None

    def opens_on(self, day: date) -> datetime:
        return datetime.combine(day, self.opens_time, self.classroom.zone).astimezone(UTC)

    def due_for(self, start: date) -> datetime:
        day = start + timedelta(days=self.due_days)
        due = datetime.combine(day, self.due_time, self.classroom.zone).astimezone(UTC)
        return max(due, self.opens_on(start))  # A start in the hour that clocks skip comes late.

    def is_holiday(self, day: date) -> bool:
        return any(each.first_day <= day <= each.last_day for each in self.classroom.holidays.all())

    def ends_before(self, day: date) -> bool:
        return self.until is not None and self.until < day
