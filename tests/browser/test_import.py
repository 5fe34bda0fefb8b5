import pytest
from playwright.sync_api import expect

from tests.browser.people import signed_in_teacher
from tests.browser.screens import PHONE
from tests.support.rosters import EXPECTED, SAMPLES


@pytest.fixture
def desk(screen, site, token):
    return signed_in_teacher(screen, site)


def shown(page):
    """The preview's students, in the form of expected.json."""
    headings = page.locator("#students thead th").all_inner_texts()
    rows = page.locator("#students tbody tr").evaluate_all(
        "(rows) => rows.map((row) => [...row.cells].map((cell) => cell.innerText))"
    )
    return [
        {"name": row["Name"], "id": row.get("ID"), "classes": row.get("Class", "").splitlines()}
        for row in (dict(zip(headings, cells, strict=True)) for cells in rows)
    ]


def test_every_kind_of_file_goes_through_the_page(desk, site, token):
    page = desk.page
    for name, expected in EXPECTED.items():
        if "why" in expected:  # These try the reader, and have tests that need no browser.
            continue
        page.goto(f"{site.url}/teach/import/")
        page.get_by_label("Choose a file").set_input_files(SAMPLES / name)
        if "refused" in expected:
            expect(page.locator("#problems")).to_contain_text(expected["refused"])
            expect(page.locator("#import")).to_be_hidden()
            continue
        expect(page.locator("#students")).to_be_visible()
        students = expected["students"]
        assert shown(page) == students
        if not students[0]["classes"]:
            page.get_by_label("Name of the new class").fill(name)
        desk.press("Import")
        expect(page.locator("#done")).to_contain_text(f"Added {len(students)} students")
        classroom = page.locator("#done li a").first.get_attribute("href").split("/")[3]
        saved = token.get(f"classes/{classroom}/students/").json()["results"]
        assert [each["name"] for each in saved] == [each["name"] for each in students]


def test_correcting_a_large_file_and_pasting_on_a_phone(desk, site, token):
    page, classroom = desk.page, token.post("classes/", json={"name": "Wydry"}).json()
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    page.goto(f"{site.url}/teach/import/?class={classroom['id']}")
    desk.sees("Or paste the list")
    private = "dyslexia" * 13_000
    text = f"Kto;Class;Notes\nŁucja;4A;{private}\n<b>Otter</b>;4A;{private}\nWren;4B;{private}"
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": text.encode("cp1250")}
    page.get_by_label("Choose a file").set_input_files(file)
    expect(page.locator("#problems")).to_contain_text("no column holds names")
    page.get_by_label("Whole name").select_option(label="Kto")
    expect(page.locator("#problems")).to_contain_text("Row 2 has garbled letters")
    page.get_by_label("Encoding").select_option("windows-1250")
    page.get_by_label("4B").uncheck()
    desk.sees("2 students will be added")
    assert [each["name"] for each in shown(page)] == ["Łucja", "<b>Otter</b>"]
    assert "dyslexia" not in page.content()
    desk.press("Import")
    desk.sees("Added 2 students")

    page.reload()
    file["buffer"] = "Name\nJürgen".encode("cp850")
    page.get_by_label("Choose a file").set_input_files(file)
    expect(page.locator("#problems")).to_contain_text("Choose its encoding")
    page.get_by_label("Encoding").select_option("cp850")
    desk.sees("Jürgen")

    page.reload()
    page.get_by_label("Or paste the list").fill("Río Paz, Ana Luz\nVole Bank")
    desk.press("Preview")
    page.get_by_role("radio", name="Two children").check()
    desk.sees("3 students will be added")
    page.get_by_role("radio", name="One child").check()
    desk.sees("2 students will be added")
    assert [each["name"] for each in shown(page)] == ["Ana Luz Río Paz", "Vole Bank"]

    page.reload()
    page.get_by_label("Or paste the list").fill("1. Łucja")
    desk.press("Preview")
    expect(page.locator("#answer")).to_have_text("Everyone is already there")
    assert not any(b"dyslexia" in f.read_bytes() for f in site.folder.rglob("*") if f.is_file())
