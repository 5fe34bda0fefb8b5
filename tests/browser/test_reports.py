"""The scripted class, on the pages, in the API, in the exports and in the PDF."""

import csv
import io

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.people import signed_in_teacher
from tests.browser.screens import PHONE
from tests.support.families import texts_of
from tests.support.processes import ROOT, wait_until

# Worked out from the table in tests/support/scripted.py.
# Rounds, solved and hinted, then right and tried for each of + − × ÷.
BY_HAND = {
    "=Heron": (0, 0, 0, (0, 0), (0, 0), (0, 0), (0, 0)),
    "Lynx": (4, 3, 1, (0, 0), (0, 0), (3, 3), (0, 0)),
    "Otter": (12, 5, 0, (1, 1), (6, 6), (4, 10), (1, 1)),
    "Wren": (0, 0, 0, (0, 0), (0, 0), (0, 0), (0, 0)),
}
OPERATIONS = {"+": "Adding", "-": "Subtracting", "*": "Multiplying", "/": "Dividing"}


@pytest.fixture(scope="module")
def scripted(site, token):
    """The class's path, under the API and under /teach/."""
    script = f"import sys; sys.path.append({str(ROOT)!r})\n"
    script += "from tests.support.scripted import play_for; play_for('browser')"
    played = site.run("shell", "--command", script)
    assert played.returncode == 0, played.stderr
    [classroom] = (e for e in token.get("classes/").json()["results"] if e["name"] == "Scripted")
    return f"classes/{classroom['id']}/"


@pytest.fixture
def desk(site, scripted, screen):
    teacher = signed_in_teacher(screen, site)
    teacher.page.goto(f"{site.url}/teach/{scripted}")
    return teacher


def cells(page, table, name):
    rows = page.get_by_role("region", name=table).get_by_role("row")
    return rows.filter(has=page.get_by_role("rowheader", name=name)).get_by_role("cell")


def test_the_api_gives_the_figures_worked_out_by_hand(token, scripted):
    assert {
        each["name"]: (
            *(each["rounds"], each["solved"], each["hinted"]),
            *((tally["correct"], tally["total"]) for tally in each["operations"].values()),
        )
        for each in token.get(f"{scripted}accuracy/").json()["students"]
    } == BY_HAND


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_so_do_the_exports(token, scripted, extension):
    content = token.get(f"{scripted}export.{extension}").content
    headings, *rows = (
        csv.reader(io.StringIO(content.decode("utf-8-sig")))
        if extension == "csv"
        else load_workbook(io.BytesIO(content)).active.values
    )
    rows = [dict(zip(headings, row, strict=True)) for row in rows]
    assert {
        row["Name"].removeprefix("'"): (
            *(int(row[heading]) for heading in ("Rounds", "Solved", "Hinted")),
            *(
                (int(row[f"{name}: right"] or 0), int(row[f"{name}: tried"] or 0))
                for name in OPERATIONS.values()
            ),
        )
        for row in rows
    } == BY_HAND
    assert not rows[-1]["Multiplying: tried"]


def test_so_does_the_pdf(token, scripted):
    batch = token.post(f"{scripted}family-reports/", json={}).json()
    path = f"{scripted}family-reports/{batch['id']}/"
    wait_until(lambda: token.get(path).json()["status"] == "done")
    pages = dict(zip(BY_HAND, texts_of(token.get(f"{path}pages.pdf").content), strict=True))
    for name, (rounds, solved, hinted, *tallies) in BY_HAND.items():
        text = pages[name]
        assert [other for other in BY_HAND if other in text] == [name]
        if not rounds:
            assert "No play" in text
            assert "%" not in text
            continue
        assert f"{rounds} rounds played {solved} solved with no help" in text
        assert f"no help {hinted} played with" in text if hinted else "a hint" not in text
        for title, (right, tried) in zip(OPERATIONS.values(), tallies, strict=True):
            assert f"{title} {right} of {tried}" in text if tried else title not in text


