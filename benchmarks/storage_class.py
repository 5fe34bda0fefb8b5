"""The simulated classes of `benchmarks.storage`, which play through the real services.

The children of a class take turns, and send the keys that a browser would. Both change the figure.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from itertools import zip_longest
from random import Random
from time import process_time
from typing import Final

from django.db import connection

from activities.calculae import play as calculae_play
from activities.calculae.simulated import SimulatedStudent
from activities.flip import play as flip_play
from activities.flip import starting
from benchmarks import school, year
from classroom.accounts import teachers
from classroom.models import Attempt, Enrolment, Seat
from classroom.services import assignments, daily, roster
from classroom.services.play import start
from games.rules import flip
from games.stores import calculae_games, flip_games

FIRST_DAY: Final = datetime(2026, 9, 7, 9, tzinfo=UTC)  # A Monday.
# Neither grows with play: a child has one profile, and the shelves of Result cards have a limit.
BOUNDED: Final = ("classroom_skill", "games_stockedcard")
SMALLEST_SHOWN: Final = 1  # Byte for each answer.

_Start = Callable[[list[Enrolment], datetime], list[Seat]]
_Play = Callable[[Seat, SimulatedStudent, datetime], Iterator[None]]


def report(children: int, days: int) -> None:
    print(f"Left out, since they are bounded: {' and '.join(BOUNDED)}, with their indexes.")
    _weigh("Flip in Daily Deals", _daily_deals, _flip, children, days)
    _weigh("Flip in free games", _free_games, _flip, children, days)
    _weigh("Calculae in drills", _drills, _calculae, children, days)


def _weigh(title: str, begin: _Start, play: _Play, children: int, days: int) -> None:
    rng = school.seeded(title)
    classroom = roster.create_class(teachers.add(title.split()[-1]), name=title, level=4)
    enrolments = roster.add_students(classroom, [f"Simulated {n}" for n in range(children)])
    players = [SimulatedStudent(rng, *rng.choice(year.ORIGINALS)) for _ in enrolments]
    before, answers, seconds = _sizes(), Attempt.objects.count(), 0.0
    for day in range(days):
        now = FIRST_DAY + timedelta(weeks=day // 5, days=day % 5)
        school.work_through_queue()
        began = process_time()
        seats = zip(begin(enrolments, now), players, strict=True)
        for _turn in zip_longest(*(play(seat, player, now) for seat, player in seats)):
            pass
        seconds += process_time() - began
    grown, answers = _sizes(), Attempt.objects.count() - answers
    grown.subtract(before)
    print(f"\n{title}: {grown.total() / answers:.0f} bytes for each of {answers:,} answers,")
    print(f"in {children * days} games, at {1000 * seconds / answers:.2f} ms of CPU each")
    for name, size in grown.most_common():
        if size >= SMALLEST_SHOWN * answers:
            print(f"{size / answers:6.0f}  {name}")


def _sizes() -> Counter[str]:
    """Of each table and index, in whole pages, so with the unused space in them."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT name, tbl_name, sum(pgsize) FROM dbstat JOIN sqlite_schema USING (name) "
            "GROUP BY name"
        )
        return Counter({name: size for name, table, size in cursor if table not in BOUNDED})


def _daily_deals(enrolments: list[Enrolment], now: datetime) -> list[Seat]:
    """Only each deal's first game, which is Flip."""
    return [daily.play(each, now) for each in enrolments]


def _free_games(enrolments: list[Enrolment], now: datetime) -> list[Seat]:
    return [starting.free(each) for each in enrolments]


def _drills(enrolments: list[Enrolment], now: datetime) -> list[Seat]:
    drill = assignments.assign(enrolments[0].classroom, rounds=year.ROUNDS_A_DAY, now=now)
    return [start(drill.work.get(student=each.student), now) for each in enrolments]


def _flip(seat: Seat, player: SimulatedStudent, now: datetime) -> Iterator[None]:
    rng = player.rng
    while not (state := flip_games.state_of(seat.game)).is_over:
        answers = []
        for number, asked in enumerate(state.waiting[: flip.MOST_AT_ONCE], len(state.turns) + 1):
            slip = 0 if rng.random() < player.accuracy[asked.op] else rng.randint(1, 3)
            answers.append(flip.Answer(number, asked.answer + slip, rng.randint(1200, 3500)))
        key = ",".join(f"{each.number}:{each.value}:{each.ms}" for each in answers)
        now += _some_seconds(rng)
        flip_play.make_move(seat, flip.Recall(tuple(answers)), key, now)
        seat.game.refresh_from_db()
        yield


def _calculae(seat: Seat, player: SimulatedStudent, now: datetime) -> Iterator[None]:
    while (state := calculae_games.state_of(seat.game)).phase != "finished":
        key = "-".join(str(player.rng.getrandbits(32)) for _ in range(4))
        now += _some_seconds(player.rng)
        calculae_play.make_move(seat, player.move(state.open_round), key, now)
        seat.game.refresh_from_db()
        yield


def _some_seconds(rng: Random) -> timedelta:
    return timedelta(seconds=rng.uniform(10, 30))
