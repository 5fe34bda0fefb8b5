"""Every page and route that only reads does as much work after a long history as a shorter one."""

from copy import copy
from uuid import uuid4

import pytest
from django.apps import apps
from django.db.models import UUIDField

from activities.calculae import play, solitaire
from activities.calculation import play as puzzles
from activities.calculation import starting
from activities.calculation.models import CountingTry, Puzzle
from classroom import locks
from classroom.models import Assignment, Seat, Session, Work
from classroom.services import assignments
from classroom.services.play import start
from db.transactions import writing
from games.rules.calculae.moves import Answer
from games.rules.calculation.state import GiveUp, Place, SetShow
from games.stores import calculae_games
from tests.support.routes import CALLS, CLASS, RULES, STUDENT, Call
from tests.support.school import undone
from tests.support.work import counted

LESSONS = 55  # More than a page of any list holds.
HISTORY = (
    *("classroom.Assignment", "classroom.Work", "classroom.Session", "classroom.Participant"),
    *("games.Game", "games.Move", "classroom.Seat", "classroom.Attempt"),
    *("classroom.DayTotal", "calculation.Puzzle", "calculation.CountingTry"),
)
# Each of these files is the whole history, and is made on the threads for files.
WHOLE_HISTORY = {CLASS + "answers.csv", CLASS + "answers.xlsx", STUDENT + "data.json"}
STARTS = [
    Call("any student", "POST", "/api/v1/games/", {"mode": "puzzle", "level": 5}),
    Call("its class", "POST", "/api/v1/assignments/{assignment}/play/"),
]


def one_lesson(enrolment):
    """Drills done and left, a session, Classic, and puzzles miscounted, lost and left."""
    classroom, student = enrolment.classroom, enrolment.student
    seat = start(assignments.assign(classroom, rounds=1).work.get(student=student))
    dealt = calculae_games.state_of(seat.game).open_round
    a, b = [card.rank for card in dealt.hands[0].cards if isinstance(card.rank, int)][:2]
    play.make_move(seat, Answer(1, f"{a} + {b}"), "key")
    assignments.assign(classroom, students=[student.id], focus="weak_facts")
    ended = Session.objects.create(classroom=classroom, ended_at=seat.game.started_at)
    ended.participants.create(student=student)
    classic = solitaire.start_classic(enrolment)
    with writing():
        locks.for_change(classroom)
        solitaire.stop(Seat.objects.filter(id=classic.id))
    starting.free(enrolment, variant="seven", number=2)
    lost = starting.free(enrolment, variant="seven", number=3)
    moves = [SetShow(0, "nothing"), *(Place(1 + at, f"drawn>f{at}") for at in range(3)), GiveUp(4)]
    for move in moves:
        puzzles.make_move(lost, move, str(move.turn))
    miss = {"step": 2, "after": 2, "offered": 5, "correct": False, "wraps": False}
    CountingTry.objects.create(puzzle_id=lost.id, made_at=lost.game.started_at, **miss)
    Puzzle.objects.filter(seat=lost).update(marks="2- ")


def rows_made_by(act):
    models = list(map(apps.get_model, HISTORY))
    before = [list(model.objects.values_list("pk", flat=True)) for model in models]
    act()
    return [list(m.objects.exclude(pk__in=old)) for m, old in zip(models, before, strict=True)]


def repeat(tables, times):
    """Copy the rows so many times, each copy naming the other rows of its own set."""
    new_keys = {}
    for rows in tables:
        model, copies = type(rows[0]), [(n, row, copy(row)) for n in range(times) for row in rows]
        for n, _row, new in copies:
            if not model._meta.pk.is_relation:
                new.pk = uuid4() if isinstance(model._meta.pk, UUIDField) else None
            for link in (field for field in model._meta.concrete_fields if field.is_relation):
                old = getattr(new, link.attname)
                setattr(new, link.attname, new_keys.get((n, link.related_model, old), old))
        model.objects.bulk_create(new for _n, _row, new in copies)
        new_keys |= {(n, model, row.pk): new.pk for n, row, new in copies}


def work_of_each(school):
    found = {}
    for call in (*(each for each in CALLS if each.method == "GET"), *STARTS):
        if call.address not in WHOLE_HISTORY:
            person = "student" if "student" in RULES[call.rule] else max(RULES[call.rule])
            with counted() as found[str(call)]:
                assert school.send(person, call).status_code < 400, call
    return found


@pytest.mark.slow
@pytest.mark.django_db
def test_no_route_does_more_work_for_twice_the_history(school, monkeypatch):
    monkeypatch.setattr("activities.calculation.limits.MOST_IN_AN_HOUR", 1000)
    monkeypatch.setattr("classroom.pages.reports.MOST_LISTED", 50)
    with undone():
        lesson = rows_made_by(lambda: one_lesson(school.ours.student))
        repeat(lesson, LESSONS)
        shorter = work_of_each(school)
        repeat(lesson, LESSONS)
        longer = work_of_each(school)
        assert Work.objects.count() > Assignment.objects.count() > 4 * LESSONS
    grown = {
        call: (shorter[call], work)
        for call, work in longer.items()
        if work.queries > shorter[call].queries or work.rows > shorter[call].rows
    }
    assert not grown, "\n".join(f"{call}: {a} and then {b}" for call, (a, b) in grown.items())
