import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from threading import Barrier, BrokenBarrierError

import pytest
from django.db import connection

from classroom.models import CardEntry, Enrolment, Student
from classroom.reports import cards
from classroom.reports.collection import wallet_of
from classroom.rewards.catalogue import ITEMS
from classroom.services import collection, erasing, sessions, years
from games.rules.errors import RefusedError
from tests.support.clients import API, student_client

COLLECTION = f"{API}me/collection/"
FIRST = {"companion": "frog", "back": "ruby", "felt": "green"}


def give(enrolment, amount):
    enrolment.student.cards.create(day=date(2026, 10, 5), reason="won", amount=amount)


def send(client, act, key):
    response = client.post(f"{COLLECTION}{key}/{act}/")
    return response.json() if response.status_code == 200 else refusal(response)


def refusal(response):
    return response.status_code, response.json()["code"]


def look_on(client, path):
    body = re.search(r"<body[^>]*>", client.get(path).text)[0]
    return dict(re.findall(r'data-(companion|back|felt)="(\w+)"', body))


def test_a_new_child_has_the_free_things_and_sees_what_is_next(enrolment, as_student):
    give(enrolment, 9)
    seen = as_student.get(COLLECTION).json()
    assert (seen["cards"], seen["look"], seen["is_open"]) == (9, FIRST, True)
    assert (seen["next"]["key"], seen["next"]["more_needed"]) == ("rainbow", 6)
    assert [each["key"] for each in seen["items"] if each["is_owned"]] == list(FIRST.values())


def test_buying_spends_once_and_chooses(enrolment, as_student):
    give(enrolment, 85)
    first, again = send(as_student, "buy", "cat"), send(as_student, "buy", "cat")
    assert first == again
    assert (first["cards"], first["look"]) == (45, {**FIRST, "companion": "cat"})
    assert send(as_student, "choose", "frog")["look"] == FIRST
    assert send(as_student, "choose", "cat") == first


def test_the_last_card_can_be_spent_and_no_more(enrolment, as_student):
    give(enrolment, 14)
    assert send(as_student, "buy", "rainbow") == (400, "refused")
    assert send(as_student, "choose", "rainbow") == (400, "refused")
    assert send(as_student, "buy", "moon") == (404, "not_found")
    give(enrolment, 1)
    bought = send(as_student, "buy", "rainbow")
    assert (bought["cards"], bought["next"]["key"]) == (0, "cat")


def test_a_child_who_has_everything_has_nothing_next(enrolment):
    give(enrolment, sum(item.price for item in ITEMS.values()))
    for item in ITEMS.values():
        collection.buy(enrolment, item)
    assert (wallet_of(enrolment).cards, wallet_of(enrolment).next) == (0, None)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("keys", "left"), [(["cat", "cat"], {50}), (["cat", "sweets"], {30, 50})])
def test_two_purchases_at_once_spend_no_card_twice(enrolment, monkeypatch, keys, left):
    give(enrolment, 90)
    to_spend, both = cards.to_spend, Barrier(2)

    def count_and_wait(student):
        """With no lock, both would count before either spent."""
        count = to_spend(student)
        with suppress(BrokenBarrierError):
            both.wait(0.3)
        return count

    def buy(key):
        try:
            with suppress(RefusedError):
                collection.buy(Enrolment.objects.get(), ITEMS[key])
        finally:
            connection.close()

    monkeypatch.setattr(cards, "to_spend", count_and_wait)
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(buy, keys))
    assert to_spend(enrolment.student) in left


def test_the_shop_is_closed_for_the_length_of_a_session(classroom, enrolment, as_student):
    give(enrolment, 40)
    session = sessions.open_session(classroom, mode="tables")
    seen = as_student.get(COLLECTION).json()
    assert (seen["is_open"], seen["look"]) == (False, FIRST)
    assert send(as_student, "buy", "cat") == send(as_student, "choose", "frog") == (409, "closed")
    sessions.end(session)
    assert send(as_student, "buy", "cat")["cards"] == 0


def test_every_page_of_a_childs_shows_their_choices(enrolment, as_student):
    give(enrolment, 80)
    look = send(as_student, "buy", "stars")["look"]
    games = [as_student.post(f"{API}games/", {"mode": m}).json() for m in ("classic", "flip")]
    boards = [f"/play/{game['id']}/" for game in games]
    for path in ("/", "/progress/", "/puzzles/", "/collection/", *boards):
        assert look_on(as_student, path) == look == {**FIRST, "felt": "stars"}


def test_turning_it_off_hides_it_and_loses_nothing(classroom, enrolment, as_student, as_teacher):
    give(enrolment, 100)
    before = send(as_student, "buy", "cat")
    as_teacher.patch(f"{API}classes/{classroom.id}/", {"collection_off": True})
    off = {"cards": 60, "look": None, "next": None, "is_open": False, "items": []}
    assert as_student.get(COLLECTION).json() == off
    assert send(as_student, "buy", "sweets") == (409, "closed")
    assert look_on(as_student, "/") == {}
    assert "/collection/" not in as_student.get("/").text
    assert as_student.get("/collection/").url == "/"
    as_teacher.patch(f"{API}classes/{classroom.id}/", {"collection_off": False})
    assert as_student.get(COLLECTION).json() == before


def test_next_years_class_keeps_the_setting_and_the_child_their_things(
    classroom, teacher, enrolment, as_teacher
):
    give(enrolment, 50)
    collection.buy(enrolment, ITEMS["cat"])
    as_teacher.patch(f"{API}classes/{classroom.id}/", {"collection_off": True})
    new = years.carry_forward(classroom, teacher, name="Class 5")
    assert new.collection_off
    as_teacher.patch(f"{API}classes/{new.id}/", {"collection_off": False, "language": "es"})
    seen = student_client(new.enrolments.get()).get(COLLECTION).json()
    chosen = next(each["name"] for each in seen["items"] if each["is_chosen"])
    assert (seen["cards"], chosen) == (10, "Gato")


def test_table_mates_see_each_others_choices_unless_it_is_off(live):
    first, second = live.open(2, mode="tables")
    Student.objects.filter(id=second.id).update(companion="owl", back="reef")
    looks = {seat["name"]: seat["look"] for seat in first.game["seats"] if not seat["is_robot"]}
    assert looks == {"Badger": FIRST, "Falcon": {**FIRST, "companion": "owl", "back": "reef"}}
    live.teacher.patch(f"{API}classes/{live.classroom.id}/", {"collection_off": True})
    assert {seat["look"] for seat in first.game["seats"]} == {None}


def test_it_is_in_the_childs_data_and_is_erased_with_them(classroom, enrolment, as_teacher):
    give(enrolment, 40)
    collection.buy(enrolment, ITEMS["cat"])
    path = f"{API}classes/{classroom.id}/students/{enrolment.student_id}/data.json"
    held = json.loads(as_teacher.get(path).getvalue())
    assert held["student"]["companion"] == "cat"
    assert [(each["amount"], each["item"]) for each in held["cards"]] == [(40, ""), (-40, "cat")]
    erasing.remove_student(enrolment)
    assert (Student.objects.count(), CardEntry.objects.count()) == (0, 0)
