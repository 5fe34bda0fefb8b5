"""What teachers and families see of Flip, and of the model that it feeds."""

from datetime import timedelta
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from activities.calculae.paper.worksheets import order_for
from activities.flip.models import Placement
from classroom.models import Assignment, Session
from classroom.printing.families.wording import sheet_of
from classroom.reports.families import page
from classroom.reports.scope import Scope
from classroom.services import assignments, enrolling, roster, sessions
from tests.api.test_exports import pick, read
from tests.support import flip_class
from tests.support.clients import API, Player
from tests.support.flip import Flipper
from tests.support.flip_class import guesses, lacks_sevens, set_and_play, sound

SEVENS = {"focus": "tables", "tables": [7]}


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr("activities.flip.play.rng", Random(1))


@pytest.fixture
def flippers(teacher):
    return flip_class.play_the_class(teacher)


@pytest.fixture
def report(as_teacher):
    def get(classroom, route, **query):
        response = as_teacher.get(f"{API}classes/{classroom.id}/{route}/", query)
        assert response.status_code == 200
        return response.json()

    return get


@pytest.fixture
def post(client, teacher, classroom):
    client.force_login(teacher)
    return lambda page, **form: client.post(f"/teach/classes/{classroom.id}/{page}", form)


def names(students):
    return [each["name"] for each in students]


def test_the_assign_page_ignores_what_the_purpose_hides(post, enrolment):
    form = {"who": "class", "purpose": "check", "rounds": "", **SEVENS}
    assert post("assign/?game=facts", **form).status_code == 302
    check = Assignment.objects.get()
    assert (check.rounds, check.settings["focus"], str(check)) == (25, "mixed", "Tables check")
    assert (
        "rounds"
        in post("assign/?game=facts", **form | {"purpose": "practice"}).context["form"].errors
    )


def test_a_session_of_flip_has_its_own_fields(post, as_teacher, classroom):
    def form(**own):
        given = {f"flip_together-{name}": value for name, value in own.items()}
        return post("sessions/", mode="flip_together", rounds=0, focus="make_24", **given)

    assert list(form(rounds=30, focus="tables").context["form"].errors) == ["flip_together-tables"]
    assert list(form(rounds=0, focus="mixed").context["form"].errors) == ["flip_together-rounds"]
    assert form(rounds=45, goal=500, **SEVENS).status_code == 302
    made = Session.objects.get()
    assert (made.rounds, made.goal, made.settings["tables"]) == (45, 500, [7])
    for mode, rounds in (("flip_together", 30), ("together", 10)):
        body = {"classroom": classroom.id, "mode": mode}
        assert as_teacher.post(f"{API}sessions/", body).json()["rounds"] == rounds


def test_the_dashboard_tells_slow_from_unknown_and_sets_practice_once(flippers, report, as_teacher):
    classroom = flippers.classroom
    overview = report(classroom, "overview")
    [group] = overview["table_groups"]
    needs = [(each["name"], each["is_slow"]) for each in group["students"]]
    assert needs == [("Lynx", False), ("Otter", False), ("Heron", True), ("Wren", True)]
    for member in group["students"]:
        assert len(member["answers"]) == 3
        for answer in member["answers"]:
            assert (answer["is_right"], answer["ms"]) == (
                (True, 5200) if member["is_slow"] else (False, None)
            )
            if "×" in answer["written"]:
                left, _times, right, _equals, value = answer["written"].split()
                assert int(value) == int(left) * int(right) + 3 * (not member["is_slow"])
    assert [(e["name"], e["guessed"], e["answered"]) for e in overview["guessing"]] == [
        ("Stoat", 40, 40)
    ]
    assert report(classroom, "overview", period="last_week")["table_groups"] == []
    assert report(classroom, "overview", game="calculation")["table_groups"] == []

    ids = [each["id"] for each in group["students"]]
    assignments.assign(classroom, students=[flippers.students["Lynx"].id], **SEVENS)
    assert not any(
        e["has_practice"] for e in report(classroom, "overview")["table_groups"][0]["students"]
    )
    body = group["practice"] | {"classroom": classroom.id, "students": ids}
    made = as_teacher.post(f"{API}assignments/", body).json()
    assert (made["title"], made["rounds"]) == ("Flip: ×7", 40)
    assert report(classroom, "overview")["table_groups"][0]["assigned"]["id"] == made["id"]

    mastery = report(classroom, "mastery")
    assert mastery["students"] == 5
    for fact in mastery["facts"]["*"]:
        assert sum(fact["students"].values()) == 5
        assert not fact["students"]["learning"] or 7 in fact["pair"]
    assert list(mastery["facts"]) == ["*"]
    assert names(mastery["to_practise"][0]["missed_by"]) == ["Lynx", "Otter"]
    assert names(mastery["group"]["students"]) == ["Lynx", "Otter"]
    assert mastery["group"]["practice"] == {
        "game": "facts",
        "purpose": "practice",
        "focus": "weak_facts",
    }


