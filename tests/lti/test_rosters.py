import json

import pytest
from django.contrib.auth.hashers import make_password
from django.core.serializers.json import DjangoJSONEncoder
from django.utils import timezone

from classroom.accounts import teachers
from classroom.lti import courses, instructors
from classroom.lti.protocol import services
from classroom.models import Classroom, Course, CourseMember, LmsStudent, Student, Teacher
from classroom.reports import dossier
from classroom.services import enrolling, erasing, roster, years
from tests.lti.conftest import deliver, failures
from tests.support.lms import INSTRUCTOR, ROLES, learner

OTTER, LYNX, WREN = (
    learner("s1", "Otter Brook"),
    learner("s2", "Lynx Hill"),
    learner("s3", "Wren Dale"),
)


def fetch(lms, *members):
    lms.members = list(members)
    Course.objects.update(roster_due_at=timezone.now())
    deliver()


def names(classroom):
    return sorted(classroom.enrolments.values_list("student__name", flat=True))


def tied():
    return dict(LmsStudent.objects.values_list("user_id", "enrolment__student"))


def add(classroom, name, school_id=""):
    return roster.add_students(classroom, [name], school_id=school_id)[0].student_id


def page_of(course):
    return f"/teach/courses/{course.id}/"


def test_a_paged_roster_brings_only_the_active_learners(lms, course):
    others = [
        learner("t1", "Ada Lane", roles=[INSTRUCTOR]),
        learner("p1", "A Parent", roles=[f"{ROLES}membership#Mentor"]),
        learner("s4", "Gone Away", status="Inactive"),
    ]
    for _twice in range(2):
        fetch(
            lms, OTTER, *others, LYNX, OTTER, learner("s3", given_name="Wren", family_name="Dale")
        )
    assert names(course.classroom) == ["Lynx Hill", "Otter Brook", "Wren Dale"]
    assert "class list last came" in lms.teacher.get(page_of(course)).text


def test_the_first_roster_is_there_when_the_teacher_lands(lms):
    lms.members = [OTTER]
    landing = lms.launch()
    assert names(Classroom.objects.get()) == ["Otter Brook"]
    page = landing.client.get(landing.url).text
    assert "need no card or PIN" in page
    assert "Print sign-in cards" not in page


def test_children_who_are_there_already_are_not_doubled(lms, course):
    classroom = course.classroom
    by_id, by_name = add(classroom, "Ottie", "007"), add(classroom, "HILL, Lýnx")
    fetch(lms, OTTER | {"lis_person_sourcedid": "007"}, LYNX, WREN)
    fetch(lms, OTTER | {"name": "Renamed"}, LYNX, WREN)
    assert names(classroom) == ["HILL, Lýnx", "Ottie", "Wren Dale"]
    assert (tied()["s1"], tied()["s2"]) == (by_id, by_name)


def test_two_new_children_with_one_name_stay_two(lms, course):
    fetch(lms, OTTER, learner("s2", "Otter Brook"))
    lms.launch("s3", "Otter Brook")
    assert sorted(course.classroom.enrolments.values_list("namesake", flat=True)) == [1, 2, 3]


def test_the_teacher_says_who_is_who_when_it_is_in_doubt(lms, course):
    otter, wren = add(course.classroom, "Otter Brook"), add(course.classroom, "Wren")
    lms.members = [OTTER, learner("s2", "Otter Brook"), WREN]
    assert "Ask your teacher" in lms.launch("s2", "Otter Brook").text  # Before the worker has run.
    assert names(course.classroom) == ["Otter Brook", "Wren"]
    first, second, third = (str(each.id) for each in CourseMember.objects.order_by("id"))
    page = lms.teacher.get(page_of(course)).text
    assert page.count("Tried to come in") == 1
    assert f'value="{wren}" selected' in page
    twice = {"form": "who", first: otter, second: otter}
    assert "only once" in lms.teacher.post(page_of(course), twice).text
    lms.teacher.post(page_of(course), twice | {second: "new", third: wren})
    deliver()
    assert names(course.classroom) == ["Otter Brook", "Otter Brook", "Wren"]
    assert (tied()["s1"], tied()["s3"]) == (otter, wren)
    assert lms.launch("s2").status_code == 302
    assert not CourseMember.objects.exclude(name="").exists()


