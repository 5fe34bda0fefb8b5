"""The sample class lists, and others made on the spot."""

import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from classroom.rosters.reading import read_roster
from classroom.rosters.roster import Corrections
from tests.support.processes import ROOT

SAMPLES = ROOT / "tests/cases/rosters"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))
TODAY = (2026, 10, 15)


def as_expected(students, name):
    """These, with only what the sample's entry states. Some leave the ID open."""
    stated = EXPECTED[name]["students"][0]
    return [{key: student[key] for key in stated} for student in students]


def as_bytes(data):
    return data.encode() if isinstance(data, str) else data


def read(data, **corrections):
    return read_roster(as_bytes(data), Corrections(**corrections), TODAY)


def listed(data, **corrections):
    """Each student as "name|ID|class|class", from a list that has no problems."""
    roster = read(data, **corrections)
    assert list(map(str, roster.problems)) == []
    return ["|".join([s.name, s.school_id, *s.classes]).rstrip("|") for s in roster.students]


def refusal(data, **corrections):
    roster = read(data, **corrections)
    assert roster.students == []
    return " ".join(map(str, roster.problems))


def notes(data):
    return " ".join(map(str, read(data).notes))


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(file := io.BytesIO(), "w", method) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return file.getvalue()


def unzipped(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def workbook(sheets, change=None):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    book.save(file := io.BytesIO())
    return file.getvalue()
