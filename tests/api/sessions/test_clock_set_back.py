"""Setting the computer's clock back makes nobody wait longer."""

from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.test import Client

from activities.calculae import solitaire
from activities.calculae.tables import hosting
from activities.calculation import searches
from calcroom.server import ticker
from classroom.accounts import teachers
from classroom.models import LmsMover, Session, Skill, Table
from classroom.reports.scope import Scope
from classroom.services import families, growth
from db.transactions import writing
from games.models import Game, Search
from tests.support.clients import sign_in
from tests.support.guessing import browser


@pytest.fixture
def set_back(live):
    def run(seconds_after):
        """The ticker's own loop: a tick, a step back of three hours, and a tick each second."""
        steps = [0, -3 * 60 * 60, *[1] * seconds_after]

        def wait(_seconds):
            if not steps:
                return True
            live.now += timedelta(seconds=steps.pop(0))
            return False

        ticker._keep_time(SimpleNamespace(wait=wait))

    return run


def test_a_table_moves_on_from_a_lost_player(live, set_back):
    here, lost = live.open(2, mode="tables", calls=False)
    live.deal()
    here.answer("3*8")
    set_back(20)
    assert here.game["phase"] == "choosing"
    live.wait(10, connected=[here])
    assert here.game["phase"] != "choosing" or here.game["round"] == 2
    assert live.row_of(lost)["status"] == "disconnected"


def test_a_table_of_robots_is_dealt(live, enrolment, set_back):
    with writing():
        hosting.start_game(Table(), enrolment.classroom, [enrolment.student_id], live.now)
    assert Table.objects.get().wait.endswith("dealing")
    set_back(3)
    assert not Table.objects.get().wait.endswith("dealing")


def test_a_forgotten_pause_lets_go(live, set_back):
    live.open(2, mode="tables")
    live.order("pause")
    set_back(0)
    live.now += timedelta(minutes=15)
    assert not Session.objects.get().holds_everyone


def test_waits_for_wrong_pins_and_codes_end(live, enrolment, set_back):
    assert [sign_in(browser(), enrolment, "x").status_code for _ in range(6)][-1] == 429
    assert [browser().get("/join/A/").status_code for _ in range(51)][-1] == 429
    set_back(0)
    live.now += timedelta(minutes=1)
    assert browser().get("/join/A/").status_code == 200
    assert sign_in(browser(), enrolment).status_code == 200


def test_a_lock_for_wrong_passwords_ends(live, teacher, set_back):
    def sign_in_with(password):
        given = {"username": teacher.username, "password": password}
        return Client().post("/teach/sign-in/", given).status_code

    teacher.set_password("right")
    teachers.set_password(teacher, teacher.password)
    assert [sign_in_with(each) for each in ["wrong"] * 10 + ["right"]][-1] == 429
    set_back(0)
    live.now += timedelta(minutes=16)
    assert sign_in_with("right") == 302


def test_a_dead_workers_claim_lapses(live, enrolment, set_back):
    batch = families.start(Scope(enrolment.classroom), "A4")
    assert families.claim(batch.id)
    set_back(0)
    assert not families.claim(batch.id)
    live.now += families.CLAIM
    assert families.claim(batch.id)


def test_a_search_that_nobody_takes_times_out(live, enrolment, set_back):
    solitaire.start_classic(enrolment)
    Game.objects.get().searches.create(kind=Search.Kind.OUTLOOK, path="", asked_at=live.now)
    set_back(0)
    assert searches.unanswered(live.now - searches.PATIENCE).exists()
    assert not searches.unanswered(live.now).exists()


def test_growth_is_noted_and_an_lms_s_id_forgotten_on_time(live, enrolment, set_back):
    Skill.objects.create(student=enrolment.student, stored={}, growth_due_at=live.now)
    LmsMover.objects.create(student=enrolment.student, user_id="s1", moved_at=live.now)
    set_back(0)
    assert LmsMover.objects.get().moved_at == live.now
    growth.note_due(live.now + growth.DELAY)
    assert Skill.objects.get().growth_due_at is None
