"""What the demonstration class has done, through the same services as a real one."""

from datetime import datetime, timedelta
from typing import Any, Final

from django.utils import timezone
from django.utils.translation import gettext as _

from activities.calculae.demonstration import beat_next_robot, solve_hand_of_the_day
from calcroom.demo import lessons, students
from calcroom.demo.lessons import LESSON
from calcroom.demo.students import Player
from calcroom.simulation import play_daily_deal, play_puzzle, play_rounds
from classroom.models import Classroom, Teacher
from classroom.models.totals import monday_of
from classroom.reports.collection import of as collection_of
from classroom.rewards.catalogue import ITEMS
from classroom.services import (
    assignments,
    collection,
    groups,
    roster,
    routines,
    sessions,
    timetable,
)
from classroom.services.play import start

# Each is a count of school days ago.
DRILLS: Final = (16, 7, 0)
SESSIONS: Final = (4,)
ROUNDS: Final = 10

YEAR_GROUP: Final = 4
WEEK_OF_SEVENS: Final = 13

_ABSENT: Final = "Otter"
_GUESSES: Final = "Puffin"  # On the last day.


def new_class(teacher: Teacher) -> Classroom:
    name = _("Demonstration class")
    classroom = roster.create_class(teacher, name=name, year_group=YEAR_GROUP, is_demo=True)
    players, mornings = students.enrol(classroom), lessons.school_mornings(classroom)
    lessons.backdate(classroom, mornings)
    _play_the_term(classroom, players, mornings)
    _plan_ahead(classroom, players)
    return classroom


def _play_the_term(classroom: Classroom, players: list[Player], mornings: list[datetime]) -> None:
    for days_ago, at in reversed(list(enumerate(mornings))):
        lessons.practise(classroom, players, at, days_ago)
        if days_ago in lessons.DAILY_DEALS:
            _play_daily_deals(players, at, is_last=days_ago == 0)
        if days_ago in DRILLS:
            _set_drill(classroom, players, at + LESSON, is_current=days_ago == 0)
        if days_ago in SESSIONS:
            _hold_session(classroom, players, at + LESSON)
        if days_ago == 3:
            lessons.set_flip(classroom, players, at, purpose="check")
            lessons.set_flip(classroom, players, at + LESSON, focus="tables", tables=[7], rounds=15)
        if days_ago == 1:
            _set_puzzle(classroom, players, at + LESSON)
            beat_next_robot(players[0].enrolment, at + 2 * LESSON)


def _play_daily_deals(players: list[Player], at: datetime, is_last: bool) -> None:
    """The first student leaves the last day's, so that a visitor can play it."""
    for player in players[is_last:]:
        if player.student.name == _GUESSES and is_last:
            play_daily_deal(player.enrolment, lambda fact: (False, 250), player.in_rounds, at)
        elif player.student.name != _ABSENT:
            play_daily_deal(player.enrolment, player.recall, player.in_rounds, at)
    if is_last:
        _enjoy_the_rewards(players[1:], at + LESSON)


def _enjoy_the_rewards(players: list[Player], at: datetime) -> None:
    for player in players:
        _go_shopping(player, at)
    for player in players[:4]:
        solve_hand_of_the_day(player.enrolment, player.in_rounds.rng, at)


def _go_shopping(player: Player, at: datetime) -> None:
    wanted = [each for each in collection_of(player.enrolment).items if not each.is_owned]
    if affordable := [each.key for each in wanted if not each.more_needed]:
        collection.buy(player.enrolment, ITEMS[player.in_rounds.rng.choice(affordable)], at)


def _plan_ahead(classroom: Classroom, players: list[Player]) -> None:
    """England's plan, at its week of 7s, and a weekly drill for a group, which starts next week."""
    routines.change(classroom, plan="england_4", plan_week=WEEK_OF_SEVENS)
    members = [each.student.id for each in players if each.student.name in students.LACK_THE_SEVENS]
    group = groups.create(classroom, _("Sevens"), members)
    monday = monday_of(classroom.day_at(timezone.now())) + timedelta(weeks=1)
    sevens: dict[str, Any] = {"game": "facts", "focus": "tables", "tables": [7]}
    timetable.assign([classroom], group=group.id, opens_at=monday, repeat_weekly=True, **sevens)


def _set_drill(classroom: Classroom, players: list[Player], at: datetime, is_current: bool) -> None:
    assignment = assignments.assign(
        classroom,
        number=classroom.assignments.count() + 1,
        rounds=ROUNDS,
        due_at=(at + timedelta(days=4)).date(),
        now=at,
    )
    for place, player in enumerate(players):
        # The current drill is under way: some have not begun, and some are part of the way.
        if rounds := (0, ROUNDS, ROUNDS, ROUNDS // 2)[place % 4] if is_current else ROUNDS:
            seat = start(assignment.work.get(student=player.student), at)
            play_rounds(seat, player.in_rounds, rounds, at)


def _hold_session(classroom: Classroom, players: list[Player], at: datetime) -> None:
    session = sessions.open_session(classroom, at, mode="together", rounds=ROUNDS)
    present = [each for each in players if each.student.name != _ABSENT]
    for player in present:
        sessions.join(session, player.student, now=at)
    sessions.start(session, at)
    for player in present:
        play_rounds(session.seats.get(student=player.student), player.in_rounds, ROUNDS, at)
    sessions.end(session, at + timedelta(minutes=15))


def _set_puzzle(classroom: Classroom, players: list[Player], at: datetime) -> None:
    """Every other student has played it. The first has not, so that a visitor can."""
    assignment = assignments.assign(
        classroom,
        game="calculation",
        variant="seven",
        show="nothing",
        rounds=1,
        due_at=(at + timedelta(days=7)).date(),
        now=at,
    )
    for player in players[1::2]:
        seat = start(assignment.work.get(student=player.student), at)
        play_puzzle(seat, player.in_rounds, at)
