"""An administrator's backups, on a laptop that nobody looks after."""

import shutil

from playwright.sync_api import expect

from tests.browser.people import PASSWORD, teacher_with_a_password
from tests.browser.screens import PHONE
from tests.support.backups import rows_of
from tests.support.processes import Lesson, wait_until


def names_in(backup):
    return [row["name"] for row in rows_of(backup)["classroom_student"]]


def test_backups_make_themselves_and_an_erased_child_can_be_got_out_of_them(server, screen):
    lesson = Lesson(server.start(), ["Otter", "Wren"], teacher=server.teacher("browser"))
    server.process.terminate()
    server.process.wait()
    del server.env["CALCROOM_AUTOMATIC_BACKUPS"]
    server.start()
    [first] = wait_until(lambda: list(server.data.glob("backups/*.calcroom")))

    admin = teacher_with_a_password(screen, server)
    page, stick = admin.page, server.folder / "stick"

    def confirm(button):
        page.get_by_label("Your password").fill(PASSWORD)
        admin.press(button)

    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    admin.press("Teachers")
    admin.press("Backups")
    admin.sees("Checked")
    admin.press("Choose a folder")
    page.get_by_label("Folder").fill(str(stick))
    confirm("Save")
    admin.sees("There is no such folder")
    stick.mkdir()
    confirm("Save")
    expect(page.get_by_text("Checked")).to_have_count(2)
    assert [copy.read_bytes() for copy in stick.glob("*/*")] == [first.read_bytes()]

    admin.press("Download")
    admin.sees("not encrypted")
    page.get_by_label("Your password").fill("a slip")
    admin.press("Download")
    admin.sees("not your present password")
    with page.expect_download() as download:
        confirm("Download")
    admin.sees("among your downloads")
    expect(page.get_by_text("not your present password")).to_have_count(0)
    assert sorted(names_in(download.value.path())) == ["Otter", "Wren"]

    lesson.teacher.delete(f"{lesson.path}students/{lesson.students[1]['id']}/").raise_for_status()
    admin.press("All backups")
    admin.press("Delete all backups")
    admin.sees("Calcroom will then make a new backup")
    confirm("Delete")
    expect(page.get_by_text("Checked")).to_have_count(2, timeout=90_000)
    assert [names_in(each) for each in server.folder.rglob("*.calcroom")] == [["Otter"]] * 2

    shutil.rmtree(stick)
    page.reload()
    admin.sees("The folder is not there")
