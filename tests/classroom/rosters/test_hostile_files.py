"""Files that are made to be costly are refused by name, before the costly part."""

import openpyxl
import pytest

from benchmarks.hostile_files import HOSTILE_FILES, NAME, ROW, parts, workbook
from classroom.rosters import limits
from classroom.rosters.names import tidy
from tests.support.rosters import listed, notes, refusal, zipped


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("wide-row.xlsx", "A row has more than 16384 cells"),
        ("long-string.xlsx", "too long to read"),
        ("many-styles.xlsx", "more than 131000 formats"),
        ("many-sheets.xlsx", "more than 500 sheets"),
        ("deep.xlsx", "nested more than 100 deep"),
        ("entities.xlsx", "DOCTYPE"),
    ],
)
def test_a_workbook_is_refused_before_it_is_loaded(name, cause, monkeypatch):
    monkeypatch.setattr(openpyxl, "load_workbook", lambda *_, **__: pytest.fail("It was loaded."))
    assert cause in refusal(HOSTILE_FILES[name]())


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("far-columns.xlsx", "more than 2000000 cells"),
        ("repeated-rows.ods", "OpenDocument"),
        ("wide-row.zip", "students.csv: Line 2 has more than 200000 characters"),
        ("one-word.txt", "Line 1 has more than 200000 characters"),
        ("empty-rows.csv", "more than 1048576 rows"),
    ],
)
def test_the_refusal_names_the_cause(name, cause):
    assert cause in refusal(HOSTILE_FILES[name]())


def merged(cells):
    return f'<mergeCells><mergeCell ref="{cells}"/></mergeCells>'


@pytest.mark.parametrize(
    ("limit", "data", "cause"),
    [
        ("MAX_TAGS", workbook(strings="<si/>" * 1000), "XML tags"),
        ("MAX_HEIGHT", workbook(f'{ROW}<row r="4000000000">{NAME}</row>'), "rows"),
        ("MAX_CELLS", workbook(after=merged("A1:A1048576")), "cells"),
        ("MAX_CELLS", workbook(f"<row>{NAME * 99}</row>{ROW * 19}", merged("CU1:CU20")), "cells"),
        ("MAX_PLACES", "Name,Classes\n" + "Otter,A|B|C|D|E|F|G|H|I|J\n" * 101, "places"),
        (
            "MAX_LISTED_CLASSES",
            "Name,Class\n" + "".join(f"Kit,{n}A\n" for n in range(1001)),
            "classes",
        ),
    ],
    ids=["tags", "far row", "long merge", "far merge", "places", "classes"],
)
def test_each_count_is_held_to_its_limit(limit, data, cause, monkeypatch):
    monkeypatch.setattr(limits, limit, 1000)
    assert f"1000 {cause}" in refusal(data)


def test_a_shared_text_counts_each_time_that_it_is_shown(monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", limits.MEGABYTE)
    rows, text = '<row><c t="s"><v>0</v></c></row>' * 600, f"<si><t>{'a' * 2000}</t></si>"
    assert "unpacks to more than 1 MB" in refusal(workbook(rows, strings=text))


def test_headings_cannot_change_without_end(monkeypatch):
    monkeypatch.setattr(limits, "MAX_STACKED_LISTS", 3)
    assert "change more than 3 times" in refusal("Name,ID\nOtter,1\nID,Name\n2,Wren\n" * 3)


def test_a_hidden_row_is_found_by_its_attribute_and_not_by_searching():
    assert listed(HOSTILE_FILES["repeated-attribute.xlsx"]()) == ["Otter Brook"]
    assert "hidden" in notes(workbook(f"<row hidden='1'>{NAME}</row>"))
    assert notes(workbook(f"""<row a='hidden="1"'>{NAME}</row>""")) == ""


def test_a_workbooks_other_contents_are_not_held_against_it():
    others = {
        "xl/calcChain.xml": f"<calcChain>{'<c/>' * 20_000}</calcChain>",
        "xl/printerSettings/printerSettings1.bin": bytes(600_000),
        "customXml/item1.xml": f"<query>{'A' * 600_000}</query>",
    }
    assert listed(zipped(parts() | others)) == ["Otter Brook"]


def test_accents_are_composed_only_in_what_could_be_a_name():
    assert tidy("e\u0301" * 100) == "é" * 100
    assert tidy(marks := "a" + "\u0301\u0316" * 1000) == marks
    assert listed("Zoe\u0308 Brook, " * 50 + "Otter Brook")[0] == "Zoë Brook"
