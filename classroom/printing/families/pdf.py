"""Make and join PDFs. The libraries load on first use, and so only in the process that draws."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import astuple, dataclass
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from classroom.printing.families.sheet import Sheet


@dataclass(frozen=True, slots=True)
class Printed:
    pdf: bytes | None  # None if it would have no page.
    left_out: list[int]  # The places of the sheets whose name is in no font.
    lacks_class_name: bool


def make(sheets: list[Sheet], paper_size: str) -> Printed:
    """One page for each sheet. They are all of one class."""
    from classroom.printing.families import layout
    from classroom.printing.families.fonts import BOLD, REGULAR, Font
    from classroom.printing.families.lettering import spell
    from classroom.printing.families.paper import Paper

    class_name = spell(sheets[0].class_name, REGULAR)
    names = [spell(sheet.name, BOLD) for sheet in sheets]
    pages = [(sheet, name) for sheet, name in zip(sheets, names, strict=True) if name]
    left_out = [at for at, name in enumerate(names) if name is None]
    if not pages:
        return Printed(None, left_out, class_name is None)
    ours = set("0123456789.").union(*_texts_in([astuple(sheet) for sheet in sheets]))
    letters: dict[Font, set[str]] = defaultdict(set, {REGULAR: ours, BOLD: set(ours)})
    for name in (class_name, *names):
        for letter in name or ():
            letters[letter.font].update(letter.text)
    # Windows cannot delete a font that is still mapped into memory.
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        paper = Paper(paper_size, letters, Path(folder))
        for sheet, name in pages:
            layout.draw(paper, sheet, name, class_name)
        return Printed(bytes(paper.output()), left_out, class_name is None)


def join(parts: list[bytes], title: str, language: str) -> bytes:
    from pypdf import PdfReader, PdfWriter
    from pypdf.generic import NameObject, TextStringObject

    whole, file = PdfWriter(), BytesIO()
    whole.pdf_header = "%PDF-1.6"  # The first to embed OpenType fonts.
    for part in parts:
        for page in PdfReader(BytesIO(part)).pages:
            whole.add_page(page)
    whole.add_metadata({"/Title": title, "/Producer": "Calcroom"})
    whole.root_object[NameObject("/Lang")] = TextStringObject(language)
    whole.write(file)
    return file.getvalue()


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _texts_in(each)
