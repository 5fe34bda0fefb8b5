from concurrent.futures.process import BrokenProcessPool
from datetime import UTC, datetime, timedelta
from io import BytesIO

import pytest
from django.utils import timezone
from pypdf import PdfReader

from classroom import jobs, offload, tasks
from classroom.accounts import teachers
from classroom.models import FamilyBatch, FamilyPdf
from classroom.printing.families import batches, fonts
from classroom.services import assignments, families, roster, sweeping
from tests.support.clients import API, Player, student_client
from tests.support.deals import steps_move
from tests.support.families import download, family_pages, finish, start, texts_of


@pytest.fixture(autouse=True)
def no_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "font_folders", tuple)


@pytest.fixture
def sent(monkeypatch):
    """The arguments of each message about a batch. Inside a test, nothing ever commits."""
    messages = []

    def send(task, *arguments):
        if task == jobs.PRINT_FAMILIES:
            messages.append(arguments)

    monkeypatch.setattr(jobs, "send", send)
    monkeypatch.setattr(jobs, "after_writing", lambda action: action())
    return messages


@pytest.fixture
def later(monkeypatch):
    def move_on(by):
        then = timezone.now() + by + timedelta(seconds=1)
        monkeypatch.setattr(timezone, "now", lambda: then)

    return move_on


@pytest.fixture
def browser(client, teacher):
    client.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    return client


def page_of(classroom, rest=""):
    return f"/teach/classes/{classroom.id}/families/{rest}"


def raising(error):
    def compute(*arguments):
        raise error

    return compute


def test_a_page_has_its_own_childs_figures_for_the_dates(classroom, as_teacher, deals, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2030, 7, 1, 9, tzinfo=UTC))
    lynx, _wren = roster.add_students(classroom, ["Lynx", "Wren"])
    deals += [([7, 8, 6, 2, 3], 50)] * 13
    drill = assignments.assign(classroom, rounds=12, check_questions=False)
    player = Player(student_client(lynx), drill)
    for _round in range(10):
        player.play(steps_move("7 * 8 = 56; 56 - 6 = 50"))
    # Monday has begun in London.
    monkeypatch.setattr(timezone, "now", lambda: datetime(2030, 7, 7, 23, 30, tzinfo=UTC))
    player = Player(student_client(lynx), drill)
    player.play(steps_move("7 * 8 = 54; 54 - 2 = 52"))
    player.play({"type": "hint"})
    player.play(steps_move("7 * 6 = 42; 42 + 8 = 50"))

    played, absent = family_pages(as_teacher, classroom)
    for words in (
        "Lynx Class 4",
        "2 days played 12 rounds played 10 solved with no help 1 played with a hint",
        "first time − Subtracting 1 of 1 too few to tell yet × Multiplying 10 of 11 91%",
        "Week of 1 Jul 8 Jul Rounds played 10 2 Solved with no help 10 0",
        "Accurate at multiplying",
    ):
        assert words in played
    assert "No play in these dates" in absent
    assert ("Wren" in played, "Lynx" in absent, "%" in absent) == (False, False, False)

    [last_week] = family_pages(as_teacher, classroom, period="last_week", student=lynx.student_id)
    served = as_teacher.get(f"{API}classes/{classroom.id}/accuracy/?period=last_week").json()
    tally = served["students"][0]["operations"]["*"]
    assert "1 Jul 2030 to 7 Jul 2030" in last_week
    assert f"1 day played {served['rounds']} rounds played" in last_week
    assert f"Multiplying {tally['correct']} of {tally['total']} 100%" in last_week


