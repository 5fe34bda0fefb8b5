"""`pytest tests/recording/database.py` adds a database and a backup at the latest migrations.

The students are simulated. Add a row here for each new table.
"""

import hashlib
import json
from datetime import UTC, datetime
from random import Random

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.urls import reverse
from rest_framework.test import APIClient

from activities.calculae import demonstration
from activities.calculae.simulated import SimulatedStudent
from activities.calculation import deals as puzzle_deals
from calcroom import simulation
from calcroom.storage import versions
from classroom.accounts import credentials, family_links, schools, teachers
from classroom.models import Course, FamilyBatch, Invitation, LmsMover, LmsStudent, SchoolAccount
from classroom.printing.families import batches
from classroom.reports.contests import mondays_for
from classroom.rewards.catalogue import ITEMS
from classroom.services import (
    assignments,
    collection,
    contests,
    erasing,
    groups,
    growth,
    lms_scores,
    roster,
    routines,
    timetable,
)
from classroom.services.play import start
from classroom.skill.focus import Shelf
from classroom.skill.levels import LEVELS
from classroom.skill.plans import PLANS
from games import stock
from games.dealers import matched
from games.models import StockedDeal
from tests.api.test_puzzles import Solver
from tests.lti.conftest import deliver, pick
from tests.lti.test_work_and_scores import seat_at
from tests.support import daily, flip_class
from tests.support.clients import API, Player, sign_in
from tests.support.flip import Flipper
from tests.support.lms import Lms, learner
from tests.support.released import RELEASED, columns_in

KEY = "a key for the tests of released data, and nothing else"
NEVER = datetime(2200, 1, 1, tzinfo=UTC)
UNUSED_TABLES = {
    "auth_group",
    "axes_accessattemptexpiration",
    "axes_accessfailurelog",
    "axes_accesslog",
}


@pytest.fixture(autouse=True)
def known_key(settings, monkeypatch):
    monkeypatch.setenv("CALCROOM_SECRET_KEY", KEY)
    settings.SECRET_KEY = KEY


@pytest.mark.django_db(transaction=True)
def test_record(live, teacher):
    app, migration = max(each for each in versions.latest() if each[0] == "classroom")
    folder = RELEASED / f"{app}-{migration[:4]}"
    assert not folder.exists(), "A recording is never replaced."
    student, _ = guests = live.open(2, rounds=1)
    sessions = _hold_sessions(live, guests)
    drill, open_game = _play_drills(live, guests)
    _play_for_rewards(live, student)
    open_flip = _play_flip(live, guests)
    _set_a_contest(live, teacher)
    lms_pages = _use_an_lms()
    _leave_what_lasts_a_day(live, teacher, guests[1])
    growth.note_due(NEVER)
    batch = _print_a_page(live, student)
    _stock_shelves()
    SchoolAccount.objects.create(issuer="https://id.example", digest="0" * 64, teacher=teacher)
    pages = _open_pages(live, teacher, student) + lms_pages
    for model in (FamilyBatch, Invitation):
        model.objects.update(expires_at=NEVER)
    Session.objects.update(expire_date=NEVER)

    room = f"classes/{live.classroom.id}/"
    own = f"{room}students/{student.id}/"
    games = [each["id"] for each in live.teacher.get(f"{API}{own}games/").json()["results"]]
    replays = [live.teacher.get(f"{API}{own}games/{game}/").json() for game in games]
    reports = ("students/", "teachers/", "accuracy/", "calculation/", "facts/", "groups/")
    reports += ("tables-checks/", "weekly-repeats/")
    known = {
        "key": KEY,
        "token": teachers.new_api_token(teacher),
        "classroom": live.teacher.get(API + room).json(),
        "student": live.teacher.get(API + own).json(),
        "open game": open_game,
        "open flip": open_flip,
        "lengths": sorted(len(each["rounds"] or each["turns"]) for each in replays),
        "teacher sees": _answers(
            live.teacher,
            "classes/",
            *(room + report for report in reports),
            *(f"sessions/{session}/summary/" for session in sessions),
            f"assignments/{drill.id}/students/",
            f"{own}progress/",
            *(f"{own}games/{game}/" for game in games),
            batch,
        ),
        "student sees": _answers(
            student.client, "me/collection/", "me/ladder/", *(f"games/{game}/" for game in games)
        ),
        "tables": {
            path: columns_in(live.teacher.get(API + path).getvalue())
            for path in (f"{room}answers.csv", f"assignments/{drill.id}/export.csv")
        },
        "files": {f"{batch}pages.pdf": _digest(live.teacher.get(f"{API}{batch}pages.pdf"))},
        "pages": pages,
    }
    del known["teacher sees"][f"{own}progress/"]["weeks"]  # They run up to today.
    empty = {model._meta.db_table for model in apps.get_models() if not model.objects.exists()}
    assert empty == UNUSED_TABLES

    folder.mkdir()
    (folder / "answers.json").write_text(json.dumps(known, ensure_ascii=False) + "\n", "utf-8")
    (folder / "database.sql").write_text("\n".join(connection.connection.iterdump()), "utf-8")
    call_command("backup", folder / "backup.calcroom")


