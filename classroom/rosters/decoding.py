"""Bytes to text, and the signs that a file is in another format or encoding."""

import codecs
import math
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Final

from charset_normalizer import from_bytes

from classroom.rosters.roster import UnreadableError
from games.rules.messages import gettext_noop

CODE_PAGE: Final = "windows-1252"  # That of every language that the site speaks.
ENCODINGS: Final = {
    "utf-8": gettext_noop("Unicode (UTF-8)"),
    "utf-16-le": gettext_noop("Unicode (UTF-16)"),
    "utf-16-be": gettext_noop("Unicode (UTF-16, big-endian)"),
    "windows-1252": gettext_noop("Western European (Windows-1252)"),
    "macintosh": gettext_noop("Western European (Mac)"),
    "cp850": gettext_noop("Western European (DOS)"),
    "windows-1250": gettext_noop("Central European (Windows-1250)"),
    "windows-1257": gettext_noop("Baltic (Windows-1257)"),
    "windows-1254": gettext_noop("Turkish (Windows-1254)"),
    "windows-1251": gettext_noop("Cyrillic (Windows-1251)"),
    "windows-1253": gettext_noop("Greek (Windows-1253)"),
    "windows-1255": gettext_noop("Hebrew (Windows-1255)"),
    "windows-1256": gettext_noop("Arabic (Windows-1256)"),
    "gb18030": gettext_noop("Simplified Chinese (GB 18030)"),
    "big5": gettext_noop("Traditional Chinese (Big5)"),
    "cp932": gettext_noop("Japanese (Shift JIS)"),
    "cp949": gettext_noop("Korean (Windows-949)"),
}

# With more to choose from, a short list is misread: Muñoz as Muńoz, or Raúl as Chinese in UTF-16.
_DETECTED: Final = {"utf_8": "utf-8", "utf_16": "utf-16", "utf_32": "utf-32", "cp1252": CODE_PAGE}
_UTF8_AS_CODE_PAGE: Final = re.compile(
    f"(?:[ÂÃÄÅÐÑ]|â€)[{bytes(range(0x80, 0xC0)).decode(CODE_PAGE, 'ignore')}]"
)
# What the letters of other code pages look like in ours.
_STRAY_SIGN: Final = re.compile(r"[‚„…†‡ˆ‰‹›˜™¡-©¬®¯±-³µ¶¸¹¼-¿×÷€ƒ]|[a-z][–—•][a-z]|[a-z][ŽŠŒŸ]")

_NOT_A_LIST: Final = gettext_noop(
    "This file is not a class list that Calcroom can read. Use CSV, XLSX or a zip of CSV files."
)
_DOCUMENT: Final = gettext_noop(
    "This is a document, not a spreadsheet. Copy the names from it and paste them."
)
_WEB_PAGE: Final = gettext_noop(
    "This file holds a web page, XML or JSON. Open it in a spreadsheet and save it as XLSX or CSV."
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


@dataclass(frozen=True, slots=True)
class Decoded:
    text: str
    encoding: str
    is_guessed: bool = False


class UnknownEncodingError(UnreadableError):
    def __init__(self, sheet: str) -> None:
        sentence = gettext_noop(
            "This file is not a class list, or it has another encoding. "
            "Choose its encoding, or save it as XLSX."
        )
        super().__init__(sentence, sheet)


def decode(data: bytes, chosen: str | None, sheet: str) -> Decoded:
    if data.startswith(codecs.BOM_UTF8):  # It is believed, even if a byte does not fit.
        data, chosen = data.removeprefix(codecs.BOM_UTF8), chosen or "utf-8"
    if chosen:
        try:
            # A byte that does not fit becomes U+FFFD, which matters only in a column that is kept.
            return Decoded(data.decode(chosen, "replace"), chosen)
        except (LookupError, ValueError):
            sentence = gettext_noop("There is no encoding called %(encoding)s.")
            raise UnreadableError(sentence, encoding=chosen) from None
    # A sample of one letter and no threshold leave only the question of which encoding fits every
    # byte. The library's statistics are for prose, and take Íñigo Ibáñez for noise.
    match = from_bytes(
        data,
        cp_isolation=list(_DETECTED),
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise UnknownEncodingError(sheet)
    encoding = _DETECTED[match.encoding]
    if encoding in ("utf-16", "utf-32"):  # The API's names say which way round the bytes are.
        encoding += "-le" if data.startswith(codecs.BOM_LE) else "-be"
    return Decoded(str(match), encoding, is_guessed=encoding == CODE_PAGE)


def is_garbled(text: str, is_encoding_guessed: bool) -> bool:
    if "\ufffd" in text or _UTF8_AS_CODE_PAGE.search(text):
        return True
    return is_encoding_guessed and bool(_STRAY_SIGN.search(text))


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
        raise UnreadableError(_WEB_PAGE, sheet)
    start = text[:4096]
    if len(_CONTROL_CODE.findall(start)) > 1 + len(start) // 50:
        raise UnknownEncodingError(sheet)
