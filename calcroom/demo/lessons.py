"""What every class of the demonstration does, through the same services as a real one."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta
from typing import Any, Final

from django.utils import timezone

from activities.flip.simulated import play_through
from calcroom.demo.students import Player
from classroom.models import Classroom, Routine
from classroom.services import assignments
from classroom.services.play import start

# Each is a count of school days ago.
PLACEMENT: Final = 38
PRACTICE: Final = (33, 28, 23, 18, 13, 8)
DAILY_DEALS: Final = (1, 0)

QUESTIONS: Final = 30

MORNING: Final = time(9)
LESSON: Final = timedelta(minutes=25)  # Nothing that a day holds takes longer.
TERM: Final = timedelta(weeks=9)


def school_mornings(classroom: Classroom) -> list[datetime]:
    """Of the term so far, the latest first. Today is one of them once its lessons are over."""
    today = classroom.day_at(timezone.now())
    days = (today - timedelta(days=number) for number in range(TERM.days))
    mornings = (datetime.combine(day, MORNING, classroom.zone) for day in days if day.weekday() < 5)
    return [at for at in mornings if at + 2 * LESSON <= timezone.now()]


def backdate(classroom: Classroom, mornings: Sequence[datetime]) -> None:
    """So that the teacher's week shows as missed only the deals that were."""
    today = classroom.day_at(timezone.now())
    days = sorted({*range(5), today.weekday()})  # A visitor at the weekend has a Daily Deal too.
    since = dict.fromkeys(map(str, days), mornings[len(DAILY_DEALS)].date().isoformat())
    Routine.objects.filter(classroom=classroom).update(minutes=3, days=days, days_since=since)
    classroom.enrolments.update(joined_at=timezone.now() - TERM)


def practise(classroom: Classroom, players: Sequence[Player], at: datetime, days_ago: int) -> None:
    """A placement at the start of term, and then Flip once a week."""
    if days_ago == PLACEMENT:
        set_flip(classroom, players, at, purpose="placement")
    if days_ago in PRACTICE:
        for player in players:
            player.learner.practise_for_a_week()
        set_flip(classroom, players, at, rounds=QUESTIONS)


def set_flip(
    classroom: Classroom, players: Sequence[Player], at: datetime, **settings: Any
) -> None:
    assignment = assignments.assign(classroom, game="facts", now=at, **settings)
    for player in players:
        seat = start(assignment.work.get(student=player.student), at)
        play_through(seat, player.recall, player.in_rounds.rng, at)
