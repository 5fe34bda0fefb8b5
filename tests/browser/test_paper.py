import re
from urllib.parse import urlsplit

from django.contrib.staticfiles import finders
from django.urls import reverse

from classroom.services import roster
from tests.browser.conftest import launched
from tests.browser.screens import PHONE, Screen


def show(screen, response):
    """Hands Chromium the test client's page, which is much quicker than starting a server."""

    def answer(route):
        path = urlsplit(route.request.url).path
        if path.startswith("/static/"):
            route.fulfill(path=finders.find(path.removeprefix("/static/")))
        else:
            route.fulfill(body=response.content, headers=dict(response.headers))

    screen.page.route("**/*", answer)
    screen.page.goto("http://localhost/")


def pages_printed(screen):
    """On A4 and on Letter."""
    printouts = (screen.page.pdf(format=paper) for paper in ("A4", "Letter"))
    return [len(re.findall(rb"/Type\s*/Page\b", printout)) for printout in printouts]


def test_printouts_fit_their_pages_and_every_page_fits_a_phone(client, teacher, classroom):
    roster.add_students(classroom, ["Otter", "W" * 100])
    client.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    hub = reverse("paper", args=[classroom.id])
    # Django refuses queries while Playwright's event loop runs, so the pages are fetched first.
    pages = [
        (client.get(hub), "Make worksheets", None),
        (client.post(hub, {"who": "class"}, follow=True), "2 worksheets", 3),
        (client.get(f"{hub}decks/5/"), "Get ready", 5),
        (client.get(f"{hub}check/", {"hand": "3 8 K A joker", "result": 47}), "is a way", None),
    ]
    with launched() as chromium:
        screen = Screen(chromium, PHONE)
        for response, text, length in pages:
            show(screen, response)
            screen.sees(text)
            if length:
                assert pages_printed(screen) == [length, length]
        assert screen.errors == []
