"""A PDF that fits text into the room it is given, so that nothing spills onto a second page."""

from collections.abc import Iterator
from math import inf
from pathlib import Path
from typing import Final, NamedTuple

from fpdf import FPDF
from fpdf.drawing_primitives import rgb8
from fpdf.enums import PathPaintRule, TextMode

from classroom.printing.families.fonts import REGULAR, Font, is_unseen
from classroom.printing.families.lettering import Letter, Run, is_right_to_left, lines_of, width_of

Colour = tuple[int, int, int]

INK: Final = (27, 38, 32)
POINT: Final = 25.4 / 72  # Millimetres.
LEADING: Final = 1.3
_SMALLEST: Final = 4


class Box(NamedTuple):
    """In millimetres from the top left corner."""

    x: float
    y: float
    width: float
    height: float

    def row(self, down: float, height: float | None = None) -> "Box":
        """Without a height, all that is left."""
        return Box(self.x, self.y + down, self.width, height or self.height - down)

    def column(self, across: float, width: float | None = None) -> "Box":
        return Box(self.x + across, self.y, width or self.width - across, self.height)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.width - gap * (count - 1)) / count
        return [self.column(at * (width + gap), width) for at in range(count)]

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


class Style(NamedTuple):
    size: float
    font: Font = REGULAR
    colour: Colour = INK


class Paper(FPDF):
    def __init__(self, size: str, letters: dict[Font, set[str]], folder: Path) -> None:
        """The fonts pass through the folder, since the library reads them only from files."""
        super().__init__(format=size)
        self.alias_nb_pages("")  # Otherwise "{nb}" in a name would stand for the number of pages.
        self._families = {font: f"font{at}" for at, font in enumerate(letters)}
        for font, family in self._families.items():
            file = folder / f"{family}.otf"
            file.write_bytes(font.cut_to(letters[font]))
            self.add_font(family, fname=file)

    def words(self, text: str, box: Box, style: Style, align: float = 0) -> float:
        """Wrap our own words, and return the height used. `align` is 0.5 to centre them."""
        for size in _sizes(style.size):
            self._use(style._replace(size=size))
            lines = self._wrapped(text, box.width)
            widths = [self.get_string_width(line) for line in lines]
            pitch = size * POINT * LEADING
            if len(lines) * pitch <= box.height and max(widths) <= box.width:
                break
        for at, (line, width) in enumerate(zip(lines, widths, strict=True)):
            self.text(box.x + align * (box.width - width), box.y + (at + 0.75) * pitch, line)
        return len(lines) * pitch

    def name(self, letters: list[Letter], box: Box, style: Style) -> None:
        """A name in any script, as large as fits, in the middle of the box's height."""
        is_rtl = is_right_to_left(letters)
        length = width_of(lines_of(letters, inf, is_rtl)[0])
        for size in _sizes(style.size):
            em = size * POINT
            most = int(box.height / (em * LEADING))
            fits_end_to_end = length * em <= box.width * most
            if fits_end_to_end and len(lines_of(letters, box.width / em, is_rtl)) <= most:
                break
        lines = lines_of(letters, box.width / em, is_rtl)
        widest = max(map(width_of, lines))
        top = box.y + (box.height - len(lines) * em * LEADING) / 2
        for at, line in enumerate(lines):
            x = box.x + (widest - width_of(line)) * em * is_rtl
            for run in line:
                self._run(run, x, top + (at + 0.75) * em * LEADING, style._replace(size=size))
                x += run.width * em

    def block(
        self, box: Box, fill: Colour | None = None, edge: Colour | None = None, radius: float = 0
    ) -> None:
        self.set_fill_color(fill or INK)
        self.set_draw_color(edge or INK)
        style = ("D" if edge else "") + ("F" if fill else "")
        self.rect(*box, style=style, round_corners=bool(radius), corner_radius=radius)

    def _use(self, style: Style) -> None:
        self.set_font(self._families[style.font], size=style.size)
        self.set_text_color(style.colour)

    def _run(self, run: Run, x: float, baseline: float, style: Style) -> None:
        """A shaped run is drawn as outlines, under unseen text that can be searched."""
        self._use(style._replace(font=run.font))
        if run.is_plain:
            self.text(x, baseline, run.text)
            return
        with self.new_path() as path:
            path.style.paint_rule = PathPaintRule.FILL_NONZERO
            path.style.fill_color = rgb8(*style.colour)
            run.trace(path, x, baseline, style.size * POINT)
        text = "".join(each for each in run.text if not is_unseen(each))
        if plain := self.get_string_width(text):
            self.set_stretching(100 * run.width * style.size * POINT / plain)
            with self.local_context(text_mode=TextMode.INVISIBLE):
                self.text(x, baseline, text[::-1] if run.is_rtl else text)
            self.set_stretching(100)

    def _wrapped(self, text: str, width: float) -> list[str]:
        first, *rest = text.split(" ")
        lines = [first]
        for word in rest:
            if self.get_string_width(longer := f"{lines[-1]} {word}") <= width:
                lines[-1] = longer
            else:
                lines.append(word)
        return lines


def _sizes(largest: float) -> Iterator[float]:
    while largest >= _SMALLEST:
        yield largest
        largest *= 0.94
