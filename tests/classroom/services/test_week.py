"""The grid of children by days, and its sentence."""

import pytest
from django.utils import translation

from classroom.models import Classroom, Routine
from classroom.reports import week, week_wording
from classroom.services import enrolling, roster, routines
from tests.support.daily import day, note_deal
from tests.support.work import counted


def join(classroom, names, on=-10):
    added = roster.add_students(classroom, names)
    classroom.enrolments.filter(id__in=[each.id for each in added]).update(joined_at=day(on))
    return added


def said(classroom, on, about=None):
    chosen = None if about is None else day(about).date()
    return week_wording.sentence(week.of_class(classroom, chosen, day(on)))


def marks(classroom, on):
    found = week.of_class(classroom, now=day(on))
    return {
        each.label: " ".join(week_wording.mark_of(found, each, at) for at in list(each.days)[:5])
        for each in found.students
    }


@pytest.fixture
def six(classroom):
    """Up to Wednesday. Stoat's latest is a guess, and Vole has stopped guessing."""
    otter, lynx, stoat, vole, *_away = join(
        classroom, ["Otter", "Lynx", "Stoat", "Vole", "Wren", "Wren"]
    )
    for number in range(3):
        note_deal(otter, number)
    note_deal(lynx, 2, "started")
    note_deal(stoat, 1, "guessed")
    note_deal(vole, 0, "guessed")
    note_deal(vole, 2)


def test_the_grid_tells_a_missed_day_from_one_to_come(classroom, six):
    assert marks(classroom, 2) == {
        "Lynx": "missed missed started waiting waiting",
        "Otter": "done done done waiting waiting",
        "Stoat": "missed guessed waiting waiting waiting",
        "Vole": "guessed missed done waiting waiting",
        "Wren": "missed missed waiting waiting waiting",
        "Wren (2)": "missed missed waiting waiting waiting",
    }


def test_the_sentence_suits_the_day(classroom, six):
    worries = "Two have not played a deal this week, and one seems to be guessing."

    assert said(classroom, 2) == f"2 of 6 did today's. {worries}"
    assert said(classroom, 3) == f"Nobody has done today's yet. {worries}"
    assert said(classroom, 7) == "Nobody has done today's yet."
    assert said(classroom, 7, about=0) == (
        "4 of 30 Daily Deals done. Two played no deal, and one seemed to be guessing."
    )
    assert said(classroom, 7, about=-30) == "There was no Daily Deal that week."
    assert said(classroom, 0, about=7) == "That week has not begun."

    routines.add_holiday(classroom, day(3).date(), day(11).date())

    assert said(classroom, 5) == f"There is no Daily Deal today. 2 of 6 did Wednesday's. {worries}"
    assert said(classroom, 8) == "There is no Daily Deal this week."
    with translation.override("es"):
        assert said(classroom, 2) == (
            "2 de 6 han hecho el de hoy. Dos no han jugado ningún reparto esta semana, "
            "y uno parece contestar al azar."
        )


def test_a_class_of_one_is_named_and_not_counted(classroom):
    [child] = join(classroom, ["de la Rosa"])

    assert said(classroom, 0) == "de la Rosa has not done today's yet."
    assert said(classroom, 1).endswith(". de la Rosa has not played a deal this week.")

    note_deal(child, 4)

    assert said(classroom, 4) == "de la Rosa did today's."
    assert said(classroom, 5) == "There is no Daily Deal today. de la Rosa did Friday's."


def test_practising_more_is_playing_but_is_not_the_deal(classroom):
    otter, lynx = join(classroom, ["Otter", "Lynx"])
    note_deal(otter, 0, is_extra=True)

    assert said(classroom, 1) == "Nobody has done today's yet. One has not played a deal this week."

    for each in (otter, lynx):
        note_deal(each, 1)

    assert said(classroom, 1) == "Everyone did today's."
    assert marks(classroom, 1)["Otter"].startswith("missed done")


def test_nobody_misses_a_day_before_they_joined_or_it_was_turned_on(classroom):
    join(classroom, ["Otter"])
    join(classroom, ["Lynx"], on=2)
    Routine.objects.all().delete()
    assert said(classroom, 1) == "The Daily Deal is off."

    routines.change(classroom, day(1), enabled=True, days=[0, 1, 2, 4])

    assert said(classroom, 2) == "Nobody has done today's yet."

    routines.change(classroom, day(4), days=[0, 1, 2, 3, 4])

    assert marks(classroom, 4) == {
        "Lynx": "off off off off waiting",
        "Otter": "off off missed off waiting",
    }


def test_one_deal_shows_in_both_classes_until_one_is_archived(teacher, classroom):
    [child] = join(classroom, ["Otter"])
    club = roster.create_class(teacher, name="Club", time_zone="Europe/London")
    enrolling.enrol(club, [child.student])
    club.enrolments.update(joined_at=day(-1))
    routines.change(club, day(-1), days=[2])
    for number in (0, 3):
        note_deal(child, number)

    assert marks(club, 4) == {"Otter": "done off missed done off"}

    Classroom.objects.filter(id=club.id).update(archived_at=day(1))
    club.refresh_from_db()

    assert marks(club, 30) == {"Otter": "done off off off off"}


def test_the_week_turns_at_midnight_in_the_class(classroom):
    roster.change_class(classroom, time_zone="Pacific/Auckland")
    sunday_in_london = day(6).replace(hour=12, minute=1)

    assert week.of_class(classroom, now=sunday_in_london).monday == day(7).date()


def test_its_queries_grow_with_neither_children_nor_history(classroom, six):
    def work():
        fresh = Classroom.objects.get(id=classroom.id)
        with counted() as found:
            said(fresh, 2)
        return found

    few = work()
    for number in range(-20, 0):
        note_deal(classroom.enrolments.first(), number)
    assert work() == few

    for each in join(classroom, [f"Newt {letter}" for letter in "ABCDEFGH"]):
        note_deal(each, 1)
    assert work().queries == few.queries
