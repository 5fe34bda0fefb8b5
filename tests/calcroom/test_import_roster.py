import json

import pytest
from django.core.management import CommandError, call_command

from tests.support.rosters import EXPECTED, SAMPLES, as_expected


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_gives_what_is_expected_with_no_database(name, capsys):
    arguments = ("import_roster", SAMPLES / name, "--dry-run", "--json")
    if cause := EXPECTED[name].get("refused"):
        with pytest.raises(CommandError, match=cause):
            call_command(*arguments)
        printed = json.loads(capsys.readouterr().out)
        assert printed["students"] == []
        assert cause in printed["problems"][0]
    else:
        call_command(*arguments)
        printed = json.loads(capsys.readouterr().out)
        assert printed["problems"] == []
        assert as_expected(printed["students"], name) == EXPECTED[name]["students"]


def test_a_refusal_exits_with_1_and_makes_no_database(server):
    finished = server.run("import-roster", "missing.csv", "--dry-run", "--json")
    assert finished.returncode == 1
    assert "Cannot read missing.csv" in json.loads(finished.stdout)["problems"][0]
    assert not list(server.data.glob("*.sqlite3"))


def test_it_imports_for_a_teacher_with_corrections(classroom, tmp_path, monkeypatch):
    monkeypatch.setattr("calcroom.startup.bring_up_to_date", lambda: None)
    (file := tmp_path / "list.csv").write_text("Wróbel;Łucja\nBrook;Otter", "cp1250")
    options = ["--encoding=cp1250", "--column=first=2", "--column=last=1", "--class=class 4"]
    with pytest.raises(CommandError, match="--teacher"):
        call_command("import_roster", file, *options)
    call_command("import_roster", file, *options, "--teacher=teacher", "--dry-run")
    assert not classroom.enrolments.exists()
    call_command("import_roster", file, *options, "--teacher=teacher")
    assert [e.student.name for e in classroom.enrolments.all()] == ["Łucja Wróbel", "Otter Brook"]
