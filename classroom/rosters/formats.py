"""Know the files that cannot be read, so as to say what to do instead."""

import re
from collections.abc import Collection
from typing import Final

from classroom.rosters.decoding import UnknownEncodingError
from classroom.rosters.roster import UnreadableError
from games.rules.messages import gettext_noop

_NOT_A_LIST: Final = gettext_noop(
    "This file is not a class list that Calcroom can read. Use CSV, XLSX or a zip of CSV files."
)
_DOCUMENT: Final = gettext_noop(
    "This is a document, not a spreadsheet. Copy the names from it and paste them."
)
_BY_START: Final = {
    b"%PDF": gettext_noop(
        "This is a PDF. Copy the names from it and paste them, or export the list as CSV."
    ),
    b"\xd0\xcf\x11\xe0": gettext_noop(
        "This is an old Office file (.xls), or one with a password. "
        "Save it as XLSX or CSV, with no password."
    ),
    b"{\\rtf": _DOCUMENT,
    **dict.fromkeys((b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\x1f\x8b", b"Rar!"), _NOT_A_LIST),
}
_BY_PACKED_FILE: Final = {
    "content.xml": gettext_noop("This is an OpenDocument file (.ods). Save it as XLSX or CSV."),
    "Index/Document.iwa": gettext_noop("This is a Numbers file. Export it as Excel or CSV."),
    "xl/workbook.bin": gettext_noop("This is a binary workbook (.xlsb). Save it as XLSX or CSV."),
    "word/document.xml": _DOCUMENT,
}
_MARKUP: Final = re.compile(r'(?i)\s*(?:<(?:\?xml|!doctype|html|table|meta)|\{\s*"|\[\s*[{\["])')
_CONTROL_CODE: Final = re.compile("[\x00-\x08\x0e-\x19]")


def check_start(data: bytes) -> None:
    for start, advice in _BY_START.items():
        if data.startswith(start):
            raise UnreadableError(advice)


def check_packed_files(paths: Collection[str]) -> None:
    for path, advice in _BY_PACKED_FILE.items():
        if any(f"/{each}".endswith(f"/{path}") for each in paths):
            raise UnreadableError(advice)


def check_text(text: str, sheet: str) -> None:
    if _MARKUP.match(text):
        raise UnreadableError(
            gettext_noop(
                "This file holds a web page, XML or JSON. "
                "Open it in a spreadsheet and save it as XLSX or CSV."
            ),
            sheet,
        )
    start = text[:4096]
    if len(_CONTROL_CODE.findall(start)) > 1 + len(start) // 50:
        raise UnknownEncodingError(sheet)
