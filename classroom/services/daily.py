"""Deal each game of a child's Daily Deal when they ask for it, and note when it ends."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Final

from django.utils import timezone

from classroom import locks
from classroom.activity import DailyPart, activity_for
from classroom.models import CardEntry, DailyGame, DayTotal, Enrolment, Routine, Seat, Student
from classroom.reports import today as reading
from classroom.reports.today import Today
from classroom.services import ledger
from classroom.skill import guessing
from db import rows
from db.transactions import writing
from games.rules.errors import OutOfTurnError
from games.rules.messages import gettext_noop

RECALL_SHARE: Final = 2 / 3  # Of the time.
EXTRA_SECONDS: Final = 100
MOST_CARDS_A_MINUTE: Final = 16  # For a deal's recall, however many questions it asked.
GRACE: Final = timedelta(hours=1)  # For a game that midnight interrupts.


def play(enrolment: Enrolment, now: datetime | None = None) -> Seat:
    """The game that today's deal is at, started or resumed.

    Raises OutOfTurnError once it is done, and on a day off.
    """
    now = now or timezone.now()
    with writing():
        today = _lock(enrolment, now)
        if today.done:
            raise OutOfTurnError(gettext_noop("You have finished today's Daily Deal."))
        if not today.is_on:
            raise OutOfTurnError(gettext_noop("There is no Daily Deal today."))
        if seat := _in_play([each for each in today.games if not each.is_extra], now):
            return seat
        part, *later = today.parts_left()
        share = RECALL_SHARE if part == "recall" else 1 - RECALL_SHARE
        game = DailyGame(part=part, is_last=not later)
        return _start(today, game, 60 * today.routine.minutes * share, now)


def practise(enrolment: Enrolment, now: datetime | None = None) -> Seat:
    """More of the same, without end: facts, and then rounds that use them."""
    now = now or timezone.now()
    with writing():
        today = _lock(enrolment, now)
        if seat := _in_play([each for each in today.games if each.is_extra], now):
            return seat
        was_recall = any(each.part == "recall" for each in today.games[-1:])
        part: DailyPart = "use" if was_recall else "recall"
        return _start(today, DailyGame(part=part, is_extra=True), EXTRA_SECONDS, now)


def has_lapsed(game: DailyGame, now: datetime) -> bool:
    classroom = game.seat.classroom
    return classroom.archived_at is not None or game.day < classroom.day_at(now - GRACE)


def note_finished(game: DailyGame, out_of: int, now: datetime) -> None:
    """Inside the move's transaction. The first ending stands."""
    seat = game.seat
    if has_lapsed(game, now):
        return
    guessed = sum(each.guessed for each in DayTotal.of_game(seat.game_id, game.student_id))
    is_guessed = guessing.is_mostly_guessed(guessed, out_of)
    unfinished = DailyGame.objects.filter(seat=seat, finished_at=None)
    unfinished.update(finished_at=now, is_guessed=is_guessed)
    if game.part == "recall" and not (is_guessed or game.is_extra):
        # A slower child is asked fewer, so each of their right answers is worth more.
        won = ledger.won_at(seat)
        worth = MOST_CARDS_A_MINUTE * Routine.of(seat.classroom).minutes * won // out_of
        ledger.pay(seat, worth - won, now, CardEntry.Reason.BONUS.value)


def _lock(enrolment: Enrolment, now: datetime) -> Today:
    """Every class of theirs, since the deal may be another's."""
    classes = reading.classes_of(enrolment)
    locks.for_play(*(each.id for each in classes))
    today = reading.in_classes(Student.locked(enrolment.student_id), classes, now)
    locks.for_student(today.routine.classroom_id, enrolment.student_id)
    return today


def _in_play(games: Sequence[DailyGame], now: datetime) -> Seat | None:
    seats = (each.seat for each in games[-1:] if not has_lapsed(each, now))
    return next((seat for seat in seats if seat.final_score is None), None)


def _start(today: Today, game: DailyGame, seconds: float, now: datetime) -> Seat:
    game.student, game.day = today.student, today.day
    if game.part == "recall" and not game.is_extra:  # The rounds follow the facts just practised.
        game.focus = today.calendar.focus_on(today.day)
    seat = game.seat = Seat(student=today.student, classroom=today.routine.classroom)
    activity_for(game.part).start_daily(seat, seconds, now)
    game.seat = seat  # Which now has its id.
    rows.insert(game)
    return game.seat