def test_no_report_asks_more_of_the_database_for_more_children(classroom, enrolment, report):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for route in ("overview", "mastery", "tables-checks"):
                report(classroom, route)
        return len(made)

    def add(*children):
        added = roster.add_students(classroom, [f"Child {at}" for at in range(len(children))])
        playing = {each.student: child for each, child in zip(added, children, strict=True)}
        set_and_play(classroom, playing, purpose="check")
        set_and_play(classroom, playing, rounds=10, **SEVENS)

    add(lacks_sevens, guesses)
    queries()
    few = queries()
    add(lacks_sevens, guesses)
    assert queries() == few


def test_a_child_who_passes_ten_times_is_shown_however_much_they_played_before(
    classroom, enrolment, as_student, as_teacher, report, deals, monkeypatch
):
    set_and_play(classroom, {enrolment.student: sound}, rounds=45)
    now = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now)
    drill = assignments.assign(classroom, rounds=10, check_questions=False)
    deals += [([7, 8, 6, 2, 3], 50)] * 10
    child = Player(as_student, drill)
    for _ in range(10):
        child.play({"type": "pass"})
    [guesser] = report(classroom, "overview")["guessing"]
    assert (guesser["guessed"], guesser["answered"]) == (10, 10)
    [row] = read(as_teacher, f"assignments/{drill.id}/export.{{}}", "csv")
    assert pick(row, "Progress, Guesses, Seems to be guessing") == ["Done", "10", "Yes"]
    monkeypatch.setattr(timezone, "now", lambda: now + timedelta(days=7))
    assert report(classroom, "overview")["guessing"] == []


def test_answers_are_marked_as_guesses_only_in_a_run(classroom, as_student, as_teacher):
    child = Flipper(as_student, assignments.assign(classroom, game="facts"))
    for is_hasty in (True, True, False, True, True, True, True, False, True):
        child.ms, child.knows = (200, lambda _: False) if is_hasty else (1500, lambda _: True)
        child.answer(1)
    rows = read(as_teacher, f"classes/{classroom.id}/answers.{{}}", "csv")
    assert list(rows[0])[-3:] == ["Shown as", "Milliseconds", "Guess"]
    assert [row["Guess"] for row in rows] == ["No"] * 3 + ["Yes"] * 4 + ["No"] * 2
    assert [row["Milliseconds"] for row in rows[1:3]] == ["200", "1500"]


def test_the_console_and_summary_mark_guesses_and_reteach_none_of_them(
    classroom, as_student, as_teacher
):
    session = sessions.open_session(classroom, mode="flip_together", **SEVENS)
    path = f"{API}sessions/{session.id}/"
    as_student.post(f"{path}join/")
    sessions.start(session)
    game = as_student.get(f"{path}me/").json()["game"]
    child = Flipper(as_student, game=game, knows=lambda fact: False, ms=3000).answer(1)
    assert not as_teacher.get(f"{path}console/").json()["students"][0]["is_guessing"]
    child.ms = 150
    child.answer(5)
    assert as_teacher.get(f"{path}console/").json()["students"][0]["is_guessing"]
    sessions.end(session)
    summary = as_teacher.get(f"{path}summary/").json()
    [player] = summary["took_part"]
    assert (player["questions"], player["skill"]["facts"]["learning"]) == (6, 1)
    assert [len(each["given"]) for each in summary["facts"]] == [1]
    assert (summary["guessing"][0]["guessed"], summary["practice"]["game"]) == (5, "facts")


def test_growth_is_from_the_first_placement(classroom, enrolment, report):
    route = f"students/{enrolment.student_id}/progress"
    assert report(classroom, route)["baseline"] is None
    only_adds = {enrolment.student: lambda fact: (3 * (fact.op != "+"), 2000)}
    set_and_play(classroom, only_adds, purpose="placement", rounds=20)
    first = Placement.objects.get().known
    set_and_play(classroom, {enrolment.student: sound}, purpose="placement", rounds=30)
    progress = report(classroom, route)
    counts = progress["accuracy"]["skill"]["facts"]
    now = counts["fluent"] + counts["known"] + counts["likely"]
    assert (progress["baseline"]["known"], progress["baseline"]["known_now"]) == (first, now)
    assert now > first


