import gc
import os

import pytest
from _pytest import runner
from hypothesis import settings

from classroom.accounts import teachers
from classroom.services import assignments, roster
from tests.support.clients import student_client, teacher_client
from tests.support.deals import stack_the_deck
from tests.support.processes import Server
from tests.support.sessions import Live
from tests.support.throttles import forget_everyone

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # With the default of 700, a tenth of the time goes on collecting.


SLOW = (
    "tests/faults/",
    "tests/browser/",
    "tests/calcroom/",
    "tests/test_released_data.py",
    "tests/test_answers_by_seat.py",
    "tests/activities/",
    "tests/access/",
    "tests/games/solvers/",
    "tests/test_script_checks.py",
)


def pytest_addoption(parser):
    parser.addoption("--pixels", action="store_true", help="let any browser test take screenshots")


def pytest_itemcollected(item):
    if "django_db_setup" in item.fixturenames or item.get_closest_marker("django_db"):
        item.add_marker("database")


def pytest_collection_modifyitems(items):
    """Slow files go first, so that the workers finish together."""
    items.sort(key=lambda item: [not item.nodeid.startswith(path) for path in SLOW])


def pytest_runtest_protocol(item, nextitem):
    """As pytest does it, but in a frame so large that Python sets aside room for the test's too.

    Otherwise it maps and unmaps 16 KB of stack whenever a call crosses the end of the last 16.
    """
    return runner.pytest_runtest_protocol(item, nextitem)


pytest_runtest_protocol.__code__ = pytest_runtest_protocol.__code__.replace(co_stacksize=2**15)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("CI") and not item.config.getoption("quick"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI: {report.longrepr}"
    return report


@pytest.fixture
def teacher(db):
    return teachers.add("teacher")


@pytest.fixture
def classroom(teacher):
    return roster.create_class(teacher, name="Class 4", time_zone="Europe/London", level=4)


@pytest.fixture
def enrolment(classroom):
    return roster.add_students(classroom, ["Otter Brook"])[0]


@pytest.fixture
def assignment(classroom, enrolment):
    return assignments.assign(classroom, rounds=5, check_questions=False)


@pytest.fixture
def as_teacher(teacher):
    return teacher_client(teacher)


@pytest.fixture
def as_student(enrolment):
    return student_client(enrolment)


@pytest.fixture
def deals(monkeypatch):
    """Append (ranks, result) or (ranks, result, question) to have it dealt next."""
    return stack_the_deck(monkeypatch)


@pytest.fixture
def live(classroom, monkeypatch):
    return Live(classroom, monkeypatch)


@pytest.fixture
def server(tmp_path):
    """A real `calcroom serve` process, not yet started."""
    with Server(tmp_path) as made:
        yield made


@pytest.fixture(autouse=True)
def _full_allowances():
    """SQLite gives each test's first child the same id, so they would share a limit on requests."""
    forget_everyone()
