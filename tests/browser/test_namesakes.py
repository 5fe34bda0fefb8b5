"""Names on screen and on paper: distinct, whole, and large enough to press."""

import csv
import io
import re

from playwright.sync_api import expect

from tests.browser.people import Child, signed_in_teacher
from tests.browser.screens import PHONE
from tests.support.families import texts_of
from tests.support.processes import send
from tests.support.rooms import Pupil, Room

ANAS = ["Ana García", "Ana García (2)", "Ana García (3)"]
SHORT = ["Ana G.", "Ana G. (2)", "Ana G. (3)"]
AN_ANA = re.compile(r"Ana G(?:arcía|\.)(?: \(\d\))?")

BROKEN_OR_CUT = r"""() => [...document.querySelectorAll("main bdi")].flatMap((name) => {
    const text = name.firstChild, holder = name.parentElement;
    if (!name.checkVisibility() || !text?.data) return [];
    if (holder.clientWidth && holder.scrollWidth > holder.clientWidth + 1) return [text.data];
    return [...text.data.matchAll(/\p{L}+/gu)].filter(({0: word, index}) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return new Set([...range.getClientRects()].map(({top}) => top)).size > 1;
    }).map(([word]) => word);
})"""
ANAS_ON_TWO_LINES = """() => [...document.querySelectorAll("td a")]
    .filter((link) => link.text.startsWith("Ana") && link.firstChild.getClientRects().length > 1)
    .map((link) => link.textContent)"""
# WCAG excuses a link in running text.
TOO_SMALL = """() => [...document.querySelectorAll("a, button, summary, select, label:has(input)")]
    .filter((each) => {
        const {width, height} = each.getBoundingClientRect();
        const isInText = each.matches("p a") && getComputedStyle(each).display === "inline"
            && each.closest("p").textContent.trim() !== each.textContent.trim();
        return each.checkVisibility() && !isInText && Math.min(width, height) < 43.9;
    }).map((each) => each.outerHTML)"""


def anas_in(text):
    return AN_ANA.findall(text)


def expect_anas(locator, labels):
    expect(locator.filter(has_text="Ana G")).to_have_text(labels, use_inner_text=True)


def test_three_children_called_ana_garcía_are_never_mistaken(site, token, screen):
    one_round = {"mode": "tables", "rounds": 1, "calls": False, "answering": "expression"}
    room = Room(site, ["Ana García", "Ana García"], token, **one_round)
    teacher = signed_in_teacher(screen, site)
    page, home = teacher.page, f"{site.url}/teach/{room.class_path}"

    # Monday: the third arrives with the console open, and the second needs a new PIN.
    page.goto(home + room.path)
    expect(page.locator(".person")).to_have_count(2)
    students = f"{room.class_path}students/"
    token.post(students, json={"name": "Ana García"}).raise_for_status()
    expect_anas(page.locator(".person"), ANAS)
    before = token.get(students).json()["results"]
    page.locator(".person").nth(1).click()
    page.get_by_role("button", name="Reset PIN").dblclick()
    teacher.sees("Reset the PIN for Ana García (2)?")
    teacher.press("Keep the PIN")
    assert token.get(students).json()["results"] == before
    teacher.press("Reset PIN")
    teacher.press("Reset PIN")
    expect(page.locator(".pin")).to_contain_text("The new PIN is")
    records = token.get(students).json()["results"]
    assert [old == new for old, new in zip(before, records, strict=True)] == [True, False, True]
    assert {each["name"] for each in records} == {"Ana García"}

    page.goto(f"{home}cards/")
    expect_anas(page.locator(".sign-in-cards h2"), ANAS)
    expect_anas(page.locator(".sign-in-cards dd"), SHORT)
    phone = screen(PHONE)
    phone.page.goto(f"{site.url}/join/{room.classroom['join_code']}/")
    expect_anas(phone.page.locator(".names a"), SHORT)
    phone.page.goto("about:blank")  # Or it might notice the sign-in, and reload as the next loads.

    # Tuesday: they share a table.
    third, others = Child(phone, room, records[2]), room.arrive(records[:2])
    expect(phone.page.locator(".who")).to_have_text(SHORT[2])
    page.goto(f"{home}{room.path}projector/")
    expect_anas(page.locator(".arrivals li"), [re.compile(r"G\.$"), *[re.compile(n) for n in "23"]])
    room.order("start")
    for pupil in others:
        pupil.answer()
    third.play()
    phone.press("Next")
    expect(phone.page.locator(".scores")).to_be_visible()
    assert sorted(anas_in(phone.page.locator(".scores").inner_text())) == SHORT[:2]
    room.order("end")
    page.goto(home + room.path)
    teacher.unfold("Each student's figures")  # The dashboard's is then open too.
    expect_anas(page.locator("tbody th"), ANAS)

    # Wednesday: only the second does the drill.
    drill = token.post("assignments/", json={"classroom": room.classroom["id"], "rounds": 1}).json()
    second = Pupil(room, records[1]).client
    game = second.post(f"assignments/{drill['id']}/play/").json()
    send(second, game, {"type": "pass"}, "key").raise_for_status()
    page.goto(f"{home}assignments/{drill['id']}/")
    expect_anas(page.locator("tr:has(.tag.good) th"), [ANAS[1]])
    expect(page.get_by_role("button", name=f"Excuse {ANAS[2]}", exact=True)).to_be_visible()
    for path, part in (("", "#report"), ("", "#week"), ("students/", "main")):
        page.goto(home + path)
        expect_anas(page.locator(f"{part} tbody th"), ANAS)

    # Thursday: paper.
    page.goto(f"{home}paper/")
    teacher.press("Make worksheets")
    page.wait_for_url("**/worksheets/*")
    assert anas_in(" ".join(texts_of(page.pdf()))) == ANAS + ANAS  # The sheets, then their key.
    page.goto(f"{home}families/")
    page.locator("[name=in_browser]").click()
    page.wait_for_url("**/print/*")
    assert [anas_in(text) for text in texts_of(page.pdf())] == [[each] for each in ANAS]
    labels = {record["id"]: label for record, label in zip(records, ANAS, strict=True)}
    for file in ("export.csv", "answers.csv"):
        rows = csv.DictReader(io.StringIO(token.get(room.class_path + file).text))
        assert {row["Calcroom ID"]: row["Shown as"] for row in rows} == labels

    # Friday: the second leaves, and the third keeps her number.
    page.goto(f"{home}students/{records[1]['id']}/games/{game['id']}/")
    expect(page.locator("h1")).to_have_text(ANAS[1])
    teacher.press("All their games")
    teacher.press("Remove from the class")
    teacher.sees("Remove Ana García (2)?")
    teacher.press("Remove")
    expect_anas(page.locator("tbody th"), [ANAS[0], ANAS[2]])


