"""Growth and objectives, as a class's Trends, its Levels and a student's page ask for them."""

from datetime import timedelta
from importlib import import_module
from random import Random

import pytest
from django.apps import apps
from django.utils import timezone

from activities.flip.simulated import play_through
from classroom.models import Skill
from classroom.services import assignments, growth, rebuilding, roster, routines
from classroom.services.play import start
from tests.support.clients import API


@pytest.fixture
def report(as_teacher, classroom, monkeypatch):
    monkeypatch.setattr("activities.flip.play.rng", Random(1))
    return lambda route, **query: as_teacher.get(f"{API}classes/{classroom.id}/{route}/", query)


def play(enrolment, days_ago, knows, **settings):
    at = timezone.now() - timedelta(days=days_ago)
    drill = assignments.assign(enrolment.classroom, game="facts", now=at, **settings)
    seat = start(drill.work.get(student=enrolment.student), at)
    play_through(seat, lambda fact: (knows(fact), 2000), Random(1), at)
    growth.note_due(at + timedelta(hours=1))


def test_growth_rests_on_those_who_have_played_enough(classroom, report):
    learner, newcomer, _absent = roster.add_students(classroom, ["Ant", "Bee", "Cod"])
    assert report("growth").json()["sentence"] == "It is too early to measure growth."
    for enrolment in (learner, newcomer):
        play(enrolment, 60, lambda fact: fact.op in "+-", purpose="placement")
    for days_ago in range(56, 0, -7):
        play(learner, days_ago, lambda fact: True, rounds=30)

    whole = report("growth").json()
    gained = round(whole["growth"]["known"]["value"])
    assert whole["sentence"].startswith(f"Students know about {gained} more facts each")
    assert (whole["growth"]["counted"], whole["growth"]["students"]) == (1, 3)
    assert whole["weeks"][-1]["known"] == whole["growth"]["known"]
    assert [(each["verdict"], bool(each["standing"])) for each in whole["students"]] == [
        ("grown", True),
        ("too_early", True),
        ("too_early", False),
    ]
    own = report(f"students/{learner.student_id}/growth").json()
    assert own["sentence"] == f"Knows about {gained} more facts than at their placement."
    assert own["students"] == whole["students"][:1]


def test_an_objective_counts_who_has_shown_its_facts(classroom, report):
    knows, misses, _absent = roster.add_students(classroom, ["Ant", "Bee", "Cod"], 4)
    tables = {"focus": "tables", "tables": [2, 5, 10]}
    play(knows, 1, lambda fact: True, rounds=120, **tables)
    play(misses, 1, lambda fact: False, rounds=10, **tables)

    def year_2(**query):
        listed = report("objectives", curriculum="england", **query).json()["objectives"]
        return next(each["progress"] for each in listed if each["code"] == "Y2.tables")

    whole, own = year_2(), year_2(student=knows.student_id)
    # Ant was asked the 30 products, and none of their divisions.
    assert whole["students"] == {"fluent": 0, "known": 0, "learning": 1, "likely": 1, "not_met": 1}
    assert (own["known"], own["facts"]) == (30, 63)
    assert [each["name"] for each in whole["learning"]] == ["Bee"]
    assert whole["known"] == pytest.approx(own["known"] / 3, abs=0.05)


def test_the_curriculum_follows_the_plan_and_else_the_time_zone(classroom, report):
    def shown(**query):
        return report("objectives", **query).json()["curriculum"]

    roster.change_class(classroom, time_zone="America/Chicago")
    assert shown() == "common_core"
    roster.change_class(classroom, time_zone="Europe/London")
    assert shown() == "england"
    routines.change(classroom, plan="common_core_3")
    assert (shown(), shown(curriculum="england")) == ("common_core", "england")
    assert report("objectives", curriculum="scotland").status_code == 400


def test_a_rebuild_counts_a_wrong_row_as_a_change_but_not_an_open_game(classroom):
    [child] = roster.add_students(classroom, ["Ant"])
    play(child, 14, lambda fact: False, purpose="placement")
    child.student.growth.update(known=99)
    assert rebuilding.rebuild(child.student_id)

    ten_answers = [True] * 10
    with pytest.raises(IndexError):  # They leave halfway.
        play(child, 0, lambda fact: ten_answers.pop(), rounds=30)
    assert child.student.growth.count() == 1
    assert not rebuilding.rebuild(child.student_id)
    assert child.student.growth.count() == 2


def leave_halfway(child, days_ago):
    answers = [True] * 15
    with pytest.raises(IndexError):
        play(child, days_ago, lambda fact: answers.pop(), rounds=30)


def test_a_sitting_is_noted_some_minutes_later_even_if_they_left_halfway(enrolment):
    leave_halfway(enrolment, 0)
    growth.note_due(timezone.now() + timedelta(minutes=11))  # The longest Daily Deal runs over.
    assert not enrolment.student.growth.exists()
    growth.note_due(timezone.now() + timedelta(hours=1))
    assert [each.questions for each in enrolment.student.growth.all()] == [15]
    assert Skill.objects.get().growth_due_at is None


def test_a_week_that_no_worker_noted_is_noted_by_the_next_week_s_first_answer(enrolment):
    leave_halfway(enrolment, 7)
    play(enrolment, 0, lambda fact: True, rounds=10)
    assert sorted(each.questions for each in enrolment.student.growth.all()) == [15, 25]
    assert not rebuilding.rebuild(enrolment.student_id)


def test_a_game_left_open_before_the_upgrade_is_noted_after_it(classroom):
    left, finished = roster.add_students(classroom, ["Ant", "Bee"])
    play(finished, 7, lambda fact: True, rounds=15)
    leave_halfway(left, 7)
    Skill.objects.update(growth_due_at=None)
    import_module("classroom.migrations.0048_growth_of_open_games").mark(apps, None)
    assert Skill.objects.exclude(growth_due_at=None).get().student == left.student
    play(left, 0, lambda fact: True, rounds=10)
    assert sorted(each.questions for each in left.student.growth.all()) == [15, 25]


def test_gains_that_an_answer_has_overtaken_are_left_for_later(enrolment, monkeypatch):
    def compute_slowly(function, *arguments):
        leave_halfway(enrolment, 0)
        return function(*arguments)

    leave_halfway(enrolment, 0)
    monkeypatch.setattr("classroom.offload.compute", compute_slowly)
    growth.note_due(soon := timezone.now() + timedelta(hours=1))
    assert not enrolment.student.growth.exists()
    assert Skill.objects.get().growth_due_at > soon
