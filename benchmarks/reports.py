"""How long do reports take after a school year? Every student here is simulated.

    python -m benchmarks.reports [--keep FOLDER] [--classes N] [--weeks N]

Making the year takes about a quarter of an hour and 5 GB. With --keep, it is made only once.
"""

import re
from collections import defaultdict
from importlib import import_module
from pathlib import Path
from time import perf_counter
from typing import Any, Final

import httpx

from benchmarks.site import Site, options_for_a_year, serving_a_year
from benchmarks.timing import client_for, count_queries, median_and_p95, milliseconds_to_get

API: Final = "/api/v1/"
CLASS_SIZE: Final = 30
PASSES: Final = 3
CLASS_REPORTS: Final = (
    *("overview/", "overview/?period=8_weeks", "overview/?game=calculae&period=this_week"),
    "overview/?first_day=2020-01-01",  # A Wednesday, so that odd days are counted too.
    *("overview/?assignment={drill}", "overview/?session={session}"),
    *("accuracy/", "calculation/", "facts/", "trends/"),
)
STUDENT_REPORTS: Final = (
    *("students/{student}/progress/", "overview/?student={student}"),
    *("facts/?student={student}", "trends/?student={student}", "students/{student}/games/"),
    *("students/{student}/games/{game}/", "students/{student}/games/{puzzle}/"),
)
REPORTS: Final = (
    *(f"classes/{{class}}/{path}" for path in (*CLASS_REPORTS, *STUDENT_REPORTS)),
    "assignments/?classroom={class}&archived=false&page_size=3",
    "assignments/{drill}/students/",
    "sessions/{session}/summary/",
)


def make_year(classes: int, weeks: int) -> None:
    from calcroom import startup
    from classroom.accounts import teachers
    from classroom.models import Teacher

    startup.bring_up_to_date()
    if not Teacher.objects.exists():
        year = import_module("benchmarks.year")
        year.play(teachers.add("teacher"), weeks)
        year.copy(classes, CLASS_SIZE)


def ids_for(turn: int) -> list[dict[str, Any]]:
    """What to ask about in each class, the small original first."""
    from classroom.models import Classroom

    found = []
    for at, classroom in enumerate(Classroom.objects.order_by("join_code")):
        students = list(classroom.enrolments.values_list("student", flat=True))
        student = students[(at + turn) % len(students)]
        seats = classroom.enrolments.get(student=student).student.seats.order_by("id")
        ids = {
            "class": classroom.id,
            "size": len(students),
            "student": student,
            "drill": classroom.assignments.filter(game="calculae")[turn].id,
            "session": classroom.sessions.all()[turn].id,
            "game": seats.filter(mode="drill")[turn].game_id,
            "puzzle": seats.filter(mode="puzzle")[turn].game_id,
        }
        found.append(ids)
    return sorted(found, key=lambda ids: ids["size"])


def time_reports(client: httpx.Client, headers: dict[str, str]) -> None:
    times = defaultdict(list)
    for turn in range(PASSES):
        small, *full = ids_for(turn)
        for ids in full:
            for report in REPORTS:
                times[report].append(milliseconds_to_get(client, report.format(**ids)))
    print(f"| Report | Median ms | p95 ms | Queries, {small['size']} students | {CLASS_SIZE} |")
    for report, taken in times.items():
        addresses = (API + report.format(**ids) for ids in (small, full[0]))
        figures = (median_and_p95(taken), *(str(count_queries(e, headers)) for e in addresses))
        print(f"| `{report.removeprefix('classes/{class}/')}` | {' | '.join(figures)} |")


def weigh_exports(client: httpx.Client, site: Site) -> None:
    from classroom.models import Attempt

    def megabytes(name: str) -> float:
        status = Path(f"/proc/{site.pid}/status").read_text()
        return int(re.findall(rf"{name}:\s*(\d+)", status)[0]) / 1024

    print("| Export | Answers | First byte, ms | Seconds | File MB | Rise in memory, MB |")
    for name in ("answers.csv", "answers.xlsx", "export.xlsx"):
        for ids in ids_for(0)[:2]:
            Path(f"/proc/{site.pid}/clear_refs").write_text("5")  # Forgets the peak so far.
            before, began = megabytes("VmRSS"), perf_counter()
            with client.stream("GET", f"classes/{ids['class']}/{name}") as reply:
                pieces = reply.raise_for_status().iter_bytes()
                size, first = len(next(pieces)), 1000 * (perf_counter() - began)
                size += sum(map(len, pieces))
            taken, rise = perf_counter() - began, megabytes("VmHWM") - before
            answers = Attempt.objects.filter(seat__classroom=ids["class"]).count()
            figures = f"{first:.0f} | {taken:.1f} | {size / 1e6:.1f} | {rise:.0f}"
            print(f"| `{name}` | {answers} | {figures} |")


def main() -> None:
    with serving_a_year(make_year, options_for_a_year(__doc__).parse_args()) as site:
        headers = {"Authorization": f"Bearer {site.token}"}
        with client_for(site, headers, API) as client:
            time_reports(client, headers)
            weigh_exports(client, site)


if __name__ == "__main__":
    main()
