"""Colleagues, students in two classes or moving, the end of a year, and erasing."""

import json
from importlib import import_module

import pytest
from django.apps import apps
from rest_framework.test import APIClient

from classroom.accounts import teachers
from classroom.models import ApiToken, Attempt, Seat, Student
from classroom.reports import roll
from classroom.services import assignments, erasing, rebuilding, roster
from games.models import Game
from games.stores import calculae_games
from tests.support.clients import API, Player, sign_in, student_client, teacher_client
from tests.support.scripted import play_the_script


@pytest.fixture
def other(teacher):
    return roster.create_class(teacher, name="Class 5", level=4)


def path_of(classroom, student=None):
    return f"{API}classes/{classroom.id}/" + (f"students/{student.id}/" if student else "")


def figures(client, classroom):
    students = client.get(f"{path_of(classroom)}accuracy/").json()["students"]
    return {each["name"]: (each["solved"], each["rounds"]) for each in students}


def short_names(classroom):
    return [each.short_name for each in roll.of_class(classroom)]


def test_a_co_teacher_comes_and_goes(as_teacher, teacher, classroom):
    colleague = teachers.add("colleague")
    as_colleague, listed = teacher_client(colleague), f"{path_of(classroom)}teachers/"
    assert "no teacher called" in as_teacher.post(listed, {"username": "nobody"}).json()["detail"]
    assert as_teacher.post(listed, {"username": "Colleague"}).status_code == 201
    assert as_colleague.get(listed).json()["count"] == 2
    assert as_colleague.delete(f"{listed}{teacher.id}/").status_code == 204
    assert as_teacher.get(path_of(classroom)).status_code == 404
    assert "needs a teacher" in as_colleague.delete(f"{listed}{colleague.id}/").json()["detail"]


def test_tokens_are_listed_and_revoked(as_teacher, teacher):
    teachers.new_api_token(teacher, "Gradebook")
    unused, own = as_teacher.get(f"{API}tokens/").json()["results"]
    assert (unused["name"], unused["last_used_at"], bool(own["last_used_at"])) == (
        "Gradebook",
        None,
        True,
    )
    assert not {token.digest for token in ApiToken.objects.all()} & set(own.values())
    assert as_teacher.delete(f"{API}tokens/{own['id']}/").status_code == 204
    assert as_teacher.get(f"{API}tokens/").status_code == 401


def test_a_new_code_stops_the_old_one_and_signs_nobody_out(as_teacher, enrolment, as_student):
    code = as_teacher.post(f"{path_of(enrolment.classroom)}new-code/").json()["join_code"]
    assert sign_in(APIClient(), enrolment).status_code == 400
    enrolment.classroom.join_code = code
    assert sign_in(APIClient(), enrolment).status_code == 200
    assert as_student.get(f"{API}me/progress/").status_code == 200


def test_a_student_in_two_classes_has_one_pin_and_each_class_its_own_figures(
    as_teacher, classroom, other, enrolment, assignment, as_student
):
    student = enrolment.student
    drill = assignments.assign(other, check_questions=False)
    for _twice in range(2):
        as_teacher.post(f"{path_of(classroom, student)}enrol/", {"classroom": other.id})
    assert sign_in(APIClient(), other.enrolments.get()).status_code == 200
    assert as_student.get(f"{API}me/assignments/").json()["count"] == 2
    Player(as_student, drill).play({"type": "pass"})
    assert figures(as_teacher, classroom) == {"Otter Brook": (0, 0)}
    assert figures(as_teacher, other) == {"Otter Brook": (0, 1)}
    assert as_teacher.delete(path_of(classroom, student)).status_code == 204
    assert figures(as_teacher, other) == {"Otter Brook": (0, 1)}


def test_a_student_cannot_be_put_in_someone_elses_class(as_teacher, classroom, enrolment):
    theirs = roster.create_class(teachers.add("colleague"), name="Theirs")
    for action in ("enrol", "move"):
        path = f"{path_of(classroom, enrolment.student)}{action}/"
        assert as_teacher.post(path, {"classroom": theirs.id}).status_code == 404


def test_history_moves_with_a_student_and_outlives_the_old_class(as_teacher, teacher, other):
    script = play_the_script(teacher)
    for student in (script.otter, script.lynx):
        moved = as_teacher.post(
            f"{path_of(script.classroom, student)}move/", {"classroom": other.id}
        )
        assert moved.status_code == 200
    assert figures(as_teacher, script.classroom) == {"=Heron": (0, 0), "Wren": (0, 0)}
    assert as_teacher.delete(path_of(script.classroom)).status_code == 204
    assert figures(as_teacher, other) == {"Lynx": (3, 4), "Otter": (5, 12)}
    assert Student.objects.count() == 2

    games = f"{path_of(other, script.lynx)}games/"
    [unfinished] = as_teacher.get(games).json()["results"]
    assert len(as_teacher.get(f"{games}{unfinished['id']}/").json()["rounds"]) == 4
    lynx = student_client(other.enrolments.get(student=script.lynx))
    assert lynx.get(f"{API}games/{unfinished['id']}/").json()["finished"]
    assert not any(rebuilding.rebuild_all())


