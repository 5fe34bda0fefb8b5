"""The simulated class of `benchmarks.term`, which plays through the real services."""

from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from functools import partial
from random import Random
from statistics import mean, median
from typing import Final

from activities.calculae.simulated import SimulatedStudent
from benchmarks import children, school
from benchmarks.facts import Child, Guesser, Learner
from benchmarks.learning import row
from calcroom import simulation
from classroom.accounts import teachers
from classroom.models import Attempt, Enrolment
from classroom.reports import cards
from classroom.services import roster
from classroom.skill.facts import ALL_FACTS, fact_of
from games.rules.expression import Question
from games.rules.expression.parsing import steps_of

FIRST_DAY: Final = datetime(2026, 9, 7, 9, tzinfo=UTC)  # A Monday.
ABSENT: Final = 0.05  # The chance, on each day.
# From the weakest: how far they have got, their usual milliseconds, and their skill in a round.
CHILDREN: Final = (
    (0.12, 5000, 1.5),
    (0.2, 3800, 2.2),
    (0.35, 3000, 2.8),
    (0.5, 2400, 3.4),
    (0.65, 2000, 4.0),
    (0.8, 1600, 4.8),
    (0.95, 1200, 5.6),
)


class _InRounds(SimulatedStudent):
    """Their steps go by the facts that they know, but are shown no lesson, so teach nothing."""

    child: Learner
    day: int

    def work_out(self, question: Question) -> Fraction:
        fact = fact_of(question)
        known = self.child.recall(fact, self.day) if fact else 1
        self.accuracy = {question.op: 0.5 + 0.45 * known}  # There is time to count.
        return super().work_out(question)


@dataclass
class _Player:
    enrolment: Enrolment
    child: Child
    in_rounds: _InRounds


def report(weeks: int) -> None:
    rng = school.seeded("term")
    players = _enrol(rng)
    days = [day for day in range(7 * weeks) if day % 7 < 5]
    for day in days:
        school.work_through_queue()
        for each in (each for each in players if rng.random() >= ABSENT):
            each.in_rounds.day = day
            recall, now = partial(each.child.answer, day=day), FIRST_DAY + timedelta(days=day)
            simulation.play_daily_deal(each.enrolment, recall, each.in_rounds, now)
    row("Child", "Deals", "Observations a day", "Facts known", "Level", "Gold cards", "Cards")
    for each in players:
        _describe(each, 7 * weeks)
    print(f"{mean(_rounds_that_used_the_days_facts(players)):.0%} of rounds used the day's facts")


def _enrol(rng: Random) -> list[_Player]:
    classroom = roster.create_class(teachers.add("teacher"), name="Simulated", time_zone="UTC")
    names = [f"{ms / 1000} s" for _reach, ms, _ability in CHILDREN]
    *honest, last = roster.add_students(classroom, [*names, "Guesser"])
    players = []
    for enrolment, (reach, ms, ability) in zip(honest, CHILDREN, strict=True):
        in_rounds = _InRounds(rng, ability)
        in_rounds.child = Learner(rng, children.up_to(reach, rng), usual_ms=ms)
        players.append(_Player(enrolment, in_rounds.child, in_rounds))
    return [*players, _Player(last, Guesser(rng, set()), _InRounds(rng, 0))]


def _describe(player: _Player, last_day: int) -> None:
    student, child = player.enrolment.student, player.child
    student.refresh_from_db()
    considered = Attempt.objects.filter(seat__student=student, haste=0)
    daily = Counter(each.made_at.date() for each in considered for _step in each.observations)
    done = student.daily_games.filter(
        is_last=True, is_guessed=False, finished_at__isnull=False
    ).count()
    known = 0.0
    if isinstance(child, Learner):
        known = sum(child.recall(fact, last_day) for fact in ALL_FACTS.values())
    figures = median(daily.values() or [0]), f"{len(child.knows)} to {known:.0f}", student.level
    row(student.name, done, *figures, student.gold.count(), f"{cards.to_spend(student):,}")


def _rounds_that_used_the_days_facts(players: list[_Player]) -> list[bool]:
    """Whether a step of each round's easiest way was a fact that Flip had asked that day."""
    used = []
    for student in (each.enrolment.student for each in players):
        own = Attempt.objects.filter(seat__student=student)
        practised = {
            (each.made_at.date(), fact_of(each.observations[0].question))
            for each in own.filter(kind="fact")
        }
        for at, way in own.filter(kind="round").values_list("made_at", "way"):
            used.append(any((at.date(), fact_of(s.question)) in practised for s in steps_of(way)))
    return used
