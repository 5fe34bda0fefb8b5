"""What guards the administrator's backups. tests/browser/test_backups.py uses the pages."""

import os
import shutil
import time

import pytest

from calcroom.backups import folders
from calcroom.server import upkeep
from classroom.accounts import teachers
from tests.support.backups import OLD_BACKUP

NAME = "daily-2026-09-07-080000.calcroom"
RIGHT, WRONG = {"password": "a long password"}, {"password": "a guess"}
HERE = {"Host": "127.0.0.1:8000"}


@pytest.fixture
def admin(client, teacher, settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    folders.first().mkdir(parents=True)
    shutil.copy(OLD_BACKUP, folders.first() / NAME)
    (settings.DATA_DIR / "secret_key").write_text("the key")
    teacher.set_password(RIGHT["password"])
    teacher.save()
    client.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    return client


def download(client, form=RIGHT, name=NAME, **options):
    reply = client.post(f"/teach/backups/download/?backup={name}", form, **options)
    return reply.streaming and reply.getvalue() == OLD_BACKUP.read_bytes()


def test_a_download_needs_the_password_and_a_private_way(admin):
    assert download(admin, headers=HERE)
    assert download(admin, secure=True, REMOTE_ADDR="192.0.2.7")
    assert not download(admin, WRONG, headers=HERE)
    assert not download(admin, {}, headers=HERE)
    assert not download(admin, headers=HERE, REMOTE_ADDR="192.0.2.7")
    assert not download(admin)  # By the site's name, as through a proxy on this machine.
    assert not download(admin, headers=HERE | {"X-Forwarded-For": "127.0.0.1"})
    assert admin.post("/teach/backups/download/?backup=../secret_key", RIGHT).status_code == 302


def test_guessing_the_password_here_locks_the_account(admin):
    for _ in range(10):
        download(admin, WRONG, headers=HERE)
    assert not download(admin, headers=HERE)


def test_deleting_needs_the_password_and_leaves_other_files(admin, tmp_path):
    shutil.copytree(folders.first(), tmp_path / "stick")
    (tmp_path / "stick/essay.calcroom").touch()
    folders.set_second(tmp_path / "stick")
    admin.post("/teach/backups/delete/", WRONG)
    assert len(folders.everywhere()) == 2
    admin.post("/teach/backups/delete/", RIGHT)
    assert [path.name for path in tmp_path.rglob("*.calcroom")] == ["essay.calcroom"]


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("stick", "no such folder"),
        ("{tmp}/missing", "no such folder"),
        ("{tmp}/data/backups", "outside Calcroom"),
        ("{package}/static", "outside Calcroom"),
        ("~nobody-at-all/x", "cannot write"),
        ("{tmp}/" + "x" * 300, "cannot write"),
    ],
)
def test_an_unfit_second_folder_is_refused(admin, settings, tmp_path, typed, refusal):
    folder = typed.format(tmp=tmp_path, package=settings.PACKAGE_DIR)
    assert refusal in admin.post("/teach/backups/second-folder/", RIGHT | {"folder": folder}).text
    assert folders.second() is None


def test_a_second_folder_needs_the_password_and_may_be_in_quotes(admin, tmp_path):
    admin.post("/teach/backups/second-folder/", WRONG | {"folder": tmp_path})
    assert folders.second() is None
    admin.post("/teach/backups/second-folder/", RIGHT | {"folder": f'"{tmp_path}"'})
    assert folders.second().parent == tmp_path
    admin.post("/teach/backups/second-folder/", RIGHT | {"folder": ""})
    assert folders.second() is None


def test_only_an_administrator_is_warned_and_a_stick_gets_a_week(admin, monkeypatch, settings):
    def is_warned():
        return "need your attention" in admin.get("/teach/account/").text

    folders.set_second(settings.DATA_DIR / "unplugged")
    monkeypatch.setattr(upkeep.status, "copy_failure", "It is not there.")
    assert not is_warned()
    os.utime(settings.DATA_DIR / "second_backup_folder", (0, time.time() - 8 * 86400))
    assert is_warned()
    folders.set_second(None)
    monkeypatch.setattr(upkeep.status, "failure", "There is no room.")
    assert is_warned()
    monkeypatch.setattr("calcroom.storage.damage.database_file", lambda: folders.first() / NAME)
    assert "There is no room." in admin.get("/teach/backups/").text
    admin.force_login(teachers.add("colleague"), "django.contrib.auth.backends.ModelBackend")
    assert not is_warned()
