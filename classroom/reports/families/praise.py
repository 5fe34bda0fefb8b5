"""What can truly be praised in a child's play."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Final, TypeVar

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from classroom.reports.accuracy import StudentAccuracy
from classroom.reports.families.advice import NextStep
from classroom.reports.families.note import Note
from classroom.reports.families.record import Record
from classroom.skill.accuracy import ENOUGH, Tally

MOST_STRENGTHS: Final = 2
A_HABIT: Final = 3  # Days.

_Key = TypeVar("_Key")
_ACCURATE: Final = {
    "+": gettext_lazy("Accurate at adding"),
    "-": gettext_lazy("Accurate at subtracting"),
    "*": gettext_lazy("Accurate at multiplying"),
    "/": gettext_lazy("Accurate at dividing"),
}


def strengths(record: Record, step: NextStep) -> list[Note]:
    """Accuracy first, then effort. Fewer than two only when next to nothing has been played."""
    operations = list(_operations(record, step))
    found = chain(
        operations[:1],
        _growth(record),
        _by_heart(record),
        (notes.praise for _key, wins, notes in record.games if wins.won),
        operations[1:],
        _tables(record, step),
        _effort(record),
    )
    return list(islice(found, MOST_STRENGTHS))


def _sound(tallies: dict[_Key, Tally]) -> list[_Key]:
    """Those that reach the class's aim on enough tries, the surest first."""
    floors = {
        key: tally.interval[0]
        for key, tally in tallies.items()
        if tally.interval and 100 * tally.correct >= tally.threshold * tally.total
    }
    return sorted(floors, key=lambda key: -floors[key])


def _right(tally: Tally) -> str:
    sentence = _("Your child got %(correct)s of %(total)s right.")
    return sentence % {"correct": tally.correct, "total": tally.total}


def _operations(record: Record, step: NextStep) -> Iterator[Note]:
    tallies = record.figures.operations
    for op in _sound(tallies):
        if op != step.op:  # Praise beside a plea for practice would puzzle a parent.
            yield Note(str(_ACCURATE[op]), _right(tallies[op]))


def _tables(record: Record, step: NextStep) -> Iterator[Note]:
    tallies = record.tables
    for table in _sound(tallies)[:1]:
        if not (step.fact and step.fact.op == "*" and table in step.fact.pair):
            title = _("Good at the %(table)s times table") % {"table": table}
            yield Note(title, _right(tallies[table]))


def _growth(record: Record) -> Iterator[Note]:
    """Only a rise too large to be luck: the two intervals must not meet."""
    weeks = [week.steps for week in record.weeks if week.steps.total]
    half = len(weeks) // 2
    early, late = (Tally.total_of(part, record.threshold) for part in (weeks[:half], weeks[half:]))
    if early.interval and late.interval and early.interval[1] < late.interval[0]:
        text = _("From %(then)s of %(of_then)s right at first to %(now)s of %(of_now)s since.")
        text %= {
            "then": early.correct,
            "of_then": early.total,
            "now": late.correct,
            "of_now": late.total,
        }
        yield Note(_("Growing more accurate"), text)


def _by_heart(record: Record) -> Iterator[Note]:
    if record.is_current and (count := record.figures.skill.facts.fluent) >= ENOUGH:
        text = _("Your child answers %(count)s number facts quickly and rightly.")
        yield Note(_("Knows facts by heart"), text % {"count": count})


def _effort(record: Record) -> Iterator[Note]:
    figures, days = record.figures, record.days
    played = ngettext(
        "Your child played on %(count)s day.",
        "Your child played on %(count)s different days.",
        days,
    ) % {"count": days}
    if days >= A_HABIT:
        yield Note(_("Keeps practising"), played)
    rounds, questions = _rounds(figures), _questions(figures)
    yield from chain(questions, rounds) if record.is_mostly_questions else chain(rounds, questions)
    yield from (notes.effort for _key, _wins, notes in record.games)
    if 0 < days < A_HABIT:
        yield Note(_("Has made a start"), played)


def _rounds(figures: StudentAccuracy) -> Iterator[Note]:
    if figures.solved:
        text = ngettext(
            "Your child solved %(count)s round with no help.",
            "Your child solved %(count)s rounds with no help.",
            figures.solved,
        )
        yield Note(_("Finds a way"), text % {"count": figures.solved})
    elif figures.rounds:
        text = ngettext(
            "Your child took on %(count)s round.",
            "Your child took on %(count)s rounds.",
            figures.rounds,
        )
        yield Note(_("Has a go"), text % {"count": figures.rounds})


def _questions(figures: StudentAccuracy) -> Iterator[Note]:
    if figures.recalled:
        text = ngettext(
            "Your child got %(count)s quick question right.",
            "Your child got %(count)s quick questions right.",
            figures.recalled,
        )
        yield Note(_("Recalls number facts"), text % {"count": figures.recalled})
