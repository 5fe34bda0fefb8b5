"""How long do reports take after a year of daily play? Every student here is simulated.

    python -m benchmarks.daily_reports [--keep FOLDER] [--classes N] [--weeks N] [--requests N]

Six students play a week through the real services. Their rows are repeated for each earlier week,
and copied into every class. Each has the profile of a simulated child with as many weeks of Flip.
A kept school is good for the day on which it was made.
"""

from importlib import import_module
from typing import Final

from benchmarks.site import TEACHER, Site, options_for_a_year, serving_a_year
from benchmarks.timing import client_for, count_queries, median_and_p95, milliseconds_to_get

CLASS_SIZE: Final = 30
SCHOOL: Final = "/api/v1/school/overview/"
_OF_A_CLASS: Final = (
    *("overview/", "overview/?period=8_weeks", "overview/?first_day=2020-01-01", "week/"),
    *("accuracy/", "facts/", "mastery/", "trends/", "growth/", "objectives/", "calculation/"),
    *(f"students/{{student}}/{each}/" for each in ("progress", "growth", "mastery", "games")),
)
ADDRESSES: Final = (
    *("/teach/school/", SCHOOL, "/teach/", "/teach/classes/{classroom}/"),
    *(f"/api/v1/classes/{{classroom}}/{each}" for each in _OF_A_CLASS),
)


def make_school(classes: int, weeks: int) -> None:
    from calcroom import startup
    from classroom.accounts import teachers
    from classroom.models import Attempt, Teacher

    startup.bring_up_to_date()
    if not Teacher.objects.exists():
        daily_year = import_module("benchmarks.daily_year")
        daily_year.make(teachers.add(TEACHER), classes, CLASS_SIZE, weeks)
        Teacher.objects.update(is_lead=True)
    print(f"{Attempt.objects.count():,} answers")


def time_pages(site: Site, requests: int) -> None:
    from django.test import Client

    from classroom.models import Enrolment, Teacher

    local = Client()
    local.force_login(Teacher.objects.get(), "django.contrib.auth.backends.ModelBackend")
    headers = {"Cookie": f"sessionid={local.cookies['sessionid'].value}"}
    enrolled = Enrolment.objects.filter(classroom__archived_at=None).order_by("?")
    asked_about = enrolled.values("classroom", "student")[:requests]
    with client_for(site, headers) as client:
        school = client.get(SCHOOL).raise_for_status().json()
        figures = (f"{school[name]} {name}" for name in ("students", "practised", "needing_help"))
        print(f"{len(school['classes'])} classes, {', '.join(figures)}")
        print("| Address | Median ms | p95 ms | Server's CPU ms | Queries |")
        for address in ADDRESSES:
            cpu = site.cpu_seconds()
            filled = [address.format(**ids) for ids in asked_about]
            taken = [milliseconds_to_get(client, each) for each in filled]
            each = 1000 * (site.cpu_seconds() - cpu) / requests
            queries = count_queries(filled[0], headers)
            print(f"| `{address}` | {median_and_p95(taken)} | {each:.0f} | {queries} |")


def main() -> None:
    parser = options_for_a_year(__doc__)
    parser.add_argument("--requests", type=int, default=100)
    options = parser.parse_args()
    with serving_a_year(make_school, options) as site:
        time_pages(site, options.requests)


if __name__ == "__main__":
    main()
