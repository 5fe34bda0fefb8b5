"""Each kind of damage stops `serve`, and the printed command alone gets the class back."""

import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.support.backups import succeeds
from tests.support.processes import Lesson, Server, send, wait_until

DATABASE = "calcroom.sqlite3"


@pytest.fixture(scope="module")
def term(tmp_path_factory):
    """A stopped site. One answer came before its daily backup, and one after."""
    with Server(tmp_path_factory.mktemp("term")) as site:
        lesson = Lesson(site.start())
        child, game = lesson.sit_down()
        game = send(child, game, {"type": "pass"}, "first").json()["game"]
        succeeds(site.run("upkeep", "--back-up"))
        send(child, game, {"type": "pass"}, "second").raise_for_status()
    [backup] = (site.data / "backups").iterdir()
    return SimpleNamespace(data=site.data, lesson=lesson, backup=backup.name, site=site)


@pytest.fixture
def site(term, tmp_path):
    (folder := tmp_path / "a teacher's laptop").mkdir()
    with Server(folder) as site:
        shutil.copytree(term.data, site.data)
        yield site


def overwrite_a_page(data, table="classroom_student"):
    with closing(sqlite3.connect(data / DATABASE)) as database:
        query = "SELECT rootpage FROM sqlite_master WHERE tbl_name = ?"
        pages = database.execute(query, [table]).fetchall()
    with (data / DATABASE).open("r+b") as file:
        for (page,) in pages:
            file.seek((page - 1) * 4096)
            file.write(b"\xa5" * 4096)


