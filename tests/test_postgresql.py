import os
import subprocess
import sys

from tests.support.processes import ROOT, postgresql_server

DATABASE_TESTS = [
    "tests/api",
    "tests/classroom/pages",
    "tests/classroom/services",
    "tests/db",
    "tests/games/test_stock.py",
]


def test_the_database_tests_pass_on_postgresql_too():
    """It enforces what SQLite lets by, such as the length of a column."""
    with postgresql_server() as url:
        finished = subprocess.run(
            [sys.executable, "-m", "pytest", "-q", "--tb=short", *DATABASE_TESTS],
            cwd=ROOT,
            env=os.environ | {"TEST_DATABASE_URL": url},
            capture_output=True,
            text=True,
        )
    assert finished.returncode == 0, finished.stdout
