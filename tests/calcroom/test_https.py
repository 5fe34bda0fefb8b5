"""An https CALCROOM_URL behind proxies of every sort, and the checks of the environment."""

import runpy

import pytest
from django.core import checks
from django.test import Client

from classroom.services import roster
from tests.support.clients import API
from tests.support.processes import ROOT

SITE = "https://maths.example.org"


@pytest.fixture
def https(settings, monkeypatch, db):
    monkeypatch.setenv("CALCROOM_URL", SITE)
    for name, value in runpy.run_path(str(ROOT / "calcroom/settings.py")).items():
        if name.startswith(("SECURE_", "CSRF_")) or name in ("PUBLIC_URL", "ALLOWED_HOSTS"):
            setattr(settings, name, value)
    settings.ALLOWED_HOSTS += ["testserver"]


@pytest.mark.parametrize("host", ["maths.example.org", "127.0.0.1:8000"])
@pytest.mark.parametrize("said", [None, "https", "https, http"])
def test_a_proxy_need_not_say_that_it_ended_tls(https, classroom, as_teacher, host, said):
    roster.add_students(classroom, ["Otter", "Lynx"])
    path = f"{API}classes/{classroom.id}/students/"
    headers = {"Host": host} | ({"X-Forwarded-Proto": said} if said else {})
    reply = as_teacher.get(f"{path}?page_size=1", headers=headers)
    assert reply.json()["next"] == f"{SITE}{path}?page=2&page_size=1"


def test_what_a_proxy_marks_as_plain_is_redirected(https, client):
    reply = client.get("/teach/?a=1", headers={"X-Forwarded-Proto": "http", "Host": "localhost"})
    assert (reply.status_code, reply["Location"]) == (301, f"{SITE}/teach/?a=1")


def test_only_the_health_check_answers_to_any_name(https, client):
    assert client.get("/", headers={"Host": "web:8000"}).status_code == 400
    reply = client.get("/healthz", headers={"Host": "web:8000", "X-Forwarded-Proto": "http"})
    assert reply.status_code == 200


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": SITE}, 302),
        ({"Origin": "http://localhost:8000"}, 302),  # A browser on the server itself.
        ({"Referer": f"{SITE}/"}, 302),
        ({"X-CSRFToken": "a" * 32}, 302),
        ({}, 403),
        ({"Origin": "http://maths.example.org"}, 403),
        ({"Origin": "null", "X-CSRFToken": "a" * 32}, 403),
        ({"Origin": "https://elsewhere.example", "X-CSRFToken": "a" * 32}, 403),
        ({"Referer": "https://elsewhere.example/", "X-CSRFToken": "a" * 32}, 403),
    ],
)
def test_forms_come_only_from_the_site_itself(https, headers, status):
    browser = Client(enforce_csrf_checks=True, headers={"Host": "localhost:8000"})
    browser.cookies["csrftoken"] = token = "a" * 32
    reply = browser.post("/sign-out/", {"csrfmiddlewaretoken": token}, headers=headers)
    assert reply.status_code == status


def test_a_plain_site_stays_plain(client, db):
    reply = client.get("/", headers={"X-Forwarded-Proto": "http"})
    assert reply.status_code == 200
    assert "Strict-Transport-Security" not in reply


def warnings():
    found = checks.run_checks(tags=[checks.Tags.security])
    return [each.id for each in found if not each.is_silenced()]


@pytest.mark.parametrize("key", ["changeme", "ab" * 40])
def test_a_weak_key_is_warned_of(settings, key):
    settings.SECRET_KEY = key
    assert warnings() == ["calcroom.W001"]


@pytest.mark.parametrize(
    ("trusted", "faults"),
    [("", 0), ("10.0.0.5, 10.1.0.0/24,::1", 0), ("*", 1), ("0.0.0.0/0", 1), ("web,10.0.0.5/24", 2)],
)
def test_trusting_everyone_or_a_name_is_warned_of(monkeypatch, trusted, faults):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", trusted)
    assert warnings() == ["calcroom.W002"] * faults
