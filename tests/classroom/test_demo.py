import pytest
from django.core.exceptions import ImproperlyConfigured, ValidationError

from activities.calculation.models import Puzzle
from calcroom import demo
from calcroom.demo import history, lessons, school
from classroom import access
from classroom.accounts import colleagues
from classroom.models import Classroom, Contest, School, Teacher
from classroom.reports import objectives
from classroom.reports.scope import Scope
from classroom.services import erasing, roster


@pytest.fixture(autouse=True)
def one_class_with_no_earlier_weeks(monkeypatch):
    monkeypatch.setattr(school, "CLASSES", ())
    monkeypatch.setattr(lessons, "practise", lambda *arguments: None)


@pytest.fixture
def no_play(db, monkeypatch):
    monkeypatch.setattr(history, "_play_the_term", lambda *arguments: None)
    monkeypatch.setattr(lessons, "DAILY_DEALS", ())


def test_the_demonstration_comes_back_after_a_visitor_has_erased_it(no_play):
    first = demo.prepare()
    erasing.erase_class(Classroom.objects.get())
    colleagues.change(Teacher.objects.get(username="demo"), is_active=False)
    again = demo.prepare()
    assert Classroom.objects.get().join_code == again.join_code != first.join_code
    assert Teacher.objects.get(username="demo", is_active=True).check_password(again.password)


def test_a_visitor_finds_a_past_session_and_puzzles_and_has_work_to_do(db, monkeypatch):
    monkeypatch.setattr(lessons, "DAILY_DEALS", ())
    monkeypatch.setattr(history, "ROUNDS", 1)
    visit = demo.prepare()
    classroom = Classroom.objects.get()
    assert objectives.within(Scope(classroom)).curriculum == "england"  # In any time zone.
    session = classroom.sessions.get()
    assert session.ended_at
    assert session.seats.exclude(final_score=None).count() == 9
    assert Puzzle.objects.filter(outcome=Puzzle.Outcome.WON).count() == 5
    waiting = classroom.enrolments.get(student__name=visit.student).student.work
    games = waiting.filter(started_at=None).values_list("assignment__game", flat=True)
    assert sorted(games) == ["calculae", "calculation"]


def test_an_earlier_demonstration_gains_its_school_lead_and_classes_once(no_play, monkeypatch):
    teacher = Teacher.objects.create(username="demo", is_demo=True)
    earlier = roster.create_class(teacher, name="Demonstration class", is_demo=True)
    roster.add_students(earlier, ["Badger"])
    monkeypatch.setattr(school, "CLASSES", [school.Story("Acorn", 2, 2, "Bee", 0.2, 0.02)])
    assert not demo.exists()
    visit = demo.prepare()
    assert demo.exists()
    assert demo.prepare() == visit
    assert visit.join_code == earlier.join_code
    lead = Teacher.objects.get(username=visit.lead_username)
    assert lead.check_password(visit.lead_password)
    led = access.classes_led_by(lead).values_list("name", "year_group")
    assert list(led) == [("Acorn", 2), ("Demonstration class", 4)]
    assert not access.classes_of(lead)
    assert Contest.objects.get().entries.count() == 2
    assert not Teacher.objects.get(username=demo.COLLEAGUE).has_usable_password()


def test_the_demonstrations_lead_reads_no_real_class_and_is_no_administrator(no_play):
    real = Teacher.objects.create(username="real", is_lead=True)
    own = roster.create_class(real, name="Real")
    lead = Teacher.objects.get(username=demo.prepare().lead_username)
    assert list(access.classes_led_by(real)) == [own]
    Classroom.objects.update(school=School.objects.get())
    assert [each.name for each in access.classes_led_by(lead)] == ["Demonstration class"]
    Classroom.objects.get(is_demo=True).teachers.set([real])
    assert not access.classes_led_by(lead)
    with pytest.raises(ValidationError):
        colleagues.change(lead, is_admin=True)


def test_the_demonstration_takes_over_no_real_teachers_account(no_play):
    Teacher.objects.create(username=demo.LEAD)
    with pytest.raises(ImproperlyConfigured, match="demo-lead"):
        demo.prepare()
    assert not Teacher.objects.get().is_lead
