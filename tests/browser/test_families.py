from tests.browser.people import signed_in_teacher
from tests.support.families import texts_of
from tests.support.rooms import Room

IN_NO_FONT = "Otter \U0010fffd"


def test_a_teacher_downloads_a_batch_and_prints_the_rest(site, token, screen):
    room = Room(site, ["Badger", "Lynx", IN_NO_FONT], token)
    teacher = signed_in_teacher(screen, site)
    page = teacher.page
    page.goto(f"{site.url}/teach/{room.class_path}families/")
    teacher.press("Make the PDF")
    # A new site's worker has its shelves to stock as well.
    page.get_by_text("The PDF is ready").wait_for(timeout=90_000)
    teacher.sees("1 child is not in the PDF")
    with page.expect_download() as download:
        teacher.press("Download the PDF")
    badger, lynx = texts_of(download.value.path().read_bytes())
    assert ("Badger" in badger, "Lynx" in lynx) == (True, True)
    teacher.press("Print this page from the browser")
    teacher.sees("No play in these dates")
    [otter] = texts_of(page.pdf(prefer_css_page_size=True))
    assert "Otter" in otter
    assert "Class code" not in otter
