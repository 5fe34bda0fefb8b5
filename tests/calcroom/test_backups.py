"""Backing up, restoring and upgrading, with real processes and both databases."""

import json
import math
import re
import shutil
import sqlite3
import stat
import threading
from base64 import b64decode
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import count
from types import SimpleNamespace
from uuid import UUID

import psycopg
import pytest

from classroom.accounts import credentials
from games import log
from tests.calcroom.test_commands import one_line
from tests.support.backups import (
    OLD_BACKUP,
    OLD_RELEASE,
    everything_in,
    manifest_of,
    members_of,
    opened,
    rows_of,
    run_after,
    sealed,
    succeeds,
)
from tests.support.processes import Server, postgresql_server, send, wait_until
from tests.test_released_data import known_of, unpack_database

KNOWN = known_of(OLD_RELEASE)
CLASS = f"classes/{KNOWN['classroom']['id']}/"
REPORTS = [
    *(path for path in KNOWN["teacher sees"] if path != "classes/"),  # That list gains a class.
    *(CLASS + report for report in ("overview/", "facts/", "trends/")),
]


@pytest.fixture(scope="module")
def new_database():
    with postgresql_server() as url, psycopg.connect(url, autocommit=True) as admin:
        names = (f"school{number}" for number in count())

        def create():
            admin.execute(f"CREATE DATABASE {(name := next(names))}")
            return f"{url.rpartition('/')[0]}/{name}"

        yield create


@pytest.fixture
def machine(tmp_path):
    """Makes a site with a data folder of its own."""
    with ExitStack() as stack:

        def make(name, **env):
            (tmp_path / name).mkdir()
            site = stack.enter_context(Server(tmp_path / name))
            site.env |= env
            return site

        yield make


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """A released database, after the first command of this version."""
    site = Server(tmp_path_factory.mktemp("upgraded"))
    unpack_database(site, OLD_RELEASE)
    (site.data / "secret_key").write_text(site.env.pop("CALCROOM_SECRET_KEY"))
    (site.data / "backups").mkdir()
    for name in ("01-schema7", "02-schema8", "03-schema9", "04-schema9"):
        (site.data / f"backups/before-upgrade-2001-01-{name}.calcroom").touch()
    (site.data / "backups/before-restore-2001-01-01.calcroom").touch()
    [(username,)] = site.query("SELECT username FROM classroom_teacher")
    return SimpleNamespace(data=site.data, token=succeeds(site.run("token", username)))


@pytest.fixture
def school(machine, upgraded):
    site = machine("school")
    shutil.copytree(upgraded.data, site.data, ignore=shutil.ignore_patterns("backups"))
    return site


def teacher_at(site):
    return site.client("/api/v1/", headers={"Authorization": f"Bearer {KNOWN['token']}"})


def reports_at(site):
    teacher = teacher_at(site)
    reports = {path: teacher.get(path).raise_for_status().json() for path in REPORTS}
    return reports | {"spreadsheet": teacher.get(f"{CLASS}export.csv").raise_for_status().text}


