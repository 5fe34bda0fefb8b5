"""Every sample, as other programs would save it."""

import csv
import io

import pytest

from classroom.rosters.decoding import decode
from tests.support.rosters import EXPECTED, SAMPLES, as_expected, read, unzipped, zipped

READABLE = [name for name in EXPECTED if "students" in EXPECTED[name] and ".xlsx" not in name]


def saved_again(data, separator, ending, encoding):
    text = decode(data, None, "").text
    if own := next((each for each in "\t;," if each in text.splitlines()[-1]), None):
        rows = list(csv.reader(io.StringIO(text), delimiter=own))
        if len(rows) > 1:
            csv.writer(file := io.StringIO(), delimiter=separator).writerows(rows)
            text = file.getvalue()
    text = ending.join(text.splitlines())
    try:
        return text.encode(encoding)
    except UnicodeEncodeError:
        return text.encode()


@pytest.mark.parametrize("name", READABLE)
def test_any_separator_line_end_and_encoding(name):
    data = (SAMPLES / name).read_bytes()
    for way in [
        (",", "\r\n", "utf-8-sig"),
        (";", "\r\n", "cp1252"),
        ("\t", "\n", "utf-8"),  # As a spreadsheet's cells are pasted.
        ("\t", "\r\n", "utf-16"),
        ("|", "\r", "utf-8"),
    ]:
        if name.endswith(".zip"):
            again = zipped({path: saved_again(each, *way) for path, each in unzipped(data).items()})
        else:
            again = saved_again(data, *way)
        students = [
            {"name": each.name, "id": each.school_id or None, "classes": list(each.classes)}
            for each in read(again).students
        ]
        assert as_expected(students, name) == EXPECTED[name]["students"], way