def _hold_sessions(live, guests):
    one, two = guests
    held = [live.id]
    one.answer("3 × 8")
    two.answer("3 + 8")
    live.order("end")

    def begin(**settings):
        made = live.teacher.post(f"{API}sessions/", {"classroom": live.classroom.id, **settings})
        held.append(made.json()["id"])
        live.path = f"{API}sessions/{held[-1]}/"
        one.join()
        live.order("start")
        one.join()

    begin(mode="one_hand")
    one.play(type="pass")
    live.order("show-ways")
    live.order("end")

    begin(mode="calculation", variant="seven", puzzle_level=0, show="nothing")
    solver = Solver(one.client, one.game)
    solver.do("place", move="drawn>f0")
    solver.do("outlook")
    solver.answers()
    live.order("end")
    return held


def _play_drills(live, guests):
    # So far ahead that a server which opens the recording has no week to make.
    weekly = {"opens_at": live.now.replace(year=live.now.year + 10, day=1), "repeat_weekly": True}
    group = groups.create(live.classroom, "Owls", [guests[0].enrolment.student_id])
    timetable.assign([live.classroom], group=group.id, **weekly)
    timetable.assign([live.classroom], students=[guests[1].enrolment.student_id], **weekly)
    drill = assignments.assign(live.classroom, rounds=6, check_questions=False)
    for guest, rounds in zip(guests, (3, 6), strict=True):
        seat = start(drill.work.get(student=guest.id))
        simulation.play_rounds(seat, SimulatedStudent(Random(1), 6, {"*": 0.5}), rounds, live.now)
    return drill, Player(guests[0].client, drill).game["id"]


def _play_for_rewards(live, student):
    enrolment, today = student.enrolment, live.classroom.day_at(live.now)
    routines.change(live.classroom, days=range(7), plan=next(iter(PLANS)))
    routines.add_holiday(live.classroom, today.replace(2020, 1, 1), today.replace(2020, 1, 2))
    daily.play_deal(enrolment, live.now)
    sevens = {"focus": "tables", "tables": [7], "rounds": 45}
    flip_class.set_and_play(live.classroom, {enrolment.student: flip_class.sound}, **sevens)
    collection.buy(enrolment, ITEMS["cat"])
    demonstration.beat_next_robot(enrolment, live.now)
    demonstration.solve_hand_of_the_day(enrolment, Random(1), live.now)


def _play_flip(live, guests):
    """A placement, a tables check, guessing, and a game that is left in the middle."""
    one, two = (each.enrolment.student for each in guests)
    flip_class.set_and_play(live.classroom, {two: flip_class.lacks_sevens}, purpose="placement")
    flip_class.set_and_play(live.classroom, {two: flip_class.slow_at_sevens}, purpose="check")
    flip_class.set_and_play(live.classroom, {one: flip_class.guesses}, rounds=10)
    client = guests[0].client
    game = client.post(f"{API}games/", {"mode": "flip"}).json()
    return Flipper(client, game=game, knows=lambda fact: fact.op == "+").answer().game["id"]


