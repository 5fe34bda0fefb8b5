"""Cut a name in any script into lines, and into runs with one font, script and direction."""

import unicodedata
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from fpdf.bidi import BidiParagraph
from fpdf.enums import TextDirection
from fpdf.unicode_script import UnicodeScript, get_unicode_script

from classroom.printing.families.fonts import Font, font_for, is_unseen
from classroom.printing.families.shaping import Run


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
