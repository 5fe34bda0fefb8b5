"""Tell a child who is pressing keys at random from one who does not know.

The sign is a run of misses, each far quicker than that child's right answers.
"""

from statistics import median
from typing import Final, NamedTuple

from msgspec import Struct

from classroom.skill.mastery import Recalled

RUN: Final = 3
LUCK_AFTER: Final = RUN - 1  # Hasty answers. A quick right one that follows those is luck.
FAR_QUICKER: Final = 0.4  # Of their usual time for a right answer.
TIMES_KEPT: Final = 20


class Limits(NamedTuple):
    """Under how many milliseconds a miss is hasty."""

    at_first: int  # Before the child has a usual time.
    at_most: int  # However slow they usually are.


FOR_A_FACT: Final = Limits(500, 1000)
FOR_A_ROUND: Final = Limits(2500, 4000)  # Since their last answer, so with reading its feedback.


class Pace(Struct):
    """How quickly a child answers one sort of question."""

    times: list[int] = []  # Of the latest right answers.
    was_right: bool = False
    haste: int = 0  # Hasty answers in a row.
    held: list[Recalled] = []  # From those, until it is clear whether they were guesses.

    def usual_seconds(self, at_first: float) -> float:
        return median(self.times) / 1000 if self.times else at_first

    def haste_of(self, ms: int, is_right: bool, limits: Limits, *, is_first: bool = False) -> int:
        """The place that this answer would have in a run of hasty ones, or 0.

        The first answer of a game starts afresh, so that each game answers for its own guesses.
        """
        before = 0 if is_first else self.haste
        usual = FAR_QUICKER * median(self.times or [0])
        if len(self.times) < RUN:  # One or two may be luck.
            usual = max(usual, limits.at_first)
        is_luck = limits is FOR_A_FACT and before >= LUCK_AFTER  # No round is won by luck.
        is_hasty = ms < min(usual, limits.at_most) and (is_luck or not is_right)
        return before + 1 if is_hasty else 0

    def note(self, ms: int, is_right: bool, haste: int, limits: Limits) -> None:
        # One lucky guess must not become the time that later guesses are measured against.
        is_considered = ms >= limits.at_first and self.haste < RUN
        if is_right and not haste and (self.was_right or is_considered):
            self.times = [*self.times, ms][-TIMES_KEPT:]
        self.was_right, self.haste = is_right and not haste, haste

    def let_through(self, answers: list[Recalled], *, starts_a_run: bool) -> list[Recalled]:
        """Those of these, and of any held back, that are now known to be real tries."""
        if starts_a_run:
            earlier, self.held = self.held, answers
            return earlier
        waiting = [*self.held, *answers]
        self.held = waiting if 0 < self.haste < RUN else []
        return [] if self.haste else waiting


def guesses_shown_by(haste: int) -> int:
    """The answer that makes a run shows that those before it were guesses too."""
    return RUN if haste == RUN else int(haste > RUN)


def is_mostly_guessed(guessed: int, answered: int) -> bool:
    """Whether to mark a piece of work, or a child's play over some days."""
    return guessed >= RUN and 4 * guessed >= answered
