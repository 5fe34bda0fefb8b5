"""The demonstration's simulated students, and what each is good and bad at."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Final

from activities.calculae.simulated import SimulatedStudent
from classroom.models import Classroom, Enrolment, Student
from classroom.services import roster
from classroom.skill.facts import Fact
from games.rules.expression import Question

_SURE = {"+": 0.98, "-": 0.96, "*": 0.95, "/": 0.94}
# Animals, so that nobody takes them for children: name, level, ability and accuracy.
_STUDENTS: Final = (
    ("Badger", 3, 3.2, _SURE),
    ("Falcon", 5, 5.6, _SURE),
    ("Gecko", 4, 4.2, _SURE | {"/": 0.5}),
    ("Hedgehog", 2, 2.4, _SURE | {"-": 0.55}),
    ("Koala", 3, 3.6, _SURE | {"*": 0.55}),
    ("Lynx", 4, 4.6, _SURE),
    ("Otter", 3, 3.8, _SURE),
    ("Panda", 3, 3.9, _SURE | {"*": 0.6}),
    ("Puffin", 4, 4.0, _SURE),
    ("Wombat", 3, 7.0, _SURE),
)
_WITH_A_HABIT: Final = "Panda"
LACK_THE_SEVENS: Final = ("Hedgehog", "Koala", "Panda")
_SLOW_AT_SEVENS: Final = ("Badger", "Gecko", "Otter")


class _OneRowOut(SimulatedStudent):
    """Slips to the neighbouring table fact, so that the dashboard has a mistake to name."""

    def work_out(self, question: Question) -> Fraction:
        value = super().work_out(question)
        if question.op == "*" and value != question.true_value:
            return question.left * (question.right - 1)
        return value


@dataclass(frozen=True, slots=True)
class Player:
    enrolment: Enrolment
    in_rounds: SimulatedStudent

    @property
    def student(self) -> Student:
        return self.enrolment.student

    def recall(self, fact: Fact) -> tuple[bool, int]:
        name, rng = self.student.name, self.in_rounds.rng
        accuracy, ms = 0.85 if self.student.level < 3 else 0.96, 1900
        if fact.op in "*/" and 7 in fact.pair:
            accuracy = 0.3 if name in LACK_THE_SEVENS else 0.97
            ms = 4800 if name in _SLOW_AT_SEVENS else ms
        return rng.random() < accuracy, int(ms * rng.uniform(0.8, 1.2))


def enrol(classroom: Classroom) -> list[Player]:
    rng, players = Random(1), []
    for name, level, ability, accuracy in _STUDENTS:
        own_level = None if level == classroom.level else level
        [enrolment] = roster.add_students(classroom, [name], own_level)
        kind = _OneRowOut if name == _WITH_A_HABIT else SimulatedStudent
        players.append(Player(enrolment, kind(rng, ability, accuracy)))
    return players
