"""Backups that make themselves: when, which are kept, and what happens with no room."""

import random
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.core.management import CommandError
from django.db import connection

from calcroom.backups import archive, checking, folders, saving, snapshot
from calcroom.server import upkeep
from tests.support.backups import OLD_BACKUP

MONDAY = datetime(2026, 9, 7, 8, tzinfo=UTC)
DAY = timedelta(days=1)


@pytest.fixture
def folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    folders.first().mkdir()
    return folders.first()


def daily(folder, time, size=10):
    path = folder / f"daily-{time:%Y-%m-%d-%H%M%S}.calcroom"
    path.write_bytes(bytes(size))
    return path


def test_a_term_keeps_a_week_of_days_and_five_of_weeks(folder):
    others = [folder / name for name in ("notes.txt", "before-restore-2001-01-01-000000.calcroom")]
    for path in others:
        path.touch()
    for day in range(70):
        daily(folder, MONDAY + day * DAY)
        folders.prune(folder, MONDAY + day * DAY)
    kept = [(each.made_at - MONDAY).days for each in folders.backups_in(folder, "daily")]
    assert kept == [69, 68, 67, 66, 65, 64, 63, 56, 49, 42, 35]
    assert all(path.exists() for path in others)


@pytest.mark.parametrize("seed", range(20))
def test_however_the_laptop_is_used_few_are_kept_and_none_too_long(seed):
    draw, now, kept = random.Random(seed), MONDAY, {MONDAY}
    for _ in range(200):
        now += timedelta(hours=draw.choice([0.1, 3, 24, 24, 24, 72, 300, 1200]))
        last, kept = max(kept), folders.to_keep([*kept, now], now)
        assert {last, now} <= kept
        assert len(kept) <= 14
        assert all(now - time < 35 * DAY for time in kept - {last})


def test_a_clock_that_is_years_behind_deletes_nothing():
    real, wrong = [MONDAY + day * DAY for day in range(7)], MONDAY - 2000 * DAY
    assert folders.to_keep([*real, wrong], wrong) == {*real, wrong}


def test_one_is_due_unless_there_is_one_from_the_last_day(folder, enrolment, settings):
    now = datetime.now(UTC)
    daily(folder, now - 1.1 * DAY)
    daily(folder, now + 300 * DAY)  # Under a clock that was wrong.
    assert upkeep._is_due(is_start=False)
    settings.AUTOMATIC_BACKUPS = False
    assert not upkeep._is_due(is_start=True)
    settings.AUTOMATIC_BACKUPS = True
    daily(folder, now - 0.9 * DAY)
    assert not upkeep._is_due(is_start=False)
    assert upkeep._is_due(is_start=True)  # A start checks it too, and this one is only zeros.
    shutil.copy(OLD_BACKUP, daily(folder, now - 0.8 * DAY))
    assert not upkeep._is_due(is_start=True)


def test_a_new_site_waits_for_its_first_class(folder, teacher):
    assert (upkeep._is_due(is_start=False), upkeep._is_due(is_start=True)) == (False, True)


def test_a_page_that_asks_just_as_a_turn_ends_still_sees_work_to_come(monkeypatch):
    page, stopping = threading.Thread(target=upkeep.look_again), threading.Event()

    class Wake(threading.Event):
        def is_set(self):
            was_set = super().is_set()
            page.start()
            page.join(0.1)
            return was_set

        def wait(self, timeout):
            page.join()
            stopping.set()

    monkeypatch.setattr(upkeep, "status", upkeep.Status())
    monkeypatch.setattr(upkeep, "_wake", Wake())
    monkeypatch.setattr(upkeep, "_stopping", stopping)
    monkeypatch.setattr(upkeep, "_can_run", lambda: True)
    monkeypatch.setattr(upkeep, "_take_a_turn", lambda is_start: None)
    with ThreadPoolExecutor() as pool:  # It closes its thread's connection.
        pool.submit(upkeep._keep_up).result()
    assert upkeep.status.is_busy


@pytest.mark.parametrize(("spare", "left"), [(100, 3), (85, 1), (79, None)])
def test_the_oldest_make_room_but_only_if_that_is_enough(folder, monkeypatch, spare, left):
    paths = [daily(folder, MONDAY + day * DAY) for day in range(3)]
    (folder / "calcroom-cut-off.partial").touch()
    free = SimpleNamespace(free=folders.LEFT_FREE + spare)
    monkeypatch.setattr("shutil.disk_usage", lambda folder: free)
    if left:
        folders.make_room(folder, 100)
    else:
        with pytest.raises(OSError, match="not enough room"):
            folders.make_room(folder, 100)
    assert sorted(folder.iterdir()) == paths[-(left or 3) :]


@pytest.mark.django_db(transaction=True)
def test_a_backup_that_does_not_read_back_never_appears(folder, enrolment, monkeypatch):
    def add_table(self, name, batches, add=archive.Writer.add_table):
        return add(self, name, ([line[:-1] for line in lines] for lines in batches))

    with snapshot.taken() as present:
        saving.save(present, folder / "good", replace=False)
        monkeypatch.setattr(archive.Writer, "add_table", add_table)
        with pytest.raises(OSError, match="did not read back"):
            saving.save(present, folder / "bad", replace=False)
    checking.check(folder / "good")
    assert [path.name for path in folder.iterdir()] == ["good"]


def test_a_copy_that_does_not_read_back_never_appears(folder, tmp_path):
    daily(folder, datetime.now(UTC))
    (stick := Path(tmp_path, "stick")).mkdir()
    folders.set_second(stick)
    with pytest.raises(CommandError, match="did not read back"):
        saving.copy_latest()
    assert list(stick.iterdir()) == []


def test_a_commit_reaches_the_disk_on_macos_too(db):
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)