class BusyClass:
    """Students who answer without a break, each counting what the server has acknowledged."""

    def __init__(self, site):
        self.site, self.teacher = site, teacher_at(site)
        self.classroom = self.post("classes/", name="Busy")
        self.path = f"classes/{self.classroom['id']}/"
        self.students = [self.post(f"{self.path}students/", name=n) for n in ("Lynx", "Wren")]
        self.answered, self.stopping = Counter(), threading.Event()

    def post(self, path, **body):
        return self.teacher.post(path, json=body).raise_for_status().json()

    def play(self, student):
        client = self.site.student(self.classroom, student)
        drill = {"game": "calculae", "rounds": 100, "check_questions": False}
        for _ in range(20):
            made = self.post("assignments/", classroom=self.classroom["id"], **drill)
            game = client.post(f"assignments/{made['id']}/play/").json()
            while not game["finished"]:
                if self.stopping.is_set():
                    return
                reply = send(client, game, {"type": "pass"}, str(game["round"]))
                game = reply.raise_for_status().json()["game"]
                self.answered[student["id"]] += 1

    def back_up(self, path):
        """Returns how many answers of each student the backup caught."""
        with ThreadPoolExecutor() as pool:
            playing = [pool.submit(self.play, student) for student in self.students]
            try:
                wait_until(lambda: len(self.answered) == len(self.students))
                before = self.answered.copy()
                succeeds(self.site.run("backup", path))
            finally:
                self.stopping.set()
        for each in playing:
            each.result()

        rows = rows_of(path)
        moves = [(move["game_id"], move["key"]) for move in rows["games_move"]]
        for game in rows["games_game"]:
            moves += [
                (game["id"], each.key) for each in log.unpack(b64decode(game["packed"] or ""))
            ]
        counts = Counter({game["id"]: game["move_count"] for game in rows["games_game"]})
        assert Counter(game for game, _key in moves) == counts
        seated = {seat["id"]: seat["student_id"] for seat in rows["classroom_seat"]}
        attempts = Counter(str(UUID(seated[row["seat_id"]])) for row in rows["classroom_attempt"])
        caught = Counter({student: attempts[student] for student in before})
        assert before < caught <= self.answered
        classroom = UUID(self.classroom["id"]).hex
        games = {s["game_id"] for s in rows["classroom_seat"] if s["classroom_id"] == classroom}
        sent = [key for game, key in moves if game in games and key]
        assert len(sent) == caught.total()
        return caught


def assert_the_card_works(site, link):
    assert site.student(KNOWN["classroom"], KNOWN["student"]).get("me/assignments/").is_success
    browser = site.client()
    form = {"csrfmiddlewaretoken": browser.get(link).raise_for_status().cookies["csrftoken"]}
    browser.post(link, data=form)
    assert browser.get("/api/v1/me/assignments/").is_success


def test_a_backup_under_load_gives_the_same_reports_and_cards_elsewhere(
    school, machine, new_database, settings, tmp_path
):
    settings.SECRET_KEY = KNOWN["key"]
    student = SimpleNamespace(id=KNOWN["student"]["id"], pin_resets=0)
    link = f"/join/{KNOWN['classroom']['join_code']}/{student.id}/"
    link += f"{credentials.card_token_of(student)}/"
    reports = reports_at(school.fill_shelves().start())
    assert "Calcroom is running" in one_line(school.run("restore", OLD_BACKUP, "--replace"))

    busy, path = BusyClass(school), tmp_path / "monday"
    caught = busy.back_up(path)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    school.close()

    district = machine("district", DATABASE_URL=new_database())
    succeeds(district.run("restore", path))
    assert reports_at(district.start()) == reports
    figures = teacher_at(district).get(f"{busy.path}accuracy/").json()["students"]
    assert {each["id"]: each["rounds"] for each in figures} == caught
    assert_the_card_works(district, link)

    BusyClass(district).back_up(tmp_path / "tuesday")  # Playing on needs the restored sequences.
    neighbour = machine("neighbour", DATABASE_URL=district.env["DATABASE_URL"])
    assert "Calcroom is running" in one_line(neighbour.run("restore", path, "--replace"))
    district.close()


def awkward_values(database):
    insert = "INSERT INTO games_search (id, game_id, kind, path, asked_at, answer) VALUES "
    game = KNOWN["open game"].replace("-", "")
    database.executemany(
        f"{insert} (?, '{game}', 'review', ?, ?, ?)",
        [
            (1, "", "2026-03-29 01:30:00.000001", None),
            (2, "\\N\t\r\n\u2028 %s 🦦", "2026-03-29 01:30:00", "null"),
            (3, "null", "1999-12-31 23:59:59.999999", '"null"'),
            (2**40, "deleted", "2026-01-01 00:00:00", "1"),
        ],
    )
    database.execute("DELETE FROM games_search WHERE path = 'deleted'")
    database.executemany(
        "INSERT INTO games_stockedcard (shelf, difficulty, result, ranks, solution, most_cards) "
        "VALUES ('1', ?, 1, '[0.30000000000000004]', '', 2)",
        [(0.1 + 0.2,), (5e-324,), (-math.inf,), (1e22,)],
    )
    database.execute(
        "INSERT INTO classroom_familybatch (id, classroom_id, students, last_day, paper, language,"
        " created_at, expires_at, status, done, left_out, lacks_class_name, tries, with_links) "
        "SELECT id, id, '[]', '2026-02-28', 'a4', 'en', created_at, created_at, 'done', 0, '[]',"
        " 1, 0, '[]' FROM classroom_classroom"
    )
    database.execute(
        "INSERT INTO classroom_weeklyrepeat (id, classroom_id, rounds, settings, title, game,"
        " whole_class, next_day, opens_time, due_days, due_time) SELECT id, id, 5, '{}', '',"
        " 'facts', 1, '2030-03-11', '00:00:00', 4, '23:59:59.000001' FROM classroom_classroom"
    )
    database.executemany(
        "INSERT INTO classroom_familypdf (batch_id, content) SELECT id, ? FROM classroom_classroom",
        [(bytes(range(256)) * 5000,), (b"",)],
    )


