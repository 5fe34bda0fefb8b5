import subprocess
import sys
from dataclasses import replace
from io import BytesIO

import pymupdf_fonts
import pytest
from pypdf import PdfReader

from classroom.printing.families import fonts, pdf
from classroom.printing.families.lettering import is_right_to_left, lines_of, spell, width_of
from classroom.printing.families.wording import sheet_of
from classroom.reports.families import page
from classroom.reports.scope import Scope
from tests.support.families import texts_of
from tests.support.processes import ROOT

ONLY_IN_THE_MATHS_FONT = "𝐎𝐭𝐭𝐞𝐫"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The machine has no fonts but those that a test puts here."""
    monkeypatch.setattr(fonts, "font_folders", lambda: (tmp_path,))
    return tmp_path


@pytest.fixture
def sheet(classroom, enrolment):
    return sheet_of(page.of_student(Scope(classroom), enrolment.student))


def runs(name):
    letters = spell(name, fonts.BOLD)
    [line] = lines_of(letters, 100, is_right_to_left(letters))
    return line


def test_the_common_scripts_need_no_font_from_the_machine(sheet):
    names = ["Rái Cá Hường", "Ενυδρίδα", "Выдра", "ثعلب", "לוטרה", "ऊदबिलाव", "นากน้ำ", "{nb} (x\\"]
    printed = pdf.make([replace(sheet, name=name) for name in names], "a4")
    assert printed.left_out == []
    for name, text in zip(names, texts_of(printed.pdf), strict=True):
        assert name in text
        assert "12 ÷ 3 × 7 = 28" in text


def test_other_scripts_come_from_the_machine_or_are_reported(sheet, folder):
    (folder / "Maths.ttf").write_bytes(pymupdf_fonts.myfont("math"))
    (folder / "Broken.ttf").write_bytes(b"not a font")
    (folder / "Empty.otf").touch()
    names = ["水獭", f"Grey {ONLY_IN_THE_MATHS_FONT}", "Otter 🦦"]
    printed = pdf.make([replace(sheet, name=name) for name in names], "a4")
    [text] = texts_of(printed.pdf)
    assert printed.left_out == [0, 2]
    assert names[1] in text


def test_a_font_that_draws_boxes_for_everything_is_passed_over(folder):
    (folder / "LastResort.otf").write_bytes(pymupdf_fonts.myfont("math"))
    assert spell(ONLY_IN_THE_MATHS_FONT, fonts.BOLD) is None


def test_right_to_left_names_keep_their_order():
    assert " ".join(run.text for run in runs("לוטרה Fox שועל")).split() == ["שועל", "Fox", "לוטרה"]
    assert [run.is_rtl for run in runs("Otter ثعلب")] == [False, True]


def test_arabic_joins_across_vowel_marks_but_not_across_a_non_joiner():
    def glyphs(name):
        return {glyph for run in runs(name) for glyph, _position in run.glyphs}

    assert glyphs("ثعلب") < glyphs("ثَعْلَب")
    assert not glyphs("ثعلب") & glyphs("ث ع ل ب")
    assert glyphs("سگ") <= glyphs("سگ\N{ZERO WIDTH NON-JOINER}آبی")


@pytest.mark.parametrize("name", ["W" * 100, "Hippopotamus-Rhinoceros " * 4 + "Lynx"])
def test_a_long_name_is_printed_whole_on_one_page(sheet, name):
    assert all(width_of(line) <= 20 for line in lines_of(spell(name, fonts.BOLD), 20, False))
    printed = pdf.make([replace(sheet, name=name, class_name=name)], "letter")
    [only] = PdfReader(BytesIO(printed.pdf)).pages
    assert "".join(only.extract_text().split()).count(name.replace(" ", "")) == 2


def test_the_server_starts_without_the_pdf_libraries():
    script = (
        "import sys, django; django.setup(); import calcroom.urls, classroom.tasks; "
        "print({'fpdf', 'pypdf', 'uharfbuzz', 'fontTools', 'pymupdf_fonts'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.strip() == "set()", done.stderr
