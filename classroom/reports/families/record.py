"""What one child did within some dates, taken from the reports that the API serves."""

from dataclasses import dataclass

from activities.calculation import results
from activities.calculation.results import StudentResults
from classroom.reports import accuracy, facts, trends
from classroom.reports.accuracy import StudentAccuracy
from classroom.reports.facts import Recall
from classroom.reports.scope import Scope
from classroom.reports.trends import Week
from classroom.skill.accuracy import Tally
from classroom.skill.facts import ALL_FACTS, SIDES, Fact


@dataclass(frozen=True, slots=True)
class Record:
    figures: StudentAccuracy
    puzzles: StudentResults
    weeks: list[Week]
    days: int
    recall: Recall
    threshold: int
    is_current: bool

    @property
    def tables(self) -> dict[int, Tally]:
        return {table: self.recall.in_tables([table], self.threshold) for table in SIDES["*"]}

    @property
    def missed_facts(self) -> list[Fact]:
        """Those that are often missed, the most missed first."""
        right, missed = self.recall.right, self.recall.missed
        often = filter(self.recall.often_misses, missed)
        return [ALL_FACTS[key] for key in sorted(often, key=lambda key: (-missed[key], right[key]))]


def of_student(scope: Scope) -> Record:
    [student] = scope.students
    played = trends.within(scope)
    return Record(
        accuracy.within(scope).students[0],
        results.within(scope).students[0],
        played.weeks,
        played.days,
        facts.recall_within(scope)[student.id],
        scope.classroom.threshold,
        scope.is_current,
    )
