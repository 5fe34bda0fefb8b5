import time
from datetime import timedelta

import pytest
from django.utils import timezone

from classroom import jobs, outgoing
from classroom.lti import courses, delivery, platforms
from classroom.lti.claims import COLUMN_SCOPE, LTI, SCORE_SCOPE
from classroom.models import (
    Assignment,
    Classroom,
    Enrolment,
    LmsMover,
    LmsScore,
    Platform,
    Seat,
    Teacher,
    Work,
)
from classroom.reports import dossier
from classroom.services import assignments, enrolling, erasing, lms_scores, play, roster, sweeping
from tests.lti.conftest import deliver, failures, hidden_in, pick
from tests.support import daily
from tests.support.lms import learner
from tests.support.work import counted


@pytest.fixture
def link(lms, course):
    lms.members = [learner(f"s{number}", f"Child {number}") for number in (1, 2, 3)]
    courses.ask_for_roster(course)
    deliver()
    return pick(lms, form="new", game="facts", rounds=5, title="Fives")["custom"]


def seat_at(response):
    return Seat.objects.get(game=response.url.split("/")[2])


def finish(lms, custom, user="s1", **more):
    play.finish(seat_at(lms.launch(user, custom=custom, **more)), 4, 5, timezone.now())


def sent(lms):
    return [(each["userId"], each["scoreGiven"], each["scoreMaximum"]) for each in lms.scores]


def later():
    Platform.objects.update(retry_at=None)
    lms_scores.owed().update(due_at=timezone.now())
    deliver()


def test_the_picker_answers_with_a_signed_link_and_acts_once(lms):
    page = lms.launch(changes=lms.picking(), shown_in="iframe")
    form = hidden_in(page) | {"form": "new", "game": "calculae", "title": "<b>"}
    refused = page.client.post("/lti/pick/", form | {"rounds": 999})
    assert (refused.status_code, "JWT" in hidden_in(refused)) == (200, False)
    reply, _again = (page.client.post("/lti/pick/", form) for _twice in range(2))
    message = lms.read(hidden_in(reply)["JWT"], lms.url)
    [item] = message[f"{LTI}-dl/claim/content_items"]
    assert (message[f"{LTI}-dl/claim/data"], item["title"]) == ("ours", "<b>")
    assert item["lineItem"]["scoreMaximum"] == Assignment.objects.get().rounds
    assert f"form-action {lms.url};" in reply["Content-Security-Policy"] + ";"
    assert "sessionid" not in page.client.cookies
    assert page.client.post("/lti/pick/", form | {"launch": form["launch"][:-1]}).status_code == 403


def test_the_picker_answers_only_to_its_platform(lms):
    asked = lms.picking()
    asked[f"{LTI}-dl/claim/deep_linking_settings"]["deep_link_return_url"] = (
        "https://other.example/"
    )
    assert lms.launch(changes=asked).status_code == 403
    assert failures() == [("launch", "origin")]


def test_the_picker_asks_a_teacher_who_has_a_class_which_one_it_is(lms, course):
    lms.teacher.post(f"/teach/courses/{course.id}/unlink/")
    page = lms.launch(changes=lms.picking(), course="c2")
    chosen = hidden_in(page) | {"form": "class", "classroom": course.classroom_id}
    assert "What should this link open?" in page.client.post("/lti/pick/", chosen).text


def test_a_child_goes_straight_to_the_drill_and_the_score_is_sent_once(lms, course):
    drill = assignments.assign(course.classroom, game="facts", rounds=5)
    link = pick(lms, form=drill.id)["custom"]
    assert lms.launch(custom=link).url.endswith(f"/assignments/{drill.id}/")
    reply = lms.launch("s1", "Otter Brook", custom=link)
    assert reply.client.get(reply.url).status_code == 200
    seat = daily.play_game(seat_at(reply))
    assert lms.scores == []
    deliver()
    play.finish(seat, 0, 5, timezone.now())
    lms.launch("s1", custom=link)
    later()
    work = Work.objects.get()
    assert sent(lms) == [("s1", work.score, work.out_of)]
    assert (lms.scores[0]["column"], lms.scores[0]["gradingProgress"]) == ("l1", "FullyGraded")


