"""Set a name in any script: in lines, in runs with one font and direction, and as outlines.

The PDF library can shape text too, but it starts afresh at each vowel mark, which parts the
letters of an Arabic word.
"""

import unicodedata
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

import uharfbuzz as hb
from fpdf.bidi import BidiParagraph
from fpdf.drawing import PaintedPath
from fpdf.enums import TextDirection
from fpdf.unicode_script import UnicodeScript, get_unicode_script

from classroom.printing.families.fonts import Font, font_for, is_unseen

Point = tuple[float, float]


@dataclass(frozen=True)
class Run:
    text: str
    font: Font
    is_rtl: bool

    @cached_property
    def glyphs(self) -> list[tuple[int, Any]]:
        """Each one's number in the font, and its position. From left to right."""
        buffer = hb.Buffer()
        buffer.add_str(self.text)
        buffer.direction = "rtl" if self.is_rtl else "ltr"
        buffer.guess_segment_properties()
        hb.shape(self.font.opened(), buffer)
        numbers = [info.codepoint for info in buffer.glyph_infos]
        return list(zip(numbers, buffer.glyph_positions or (), strict=True))

    @property
    def width(self) -> float:
        """In ems."""
        advance = sum(position.x_advance for _glyph, position in self.glyphs)
        return float(advance / self.font.opened().face.upem)

    @property
    def is_plain(self) -> bool:
        """Shaping changes nothing, so it can be set as ordinary text, which is much quicker."""
        font = self.font.opened()
        usual = [font.get_nominal_glyph(ord(each)) or 0 for each in self.text]
        shaped = [(glyph, at.x_advance, at.x_offset, at.y_offset) for glyph, at in self.glyphs]
        unshaped = [(glyph, font.get_glyph_h_advance(glyph), 0, 0) for glyph in usual]
        return shaped == unshaped and not font.face.has_var_data

    def trace(self, path: PaintedPath, x: float, baseline: float, em: float) -> None:
        font = self.font.opened()
        scale = em / font.face.upem
        for glyph, position in self.glyphs:
            origin = x + position.x_offset * scale, baseline - position.y_offset * scale
            font.draw_glyph_with_pen(glyph, _Pen(path, origin, scale))
            x += position.x_advance * scale


@dataclass(frozen=True, slots=True)
class _Pen:
    """HarfBuzz chooses these names. A font's y runs up, and the page's down."""

    path: PaintedPath
    origin: Point
    scale: float

    def moveTo(self, point: Point) -> None:  # noqa: N802
        self.path.move_to(*self._placed(point))

    def lineTo(self, point: Point) -> None:  # noqa: N802
        self.path.line_to(*self._placed(point))

    def qCurveTo(self, control: Point, end: Point) -> None:  # noqa: N802
        self.path.quadratic_curve_to(*self._placed(control), *self._placed(end))

    def curveTo(self, first: Point, second: Point, end: Point) -> None:  # noqa: N802
        self.path.curve_to(*self._placed(first), *self._placed(second), *self._placed(end))

    def closePath(self) -> None:  # noqa: N802
        self.path.close()

    def _placed(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] - point[1] * self.scale


@dataclass(frozen=True, slots=True)
class Letter:
    """A character with the marks that belong to it. A line never breaks inside one."""

    text: str
    font: Font
    script: UnicodeScript


def spell(name: str, usual: Font) -> list[Letter] | None:
    """None if some letter is in no font. A word keeps to one font if it can, so that it joins."""
    letters, script = [], UnicodeScript.COMMON
    for _is_space, characters in groupby(name, str.isspace):
        word = "".join(characters)
        whole = font_for(word, usual)
        for text in _clusters(word):
            font = whole or font_for(text, usual)
            if font is None:
                return None
            if (own := get_unicode_script(text[0])) != UnicodeScript.COMMON:
                script = own
            letters.append(Letter(text, font, script))
    return letters


def is_right_to_left(letters: list[Letter]) -> bool:
    return BidiParagraph(_text_of(letters)).base_direction == TextDirection.RTL


def lines_of(letters: list[Letter], room: float, is_rtl: bool) -> list[list[Run]]:
    """No wider than so many ems. A line ends after a space or a hyphen where there is one."""

    def width_to(end: int) -> float:
        return width_of(_runs(letters[:end], is_rtl))

    if len(letters) == 1 or width_to(len(letters)) <= room:
        return [_runs(letters, is_rtl)]
    fit = max(1, bisect(range(1, len(letters)), room, key=width_to))
    end = max((at + 1 for at in range(fit // 2, fit) if letters[at].text in " -"), default=fit)
    return [_runs(letters[:end], is_rtl), *lines_of(letters[end:], room, is_rtl)]


def width_of(line: list[Run]) -> float:
    return sum(run.width for run in line)


def _text_of(letters: list[Letter]) -> str:
    return "".join(letter.text for letter in letters)


def _runs(line: list[Letter], is_rtl: bool) -> list[Run]:
    """From left to right on the page. Each run's own text stays in reading order."""
    text = _text_of(line)
    kinds = [(letter.font, letter.script) for letter in line for _character in letter.text]
    paragraph = BidiParagraph(text, TextDirection.RTL if is_rtl else TextDirection.LTR)
    runs = []
    for (font, _script, level), members in groupby(
        paragraph.get_reordered_characters(),
        lambda each: (*kinds[each.character_index], each.embedding_level),
    ):
        places = [each.character_index for each in members]
        end = max(places) + 1
        while end < len(text) and unicodedata.bidirectional(text[end]) == "BN":
            end += 1  # The reordering drops joiners.
        runs.append(Run(text[min(places) : end], font, level % 2 == 1))
    return runs


def _clusters(word: str) -> Iterator[str]:
    start = 0
    for at in range(1, len(word)):
        is_mark = unicodedata.category(word[at]).startswith("M") or is_unseen(word[at])
        follows_virama = unicodedata.combining(word[at - 1]) == 9
        if not (is_mark or follows_virama):
            yield word[start:at]
            start = at
    yield word[start:]
