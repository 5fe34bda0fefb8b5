from collections import Counter
from datetime import timedelta
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from activities.calculae.simulated import SimulatedStudent
from calcroom import simulation
from classroom import jobs, tasks
from classroom.models import Attempt, Classroom, DayTotal, WeekTotal
from classroom.reports import accuracy
from classroom.reports.facts import Recall
from classroom.reports.scope import Scope, today_in
from classroom.services import assignments, rebuilding, roster
from classroom.services.play import start
from classroom.skill.evidence import RECALL
from tests.support.clients import API, Player, student_client
from tests.support.deals import question, steps_move
from tests.support.scripted import play_the_script


@pytest.fixture
def script(teacher):
    return play_the_script(teacher)


@pytest.fixture
def read(as_teacher, script):
    def get(path, **query):
        response = as_teacher.get(f"{API}classes/{script.classroom.id}/{path}", query)
        assert response.status_code == 200, response.content
        return response.json()

    return get


def counts(tally):
    return tally["correct"], tally["total"]


def names(students):
    return [each["name"] for each in students]


def rounds(accuracy):
    return {each["name"]: each["rounds"] for each in accuracy["students"] if each["rounds"]}


def test_the_overview_names_who_needs_what(read, script):
    overview = read("overview/")
    [group] = overview["groups"]
    [member] = group["students"]
    assert (group["topics"], member["name"], member["steps"]) == (["×"], "Otter", ["7 × 8 = 54"])
    assert counts(member["tally"]) == (4, 10)
    assert [(each["name"], each["last_day"]) for each in overview["stopped"]] == [
        ("=Heron", None),
        ("Wren", None),
        ("Lynx", str(script.monday - timedelta(days=1))),
    ]
    level = overview["levels"][3]
    assert (len(level["students"]), level["standards"][0]["code"]) == (4, "3.OA.7")
    calibration = overview["accuracy"]["calibration"]
    assert (calibration["rounds"], calibration["observed"]) == (16, 8)
    predicted = Attempt.objects.filter(kind="round").values_list("predicted", flat=True)
    assert calibration["predicted"] == pytest.approx(sum(predicted))


def test_a_groups_practice_can_be_posted_and_then_shows(read, script, as_teacher):
    [group] = read("overview/")["groups"]
    assert group["assigned"] is None
    body = {"classroom": script.classroom.id, "students": [script.otter.id], **group["practice"]}
    made = as_teacher.post(f"{API}assignments/", body).json()
    assert (made["operation"], made["assigned"]) == ("*", 1)
    [group] = read("overview/")["groups"]
    assert group["assigned"] == {"id": made["id"], "title": "Use ×", "assigned": 1, "finished": 0}
    assert group["students"][0]["has_practice"]
    as_teacher.patch(f"{API}assignments/{made['id']}/", {"archived": True})
    assert read("overview/")["groups"][0]["assigned"] is None


def test_days_and_weeks_are_the_classs_own(read, script):
    sunday = script.monday - timedelta(days=1)
    assert rounds(read("accuracy/", last_day=sunday)) == {"Otter": 6, "Lynx": 4}
    assert rounds(read("accuracy/", period="last_week")) == {"Otter": 5}
    assert rounds(read("accuracy/", period="today")) == {"Otter": 1}
    weeks = read("trends/")["weeks"]
    assert [week["monday"] for week in weeks] == [
        str(script.monday + timedelta(weeks=offset)) for offset in (-1, 0, 1)
    ]
    assert [(week["solved"], week["rounds"], counts(week["steps"])) for week in weeks] == [
        (3, 10, (9, 15)),
        (4, 5, (4, 4)),
        (1, 1, (2, 2)),
    ]


def test_a_new_time_zone_moves_the_days(read, script, as_teacher, monkeypatch):
    as_teacher.patch(f"{API}classes/{script.classroom.id}/", {"time_zone": "UTC"})
    sent = []
    monkeypatch.setattr(jobs, "send", lambda *task: sent.append(task))
    tasks.sweep()  # As if the first message had been lost.
    assert (jobs.RECOUNT, str(script.classroom.id)) in sent
    tasks.recount(str(script.classroom.id))
    assert not Classroom.objects.filter(needs_recount=True).exists()
    sunday = script.monday - timedelta(days=1)
    assert rounds(read("accuracy/", last_day=sunday)) == {"Otter": 11, "Lynx": 4}