@pytest.mark.parametrize("way", ["erase", "move and erase the class"])
def test_a_shared_game_stays_whole_for_the_other_player(live, other, way):
    staying, going = live.open(2, calls=False)
    game = staying.game["id"]
    staying.answer("3 * 8")
    going.answer("2 * 12")
    home, path = live.classroom, path_of(live.classroom, staying.enrolment.student)
    if way == "erase":
        live.teacher.post(f"{path_of(home, going.enrolment.student)}erase/")
    else:
        assert (
            "End the open"
            in live.teacher.post(f"{path}move/", {"classroom": other.id}).json()["detail"]
        )
        live.order("end")
        live.teacher.post(f"{path}move/", {"classroom": other.id})
        live.teacher.delete(path_of(home))
        home = other
    assert figures(live.teacher, home) == {"Badger": (1, 1)}
    replay = live.teacher.get(f"{path_of(home, staying.enrolment.student)}games/{game}/").json()
    assert [move["text"] for move in replay["rounds"][0]["moves"]] == [
        "Handed in 3 × 8",
        "Another player, with their own cards: 2 × 12",
    ]
    row = Game.objects.get(id=game)
    assert calculae_games.replayed(row) == calculae_games.state_of(row)


def test_erasing_a_class_leaves_no_row_of_it(live, as_teacher):
    first, _second = live.open(2, robots=True)
    first.answer("3 * 8")
    for mode in ("classic", "robots", "puzzle"):
        assert first.client.post(f"{API}games/", {"mode": mode}).status_code in (200, 201)
    Player(first.client, assignments.assign(live.classroom)).play({"type": "pass"})
    assert as_teacher.delete(path_of(live.classroom)).status_code == 204
    models = (
        *apps.get_app_config("classroom").get_models(),
        *apps.get_app_config("games").get_models(),
    )
    left = {each.__name__ for each in models if each.objects.exists()}
    assert left == {"Teacher", "ApiToken", "AuditEntry"}


def test_only_a_teacher_of_all_their_classes_erases_a_student(
    as_teacher, classroom, other, enrolment
):
    path = path_of(classroom, enrolment.student)
    as_teacher.post(f"{path}enrol/", {"classroom": other.id})
    other.teachers.set([teachers.add("colleague")])
    assert "do not teach" in as_teacher.post(f"{path}erase/").json()["detail"]
    assert json.loads(as_teacher.get(f"{path}data.json").getvalue())["classes_left_out"] == 1
    assert enrolment.student.enrolments.count() == 2


def test_a_class_is_carried_forward(as_teacher, teacher):
    script = play_the_script(teacher)
    old, otter = script.classroom, script.classroom.enrolments.get(student=script.otter)
    signed_in = student_client(otter)
    new = as_teacher.post(f"{path_of(old)}carry-forward/", {"name": "Next"}).json()
    assert (new["join_code"], new["time_zone"], new["level"]) == (old.join_code, old.time_zone, 4)
    assert signed_in.get(f"{API}me/progress/").status_code == 401

    same_card = student_client(otter)
    progress = same_card.get(f"{API}me/progress/").json()
    assert progress["accuracy"]["rounds"] == 0
    assert any(fact["total"] == 10 for fact in progress["facts"]["*"])
    assert same_card.get(f"{API}me/assignments/").json()["count"] == 0
    assert figures(as_teacher, old)["Otter"] == (5, 12)
    assert [
        each["name"] for each in as_teacher.get(f"{API}classes/?archived=false").json()["results"]
    ] == ["Next"]

    assert as_teacher.post(f"{path_of(old, script.otter)}erase/").status_code == 204
    assert not Student.objects.filter(name="Otter").exists()


def test_an_archived_class_takes_no_new_work_until_it_is_back(as_teacher, classroom, enrolment):
    session = as_teacher.post(f"{API}sessions/", {"classroom": classroom.id}).json()
    assert as_teacher.patch(path_of(classroom), {"archived": True}).json()["archived_at"]
    assert as_teacher.get(f"{API}sessions/{session['id']}/").json()["stage"] == "ended"
    assert sign_in(APIClient(), enrolment).status_code == 400
    for path in (f"{API}assignments/", f"{API}sessions/", f"{path_of(classroom)}students/"):
        refusal = as_teacher.post(path, {"classroom": classroom.id, "name": "Wren"})
        assert "archived" in refusal.json()["detail"]
    assert Student.objects.count() == 1
    as_teacher.patch(path_of(classroom), {"archived": False})
    assert sign_in(APIClient(), enrolment).status_code == 200


