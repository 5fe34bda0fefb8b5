"""`--quick` leaves out the tests marked slow, and each that asks for a server or other program.

Nothing lists the second kind: `Server` and `program` call `leave_out`, from any fixture or test.
"""

import pytest

_REASON = "--quick leaves it out"
_is_on = False


def leave_out():
    if _is_on:
        pytest.skip(_REASON)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="no browser, server or slow test")


def pytest_configure(config):
    global _is_on
    _is_on = config.getoption("quick")
    config.addinivalue_line("markers", f"slow: {_REASON}")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if item.get_closest_marker("slow"):
        leave_out()


@pytest.hookimpl(tryfirst=True)
def pytest_report_teststatus(report):
    """Counted apart, so that real skips still stand out."""
    if report.skipped and _REASON in str(report.longrepr):
        return "left out", "", "LEFT OUT"
    return None
