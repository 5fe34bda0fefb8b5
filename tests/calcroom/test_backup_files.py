"""What `restore` makes of a bad file. The database is out of bounds here, so none is touched."""

import json
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command

from calcroom.backups import archive, tables
from calcroom.storage import datafolder, versions
from tests.support.backups import OLD_BACKUP, manifest_of, members_of, sealed

WHOLE = OLD_BACKUP.read_bytes()
MEMBERS = members_of(OLD_BACKUP)
MANIFEST = manifest_of(OLD_BACKUP)
MOVES = "tables/games_move.jsonl"


def with_manifest(**changes):
    return sealed(MEMBERS | {"manifest.json": json.dumps(MANIFEST | changes)})


def refusal_of(path):
    with pytest.raises(CommandError) as refused:
        call_command("restore", path, "--replace")
    [line] = str(refused.value).splitlines()
    return line


BAD_FILES = {
    "empty": (b"", "is empty"),
    "a roster": (b"name\nOtter Brook\n" * 9, "is not a backup"),
    "another archive": (sealed({"notes.txt": "Otter"}), "is not a backup"),
    "cut short": (WHOLE[:-1], "is damaged"),
    "only begun": (WHOLE[:60], "is damaged"),
    "added to": (WHOLE + b"\n", "is damaged"),
    "no manifest": (sealed({"calcroom-backup-format": "1"}), "is damaged"),
    "no key": (with_manifest(secret_key=""), "is damaged"),
    "no tables": (with_manifest(migrations=[], tables={}), "is damaged"),
    "a row short": (sealed(MEMBERS | {MOVES: MEMBERS[MOVES].partition(b"\n")[2]}), "is damaged"),
    "a wrong row": (sealed(MEMBERS | {MOVES: b"[1]\n"}), "is damaged"),
    "a later format": (sealed({"calcroom-backup-format": "2"}), "newer version"),
    "a later schema": (with_manifest(migrations=[["games", "9999_later"]]), "newer version"),
}


@pytest.mark.parametrize("case", BAD_FILES)
def test_a_bad_file_is_refused_with_the_reason(tmp_path, case):
    content, reason = BAD_FILES[case]
    (tmp_path / "file").write_bytes(content)
    assert reason in refusal_of(tmp_path / "file")


def test_a_folder_and_a_missing_file_are_named_as_such(tmp_path):
    assert "is a folder" in refusal_of(tmp_path)
    assert "does not exist" in refusal_of(tmp_path / "missing")


def test_a_flipped_bit_is_found_anywhere(tmp_path):
    for at in (*range(100), *range(100, len(WHOLE), 101), *range(-100, 0)):
        flipped = bytearray(WHOLE)
        flipped[at] ^= 1
        (path := tmp_path / str(at)).write_bytes(flipped)
        with pytest.raises(CommandError, match=r"damaged|not a backup"), archive.reading(path):
            pass


def test_a_backup_that_unpacks_to_more_than_is_free_is_refused(monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda folder: SimpleNamespace(free=len(WHOLE)))
    assert "more than is free" in refusal_of(OLD_BACKUP)


def test_another_key_in_the_environment_is_refused(monkeypatch):
    monkeypatch.setenv("CALCROOM_SECRET_KEY", "another")
    assert "CALCROOM_SECRET_KEY is not the backup's key" in refusal_of(OLD_BACKUP)


@pytest.mark.parametrize("key", ["two words", " spaced\r\n", "clé", "percent-encoded:%41"])
def test_any_key_from_the_environment_survives_the_key_file(tmp_path, key):
    with datafolder.changing_key(tmp_path, key):
        assert datafolder.is_changing_key(tmp_path)
    assert datafolder.secret_key(tmp_path) == key


def test_a_backup_can_hold_every_type_of_column():
    models = apps.get_models(include_auto_created=True)
    fields = [field for model in models for field in model._meta.local_concrete_fields]
    unknown = {
        str(field): kind
        for field in fields
        if (kind := tables._kind_of(field)) not in tables._TYPES
    }
    assert not unknown, "Add the type to `calcroom.backups.tables`, for both databases."


def test_every_column_of_every_model_has_a_place_in_a_backup():
    assert {table.name: table.columns for table in tables.tables_at(versions.latest())} == {
        model._meta.db_table: sorted(field.column for field in model._meta.local_concrete_fields)
        for model in apps.get_models(include_auto_created=True)
        if model._meta.app_label != "axes"
    }


def test_migrations_that_a_library_has_since_squashed_are_not_newer(
    monkeypatch, settings, tmp_path
):
    (tmp_path / "squashed").mkdir()
    (tmp_path / "squashed/__init__.py").touch()
    (tmp_path / "squashed/0001_all.py").write_text(
        "from django.db import migrations\n"
        "class Migration(migrations.Migration): replaces = [('sessions', '0001_initial')]"
    )
    monkeypatch.syspath_prepend(tmp_path)
    settings.MIGRATION_MODULES = {"sessions": "squashed"}
    assert versions.recognise([("sessions", "0001_initial")], "It") == {("sessions", "0001_all")}