def test_the_sheet_of_tables_checks(classroom, teacher, as_teacher, client, report):
    lynx, otter, _wren = (
        e.student for e in roster.add_students(classroom, ["Lynx", "Otter", "Wren"])
    )
    assert report(classroom, "tables-checks")["checks"] == []
    marks = iter([0] * 19 + [3] * 6)
    last_week = timezone.now() - timedelta(days=7)
    first = {lynx: lambda fact: (next(marks), 2000), otter: sound}
    set_and_play(classroom, first, last_week, purpose="check")
    set_and_play(classroom, {lynx: sound}, rounds=5)
    set_and_play(classroom, {lynx: sound, otter: guesses}, purpose="check")
    set_and_play(classroom, {}, purpose="check")
    sheet = report(classroom, "tables-checks")
    assert [(e["finished"], e["mean"], e["full_marks"]) for e in sheet["checks"]] == [
        (2, 22, 1),
        (1, 25, 1),
    ]
    for extension in ("csv", "xlsx"):
        rows = read(as_teacher, f"classes/{classroom.id}/tables-checks.{{}}", extension)
        assert [list(row.values())[2:] for row in rows] == [
            ["Lynx", "6", "19", "25"],
            ["Otter", "", "25", "0 (guessed)"],
            ["Wren", "", "", ""],
        ]
    client.force_login(teacher)
    address = f"/teach/classes/{classroom.id}/tables-checks/"
    page = client.get(address).text
    assert "averaged 25 of 25" in page
    assert "for 1 of the 3 in the class" in page
    assert address in client.get(f"/teach/classes/{classroom.id}/assignments/").text


def test_an_export_counts_questions_after_its_released_columns(classroom, teacher, as_teacher):
    stays, moves = roster.add_students(classroom, ["Lynx", "Wren"])
    drill = set_and_play(classroom, {stays.student: sound, moves.student: sound}, rounds=5)
    enrolling.move(moves, roster.create_class(teacher, name="Next"))
    rows = read(as_teacher, f"assignments/{drill.id}/export.{{}}", "csv")
    assert list(rows[0])[-9:-7] == ["Shown as", "Questions"]
    assert [pick(row, "Rounds, Questions, Questions right, Facts known") for row in rows] == [
        ["0", "5", "5", "5"],
        ["", "5", "5", ""],
    ]


def test_a_family_gets_a_true_page_and_a_worksheet_the_missed_facts(flippers):
    def sheet(name):
        return sheet_of(page.of_student(Scope(flippers.classroom), flippers.students[name]))

    assert [sheet(name).next_step.title for name in ("Lynx", "Heron")] == [
        "Practise the 7 times table",
        "Get quicker at the 7 times table",
    ]
    play = sheet("Vole").play
    assert [(e.title, e.text) for e in play.counts] == [
        ("1", "day played"),
        ("40 of 40", "questions right"),
    ]
    assert play.trend.played.cells == ["40"]
    assert [(each.title, each.remark) for each in play.accuracy] == [("× Multiplying", "100%")]
    assert "round" not in repr(play).lower()
    assert "To practise" in sheet("Lynx").play.facts.text
    assert sheet("Stoat").play.facts is None

    [order] = order_for(flippers.classroom, [flippers.students["Lynx"].id]).sheets
    assert order.missed_facts
    assert all("7" in key.split("*") for key in order.missed_facts)


def test_a_habit_in_flip_reaches_the_groups_and_the_family(classroom, enrolment, report):
    def loses_the_carry(fact):
        return -10 * (fact.op == "*" and fact.right == 12 and 5 <= fact.left <= 9), 2500

    children = {enrolment.student: loses_the_carry}
    set_and_play(classroom, children, focus="tables", tables=[12], rounds=30)
    [group] = report(classroom, "overview")["groups"]
    assert group["title"] == "Possibly: Loses the carry when multiplying"
    assert group["practice"] == {"focus": "operation", "operation": "*"}
    step = page.of_student(Scope(classroom), enrolment.student).next_step
    assert step.title == "Multiply in two parts"
    assert group["students"][0]["steps"][0] in " ".join(step.text.split())
