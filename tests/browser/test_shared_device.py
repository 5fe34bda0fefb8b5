"""One browser, passed from child to child."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from classroom.accounts import credentials
from tests.browser.conftest import QUIET
from tests.browser.people import Child, signed_in_teacher
from tests.browser.screens import PHONE, Screen
from tests.support.processes import Lesson, program
from tests.support.rooms import Room

NOTE_A_RESTORE = """addEventListener("pageshow", ({persisted}) => {
    if (persisted) sessionStorage.restored = location.pathname;
})"""


@pytest.fixture(scope="module")
def lesson(site):
    return Lesson(site, ["Otter", "Wren"], rounds=1)


def heading(tablet):
    return tablet.page.get_by_role("heading", level=1)


def addresses_of(lesson, monkeypatch):
    """The first child's PIN page, and the link on their card."""
    key = (lesson.server.data / "secret_key").read_text()
    monkeypatch.setattr("django.conf.settings.SECRET_KEY", key)
    child = SimpleNamespace(id=lesson.students[0]["id"], pin_resets=0)
    pin_page = f"{lesson.server.url}/join/{lesson.classroom['join_code']}/{child.id}/"
    return pin_page, f"{pin_page}{credentials.card_token_of(child)}/"


def test_back_forward_and_reload_never_bring_a_card_back(screen, site, lesson, monkeypatch):
    pin_page, card = addresses_of(lesson, monkeypatch)
    tablet = screen(PHONE)
    tablet.page.goto(card)
    tablet.press("Yes, that is me")
    tablet.sees("Hi, Otter!")
    tablet.press("Sign out")
    expect(heading(tablet)).to_have_text("Type your class code")
    while tablet.page.url.startswith(site.url) and "/join/" not in tablet.page.url:
        tablet.page.go_back()
    assert tablet.page.url == pin_page
    tablet.page.reload()
    expect(tablet.page.get_by_label("Type your PIN")).to_be_visible()
    tablet.page.go_forward()
    expect(heading(tablet)).to_have_text("Type your class code")


def test_a_class_can_make_its_cards_ask_for_the_pin(screen, site, token, monkeypatch):
    lesson, teacher = Lesson(site, teacher=token), signed_in_teacher(screen, site)
    teacher.page.goto(f"{site.url}/teach/{lesson.path}settings/")
    teacher.unfold("More options")
    teacher.page.locator("[name=cards_need_pin]").check()
    teacher.press("Save")
    expect(teacher.page.get_by_role("status")).to_have_text("Saved.")
    tablet = screen(PHONE)
    tablet.page.goto(addresses_of(lesson, monkeypatch)[1])
    expect(tablet.page.get_by_label("Type your PIN")).to_be_visible()
    for digit in lesson.students[0]["pin"]:
        tablet.press(digit)
    expect(heading(tablet)).to_have_text("Hi, Otter!")


def test_a_browser_that_restores_its_tabs_the_next_day_is_signed_out(screen, site, lesson):
    tablet = screen()
    tablet.sign_in(site, lesson.classroom, lesson.students[0], by_tapping=True)
    saved = tablet.page.context.storage_state()
    [key] = (each["value"] for each in saved["cookies"] if each["name"] == "sessionid")
    restored = screen(storage_state=saved)
    for hours, words in ((1, "Hi, Otter!"), (15, "Type your class code")):
        earlier = f"expire_date = datetime(expire_date, '-{hours} hours')"
        site.query(f"UPDATE django_session SET {earlier} WHERE session_key = '{key}'")
        restored.page.goto(site.url)
        expect(heading(restored)).to_have_text(words)


def test_a_home_left_open_goes_when_its_sign_in_ends(screen, site, lesson):
    tablet, vole = screen(), lesson.post(f"{lesson.path}students/", name="Vole")
    tablet.sign_in(site, lesson.classroom, vole)
    lesson.post(f"{lesson.path}students/{vole['id']}/reset-pin/")
    tablet.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(heading(tablet)).to_have_text("Type your class code")
    tablet.expects_failed_requests()


def test_an_old_tab_follows_whoever_has_the_browser(screen, site, lesson):
    otter, wren = lesson.students
    first = screen()
    second = first.on(first.page.context.new_page())
    first.sign_in(site, lesson.classroom, otter)
    first.press("See my progress")
    expect(heading(first)).to_have_text("My progress")
    second.sign_in(site, lesson.classroom, wren, by_tapping=True)
    expect(heading(first)).to_have_text("Hi, Wren!")
    expect(first.page.locator(".bar button")).to_have_text(["Sign out"])
    first.press("Sign out")
    for tab in (first, second):
        expect(heading(tab)).to_have_text("Type your class code")


def test_finish_asks_a_child_who_was_signed_out_to_sign_in(screen, site, lesson):
    tablet, wren = screen(), lesson.post(f"{lesson.path}students/", name="Wren")
    tablet.sign_in(site, lesson.classroom, wren)
    tablet.start_drill()
    tablet.press("Pass")
    expect(tablet.page.get_by_role("button", name="Finish")).to_be_visible()
    lesson.post(f"{lesson.path}students/{wren['id']}/reset-pin/")
    tablet.press("Finish")
    expect(tablet.page.get_by_text("Please sign in again")).to_be_visible()
    tablet.expects_failed_requests()


def test_not_me_leaves_the_lobby_but_the_real_child_still_plays(screen, site, lesson):
    room = Room(site, ["Otter", "Wren"], lesson.teacher)
    otter, wren = room.students

    def join_by_mistake(record):
        child = Child(shared, room, record, by_tapping=True)
        child.says("You are in!")
        shared.press("Not me")
        expect(heading(shared)).to_have_text("Tap your name")

    shared, real = screen(), Child(screen(), room, wren)
    real.says("You are in!")
    join_by_mistake(otter)
    assert [each["status"] for each in room.read("console")["students"]] == ["missing", "waiting"]
    join_by_mistake(wren)
    room.order("start")
    expect(real.page.locator("#board")).to_be_visible()


@pytest.fixture
def keeper(chromium):
    """A browser that keeps pages for Back in spite of `no-store`, as WebKit does over HTTP."""

    def forget_no_store(route):
        response = route.fetch(max_redirects=0)
        route.fulfill(response=response, headers=response.headers | {"cache-control": "no-cache"})

    browser = chromium.browser_type.launch(
        executable_path=program("chromium", "chromium-browser", "google-chrome"),
        args=QUIET,
        ignore_default_args=["--disable-back-forward-cache"],
    )
    made = Screen(browser, PHONE)
    made.page.route("**/cards/", forget_no_store)
    made.page.add_init_script(NOTE_A_RESTORE)
    yield made
    browser.close()


def test_back_does_not_show_a_signed_out_teachers_pins(keeper, site, token):
    room, page = Room(site, ["Otter"], token), keeper.page
    signed_in_teacher(lambda _size: keeper, site)
    page.goto(f"{site.url}/teach/{room.class_path}cards/")
    expect(page.get_by_text(room.students[0]["pin"], exact=True)).to_be_visible()
    keeper.press("Sign out")
    expect(heading(keeper)).to_have_text("Type your class code")
    with page.expect_response(f"{site.url}/"):
        page.evaluate("history.back()")
    expect(heading(keeper)).to_have_text("Type your class code")
    assert page.evaluate("sessionStorage.restored").endswith("/cards/")
