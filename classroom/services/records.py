"""Keep what an answer showed: its evidence, the day's and week's totals, the profile and level."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date, datetime
from statistics import mode
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db.models import QuerySet

from classroom.models import Attempt, DayTotal, Seat, Skill, Student, WeekTotal, Work
from classroom.models.records import LONGEST_ROUND_MS, write_steps
from classroom.models.totals import TALLIED, Total, monday_of
from classroom.services import growth, levels
from classroom.skill import guessing
from classroom.skill.evidence import RECALL, Kind, Observation
from classroom.skill.facts import fact_of
from classroom.skill.levels import LEVELS, Level
from classroom.skill.profile import FirstTry, Profile, Timing, learn
from classroom.skill.promotion import earned_level
from db import rows
from db.prepared import first, prepared
from games.dealers.matched import signature

Kept = tuple[Attempt, Sequence[Observation]]


@dataclass(slots=True)
class Learner:
    """Whoever a seat's deals are matched to. In a preview, a newcomer at the usual level."""

    seat: Seat
    student: Student | None
    profile: Profile
    growth_due_at: datetime | None = None
    kept: list[Kept] = field(default_factory=list)  # And not yet in their totals.

    @property
    def level(self) -> Level:
        if self.student:
            return LEVELS[self.student.level]
        work = Work.objects.filter(assignment=self.seat.assignment_id)
        numbers = work.values_list("student__level", flat=True)
        return LEVELS[mode(numbers or [self.seat.classroom.level])]

    @property
    def taught(self) -> Level:
        """Dropping a level makes deals easier. It does not unteach what the teacher has covered."""
        start = (self.student and self.student.starting_level) or self.seat.classroom.level
        return LEVELS[max(start, self.level.number)]

    @property
    def highest(self) -> Level:
        """That their teachers allow."""
        ceiling = (self.student or Student()).bounds_in(self.seat.classroom).ceiling
        return LEVELS[max(ceiling, self.level.number)]

    @property
    def gentle(self) -> bool:
        return self.seat.classroom.gentle or bool(self.student and self.student.gentle)


@contextmanager
def learner_at(seat: Seat) -> Iterator[Learner]:
    """Locks the student, and saves their profile and totals afterwards."""
    student = Student.locked(seat.student_id) if seat.student_id else None
    stored = Skill.read(student.id) if student else None
    profile, was_due_at = stored or (Profile(), None)
    learner = Learner(seat, student, profile, was_due_at)
    yield learner
    if student and learner.kept:
        _save_totals(seat, student, learner.kept)
        skill = rows.new(Skill, student_id=student.id, stored=learner.profile)
        skill.growth_due_at = learner.growth_due_at
        if stored:
            rows.update(skill, ["stored"] if was_due_at else ["stored", "growth_due_at"])
        else:
            rows.insert(skill)


def keep(
    learner: Learner, attempt: Attempt, observations: Sequence[Observation], now: datetime
) -> None:
    """Save an attempt from the learner's seat. A teacher's preview leaves nothing."""
    seat, student = learner.seat, learner.student
    if student is None:
        return
    attempt.seat, attempt.made_at, attempt.is_untimed = seat, now, student.is_untimed
    attempt.steps = write_steps(observations)
    _judge_haste(learner.profile, attempt)
    rows.insert(attempt)
    if attempt.haste == guessing.RUN:
        _mark_the_run(student, attempt.kind)
    learner.kept.append((attempt, observations))
    if learner.growth_due_at and opens_a_week(learner.profile, attempt):
        growth.note(student.id, learner.profile)  # No worker has, and this is the last chance.
    add_to_profile(learner.profile, attempt, observations, seat.classroom.zone)
    if learner.profile.history.is_placed:
        learner.growth_due_at = learner.growth_due_at or now + growth.DELAY
    if attempt.predicted is not None:
        earned = earned_level(learner.profile, student.level, seat.classroom.threshold)
        levels.place(student, seat.classroom, earned)


def opens_a_week(profile: Profile, attempt: Attempt) -> bool:
    """Whether it may take the profile into a later week. The rest of a hasty run never does."""
    monday = monday_of(attempt.seat.classroom.day_at(attempt.made_at))
    return attempt.haste <= 1 and monday.toordinal() > profile.history.day


def _judge_haste(profile: Profile, attempt: Attempt) -> None:
    if attempt.kind == Attempt.Kind.ROUND:
        ms = round(1000 * (attempt.made_at.timestamp() - profile.answered_at))
        attempt.ms = ms if 0 <= ms < LONGEST_ROUND_MS else LONGEST_ROUND_MS
    if attempt.ms is not None:
        pace, limits = profile.pace_at(is_fact=attempt.kind == Attempt.Kind.FACT)
        is_right = attempt.outcome == Attempt.Outcome.CORRECT
        attempt.haste = pace.haste_of(attempt.ms, is_right, limits, is_first=attempt.round == 1)
        attempt.is_guess = attempt.haste >= guessing.RUN


