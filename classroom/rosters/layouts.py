"""Find a sheet's heading row, and which of its columns to keep."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Final

from classroom.rosters import exclusions, headings, numbers, prose, titles, words
from classroom.rosters.headings import Heading, Meaning, key
from classroom.rosters.names import bare, looks_like_a_name, tidy
from classroom.rosters.roster import KINDS, NAME_KINDS, Corrections, Row

ROWS_SEARCHED: Final = 30
ROWS_SAMPLED: Final = 200
_MOST_TITLES_IN_A_LIST: Final = 5
_ALSO_SURNAMES: Final = ("child", "childs", "kind", "last", "first", "nom", "nome")
_YEAR: Final = re.compile(r"(?i)(?:[a-z]+ )?\d\d?(?:\.?[ºª°]|st|nd|rd|th|[rntè])?|[ivx]+|[lu]?kg?")
_CLASS_CODE: Final = re.compile(r"(?i)[a-z]{0,5} ?\d\d?[.ºª°/ -]*[a-z]{1,3}")
_SECTION: Final = re.compile(r"[A-HJ-Za-h]")
_NAMING: Final = {*NAME_KINDS, "preferred"} - {"particle"}
_COURSE: Final = ("curso", "curs")


@dataclass(slots=True)
class Layout:
    heading_row: int = 0  # 0 when there is none.
    headings: tuple[str, ...] = ()
    columns: dict[Meaning, int] = field(default_factory=dict)
    unused_preferred: int | None = None
    twin: int | None = None  # A second column with the same heading as a name column.

    @property
    def name_columns(self) -> list[int]:
        return [self.columns[kind] for kind in NAME_KINDS if kind in self.columns]

    @property
    def has_a_list_beside_it(self) -> bool:
        """The headings start again: after an empty column, or all of them."""
        counts = Counter(filter(None, map(key, self.headings)))
        is_repeated = len(counts) > 1 and min(counts.values()) > 1
        return self.twin is not None and (is_repeated or not self.headings[self.twin - 1])

    def heading_of(self, meaning: Meaning) -> str:
        return Row(0, self.headings).at(self.columns.get(meaning))


def strength(row: Row) -> tuple[bool, int, int]:
    """How much a row looks like headings: whether one is for names, and how many are known."""
    meanings = [found.meaning for cell in row.cells if (found := headings.recognise(cell))]
    worded = sum(not cell.endswith(":") and not cell[0].isdigit() for cell in row.filled)
    return bool(_NAMING.intersection(meanings)), len(meanings), worded


def find_heading_row(rows: Sequence[Row]) -> Row | None:
    top = rows[:ROWS_SEARCHED]
    likely = [row for place, row in enumerate(top) if _may_be_headings(place, top)]
    likely = [row for row in likely if not row.part]  # Its line has names on it too.
    return max(likely, key=strength, default=None)


def heads_a_list(rows: Sequence[Row], place: int) -> bool:
    """Whether a row is headings and nothing else, as it must be to start one list among others."""
    row, below = rows[place], rows[place + 1 : place + 2]
    if not below or row.part or any(c.endswith(":") or c[0].isdigit() for c in row.filled):
        return False
    if len(row.filled) == 1:
        is_a_word = headings.names_a_child(row.filled[0]) or _has_a_surname(row)
        return len(below[0].filled) == 1 and not is_a_word and strength(row)[0]
    has_names, known, _worded = strength(row)
    is_roles = all(map(headings.names_a_child, _name_headings(row))) and known < len(row.filled)
    return has_names and (known > 1 or _says_name(row)) and not is_roles


def is_among_names_a_heading(row: Row, layout: Layout) -> bool:
    """Child is a surname and Student a role, so such words alone make no headings."""
    in_place = [cell for column in layout.name_columns if (cell := row.at(column))]
    return _says_name(row) or (bool(in_place) and all(map(headings.recognise, in_place)))


def _name_headings(row: Row) -> list[str]:
    return [c for c in row.filled if (found := headings.recognise(c)) and found.meaning in _NAMING]


def _says_name(row: Row) -> bool:
    plain = (cell for cell in _name_headings(row) if not headings.names_a_child(cell))
    return any(key(cell) not in _ALSO_SURNAMES for cell in plain)


def _first_headings(rows: Sequence[Row]) -> Row | None:
    """The plainest headings may be those of a second list, further down."""
    if best := find_heading_row(rows):
        for place in range(rows.index(best) - 1):
            if heads_a_list(rows, place) and not heads_a_list(rows, place + 1):
                return rows[place]
    return best


def layout_of(rows: Sequence[Row], corrections: Corrections) -> Layout:
    if corrections.heading_row is None:
        heading_row = _first_headings(rows) or _words_above_numbers(rows)
        if corrections.columns and not heading_row:
            heading_row = titles.above_columns(rows)
    else:
        heading_row = next((row for row in rows if row.number == corrections.heading_row), None)
    layout = under(heading_row, rows) if heading_row else Layout(columns=_by_content(rows))
    if any(corrections.columns.get(kind) for kind in NAME_KINDS):
        layout.columns = {k: v for k, v in layout.columns.items() if k not in NAME_KINDS}
        layout.twin = None
    for kind in KINDS:
        if (number := corrections.columns.get(kind)) is not None:
            layout.columns.pop(kind, None)
            layout.columns |= {kind: number - 1} if number else {}
    return layout


def under(heading_row: Row, rows: Sequence[Row]) -> Layout:
    """The layout that these headings give. Values settle only what the headings leave open."""
    layout = Layout(heading_row.number, tuple(map(tidy, heading_row.cells)))
    sample = _below(heading_row.number, rows)
    adults = _columns_of_adults(heading_row, rows)
    found: dict[int, Heading] = {
        column: heading
        for column, cell in enumerate(layout.headings)
        if column not in adults and (heading := headings.recognise(cell))
    }
    empty = {column for column in found if not any(row.at(column) for row in sample)}
    for column in sorted(found, key=lambda each: (each in empty, found[each].rank)):
        layout.columns.setdefault(found[column].meaning, column)
    layout.columns.pop("other", None)
    _settle_names(layout, found, sample)
    _settle_id(layout, sample)
    _settle_class(layout, found, sample)
    _settle_year(layout, found, sample)
    _settle_role(layout, sample)
    kept = layout.name_columns
    twins = (c for c in found if c not in kept and any(found[c] == found[k] for k in kept))
    layout.twin = next(twins, None)
    return layout


def rest_of_the_name(layout: Layout, rows: Sequence[Row]) -> int | None:
    """A column under an unknown heading that may complete what is read as the whole name."""
    if (whole := layout.columns.get("name")) is None:
        return None
    sample = _below(layout.heading_row, rows)
    is_one_word = _mostly([" " not in bare(row.at(whole)) for row in sample])
    for column, heading in enumerate(layout.headings):
        is_known = headings.recognise(heading) or headings.may_stand_for_a_class(heading)
        if not heading or is_known or column in layout.columns.values():
            continue
        is_beside = is_one_word and abs(column - whole) == 1
        is_suspect = is_beside or headings.resembles_a_name_part(heading)
        if is_suspect and _mostly([looks_like_a_name(row.at(column)) for row in sample]):
            return column
    return None


def stand_in_for_classes(layout: Layout, rows: Sequence[Row]) -> int | None:
    """Of the columns that could part the list into classes, the one that makes the most."""
    sample = _below(layout.heading_row, rows)
    groups = {
        column: len({row.at(column) for row in rows if row.number > layout.heading_row} - {""})
        for column, heading in enumerate(layout.headings)
        if headings.may_stand_for_a_class(heading)
        or (not headings.recognise(heading) and _mostly_match(_CLASS_CODE, column, sample))
    }
    return max((c for c in groups if groups[c] > 1), key=groups.__getitem__, default=None)


def _below(heading_row: int, rows: Sequence[Row]) -> list[Row]:
    """The first rows of its own list, and none of another beneath it."""
    sample = list(islice((row for row in rows if row.number > heading_row), ROWS_SAMPLED))
    own = next((row.cells for row in rows if row.number == heading_row), ())
    others = (n for n in range(1, len(sample)) if sample[n].cells != own)
    return sample[: next((n for n in others if heads_a_list(sample, n)), None)]


def _may_be_headings(place: int, rows: Sequence[Row]) -> bool:
    has_names, known, _words = strength(row := rows[place])
    if known != 1:
        return known > 1
    if exclusions.is_test_student(" ".join(row.filled)):
        return False
    column = next(c for c, cell in enumerate(row.cells) if headings.recognise(cell))
    beside = [*rows[:place][-1:], *rows[place + 1 : place + 2]]
    if len(row.filled) > 1 and any(each.at(column) == row.at(column) for each in beside):
        return False  # A column that says "Student" all the way down.
    if not has_names:
        text = " ".join(row.filled)
        is_title = prose.is_label(text) or exclusions.reason_in_remark(text)
        is_prose = len(row.filled) == 1 and (prose.is_no_name(text) or prose.has_an_honorific(text))
        return place == 0 and not is_title and not is_prose
    if _has_a_surname(row):
        return place == 0
    return len(row.filled) > 1 or place <= _MOST_TITLES_IN_A_LIST


def _has_a_surname(row: Row) -> bool:
    return any(key(cell) in _ALSO_SURNAMES for cell in row.cells)


def _words_above_numbers(rows: Sequence[Row]) -> Row | None:
    """Headings that we do not know still show, by having no digit where every row below has."""
    if len(rows) < 2 or len(rows[0].filled) < 2 or re.search(r"[\d@]", "".join(rows[0].cells)):
        return None
    below = rows[1:ROWS_SAMPLED]
    for column, cell in enumerate(rows[0].cells):
        if cell and all(re.search(r"[\d@]", row.at(column)) for row in below):
            return rows[0]
    return None


def _by_content(rows: Sequence[Row]) -> dict[Meaning, int]:
    """With no headings: the one column of names, or two side by side that each hold a part."""
    sample = rows[:ROWS_SAMPLED]
    width = max((len(row.cells) for row in sample), default=0)
    values = [[cell for row in sample if (cell := bare(row.at(c)))] for c in range(width)]
    used = [column for column in range(width) if values[column]]
    if len(used) == 1:
        return {"name": used[0]} if re.search(r"[^\W\d_]", "".join(values[used[0]])) else {}
    wordy = [c for c in used if _mostly([looks_like_a_name(cell) for cell in values[c]])]
    if any(_mostly([" " in cell for cell in values[c]]) for c in wordy[:1]):
        wordy[1:] = [c for c in wordy[1:] if not all(map(prose.is_a_remark, values[c]))]
    match wordy:
        case [only]:
            return {"name": only}
        case [first, last] if last == first + 1 and _are_parts(values[first], values[last]):
            return {"first": first, "last": last}
    return {}


def _are_parts(firsts: list[str], lasts: list[str]) -> bool:
    varied = len(set(lasts)) * 2 > len(lasts) and len(lasts) * 2 > len(firsts)
    return varied and _mostly([" " not in first for first in firsts])


def _columns_of_adults(heading_row: Row, rows: Sequence[Row]) -> set[int]:
    """Those under "Parent", where the row above groups the headings into child and adults."""
    above = next((row for row in rows if row.number == heading_row.number - 1), None)
    if not above or not any(map(headings.names_a_child, above.cells)):
        return set()
    columns, group = set(), ""
    for column in range(len(heading_row.cells)):
        group = above.at(column) or group
        if re.match(words.ADULT, key(group)):
            columns.add(column)
    return columns


def _settle_names(layout: Layout, found: dict[int, Heading], sample: list[Row]) -> None:
    """Name, Nom and Nombre each mean the whole name, or whichever part has no column."""
    columns = layout.columns
    preferred = columns.pop("preferred", None)
    if "first" not in columns and "name" not in columns and preferred is not None:
        columns["first"], preferred = preferred, None
    if columns.keys() >= {"name", "first", "last"} and _lacks_surnames(columns, sample):
        columns["last"] = columns.pop("name")
    parts = [columns[kind] for kind in ("first", "last") if kind in columns]
    if "name" in columns and parts:
        whole = columns.pop("name")
        part: Meaning = "last" if "first" in columns else "first"
        is_surer = found[whole].rank[0] < found[parts[0]].rank[0]
        repeats = _mostly([_holds(row.at(whole), row.at(parts[0])) for row in sample])
        is_rare = not _mostly([bool(row.at(parts[0])) for row in sample])
        is_whole = headings.says_whole_name(layout.headings[whole]) or is_rare
        if len(parts) == 1 and not repeats and not (is_whole and _has_whole_names(whole, sample)):
            columns[part] = whole
        elif len(parts) == 1 or (is_surer and not repeats and _has_whole_names(whole, sample)):
            layout.columns = {k: v for k, v in columns.items() if k not in NAME_KINDS}
            layout.columns["name"] = whole
    if "last" not in layout.columns:
        layout.columns.pop("particle", None)
    layout.unused_preferred = preferred


def _lacks_surnames(columns: dict[Meaning, int], sample: list[Row]) -> bool:
    """Whether "last" is a second surname that only some have, such as the one in daily use."""
    name, first, last = columns["name"], columns["first"], columns["last"]
    lacking = [row for row in sample if row.at(first) and row.at(name) and not row.at(last)]
    return _mostly([not _words(row.at(first)) <= _words(row.at(name)) for row in lacking])


def _has_whole_names(column: int, sample: list[Row]) -> bool:
    return _mostly([" " in row.at(column) and looks_like_a_name(row.at(column)) for row in sample])


def _holds(whole: str, part: str) -> bool:
    return _words(part) < _words(whole)


def _words(name: str) -> set[str]:
    return set(map(key, re.split(r"[\s,]+", name)))


def _settle_id(layout: Layout, sample: list[Row]) -> None:
    """Outside our own export, "School ID" is as likely to be the school's as the child's."""
    heading = layout.heading_of("id")
    if key(heading) == "schoolid" and "calcroom_id" not in layout.columns:
        ids = [cell for row in sample if (cell := row.at(layout.columns["id"]))]
        if "_" in heading or len(set(ids)) * 2 <= len(ids):
            del layout.columns["id"]


def _settle_class(layout: Layout, found: dict[int, Heading], sample: list[Row]) -> None:
    """A heading that only mentions a class is one, if what is under it looks like 4A."""
    for column, heading in enumerate(layout.headings):
        is_likely = column not in found and headings.mentions_a_class(heading)
        if is_likely and _mostly_match(_CLASS_CODE, column, sample):
            layout.columns.setdefault("class", column)


def _settle_role(layout: Layout, sample: list[Row]) -> None:
    for column in range(len(layout.headings)):
        is_free = column not in layout.name_columns
        if is_free and exclusions.are_roles(row.at(column) for row in sample):
            layout.columns["role"] = column
            return


def _settle_year(layout: Layout, found: dict[int, Heading], sample: list[Row]) -> None:
    """The year is kept only where classes are just A, B and C, in more than one year."""
    of_classes = [column for column in found if found[column].meaning == "class"]
    years = [column for column in of_classes if _mostly_match(_YEAR, column, sample)]
    others = [column for column in of_classes if _mostly_match(_SECTION, column, sample)]
    others += [
        column
        for column in of_classes
        if column not in years and headings.splits_a_year(layout.headings[column])
        if _mostly([row.at(column).isalpha() for row in sample])
    ]
    if years and others:  # As under "Class" and "Section".
        chosen, is_varied = layout.columns["class"], len({r.at(years[0]) for r in sample}) > 1
        if chosen == years[0] or (chosen == others[0] and is_varied):
            layout.columns |= {"year": years[0], "class": others[0]}
            return
    year = layout.columns.pop("year", None)
    if year is None:
        year = next((c for c, text in enumerate(layout.headings) if key(text) in _COURSE), None)
    letters = {row.at(layout.columns.get("class")) for row in sample} - {""}
    if letters and all(len(each) == 1 and each.isalpha() for each in letters):
        is_half_a_name = key(layout.heading_of("class")) in ("letra", "paralelo")
        is_needed = is_half_a_name or len({row.at(year) for row in sample}) > 1
        if year is not None and year != layout.columns["class"] and is_needed:
            layout.columns["year"] = year


def _mostly_match(pattern: re.Pattern[str], column: int, sample: list[Row]) -> bool:
    values = {row.at(column) for row in sample if len(row.filled) > 1} - {""}
    return _mostly([bool(pattern.fullmatch(numbers.plain_year(value))) for value in values])


def _mostly(facts: list[bool]) -> bool:
    return sum(facts) * 2 > len(facts)
