"""How long does a lead's page take after a year of daily play? Every student here is simulated.

    python -m benchmarks.school_page [--keep FOLDER] [--classes N] [--weeks N] [--requests N]

Six students play a week through the real services. Their rows are repeated for each earlier week,
and copied into every class. Moves, evidence and the earlier weeks' attempts are left out, since
the page does not read them. A kept school is good for the day on which it was made.
"""

from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path
from typing import Final

from benchmarks.site import TEACHER, Site, django_on, serving
from benchmarks.timing import client_for, count_queries, median_and_p95, milliseconds_to_get

CLASS_SIZE: Final = 30
ADDRESSES: Final = ("/teach/school/", "/api/v1/school/overview/")


def make_school(classes: int, weeks: int) -> None:
    from calcroom import startup
    from classroom.accounts import teachers
    from classroom.models import DayTotal, Teacher

    startup.bring_up_to_date()
    if not Teacher.objects.exists():
        daily_year = import_module("benchmarks.daily_year")
        daily_year.make(teachers.add(TEACHER), classes, CLASS_SIZE, weeks)
        Teacher.objects.update(is_lead=True)
    print(f"{DayTotal.objects.count():,} totals of a game on a day")


def time_pages(site: Site, requests: int) -> None:
    from django.test import Client

    from classroom.models import Teacher

    local = Client()
    local.force_login(Teacher.objects.get(), "django.contrib.auth.backends.ModelBackend")
    headers = {"Cookie": f"sessionid={local.cookies['sessionid'].value}"}
    with client_for(site, headers) as client:
        school = client.get(ADDRESSES[1]).raise_for_status().json()
        figures = (f"{school[name]} {name}" for name in ("students", "practised", "needing_help"))
        print(f"{len(school['classes'])} classes, {', '.join(figures)}")
        print("| Address | Median ms | p95 ms | Server's CPU ms | Queries |")
        for address in ADDRESSES:
            cpu = site.cpu_seconds()
            taken = [milliseconds_to_get(client, address) for _request in range(requests)]
            each = 1000 * (site.cpu_seconds() - cpu) / requests
            queries = count_queries(address, headers)
            print(f"| `{address}` | {median_and_p95(taken)} | {each:.0f} | {queries} |")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path)
    parser.add_argument("--classes", type=int, default=30)
    parser.add_argument("--weeks", type=int, default=40)
    parser.add_argument("--requests", type=int, default=100)
    options = parser.parse_args()
    with django_on(options.keep) as folder:
        make_school(options.classes, options.weeks)
        with serving(folder) as site:
            site.settle()
            time_pages(site, options.requests)


if __name__ == "__main__":
    main()
