"""CPU time and peak memory of reading class lists that are made to be costly.

python -m benchmarks.hostile_files [FILE...]
"""

import io
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from classroom.limited_process import LimitedProcess
from classroom.rosters.limits import (
    MAX_FILE_BYTES,
    MAX_MEMORY_BYTES,
    MAX_ROWS,
    MAX_SECONDS,
    MEGABYTE,
)
from classroom.rosters.reading import read_roster

SHEET = "xl/worksheets/sheet1.xml"
XMLNS = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
NAME = '<c t="inlineStr"><is><t>Otter Brook</t></is></c>'
ROW = f"<row>{NAME}</row>"
STRINGS_TYPE = (
    '<Override PartName="/xl/strings.xml" ContentType="application/'
    'vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"/></Types>'
)


def zipped(files: dict[str, str] | dict[str, bytes]) -> bytes:
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return file.getvalue()


def parts(rows: str = ROW, after: str = "", strings: str = "") -> dict[str, str]:
    """The packed files of a workbook of one sheet."""
    Workbook().save(file := io.BytesIO())
    with ZipFile(file) as archive:
        files = {path: archive.read(path).decode() for path in archive.namelist()}
    return files | {
        "[Content_Types].xml": files["[Content_Types].xml"].replace("</Types>", STRINGS_TYPE),
        "xl/strings.xml": f"<sst {XMLNS}>{strings}</sst>",
        SHEET: f"<worksheet {XMLNS}><sheetData>{rows}</sheetData>{after}</worksheet>",
    }


def workbook(rows: str = ROW, after: str = "", strings: str = "") -> bytes:
    return zipped(parts(rows, after, strings))


def workbook_with(path: str, before: str, added: str, rows: str = ROW) -> bytes:
    files = parts(rows)
    return zipped(files | {path: files[path].replace(before, added + before, 1)})


