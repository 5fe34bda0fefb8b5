"""Give stored students the profile of a simulated child who has practised for weeks."""

from datetime import date
from itertools import cycle
from typing import Final

from benchmarks import growing_children
from classroom.models import Skill
from classroom.skill.profile import Profile
from games.rules.encoding import to_json

KINDS_OF_CHILD: Final = 6


def replace_profiles(weeks: int, last_day: date) -> None:
    way, profiles = growing_children.WAYS["From corrections, which fade"], []
    for seed in range(KINDS_OF_CHILD):
        child = growing_children.child_of(way, seed)
        days = last_day.toordinal() - max(child.weeks(weeks))
        profiles.append(to_json(_moved_on(child.profile, days)))
    for student, stored in zip(Skill.objects.values_list("student", flat=True), cycle(profiles)):
        Skill(student_id=student, stored=stored).save()


def _moved_on(profile: Profile, days: int) -> Profile:
    for part, names in (
        (profile.mastery, ["day"]),
        (profile.history, ["first_day", "day", "fact_day"]),
        *((each, ["day", "due", "quick_day"]) for each in profile.mastery.facts.values()),
    ):
        for name in names:
            setattr(part, name, getattr(part, name) + days)
    return profile