def test_work_done_before_the_link_was_first_opened_is_sent_too(lms, link):
    play.finish(play.start(Work.objects.get(student__name="Child 2")), 3, 5, timezone.now())
    lms.launch(custom=link)
    deliver()
    assert sent(lms) == [("s2", 3, 5)]


def test_the_daily_deal_earns_a_point_a_day(lms, course):
    daily.every_day(course.classroom)
    link = pick(lms, form="daily", deals=2)["custom"]
    daily.play_game(seat_at(lms.launch("s1", custom=link)))
    assert lms.launch("s1", custom=link).url == "/today/done/"
    deliver()
    for days in (1, 2):
        daily.play_deal(Enrolment.objects.get(), timezone.now() + timedelta(days=days))
        deliver()
    assert sent(lms) == [("s1", 1, 2), ("s1", 2, 2)]
    assert [each["activityProgress"] for each in lms.scores] == ["InProgress", "Completed"]


def test_a_link_copied_to_next_years_course_sets_the_drill_afresh(lms, course, link):
    before = Assignment.objects.values("title", "game", "rounds", "settings").get()
    erasing.erase_class(course.classroom)
    lms.launch(course="c2")
    for each in ("l2", "l3"):
        finish(lms, link, course="c2", link=each)
    deliver()
    assert Assignment.objects.values(*before).get() == before
    assert {each["column"] for each in lms.scores} == {"l2", "l3"}


def test_a_link_cannot_open_another_classs_drill(lms, link):
    made_up = link | {"calcroom_drill": "x"}
    reply = lms.launch("t2", course="c2", custom=made_up)
    assert "Pick one again" in reply.client.get(reply.url).text
    assert lms.launch("s1", course="c2", custom=made_up).url == "/"


def test_a_link_that_is_picked_again_stops_scoring_the_old_drill(lms, link):
    old = seat_at(lms.launch("s1", custom=link))
    finish(lms, pick(lms, form="new", game="calculae")["custom"], "s2")
    play.finish(old, 1, 5, timezone.now())
    deliver()
    assert sent(lms) == [("s2", 4, 5)]


def test_a_column_is_made_once_if_the_link_has_none(lms, link):
    service = {"scope": [SCORE_SCOPE, COLUMN_SCOPE], "lineitems": f"{lms.url}/columns"}
    for user in ("s1", "s2"):
        finish(lms, link, user, changes={f"{LTI}-ags/claim/endpoint": service})
    deliver()
    assert [(each["label"], each["resourceLinkId"]) for each in lms.columns] == [("Fives", "l1")]
    assert [each["column"] for each in lms.scores] == ["made", "made"]


def test_an_outage_costs_one_call_for_each_wait_and_loses_nothing(lms, link, monkeypatch):
    for user in ("s1", "s2", "s3"):
        finish(lms, link, user)
    lms.answers["/token"] = lambda request: (503, {})
    lms.paths.clear()
    deliver()
    deliver()
    first_wait = Platform.objects.get().retry_at
    later()
    assert (lms.paths, failures()) == (["/token"] * 2, [("score", "down")])
    assert Platform.objects.get().retry_at >= first_wait + delivery.FIRST_WAIT
    lms.answers.clear()
    queued = []
    monkeypatch.setattr(jobs, "send", lambda *job: queued.append(job))
    platforms.retry(lms.platform)
    sweeping.sweep()
    assert (jobs.CALL_LMS, str(lms.platform.id)) in queued
    deliver()
    later()
    assert (sorted(sent(lms)), failures()) == ([(f"s{n}", 4, 5) for n in (1, 2, 3)], [])


def test_a_score_that_always_looks_like_an_outage_does_not_hold_up_the_roster(lms, course, link):
    lms.answers["/columns/l1/scores"] = lambda request: (401, {})
    finish(lms, link)
    deliver()
    lms.members.append(learner("s4", "Wren Dale"))
    courses.ask_for_roster(course)
    later()
    assert (Enrolment.objects.count(), lms_scores.owed().count()) == (4, 1)


