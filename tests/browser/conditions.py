"""A child who has only a keyboard, and the conditions that each of their screens must hold in."""

from dataclasses import asdict, dataclass
from itertools import compress
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.screens import AXE_OPTIONS, LAPTOP, PHONE, TABLET, VIOLATIONS

FAULTS = f"() => {{ {Path(__file__).with_name('faults.js').read_text('utf-8')} }}"
ZOOMED_LAPTOP, ZOOMED_TABLET, NARROWEST = (683, 325), (384, 512), (320, 512)
SEVEN_TO_ONE = {"color-contrast": {"enabled": False}, "color-contrast-enhanced": {"enabled": True}}
EVERY_RULE = AXE_OPTIONS | {"rules": AXE_OPTIONS["rules"] | SEVEN_TO_ONE}
MOST_TABS = 80
CHILD, BOARD = "html[data-level]", "#table:not(:has(dialog[open])) > #board:not([hidden])"
ARE_THERE = "(selectors) => selectors.map((each) => document.querySelector(each) !== null)"
CHECK = """({direction, access, checks, runs_axe}) => {
    const root = document.documentElement;
    [root.dir, root.dataset.access, root.style.opacity] = [direction, access, runs_axe ? 1 : 0];
    return checks.flatMap((check) => [...faults[check]()]);
}"""


@dataclass(frozen=True)
class Condition:
    name: str
    size: tuple[int, int]
    checks: tuple[str, ...] = ("layout",)
    direction: str = "ltr"
    access: str = ""
    forced_colors: str = "none"
    contrast: str = "no-preference"
    runs_axe: bool = False
    needs: str = "body"  # It is skipped on a screen that has nothing of this kind.


USUAL = Condition("usual", LAPTOP, ())
# A resize is the slowest change, and the last size is the usual one.
CONDITIONS = [
    Condition("200% zoom", ZOOMED_LAPTOP),
    Condition("high contrast", ZOOMED_LAPTOP, ("plainGround",), contrast="more", runs_axe=True),
    Condition("200% zoom", ZOOMED_TABLET, needs=BOARD),
    Condition("right to left", NARROWEST, ("layout", "direction"), direction="rtl"),
    Condition("large text", PHONE, access="large_text", needs=CHILD),
    Condition("large text", PHONE[::-1], access="large_text", needs=CHILD),
    Condition("large text", TABLET, access="large_text", needs=f"{BOARD}, .home"),
    Condition("large text", LAPTOP, ("layout", "enlarged"), access="large_text", needs=CHILD),
    Condition("forced colours", LAPTOP, ("layout", "outlines"), "rtl", forced_colors="active"),
]


class KeyboardChild:
    """Gathers what is wrong with each screen, so that one run tells all of it."""

    def __init__(self, screen):
        self.screen, self.page, self.faults = screen, screen.page, []
        self._media = None
        self.page.add_init_script(f"({FAULTS})()")

    def type(self, keys):
        self.page.keyboard.type(keys)

    def press(self, selector):
        """Tab to the first control that matches, and press Enter."""
        control = self.page.locator(selector).filter(visible=True).first
        for _ in range(MOST_TABS):
            if control.evaluate("(control) => control === document.activeElement"):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab")
        raise AssertionError(f"the keyboard cannot reach {selector}")

    def choose_game(self, selector):
        self.waits_for(".home")
        if self.page.locator("#more-games").count():
            self.press("#more-games > summary")
        self.press(selector)

    def waits_for(self, selector):
        expect(self.page.locator(selector).filter(visible=True).first).to_be_visible()

    def checks(self, name, selector):
        """The screen that shows this, in every condition."""
        self.waits_for(selector)
        self.page.wait_for_load_state()
        self._note(name, "keyboard", self.page.evaluate("[...faults.focus()]"))
        applies = self.page.evaluate(ARE_THERE, [each.needs for each in CONDITIONS])
        for condition in compress(CONDITIONS, applies):
            self._note(name, f"{condition.name} {condition.size}", self.faults_in(condition))
        self.faults_in(USUAL)
        self._note(name, "keyboard", self._tab_round())

    def faults_in(self, condition):
        page, size = self.page, dict(zip(("width", "height"), condition.size, strict=True))
        if page.viewport_size != size:
            page.set_viewport_size(size)
        media = {"forced_colors": condition.forced_colors, "contrast": condition.contrast}
        if self._media != media:
            page.emulate_media(**media)
            self._media = media
        found = page.evaluate(CHECK, asdict(condition))
        return found + (page.evaluate(VIOLATIONS, EVERY_RULE) if condition.runs_axe else [])

    def _tab_round(self):
        for _ in range(self.page.evaluate("startTabbing()")):
            self.page.keyboard.press("Tab")
        return self.page.evaluate("stopTabbing()")

    def _note(self, name, condition, found):
        self.faults += [f"{name}, {condition}: {fault}" for fault in dict.fromkeys(found)]