def values_in(site):
    """Every row as SQLite holds it, but for the layout of JSON, which PostgreSQL does not keep."""
    found = {}
    with opened(site) as database:
        names = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        not_data = {"calcroom_key", "django_migrations", "sqlite_sequence"}
        for name in {name for (name,) in names} - not_data:
            kinds = database.execute(f"PRAGMA table_info({name})").fetchall()
            rows = database.execute(f"SELECT * FROM {name} ORDER BY 1").fetchall()
            found[name] = Counter(
                frozenset((kind[1], tidied(value)) for kind, value in zip(kinds, row, strict=True))
                for row in rows
            )
    return found


def tidied(value):
    is_object = isinstance(value, str) and value.startswith(("{", "[{", "[["))
    return json.dumps(json.loads(value), sort_keys=True) if is_object else value


def test_every_value_survives_postgresql_and_replacing_keeps_what_was_there(
    school, machine, new_database, tmp_path
):
    with opened(school) as database:
        awkward_values(database)
    values = values_in(school)
    there, back = tmp_path / "there", tmp_path / "back"
    succeeds(school.run("backup", there))
    district = machine("district", DATABASE_URL=new_database())
    succeeds(district.run("restore", there))

    assert_fails_late(district)
    said = succeeds(district.run("restore", OLD_BACKUP, "--replace")).stdout
    with psycopg.connect(district.env["DATABASE_URL"]) as database:
        assert database.execute("SELECT count(*) FROM games_search").fetchone() == (0,)
        assert database.execute("SELECT count(*) FROM classroom_daytotal").fetchone() > (0,)
    shutil.copy(re.search(r"was here to (.*)", said)[1], back)

    with opened(school) as database:  # Only what a site holds once it has been started.
        kept = ("auth_permission", "django_content", "classroom_invitation", "games_stocked")
        for name in (name for name in values if not name.startswith(kept)):
            database.execute(f"DELETE FROM {name}")
        database.execute("DELETE FROM sqlite_sequence")
    (school.data / "secret_key").write_text("generated")
    succeeds(school.run("restore", back))
    assert values_in(school) == values
    assert school.query("SELECT seq FROM sqlite_sequence WHERE name = 'games_search'") == [(2**40,)]
    keys = sorted(path.read_text() for path in school.data.glob("secret_key*"))
    assert keys == [KNOWN["key"], "generated"]


def assert_fails_late(site):
    """With a backup whose moves belong to no game, which only the database can tell."""
    members, manifest = members_of(OLD_BACKUP), manifest_of(OLD_BACKUP)
    manifest |= {"secret_key": "another", "migrations": [["games", "0001_initial"]]}
    first_tables = ("games_game", "games_move", "games_stockedcard")
    manifest["tables"] = {name: manifest["tables"][name] for name in first_tables}
    manifest["tables"]["games_game"]["rows"] = 0
    members |= {"manifest.json": json.dumps(manifest), "tables/games_game.jsonl": ""}
    (site.folder / "orphans").write_bytes(sealed(members))
    finished = site.run("restore", "orphans", "--replace")
    [line] = finished.stderr.splitlines()
    assert finished.returncode == 1
    assert "foreign key" in line
    assert (site.data / "secret_key").read_text() == KNOWN["key"]


def test_replacing_needs_the_flag_and_a_late_failure_changes_nothing(school):
    before = everything_in(school)
    assert "Add --replace" in one_line(school.run("restore", OLD_BACKUP))
    assert_fails_late(school)
    assert everything_in(school) == before


