"""Read names pasted from a document, an e-mail or a spreadsheet."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from classroom.rosters.names import MAX_NAME_LENGTH, tidy
from games.rules.messages import Message, gettext_noop, say

_LIST_MARK: Final = re.compile(r"^(?:\(?\d+[.):]\s*|\d+\s+(?:[-–]\s+)?|[-–*]\s+|[•·◦▪]\s*)")
_NOT_A_NAME: Final = re.compile(r"^[\W\d_]*$|\S@\S|^\S*\d\S*$")  # Dates, IDs, e-mail addresses.
_SUFFIX: Final = re.compile(r"(?i)jr\.?|sr\.?|ii|iii|iv")
_SURNAME_HEADING: Final = re.compile(r"(?i)(last|family|sur) ?name")
_HEADING: Final = re.compile(
    r"(?i)((student|pupil|full|first|given|fore|last|family|sur) ?)?names?|students?|pupils?"
)


@dataclass(frozen=True, slots=True)
class PastedNames:
    names: tuple[str, ...]
    problems: tuple[Message, ...]


def read_names(text: str) -> PastedNames:
    names: list[str] = []
    problems: list[Message] = []
    surname_first = False
    for number, cells in _rows(text):
        if not names and any(_HEADING.fullmatch(cell.rstrip(":")) for cell in cells):
            surname_first = bool(_SURNAME_HEADING.fullmatch(cells[0]))
            continue
        parts = cells if len(cells) == 1 else [c for c in cells if not _NOT_A_NAME.search(c)]
        name = (
            _turned_round(parts[0])
            if len(parts) == 1
            else " ".join(parts[:: -1 if surname_first else 1])
        )
        if fault := _fault(name, len(parts)):
            problems.append(say(fault, line=number, limit=MAX_NAME_LENGTH))
        else:
            names.append(name)
    return PastedNames(tuple(names), tuple(problems))


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each line's number and its cells. A list that fills one line gives a row for each name."""
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if tidy(line)]
    if len(lines) == 1:
        number, line = lines[0]
        if ";" in line or line.count(",") > 1:
            lines = [(number, each) for each in line.split(";" if ";" in line else ",")]
    for number, line in lines:
        cells = [tidy(cell).strip(',; "') for cell in re.split(r"[\t;]", line)]
        if cells := [plain for cell in cells if (plain := _LIST_MARK.sub("", cell))]:
            yield number, cells


def _turned_round(name: str) -> str:
    """ "Okafor, Bram" is Bram Okafor."""
    last, comma, first = (part.strip() for part in name.partition(","))
    if not comma or "," in first:
        return name
    return f"{last} {first}" if _SUFFIX.fullmatch(first) else f"{first} {last}"


def _fault(name: str, columns: int) -> str | None:
    if not any(letter.isalpha() for letter in name):
        return gettext_noop("Line %(line)s has no name in it.")
    if columns > 2 or name.count(",") > 1:
        return gettext_noop("Line %(line)s has more than a name. Paste one name on each line.")
    if len(name) > MAX_NAME_LENGTH:
        return gettext_noop("Line %(line)s is too long. A name has up to %(limit)s letters.")
    return None
