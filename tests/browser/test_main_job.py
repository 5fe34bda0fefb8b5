"""From the first teacher's link to a finished drill on the dashboard."""

import re
import subprocess
import sys
from collections import Counter
from itertools import combinations
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from games.rules.expression.tree import work_out
from tests.browser.screens import LAPTOP, PHONE
from tests.support.deals import solve
from tests.support.processes import ROOT, Server, program, wait_until


def set_up_a_class(teacher, server):
    page = teacher.page
    page.goto(server.welcome_link)
    teacher.sees("Welcome to Calcroom")
    page.get_by_label("Username").fill("teacher")
    page.get_by_label("Password", exact=True).fill("plum-kettle-41")
    page.get_by_label("Password again").fill("plum-kettle-41")
    teacher.press("Save and sign in")

    teacher.sees("New class")
    page.get_by_label("Class name").fill("Class 4")
    page.get_by_label("Students' names").fill("1. Otter Brook\n2. Zoë <b>Finch</b>")
    page.get_by_label("Year group").select_option("5")
    teacher.sees("2 students will be added")
    if page.viewport_size["width"] == LAPTOP[0]:
        for each in ("#answer", "form .primary"):
            expect(page.locator(each)).to_be_in_viewport(ratio=1)
    teacher.press("Create class")
    teacher.sees("Hand out the cards")

    teacher.press("Print sign-in cards")
    teacher.sees("Zoë <b>Finch</b>")
    card = page.locator(".sign-in-cards li", has_text="Otter Brook")
    code, pin = card.locator("code").all_inner_texts()

    teacher.press("Drills")
    teacher.press("Assign a drill")
    teacher.sees("Due date")
    page.get_by_label("Rounds").fill("4")
    page.get_by_text("More options").click()
    page.get_by_label("Ask check questions").uncheck()
    teacher.press("Assign")
    teacher.sees("0 of 2 finished")
    return code, pin


def sign_in(student, server, code, pin):
    student.page.goto(server.url)
    student.sees("Type your class code")
    student.page.get_by_role("textbox").fill(code.lower())
    student.press("Go")
    student.sees("Tap your name")
    student.press("Otter B.")
    student.sees("Type your PIN")
    for digit in pin:
        student.press(digit)
    student.sees("Hi, Otter!")


def play_the_drill(student):
    """Right in steps, wrong in steps, right as an expression, then a pass."""
    right, total = Counter(), Counter()

    def count_inner_steps(game):
        for step in work_out(solve(game)):
            if step.value != game["result"] and not step.is_trivial:
                right[step.op] += 1
                total[step.op] += 1

    student.start_drill()
    game = student.game()
    student.sees("Round 1 of 4")
    for step in work_out(solve(game)):
        student.tap_step(step.left, step.op, step.right, step.value)
    count_inner_steps(game)
    student.press("Hand in")
    student.sees("You win")
    student.press("Next")

    game = student.game()
    pairs = combinations((card["rank"] for card in game["hand"]), 2)
    a, b = next(pair for pair in pairs if sum(pair) != game["result"])
    student.tap_step(a, "+", b, 200)
    total["+"] += 1
    student.press("Hand in")
    student.sees("You have 200, not")
    student.press("Hand in")
    student.sees(f"{a} + {b} is {a + b}.")
    student.press("Show me")
    student.press("Next")

    game = student.game()
    student.press("Write it all in one go")
    student.page.keyboard.type(f"{solve(game)}\n")
    count_inner_steps(game)
    student.sees("You win")
    student.press("Next")

    student.press("Pass")
    student.sees("Here is a way")
    student.press("Finish")
    student.sees("You made 2 of 4")
    return right, total


def do_the_whole_job(server, screen):
    teacher, student = screen(PHONE), screen(PHONE)
    sign_in(student, server, *set_up_a_class(teacher, server))
    right, total = play_the_drill(student)

    student.page.locator("#finish").get_by_role("link").click()
    student.sees("Daily Deal")
    student.press("See my progress")
    student.sees(f"{right['+']} of {total['+']} right")

    teacher.press("Dashboard")
    teacher.sees("1 of 2 have finished")
    teacher.unfold("Each student's figures")
    by_operation = [f"{right[op]} of {total[op]}" if total[op] else "not seen" for op in "+-*/"]
    rows = teacher.page.get_by_role("region", name="Accuracy by student").locator("tbody tr")
    expect(rows.first.locator("td")).to_contain_text(["4", *by_operation, "2 of 4"])
    expect(rows.last.locator("td")).to_contain_text(["4", *["not seen"] * 4, "not played"])
    rows.get_by_role("link", name="Otter Brook").click()
    teacher.sees("Latest wrong steps")
    teacher.sees("= 200")
    return teacher


def test_on_a_phone(server, screen):
    teacher = do_the_whole_job(server.start(), screen)
    for link, text in [
        ("Remove from the class", "cannot be undone"),
        ("Students", "2 students"),
        ("Drills", "1 of 2"),
        ("Settings", "Year group"),
        ("Classes", "Your classes"),
        ("Account", "API tokens"),
        ("Teachers", "Administrator"),
        ("Invite a teacher", "A link works once"),
        ("Sign out", "Type your class code"),
        ("I am a teacher", "Teacher sign-in"),
    ]:
        teacher.press(link)
        teacher.sees(text)


@pytest.fixture
def uv(tmp_path):
    def run(*arguments):
        subprocess.run([sys.executable, "-m", "uv", "-q", *arguments], cwd=tmp_path, check=True)

    if not (program("git") and (ROOT / ".git").exists()):
        pytest.skip("this is not a git checkout")
    return run


def test_a_wheel_holds_every_file_of_the_product(uv, tmp_path):
    uv("build", ROOT, "--out-dir", tmp_path)
    [wheel] = tmp_path.glob("*.whl")
    folders = ["api", "calcroom", "classroom", "games", "templates"]
    tracked = subprocess.check_output(["git", "ls-files", *folders], cwd=ROOT, text=True).split()
    wanted = {re.sub("^templates/", "calcroom/templates/", name) for name in tracked}
    with ZipFile(wheel) as packed:
        assert len(wanted) > 400
        assert wanted - set(packed.namelist()) == set()


@pytest.fixture
def installed(uv, tmp_path):
    uv("venv", "--python", sys.executable, "venv")
    uv("pip", "install", "--python", "venv", f"git+{ROOT.as_uri()}")
    [command] = tmp_path.glob("venv/*/calcroom*")
    with Server(tmp_path, [command]) as server:
        yield server.start(bare=True)


def test_on_a_laptop_when_installed_outside_the_checkout(installed, screen):
    wait_until(lambda: installed.query("SELECT 1 FROM games_stockedcard"))  # Its worker's.
    installed.fill_shelves()
    teacher, student = screen(LAPTOP), screen(LAPTOP)
    sign_in(student, installed, *set_up_a_class(teacher, installed))
    student.start_drill()
    student.press("Pass")
    student.sees("Here is a way")
    teacher.page.goto(f"{installed.url}/api/v1/docs/")
    expect(teacher.page.get_by_text("/api/v1/sign-in/").first).to_be_visible()
