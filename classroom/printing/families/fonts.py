"""Find a font that has a text's letters: the one that is installed with us, or the machine's."""

import os
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Final

import pymupdf_fonts
import uharfbuzz as hb

_ENDINGS: Final = (".ttf", ".otf", ".ttc", ".otc")
_OUTLINES: Final = {"glyf", "CFF ", "CFF2"}
_NEEDED: Final = {"OS/2", "post", "name"}
_IN_COLOUR: Final = {"COLR", "CBDT", "sbix", "SVG "}
# These claim every letter, and draw a box or nothing.
_STAND_INS: Final = ("lastresort", "blank", "notdef")
_NOT_TO_BE_EMBEDDED: Final = 0x0002 | 0x0100 | 0x0200  # Of the OS/2 table's fsType.


@dataclass(frozen=True, slots=True)
class Font:
    source: str | Path  # A name in pymupdf-fonts, or a file.
    index: int = 0

    def face(self) -> Any:
        if isinstance(self.source, str):
            return _packaged(self.source)
        return hb.Face(hb.Blob.from_file_path(self.source), self.index)

    def opened(self) -> Any:
        return _opened(self)

    def covers(self, text: str) -> bool:
        font = hb.Font(self.face())
        return all(font.get_nominal_glyph(ord(each)) for each in text if not is_unseen(each))

    def cut_to(self, letters: set[str]) -> bytes:
        """HarfBuzz takes milliseconds over a large font, where the PDF library takes seconds."""
        face, wanted = self.face(), hb.SubsetInput()
        wanted.unicode_set.update({ord(each) for each in {" ", *letters}})
        wanted.flags = hb.SubsetFlags.DOWNGRADE_CFF2
        wanted.layout_feature_tag_set.clear()  # Names are shaped with the whole font.
        if face.has_var_data:
            wanted.pin_all_axes_to_default(face)
        return bytes(wanted.subset(face).blob.data)


# FiraGO: Latin, Greek, Cyrillic, Arabic, Hebrew, Devanagari, Thai and Georgian.
REGULAR: Final = Font("figo")
BOLD: Final = Font("figbo")


def is_unseen(character: str) -> bool:
    """Joiners and variation selectors only steer their neighbours."""
    is_selector = "VARIATION SELECTOR" in unicodedata.name(character, "")
    return is_selector or unicodedata.category(character) == "Cf"


def font_for(text: str, usual: Font) -> Font | None:
    return usual if usual.covers(text) else _on_this_machine(text, usual == BOLD, font_folders())


def font_folders() -> tuple[Path, ...]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111  # Path.home() fails without a home.
    if sys.platform == "win32":
        return (
            Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"),
            home / "AppData/Local/Microsoft/Windows/Fonts",
        )
    if sys.platform == "darwin":
        return Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"
    shared = Path("/usr/share/fonts"), Path("/usr/local/share/fonts")
    return *shared, home / ".local/share/fonts", home / ".fonts"


@cache
def _packaged(name: str) -> Any:
    return hb.Face(pymupdf_fonts.myfont(name))


@lru_cache(maxsize=32)
def _opened(font: Font) -> Any:
    opened = hb.Font(font.face())
    opened.set_variations({"wght": 500})  # Some variable fonts start as a hairline.
    return opened


@lru_cache(maxsize=256)
def _on_this_machine(text: str, is_bold: bool, folders: tuple[Path, ...]) -> Font | None:
    return next((font for font in _installed(is_bold, folders) if font.covers(text)), None)


@cache
def _installed(is_bold: bool, folders: tuple[Path, ...]) -> list[Font]:
    """The nearest in style to ours come first."""

    def unlikeness(path: Path) -> tuple[bool, bool, bool, str]:
        name = path.name.lower()
        is_styled = any(word in name for word in ("italic", "oblique", "mono", "thin", "light"))
        return is_styled, "sans" not in name, ("bold" in name) != is_bold, name

    files = (
        Path(place, name)
        for folder in folders
        for place, _folders, names in os.walk(folder)
        for name in names
        if name.lower().endswith(_ENDINGS) and not any(word in name.lower() for word in _STAND_INS)
    )
    return [font for path in sorted(files, key=unlikeness) for font in _usable_in(path)]


def _usable_in(path: Path) -> Iterator[Font]:
    try:
        count = Font(path).face().count
    except hb.HarfBuzzError:  # It cannot be read.
        return
    for font in (Font(path, index) for index in range(count)):
        face = font.face()
        tables = set(face.table_tags)
        if tables & _OUTLINES and tables >= _NEEDED and not tables & _IN_COLOUR:
            rights = int.from_bytes(face.reference_table("OS/2").data[8:10])
            if not rights & _NOT_TO_BE_EMBEDDED:
                yield font
