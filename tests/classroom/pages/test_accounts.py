import re

import pytest
from django.test import Client

from classroom.accounts import teachers

PASSWORD = "plum-kettle-41"


@pytest.fixture
def admin(teacher, client):
    client.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def colleague(teacher):
    made = teachers.add("colleague")
    made.set_password(PASSWORD)
    made.save()
    return made


def signed_in(password=PASSWORD):
    client = Client()
    client.post("/teach/sign-in/", {"username": "colleague", "password": password})
    return client


def is_in(client):
    return client.get("/teach/account/").status_code == 200


def test_an_administrators_link_resets_a_password_and_lifts_the_lock(admin, colleague):
    old_browser = signed_in()
    for _ in range(10):
        signed_in("wrong")
    assert not is_in(signed_in())
    page = admin.post(f"/teach/teachers/{colleague.id}/", {"form": "link"}).text
    link = re.search(r"/welcome/\w+/", page)[0]
    Client().post(link, {"password": "a new pass phrase", "password_again": "a new pass phrase"})
    assert is_in(signed_in("a new pass phrase"))
    assert not is_in(old_browser)
    assert Client().get(link).status_code == 404


def test_changing_a_password_needs_the_present_one(colleague):
    here, elsewhere = signed_in(), signed_in()
    new = {
        "form": "password",
        "password": "a new pass phrase",
        "password_again": "a new pass phrase",
    }
    assert "not your present" in here.post("/teach/account/", {**new, "present": "guess"}).text
    here.post("/teach/account/", {**new, "present": PASSWORD})
    assert (is_in(here), is_in(elsewhere), is_in(signed_in(new["password"]))) == (True, False, True)


def test_someone_who_leaves_is_shut_out_and_their_classes_go_on(
    admin, teacher, colleague, classroom
):
    classroom.teachers.set([colleague])
    browser, token = signed_in(), teachers.new_api_token(colleague)
    link = teachers.password_link(colleague)
    assert admin.get(f"/teach/classes/{classroom.id}/").status_code == 404
    page = f"/teach/teachers/{colleague.id}/"
    admin.post(page, {"form": "role"})
    assert (is_in(browser), is_in(signed_in()), teachers.holder_of(token)) == (False, False, None)
    assert teachers.invitation_for(link.split("/")[-2]) is None
    admin.post(page, {"form": "successor", "successor": teacher.id})
    assert list(classroom.teachers.all()) == [teacher]


def test_there_is_always_an_administrator(admin, teacher, colleague):
    own = f"/teach/teachers/{teacher.id}/"
    assert "must be an administrator" in admin.post(own, {"form": "role", "is_active": "on"}).text
    assert signed_in().get(own).status_code == 403
    admin.post(
        f"/teach/teachers/{colleague.id}/", {"form": "role", "is_active": "on", "is_admin": "on"}
    )
    admin.post(own, {"form": "role", "is_active": "on"})
    assert (admin.get(own).status_code, signed_in().get(own).status_code) == (403, 200)


def test_a_token_is_shown_once_and_can_be_revoked(admin, teacher):
    page = admin.post("/teach/account/", {"form": "token", "name": "Gradebook"}).text
    token = re.search(r"readonly>(\w+)<", page)[1]
    assert teachers.holder_of(token) == teacher
    page = admin.get("/teach/account/").text
    assert ("Gradebook" in page, token in page) == (True, False)
    admin.post(re.search(r"/teach/account/tokens/\S+/revoke/", page)[0])
    assert teachers.holder_of(token) is None


def test_erasing_a_class_needs_its_name(admin, teacher, classroom, enrolment):
    page = f"/teach/classes/{classroom.id}/settings/erase/"
    assert "Nothing has been erased" in admin.post(page, {"name": "Class 5"}).text
    admin.post(page, {"name": "class 4"})
    assert not teacher.classrooms.exists()
