import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from uuid import UUID, uuid4

import psycopg

from tests.support.processes import Lesson, send, wait_until
from tests.support.released import RELEASED
from tests.support.rooms import Room
from tests.test_released_data import known_of, unpack_database

WITH_NAMES_ON_SEATS = RELEASED / "classroom-0014"


def traces(server, *words):
    files = [each for each in server.data.rglob("*") if each.is_file()]
    contents = [each.read_bytes() for each in (*files, server.folder / "serve.log")]
    return [word for word in words if any(word.encode() in each for each in contents)]


def traces_in_the_database(server, *words):
    """In its file or its log. The backup that an upgrade makes is left out."""
    contents = [each.read_bytes() for each in server.data.glob("calcroom.sqlite3*")]
    return [word for word in words if any(word.encode() in each for each in contents)]


def test_an_erased_name_is_nowhere_in_the_data_folder(server):
    room = Room(server.start(), ["Quokka Xylophone", "Badger Brook", "Lynx Lane"], calls=False)
    pupils, teacher = room.started(), room.teacher
    path = f"{room.class_path}students/{room.students[0]['id']}/"
    teacher.patch(path, json={"name": "Quetzal Xylophone", "school_id": "Z-90210"})
    group = {"name": "Quetzal's table", "students": [room.students[1]["id"]]}
    teacher.post(f"{room.class_path}groups/", json=group).raise_for_status()
    teacher.post(f"{room.class_path}groups/", json={"name": "With Lynx"}).raise_for_status()
    for pupil in pupils:
        pupil.answer()
    batch = teacher.post(f"{room.class_path}family-reports/", json={}).json()
    wait_until(
        lambda: teacher.get(f"{room.class_path}family-reports/{batch['id']}/").json()["has_pdf"]
    )
    words = ("Quetzal", "Xylophone", "Z-90210", "%PDF")
    assert traces(server, *words) == list(words)

    assert teacher.post(f"{path}erase/").status_code == 204
    assert traces(server, *words, "Quokka", room.students[0]["id"].replace("-", ""), "Badger") == [
        "Badger"
    ]
    for pupil in pupils[1:]:
        pupil.answer()
    assert [each["rounds"] for each in room.figures()] == [2, 2]

    assert teacher.delete(room.class_path).status_code == 204
    assert traces(server, "Badger", "Lynx", "Class 4") == []


@contextmanager
def as_an_earlier_release(server):
    path = server.data / "calcroom.sqlite3"
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute("PRAGMA secure_delete = OFF")  # As most builds of SQLite have it.
        yield database


def test_names_leave_a_file_from_an_earlier_release_and_only_the_upgrade_rewrites_it(server):
    rename = "UPDATE classroom_student SET name = ? WHERE id = ?"
    unpack_database(server, WITH_NAMES_ON_SEATS)
    with as_an_earlier_release(server) as database:
        seated = "SELECT student_id, classroom_id FROM classroom_seat WHERE name != ''"
        child, place = database.execute(f"{seated} AND NOT is_robot").fetchone()
        for name in ("Quokka " * 2000, "Quetzal"):  # The first is left in pages that are freed.
            database.execute(rename, (name, child))
        database.execute("UPDATE classroom_seat SET name = 'Zebu' WHERE student_id = ?", [child])
    assert traces_in_the_database(server, "Quokka", "Zebu") == ["Quokka", "Zebu"]

    token = known_of(WITH_NAMES_ON_SEATS)["token"]
    teacher = server.start().client("/api/v1/", headers={"Authorization": f"Bearer {token}"})
    students = f"classes/{UUID(place)}/students/"
    rewrites = server.query("PRAGMA schema_version")  # VACUUM adds one.
    # Now and then SQLite leaves such a copy in a page's unused space, even with `secure_delete`.
    with as_an_earlier_release(server) as database:
        for name in ("Quetzal " * 100, "Quetzal"):
            database.execute(rename, (name, child))
    assert teacher.post(f"{students}{UUID(child)}/erase/").status_code == 204
    assert traces_in_the_database(server, "Quokka", "Quetzal", "Zebu") == []

    added = teacher.post(students, json={"name": "Okapi"}).json()
    with as_an_earlier_release(server) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT count(*) FROM classroom_student")
        assert teacher.delete(f"{students}{added['id']}/").status_code == 204
        assert teacher.post("classes/", json={"name": "Next"}).status_code == 201
    server.process.terminate()
    server.process.wait()
    server.start()  # Which sweeps, as it does each minute.
    wait_until(lambda: not traces_in_the_database(server, "Okapi"))
    assert server.query("PRAGMA schema_version") == rewrites


def test_on_postgresql_erasing_waits_for_moves_and_for_other_erasures(server):
    server.use_postgresql()
    lesson = Lesson(server.start(), [f"Otter {n}" for n in range(12)], rounds=50)
    teacher, other = lesson.teacher, lesson.post("classes/", name="Class 5")
    for student in lesson.students[6:]:
        lesson.post(f"{lesson.path}students/{student['id']}/enrol/", classroom=other["id"])

    def play_on(client, game):
        while (reply := send(client, game, {"type": "pass"}, str(uuid4()))).is_success:
            game = reply.json()["game"]
        return reply.status_code

    with ThreadPoolExecutor(8) as pool:
        players = [pool.submit(play_on, *lesson.sit_down(number)) for number in range(6)]
        for student in lesson.students[:6]:
            assert teacher.delete(f"{lesson.path}students/{student['id']}/").status_code == 204
        assert {each.result() for each in players} <= {401, 404, 409}
        erased = pool.map(teacher.delete, [lesson.path, f"classes/{other['id']}/"])
        assert [each.status_code for each in erased] == [204, 204]
    with psycopg.connect(server.env["DATABASE_URL"]) as database:
        assert database.execute("SELECT name FROM classroom_student").fetchall() == []
