"""Two servers and a worker, each with its own data folder, behind the proxy in deploy/."""

import base64
import re
import secrets
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import psycopg
import pytest
import yaml

from calcroom.middleware.limits import limit_for
from tests.calcroom.test_sessions import listening
from tests.support.district import Proxied
from tests.support.processes import ROOT, Server, postgresql_server, redis_server, wait_until
from tests.support.rooms import Room

PASSWORD = "seven eights are 56"
EASIEST_CARDS = "FROM games_stockedcard WHERE shelf = '1:mixed::' AND difficulty < 0"


@pytest.fixture(scope="module")
def district(tmp_path_factory):
    with ExitStack() as stack:
        database = stack.enter_context(postgresql_server())
        _, broker = stack.enter_context(redis_server(tmp_path_factory.mktemp("redis")))
        site = stack.enter_context(Proxied(tmp_path_factory.mktemp("proxy")))

        def machine(**changes):
            made = stack.enter_context(Server(tmp_path_factory.mktemp("machine")))
            made.env |= shared | changes
            return made

        shared = {
            "DATABASE_URL": database,
            "REDIS_URL": broker,
            "CALCROOM_URL": site.url,
            "CALCROOM_SECRET_KEY": secrets.token_hex(32),
        }
        site.env |= shared
        servers, worker = [machine(), machine()], machine()
        with ThreadPoolExecutor() as pool:  # They race to migrate an empty database.
            list(pool.map(lambda each: each.start("--no-worker"), servers))
        worker.fill_shelves()
        with psycopg.connect(database) as connection:
            connection.execute(f"DELETE {EASIEST_CARDS}")
        worker.launch("worker")
        site.start_proxy(servers)
        yield SimpleNamespace(
            site=site, servers=servers, worker=worker, machine=machine, teacher=site.teacher()
        )


def query(district, statement):
    with psycopg.connect(district.site.env["DATABASE_URL"]) as database:
        return database.execute(statement).fetchall()


def submit(browser, path, origin=None, **fields):
    token = re.search(r'csrfmiddlewaretoken" value="(\w+)', browser.get(path).text)[1]
    headers = {"Origin": origin or str(browser.base_url).rstrip("/")}
    return browser.post(path, data={"csrfmiddlewaretoken": token, **fields}, headers=headers)


def secure_cookies(client):
    return {cookie.name: cookie.secure for cookie in client.cookies.jar}


def test_check_deploy_is_clean(district):
    finished = district.site.run("check", "--deploy", "--fail-level", "WARNING")
    assert (finished.returncode, finished.stderr) == (0, "")
    assert not any("WARNING" in each.output for each in district.servers)


def test_plain_http_is_sent_to_https(district):
    site = district.site
    plain = site.client().get(f"http://127.0.0.1:{site.plain_port}/join/ABC/?a=1")
    assert (plain.status_code, plain.headers["Location"]) == (308, f"{site.url}/join/ABC/?a=1")
    assert site.client().get("/").headers["Strict-Transport-Security"] == "max-age=31536000"


def test_a_teacher_signs_in_by_form(district):
    site, path = district.site, "/teach/sign-in/"
    link = site.run("add-teacher", "otter").stdout.strip()
    assert link.startswith(f"{site.url}/welcome/")
    assert submit(site.client(), link, password=PASSWORD, password_again=PASSWORD).is_redirect

    browser, given = site.client(), {"username": "otter", "password": PASSWORD}
    assert submit(browser, path, "https://elsewhere.example", **given).status_code == 403
    assert submit(browser, path, **given).headers["Location"] == "/teach/"
    assert secure_cookies(browser) == {"csrftoken": True, "sessionid": True, "calcroom_owner": True}
    assert [browser.get("/teach/account/").status_code for _ in district.servers] == [200, 200]


def test_a_student_signs_in_by_api(district):
    room = Room(district.site, ["Otter", "Lynx"], district.teacher, mode="tables")
    student = district.site.student(room.classroom, room.students[0])
    names = ("csrftoken", "sessionid", "calcroom_owner", "familiar")
    assert secure_cookies(student) == dict.fromkeys(names, True)
    assert student.post(f"{room.path}join/").status_code == 200
    del student.headers["X-CSRFToken"]
    assert student.post(f"{room.path}join/").status_code == 403
    page = district.teacher.get(f"{room.class_path}students/?page_size=1").json()
    assert page["next"].startswith(f"{district.site.url}/api/v1/")