def test_a_links_new_column_gets_the_scores_that_the_old_one_had(lms, link):
    finish(lms, link)
    deliver()
    service = {"scope": [SCORE_SCOPE], "lineitem": f"{lms.url}/columns/new"}
    for _twice in range(2):
        lms.launch(custom=link, changes={f"{LTI}-ags/claim/endpoint": service})
        deliver()
    assert [each["column"] for each in lms.scores] == ["l1", "new"]


def test_a_refused_score_does_not_hold_up_the_rest(lms, link):
    lms.answers["/columns/l1/scores"] = lambda request: '"s1"' in request.body and (404, {})
    finish(lms, link, "s1")
    finish(lms, link, "s2")
    deliver()
    assert (sent(lms), failures()) == ([("s2", 4, 5)], [("score", "refused")])


@pytest.mark.parametrize("repeat", [(409, {}), (400, {"timestamp": ["Score already exists"]})])
def test_a_score_whose_answer_was_lost_is_known_for_a_repeat(lms, link, monkeypatch, repeat):
    bodies = []

    def answer(request):
        bodies.append(request.body)
        return repeat if bodies[1:] else time.sleep(0.8) or (200, {})

    finish(lms, link)
    lms.answers["/columns/l1/scores"] = answer
    with monkeypatch.context() as patch:
        patch.setattr(outgoing, "SECONDS", 0.5)
        deliver()
    later()
    later()
    assert (bodies, failures()) == ([bodies[0]] * 2, [])


def test_a_second_worker_leaves_a_platform_alone_unless_the_first_has_died(lms, link, monkeypatch):
    finish(lms, link)
    send = delivery.Services.send

    def as_another_worker_starts(services, score):
        deliver()
        send(services, score)

    monkeypatch.setattr(delivery.Services, "send", as_another_worker_starts)
    Platform.objects.update(busy_until=timezone.now())
    deliver()
    assert sent(lms) == [("s1", 4, 5)]


def test_no_score_is_sent_for_a_child_who_is_erased_or_a_platform_that_is_removed(lms, link):
    finish(lms, link, "s1")
    finish(lms, link, "s2")
    erasing.remove_student(Enrolment.objects.get(in_lms__user_id="s1"))
    assert LmsScore.objects.count() == 1
    platforms.remove(lms.platform, Teacher.objects.get())
    assert (LmsScore.objects.count(), Work.objects.filter(score=4).count()) == (0, 1)


@pytest.fixture
def mover(lms, course, link):
    """Child 1 finished while the LMS was down, and then moved to another class."""
    finish(lms, link)
    lms.answers["/token"] = lambda request: (503, {})
    deliver()
    lms.answers.clear()
    other = roster.create_class(Teacher.objects.get(), name="Other")
    return enrolling.move(Enrolment.objects.get(in_lms__user_id="s1"), other)


def test_a_child_who_moves_class_still_has_their_score_sent(lms, mover):
    held = dossier.of_student(mover.student, Classroom.objects.all())
    assert (held["lms_moves"][0]["user_id"], held["lms_scores"][0]["score"]) == ("s1", 4)
    lms_scores.sweep(timezone.now())
    later()
    later()
    assert sent(lms) == [("s1", 4, 5)]
    lms_scores.sweep(timezone.now())
    assert not LmsMover.objects.exists()


@pytest.mark.parametrize("cause", ["erased", "too old"])
def test_a_movers_score_and_id_are_not_kept_for_ever(lms, mover, cause):
    if cause == "erased":
        erasing.begin_removing(mover)
    else:
        lms_scores.sweep(timezone.now() + lms_scores.MOVERS_KEPT)
    assert (LmsMover.objects.count(), LmsScore.objects.count()) == (0, 0)


def test_with_no_lms_finishing_costs_one_read(assignment):
    seat = play.start(assignment.work.get())
    with counted() as work:
        lms_scores.note_finished(seat)
    assert (work.queries, work.rows) == (1, 0)
