import re
import subprocess
import sys
from io import StringIO
from urllib.parse import urlencode

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F
from django.test import Client

from calcroom import startup
from classroom.accounts import colleagues, schools, teachers
from classroom.lti.claims import LTI
from classroom.lti.protocol import keys
from classroom.models import AuditEntry, LmsKey, Platform
from tests.lti.conftest import deliver, failures


@pytest.fixture
def admin(teacher, client):
    client.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def add_platform(db, monkeypatch):
    monkeypatch.setattr(startup, "bring_up_to_date", lambda: None)

    def run(*more):
        urls = [
            f"--{each}=https://lms.example/{each}" for each in ("auth-url", "token-url", "keys-url")
        ]
        ids = ["--issuer=https://lms.example", "--client-id=tool", "--deployment=1"]
        call_command("add_platform", "Lakeside", *ids, *urls, *more, stdout=StringIO())

    return run


def registration_at(admin, lms, **query):
    [path] = re.findall(r"/lti/register/\w+/", admin.post("/teach/lms/").text)
    given = {"openid_configuration": f"{lms.url}/settings", "registration_token": "pass"}
    return f"{path}?{urlencode(given | query)}"


def kids(client):
    return [each["kid"] for each in client.get("/lti/keys/").json()["keys"]]


def test_the_command_is_safe_to_repeat_and_adds_deployments(add_platform):
    for more in ([], [], ["--deployment=2"]):
        add_platform(*more)
    assert Platform.objects.get().deployments == ["1", "2"]
    assert [each.what for each in AuditEntry.objects.order_by("id")] == ["lms", "lms_changed"]
    assert not LmsKey.objects.exists()


@pytest.mark.parametrize(
    "bad",
    ["--keys-url=http://lms.example/", "--issuer=lms", "--client-id=", "--school=Nowhere"],
)
def test_the_command_refuses_what_is_wrong(add_platform, bad):
    with pytest.raises(CommandError):
        add_platform(bad)
    assert not Platform.objects.exists()


def test_the_command_takes_a_school_and_never_moves_a_platform(add_platform):
    school = schools.add("Heron Lane", "Lakeside")
    add_platform("--school=Heron Lane")
    add_platform()
    with pytest.raises(CommandError, match="another school"):
        add_platform("--school=Lakeside")
    assert Platform.objects.get().school == school


def test_the_administrator_sees_why_a_launch_failed_and_mends_it(admin, lms):
    other = {f"{LTI}/claim/deployment_id": "<2>"}
    lms.launch(changes=other)
    assert "deployment ID &lt;2&gt; is not registered" in admin.get("/teach/lms/").text
    page = f"/teach/lms/{lms.platform.id}/"
    assert "not an HTTPS" in admin.post(page, {"other_origins": "http://lms.example"}).text
    admin.post(page, {"deployments": "1\r\n<2>"})
    assert lms.launch(changes=other).status_code == 302
    admin.post(f"{page}remove/")
    assert Client().get("/lti/login/", lms.login_query()).status_code == 403


def test_dynamic_registration_works_once(admin, unregistered):
    lms, address = unregistered, registration_at(admin, unregistered)
    assert lms.url in Client().get(address).text
    assert lms.paths == []
    assert "is registered" in Client(enforce_csrf_checks=True).post(address).text
    assert lms.told["token_endpoint_auth_method"] == "private_key_jwt"
    assert lms.told["jwks_uri"].endswith("/lti/keys/")
    assert lms.launch().status_code == 302
    used = Client().post(address)
    assert used.status_code == 404
    assert f"frame-ancestors {lms.url};" in used["Content-Security-Policy"] + ";"
    assert lms.paths.count("/register") == 1


def test_a_registration_that_fails_leaves_the_link_good(admin, unregistered):
    lms, address, right = unregistered, registration_at(admin, unregistered), unregistered.settings
    for wrong in (
        {"issuer": "https://lms.example"},
        {"issuer": f"{lms.url}/another"},
        {"jwks_uri": "http://lms.example/keys"},
        {"token_endpoint": None},
        {"registration_endpoint": f"http://localhost:{lms.server_port}/register"},
    ):
        lms.settings = right | wrong
        assert Client().post(address).status_code == 400, wrong
    assert "/register" not in lms.paths
    lms.settings = right
    assert "HTTP 401" in Client().post(address.replace("=pass", "=wrong")).text
    assert not Platform.objects.exists()
    assert Client().post(address).status_code == 200


def test_a_registration_link_ends_with_its_administrator(admin, teacher, unregistered):
    address = registration_at(admin, unregistered)
    colleagues.change(teachers.add("next"), is_admin=True)
    colleagues.change(teacher, is_admin=False)
    assert (Client().post(address).status_code, unregistered.paths) == (404, [])


def test_a_new_key_is_published_before_it_signs_and_the_old_one_after(admin, lms):
    [old] = kids(admin)
    admin.post("/teach/lms/key/")
    _old, new = kids(admin)
    assert keys.signing().public["kid"] == old
    LmsKey.objects.update(created_at=F("created_at") - keys.SIGNS_AFTER)
    assert (keys.signing().public["kid"], kids(admin)) == (new, [old, new])
    lms.launch()
    deliver()
    assert failures() == [("roster", "credentials")]  # It has not fetched the keys again.
    published = admin.get("/lti/keys/").json()
    lms.site_keys = lambda: published
    admin.post(f"/teach/lms/{lms.platform.id}/retry/")
    deliver()
    assert failures() == []
    LmsKey.objects.update(created_at=F("created_at") - keys.OVERLAP)
    assert kids(admin) == [new]
    assert all(each.keys() == {"alg", "e", "kid", "kty", "n", "use"} for each in published["keys"])


def test_the_private_key_is_no_use_without_the_secret_key(lms, client, settings):
    before = kids(client)
    assert "ENCRYPTED" in LmsKey.objects.get().private
    settings.SECRET_KEY = "another"
    assert not set(before) & set(kids(client))


def test_a_site_does_not_load_the_libraries_until_an_lms_calls():
    script = (
        "import sys, django; django.setup(); import calcroom.urls, classroom.tasks;"
        "sys.exit(bool({'pylti1p3', 'jwt', 'jwcrypto'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
