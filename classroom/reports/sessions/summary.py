"""A session afterwards: who took part, and what to reteach."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any, Final
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext

from classroom.models import Attempt, Session, Student
from classroom.models.records import read_steps
from classroom.reports import accuracy, roll
from classroom.reports.accuracy import ByOperator, StudentAccuracy
from classroom.reports.guesses import Guesser, guessers, without_guessed_facts
from classroom.reports.reteach import practice_for
from classroom.reports.scope import Scope
from classroom.reports.sessions.totals import SessionReport, cards_won, goal_of
from classroom.skill import focus, mistakes
from classroom.skill.evidence import Kind, Observation
from classroom.skill.facts import fact_of
from classroom.skill.mistakes import Trial
from games.rules.expression import Question

MOST_FACTS: Final = 8
EXAMPLES: Final = 4
NEAR: Final = 2


@dataclass(frozen=True, slots=True)
class Player:
    accuracy: StudentAccuracy
    total: Annotated[int, "Cards won."]
    solved_later: Annotated[int, "Rounds missed at first, and made on a later try."]


@dataclass(frozen=True, slots=True)
class MissedFact:
    question: Question
    given: Annotated[list[str], "Each wrong step, as written."]
    students: list[UUID]


@dataclass(frozen=True, slots=True)
class SharedMistake:
    kind: str
    name: str
    examples: Annotated[list[str], "The students' own steps."]
    students: list[UUID]

    @property
    def practice(self) -> Annotated[dict[str, Any], "The settings of a drill that would help."]:
        return practice_for(self.kind)


@dataclass(frozen=True, slots=True)
class Summary(SessionReport):
    threshold: int
    operations: ByOperator
    took_part: list[Player]
    absent: list[Student]
    facts: Annotated[list[MissedFact], "Those missed by the most students first."]
    mistakes: Annotated[list[SharedMistake], "Kinds that recur beyond chance."]
    guessing: list[Guesser]
    practice: Annotated[dict[str, Any], "The settings of a drill on each child's missed facts."]
    parts: list[object] = field(default_factory=list, kw_only=True)


def of_session(session: Session) -> Summary:
    figures = accuracy.of_class(session.classroom, session=session)
    totals, later = cards_won(session.id), _solved_later(session)
    slips = _slips(session)
    summary = Summary(
        session,
        sum(totals.values()),
        goal_of(session),
        figures.threshold,
        figures.operations,
        [Player(each, totals.get(each.id, 0), later[each.id]) for each in figures.students],
        roll.absent_from(session),
        _missed_facts(slips),
        _shared_mistakes(session, slips),
        guessers(Scope(session.classroom, session=session)),
        {**session.activity.fact_practice, "focus": focus.WEAK_FACTS},
    )
    session.way_to_play.add_to_summary(summary)
    return summary


def _attempts(session: Session) -> QuerySet[Attempt]:
    return Scope(session.classroom, session=session).attempts()


def _slips(session: Session) -> list[tuple[UUID, Observation]]:
    tries = without_guessed_facts(_attempts(session)).order_by("id")
    return [
        (student, seen)
        for student, steps in tries.values_list("seat__student", "steps")
        for seen in read_steps(steps)
        if not seen.is_right and seen.kind not in (Kind.AIDED, Kind.TRIVIAL)
    ]


def _solved_later(session: Session) -> Counter[UUID]:
    right = _attempts(session).filter(outcome=Attempt.Outcome.CORRECT)
    rounds = right.values_list("seat__student", "seat", "round")
    later = set(rounds.filter(kind=Attempt.Kind.RETRY))
    at_first = set(rounds.filter(kind=Attempt.Kind.ROUND))
    return Counter(student for student, _seat, _round in later - at_first)


def _missed_facts(slips: list[tuple[UUID, Observation]]) -> list[MissedFact]:
    """Those missed by the most students first."""
    facts: dict[Question, MissedFact] = {}
    for student, seen in slips:
        if _is_a_wild_guess(seen):
            continue
        question = fact.question if (fact := fact_of(seen.question)) else seen.question
        missed = facts.setdefault(question, MissedFact(question, [], []))
        missed.given.append(str(seen))
        if student not in missed.students:
            missed.students.append(student)
    ranked = sorted(facts.values(), key=lambda each: (-len(each.students), -len(each.given)))
    return ranked[:MOST_FACTS]


def _is_a_wild_guess(seen: Observation) -> bool:
    """Offering 1 + 2 for 29 does not mean that 1 + 2 needs teaching."""
    truth = seen.question.true_value
    if seen.kind != Kind.CLAIM or seen.value is None:
        return False
    fits = any(trial.fits for trial in mistakes.trials_of_step(seen.question, seen.value).values())
    return truth is None or not (fits or abs(seen.value - truth) <= NEAR)


def _shared_mistakes(
    session: Session, slips: list[tuple[UUID, Observation]]
) -> list[SharedMistake]:
    """The kinds that recur beyond chance, with the whole room's wrong answers taken together."""
    by_kind: dict[str, list[tuple[UUID, str, Trial]]] = defaultdict(list)
    for student, written, trials in _trials(session, slips):
        for kind, trial in trials.items():
            by_kind[kind].append((student, written, trial))
    found = []
    for kind, name in mistakes.NAMES.items():
        if mistakes.is_habit([trial for _, _, trial in by_kind[kind]]):
            fits = [(student, written) for student, written, trial in by_kind[kind] if trial.fits]
            examples = list(dict.fromkeys(written for _, written in fits))[:EXAMPLES]
            students = list(dict.fromkeys(student for student, _ in fits))
            found.append(SharedMistake(kind, gettext(name), examples, students))
    return found


def _trials(
    session: Session, slips: list[tuple[UUID, Observation]]
) -> Iterator[tuple[UUID, str, dict[str, Trial]]]:
    for student, seen in slips:
        if seen.value is not None:
            yield student, str(seen), mistakes.trials_of_step(seen.question, seen.value)
    wrong = _attempts(session).filter(outcome=Attempt.Outcome.WRONG, method="expression", hints=0)
    tries = wrong.exclude(kind=Attempt.Kind.RETRY).order_by("id")
    for student, written, result in tries.values_list("seat__student", "written", "result"):
        yield student, f"{written} = {result}", mistakes.trials_of_expression(written, result)