def cut_in_half(data):
    with (data / DATABASE).open("r+b") as file:
        file.truncate((data / DATABASE).stat().st_size // 2)


def drop_every_table(data):
    (data / DATABASE).unlink()
    with closing(sqlite3.connect(data / DATABASE)) as database:
        database.execute("PRAGMA journal_mode=WAL")


DAMAGE = {
    "a page overwritten": (overwrite_a_page, "is damaged"),
    "cut in half": (cut_in_half, "is damaged"),
    "another kind of file": (lambda data: (data / DATABASE).write_text("Hi" * 999), "is damaged"),
    "no bytes": (lambda data: (data / DATABASE).write_bytes(b""), "has been emptied"),
    "no tables": (drop_every_table, "has been emptied"),
    "deleted": (lambda data: (data / DATABASE).unlink(), "is missing"),
}
MENDED = ("a page overwritten", "no bytes", "deleted")


def refusal_of(site):
    finished = site.run("serve", "--port", "0")
    assert (finished.returncode, finished.stdout) == (1, "")
    assert "Traceback" not in finished.stderr
    return finished.stderr


def follow(message, which=0):
    """Paste a command into a new terminal, which has none of the server's settings."""
    command = re.findall(r"^    (.*)$", message, re.MULTILINE)[which]
    plain = {"PATH": "/usr/bin:/bin", "HOME": "/nonexistent"}
    finished = subprocess.run(command, shell=True, env=plain, capture_output=True, text=True)
    return succeeds(finished).stdout


def answers_after_signing_in(site, term):
    site.start().student(term.lesson.classroom, term.lesson.students[0])
    return len(site.query("SELECT * FROM classroom_attempt"))


def refusal_after(kind, site, term):
    """It must name the damage and the backup, and leave the file alone."""
    spoil, words = DAMAGE[kind]
    spoil(site.data)
    before = [file.read_bytes() for file in site.data.glob(DATABASE)]
    message = refusal_of(site)
    assert words in message
    assert term.backup in message
    assert [file.read_bytes() for file in site.data.glob(DATABASE)] == before
    return message


@pytest.mark.parametrize("kind", [each for each in DAMAGE if each not in MENDED])
def test_damage_is_named_and_the_file_is_left_alone(site, term, kind):
    refusal_after(kind, site, term)


@pytest.mark.parametrize("kind", MENDED)
def test_the_message_alone_gets_the_class_back(site, term, kind):
    spoilt = (site.data / "backups" / term.backup).read_bytes()[:-1]
    (site.data / "backups/daily-2999-01-01-000000.calcroom").write_bytes(spoilt)
    message = refusal_after(kind, site, term)
    before = [file.read_bytes() for file in site.data.glob(DATABASE)]
    follow(message)
    assert answers_after_signing_in(site, term) == 1
    assert [file.read_bytes() for file in site.data.glob(f"damaged-*/{DATABASE}")] == before


def test_a_copy_in_the_second_folder_is_found_once_it_is_plugged_in(site, term):
    stick, unplugged = site.folder / "stick", site.folder / "unplugged"
    (site.data / "second_backup_folder").write_text(str(stick))
    (site.data / "backups").rename(unplugged)
    (site.data / DATABASE).unlink()
    assert f"Copies were kept in {stick}: connect that disk" in refusal_of(site)
    unplugged.rename(stick)
    assert f"stick/{term.backup}" in refusal_of(site)


def test_with_no_backup_the_way_forward_is_an_empty_site(site):
    assert "left alone" in site.run("start-over").stderr
    shutil.rmtree(site.data / "backups")
    overwrite_a_page(site.data)
    message = site.run("add-teacher", "lynx").stderr  # No other command may write to it either.
    assert "print new sign-in cards" in message
    assert "Moved the damaged database" in follow(message, -1)
    assert site.start().welcome_link


@pytest.mark.parametrize("key", [None, b"\xff another key"])
def test_a_lost_or_different_key_comes_back_with_no_work_lost(site, term, key):
    (site.data / "secret_key").unlink()
    if key:
        (site.data / "secret_key").write_bytes(key)
    message = refusal_of(site)
    assert ("is not the one" if key else "is missing") in message
    assert (site.data / "secret_key").exists() == bool(key)
    follow(message)
    assert answers_after_signing_in(site, term) == 2


def test_a_stray_key_in_the_environment_is_named(site):
    site.env["CALCROOM_SECRET_KEY"] = "0123456789" * 5
    assert "Unset the variable, and start again" in refusal_of(site)


def test_with_no_backup_a_lost_key_costs_new_cards(site, term):
    shutil.rmtree(site.data / "backups")
    (site.data / "secret_key").write_text("")
    with closing(sqlite3.connect(site.data / DATABASE)) as database:
        # As an earlier release would leave it, with nothing to show which key it had.
        database.executescript("DROP TABLE calcroom_key; DELETE FROM django_session")
    message = refusal_of(site)
    assert "must print new sign-in cards" in message
    follow(message)
    token = term.site.credentials("teacher")[0]
    teacher = site.start().client("/api/v1/", headers={"Authorization": f"Bearer {token}"})
    [student] = teacher.get(f"{term.lesson.path}students/").json()["results"]
    site.student(term.lesson.classroom, student)
    assert len(site.query("SELECT * FROM classroom_attempt")) == 2


def count_as_large(site):
    """So that the file is not read through before the site starts."""
    script = "from calcroom.storage import damage; damage.CHECKED_AT_START = 0\n"
    site.command = [sys.executable, "-c", f"{script}from calcroom.cli import main; main()"]


@pytest.mark.parametrize("table", ["django_migrations", "classroom_teacher"])
def test_damage_that_a_large_site_meets_as_it_starts_is_explained(site, term, table):
    count_as_large(site)
    overwrite_a_page(site.data, table)
    assert term.backup in site.run("serve", "--port", "0").stderr


def test_a_database_that_is_deleted_and_made_anew_while_it_runs_is_missed(site):
    site.start()
    drop_every_table(site.data)
    assert site.client().get("/healthz").text == "The database is damaged.\n"


def test_damage_that_is_met_later_shows_and_stops_the_next_start(site, term):
    count_as_large(site)
    overwrite_a_page(site.data)
    site.process = site.launch("serve", "--port", str(site.port))
    wait_until(lambda: "Ctrl-C" in site.output)
    health = wait_until(lambda: (got := site.client().get("/healthz")).is_error and got)
    assert (health.status_code, health.text) == (503, "The database is damaged.\n")
    assert site.client().get("/healthz?for=proxy").is_success

    admin = site.client(cookies={"sessionid": term.site.credentials("teacher")[1]})
    assert "Stop Calcroom now and start it again" in admin.get("/teach/backups/").text
    (site.data / "damage_found").unlink()  # A request finds it too.
    page = admin.get(f"/teach/{term.lesson.path}students/")
    assert (page.status_code, "database is damaged" in page.text) == (503, True)
    assert site.client().get("/healthz").status_code == 503
    assert "Traceback" not in site.output
    site.close()
    assert term.backup in refusal_of(site)
