"""The catalogs are whole, and compiled from what is committed."""

import re
import shutil
import subprocess
from gettext import GNUTranslations
from io import BytesIO

import pytest
from django.conf import settings
from django.utils import translation

from calcroom.locale.update import DOMAINS, LOCALE, extract
from tests.support.processes import program

LANGUAGES = [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
every_catalog = pytest.mark.parametrize(
    "catalog",
    [f"{code}/LC_MESSAGES/{domain}.po" for code in LANGUAGES for domain in DOMAINS],
)


def output_of(tool, *arguments, given=None):
    command = [program(tool), *arguments]
    return subprocess.run(command, input=given, capture_output=True, check=True).stdout


def entries(compiled):
    """By English text, or by English text and form for a plural."""
    return {key: text for key, text in GNUTranslations(BytesIO(compiled))._catalog.items() if key}


def translated(path):
    """Without the empty and the fuzzy, which msgfmt leaves out."""
    return entries(output_of("msgfmt", "-o-", path))


def english(path):
    """Each entry's own English, in place of its translation."""
    header, _gap, body = path.read_text("utf-8").partition("\n\n")
    blank = re.sub(r'(?m)^(msgstr\S*) .*(\n".*)*', r'\1 ""', body)
    filled = output_of("msgen", "-", given=f"{header}\n\n{blank}".encode())
    return entries(output_of("msgfmt", "--use-fuzzy", "-o-", "-", given=filled))


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    program("xgettext")
    folder = shutil.copytree(LOCALE, tmp_path_factory.mktemp("catalogs") / "locale")
    extract(folder, LANGUAGES)
    return folder


@every_catalog
def test_every_marked_string_and_no_other_is_translated(extracted, catalog):
    marked = english(extracted / catalog)
    assert "Pick a card." in marked or "Close your bracket with a )." in marked
    assert set(marked) == set(translated(LOCALE / catalog)), "See docs/translating.md."


@every_catalog
def test_translations_keep_their_placeholders_and_markup(catalog):
    def gaps(text):
        return set(re.findall(r"%(?:\(\w+\))?.?|<[^>]*>", text))

    source = english(LOCALE / catalog)
    found = translated(LOCALE / catalog).items()
    assert [text for key, text in found if gaps(text) != gaps(source[key])] == []


@every_catalog
def test_the_compiled_catalog_is_current(catalog):
    compiled = (LOCALE / catalog).with_suffix(".mo").read_bytes()
    assert entries(compiled) == translated(LOCALE / catalog), "See docs/translating.md."


@every_catalog
def test_a_catalog_holds_no_locations_or_dates(catalog):
    assert not re.findall(r'(?m)^#:.*|^"PO.*-Date.*', (LOCALE / catalog).read_text("utf-8"))


@pytest.mark.parametrize("code", LANGUAGES)
def test_our_words_come_before_djangos_own(code):
    ours = translated(LOCALE / code / "LC_MESSAGES/django.po")
    plain = {key: text for key, text in ours.items() if isinstance(key, str)}
    with translation.override(code):
        assert {key: translation.gettext(key) for key in plain} == plain


@pytest.mark.parametrize("domain", DOMAINS)
def test_spanish_avoids_words_that_a_child_would_misread(domain):
    """To a child, "cantar" is to sing, and "a medida" is said of clothes."""
    misread = re.compile(r"\bcant(a|as|ar|aste|ó)\b|\ba (mi |tu |su )?medida\b(?! que)", re.I)
    spanish = translated(LOCALE / f"es/LC_MESSAGES/{domain}.po").values()
    assert list(filter(misread.search, spanish)) == []
