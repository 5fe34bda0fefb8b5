"""A backup, upgrade or restore that cannot finish says so, and leaves nothing half done."""

from contextlib import suppress

from calcroom.storage import datafolder
from tests.calcroom.test_commands import one_line
from tests.support.backups import OLD_BACKUP, OLD_RELEASE, everything_in, opened, run_after
from tests.test_released_data import unpack_database


def run_on_a_full_disk(site, *arguments):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))"
    return one_line(run_after(limit, site, *arguments))


def test_a_full_disk_gets_one_line_and_leaves_nothing_half_done(server):
    unpack_database(server, OLD_RELEASE)
    with opened(server) as database:
        database.execute("UPDATE classroom_attempt SET written = hex(randomblob(9000))")
    before = everything_in(server)
    assert "Cannot back up" in run_on_a_full_disk(server, "backup", "file")
    assert "was not upgraded" in run_on_a_full_disk(server, "rebuild-skills")
    assert everything_in(server) == before
    assert [*server.folder.iterdir(), *(server.data / "backups").iterdir()] == [server.data]


def test_a_restore_on_a_full_disk_leaves_a_new_site_empty(server):
    assert "Cannot restore" in run_on_a_full_disk(server, "restore", OLD_BACKUP)
    assert server.query("SELECT * FROM sqlite_master") == []
    assert [path.name for path in server.data.glob("secret_key*")] == ["secret_key"]


def test_a_restore_cut_off_before_its_key_is_in_place_stops_other_commands(server):
    server.data.mkdir()
    with suppress(KeyboardInterrupt), datafolder.changing_key(server.data, "restored"):
        raise KeyboardInterrupt
    assert "Run it again" in one_line(server.run("backup", "monday"))


def test_backup_says_when_there_is_no_data_and_makes_none(server):
    assert "no data to back up" in one_line(server.run("backup", "monday"))
    assert server.query("SELECT * FROM sqlite_master") == []
    assert not (server.folder / "monday").exists()
