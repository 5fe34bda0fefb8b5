"""Drive Chromium as a child or a teacher would."""

from copy import copy

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

LAPTOP, TABLET, PHONE = (1366, 650), (768, 1024), (360, 640)
SIGN_NAMES = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
AXE_OPTIONS = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}
# Given to each window once, so that Chromium compiles it once and not for every page.
AXE = f"window.loadAxe = () => {{ {Axe().axe_script} \n}};"
VIOLATIONS = """async (options) => {
    if (!window.axe) loadAxe();
    return (await axe.run(options)).violations.flatMap(({id, nodes}) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""
BROKEN_SUMS = r"""() => {
    const broken = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); )
        for (const sum of text.data.matchAll(/\d[\d()]*( [+−×÷=] [\d()]+)+/g)) {
            const range = new Range();
            range.setStart(text, sum.index);
            range.setEnd(text, sum.index + sum[0].length);
            if (range.getClientRects().length > 1) broken.push(sum[0]);
        }
    return broken;
}"""
# As if the child had pressed Skip in this tab, whatever the game.
SKIP_GUIDES = """if (location.pathname.startsWith("/play/"))
    sessionStorage.setItem(`calcroom:guided:${location.pathname}`, "yes");"""

expect.set_options(timeout=15_000)


class Screen:
    def __init__(self, chromium, size, is_guided=False, **options):
        viewport = {"width": size[0], "height": size[1]}
        options = {"reduced_motion": "reduce", **options}
        self.page = chromium.new_context(viewport=viewport, **options).new_page()
        self.page.context.add_init_script(AXE)
        if not is_guided:
            self.page.context.add_init_script(SKIP_GUIDES)
        self.errors = []
        self._watch()

    def on(self, page):
        """Another window of the same browser."""
        other = copy(self)
        other.page = page
        other._watch()
        return other

    def _watch(self):
        self.page.set_default_timeout(15_000)
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def press(self, name):
        by_role = self.page.get_by_role
        by_role("button", name=name, exact=True).or_(by_role("link", name=name, exact=True)).click()

    def unfold(self, title):
        self.page.locator("summary", has_text=title).click()

    def start_drill(self):
        """From home. On a school day the Daily Deal has the gold button, and else this does."""
        self.page.locator("form[action^='/drills/'] button").first.click()

    def show_games(self):
        """On home, they are folded away while a Daily Deal is waiting."""
        expect(self.page.locator(".games")).to_be_attached()
        for fold in self.page.locator("#more-games:not([open]) > summary").all():
            fold.click()

    def choose_game(self, name):
        self.show_games()
        self.press(name)

    def sees(self, text):
        """The text shows, on a page with no axe violation and no sideways scroll."""
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()
        self.page.wait_for_load_state()
        expect(self.page.locator("#week ~ #report:empty")).to_have_count(0)  # It brings the h1.
        assert self.page.evaluate(VIOLATIONS, AXE_OPTIONS) == []
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def expects_failed_requests(self):
        """Chromium logs each refused or dropped request as a console error."""
        assert self.errors
        self.errors[:] = [each for each in self.errors if "Failed to load resource" not in each]

    def sign_in(self, site, classroom, student, by_tapping=False):
        self.arrive(site, classroom, student, "/", by_tapping)
        expect(self.page.get_by_role("heading", level=1)).to_contain_text("Hi,")

    def arrive(self, site, classroom, student, path, by_tapping):
        """Through the API, which spares a page and its taps, unless the test is about those."""
        code, pin = classroom["join_code"], student["pin"]
        if by_tapping:
            self.page.goto(f"{site.url}/join/{code}/{student['id']}/")
            for digit in pin:
                self.page.locator(f"[data-key='{digit}']").click()
            self.page.wait_for_url(site.url + path)
        else:
            if self.page.url != "about:blank":  # The last child's page would reload itself.
                self.page.goto("about:blank")
            given = {"join_code": code, "student": student["id"], "pin": pin}
            expect(self.page.request.post(f"{site.url}/api/v1/sign-in/", data=given)).to_be_ok()
            self.page.goto(site.url + path)

    def game(self):
        expect(self.page.locator("#hand-in")).to_be_visible()
        return self.page.request.get(self.page.url.replace("/play/", "/api/v1/games/")).json()

    def tap_number(self, number):
        """A tile before a card of the same number, or the step that made it would go unused."""
        free = f"[aria-pressed=false]:has(b:text-is('{number}'))"
        tiles = self.page.locator(f"#hand .tile{free}")
        (tiles if tiles.count() else self.page.locator(f"#hand {free}")).first.click()

    def tap_step(self, left, op, right, value):
        self.tap_number(left)
        self.press(SIGN_NAMES[op])
        self.tap_number(right)
        for key in (*str(value), "OK"):
            self.page.locator("#pad").get_by_role("button", name=key, exact=True).click()

    def broken_sums(self):
        """At enough widths that some line must end inside a sum, if one can."""
        found = set()
        for width in range(320, 420, 12):
            self.page.set_viewport_size({"width": width, "height": 640})
            found.update(self.page.evaluate(BROKEN_SUMS))
        return found

    def board_fits(self):
        assert self.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        small = self.page.evaluate(
            """[...document.querySelectorAll("button, a")].filter((each) => {
                const {width, height} = each.getBoundingClientRect();
                return width > 0 && Math.min(width, height) < 43.9;
            }).map((each) => each.outerHTML)"""
        )
        assert small == []
