"""Bytes to text, and the signs that a name was read in the wrong encoding."""

import codecs
import math
import re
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
    data = data.removeprefix(codecs.BOM_UTF8)
    if chosen:
        try:
            # A byte that does not fit becomes U+FFFD, which matters only in a column that is kept.
            return Decoded(data.decode(chosen, "replace"), chosen)
        except (LookupError, ValueError):
            raise UnreadableError(
                gettext_noop("There is no encoding called %(encoding)s."), encoding=chosen
            ) from None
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