def test_a_table_plays_across_both_servers_and_streams_through_the_proxy(district):
    room = Room(district.site, ["Otter", "Lynx", "Wren"], district.teacher, mode="tables")
    watcher, *others = room.started()
    for pupil, server in zip(others, district.servers, strict=True):
        # Straight to one server each, so that one move is sure to cross to the stream's server.
        pupil.client = server.client("/api/v1/", cookies=dict(pupil.client.cookies))
        pupil.client.headers["X-CSRFToken"] = pupil.client.cookies["csrftoken"]
    watcher.game("choosing")
    with listening(watcher.client) as hear:
        for pupil in others:
            game = pupil.answer()["game"]
            expected = f"chose {game['id']} {game['version']} {game['seat']} "
            wait_until(lambda: hear().startswith(expected), 20)  # noqa: B023
    assert watcher.answer()["outcome"] == "correct"
    assert [each.game("choosing")["round"] for each in (watcher, *others)] == [2, 2, 2]
    assert [each["solved"] for each in room.figures()] == [1, 1, 1]
    wait_until(lambda: query(district, f"SELECT 1 {EASIEST_CARDS}"))  # Only a worker stocks.


def test_a_stream_that_its_client_closed_is_let_go(district):
    [pupil] = Room(district.site, ["Otter"], district.teacher, mode="tables").arrive()
    for _ in range(20):  # More than both servers would hold for one person.
        with listening(pupil.client):
            pass


def test_the_largest_import_gets_through(district):
    most = limit_for("/api/v1/imports/")
    body = b'{"file": "%s"}' % base64.b64encode(b"Name\nOtter Brook\n")
    headers = {"Content-Type": "application/json"}
    reply = district.teacher.post("imports/", content=body.ljust(most), headers=headers)
    assert "Otter Brook" in reply.raise_for_status().text


def test_only_a_trusted_proxy_can_name_the_client(district):
    posing = {"X-Forwarded-For": "203.0.113.9"}
    proxied = district.site.client(address="127.0.0.7", headers=posing)
    submit(proxied, "/teach/sign-in/", username="proxied", password="wrong")

    server, token = district.servers[0], "a" * 32
    direct = district.site.client(address="127.0.0.8", cookies={"csrftoken": token})
    direct.post(
        f"{server.url}/teach/sign-in/",
        data={"username": "direct", "password": "wrong"},
        headers=posing | {"X-CSRFToken": token},
    )
    seen = query(district, "SELECT username, host(ip_address) FROM axes_accessattempt")
    assert dict(seen) == {"proxied": "127.0.0.7", "direct": "127.0.0.8"}
    assert "Ignored X-Forwarded-For from 127.0.0.8" in server.output


def test_the_compose_files_health_checks_tell_up_from_down(district):
    services = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text("utf-8"))["services"]

    def passes(service, port=0, **changes):
        script = services[service]["healthcheck"]["test"][-1].replace(":8000", f":{port}")
        env = district.worker.env | changes
        done = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True)
        return done.returncode == 0

    assert passes("web", district.servers[0].port)
    assert not passes("web", district.site.plain_port)
    assert passes("worker")
    assert not passes("worker", REDIS_URL=f"redis://127.0.0.1:{district.worker.port}")


def test_compose_gives_a_way_out_to_what_calls_an_lms_and_none_to_the_databases():
    compose = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text("utf-8"))
    ways_out = {name for name, each in compose["networks"].items() if not each.get("internal")}
    can_call = {
        name for name, each in compose["services"].items() if ways_out & {*each["networks"]}
    }
    assert can_call == {"proxy", "web", "worker"}


def test_a_server_with_a_key_of_its_own_is_refused_until_that_key_is_adopted(district):
    stray = district.machine(CALCROOM_SECRET_KEY="", REDIS_URL="")

    def assert_refused():
        finished = stray.run("serve", "--port", "0")
        [line] = finished.stderr.splitlines()
        assert (finished.returncode, "another secret key, so PINs would" in line) == (1, True)

    assert_refused()
    Room(district.site, ["Otter"], district.teacher, mode="tables").arrive()
    with psycopg.connect(stray.env["DATABASE_URL"]) as database:
        database.execute("COMMENT ON TABLE django_migrations IS NULL")  # As older releases left it.
    assert_refused()  # The sign-ins show it.

    assert stray.run("adopt-key").returncode == 0
    assert "REDIS_URL is not set" in stray.start().output
    left_behind = district.machine()
    left_behind.launch("worker")
    wait_until(lambda: "another secret key" in (left_behind.folder / "worker.log").read_text())