def test_a_wrong_match_is_undone_and_not_made_again(lms, course):
    otter, lynx = add(course.classroom, "Otter Brook", "007"), add(course.classroom, "Lynx Hill")
    fetch(lms, OTTER | {"lis_person_sourcedid": "007"})
    assert tied() == {"s1": otter}
    for _twice in range(2):
        reply = lms.teacher.post(page_of(course), {"form": "undo", "student": otter})
    deliver()
    assert (lms.launch("s1", "Otter Brook").status_code, tied()) == (403, {})
    page = lms.teacher.get(reply.url).text
    assert ("Otter Brook (007)" in page, f'value="{otter}" selected' in page) == (True, False)
    lms.teacher.post(reply.url, {"form": "who", str(CourseMember.objects.get().id): lynx})
    deliver()
    assert tied() == {"s1": lynx}


def test_one_name_with_two_school_ids_is_not_taken_for_one_child(lms, course):
    add(course.classroom, "Otter Brook", "007")
    fetch(lms, OTTER | {"lis_person_sourcedid": "008"})
    assert (tied(), course.waiting) == ({}, 1)


def test_a_child_comes_in_before_the_roster_and_is_not_doubled_by_it(lms, course):
    otter = add(course.classroom, "Otter Brook")
    lms.answers["/token"] = lambda request: (503, {})
    assert lms.launch("s1", "Otter Brook").url == lms.launch("s2", "Lynx Hill").url == "/"
    lms.answers.clear()
    fetch(lms, OTTER, LYNX)
    assert (names(course.classroom), tied()["s1"]) == (["Lynx Hill", "Otter Brook"], otter)


def test_with_no_names_shared_each_takes_a_name_when_one_comes(lms, course):
    fetch(lms, learner("s1"), learner("s2"))
    assert [each.label for each in course.classroom.enrolments.all()] == ["Student", "Student (2)"]
    lms.launch("s2", "Lynx Hill")
    assert [each.short_name for each in course.classroom.enrolments.all()] == ["Student", "Lynx H."]
    assert "does not share every name" in lms.teacher.get(page_of(course)).text
    roster.change_student(course.classroom.enrolments.first(), name="Typed In")
    lms.launch("s1", "Otter Brook")
    assert names(course.classroom) == ["Lynx Hill", "Typed In"]


def test_with_no_names_shared_a_class_that_has_children_gains_no_doubles(lms, course):
    otter, _lynx = add(course.classroom, "Otter Brook"), add(course.classroom, "Lynx Hill")
    fetch(lms, learner("s1"), learner("s2"))
    assert lms.launch("s1", "Otter Brook").status_code == 302
    assert lms.launch("s2").status_code == 403
    assert (tied(), course.waiting, Student.objects.count()) == ({"s1": otter}, 1, 2)


def test_a_leaver_stays_in_the_class_and_the_teacher_is_told(lms, course):
    fetch(lms, OTTER, LYNX)
    fetch(lms, OTTER)
    assert names(course.classroom) == ["Lynx Hill", "Otter Brook"]
    assert "<bdi>Lynx Hill</bdi>" in lms.teacher.get(page_of(course)).text
    fetch(lms, OTTER, LYNX)
    assert "<bdi>Lynx Hill</bdi>" not in lms.teacher.get(page_of(course)).text


@pytest.mark.parametrize(
    ("reason", "second_page"),
    [
        ("refused", (500, {})),
        ("unreadable", (200, {})),
        ("unreadable", (200, {"members": [{"name": "No ID"}]})),
        ("unreadable", (200, {"members": []}, {"Link": '</members?2>; rel="next"'})),
        ("origin", (200, {"members": []}, {"Link": '<{elsewhere}/members>; rel="next"'})),
        ("too_many", (200, {"members": [WREN] * (services.MOST_MEMBERS + 1)})),
    ],
)
def test_a_half_fetched_roster_changes_nothing(lms, course, monkeypatch, reason, second_page):
    monkeypatch.setattr(services, "MOST_PAGES", 4)
    fetch(lms, OTTER, LYNX, WREN)
    elsewhere = f"http://localhost:{lms.server_port}"  # The same server, by another name.
    answer = json.loads(json.dumps(second_page).replace("{elsewhere}", elsewhere))
    lms.answers["/members?2"] = lambda request: answer
    fetch(lms, learner("s9", "New Child"), OTTER, LYNX, WREN)
    assert (len(tied()), LmsStudent.objects.filter(has_left=True).count()) == (3, 0)
    assert failures() == [("roster", reason)]
    lms.answers.clear()
    fetch(lms)
    assert (failures(), LmsStudent.objects.filter(has_left=True).count()) == ([], 0)