def _mark_the_run(student: Student, kind: str) -> None:
    """A hasty run has grown long, so its first answers were guesses too, in whichever game."""
    hasty = Attempt.objects.filter(seat__student=student, kind=kind, haste__gt=0)
    Attempt.objects.filter(id__in=hasty.order_by("-id")[: guessing.RUN]).update(is_guess=True)


def add_to_profile(
    profile: Profile, attempt: Attempt, observations: Sequence[Observation], zone: ZoneInfo
) -> None:
    first_try = _first_try(attempt) if attempt.kind == Attempt.Kind.ROUND else None
    day = attempt.made_at.astimezone(zone).toordinal()
    opens_a_game = attempt.kind == Attempt.Kind.CHECK and attempt.round == 1
    at, is_untimed = attempt.made_at.timestamp(), bool(attempt.is_untimed)
    timing = Timing(at, day, attempt.ms, attempt.haste, opens_a_game, is_untimed)
    learn(profile, list(observations), first_try, timing)


def _first_try(attempt: Attempt) -> FirstTry:
    is_correct = attempt.outcome == Attempt.Outcome.CORRECT
    return FirstTry(
        solved=is_correct and not attempt.hints,
        hand=signature(attempt.hand),
        result=attempt.result,
        way=attempt.way,
        level=attempt.level,
        difficulty=attempt.difficulty,
        written="" if attempt.hints else attempt.written,
        is_wrong_expression=attempt.method == "expression" and not is_correct,
    )


def _save_totals(seat: Seat, student: Student, kept: Sequence[Kept]) -> None:
    """They are of one request, so share their day."""
    day = seat.classroom.day_at(kept[0][0].made_at)
    stored = (each for each in DayTotal.of_game(seat.game_id, student.id) if each.day == day)
    week = _week_of(seat.classroom_id, student.id, day)
    for total in (next(stored, None) or new_day_total(seat, day), week):
        before = vars(total).copy()
        for each in kept:
            add_to_total(total, *each)
        changed = [name for name, old in before.items() if vars(total)[name] != old]
        if total.pk is None:
            rows.insert(total)
        elif changed:
            rows.update(total, changed)


def new_day_total(seat: Seat, day: date) -> DayTotal:
    shared = ("game_id", "student_id", "classroom_id", "assignment_id", "session_id")
    return DayTotal(day=day, **{name: getattr(seat, name) for name in shared})


def _week_of(classroom: UUID, student: UUID, day: date) -> WeekTotal:
    key = {"classroom_id": classroom, "student_id": student}
    monday, latest = monday_of(day), first(_weeks(classroom, student))
    if latest and latest.day > monday:  # The clock or the class's zone has been put back.
        latest = WeekTotal.objects.filter(day=monday, **key).first()
    return latest if latest and latest.day == monday else WeekTotal(day=monday, **key)


def add_to_total(total: Total, attempt: Attempt, observations: Iterable[Observation]) -> None:
    if attempt.kind == Attempt.Kind.ROUND:
        _count_round(total, attempt)
    elif attempt.kind == Attempt.Kind.FACT:
        total.questions += 1
        total.recalled += attempt.outcome == Attempt.Outcome.CORRECT and not attempt.haste
    if attempt.kind in (Attempt.Kind.ROUND, Attempt.Kind.FACT):
        total.guessed += guessing.guesses_shown_by(attempt.haste)
        total.last_round_at = max(attempt.made_at, total.last_round_at or attempt.made_at)
    for seen in observations:
        if seen.kind == Kind.CLAIM:
            _tally(total, TALLIED[Kind.CLAIM], seen.is_right)
        elif seen.kind in RECALL:
            _tally(total, TALLIED[seen.question.op], seen.is_right)
            fact = fact_of(seen.question)
            if fact and seen.is_right:
                total.facts_right += f"{fact.key}\n"
            elif not seen.is_right:
                total.facts_missed += f"{fact.key}\n" if fact else ""
                total.wrong_steps += f"{seen}\n"


def _count_round(total: Total, attempt: Attempt) -> None:
    is_solved = attempt.outcome == Attempt.Outcome.CORRECT and not attempt.hints
    is_pass = attempt.outcome == Attempt.Outcome.PASSED
    total.rounds += 1
    total.solved += is_solved
    total.hinted += attempt.hints > 0
    total.right_passes += is_pass and not attempt.way
    total.missed_passes += is_pass and bool(attempt.way)
    if attempt.predicted is not None:
        total.rated += 1
        total.rated_solved += is_solved
        total.predicted += attempt.predicted
        total.levels += attempt.level or 0


def _tally(total: Total, name: str, is_right: bool) -> None:
    for column, more in ((f"{name}_right", is_right), (f"{name}_tried", 1)):
        setattr(total, column, getattr(total, column) + more)


@prepared
def _weeks(classroom: UUID, student: UUID) -> QuerySet[WeekTotal]:
    return WeekTotal.objects.filter(classroom=classroom, student=student).order_by("-day")[:1]