def test_on_a_phone_names_stay_whole_and_targets_fit_a_finger(site, token, screen):
    long = "Oluwafunmilayomide Papadimitrakopoulos"
    room = Room(site, [long, long, "Al", "María de los Ángeles Fernández Echevarría"], token)
    drill = token.post("assignments/", json={"classroom": room.classroom["id"]}).json()
    room.started()[0].answer()
    page, home = signed_in_teacher(screen, site).page, f"/teach/{room.class_path}"
    page.set_viewport_size({"width": 320, "height": 640})
    student = f"students/{room.students[1]['id']}/"
    paths = ("", "?tab=levels", room.path, f"assignments/{drill['id']}/", "students/", student)
    found, small = {}, []
    for path in (*paths, "assign/", "assignments/", "sessions/", "settings/", "paper/", "/teach/"):
        page.goto(site.url + (path if path.startswith("/") else home + path))
        expect(page.locator("#report:empty")).to_have_count(0)
        page.evaluate("document.querySelectorAll('.fold').forEach((fold) => (fold.open = true))")
        found[path] = page.evaluate(BROKEN_OR_CUT)
        small += [(path, target) for target in page.evaluate(TOO_SMALL)]
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
    assert small == []
    page.goto(f"{site.url}/join/{room.classroom['join_code']}/")
    found["sign-in"] = page.evaluate(BROKEN_OR_CUT)
    assert {path: faults for path, faults in found.items() if faults} == {}


def test_an_open_dashboard_numbers_a_new_namesake_and_her_page_asks_before_a_reset(
    site, token, screen
):
    room = Room(site, ["Ana García"], token)
    room.started()[0].answer()
    teacher, students = signed_in_teacher(screen, site), f"{room.class_path}students/"
    page = teacher.page
    page.clock.install()
    page.goto(f"{site.url}/teach/{room.class_path}")
    teacher.unfold("Each student's figures")
    expect_anas(page.locator("#report tbody th"), ANAS[:1])
    second = token.post(students, json={"name": "Ana García"}).json()
    page.clock.fast_forward(10_000)
    for part in ("#report", "#week"):
        expect_anas(page.locator(f"{part} tbody th"), ANAS[:2])

    def has_her_old_pin():
        return token.get(f"{students}{second['id']}/").json()["pin"] == second["pin"]

    page.locator("#week tbody").get_by_text(ANAS[1]).click()
    teacher.press("Reset the PIN")
    teacher.sees("Reset the PIN for Ana García (2)?")
    teacher.press("Keep the PIN")
    assert has_her_old_pin()
    teacher.press("Reset the PIN")
    teacher.press("Reset PIN")
    teacher.sees("The new PIN for Ana García (2) is")
    assert not has_her_old_pin()


def test_a_table_and_its_reports_keep_each_name_whole(site, token, screen):
    names = ["Oluwafunmilayo Papadimitrakopoulos", "Ana García", "Ana García"]
    room = Room(site, names, token, rounds=1, calls=False, answering="expression")
    phone = screen((640, 360))
    phone.page.goto(f"{site.url}/join/{room.classroom['join_code']}/{room.students[1]['id']}/")
    expect(phone.page.get_by_role("button", name="Go")).to_be_in_viewport(ratio=1)

    phone.page.set_viewport_size({"width": 360, "height": 640})
    child = Child(phone, room, room.students[1], by_tapping=True)
    winner, other = room.arrive(room.students[::2])
    room.order("start")
    winner.answer()
    other.play({"type": "pass"})
    child.write(None)
    ana = phone.page.locator(".plays .name", has_text=SHORT[1]).locator("> :first-child")
    assert ana.evaluate("(name) => name.scrollWidth <= name.clientWidth")
    phone.press("Next")
    child.says("Oluwafunmilayo P. wins!")

    room.order("end")
    page, home = signed_in_teacher(screen, site).page, f"{site.url}/teach/{room.class_path}"
    for path in (room.path, "?tab=levels"):
        page.goto(home + path)
        expect(page.locator("td a").filter(visible=True).first).to_be_visible()
        for width in (360, *range(700, 1100, 50)):
            page.set_viewport_size({"width": width, "height": 640})
            assert page.evaluate(BROKEN_OR_CUT) + page.evaluate(ANAS_ON_TWO_LINES) == [], width
