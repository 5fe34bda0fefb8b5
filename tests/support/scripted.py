"""A class whose every answer is known, so that tests can state its figures by hand.

| Student | The Sunday before last week, 23:30 | Ten past midnight | Now |
| --- | --- | --- | --- |
| Otter | 6 × (7 × 8 = 54; 54 − 6 = 48) | 4 × right, a pass | 12 ÷ 4 = 3, then 9 + 4 = 13 … |
| Lynx | 3 × right, 1 right after a hint | | |
| Wren | Absent throughout | | |
| =Heron | Excused | | |

A right round is 7 × 8 = 56; 56 − 6 = 50, whose last step is a claim. The drill has 12 rounds.
Only Otter comes to the session, and plays nothing there.
"""

from datetime import datetime, time, timedelta
from fractions import Fraction
from types import SimpleNamespace
from uuid import uuid4

import pytest
from django.utils import timezone

from activities.calculae import play
from classroom.accounts import teachers
from classroom.models import Student
from classroom.models.totals import monday_of
from classroom.reports.scope import today_in
from classroom.services import assignments, roster, sessions
from classroom.services.play import start
from games.rules.calculae.moves import CheckAnswer, Hint, Pass, Steps
from tests.support.deals import question, stack_the_deck, steps

USUAL = ((7, 8, 6, 3, 2), 50)
RIGHT, WRONG = "7 * 8 = 56; 56 - 6 = 50", "7 * 8 = 54; 54 - 6 = 48"


def play_the_script(teacher):
    # Auckland's midnight is far from UTC's, so a day counted in the wrong zone shows.
    classroom = roster.create_class(teacher, name="Scripted", time_zone="Pacific/Auckland", level=4)
    enrolments = roster.add_students(classroom, ["Otter", "Lynx", "Wren", "=Heron"])
    otter, lynx, wren, heron = (each.student for each in enrolments)
    monday = monday_of(today_in(classroom)) - timedelta(weeks=1)
    midnight = datetime.combine(monday, time.min, classroom.zone)
    late, early = midnight - timedelta(minutes=30), midnight + timedelta(minutes=10)
    Student.objects.filter(enrolments__classroom=classroom).update(created_at=late)
    classroom.enrolments.update(joined_at=late)
    drill = assignments.assign(classroom, title="Twelve", rounds=12, now=late)
    assignments.change_work(drill.work.get(student=heron), excused=True)

    with pytest.MonkeyPatch.context() as patch:
        deals = stack_the_deck(patch)
        deals += [*[USUAL] * 11, ((9, 4, 2, 5, 1), 26, question("12 / 4")), *[USUAL] * 5]
        moves = [(late, Steps(number, steps(WRONG))) for number in range(1, 7)]
        moves += [(early, Steps(number, steps(RIGHT))) for number in range(7, 11)]
        moves += [(early, Pass(11)), (timezone.now(), CheckAnswer(12, Fraction(3)))]
        moves += [(timezone.now(), Steps(12, steps("9 + 4 = 13; 13 * 2 = 26")))]
        game = _play(drill, otter, late, moves)
        moves = [(late, Steps(number, steps(RIGHT))) for number in range(1, 5)]
        _play(drill, lynx, late, [*moves[:3], (late, Hint(4)), moves[3]])

    session = sessions.open_session(classroom, mode="together")
    sessions.join(session, otter)
    sessions.end(session)
    named = {"otter": otter, "lynx": lynx, "wren": wren, "monday": monday, "game": game}
    return SimpleNamespace(classroom=classroom, drill=drill, session=session, **named)


def play_for(username):
    play_the_script(teachers.named(username))


def _play(drill, student, began, moves):
    seat = start(drill.work.get(student=student), began)
    for now, move in moves:
        play.make_move(seat, move, str(uuid4()), now)
    return seat.game_id
