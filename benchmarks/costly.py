"""The costly things that one client can ask of a server. Importing this needs Django set up.

Each is a function that prepares, and returns the act that `benchmarks.room` then repeats without
pause. What would take minutes over HTTP is prepared straight in the server's database.
"""

import asyncio
from base64 import b64encode
from collections.abc import Awaitable, Callable
from contextlib import closing
from itertools import cycle
from typing import Any, Final, NamedTuple

from django.db.models import Count
from django.utils import timezone

from benchmarks.browser import Browser
from benchmarks.hostile_files import HOSTILE_FILES
from benchmarks.lessons import Class
from benchmarks.site import HOST, TEACHER, Site
from classroom.models import Assignment, Classroom, Enrolment, Participant, Seat, Work
from classroom.services import play, roster
from db.transactions import writing
from games.rules.calculation.engine import MOST_TURNS
from games.rules.calculation.state import SetShow
from games.stores import puzzle_games

CONNECTIONS: Final = 20
BODY: Final = b" " * 7_000_000


class Act(NamedTuple):
    once: Callable[[], Awaitable[object]]  # Gives how it was answered, which is tallied.
    at_once: int = CONNECTIONS


async def old_key(site: Site) -> Act:
    _classroom, child = await _one_child(site)
    game = (await child.expect("games/", {"mode": "puzzle", "variant": "full", "number": 1}))["id"]
    seat = Seat.objects.get(game=game)
    with play.moving(seat), puzzle_games.opened(seat.game_id, timezone.now()) as opened:
        for turn in range(MOST_TURNS - 2):
            opened.make(0, SetShow(turn, "next"))

    async def send(turn: int) -> int:
        move = {"type": "show", "show": "next", "turn": turn}
        return (await child.ask(f"games/{game}/moves/", move, str(turn)))[0]

    for turn in (MOST_TURNS - 2, MOST_TURNS - 1):
        await send(turn)
    return Act(lambda: send(MOST_TURNS - 2))


async def puzzles(site: Site) -> Act:
    _classroom, child = await _one_child(site)
    return Act(lambda: _status(child, "games/", {"mode": "puzzle", "variant": "full", "level": 5}))


async def bodies(site: Site) -> Act:
    head = f"POST /api/v1/imports/ HTTP/1.1\r\nHost: {HOST}\r\nContent-Length: {len(BODY)}\r\n\r\n"

    async def send() -> object:
        reader, writer = await asyncio.open_connection(HOST, site.port)
        with closing(writer):
            try:
                writer.write(head.encode())
                for at in range(0, len(BODY), 100_000):
                    writer.write(BODY[at : at + 100_000])
                    await writer.drain()
                return (await reader.readline())[9:12].decode() or "cut off"
            except ConnectionError:
                return "cut off"

    return Act(send, at_once=300)


async def spreadsheets(site: Site) -> Act:
    teacher = _teacher(site)
    files = cycle([b64encode(build()).decode() for build in HOSTILE_FILES.values()])
    return Act(lambda: _status(teacher, "imports/", {"file": next(files)}), at_once=4)


async def tables(site: Site) -> Act:
    teacher, made = _teacher(site), await Class(site).enrol(0)
    roster.add_students(Classroom.objects.get(id=made.id), [f"S{n}" for n in range(1000)])

    async def start_and_end() -> int:
        session = (await teacher.expect("sessions/", {"classroom": made.id}))["id"]
        Participant.objects.filter(session=session).update(joined_at=timezone.now())
        await teacher.expect(f"sessions/{session}/start/", {})
        await asyncio.sleep(5)  # The tables' first deals are work too.
        return await _status(teacher, f"sessions/{session}/end/", {})

    return Act(start_and_end, at_once=1)


async def home(site: Site) -> Act:
    made, child = await _one_child(site)
    drills = [Assignment(classroom_id=made.id, title=f"Drill {n}") for n in range(5000)]
    student = made.cards[0]["id"]
    with writing():
        Assignment.objects.bulk_create(drills)
        Work.objects.bulk_create(Work(assignment=each, student_id=student) for each in drills)
    paths = cycle(["/", "/api/v1/me/assignments/"])
    return Act(lambda: child.status_of(next(paths)))


async def erasing(site: Site) -> Act:
    teacher = _teacher(site)
    counted = Enrolment.objects.annotate(games=Count("student__seats"))
    left = list(counted.filter(games__gt=100).values_list("classroom", "student"))

    async def erase() -> object:
        if not left:
            return await asyncio.sleep(1, "nobody left")
        return await _status(teacher, "classes/{}/students/{}/erase/".format(*left.pop()), {})

    return Act(erase, at_once=1)


async def _one_child(site: Site) -> tuple[Class, Browser]:
    classroom = await Class(site).enrol(1)
    return classroom, (await classroom.sign_in())[0]


def _teacher(site: Site) -> Browser:
    """With a token of their own, so another client than the one that sets the class's drills."""
    return Browser(site, site.command("token", TEACHER))


async def _status(browser: Browser, path: str, body: Any) -> int:
    return (await browser.ask(path, body))[0]
