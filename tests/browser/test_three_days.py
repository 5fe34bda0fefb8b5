"""A child's first three school days. Their teacher only pasted names and printed cards."""

import re
import sys
from datetime import datetime, timedelta
from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.people import signed_in_teacher
from tests.browser.screens import PHONE, TABLET
from tests.browser.test_flip import answer_on
from tests.support.deals import solve
from tests.support.processes import ROOT, Server, kill


def open_laptop(server, days_after_monday):
    """In next week, so that no cookie has expired by the browser's clock."""
    today = datetime.now().astimezone().replace(hour=10)
    morning = today + timedelta(days=7 - today.weekday() + days_after_monday)
    server.env |= {"CLOCK_STARTS_AT": morning.isoformat(), "PYTHONPATH": str(ROOT)}
    server.start()


def close_pages(*screens):
    """Or they would log their failed requests once the server has stopped."""
    for each in screens:
        each.page.goto("about:blank")


def paste_names_and_print_cards(teacher, server):
    teacher.page.goto(f"{server.url}/teach/classes/new/")
    teacher.page.get_by_label("Class name").fill("Class 4")
    teacher.page.get_by_label("Students' names").fill("Otter Brook\nWren Field")
    teacher.press("Create class")
    teacher.press("Print sign-in cards")
    card = teacher.page.locator(".sign-in-cards li", has_text="Otter Brook")
    expect(card).to_be_visible()
    return card.locator("code").all_inner_texts()


def sign_in(child, server, code, pin):
    child.page.goto(f"{server.url}/join/{code}/")
    child.press("Otter B.")
    for digit in pin:
        child.press(digit)
    child.sees("Daily Deal")
    expect(child.page.locator(".button.gold")).to_have_count(1)
    child.press("Play")


def get_every_question_right(child):
    expect(child.page.locator("[data-state=asking]")).to_be_visible()
    count = int(child.page.locator("#round").inner_text().split()[-1])
    for number in range(1, count + 1):
        child.page.keyboard.type(f"{answer_on(child.page, number)}\n")
    child.sees("Every one right!")
    child.press("Next")


def win_every_round(child):
    while True:
        game = child.game()
        if game["check"] and not game["check"]["answered"]:
            child.press("Not sure")
        else:
            if child.page.get_by_role("button", name="Write it all in one go").is_visible():
                child.press("Write it all in one go")
            child.page.keyboard.type(f"{solve(game)}\n")
            if game["round"] == game["rounds"]:
                return child.press("Finish")
        child.press("Next")


def assert_one_column_on_an_upright_tablet(page):
    page.set_viewport_size({"width": TABLET[0], "height": TABLET[1]})
    days, gains = (page.locator(each).bounding_box() for each in (".days", ".what-next"))
    assert gains["y"] >= days["y"] + days["height"]
    expect(page.locator(".ways-on")).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})


def test_a_placement_a_purchase_a_missed_day_and_a_gold_card(screen, tmp_path):
    with Server(tmp_path, (sys.executable, "-m", "tests.support.another_day")) as server:
        open_laptop(server, 0)
        teacher, child = signed_in_teacher(screen, server), screen(PHONE)
        code, pin = paste_names_and_print_cards(teacher, server)

        sign_in(child, server, code, pin)
        get_every_question_right(child)
        child.sees("40 new facts on your map")
        child.sees("+80")
        child.press("Spend my cards")
        child.page.locator("#item-cat").click()
        child.press("Buy it")
        child.sees("You got it: Cat!")
        child.press("Back to play")
        child.sees("40 cards")
        expect(child.page.locator(".friend")).to_have_attribute("src", re.compile("cat.svg"))
        dashboard = teacher.page.url.removesuffix("cards/")
        close_pages(child, teacher)

        kill(server.process)
        open_laptop(server, 2)
        sign_in(child, server, code, pin)
        get_every_question_right(child)
        win_every_round(child)
        child.sees("A gold card!")
        assert_one_column_on_an_upright_tablet(child.page)
        expect(child.page.locator(".days .card")).to_have_class(
            ["card gold", "card gap", "card gold", "card face-down", "card face-down"]
        )
        child.page.get_by_role("link", name="Level 1: Within 10").click()
        child.sees("has mastered")
        child.sees("Otter Brook")
        child.press("My gold cards")
        child.sees("Tap one to see its certificate")

        teacher.page.goto(dashboard)
        teacher.sees("1 of 2 did today's. One has not played a deal this week.")
        teacher.press("Certificates")
        teacher.sees("Level 1: Within 10")
        sheets = teacher.page.pdf(prefer_css_page_size=True)
        count = teacher.page.locator(".certificate").count()
        assert len(PdfReader(BytesIO(sheets)).pages) == count
        close_pages(child, teacher)
