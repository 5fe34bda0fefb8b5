"""Bytes to text, by a fixed order of rules. Statistical guessers turn Muñoz into Muńoz."""

import codecs
import re
from dataclasses import dataclass
from typing import Final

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

_MARKS: Final = {  # UTF-32's comes first, since it begins with UTF-16's.
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_UTF8_AS_CODE_PAGE: Final = re.compile(
    f"(?:[ÂÃÄÅÐÑ]|â€)[{bytes(range(0x80, 0xC0)).decode(CODE_PAGE, 'ignore')}]"
)
# What the letters of other code pages look like in ours.
_STRAY_SIGN: Final = re.compile(r"[‚„…†‡ˆ‰‹›˜™¡-©¬®¯±-³µ¶¸¹¼-¿×÷€ƒ]|[a-z][–—•][a-z]|[a-z][ŽŠŒŸ]")


@dataclass(frozen=True, slots=True)
class Decoded:
    text: str
    encoding: str
    is_guessed: bool = False


def decode(data: bytes, chosen: str | None = None) -> Decoded:
    """A byte that does not fit becomes U+FFFD, which matters only in a column that is kept."""
    mark = next((each for each in _MARKS if data.startswith(each)), b"")
    data = data.removeprefix(mark)
    if encoding := chosen or _MARKS.get(mark) or _unmarked_utf16(data):
        try:
            return Decoded(data.decode(encoding, "replace"), encoding)
        except (LookupError, ValueError):
            raise UnreadableError(
                gettext_noop("There is no encoding called %(encoding)s."), encoding=encoding
            ) from None
    try:
        return Decoded(data.decode("utf-8"), "utf-8")
    except UnicodeDecodeError:
        return Decoded(data.decode(CODE_PAGE, "replace"), CODE_PAGE, is_guessed=True)


def is_garbled(text: str, is_encoding_guessed: bool) -> bool:
    if "\ufffd" in text or _UTF8_AS_CODE_PAGE.search(text):
        return True
    return is_encoding_guessed and bool(_STRAY_SIGN.search(text))


def _unmarked_utf16(data: bytes) -> str | None:
    """Its spaces, separators and line ends each have a zero byte, always on the same side."""
    start = data[:4096]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) * 20 <= len(start) or abs(even - odd) < 2:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"
