from playwright.sync_api import expect

from tests.browser.people import signed_in_teacher
from tests.support.processes import Lesson

LETTER = "Class 4A\nMiss Reed\n12/09/2026\nOtter Brook, Vole Bank and Wren Lrak\nSean O'Neill"


def correct(page, old, new):
    page.get_by_role("button", name=f"Edit “{old}”").click()
    page.get_by_role("textbox", name="Corrected name").fill(new)
    page.keyboard.press("Enter")


def test_the_box_adds_only_children_and_each_only_once(screen, site, token):
    known = ["Ana García", "Sean O'Neill"]
    meant = {
        "Class 4A\nVole Bank": ["Vole Bank"],
        "Miss Reed\nVole Bank": ["Vole Bank"],
        "12 September 2026\nVole Bank": ["Vole Bank"],
        "Otter Brook, Vole Bank and Wren Lark": ["Otter Brook", "Vole Bank", "Wren Lark"],
        "Sean O’Neill\nVole Bank": ["Vole Bank"],
        "ANA GARCÍA\nVole Bank": ["Vole Bank"],
        "Ana Garcia\nVole Bank": ["Vole Bank"],
    }
    page = signed_in_teacher(screen, site).page
    for text, names in meant.items():
        lesson = Lesson(site, known, teacher=token)
        page.goto(f"{site.url}/teach/{lesson.path}students/")
        page.get_by_label("Students' names").fill(text)
        expect(page.locator("#answer")).to_contain_text("will be added")
        with page.expect_navigation():
            page.get_by_role("button", name="Add students").click()
        listed = page.locator("tbody th a").all_text_contents()
        assert sorted(listed) == sorted(known + names)


def test_pasted_names_are_previewed_and_can_be_corrected(screen, site, token):
    desk = signed_in_teacher(screen, site)
    page = desk.page
    page.goto(f"{site.url}/teach/classes/new/")
    page.get_by_label("Class name").fill("Otters")
    box = page.get_by_label("Students' names")
    box.fill(LETTER)
    desk.sees("4 students will be added")
    expect(page.locator("#left-out tbody th")).to_have_text(["Class 4A", "Miss Reed", "12/09/2026"])
    page.get_by_role("checkbox", name="Vole Bank").uncheck()
    desk.sees("3 students will be added")
    expect(page.locator("#students").get_by_role("checkbox", name="Vole Bank")).to_be_focused()
    correct(page, "Wren Lrak", "Wren <b>Lark</b>")
    page.get_by_role("checkbox", name="Miss Reed").check()
    desk.sees("4 students will be added")
    box.fill(f"Lynx\n{LETTER}")
    desk.sees("5 students will be added")
    desk.press("Or import a file from your school's system")
    desk.sees("Or paste the list")
    page.go_back()
    desk.sees("5 students will be added")
    desk.press("Create class")
    desk.sees("Hand out the cards")
    classroom = page.url.split("/")[5]

    def saved():
        students = token.get(f"classes/{classroom}/students/").json()["results"]
        return sorted(each["name"] for each in students)

    first = ["Lynx", "Miss Reed", "Otter Brook", "Sean O'Neill", "Wren <b>Lark</b>"]
    assert saved() == first

    page.goto(f"{site.url}/teach/classes/{classroom}/students/")
    box.fill("OTTER BROOK\nSeán O’Neill\nZoë Finch 12/03/2016")
    expect(page.locator("#unclear")).to_contain_text("more than a name")
    correct(page, "Zoë Finch 12/03/2016", "Zoë Finch")
    desk.sees("2 are already there")
    page.get_by_role("button", name="Add students").dblclick()
    desk.sees("6 students")
    assert saved() == [*first, "Zoë Finch"]

    box.fill("García López, Ana María")
    desk.sees("one child or two?")
    expect(page.locator("#students tbody th")).to_have_text(["Ana María García López"])
    page.get_by_role("radio", name="Two children").dblclick()
    expect(page.locator("#students tbody th")).to_have_text(["García López", "Ana María"])
    box.fill("Stoat Hill\nGarcía López, Ana María")
    desk.sees("3 students will be added")
    desk.press("Add students")
    desk.sees("9 students")

    box.fill("Y3\nBadger\nHeron\nY4\nNewt")
    desk.sees("several classes")
    desk.press("Choose columns and classes for this list")
    page.get_by_label("Put them in").select_option("listed")
    page.get_by_role("checkbox", name="Heron").uncheck()
    desk.sees("2 students will be added")
    desk.press("Import")
    expect(page.locator("#done li strong")).to_have_text(["Y3", "Y4"])
    desk.sees("Added 2 students")
    assert page.evaluate("sessionStorage.length") == 0
