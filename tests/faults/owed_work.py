"""For each task: make some work for it, and say how to tell that it was done exactly once."""

from collections.abc import Callable
from dataclasses import dataclass
from uuid import uuid4

from activities.calculae.names import DEAL_TABLE, RESTOCK
from activities.calculation.names import RESTOCK_DEALS, SEARCH
from classroom import jobs
from games.deal_stock import DEALS_PER_SHELF
from tests.faults.linked_lms import launch, lms_of
from tests.support.families import texts_of
from tests.support.lms import learner
from tests.support.processes import wait_until
from tests.support.rooms import Room


@dataclass
class Owed:
    arguments: tuple
    table: str  # The first that the task writes to.
    look: Callable[[], object]
    when_done: object

    def is_done(self):
        return self.look() == self.when_done


def _room(cluster, **settings):
    return Room(cluster.near, ["Otter", "Wren"], cluster.teacher, mode="tables", **settings)


def _room_that_has_played(cluster):
    room = _room(cluster, calls=False)
    for each in room.started():
        each.answer()
    room.order("end")
    return room


def restock(cluster):
    shelf = cluster.one("SELECT min(shelf) FROM games_stockedcard")
    cards = "FROM games_stockedcard WHERE shelf = %s"
    full = cluster.one(f"SELECT count(*) {cards}", shelf)
    # At either end of a shelf, a search may find no card, and so write nothing.
    middling = f"SELECT id {cards} ORDER BY difficulty LIMIT 6 OFFSET {full // 2}"
    cluster.query(f"DELETE FROM games_stockedcard WHERE id IN ({middling})", shelf)

    def has_gained_and_is_not_overfull():  # A new card may just miss the band that lacks it.
        return full - 6 < cluster.one(f"SELECT count(*) {cards}", shelf) <= full

    return Owed((shelf,), "games_stockedcard", has_gained_and_is_not_overfull, True)


def restock_deals(cluster):
    cluster.query("DELETE FROM games_stockeddeal")
    cluster.query(
        """INSERT INTO games_stockeddeal (variant, level, number, win_rate, solution, times_dealt)
           SELECT 'seven', 1, number, 1, '', 0 FROM generate_series(2, %s) number""",
        DEALS_PER_SHELF,
    )
    count = "SELECT count(*) FROM games_stockeddeal"
    return Owed(("seven", 1), "games_stockeddeal", lambda: cluster.one(count), DEALS_PER_SHELF)


def deal_table(cluster):
    room = _room(cluster, calls=False)
    pupils = room.started()
    while True:
        for each in pupils:
            each.answer()
        room.order("pause")  # Or the server's own clock would deal.
        if (game := pupils[0].game())["phase"] == "dealing":
            break
        room.order("resume")
    table = cluster.one("SELECT id FROM classroom_table WHERE game_id = %s", game["id"])

    def look():
        now = pupils[0].game()
        return now["phase"], now["version"]

    return Owed((table,), "classroom_table", look, ("choosing", game["version"] + 1))


def search(cluster):
    [pupil] = (room := _room(cluster)).arrive(room.students[:1])
    room.order("end")
    wanted = {"mode": "puzzle", "variant": "seven", "level": 1}
    game = pupil.client.post("games/", json=wanted).raise_for_status().json()
    path, move = f"games/{game['id']}/", {"type": "outlook", "turn": game["turn"]}
    asked = pupil.client.post(f"{path}moves/", json=move, headers={"Idempotency-Key": "1"})
    asked.raise_for_status()
    row = cluster.one("SELECT id FROM games_search WHERE game_id = %s", game["id"])

    def look():
        return pupil.client.get(f"{path}searches/").json()["outlook"]["status"]

    return Owed((row,), "games_search", look, "done")


def print_families(cluster):
    batches = f"{_room_that_has_played(cluster).class_path}family-reports/"
    batch = cluster.teacher.post(batches, json={}).raise_for_status().json()["id"]

    def count_pages():
        pdf = cluster.teacher.get(f"{batches}{batch}/pages.pdf")
        return pdf.is_success and len(texts_of(pdf.content))

    return Owed((batch,), "classroom_familybatch", count_pages, 2)


