"""The shared pages take in an activity that they have never heard of."""

from tests.browser.people import signed_in_teacher
from tests.support.processes import Lesson
from tests.support.toy import ServerWithToy


def test_the_toy_is_assigned_followed_and_replayed(screen, tmp_path):
    with ServerWithToy(tmp_path) as site:
        site.start()
        lesson, teacher, child = Lesson(site), signed_in_teacher(screen, site), screen()
        lesson.post(f"{lesson.path}teachers/", username="browser")
        lesson.teacher.patch(f"assignments/{lesson.drill['id']}/", json={"archived": True})
        teacher.page.goto(f"{site.url}/teach/{lesson.path}assign/")
        teacher.press("Doubles")
        teacher.page.get_by_label("First number").fill("21")
        teacher.page.get_by_label("Rounds").fill("1")
        teacher.press("Assign")
        teacher.sees("0 of 1 finished")

        child.sign_in(site, lesson.classroom, lesson.students[0])
        child.start_drill()
        child.page.wait_for_url("**/play/**")
        child.sees("Doubles")
        site.student(lesson.classroom, lesson.students[0]).post(
            f"games/{child.page.url.split('/')[-2]}/moves/",
            json={"type": "say", "value": 42},
            headers={"Idempotency-Key": "first"},
        ).raise_for_status()

        teacher.page.reload()
        teacher.sees("1 of 1 finished")
        teacher.press("Otter")
        teacher.press("Games")
        teacher.sees("1 of 1 solved")
        teacher.press("Doubles")
        teacher.sees("Double 21 is 42")