def test_so_do_the_pages(desk):
    page = desk.page
    desk.sees("1 student needs help with ×")
    desk.unfold("Each student's figures")
    page.reload()  # It stays open.
    for name, (rounds, solved, _hinted, *tallies) in BY_HAND.items():
        shown = [f"{right} of {tried}" if tried else "not seen" for right, tried in tallies]
        played = f"{solved} of {rounds}" if rounds else "not played"
        expect(cells(page, "Accuracy by student", name)).to_contain_text(["4", *shown, played])
    expect(page.locator(".notes")).to_contain_text("Wren (never played), Lynx (last on")

    desk.press("Facts")
    desk.sees("Go over 7 × 8")
    desk.unfold("Accuracy in rounds")
    expect(cells(page, "Hardest facts", "7 × 8")).to_contain_text(["7 of 13", "Otter"])
    desk.press("Trends")
    desk.sees("Accuracy by week")
    weeks = page.get_by_role("region", name="Figures by week").locator("tbody td:nth-child(2)")
    expect(weeks).to_contain_text(["1 of 1", "4 of 5", "3 of 10"])
    desk.press("Levels")
    desk.sees("4 of 4 are at level 4")

    desk.press("Drills")
    desk.press("Twelve")
    desk.sees("1 of 3 finished")
    for name, texts in {
        "Otter": ["Finished", "5 of 12"],
        "Lynx": ["On round 5 of 12", "3 of 4 so far"],
        "Wren": ["Not started", "–"],
        "=Heron": ["Excused", "–"],
    }.items():
        expect(cells(page, "Progress by student", name)).to_contain_text(texts)
    desk.press("Lynx")
    desk.unfold("Figures for each game")
    desk.sees("Hinted rounds: 1.")


def test_filters_narrow_the_page_and_its_downloads(desk):
    page = desk.page
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    expect(page.locator("#week-sentence")).to_be_in_viewport()
    expect(page.get_by_label("When")).to_be_hidden()
    desk.press("Filter")
    page.get_by_label("When").select_option("last_week")
    desk.press("Show")
    desk.sees("Accuracy")
    expect(cells(page, "Accuracy by student", "Otter").last).to_contain_text("4 of 5")
    page.get_by_role("button", name="Download").dblclick()
    desk.sees("follow the filter")
    with page.expect_download() as download:
        desk.press("CSV Every answer")
    page.keyboard.press("Escape")
    assert len(download.value.path().read_bytes().splitlines()) == 1 + 5

    page.get_by_label("Drill or session").select_option(
        index=page.locator("#scope_work option").count() - 1
    )
    desk.press("Show")
    expect(page.locator(".notes")).to_contain_text("Absent=Heron, Lynx, Wren")

    page.get_by_label("When").select_option("days")
    page.get_by_label("First day").fill("2030-01-02")
    page.get_by_label("Last day").fill("2030-01-01")
    desk.press("Show")
    desk.sees("This is before the first day.")


def test_no_report_hides_figures_to_the_side_on_a_phone(desk):
    desk.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    for tab in ("Facts", "Trends", "Levels", "Overview"):
        desk.press(tab)
        desk.page.wait_for_url(f"**tab={tab.lower()}")
        expect(desk.page.get_by_role("heading", level=1)).to_be_visible()
        for fold in desk.page.locator(".fold > summary").all():
            fold.click()
        boxes = desk.page.locator("#report [role=region]")
        expect(boxes.first).to_be_visible()
        too_wide = "(all) => all.filter((box) => box.scrollWidth > box.clientWidth).length"
        assert boxes.evaluate_all(too_wide) == 0, tab


def test_one_click_assigns_practice_and_a_wrong_step_leads_to_its_replay(desk):
    page = desk.page
    page.get_by_role("button", name="Assign practice").click()
    desk.sees("Assigned: Use ×")
    page.reload()
    desk.sees("Assigned: Use ×")

    page.get_by_role("link", name="Otter").first.click()
    page.get_by_role("link", name="7 × 8 = 54").first.click()
    desk.sees("Round 6: make 50")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#said")).to_contain_text("7 × 8 = 54 ✗ It is 56.")
    expect(page.locator("#scene .card b")).to_have_text(["50", "54", "6", "3", "2"])
    desk.press("Next →")
    expect(page.locator("#scene .card b")).to_have_text(["50", "48", "3", "2"])
    desk.press("All their games")
    desk.sees("5 of 12 solved")