def filled(piece: str, start: str = "", end: str = "") -> bytes:
    """Text of nearly the largest size that is taken."""
    return (start + piece * ((MAX_FILE_BYTES - 100) // len(piece.encode())) + end).encode()


def _entities() -> bytes:
    levels = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    doctype = f'<!DOCTYPE worksheet [<!ENTITY e0 "Otter">{levels}]>'
    return workbook_with(SHEET, "<worksheet", doctype, ROW.replace("Otter", "&e9;"))


def _sheets() -> bytes:
    sheets = "".join(f'<sheet name="S{n}" sheetId="{n}" r:id="rId1"/>' for n in range(2, 20_000))
    return workbook_with("xl/workbook.xml", "</sheets>", sheets, ROW * 1000)


def _attributes() -> bytes:
    return workbook("<row " + " ".join(f'a{n}=""' for n in range(1_500_000)) + "/>")


def _class_for_each_row() -> bytes:
    rows = (f"Otter Brook,{n}A\n" for n in range(MAX_ROWS - 1))
    return f"Name,Class\n{''.join(rows)}".encode()


def _district() -> bytes:
    rows = (f"Otter,Brook,S{n},{n // 25}A,2016-05-04,F\n" for n in range(MAX_ROWS - 1))
    return f"First name,Last name,ID,Class,Date of birth,Gender\n{''.join(rows)}".encode()


def _district_workbook() -> bytes:
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for line in _district().decode().splitlines():
        sheet.append(line.split(","))
    book.save(file := io.BytesIO())
    return file.getvalue()


HOSTILE_FILES: dict[str, Callable[[], bytes]] = {
    "repeated-attribute.xlsx": lambda: workbook(ROW + "<row a='" + 'hidden="1" ' * 28_000 + "'/>"),
    "wide-row.xlsx": lambda: workbook(f"<row>{'<c/>' * 4_500_000}</row>"),
    "many-attributes.xlsx": _attributes,
    "many-strings.xlsx": lambda: workbook(strings="<si/>" * 3_900_000),
    "long-string.xlsx": lambda: workbook(
        '<row><c t="s"><v>0</v></c></row>' * 40_000, strings=f"<si><t>{'7' * 15_000_000}</t></si>"
    ),
    "repeated-string.xlsx": lambda: workbook(
        ("<row>" + '<c t="s"><v>0</v></c>' * 20 + "</row>") * 30_000,
        strings=f"<si><t>{'Otter Brook ' * 200}</t></si>",
    ),
    "many-styles.xlsx": lambda: workbook_with("xl/styles.xml", "</cellXfs>", "<xf/>" * 900_000),
    "many-sheets.xlsx": _sheets,
    "far-row.xlsx": lambda: workbook(f'{ROW}<row r="4000000000">{NAME}</row>'),
    "far-columns.xlsx": lambda: workbook('<row><c r="XFD1"/></row>' * 40_000),
    "long-merge.xlsx": lambda: workbook(
        after="<mergeCells>" + '<mergeCell ref="A1:A1048576"/>' * 1000 + "</mergeCells>"
    ),
    "deep.xlsx": lambda: workbook("<a>" * 2_500_000 + "</a>" * 2_500_000),
    "entities.xlsx": _entities,
    "repeated-rows.ods": lambda: zipped(
        {"content.xml": '<table:table-row table:number-rows-repeated="999999999"/>'}
    ),
    "unpacks-large.zip": lambda: zipped({"students.csv": bytes(100 * MEGABYTE)}),
    "many-files.zip": lambda: zipped({str(n): "" for n in range(55_000)}),
    "wide-row.zip": lambda: zipped({"students.csv": "Name,ID\n" + "ab," * 6_500_000}),
    "wide-row.csv": lambda: filled(",", "Name,ID\n"),
    "wide-headings.csv": lambda: filled("Name,ID," * 500 + "\n"),
    "empty-rows.csv": lambda: filled("\n", "Name\n", "Otter"),
    "open-quote.csv": lambda: filled("Otter,7\n", 'Name,ID\n"'),
    "many-classes.csv": lambda: filled(
        f"Otter,{'|'.join(map(str, range(500)))}\n", "Name,Classes\n"
    ),
    "class-for-each-row.csv": _class_for_each_row,
    "all-left-out.csv": lambda: b"Name,Role\nWren,student\n" + b"Otter,teacher\n" * (MAX_ROWS - 2),
    "stacked-headings.csv": lambda: b"Name,ID\nOtter,1\nID,Name\n2,Wren\n" * (MAX_ROWS // 4),
    "one-line.txt": lambda: filled("Otter Brook, "),
    "one-word.txt": lambda: filled("a"),
    "spaces.txt": lambda: filled(" ", 'a"', "b"),
    "long-lines.txt": lambda: filled("a - (" * 390 + "\n"),
    "digits.txt": lambda: filled("1" * 1990 + " a\n"),
    "accents.txt": lambda: filled("a" + "\u0301\u0316" * 990 + "\n"),
}
LARGEST_LISTS = {"district.csv": _district, "district.xlsx": _district_workbook}


def _measure(data: bytes) -> str:
    started = time.process_time()
    roster = read_roster(data)
    seconds = time.process_time() - started
    peak = int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) // 1024
    outcome = str(roster.problems[0]) if roster.problems else f"{len(roster.students)} students"
    return f"{seconds:.2f} | {peak} | {outcome[:70]}"


def main() -> None:
    files = HOSTILE_FILES | LARGEST_LISTS
    print("| File | KB | CPU, s | Peak memory, MB | Outcome |\n| --- | --- | --- | --- | --- |")
    for name in sys.argv[1:] or files:
        data = files[name]()
        process = LimitedProcess(MAX_SECONDS, MAX_MEMORY_BYTES)  # A new one, for its own peak.
        try:
            figures = process.call(partial(_measure, data))
        except (TimeoutError, MemoryError) as limit:
            figures = f"| | {type(limit).__name__}"
        process.stop()
        print(f"| `{name}` | {len(data) // 1024} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
