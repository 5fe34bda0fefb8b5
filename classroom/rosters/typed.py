"""Lists that a person typed: several names on a line, counted lines, and text around the names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import Final

from classroom.rosters import commas, exclusions, headings, prose
from classroom.rosters.limits import LONGEST_CELL, Allowance
from classroom.rosters.names import LIST_MARK, SUFFIX, bare, looks_like_a_name, tidy
from classroom.rosters.roster import CommaQuestion, Commas, Row, Sheet
from games.rules.messages import Message

_PIECES_SAMPLED: Final = 200
_QUOTED: Final = '"[^"]*"'
_BETWEEN: Final = re.compile(r" (?:[•·●▪/|]|\d\d?[.)]) ")
_AND: Final = re.compile(r"(?:^| )(?:and|&|et|und) ")
_AND_OR_SURNAME: Final = re.compile(r"(?:^| )[ye] ")  # As in Ramón y Cajal.
_LEAD_IN: Final = re.compile(r"[^:]*: ?|[^,;]* (?:are|son|sont|sind|welcome|welcomes) ")
_LABELLED: Final = re.compile(r"[^,:]+: [^,:]+(?:,[^,:]+)+$")  # As in "Red table: Otter, Wren".
_FULL_STOP: Final = re.compile(r"(?<=\w{3})[.!](?: |$)")
_COUNTING_LETTER: Final = re.compile(r"^([A-Z]|[IVX]+)\.\s")
_ROMAN: Final = ("I", "II", "III")
_FIRST_MARK: Final = re.compile(r"\W*(?:0?1|a|i)\b")
_NUMBERED_NAMESAKE: Final = re.compile(r"\D+ \(?\d\)?")
_CAPTION: Final = re.compile(r"\S+ ?: ?[^a-z ]")  # As in "Term: Two", and not "Otter: away".
_DATE: Final = re.compile(r"(?<!\d)\d+([./-])\d+\1\d+")


def unfolded(line: str, parts_a_pair: bool = False) -> list[str]:
    """The names on a line, with any words that lead up to them or follow. Or else the line."""
    spaced = re.split(r"\t| {3,}", line.strip())
    text = tidy("; ".join(spaced) if all(" " in each.strip() for each in spaced) else line)
    lead = found[0] if (found := _LEAD_IN.match(text)) else ""
    names, *after = _FULL_STOP.split(text.removeprefix(lead), maxsplit=1)
    pieces = _pieces(names, parts_a_pair, is_announced=bool(lead))
    if len(pieces) < 2 or text.count('"') % 2 or exclusions.heads_adults(lead):
        return [line]
    if headings.recognise(text) or not all(map(_may_be_a_name, pieces[:_PIECES_SAMPLED])):
        return [line]
    return [each.strip() for each in (lead, *pieces, *after) if each.strip()]


def is_running_text(text: str) -> bool:
    """Names in a paragraph, which is no table though each of its lines has commas."""
    lines = text.strip().splitlines()
    if re.search(r",[^\s]", text) or not lines:
        return False
    is_wrapped = any(line.rstrip().endswith(",") and ", " in line for line in lines)
    cells = [cell.strip() for line in lines if "," in line for cell in line.split(",")]
    has_whole_names = all(" " in cell and looks_like_a_name(cell) for cell in cells)
    return (
        is_wrapped
        or has_whole_names
        or all(_LABELLED.match(line) for line in lines if "," in line)
        or any(len(_joined(line.rpartition(",")[2], True)) > 1 for line in lines)
    )


def one_name_a_row(sheet: Sheet, allowance: Allowance, told: Commas | None) -> Sheet:
    """A sheet of one column, with a row for each name. Any other is left as it is."""
    if any(len(row.cells) > 1 or row.part for row in sheet.rows):
        return sheet
    lines = _without_counting_letters([row.at(0) for row in sheet.rows])
    pieces = list(map(_names_on, lines))
    pairs = {
        n: pair for n, line in enumerate(lines) if pieces[n] == [line] if (pair := _pair(line))
    }
    verdict = _verdict(lines, pieces, pairs)
    judged, answer, question = set(verdict.pairs), told or verdict.answer, None
    rows: list[Row] = []
    for place, row in enumerate(sheet.rows):
        if pairs.get(place) in judged:
            if not question and (told or not verdict.is_sure):
                question = CommaQuestion(", ".join(pairs[place]), row.number, answer)
            if answer == "between_children":
                pieces[place] = unfolded(lines[place], parts_a_pair=True)
        for _more in pieces[place][1:]:
            allowance.count_row(1, is_filled=True)
        rows += rows_of(row.number, pieces[place])
    return replace(sheet, rows=rows, comma_question=question)


def rows_of(number: int, pieces: Sequence[str]) -> Iterator[Row]:
    for part, piece in enumerate(pieces, int(len(pieces) > 1)):
        yield Row(number, (piece[:LONGEST_CELL],), part)


def around_the_names(rows: Sequence[Row]) -> dict[Row, Message]:
    """The lines of a list of one column that are no child's, each with the reason."""
    texts = {row: prose.name_in(row.filled[0]) for row in rows}
    found = {row: exclusions.LABEL for row in rows if _is_no_name(row, texts[row])}
    names = [row for row in rows if row not in found]
    adults = [row for row in names if prose.has_an_honorific(texts[row])]
    if len(adults) < len(names):
        found |= dict.fromkeys(adults, exclusions.NOT_A_STUDENT)
    names = [row for row in names if row not in found]
    numbered = [row for row in names if re.search(r"\d", texts[row])]
    if len(numbered) * 2 <= len(names):
        found |= {row: exclusions.UNSURE for row in numbered if _has_a_stray_number(texts[row])}
    names = [row for row in names if row not in found]
    captions = [row for row in names if _CAPTION.match(bare(row.filled[0]))]
    unsure = [*captions, *_unmarked(names), *_set_apart(names, texts), *_signature(rows, names)]
    return dict.fromkeys(unsure, exclusions.UNSURE) | found


