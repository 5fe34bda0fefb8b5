from classroom import demo
from classroom.models import Classroom, Teacher
from classroom.services import colleagues, erasing


def test_the_demonstration_comes_back_after_a_visitor_has_erased_it(db, monkeypatch):
    monkeypatch.setattr(demo, "WEEKS", 0)
    first = demo.prepare()
    erasing.erase_class(Classroom.objects.get())
    colleagues.change(Teacher.objects.get(), is_active=False)
    again = demo.prepare()
    assert Classroom.objects.get().join_code == again.join_code != first.join_code
    assert Teacher.objects.get(is_active=True).check_password(again.password)