def test_the_other_filters(read, script):
    assert rounds(read("accuracy/", assignment=script.drill.id)) == {"Otter": 12, "Lynx": 4}
    assert rounds(read("accuracy/", game="calculation")) == {}
    assert names(read("accuracy/", student=script.lynx.id)["students"]) == ["Lynx"]
    session = read("overview/", session=script.session.id)
    assert names(session["accuracy"]["students"]) == ["Otter"]
    assert names(session["absent"]) == ["=Heron", "Lynx", "Wren"]
    assert (session["groups"], session["stopped"]) == ([], [])


def test_exports_take_the_filters_too(as_teacher, script):
    path = f"{API}classes/{script.classroom.id}/answers.csv"
    lines = b"".join(as_teacher.get(path, {"period": "last_week"}).streaming_content).splitlines()
    assert len(lines) == 1 + 5


@pytest.mark.parametrize(
    ("query", "field"),
    [
        ({"period": "soon"}, "period"),
        ({"period": "today", "first_day": "2030-01-01"}, "period"),
        ({"first_day": "2030-01-02", "last_day": "2030-01-01"}, "last_day"),
        ({"last_day": "9999-12-31"}, "last_day"),
        ({"first_day": "0001-01-01"}, "first_day"),
        ({"game": "chess"}, "game"),
    ],
)
def test_a_bad_filter_is_named(as_teacher, classroom, query, field):
    response = as_teacher.get(f"{API}classes/{classroom.id}/overview/", query)
    assert (response.status_code, list(response.json()["fields"])) == (400, [field])


def test_heat_maps(read):
    maps = read("facts/")
    tried = {
        (fact["left"], op, fact["right"]): counts(fact["tally"])
        for op, facts in maps["facts"].items()
        for fact in facts
    }
    assert tried == {(7, "*", 8): (7, 13), (4, "+", 9): (1, 1), (12, "/", 4): (1, 1)}
    assert [counts(maps["tables"][table]) for table in "678"] == [(0, 0), (7, 13), (7, 13)]
    [hardest] = maps["hardest"]
    assert (hardest["op"], names(hardest["missed_by"])) == ("*", ["Otter"])


def test_the_fewest_tables_take_the_blame():
    right = Counter({"6*8": 6, "3*8": 6, "7*8": 2, "2*5": 12, "4*9": 12})
    assert Recall(right, Counter({"6*8": 6, "3*8": 6, "7*8": 8})).weak_tables(85) == (8,)


@pytest.mark.parametrize(("others_right", "topics"), [(True, ["×7"]), (False, ["×"])])
def test_one_weak_table_is_told_from_weak_multiplying(
    as_teacher, classroom, enrolment, deals, others_right, topics
):
    """Missing 7 × 8 again and again must not also blame the 8s."""
    asked = [(7, 8), (7, 6)] * 8 + [(3, 4), (5, 9)] * 5
    deals += [((1, 1, 2, 5, 9), 14, question(f"{a} * {b}")) for a, b in asked]
    player = Player(student_client(enrolment), assignments.assign(classroom, rounds=len(asked)))
    for a, b in asked:
        player.play({"type": "check", "value": a * b if a != 7 and others_right else None})
        player.play({"type": "pass"})
    [group] = as_teacher.get(f"{API}classes/{classroom.id}/overview/").json()["groups"]
    assert group["topics"] == topics
    maps = as_teacher.get(f"{API}classes/{classroom.id}/facts/").json()
    assert maps["weak_tables"] == ([7] if others_right else [])
    assert group["practice"].get("tables") == ([7] if others_right else None)


