from activities.calculation.models import Puzzle
from calcroom import demo
from calcroom.demo import history
from classroom.accounts import colleagues
from classroom.models import Classroom, Teacher
from classroom.services import erasing


def test_the_demonstration_comes_back_after_a_visitor_has_erased_it(db, monkeypatch):
    monkeypatch.setattr(history, "_play_four_weeks", lambda *arguments: None)
    first = demo.prepare()
    erasing.erase_class(Classroom.objects.get())
    colleagues.change(Teacher.objects.get(), is_active=False)
    again = demo.prepare()
    assert Classroom.objects.get().join_code == again.join_code != first.join_code
    assert Teacher.objects.get(is_active=True).check_password(again.password)


def test_a_visitor_finds_a_past_session_and_puzzles_and_has_work_to_do(db, monkeypatch):
    monkeypatch.setattr(history, "DAILY_DEALS", ())
    monkeypatch.setattr(history, "ROUNDS", 1)
    visit = demo.prepare()
    classroom = Classroom.objects.get()
    session = classroom.sessions.get()
    assert session.ended_at
    assert session.seats.exclude(final_score=None).count() == 9
    assert Puzzle.objects.filter(outcome=Puzzle.Outcome.WON).count() == 5
    waiting = classroom.enrolments.get(student__name=visit.student).student.work
    games = waiting.filter(started_at=None).values_list("assignment__game", flat=True)
    assert sorted(games) == ["calculae", "calculation"]
