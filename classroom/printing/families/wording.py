"""Put a child's figures into words for their family."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import date
from math import ceil
from typing import Final

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from classroom import language, signs
from classroom.printing.families.sheet import Accuracy, Bar, Game, Play, Row, Sheet, Trend
from classroom.reports.families.advice import MOST_FACTS, written_out
from classroom.reports.families.home_games import HomeGame
from classroom.reports.families.note import Note
from classroom.reports.families.page import FamilyPage
from classroom.reports.families.record import Record
from classroom.reports.trends import Week
from classroom.skill.accuracy import ENOUGH, Tally
from classroom.skill.facts import OPERATION_NAMES
from classroom.skill.levels import LEVELS
from games.rules.expression.tree import SIGNS

MOST_WEEKS: Final = 10  # Columns that fit across a page.

_NONE: Final = "–"
_PRACTISES: Final = {
    1: gettext_lazy("Your child is working on adding and subtracting with numbers up to 10."),
    2: gettext_lazy("Your child is working on adding and subtracting with numbers up to 20."),
    3: gettext_lazy(
        "Your child is working on times tables up to %(ten_tens)s, along with adding and "
        "subtracting."
    ),
    4: gettext_lazy(
        "Your child is working on dividing and on times tables up to %(twelve_twelves)s, along "
        "with adding and subtracting."
    ),
    5: gettext_lazy(
        "Your child is working on longer calculations, with brackets and the order of operations."
    ),
    6: gettext_lazy(
        "Your child is working on hard calculations of several steps, some of them with fractions."
    ),
}


def sheet_of(page: FamilyPage, *, has_link: bool = False) -> Sheet:
    level, has_played = LEVELS[page.record.figures.level], page.record.days > 0
    level_title = _("Now at level %(number)s: %(name)s")
    largest = {"ten_tens": signs.show_sum("10 × 10"), "twelve_twelves": signs.show_sum("12 × 12")}
    return Sheet(
        title=_("Arithmetic with cards: a page for home"),
        dates=dates_in_words(page.first_day, page.last_day),
        name=page.name,
        class_name=page.class_name,
        level=Note(
            level_title % {"number": level.number, "name": _(level.name)},
            _PRACTISES[level.number] % largest,
        ),
        play=_play(page) if has_played else None,
        no_play=None if has_played else _no_play(),
        next_title=_("Next step"),
        next_step=page.next_step,
        game=_game(page.game),
        link_caption=_("Scan to follow your child's progress on a phone.") if has_link else "",
    )


def dates_in_words(first_day: date | None, last_day: date) -> str:
    last = date_format(last_day, _("j M Y"))
    if first_day is None:
        return _("All play up to %(last)s") % {"last": last}
    if first_day == last_day:
        return last
    first = date_format(first_day, _("j M Y"))
    return _("%(first)s to %(last)s") % {"first": first, "last": last}


def _no_play() -> Note:
    text = _(
        "In class we practise arithmetic with card games. Your child has no finished round or "
        "puzzle in these dates, so there are no figures to show. That says nothing about what "
        "they can do."
    )
    return Note(_("No play in these dates"), text)


def _play(page: FamilyPage) -> Play:
    record = page.record
    if record.is_mostly_questions:
        title, tallies = _("Facts known today, of those asked so far"), record.facts_known
        footnote = _(
            "A question is one number fact, answered from memory. Questions are chosen so that "
            "some are new or hard, and even a child who is doing well will miss a few."
        )
    else:
        title, tallies = _("Calculations right first time"), record.figures.operations
        footnote = _(
            "In a round, a child makes a target number from a hand of cards. Rounds are meant to "
            "stretch, so some misses are expected. Calculations are the steps and questions that "
            "your child worked out alone, without the answer in view."
        )
    return Play(
        counts=_counts(record),
        strengths_title=_("Going well"),
        strengths=page.strengths,
        accuracy_title=title,
        accuracy=[_accuracy(op, tally) for op, tally in tallies.items() if tally.total],
        trend=_trend(record),
        footnote=footnote,
        facts=_facts(record),
    )


def _facts(record: Record) -> Note | None:
    if record.knowledge.profile.mastery.answers < ENOUGH:
        return None
    counts, said = record.figures.skill.facts, []
    if counts.likely:
        title = _(
            "Number facts today: %(fluent)s by heart, %(known)s more known, %(likely)s likely"
        )
        said.append(_("“Likely” facts have not been asked yet."))
    else:
        title = _("Number facts today: %(fluent)s by heart, %(known)s more known")
    if missed := record.facts_to_practise[:MOST_FACTS]:
        said.append(_("To practise: %(facts)s.") % {"facts": written_out(missed)})
    return Note(title % asdict(counts), " ".join(said))


def _out_of(part: int, whole: int) -> str:
    return _("%(part)s of %(whole)s") % {"part": part, "whole": whole}


def _counts(record: Record) -> list[Note]:
    figures = record.figures
    counts = [Note(str(record.days), ngettext("day played", "days played", record.days))]
    if rounds := figures.rounds:
        counts.append(Note(str(rounds), ngettext("round played", "rounds played", rounds)))
        if figures.solved or not record.is_mostly_questions:
            counts.append(Note(str(figures.solved), _("solved with no help")))
    if figures.hinted:
        counts.append(Note(str(figures.hinted), _("played with a hint")))
    if figures.questions:
        counts.append(Note(_out_of(figures.recalled, figures.questions), _("questions right")))
    return counts + [Note(_out_of(w.won, w.played), notes.count) for _key, w, notes in record.games]


def _accuracy(op: str, tally: Tally) -> Accuracy:
    title = language.operation_title(SIGNS[op], _(OPERATION_NAMES[op]), signs.uses_dots())
    count = _out_of(tally.correct, tally.total)
    if tally.total < ENOUGH:
        return Accuracy(title, count, _("too few to tell yet"), None)
    percent = (200 * tally.correct + tally.total) // (2 * tally.total)  # Halves go up.
    return Accuracy(title, count, _("%(percent)s%%") % {"percent": percent}, percent)


def _trend(record: Record) -> Trend:
    """Of rounds, or for a child who played few or none, of questions or another game."""
    weeks = _latest(record.weeks)
    games = [(notes, [week.wins[key] for week in weeks]) for key, _wins, notes in record.games]
    games = [(notes, wins) for notes, wins in games if any(each.played for each in wins)]
    counts: Sequence[tuple[int, int]]
    others, has_questions = [], any(week.questions for week in weeks)
    has_rounds = any(week.rounds for week in weeks) and not record.is_mostly_questions
    if has_rounds or not (games or has_questions):
        titles = _("Rounds played"), _("Solved with no help")
        counts = [(week.rounds, week.solved) for week in weeks]
        if has_questions:
            others.append(_row(_("Questions right"), [(w.recalled, w.questions) for w in weeks]))
    elif has_questions:
        titles = _("Questions"), _("Questions right")
        counts = [(week.questions, week.recalled) for week in weeks]
    else:
        notes, counts = games.pop(0)
        titles = notes.played_title, notes.won_title
    if any(week.steps.total for week in weeks) and not record.is_mostly_questions:
        steps = [(week.steps.correct, week.steps.total) for week in weeks]
        others.append(_row(_("Calculations right"), steps))
    others += [_row(notes.won_title, [(w.won, w.played) for w in wins]) for notes, wins in games]
    tallest = max(1, *(played for played, _solved in counts))
    is_cut = weeks[0] is not record.weeks[0]
    return Trend(
        title=_("Week by week: the latest weeks") if is_cut else _("Week by week"),
        bars=[Bar(*(ceil(100 * count / tallest) for count in pair)) for pair in counts],
        # Translators: a short date, in the letters of Django's date filter.
        weeks=Row(_("Week of"), [date_format(week.monday, _("j M")) for week in weeks]),
        played=Row(titles[0], [str(played or _NONE) for played, _solved in counts]),
        solved=Row(titles[1], [str(solved) if played else _NONE for played, solved in counts]),
        others=others,
    )


def _latest(weeks: list[Week]) -> list[Week]:
    """The weeks since the last play may take only a little of the chart."""
    last_played = max(at for at, week in enumerate(weeks) if week.days)
    return weeks[: last_played + 3][-MOST_WEEKS:]


def _row(title: str, counts: list[tuple[int, int]]) -> Row:
    return Row(title, [_out_of(part, whole) if whole else _NONE for part, whole in counts])


def _game(game: HomeGame) -> Game:
    return Game(
        title=_("A game to play at home: %(title)s") % {"title": game.title},
        rules=game.rules,
        example=Note(_("For example"), game.example),
        cards=game.faces,
    )
