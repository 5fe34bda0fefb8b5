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


def test_a_link_is_made_opened_and_revoked_and_never_logged(site, token, screen):
    room = Room(site, ["Otter Brook"], token)
    teacher, phone = signed_in_teacher(screen, site), screen((360, 640), java_script_enabled=False)
    teacher.page.goto(f"{site.url}/teach/{room.class_path}students/{room.students[0]['id']}/")
    teacher.unfold("Objectives")
    teacher.sees("Not asked yet")  # Of an objective, where "Not met" would read as failed.
    teacher.press("Make the link")
    link = teacher.page.locator("#family-url").input_value()
    teacher.press("Copy the link")
    teacher.sees("Copied")
    phone.page.goto(link)
    assert phone.page.locator("h1").inner_text() == "Otter"
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
    assert phone.page.context.cookies() == []

    teacher.press("Revoke")
    teacher.sees("stops working at once")
    teacher.press("Revoke")
    teacher.sees("Revoked on")
    client, secret = site.client(), link.split("/")[-2]
    split = link.replace(secret, f"{secret[:15]}%20{secret[15:30]}%20{secret[30:]}")
    replies = [client.get(link), client.get(split), client.get(link[:-1]), client.post(link)]
    replies.append(client.get(split, headers={"Host": "no such host"}))
    assert [each.status_code for each in replies] == [404, 404, 301, 403, 400]
    assert [at for at in (0, 15, 30) if secret[at : at + 10] in site.output] == []
