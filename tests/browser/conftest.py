import pytest
from playwright.sync_api import Locator, Page, sync_playwright

from tests.browser.conditions import KeyboardChild
from tests.browser.screens import Screen
from tests.support.processes import Server, program

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]
# A test's pages are gone before optimised code or another process could pay for itself.
THRIFTY = [
    "--js-flags=--max-opt=1 --single-threaded --min-semi-space-size=32",
    "--in-process-gpu",
    "--renderer-process-limit=1",
    "--disable-site-isolation-trials",
]
# A page's own setting does not reach the drawings in its <img>s, whose motion costs CPU.
STILL = "--force-prefers-reduced-motion"
# With no memory for tiles, pages are styled and laid out as ever, but no pixel is coloured in.
NO_PIXELS = "--force-gpu-mem-available-mb=0"


def launch(browser_type, *options):
    """The headless shell draws the same pages for much less work, having no windows of its own."""
    path = program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return browser_type.launch(executable_path=path, args=[*QUIET, *THRIFTY, STILL, *options])


@pytest.fixture(scope="package")
def chromium():
    """Django refuses queries while Playwright's event loop runs, so tests here use `site`."""
    with sync_playwright() as playwright, launch(playwright.chromium, NO_PIXELS) as browser:
        yield browser


@pytest.fixture
def browser(chromium, request, monkeypatch):
    """A test that looks at pixels gets a Chromium of its own, which has some."""
    if request.node.get_closest_marker("pixels") or request.config.getoption("pixels"):
        with launch(chromium.browser_type) as own:
            yield own
    else:
        for subject in (Page, Locator):
            monkeypatch.setattr(subject, "screenshot", _refuse_a_screenshot)
        yield chromium


def _refuse_a_screenshot(*arguments, **options):
    pytest.fail("It would be blank. Mark the test with `pixels`, or run with --pixels.")


@pytest.fixture
def screen(browser):
    """Opens a browser of its own on each call, and fails the test on any console error."""
    opened = []

    def open_screen(size=(1366, 650), **options):
        opened.append(Screen(browser, size, **options))
        return opened[-1]

    yield open_screen
    for each in opened:
        each.page.context.close()
    assert [error for each in opened for error in each.errors] == []


@pytest.fixture
def child(screen):
    made = KeyboardChild(screen())
    yield made
    assert not made.faults, "\n".join(made.faults)


@pytest.fixture(scope="package")
def lasting_server(tmp_path_factory):
    """Starting one, and warming it up, takes longer than many a module's tests."""
    with Server(tmp_path_factory.mktemp("site")) as server:
        server.start()
        for username in ("browser", "teacher"):
            server.credentials(username)
        yield server


@pytest.fixture(scope="module")
def site(lasting_server):
    """A running server that a module's tests share. Each module finds teachers, and no class."""
    if not lasting_server.is_running:
        lasting_server.start()
    with lasting_server.rolled_back():
        yield lasting_server


@pytest.fixture(scope="module")
def token(site):
    """An API client for the teacher whom `signed_in_teacher` signs in."""
    return site.teacher("browser")