def test_another_version_of_django_axes_is_no_obstacle(school):
    members, manifest = members_of(OLD_BACKUP), manifest_of(OLD_BACKUP)
    manifest["migrations"].append(["axes", "9999_later"])
    manifest["tables"]["axes_later"] = {"columns": ["id"], "rows": 0, "last_id": 0}
    manifest["tables"]["axes_accessattempt"]["columns"].append("later")
    (school.folder / "later").write_bytes(sealed(members | {"manifest.json": json.dumps(manifest)}))
    with opened(school) as database:
        database.execute("INSERT INTO django_migrations VALUES (999, 'axes', '9998_other', '2030')")
        database.execute("DELETE FROM games_move")
    succeeds(school.run("restore", "later", "--replace"))
    assert len(school.query("SELECT * FROM games_move")) == len(rows_of(OLD_BACKUP)["games_move"])
    assert school.query("SELECT * FROM axes_accessattempt") == []


WRITE_BETWEEN_TABLES = """
import sqlite3
from calcroom.backups.archive import Writer

def add_table(*arguments, add=Writer.add_table):
    with sqlite3.connect("data/calcroom.sqlite3", timeout=0) as other:
        other.execute("DELETE FROM games_move")
    return add(*arguments)

Writer.add_table = add_table
"""


def test_a_write_during_a_backup_neither_waits_nor_shows_in_it(school):
    path = shutil.copy(OLD_BACKUP, school.folder / "monday")
    succeeds(run_after(WRITE_BETWEEN_TABLES, school, "backup", path, "--replace"))
    assert school.query("SELECT * FROM games_move") == []
    saved, before = (rows_of(each)["games_move"] for each in (path, OLD_BACKUP))
    assert [move["body"] for move in saved] == [move["body"] for move in before]


def test_backup_replaces_only_a_backup_and_only_when_asked(school):
    path = shutil.copy(OLD_BACKUP, school.folder / "monday")
    assert "add --replace" in one_line(school.run("backup", path))
    database = school.data / "calcroom.sqlite3"
    assert "is not a backup" in one_line(school.run("backup", database, "--replace"))
    assert path.read_bytes() == OLD_BACKUP.read_bytes()


def test_backup_says_when_people_signed_in_under_another_key(school):
    with opened(school) as database:
        database.execute("INSERT INTO django_session VALUES ('a', 'e30:1:other', '2030-01-01')")
    assert "Set CALCROOM_SECRET_KEY" in one_line(school.run("backup", "monday"))
    for _twice in range(2):
        succeeds(school.run("adopt-key"))
    entries = school.query("SELECT agent, action, what FROM classroom_auditentry ORDER BY id")
    assert entries[1:] == [("command", "exported", "backup"), ("command", "reset_pin", "everyone")]


def test_an_upgrade_first_saves_the_old_data_and_keeps_the_latest_few(upgraded):
    assert re.fullmatch(r"\w{40}\n", upgraded.token.stdout)
    [path] = re.findall(r"Saved a backup before upgrading.*: (.*)\n", upgraded.token.stderr)
    old = rows_of(OLD_BACKUP)
    assert rows_of(path) == {name: old[name] for name in old if not name.startswith("axes_")}
    assert sorted(each.name for each in (upgraded.data / "backups").iterdir()) == [
        "before-restore-2001-01-01.calcroom",
        "before-upgrade-2001-01-02-schema8.calcroom",
        "before-upgrade-2001-01-04-schema9.calcroom",
        path.rpartition("/")[2],
    ]


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_data_from_a_newer_version_is_refused_untouched(server, new_database, database):
    if database == "postgresql":
        server.env["DATABASE_URL"] = new_database()
        connected = psycopg.connect(server.env["DATABASE_URL"], autocommit=True)
        tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    else:
        server.data.mkdir()
        connected = sqlite3.connect(server.data / "calcroom.sqlite3", isolation_level=None)
        tables = "SELECT name FROM sqlite_master"
    with closing(connected):
        connected.execute(
            "CREATE TABLE django_migrations AS "
            "SELECT 1 AS id, 'games' AS app, '9999_later' AS name, NULL AS applied"
        )
        assert "newer version" in one_line(server.run("serve", "--port", "0"))
        assert connected.execute(tables).fetchall() == [("django_migrations",)]