def test_a_game_replays_move_by_move(read, script):
    [played] = read(f"students/{script.otter.id}/games/")["results"]
    assert (played["title"], played["solved"], played["rounds"]) == ("Twelve", 5, 12)
    replay = read(f"students/{script.otter.id}/games/{played['id']}/")["rounds"]
    told = [[(move["text"], move["correct"], move["note"]) for move in r["moves"]] for r in replay]
    assert told[0] == [
        ("7 × 8 = 54", False, "It is 56."),
        ("54 − 6 = 48", True, ""),
        ("Handed in", False, "7 × 8 is 56."),
    ]
    assert told[10] == [("Passed", None, "There was a way.")]
    assert told[11][0] == ("Check question: 12 ÷ 4 = 3", True, "")
    [unfinished] = read(f"students/{script.lynx.id}/games/")["results"]
    replay = read(f"students/{script.lynx.id}/games/{unfinished['id']}/")["rounds"]
    assert [each["outcome"] for each in replay] == ["correct"] * 3 + ["helped"]
    assert replay[3]["moves"][0]["text"] == "Took 1 hint"


def test_a_second_try_is_in_the_replay(as_teacher, as_student, assignment, enrolment, deals):
    deals.append(((7, 8, 6, 3, 2), 50))
    player = Player(as_student, assignment)
    player.answer("7 + 8")
    player.play({**steps_move("7 * 8 = 56; 56 - 6 = 50"), "type": "retry", "round": 1})
    path = f"{API}classes/{enrolment.classroom_id}/students/{enrolment.student_id}/games/"
    [replayed] = as_teacher.get(f"{path}{player.game['id']}/").json()["rounds"]
    assert [move["kind"] for move in replayed["moves"]] == [
        "answer",
        "retry",
        "step",
        "step",
        "answer",
    ]


def test_a_classmates_game_is_not_this_students(as_teacher, script):
    path = f"{API}classes/{script.classroom.id}/students/{script.lynx.id}/games/{script.game}/"
    assert as_teacher.get(path).status_code == 404


def recalled_in(scope):
    return [seen for each in scope.attempts() for seen in each.observations if seen.kind in RECALL]


def test_totals_equal_the_evidence_and_can_be_rebuilt(as_teacher, classroom, enrolment):
    simulated = SimulatedStudent(Random(1), 4, dict.fromkeys("+-*/", 0.7))
    seat = start(assignments.assign(classroom, rounds=30).work.get())
    for days in (3, 16, *range(20, 7, -1)):
        simulation.play_rounds(seat, simulated, 2, timezone.now() - timedelta(days=days, hours=1))
    [row] = as_teacher.get(f"{API}classes/{classroom.id}/accuracy/").json()["students"]
    for op, tally in row["operations"].items():
        counted = [
            seen.is_right for seen in recalled_in(Scope(classroom)) if seen.question.op == op
        ]
        assert counts(tally) == (sum(counted), len(counted))
    rng, today = Random(2), today_in(classroom)
    for _ in range(25):
        first, last = sorted(today + timedelta(days=rng.randint(-24, 3)) for _ in range(2))
        scope = Scope(classroom, first_day=first, last_day=last)
        steps = recalled_in(scope)
        figures = accuracy.within(scope)
        assert figures.rounds == scope.attempts().filter(kind="round").count()
        assert sum(tally.total for tally in figures.operations.values()) == len(steps)
    assert not rebuilding.rebuild(enrolment.student_id)
    for kind in (DayTotal, WeekTotal):
        kind.objects.update(solved=0, facts_right="")
    assert rebuilding.rebuild(enrolment.student_id)
    [again] = as_teacher.get(f"{API}classes/{classroom.id}/accuracy/").json()["students"]
    assert (again["solved"], again["operations"]) == (row["solved"], row["operations"])


@pytest.mark.parametrize("path", ["overview/", "facts/", "trends/", "calculation/", "export.csv"])
def test_queries_do_not_grow_with_the_class(as_teacher, script, path):
    def queries():
        with CaptureQueriesContext(connection) as made:
            response = as_teacher.get(f"{API}classes/{script.classroom.id}/{path}")
            assert response.getvalue()
        return len(made)

    queries()  # A token's first use is noted.
    before = queries()
    for newcomer in roster.add_students(script.classroom, ["Vole"] * 5):
        Player(student_client(newcomer), script.drill).play({"type": "pass"})
    assert queries() == before
