"""Lists that stand one under another in a sheet, each with headings of its own."""

from dataclasses import dataclass, replace

from classroom.rosters import exclusions, layouts, limits, titles
from classroom.rosters.headings import key
from classroom.rosters.layouts import Layout
from classroom.rosters.roster import Row, Sheet
from games.rules.messages import Message


@dataclass(frozen=True, slots=True)
class Part:
    sheet: Sheet  # Cut off where the next list's headings are.
    layout: Layout
    titles: dict[Row, str]  # Those that name the classes of the whole stack.
    reason_to_leave_out: Message | None  # Of everyone in it, as under the title "Staff".


def parts_of(sheet: Sheet, layout: Layout) -> list[Part]:
    """`layout` is that of the first. Headings that only repeat start no other."""
    rows = sheet.rows
    own = next((n for n, row in enumerate(rows) if row.number == layout.heading_row), -1)
    starts, found = [own], [layout]
    for place in range(own + 1, len(rows)):
        if place > starts[-1] + 1 and _starts_a_list(rows, place, found[-1]):
            limits.check_stacked_lists(len(starts), sheet.name)
            starts.append(place)
            found.append(layouts.under(rows[place], rows[place : place + layouts.ROWS_SAMPLED]))
    if len(starts) == 1:
        return [Part(sheet, layout, {}, None)]
    above = [titles.just_above(rows, place) for place in starts]
    reasons = [exclusions.reason_in_title(row.filled[0]) if row else None for row in above]
    named = titles.of_lists([row for row in above if row])
    named = titles.above_blocks(rows, layout.name_columns) or named
    slices = map(slice, [0, *starts[1:]], [*starts[1:], None])
    return [
        Part(replace(sheet, rows=rows[span]), each, named, reason)
        for span, each, reason in zip(slices, found, reasons, strict=True)
    ]


def _starts_a_list(rows: list[Row], place: int, layout: Layout) -> bool:
    row = rows[place]
    if len(row.filled) == 1 and all(map(row.at, layout.name_columns)):
        return False  # The names below it are where they were.
    if not layouts.heads_a_list(rows, place):
        return False
    is_repeat = key("".join(row.cells)) == key("".join(layout.headings))
    return not is_repeat and layouts.is_among_names_a_heading(row, layout)
