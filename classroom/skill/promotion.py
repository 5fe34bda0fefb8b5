"""When a student moves up or down a level."""

from dataclasses import dataclass
from math import sqrt
from typing import Final

from classroom.skill.levels import LEVELS
from classroom.skill.profile import Profile

ROUNDS_BEFORE_MOVING: Final = 20
DROP_MARGIN: Final = 1.5  # Wide enough that a steady student's luck does not cross it.


@dataclass(frozen=True, slots=True)
class Bounds:
    floor: int
    ceiling: int

    def clamp(self, level: int) -> int:
        return max(self.floor, min(self.ceiling, level))


def bounds_around(start: int, floor: int | None, ceiling: int | None) -> Bounds:
    """One level each way unless the teacher says otherwise, and never without the start."""
    return Bounds(
        min(start, floor or max(start - 1, min(LEVELS))),
        max(start, ceiling or min(start + 1, max(LEVELS))),
    )


def earned_level(profile: Profile, level: int, threshold: int) -> int:
    """The level that the student should play next, before any floor or ceiling."""
    is_settled = profile.level == level and profile.rounds_at_level >= ROUNDS_BEFORE_MOVING
    if profile.rating is None or not is_settled:
        return level
    rating = profile.rating.mean
    benefit_of_the_doubt = sqrt(profile.rating.variance) / 2
    if rating + benefit_of_the_doubt < LEVELS[level].entry_rating - DROP_MARGIN:
        return max(level - 1, min(LEVELS))
    if level + 1 not in LEVELS:
        return level
    operators = LEVELS[level].recipe.rules.operators
    is_sound = all(profile.operations[op].tally(threshold).standing != "weak" for op in operators)
    return level + 1 if is_sound and rating >= LEVELS[level + 1].entry_rating else level