def test_progress_comes_in_steps_and_a_repeat_adds_nothing(classroom, as_teacher, sent):
    names = [f"Otter {letter}" for letter in "ABCDEFGH"]
    roster.add_students(classroom, names[::-1])
    address, batch = start(as_teacher, classroom)
    seen = []
    while sent:
        assert as_teacher.get(f"{address}pages.pdf").status_code == 404
        tasks.print_families(*sent.pop())
        seen.append([as_teacher.get(address).json()[key] for key in ("done", "total", "status")])
    assert seen == [[batches.PAGES_A_STEP, 8, "working"], [8, 8, "done"]]
    tasks.print_families(batch)
    texts = texts_of(download(as_teacher, address))
    assert [[name for name in names if name in text] for text in texts] == [[n] for n in names]


@pytest.mark.parametrize(
    ("zone", "choice", "size"),
    [
        ("Europe/London", {}, (595, 842)),
        ("America/Chicago", {}, (612, 792)),
        ("America/Chicago", {"paper": "a4"}, (595, 842)),
    ],
)
def test_the_paper_follows_the_time_zone(teacher, as_teacher, zone, choice, size):
    classroom = roster.create_class(teacher, name='Año "4"/../; x', time_zone=zone)
    roster.add_students(classroom, ["Lynx"])
    address, batch = start(as_teacher, classroom, last_day="2030-07-01", **choice)
    finish(batch)
    box = PdfReader(BytesIO(download(as_teacher, address))).pages[0].mediabox
    assert (round(box.width), round(box.height)) == size
    disposition = as_teacher.get(f"{address}pages.pdf")["Content-Disposition"]
    assert disposition == "attachment; filename*=utf-8''a%C3%B1o-4-x-families-2030-07-01.pdf"


def test_the_teacher_is_told_whom_no_font_covers(classroom, as_teacher, browser):
    _lynx, otter = roster.add_students(classroom, ["Lynx", "水獭 <b>"])
    roster.change_class(classroom, name="四年级")
    address, batch = start(as_teacher, classroom)
    finish(batch)
    told = as_teacher.get(address).json()
    assert told["not_printed"] == [{"id": str(otter.student_id), "name": "水獭 <b>"}]
    assert (told["lacks_class_name"], len(texts_of(download(as_teacher, address)))) == (True, 1)
    page = browser.get(page_of(classroom, f"{batch}/")).text
    assert "1 child is not in the PDF" in page
    assert "The class name is not on the pages" in page
    sheets = browser.get(page_of(classroom, f"{batch}/not-printed/")).text
    assert ("水獭 &lt;b&gt;" in sheets, "Lynx" in sheets) == (True, False)

    address, batch = start(as_teacher, classroom, student=otter.student_id)
    finish(batch)
    assert as_teacher.get(address).json()["has_pdf"] is False
    assert as_teacher.get(f"{address}pages.pdf").status_code == 404


def test_a_batch_gives_way_to_a_table_once(classroom, enrolment, as_teacher, sent, monkeypatch):
    monkeypatch.setattr(batches, "someone_is_waiting", lambda: True)
    address, _batch = start(as_teacher, classroom)
    for done in (0, 1):
        tasks.print_families(*sent.pop())
        assert as_teacher.get(address).json()["done"] == done


@pytest.mark.parametrize(("crashes", "status"), [(1, "done"), (families.MOST_TRIES, "failed")])
def test_the_sweep_takes_up_a_lost_or_crashed_batch(
    classroom, enrolment, as_teacher, sent, later, crashes, status
):
    address, _batch = start(as_teacher, classroom)
    sent.clear()
    for _crash in range(crashes):
        sweeping.sweep()
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(offload, "compute", raising(BrokenProcessPool))
            with pytest.raises(BrokenProcessPool):
                tasks.print_families(*sent.pop())
        sweeping.sweep()
        assert sent == []
        later(families.CLAIM)
    sweeping.sweep()
    tasks.print_families(*sent.pop())
    assert as_teacher.get(address).json()["status"] == status


def test_a_slow_worker_cannot_add_its_pages_twice(classroom, enrolment, as_teacher, later):
    address, batch = start(as_teacher, classroom)
    slow = families.claim(batch)
    assert families.claim(batch) is None
    later(families.CLAIM)
    finish(batch)
    families.record_step(slow, 1, b"late", [], False)
    families.fail(slow)
    assert len(texts_of(download(as_teacher, address))) == 1


