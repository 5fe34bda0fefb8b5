"""Play Daily Deals through the services, on any day."""

from datetime import datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

from django.utils import timezone

from activities.calculae.simulated import SimulatedStudent
from activities.flip import names
from calcroom import simulation
from classroom.models import DailyGame, Routine, Seat
from classroom.reports import today
from classroom.services import daily
from games.rules.flip import Setup
from games.stores import flip_games
from tests.support import flip_class

MONDAY = datetime(2026, 10, 5, 9, tzinfo=ZoneInfo("Europe/London"))


def day(number):
    """9 o'clock, so many days after MONDAY."""
    return MONDAY + timedelta(days=number)


def every_day(classroom):
    """So that a test that uses the real clock passes at the weekend."""
    Routine.objects.filter(classroom=classroom).update(days=list(range(7)))


def note_deal(enrolment, number, state="done", **fields):
    """A day's deal that ended so, with no answers behind it."""
    student, now = enrolment.student, day(number)
    game = flip_games.create(Setup("practice", 1), now)
    seat = Seat.objects.create(
        game=game, mode=names.DAILY, student=student, classroom=enrolment.classroom
    )
    ended = {"finished_at": None if state == "started" else now, "is_guessed": state == "guessed"}
    DailyGame.objects.create(
        seat=seat, student=student, day=now.date(), part="recall", is_last=True, **ended, **fields
    )


def play_game(seat, now=None, child=flip_class.sound):
    now = now or timezone.now()
    simulated = SimulatedStudent(Random(1), 20)
    if seat.activity.key == "facts":
        flip_class.play_out(seat, child, now)
    elif seat.activity.key == "calculae":
        simulation.play_rounds(seat, simulated, seat.game.setup["rounds"], now)
    else:
        simulation.play_puzzle(seat, simulated, now)
    return seat


def play_deal(enrolment, now, child=flip_class.sound):
    """Gives the seats of its games."""
    parts = today.of(enrolment, now).parts_left()
    return [play_game(daily.play(enrolment, now), now, child) for _part in parts]
