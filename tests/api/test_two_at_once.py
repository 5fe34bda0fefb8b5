"""A teacher's change lands after a child's request has read its rows, and before it writes."""

import pytest

from api.views import games as views
from classroom import access
from classroom.models import Attempt, Seat
from classroom.services import assignments, enrolling, erasing, roster, years
from tests.support.clients import API, Player, student_client
from tests.support.rooms import wrong_expression


@pytest.fixture
def other(teacher):
    return roster.create_class(teacher, name="Class 5")


@pytest.fixture
def just_after(monkeypatch):
    """Run a change once, as this function returns."""

    def arrange(module, name, change):
        real = getattr(module, name)

        def then_change(*arguments, **named):
            monkeypatch.setattr(module, name, real)
            found = real(*arguments, **named)
            change()
            return found

        monkeypatch.setattr(module, name, then_change)

    return arrange


def rounds_in(classroom, as_teacher):
    report = as_teacher.get(f"{API}classes/{classroom.id}/accuracy/").json()
    return sum(each["rounds"] for each in report["students"])


def answers_in(classroom, as_teacher):
    sheet = as_teacher.get(f"{API}classes/{classroom.id}/answers.csv").getvalue()
    return len(sheet.splitlines()) - 1


def test_an_answer_in_classic_that_meets_a_move_counts_only_in_the_new_class(
    classroom, other, enrolment, as_student, as_teacher, just_after
):
    player = Player(as_student, game=as_student.post(f"{API}games/", {"mode": "classic"}).json())
    just_after(access, "seat_of", lambda: enrolling.move(enrolment, other))
    move = {"type": "answer", "expression": wrong_expression(player.game)}
    status = player.send(move, "key").status_code
    assert (answers_in(classroom, as_teacher), status) == (0, 404)

    player.client = student_client(other.enrolments.get())
    assert player.send(move, "key").status_code == 200
    assert (answers_in(other, as_teacher), rounds_in(other, as_teacher)) == (1, 1)


def test_a_retry_that_meets_a_move_leaves_nothing_in_the_old_class(
    classroom, other, enrolment, as_student, as_teacher, deals, just_after
):
    deals.append(([3, 8, 1, 1, 1], 24))
    player = Player(as_student, assignments.assign(classroom, rounds=1, check_questions=False))
    player.answer("3+8")
    just_after(access, "seat_of", lambda: enrolling.move(enrolment, other))
    status = player.send({"type": "retry", "round": 1, "expression": "3*8"}).status_code
    assert (answers_in(classroom, as_teacher), answers_in(other, as_teacher), status) == (0, 1, 404)


@pytest.mark.parametrize("start", ["drill", "classic", "robots", "ladder", "daily_hand", "puzzle"])
@pytest.mark.parametrize("change", ["move", "remove", "erase class"])
def test_no_game_starts_in_a_class_that_the_child_has_just_left(
    classroom, other, enrolment, assignment, as_student, just_after, start, change
):
    leave = {
        "move": lambda: enrolling.move(enrolment, other),
        "remove": lambda: erasing.remove_student(enrolment),
        "erase class": lambda: erasing.erase_class(classroom),
    }[change]
    if start == "drill":
        just_after(views, "get_object_or_404", leave)
        response = as_student.post(f"{API}assignments/{assignment.id}/play/")
    else:
        just_after(views, "student_of", leave)
        response = as_student.post(f"{API}games/", {"mode": start, "number": 1})
    assert (response.status_code, Seat.objects.count()) == (404, 0)


def test_no_free_game_starts_in_a_class_that_has_just_been_carried_forward(
    classroom, teacher, as_student, just_after
):
    just_after(views, "student_of", lambda: years.carry_forward(classroom, teacher, name="Next"))
    response = as_student.post(f"{API}games/", {"mode": "classic"})
    assert (response.status_code, Seat.objects.count()) == (404, 0)


def test_a_class_can_be_erased_after_such_races_in_an_earlier_release(
    classroom, other, enrolment, assignment, as_student, as_teacher
):
    """They left the game and its answer in the old class, with the child in the new one."""
    player = Player(as_student, assignment)
    player.answer(wrong_expression(player.game))
    enrolling.move(enrolment, other)
    Seat.objects.update(classroom=classroom, assignment=assignment)
    assert as_teacher.delete(f"{API}classes/{classroom.id}/").status_code == 204
    assert (Attempt.objects.count(), other.enrolments.count()) == (0, 1)