def recount(cluster):
    room = _room_that_has_played(cluster)
    classroom = room.classroom["id"]
    cluster.teacher.patch(room.class_path, json={"time_zone": "Asia/Tokyo"}).raise_for_status()
    cluster.query("DELETE FROM classroom_daytotal WHERE classroom_id = %s", classroom)

    def look():
        is_owed = "SELECT needs_recount FROM classroom_classroom WHERE id = %s"
        return cluster.one(is_owed, classroom), [each["rounds"] for each in room.figures()]

    return Owed((classroom,), "classroom_student", look, (False, [1, 1]))


def note_growth(cluster):
    room = _room_that_has_played(cluster)
    student = room.students[0]["id"]
    history = '{"history": {"first_day": 740000, "day": 740000, "questions": 40}}'
    placed = "UPDATE classroom_skill SET stored = stored || %s::jsonb, growth_due_at = now()"
    cluster.query(f"{placed} WHERE student_id = %s", history, student)
    rows = "SELECT count(*) FROM classroom_weekgrowth WHERE student_id = %s"
    due = "SELECT growth_due_at FROM classroom_skill WHERE student_id = %s"
    return Owed(
        (),
        "classroom_weekgrowth",
        lambda: (cluster.one(rows, student), cluster.one(due, student)),
        (1, None),
    )


def erase(cluster):
    """As a request leaves it when it is cut off."""
    room = _room_that_has_played(cluster)
    who = room.classroom["id"], room.students[0]["id"]
    for statement in (
        "DELETE FROM classroom_enrolment WHERE classroom_id = %s AND student_id = %s",
        "INSERT INTO classroom_erasure (classroom_id, student_id, is_scrubbed) "
        "VALUES (%s, %s, false)",
    ):
        cluster.query(statement, *who)

    def look():
        answers = """SELECT count(*) FROM classroom_attempt
                     JOIN classroom_seat seat ON seat.id = seat_id WHERE classroom_id = %s"""
        return cluster.one("SELECT count(*) FROM classroom_erasure"), cluster.one(answers, who[0])

    return Owed((), "classroom_erasure", look, (0, 1))


def assign_weekly(cluster):
    """As a laptop finds it after three weeks shut."""
    classroom = _room(cluster).classroom["id"]
    body = {"classroom": classroom, "game": "facts", "repeat_weekly": True}
    cluster.teacher.post("assignments/", json=body).raise_for_status()
    cluster.query(
        "UPDATE classroom_weeklyrepeat SET next_day = next_day - 28 WHERE classroom_id = %s",
        classroom,
    )
    count = "SELECT count(*) FROM classroom_assignment WHERE classroom_id = %s"
    return Owed((classroom,), "classroom_assignment", lambda: cluster.one(count, classroom), 2)


def call_lms(cluster):
    """A class list is due, with one more learner on it."""
    lms, course = lms_of(cluster.near), uuid4().hex
    lms.members = []
    launch(lms, cluster.near.client(), user=f"t{course}", course=course)
    lms.members, lms.paths = [learner("s1", "Otter")], []
    cluster.query("UPDATE classroom_course SET roster_due_at = now() WHERE context_id = %s", course)

    def look():  # The task leaves the calls to a thread.
        wait_until(lambda: not cluster.one(due))
        return lms.paths.count("/members"), cluster.one(children, course)

    due = "SELECT count(*) FROM classroom_course WHERE roster_due_at <= now()"
    children = """SELECT count(*) FROM classroom_enrolment
                  JOIN classroom_course USING (classroom_id) WHERE context_id = %s"""
    platform = str(cluster.one("SELECT id FROM classroom_platform"))
    return Owed((platform,), "classroom_platform", look, (1, 1))


def sweep(cluster):
    room = _room(cluster)
    long_ago = "UPDATE classroom_session SET created_at = now() - interval '1 day' WHERE id = %s"
    cluster.query(long_ago, room.session["id"])
    return Owed((), "classroom_session", lambda: room.read("console")["stage"], "ended")


FOR_TASK = {
    RESTOCK: restock,
    RESTOCK_DEALS: restock_deals,
    SEARCH: search,
    jobs.PRINT_FAMILIES: print_families,
    jobs.ASSIGN_WEEKLY: assign_weekly,
    jobs.RECOUNT: recount,
    jobs.NOTE_GROWTH: note_growth,
    jobs.ERASE: erase,
    DEAL_TABLE: deal_table,
    jobs.CALL_LMS: call_lms,
    jobs.SWEEP: sweep,
}
