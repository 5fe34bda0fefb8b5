"""Turn a run of text into outlines.

The PDF library can shape text too, but it starts afresh at each vowel mark, which parts the
letters of an Arabic word.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import uharfbuzz as hb
from fpdf.drawing import PaintedPath

from classroom.printing.families.fonts import Font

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
