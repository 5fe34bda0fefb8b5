from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from activities.flip import play as flip_play
from classroom.models import CardEntry, DailyGame, Holiday, Routine, Seat
from classroom.reports import cards, today
from classroom.services import daily, enrolling, erasing, roster, years
from games.rules.errors import OutOfTurnError
from games.rules.flip import Answer, Recall
from games.stores import flip_games
from tests.support import flip_class
from tests.support.daily import day, play_deal, play_game


def kinds(seats):
    return [seat.activity.key for seat in seats]


def state(enrolment, now):
    return today.of(enrolment, now).state


def answer_one(seat, now):
    seat = Seat.objects.get(id=seat.id)
    game = flip_games.state_of(seat.game)
    number = len(game.turns) + 1
    move = Recall((Answer(number, game.waiting[0].answer, 1500),))
    flip_play.make_move(seat, move, str(number), now)


@pytest.fixture
def short(classroom):
    Routine.objects.filter(classroom=classroom).update(minutes=3)


def test_a_placement_comes_first_and_a_puzzle_every_fifth_day(enrolment, short):
    week = [play_deal(enrolment, day(number)) for number in range(5)]

    assert [kinds(seats) for seats in week] == [
        ["facts"],
        *[["facts", "calculae"]] * 3,
        ["facts", "calculation"],
    ]
    assert [seats[0].game.setup["purpose"] for seats in week] == ["placement", *["practice"] * 4]
    assert [state(enrolment, day(number)) for number in range(8)] == [
        *["done"] * 5,
        *["off", "off", "none"],
    ]
    with pytest.raises(OutOfTurnError, match="finished"):
        daily.play(enrolment, day(4))


def test_it_resumes_that_day_and_leaves_no_backlog(enrolment):
    seat = daily.play(enrolment, day(0))
    answer_one(seat, day(0))

    assert daily.play(enrolment, day(0) + timedelta(hours=11)) == seat
    assert state(enrolment, day(0)) == "started"

    later = daily.play(enrolment, day(14))

    assert later != seat
    assert DailyGame.objects.count() == 2
    assert cards.to_spend(enrolment.student) == 1
    with pytest.raises(OutOfTurnError, match="is over"):
        answer_one(seat, day(14))


def test_a_game_that_midnight_interrupts_counts_for_its_own_day(enrolment):
    seat = daily.play(enrolment, day(0).replace(hour=23, minute=59))
    play_game(seat, day(1).replace(hour=0, minute=2))

    assert [state(enrolment, day(0)), state(enrolment, day(1))] == ["done", "none"]


@pytest.mark.parametrize("date", [(2026, 10, 25), (2026, 3, 29)])
def test_days_follow_the_class_through_a_clock_change(classroom, enrolment, date):
    Routine.objects.filter(classroom=classroom).update(days=[0, 6])
    first = datetime(*date, tzinfo=classroom.zone)
    moments = first, first.replace(hour=23, minute=59), first + timedelta(days=1)

    early, late, monday = (daily.play(enrolment, at.astimezone(ZoneInfo("UTC"))) for at in moments)

    assert early == late != monday


def test_there_is_none_on_a_day_off_but_practice_never_ends(classroom, enrolment):
    Holiday.objects.create(classroom=classroom, first_day=day(1).date(), last_day=day(2).date())
    for number in (1, 2, 5):
        with pytest.raises(OutOfTurnError, match="no Daily Deal"):
            daily.play(enrolment, day(number))

    played = [play_game(daily.practise(enrolment, day(5)), day(5)) for _ in range(2)]
    third = daily.practise(enrolment, day(5))

    assert kinds([*played, third]) == ["facts", "calculae", "facts"]
    assert daily.practise(enrolment, day(5)) == third
    assert state(enrolment, day(5)) == "off"
    assert not CardEntry.objects.filter(reason="bonus").exists()


def test_guessing_wins_nothing_and_is_dealt_again(enrolment):
    luck = iter([0, 0])
    play_deal(enrolment, day(0), lambda fact: (next(luck, 17), 200))

    assert state(enrolment, day(0)) == "guessed"
    assert cards.to_spend(enrolment.student) == 0

    play_deal(enrolment, day(0))

    assert state(enrolment, day(0)) == "done"
    assert cards.to_spend(enrolment.student) == 80


def test_a_slow_child_is_asked_fewer_and_wins_as_many(classroom):
    counts, won = [], []
    children = roster.add_students(classroom, ["Hare", "Snail"])
    for enrolment, ms in zip(children, (1000, 5000), strict=True):
        play_deal(enrolment, day(0), lambda fact, ms=ms: (0, ms))
        seat = play_game(daily.play(enrolment, day(1)), day(1), lambda fact, ms=ms: (0, ms))
        counts.append(seat.game.setup["count"])
        won.append(sum(each.amount for each in enrolment.student.cards.filter(day=day(1).date())))

    assert counts == [69, 31]
    assert won == [80, 80]


def test_a_child_in_two_classes_has_one_deal(teacher, classroom, enrolment):
    club = roster.create_class(teacher, name="Club", time_zone="Europe/London")
    Routine.objects.filter(classroom=club).update(days=[0, 5])
    [in_club] = enrolling.enrol(club, [enrolment.student])

    assert daily.play(enrolment, day(0)) == daily.play(in_club, day(0))
    assert daily.play(in_club, day(1)).classroom == classroom
    assert daily.play(enrolment, day(5)).classroom == club


def test_a_deal_goes_on_in_a_new_class_and_cards_outlast_the_old_one(teacher, classroom, enrolment):
    answer_one(first := daily.play(enrolment, day(0)), day(0))
    other = roster.create_class(teacher, name="Other", time_zone="Europe/London")
    moved = enrolling.move(enrolment, other)
    second = daily.play(moved, day(0))
    carried = years.carry_forward(other, teacher, name="Next year").enrolments.get()
    third = daily.play(carried, day(0))

    assert [each.classroom.name for each in (first, second, third)] == [
        *("Class 4", "Other", "Next year")
    ]
    with pytest.raises(OutOfTurnError, match="is over"):
        answer_one(second, day(0))

    erasing.erase_class(other)

    assert cards.to_spend(carried.student) == 1


def test_erasing_a_child_leaves_no_deal_or_card(teacher, enrolment):
    play_deal(enrolment, day(0), flip_class.lacks_sevens)
    assert CardEntry.objects.exists()

    erasing.erase_student(enrolment.student, teacher)

    assert not CardEntry.objects.exists()
    assert not DailyGame.objects.exists()


def test_a_game_that_has_lapsed_in_one_zone_is_dealt_again_in_another(teacher, enrolment):
    club = roster.create_class(teacher, name="Club", time_zone="America/New_York")
    [in_club] = enrolling.enrol(club, [enrolment.student])
    first = daily.play(enrolment, day(0))

    evening = day(1).replace(hour=2)
    answer_one(second := daily.play(in_club, evening), evening)

    assert (first.classroom, second.classroom) == (enrolment.classroom, club)