def _use_an_lms():
    """One score is sent, and another is kept for a learner who has left the course."""
    with Lms() as lms:
        lms.site_keys = lambda: Client().get("/lti/keys/").json()
        lms.register()
        lms.members = [learner("s1", "Vole Marsh"), learner("s2", "Stoat Field")]
        browser = lms.launch("t1", "Ada Lane").client
        link = pick(lms, form="new", game="facts", rounds=5)["custom"]
        for user in ("s1", "s2"):
            deliver()
            daily.play_game(seat_at(lms.launch(user, custom=link)))
        LmsStudent.objects.filter(user_id="s2").update(has_left=True)
        first = LmsStudent.objects.get(user_id="s1")  # As the sweep finds one whose score has gone.
        LmsMover.objects.create(student=first.enrolment.student, user_id="s1")
        lms.launch(changes={"exp": 1})
        Client().get("/lti/login/", lms.login_query())
        [key] = lms.site_keys()["keys"]
    Course.objects.update(roster_url="")  # So that a server which opens this has nobody to call.
    assert (len(lms.scores), lms_scores.platforms_due(NEVER).count()) == (1, 0)
    students = reverse("students", args=[Course.objects.get().classroom_id])
    return [["/lti/keys/", "", key["n"]], [students, browser.cookies["sessionid"].value, "Vole"]]


def _leave_what_lasts_a_day(live, teacher, guest):
    room = f"{API}classes/{live.classroom.id}/"
    live.teacher.post(f"{room}cover/")
    live.teacher.post(f"{room}groups/", {"name": "Larks"}, headers={"Idempotency-Key": "once"})
    sign_in(APIClient(), guest.enrolment, pin="x")
    APIClient().post(f"{API}sign-in/", {"join_code": "AAAAAA", "student": guest.id, "pin": "x"})
    [leaver] = roster.add_students(roster.create_class(teacher, name="Leavers"), ["Newt"])
    erasing.begin_removing(leaver)


def _set_a_contest(live, teacher):
    schools.demonstration()  # Any other row would make it a site with several schools.
    rival = roster.create_class(teacher, name="Rivals")
    roster.add_students(rival, ["Heron"])
    contests.challenge(teacher, live.classroom, rival, mondays_for(rival, live.now)[1], live.now)


def _print_a_page(live, student):
    path = f"classes/{live.classroom.id}/family-reports/"
    batch = live.teacher.post(API + path, {"student": student.id}).json()["id"]
    batches.advance(batch, has_given_way=True)
    return f"{path}{batch}/"


def _stock_shelves():
    shelf = Shelf(LEVELS[1])
    bands = sorted(set(stock.shortfall(shelf.name, shelf.easiest, shelf.hardest)))
    stock.add(shelf.name, matched.make_cards(shelf.recipe, bands[:3], seed=1))
    while not StockedDeal.objects.exists():
        puzzle_deals.restock("seven", 1)


def _open_pages(live, teacher, student):
    """Addresses that people hold on paper or in a bookmark, with a cookie and text to expect."""
    Client().post(reverse("teacher-sign-in"), {"username": "nobody", "password": "wrong"})
    browser = Client()
    browser.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    hub = reverse("paper", args=[live.classroom.id])
    worksheets = browser.post(hub, {"who": "class"})["Location"]
    code, person = live.classroom.join_code, student.enrolment.student
    card = reverse("card", args=[code, person.id, credentials.card_token_of(person)])
    welcome = teachers.invitation_link(teacher).partition("/welcome/")[2]
    family_links.give(student.enrolment, teacher)
    family = family_links.url_of(student.enrolment).partition("/family/")[2]
    return [
        [card, "", person.name],
        [f"/family/{family}", "", person.first_name],
        [reverse("names", args=[code]), "", person.name],
        [f"/welcome/{welcome}", "", 'name="password"'],
        [worksheets, browser.cookies["sessionid"].value, person.name],
        ["/", student.client.cookies["sessionid"].value, person.name],
    ]


def _answers(client, *paths):
    replies = {path: client.get(API + path) for path in paths}
    assert {reply.status_code for reply in replies.values()} == {200}
    return {path: reply.json() for path, reply in replies.items()}


def _digest(reply):
    assert reply.status_code == 200
    return hashlib.sha256(reply.getvalue()).hexdigest()
