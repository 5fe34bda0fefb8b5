from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.people import signed_in_teacher
from tests.support.rooms import Room


def test_a_teacher_edits_extends_excuses_repeats_and_downloads(site, token, screen):
    room = Room(site, ["Badger", "Lynx"], token)
    drill = token.post("assignments/", json={"classroom": room.classroom["id"]}).json()
    teacher = signed_in_teacher(screen, site)
    page = teacher.page
    page.goto(f"{site.url}/teach/{room.class_path}assignments/{drill['id']}/")
    page.get_by_text("Change the title or dates").click()
    page.get_by_label("Title").fill("Week 1")
    page.get_by_label("Due date").fill("2001-01-01")
    teacher.press("Save")
    teacher.sees("That time has already passed.")
    day = datetime.now(UTC).date() + timedelta(days=3)
    page.get_by_label("Due date").fill(str(day))
    teacher.press("Save")
    teacher.sees("Week 1")
    teacher.press("A week more Lynx")
    later = day + timedelta(days=7)
    teacher.sees(f"Due {day:%a} {day.day} {day:%b}, 23:59")
    teacher.sees(f"Due {later:%a} {later.day} {later:%b}")
    teacher.press("Excuse Badger")
    teacher.sees("0 of 1 finished")
    with page.expect_download() as download:
        teacher.press("CSV")
    assert '"Badger","Class 4",3,"Excused"' in download.value.path().read_text("utf-8-sig")
    teacher.press("Assign again")
    teacher.sees("0 of 2 finished")
    teacher.sees("Week 1 (2)")


def test_a_teacher_schedules_a_weekly_drill_for_a_group_and_stops_it(site, token, screen):
    room = Room(site, ["Badger", "Lynx"], token)
    teacher = signed_in_teacher(screen, site)
    page = teacher.page
    page.goto(f"{site.url}/teach/{room.class_path}groups/new/")
    page.get_by_label("Group name").fill("Owls")
    page.get_by_label("Lynx").check()
    teacher.press("Make the group")
    teacher.press("Assign Owls")
    page.get_by_text("More options").click()
    day = datetime.now(UTC).date() + timedelta(days=3)
    page.get_by_label("Start date").fill(str(day))
    expect(page.get_by_label("Repeat until")).to_be_hidden()
    page.get_by_label("Repeat every week").check()
    teacher.sees("Repeat until")
    teacher.press("Assign")
    teacher.sees("Who will get it")
    expect(page.locator("#report tbody th")).to_have_text(["Lynx"])
    teacher.press("Drills")
    teacher.sees(f"Starts {day:%a} {day.day} {day:%b}, 00:00")
    page.get_by_role("listitem").filter(has_text="Next starts").get_by_role("link").click()
    teacher.press("Stop repeating")
    expect(page.get_by_text("No more weeks will start")).to_be_visible()
    expect(page.get_by_text("Coming up")).to_be_hidden()
