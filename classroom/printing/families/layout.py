"""Where each part of a family's page goes. It fits the width of A4 and the height of Letter."""

from collections.abc import Callable
from typing import Final

from classroom.printing.families.codes import CAPTION_TOP, CAPTION_WIDTH, GAP, MARGIN, SIDE
from classroom.printing.families.fonts import BOLD
from classroom.printing.families.lettering import Letter
from classroom.printing.families.paper import INK, Box, Paper, Style
from classroom.printing.families.sheet import Game, Play, Sheet, Trend
from classroom.reports.families.note import Note

# One dark colour and its tints, which stay apart in black and white.
GREEN: Final = (15, 81, 56)
PALE: Final = (207, 234, 219)
WASH: Final = (241, 247, 243)
GREY: Final = (85, 98, 90)
RULE: Final = (190, 197, 192)
WHITE: Final = (255, 255, 255)

NAME: Final = Style(24, BOLD)
CLASS_NAME: Final = Style(11, colour=GREY)
HEADING: Final = Style(11.5, BOLD, GREEN)
STRONG: Final = Style(10.5, BOLD)
BODY: Final = Style(10)
SMALL: Final = Style(9, colour=GREY)
CELL: Final = Style(8.5)


def draw(paper: Paper, sheet: Sheet, name: list[Letter], class_name: list[Letter] | None) -> None:
    paper.add_page()
    page = Box(0, 0, paper.w, paper.h).inset(MARGIN)
    top = names = page
    if sheet.link_caption:
        top = page.column(0, page.width - SIDE - GAP)
        names = top.column(0, top.width - CAPTION_WIDTH - GAP)
        caption = top.column(top.width - CAPTION_WIDTH).row(CAPTION_TOP, SIDE - CAPTION_TOP)
        paper.words(sheet.link_caption, caption, Style(9, BOLD, GREEN), align=1)
    title, dates = top.row(0, 5).columns(2)
    paper.words(sheet.title, title, SMALL)
    paper.words(sheet.dates, dates, SMALL, align=1)
    paper.name(name, names.row(5, 12.5), NAME)
    if class_name:
        paper.name(class_name, names.row(17.5, 6), CLASS_NAME)
    paper.block(page.row(25, 0.6), GREEN)
    _note(paper, sheet.level, page.row(28, 11))
    if sheet.play:
        _with_play(paper, sheet, sheet.play, page.row(41))
    elif sheet.no_play:
        paper.block(page.row(44, 24), WASH, radius=2)
        _note(paper, sheet.no_play, page.row(44, 24).inset(4))
        paper.words(sheet.next_title, page.row(75, 6), HEADING)
        _note(paper, sheet.next_step, page.row(82, 14))
        _game(paper, sheet.game, page.row(101, 46))


def _with_play(paper: Paper, sheet: Sheet, play: Play, room: Box) -> None:
    facts = play.facts
    parts: tuple[tuple[float, Callable[[Box], object]], ...] = (
        (16, lambda box: _counts(paper, play.counts, box)),
        *([(11, lambda box: _note(paper, facts, box))] if facts else []),
        (28, lambda box: _advice(paper, sheet, play, box)),
        *([(21, lambda box: _accuracy(paper, play, box))] if play.accuracy else []),
        (room.height * 0.27, lambda box: _trend(paper, play.trend, box)),
        (46, lambda box: _game(paper, sheet.game, box)),
        (8, lambda box: paper.words(play.footnote, box, SMALL._replace(size=8))),
    )
    gap, down = (room.height - sum(height for height, _part in parts)) / (len(parts) - 1), 0.0
    for height, part in parts:
        part(room.row(down, height))
        down += height + gap


def _note(paper: Paper, note: Note, box: Box) -> None:
    used = paper.words(note.title, box.row(0, min(10, box.height / 2)), STRONG)
    paper.words(note.text, box.row(used + 0.5), BODY)


