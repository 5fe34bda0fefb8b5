"""A teacher and a child, each signed in to a browser."""

import re

from playwright.sync_api import expect

from tests.support.deals import solve

PASSWORD = "a long pass phrase"


class Child:
    """A student's browser in a session."""

    def __init__(self, screen, room, record, by_tapping=False):
        self.screen, self.page, self.room, self.name = screen, screen.page, room, record["name"]
        screen.arrive(room.server, room.classroom, record, "/live/", by_tapping)

    @property
    def game(self):
        return self.page.request.get(f"{self.room.server.url}/api/v1/{self.room.path}me/").json()[
            "game"
        ]

    def write(self, expression):
        expect(self.page.locator("#hand-in")).to_be_visible()
        with self.page.expect_response("**/moves/"):
            if expression is None:
                self.screen.press("Pass")
            else:
                self.page.get_by_label("Your answer").fill(str(expression))
                self.screen.press("Hand in")

    def play(self):
        expect(self.page.locator("#hand-in")).to_be_visible()
        self.write(solve(self.game))

    def says(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()


def signed_in_teacher(screen, site, username="browser", **options):
    """A site's tests share this sign-in. One that ends it needs `teacher_with_a_password`."""
    teacher, (_token, cookie) = screen((1366, 800), **options), site.credentials(username)
    teacher.page.context.add_cookies([{"name": "sessionid", "value": cookie, "url": site.url}])
    return teacher


def teacher_with_a_password(screen, site):
    link = re.search(r"http://\S+", site.run("add-teacher", "browser", "--new-link").stdout)[0]
    teacher = screen((1366, 800))
    teacher.page.goto(link)
    for field in teacher.page.locator("[type=password]").all():
        field.fill(PASSWORD)
    teacher.page.keyboard.press("Enter")
    teacher.page.wait_for_url("**/teach/**")
    return teacher