def test_the_number_on_a_namesakes_card_never_shifts(as_teacher, classroom):
    first, _second, _third = roster.add_students(classroom, ["Zoë Park", "Zoe Pine", "Zoë Park"])
    assert short_names(classroom) == ["Zoë P.", "Zoë P. (3)", "Zoe P. (2)"]
    erasing.remove_student(first)
    [wren] = roster.add_students(classroom, ["Wren"])
    roster.change_student(wren, name="Zoë Pye")
    assert short_names(classroom) == ["Zoë P. (3)", "Zoe P. (2)", "Zoë P. (4)"]


def test_a_new_name_replaces_the_old_one_at_past_tables(live):
    renamed, other = live.open(2)
    live.order("end")
    live.teacher.patch(path_of(live.classroom, renamed.enrolment.student), {"name": "Vole Bank"})
    assert {seat["name"] for seat in other.game["seats"]} == {"Vole B.", "Falcon"}
    assert set(Seat.objects.values_list("name", flat=True)) == {""}


def test_the_export_holds_all_of_one_child_and_nothing_of_another(as_teacher, teacher):
    script = play_the_script(teacher)
    text = as_teacher.get(f"{path_of(script.classroom, script.otter)}data.json").getvalue().decode()
    held = json.loads(text)
    assert (held["student"]["name"], len(held["answers"]), len(held["sessions"])) == (
        "Otter",
        13,
        1,
    )
    assert [step["value"] for step in held["answers"][0]["steps"]] == ["54", "48"]
    assert [len(game["moves"]) for game in held["games"]] == [13]
    assert held["skill"]["stored"]["rounds"] == 12
    assert not any(each in text for each in ("Lynx", str(script.lynx.id)))


def test_a_step_from_an_earlier_release_keeps_its_id_in_the_export(as_teacher, teacher):
    script = play_the_script(teacher)
    first = Attempt.objects.filter(seat__student=script.otter.id).earliest("id")
    Attempt.objects.filter(id=first.id).update(steps="step -7/2 * 8 9#70\nstep 3 * 8 #72")
    held = as_teacher.get(f"{path_of(script.classroom, script.otter)}data.json").getvalue()
    steps = [step for each in json.loads(held)["answers"] for step in each["steps"]]
    assert [step["id"] for step in steps[:4]] == [70, 72, 73, 74]
    assert [(step["left"], step["value"]) for step in steps[:2]] == [("-7/2", "9"), ("3", "")]


def test_the_export_knows_every_table_that_points_at_a_student():
    """A new one must go into reports/dossier.py and docs/privacy.md."""
    relations = Student._meta.get_fields(include_hidden=True)
    assert {each.related_model.__name__ for each in relations if each.is_relation} == {
        *("AuditEntry", "DayTotal", "Enrolment", "Participant", "Seat", "Skill", "Work"),
        *("CardEntry", "DailyGame", "GoldCard", "RobotWin", "WeekGrowth", "WrongPin"),
        *("LmsMover", "SchoolAccount"),
        "FamilyLink",  # Without its seed.
        "WeekTotal",  # The sum of their day totals.
        "FamilyBatch",  # A PDF of the figures, deleted within a day.
        "Erasure",  # Only that they are being erased, and it goes with them.
    }


def test_last_years_class_is_out_of_next_years_way(as_teacher, classroom, enrolment, as_student):
    def free_games(client):
        modes = ("classic", "robots", "puzzle")
        return {client.post(f"{API}games/", {"mode": mode}).json()["id"] for mode in modes}

    last_years, path = free_games(as_student), f"{path_of(classroom)}carry-forward/"
    assert as_teacher.post(path, {"name": "Next", "level": 1}).status_code == 201
    assert "newer class" in as_teacher.post(path, {"name": "Again"}).json()["detail"]
    assert not last_years & free_games(student_client(enrolment))
    as_teacher.patch(path_of(classroom), {"name": "Old", "level": 6})
    assert Student.objects.get().level == 2


def test_two_classes_do_not_pull_a_level_to_and_fro(as_teacher, classroom, other, enrolment):
    roster.change_class(other, level=1)
    as_teacher.post(f"{path_of(classroom, enrolment.student)}enrol/", {"classroom": other.id})
    Player(student_client(enrolment), assignments.assign(other)).play({"type": "pass"})
    assert Student.objects.get().level == 4
    as_teacher.post(f"{path_of(classroom, enrolment.student)}move/", {"classroom": other.id})
    Player(student_client(other.enrolments.get()), assignments.assign(other)).play({"type": "pass"})
    assert Student.objects.get().level == 2


def test_an_upgrade_keeps_the_numbers_on_cards_and_tells_everyone_apart(classroom):
    names = ["Group 1", "Group 2", "Lark, Wren", "Loon, Wren", "Vole Bank", "Vole Brook"]
    roster.add_students(classroom, names)
    classroom.enrolments.update(namesake=1)
    import_module("classroom.migrations.0012_number_namesakes").number(apps, None)
    assert short_names(classroom) == [
        *("Group 1.", "Group 2.", "Wren L.", "Wren L. (2)", "Vole B.", "Vole B. (2)")
    ]
