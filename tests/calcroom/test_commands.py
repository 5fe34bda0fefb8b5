import io
import re
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from datetime import UTC, datetime, timedelta

import pytest
from django.core.management import call_command

from calcroom.environment import likeliest_first
from tests.support.processes import wait_until
from tests.support.stored import moves_in


def one_line(finished):
    assert (finished.returncode, finished.stdout) == (1, "")
    [line] = (each for each in finished.stderr.splitlines() if not each.startswith("Upgrading: "))
    return line


def test_a_taken_port_gets_one_line(server):
    with socket.create_server(("127.0.0.1", server.port)):
        line = one_line(server.run("serve", "--port", str(server.port)))
    assert f"Port {server.port} is already in use" in line


def test_an_unwritable_data_folder_gets_one_line(server, tmp_path):
    (tmp_path / "data").write_text("a file, which stops root too")
    assert "Cannot write to the data folder" in one_line(server.run("serve"))


@pytest.mark.parametrize(
    "name",
    [
        "DATABASE_URL",
        "REDIS_URL",
        "CALCROOM_URL",
        "CALCROOM_PROCESSES",
        "CALCROOM_AUTOMATIC_BACKUPS",
    ],
)
def test_a_malformed_setting_is_named(server, name):
    server.env[name] = "example.org"
    assert name in one_line(server.run("serve"))


def test_adding_a_teacher_and_a_token(server):
    server.stock()
    server.env["CALCROOM_URL"] = "https://maths.example.org/"
    assert server.run("add-teacher", "Otter").stdout.startswith(
        "https://maths.example.org/welcome/"
    )
    assert "already a teacher" in one_line(server.run("add-teacher", "otter"))
    assert re.fullmatch(r"\w{40}\n", server.run("token", "otter").stdout)
    assert "no teacher called lynx" in one_line(server.run("token", "lynx"))


def test_the_rooms_network_comes_before_virtual_ones():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("eth1", "169.254.3.3"),
        ("wlan0", "192.168.1.20"),
    ]
    assert likeliest_first(interfaces) == ["192.168.1.20", "172.17.0.1"]


def test_lan_prints_the_rooms_address_and_puts_it_in_links(db, monkeypatch, settings, tmp_path):
    settings.DATA_DIR, output = tmp_path, io.StringIO()
    monkeypatch.setattr("calcroom.environment.lan_addresses", lambda: ["192.0.2.7", "192.0.2.8"])
    monkeypatch.setattr("calcroom.server.worker.running", nullcontext)
    bound = []
    monkeypatch.setattr(
        "calcroom.server.web.run",
        lambda listener, on_stopping: bound.extend(listener.getsockname()),
    )
    call_command("serve", "--lan", "--port", "0", stdout=output)
    host, port = bound
    assert host == "0.0.0.0"
    for text in (f"go to http://192.0.2.7:{port}/", f"192.0.2.7:{port}/welcome/", "192.0.2.8", "█"):
        assert text in output.getvalue()


def test_two_first_commands_at_once(server):
    with ThreadPoolExecutor() as pool:
        finished = list(pool.map(lambda name: server.run("add-teacher", name), ["a", "b"]))
    assert [(each.returncode, each.stderr) for each in finished] == [(0, "")] * 2


def test_demo_students_have_really_played_and_ctrl_c_stops_quietly(server):
    server.env["TZ"] = "UTC"
    server.start("--demo", bare=True)
    password = re.search(r"password (\w+)", server.output)[1]
    browser = server.client(follow_redirects=True)
    token = browser.get("/teach/sign-in/").cookies["csrftoken"]
    form = {"username": "demo", "password": password, "csrfmiddlewaretoken": token}
    assert "Simulated students" in browser.post("/teach/sign-in/", data=form).text
    assert "/welcome/" in server.output

    answers = server.query("SELECT kind, made_at FROM classroom_attempt")
    times = [(kind, datetime.fromtimestamp(at / 1e6, UTC)) for kind, at in answers]
    rounds = [at for kind, at in times if kind == "round"]
    moves = sum(seat is not None for _game, seat, _key in moves_in(server.query))
    assert moves >= len(rounds) > 300
    assert max(rounds) - min(rounds) > timedelta(days=14)
    assert all(at.weekday() < 5 and 9 <= at.hour < 15 for _kind, at in times)
    for table in ("dailygame", "goldcard", "cardentry WHERE reason = 'spent'"):
        assert server.query(f"SELECT 1 FROM classroom_{table}")

    assert server.run("rebuild-skills").stdout == "Students rebuilt: 25. Changed: 0.\n"

    wait_until(lambda: server.query("SELECT 1 FROM games_stockedcard"))
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(10) == 0
    assert server.output.endswith("Press Ctrl-C to stop.\n")