def may_be_a_title(rows: Sequence[Row]) -> Row | None:
    """The first line, if a gap follows it or it is the only one of a single word."""
    if len(rows) < 4 or LIST_MARK.match(rows[0].filled[0]):
        return None
    first, *others = (" " in bare(row.filled[0]) for row in rows)
    gaps = [below.number > row.number + 1 for row, below in pairwise(rows)]
    return rows[0] if (all(others) and not first) or (gaps[0] and not gaps[1]) else None


def _pieces(text: str, parts_a_pair: bool, is_announced: bool) -> list[str]:
    text = _BETWEEN.sub(";", text)
    separator = ";" if ";" in re.sub(_QUOTED, "", text) else ","
    pieces = [each.strip() for each in re.findall(f"(?:{_QUOTED}|[^{separator}])+", text)]
    if not (pieces := list(filter(None, pieces))) or any(map(SUFFIX.fullmatch, pieces)):
        return []
    is_list = is_announced or separator == ";" or len(pieces) > 2
    last = _joined(pieces[-1], len(pieces) > 1)
    is_pair = parts_a_pair or (any(p[0] == '"' for p in pieces) and all(" " in p for p in pieces))
    return [*pieces[:-1], *last] if is_list or is_pair or len(last) > 1 else []


def _joined(text: str, ends_a_list: bool) -> list[str]:
    """The names on each side of "and"."""
    if len(sides := _AND.split(text)) == 1 and len(halves := _AND_OR_SURNAME.split(text)) == 2:
        first, second = (len(each.split()) for each in halves)
        if ends_a_list or first == second or min(first, second) > 1:
            sides = halves
    return [each.strip() for each in sides if each.strip()]


def _may_be_a_name(piece: str) -> bool:
    name = prose.name_in(piece)
    return looks_like_a_name(name) and not prose.is_no_name(name)


