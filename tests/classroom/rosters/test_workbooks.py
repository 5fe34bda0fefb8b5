from datetime import date

import pytest

from tests.support.rosters import listed, notes, refusal, unzipped, workbook, zipped


@pytest.mark.parametrize(
    ("value", "number_format", "id"),
    [
        (731, "General", "731"),
        (731.0, "0.00", "731"),
        (731, "00000", "00731"),
        (123456, "000", "123456"),
        (731, '"S"00\\-000', "S00-731"),
        (123456789012, "General", "123456789012"),
        ("731", "00000", "00731"),
        ("007", "@", "007"),
    ],
)
def test_an_id_reads_as_the_spreadsheet_shows_it(value, number_format, id):
    def format_it(book):
        book.active["B2"].number_format = number_format

    assert listed(workbook({"A": [["Name", "ID"], ["Otter", value]]}, format_it)) == [f"Otter|{id}"]


def test_merged_cells_hidden_sheets_and_formulas_in_other_columns():
    def change(book):
        book["Old"].sheet_state = "hidden"
        book["List"].merge_cells("A1:C1")
        book["List"].merge_cells("B3:B4")
        book["List"].row_dimensions[4].hidden = True

    rows = [["Otters"], ["Name", "Class", "Sum"], ["Otter", "4A", "=1+1"], ["Wren"]]
    data = workbook({"Help": [["Fill it in"]], "Old": [["Name"], ["Lynx"]], "List": rows}, change)
    assert listed(data) == ["Otter||4A", "Wren||4A"]
    assert "hidden or filtered" in notes(data)


def test_each_sheet_is_a_class_unless_one_is_chosen():
    people = {"4A": "Otter", "Staff": "Heron", "4B": "Wren"}
    data = workbook({title: [["Name"], [name]] for title, name in people.items()})
    assert listed(data) == ["Otter||4A", "Wren||4B"]
    assert listed(data, sheet="4B") == ["Wren"]
    assert "no sheet" in refusal(data, sheet="4C")


def test_a_formula_reads_as_its_saved_result():
    files = unzipped(workbook({"A": [["Name", "ID"], ["Otter", "=6+1"]]}))
    assert "Row 2 has a formula with no saved result" in refusal(zipped(files))
    path = "xl/worksheets/sheet1.xml"
    files[path] = files[path].replace(b"<v />", b"<v>7</v>").replace(b"<v></v>", b"<v>7</v>")
    assert listed(zipped(files)) == ["Otter|7"]


@pytest.mark.parametrize(("value", "cause"), [(date(2030, 5, 1), "a date"), (1e17, "rounded")])
def test_an_id_that_the_spreadsheet_has_spoilt_is_refused(value, cause):
    assert cause in refusal(workbook({"A": [["Name", "ID"], ["Otter", value]]}))


def test_xml_that_declares_entities_is_not_parsed():
    files = unzipped(workbook({"A": [["Name"], ["Otter"]]}))
    path = "xl/worksheets/sheet1.xml"
    files[path] = b'<!DOCTYPE a [<!ENTITY b "c">]>' + files[path]
    assert "damaged" in refusal(zipped(files))
