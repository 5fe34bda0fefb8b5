"""A child's gold cards, won and still to win, and a class's."""

from dataclasses import dataclass
from typing import Final
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from classroom.models import Classroom, GoldCard, Student
from classroom.reports.week import last_day_of
from classroom.skill import gold
from classroom.skill.gold import Progress
from classroom.skill.levels import LAST_EARLY_LEVEL, LEVELS
from classroom.skill.profile import Profile
from db.prepared import prepared

NEAR: Final = 20  # Facts.


@dataclass(frozen=True, slots=True)
class Slot:
    card: GoldCard
    progress: Progress

    @property
    def is_won(self) -> bool:
        return self.card.pk is not None


@prepared
def won_by(student: UUID) -> QuerySet[GoldCard]:
    return GoldCard.objects.filter(student=student)


def album_of(student: Student, profile: Profile) -> list[Slot]:
    won = {each.key: each for each in won_by(student.id)}
    return [
        Slot(won.get(each.gold.key) or GoldCard(key=each.gold.key), each)
        for each in gold.progress_of(profile)
    ]


def within_reach(album: list[Slot], level: int) -> list[Slot]:
    """At levels 1 and 2, none for × or ÷ until they have begun it, and no level past the next."""

    def is_shown(slot: Slot) -> bool:
        card = slot.progress.gold
        if card.kind == "level":
            return card.number <= level + 1
        return card.op in LEVELS[level].recipe.rules.operators or slot.progress.have > 0

    return [each for each in album if level > LAST_EARLY_LEVEL or each.is_won or is_shown(each)]


def nearest(album: list[Slot]) -> Slot | None:
    """Of those that they have begun, and that only want a few more facts."""
    begun = (each for each in album if not each.is_won and each.progress.have)
    ready = (each for each in begun if each.progress.has_the_rounds)
    near = (each for each in ready if 0 < each.progress.lacking <= NEAR)
    return min(near, key=lambda each: each.progress.lacking, default=None)


def in_class(classroom: Classroom) -> QuerySet[GoldCard]:
    """The latest first. An archived class has none that were won after it."""
    last_day = last_day_of(classroom, timezone.now())
    cards = GoldCard.objects.filter(student__enrolments__classroom=classroom, day__lte=last_day)
    return cards.select_related("student").reverse()