def _counts(paper: Paper, counts: list[Note], room: Box) -> None:
    for count, box in zip(counts, room.columns(max(4, len(counts)), 3), strict=False):
        paper.block(box, WASH, radius=2)
        paper.words(count.title, box.inset(1.5).row(0, 8), Style(17, BOLD, GREEN), align=0.5)
        paper.words(count.text, box.inset(1.5).row(8), Style(9), align=0.5)


def _advice(paper: Paper, sheet: Sheet, play: Play, room: Box) -> None:
    *praise, advice = room.columns(3, 6)
    paper.words(play.strengths_title, praise[0].row(0, 6), HEADING)
    for strength, box in zip(play.strengths, praise, strict=False):
        _note(paper, strength, box.row(6.5))
    paper.block(Box(advice.x - 3.5, advice.y, 0.3, advice.height - 3), RULE)
    paper.words(sheet.next_title, advice.row(0, 6), HEADING)
    _note(paper, sheet.next_step, advice.row(6.5))


def _accuracy(paper: Paper, play: Play, room: Box) -> None:
    paper.words(play.accuracy_title, room.row(0, 6), HEADING)
    for each, box in zip(play.accuracy, room.row(6.5).columns(len(play.accuracy), 6), strict=True):
        paper.words(each.title, box.row(0, 5), STRONG)
        paper.words(each.count, box.row(5, 5), BODY)
        if each.percent is None:
            paper.words(each.remark, box.row(9.7, 5), SMALL)
            continue
        paper.words(each.remark, box.row(5, 5), STRONG._replace(size=BODY.size), align=1)
        meter = box.row(10.7, 2.4)
        if each.percent:
            paper.block(meter.column(0, meter.width * each.percent / 100), GREEN)
        paper.block(meter, edge=GREEN)


def _trend(paper: Paper, trend: Trend, room: Box) -> None:
    rows, pitch, titles = [trend.weeks, trend.played, trend.solved, *trend.others], 5.2, 38
    paper.words(trend.title, room.row(0, 6), HEADING)
    chart = room.row(7, room.height - 7 - pitch * len(rows))
    for bar, box in zip(trend.bars, chart.column(titles).columns(len(trend.bars)), strict=True):
        width = min(14, box.width * 0.6)
        place = box.column((box.width - width) / 2, width)
        for share, fill in ((bar.played, PALE), (bar.solved, GREEN)):
            if share:
                paper.block(place.row(place.height * (1 - share / 100)), fill, GREEN)
    for at, row in enumerate(rows):
        line = chart.row(chart.height + at * pitch, pitch)
        paper.block(line.row(0, 0.2), RULE if at else INK)
        swatch = {1: PALE, 2: GREEN}.get(at)
        if swatch:
            paper.block(Box(line.x, line.y + 1.3, 2.8, 2.8), swatch, GREEN)
        style, text = CELL if at else CELL._replace(font=BOLD), line.row(0.7)
        paper.words(row.title, text.column(4.5, titles - 4.5), style)
        for cell, box in zip(row.cells, text.column(titles).columns(len(row.cells)), strict=True):
            paper.words(cell, box.column(0.7, box.width - 1.4), style, align=0.5)


def _game(paper: Paper, game: Game, room: Box) -> None:
    paper.block(room, edge=GREEN, radius=2.5)
    inside = room.inset(3.5)
    paper.words(game.title, inside.row(0, 6), HEADING)
    rules, example = inside.row(7).column(0, inside.width - 62), inside.column(inside.width - 57)
    down = 0.0
    for number, rule in enumerate(game.rules, 1):
        left = rules.height - down - 4.8 * (len(game.rules) - number)
        line = rules.row(down, min(9.3, left))
        paper.words(f"{number}.", line.column(0, 5), STRONG._replace(size=BODY.size))
        down += paper.words(rule, line.column(5), BODY) + 0.8
    for at, face in enumerate(game.cards):
        card = Box(example.x + at * 11.5, example.y + 1, 10, 14)
        paper.block(card, WHITE, INK, radius=1.2)
        paper.words(face, card.row(3.7), Style(14, BOLD), align=0.5)
    _note(paper, game.example, example.row(17))