def _names_on(line: str) -> list[str]:
    pieces = unfolded(line) if len(line) < LONGEST_CELL else [line]
    # "Otter, Wren, Lynx" among other lines may be a last, a first and a middle name.
    is_one = len(pieces) == 3 and ", ".join(pieces) == line and " " not in pieces[0]
    return [line] if is_one else pieces


def _pair(line: str) -> commas.Pair | None:
    """The two sides of a line that is one child or two, according to what its comma means."""
    if "," not in prose.name_in(line) or len(pieces := unfolded(line, parts_a_pair=True)) != 2:
        return None
    before, after = map(prose.name_in, pieces)
    return (before, after) if before and after else None


def _verdict(
    lines: list[str], pieces: list[list[str]], pairs: dict[int, commas.Pair]
) -> commas.Verdict:
    if not pairs:
        return commas.Verdict([], "surname_first", is_sure=True)
    alone: list[str] = []
    in_series: list[str] = []
    for place, line in enumerate(lines):
        if place not in pairs and not headings.recognise(line):
            is_series = len(pieces[place]) > 1 and "," in line and ";" not in line
            names = map(prose.name_in, filter(_may_be_a_name, pieces[place]))
            (in_series if is_series else alone).extend(names)
    verdict = commas.judge(list(pairs.values()), alone, in_series)
    if any(map(headings.puts_surname_first, lines[: min(pairs)])):
        return replace(verdict, answer="surname_first", is_sure=True)
    return verdict


def _without_counting_letters(lines: list[str]) -> list[str]:
    """A capital may be an initial, so it counts the lines only in a run from A, or from I."""
    letters = [found[1] for line in lines if (found := _COUNTING_LETTER.match(line))]
    if tuple(letters[:3]) not in (("A", "B", "C"), _ROMAN):
        return lines
    return [_COUNTING_LETTER.sub("- ", line) for line in lines]


def _is_no_name(row: Row, text: str) -> bool:
    written = tidy(row.filled[0])
    return prose.is_no_name(text) or (written.endswith(",") and prose.is_no_name(written))


def _has_a_stray_number(text: str) -> bool:
    """A name with a birth date is asked about elsewhere, as is a number alone."""
    is_asked_about = _DATE.search(text) or not any(map(str.isalpha, text))
    return not is_asked_about and not _NUMBERED_NAMESAKE.fullmatch(text)


def _unmarked(rows: Sequence[Row]) -> list[Row]:
    """Above or below a list whose lines have marks. Copying can lose the first line's mark."""
    marked = [row for row in rows if LIST_MARK.match(tidy(row.filled[0]))]
    if len(marked) < 2 or len(marked) * 2 <= len(rows):
        return []
    first, last = marked[0], marked[-1]
    top = first.number if _FIRST_MARK.match(first.filled[0]) else first.number - 1
    below = [row for row in rows if row.number > last.number]
    is_apart = bool(below) and below[0].number > last.number + 1
    return [row for row in rows if row.number < top] + (below if is_apart else [])


def _set_apart(rows: Sequence[Row], texts: dict[Row, str]) -> list[Row]:
    """A first line with a gap below it, that is written unlike every name."""
    if len(rows) < 3 or any(row.number == rows[0].number + 1 for row in texts):
        return []
    first, *others = ((" " in texts[row], texts[row].isupper()) for row in rows)
    return [] if first in others else [rows[0]]


def _signature(rows: Sequence[Row], names: Sequence[Row]) -> list[Row]:
    """What follows "Kind regards" under the names, or the last if a sentence parts it from them."""
    after = set(takewhile(lambda row: not prose.is_farewell(row.filled[0]), reversed(rows)))
    if names and names[0] not in after:
        return [row for row in names if row in after]
    if len(names) < 3 or names[-1].part:
        return []
    above = rows[rows.index(names[-1]) - 1]
    is_a_sentence = above != names[-2] and above.filled[0].endswith((".", "!", "?"))
    return [names[-1]] if is_a_sentence else []