def test_an_erased_or_moved_child_stays_out_until_the_teacher_says(lms, course):
    fetch(lms, OTTER, LYNX)
    otter, lynx = course.classroom.enrolments.all()
    held = dossier.of_student(otter.student, Classroom.objects.all())
    assert '"user_id": "s1"' in json.dumps(held["lms"], cls=DjangoJSONEncoder)
    erasing.remove_student(otter)
    enrolling.move(lynx, roster.create_class(Teacher.objects.get(), name="Other"))
    fetch(lms, OTTER, LYNX)
    assert lms.launch("s1", "Otter Brook").status_code == 403
    assert (names(course.classroom), tied()) == ([], {})
    lms.teacher.post(f"{page_of(course)}roster/", {"everyone": ""})
    deliver()
    assert "Otter Brook" in names(course.classroom)


def test_erasing_a_child_clears_a_waiting_name_that_may_be_theirs(lms, course):
    add(course.classroom, "Otter")
    fetch(lms, OTTER)
    erasing.remove_student(course.classroom.enrolments.get())
    fetch(lms, OTTER)
    assert (CourseMember.objects.get().name, names(course.classroom)) == ("", [])


def test_erasing_a_child_clears_a_waiting_learner_with_their_school_id(lms, course):
    add(course.classroom, "Ottie", "007")
    CourseMember.objects.create(course=course, is_waiting=True, name="O. Brook", school_id="007")
    erasing.remove_student(course.classroom.enrolments.get())
    assert CourseMember.objects.values_list("name", "school_id").get() == ("", "")


def test_erasing_a_matched_child_does_not_keep_a_waiting_one_out(lms, course):
    add(course.classroom, "Wren")
    fetch(lms, OTTER, learner("s3", "Wren Brook"))
    erasing.remove_student(course.classroom.enrolments.get(in_lms__user_id="s1"))
    assert course.waiting == 1


def test_an_erased_class_is_not_made_again_unasked(lms, course):
    fetch(lms, OTTER)
    erasing.erase_class(course.classroom)
    assert lms.launch("s1").status_code == 403
    reply = lms.launch()
    assert (reply.url, Classroom.objects.count(), CourseMember.objects.count()) == (
        page_of(course),
        0,
        0,
    )
    for _twice in range(2):
        reply.client.post(reply.url, {"form": "class", "classroom": "new"})
    assert Classroom.objects.get().name == "Maths c1"


def test_a_child_in_two_courses_is_one_child(lms, course):
    fetch(lms, OTTER)
    lms.launch("t2", course="c2")
    deliver()
    assert Student.objects.get().enrolments.count() == 2


def test_next_years_course_takes_the_class_that_was_carried_forward(lms, course):
    fetch(lms, learner("s1"), learner("s2"))
    new = years.carry_forward(course.classroom, Teacher.objects.get(), name="Next")
    reply = lms.launch(course="c2")
    reply.client.post(reply.url, {"form": "class", "classroom": new.id})
    deliver()
    assert (Student.objects.count(), new.enrolments.exclude(in_lms=None).count()) == (2, 2)
    assert lms.launch("s1", course="c1").status_code == 403


def test_a_teacher_can_use_the_account_and_class_that_they_had(lms, enrolment, course):
    own, classroom, browser = (
        Teacher.objects.get(username="teacher"),
        enrolment.classroom,
        lms.teacher,
    )
    teachers.set_password(own, make_password("a long pass phrase"))
    fetch(lms, OTTER, LYNX)
    sign_in = browser.post("/teach/account/lms/").url
    back = browser.post(sign_in, {"username": "teacher", "password": "a long pass phrase"}).url
    assert "ada-lane" in browser.get(back).text
    browser.post(browser.post(back).url, {"form": "class", "classroom": classroom.id})
    deliver()
    assert (Classroom.objects.get(), tied()["s1"]) == (classroom, enrolment.student_id)
    assert (Student.objects.count(), Teacher.objects.get(is_active=True)) == (2, own)
    assert lms.launch().client.session["_auth_user_id"] == str(own.id)


def test_joining_two_accounts_from_an_lms_leaves_room_for_a_first_administrator(lms, course):
    lms.launch("t2", "Bo Reed")
    instructors.use_own_account(*Teacher.objects.all())
    assert teachers.add("head").is_admin


def test_nobody_elses_account_is_taken_over(lms, teacher, course, client):
    client.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    client.cookies["lms_account"] = str(Teacher.objects.get(username="ada-lane").id)
    assert client.post("/teach/account/lms/").status_code == 200
    assert not teacher.lms_accounts.exists()


def test_a_class_that_has_been_used_is_kept_when_another_is_chosen(lms, course):
    teacher, made = Teacher.objects.get(), course.classroom
    add(made, "Added By Hand")
    courses.choose_class(course, teacher, roster.create_class(teacher, name="Own"))
    assert names(made) == ["Added By Hand"]
