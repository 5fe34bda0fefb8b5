"""What one child did within some dates, taken from the reports that the API serves."""

from collections import Counter
from dataclasses import dataclass
from typing import Final

from classroom.activity import ACTIVITIES
from classroom.reports import accuracy, facts, trends
from classroom.reports.accuracy import StudentAccuracy
from classroom.reports.facts import Recall
from classroom.reports.families.note import GameNotes
from classroom.reports.scope import Scope
from classroom.reports.skills import Knowledge
from classroom.reports.trends import Week, Wins
from classroom.skill.accuracy import ENOUGH, Tally
from classroom.skill.facts import ALL_FACTS, SIDES, Fact
from classroom.skill.levels import LEVELS

FEWEST_ROUNDS: Final = 5


@dataclass(frozen=True, slots=True)
class Record:
    figures: StudentAccuracy
    wins: dict[str, Wins]  # By activity.
    weeks: list[Week]
    days: int
    recall: Recall
    threshold: int
    is_current: bool
    knowledge: Knowledge  # As it is now, so it is advised on only if `is_current`.

    @property
    def is_mostly_questions(self) -> bool:
        """A round or two must not speak for a child who has answered many quick questions."""
        rounds, questions = self.figures.rounds, self.figures.questions
        return rounds < FEWEST_ROUNDS and questions >= (ENOUGH if rounds else 1)

    @property
    def games(self) -> list[tuple[str, Wins, GameNotes]]:
        """Of each activity in which they have finished a game."""
        played = ((key, wins) for key, wins in self.wins.items() if wins.played)
        noted = ((key, wins, ACTIVITIES[key].reports.family_notes(wins)) for key, wins in played)
        return [(key, wins, notes) for key, wins, notes in noted if notes]

    @property
    def tables(self) -> dict[int, Tally]:
        return {table: self.recall.in_tables([table], self.threshold) for table in SIDES["*"]}

    @property
    def missed_facts(self) -> list[Fact]:
        """Those that are often missed, the most missed first."""
        right, missed = self.recall.right, self.recall.missed
        often = filter(self.recall.often_misses, missed)
        return [ALL_FACTS[key] for key in sorted(often, key=lambda key: (-missed[key], right[key]))]

    @property
    def facts_to_practise(self) -> list[Fact]:
        """Those of their level that they missed when last asked, in any game."""
        own = LEVELS[self.figures.level].facts
        return [fact for fact in self.knowledge.missed if fact in own]

    @property
    def facts_known(self) -> dict[str, Tally]:
        """By operator, out of those that they have been asked."""
        known, asked = Counter[str](), Counter[str]()
        for fact, state in self.knowledge.states.items():
            known[fact.op] += state in ("fluent", "known")
            asked[fact.op] += state in ("fluent", "known", "learning")
        return {op: Tally(known[op], asked[op], self.threshold) for op in SIDES}


def of_student(scope: Scope) -> Record:
    [student] = scope.students
    played = trends.within(scope)
    return Record(
        accuracy.within(scope).students[0],
        played.wins,
        played.weeks,
        played.days,
        facts.recall_within(scope)[student.id],
        scope.classroom.threshold,
        scope.is_current,
        scope.knowledge[student.id],
    )