def test_a_failure_offers_a_way_on(classroom, enrolment, as_teacher, browser, monkeypatch):
    monkeypatch.setattr(offload, "compute", raising(OSError("The disk is full")))
    _address, batch = start(as_teacher, classroom)
    finish(batch)
    page = browser.get(page_of(classroom, f"{batch}/")).text
    assert all(words in page for words in ("could not be made", "families/print/?", "Try again"))


def test_pdfs_expire(classroom, enrolment, as_teacher, browser, later):
    address, batch = start(as_teacher, classroom)
    finish(batch)
    sweeping.sweep()
    assert FamilyPdf.objects.count() == 1
    later(families.KEPT_FOR)
    assert as_teacher.get(f"{address}pages.pdf").status_code == 404
    assert "no longer kept" in browser.get(page_of(classroom, f"{batch}/"), follow=True).text
    sweeping.sweep()
    assert (FamilyBatch.objects.count(), FamilyPdf.objects.count()) == (0, 0)


def test_forgetting_a_class_stops_a_batch_in_hand(classroom, enrolment, as_teacher):
    finish(start(as_teacher, classroom)[1])
    in_hand = families.claim(start(as_teacher, classroom)[1])
    families.forget(classroom)
    families.record_step(in_hand, 1, b"late", [], False)
    assert (FamilyBatch.objects.count(), FamilyPdf.objects.count()) == (0, 0)


def test_batches_are_limited(classroom, enrolment, as_teacher):
    for _batch in range(families.MOST_KEPT + 2):
        families.fail(FamilyBatch.objects.get(id=start(as_teacher, classroom)[1]))
    for _batch in range(families.MOST_WORKING):
        start(as_teacher, classroom)
    refusal = as_teacher.post(f"{API}classes/{classroom.id}/family-reports/")
    assert refusal.json()["detail"].startswith("3 PDFs are being made")
    assert FamilyBatch.objects.count() == families.MOST_KEPT + families.MOST_WORKING


def test_bad_choices_are_refused(teacher, classroom, as_teacher):
    [outsider] = roster.add_students(roster.create_class(teacher, name="Other"), ["Wren"])
    route = f"{API}classes/{classroom.id}/family-reports/"
    assert as_teacher.post(route).json()["detail"] == "This class has no students yet."
    assert as_teacher.post(route, {"student": outsider.student_id}).status_code == 404
    _address, elsewhere = start(as_teacher, outsider.classroom)
    assert as_teacher.get(f"{route}{elsewhere}/").status_code == 404
    for bad in ({"paper": "a3"}, {"first_day": "0001-01-01"}, {"period": "term"}):
        assert as_teacher.post(route, bad).json()["fields"].keys() == bad.keys()


def test_the_form_and_print_view(classroom, enrolment, as_teacher, browser):
    roster.add_students(classroom, ["Lynx"])
    otter, form = enrolment.student_id, page_of(classroom)
    assert f'value="{otter}" selected' in browser.get(form, {"student": otter}).text
    days = {"period": "days", "first_day": "2030-07-02", "last_day": "2030-07-01"}
    assert "This is before the first day." in browser.post(form, days).text
    assert "Select a valid choice" in browser.get(f"{form}print/?student=7").text
    chosen = days | {"last_day": "2030-07-09", "student": otter, "in_browser": ""}
    sheets = browser.post(form, chosen, follow=True).text
    assert "2 Jul 2030 to 9 Jul 2030" in sheets
    assert ("Otter Brook" in sheets, "Lynx" in sheets) == (True, False)

    batch = start(as_teacher, classroom)[1]
    browser.force_login(teachers.add("colleague"), "django.contrib.auth.backends.ModelBackend")
    for rest in ("", "print/", f"{batch}/", f"{batch}/not-printed/"):
        assert browser.get(form + rest).status_code == 404
