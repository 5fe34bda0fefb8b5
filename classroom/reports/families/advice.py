"""The one thing that would help a child most."""

from dataclasses import dataclass
from typing import Final, TypeVar

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from classroom import signs
from classroom.reports.families.note import Note, unbroken
from classroom.reports.families.record import Record
from classroom.reports.families.tips import TIPS
from classroom.skill.accuracy import ENOUGH, Tally
from classroom.skill.facts import Fact
from classroom.skill.levels import FIRST_EXPRESSION_LEVEL, LEVELS

MOST_FACTS: Final = 3

_Key = TypeVar("_Key")
_PRACTISE: Final = {
    "+": gettext_lazy("Practise adding"),
    "-": gettext_lazy("Practise subtracting"),
    "*": gettext_lazy("Practise multiplying"),
    "/": gettext_lazy("Practise dividing"),
}


@dataclass(frozen=True, slots=True)
class NextStep:
    note: Note
    level: int  # Of the game for home.
    op: str | None = None
    table: int | None = None
    fact: Fact | None = None  # One that the child missed, to serve as the game's example.


def next_step(record: Record) -> NextStep:
    if not record.days:
        text = _("The game below is an easy way in. Five minutes together is plenty.")
        return NextStep(Note(_("Play a game together"), text), record.figures.level)
    weakness = _weakness(record) or _table_not_known(record)
    return (
        _habit(record, weakness)
        or weakness
        or _moving_up(record)
        or _slow_table(record)
        or _missed_facts(record)
        or _little_seen(record)
        or _more_cards(record)
    )


def _weakest(tallies: dict[_Key, Tally]) -> _Key | None:
    weak = [key for key, tally in tallies.items() if tally.standing == "weak"]
    return min(weak, key=lambda key: tallies[key].correct / tallies[key].total, default=None)


def _weakness(record: Record) -> NextStep | None:
    """The weakest operation, or else one times table if the others are sound."""
    operations, level = record.figures.operations, record.figures.level
    tables = {each: record.tables[each] for each in record.recall.weak_tables(record.threshold)}
    op, table = _weakest(operations), _weakest(tables)
    if table and op in (None, "*"):
        title = _("Practise the %(table)s times table") % {"table": table}
        missed = (each for each in record.missed_facts if each.op == "*" and table in each.pair)
        return NextStep(Note(title, _so_far(tables[table])), level, "*", table, next(missed, None))
    if op is None:
        return None
    fact = next((each for each in record.missed_facts if each.op == op), None)
    return NextStep(Note(str(_PRACTISE[op]), _so_far(operations[op])), level, op, fact=fact)


def _habit(record: Record, weakness: NextStep | None) -> NextStep | None:
    """It explains a weakness in its own operation, and gives way to one in another."""
    for habit in record.figures.skill.mistakes if record.is_current else ():
        tip = TIPS.get(habit.kind)
        if tip and (weakness is None or weakness.op == tip.op):
            text = tip.text % {"example": unbroken(signs.show_sum(habit.examples[0]))}
            return NextStep(Note(str(tip.title), text), record.figures.level, tip.op)
    return None


def _table_not_known(record: Record) -> NextStep | None:
    title = _("Practise the %(table)s times table")
    text = _("Start with these, a few minutes on most days: %(facts)s.")
    return _on_a_table(record, record.knowledge.tables_not_known, Note(title, text))


def _slow_table(record: Record) -> NextStep | None:
    title = _("Get quicker at the %(table)s times table")
    text = _("Your child knows it, but still has to work these out: %(facts)s.")
    return _on_a_table(record, record.knowledge.slow_tables, Note(title, text))


def _on_a_table(record: Record, tables: dict[int, list[Fact]], words: Note) -> NextStep | None:
    if not (record.is_current and tables):
        return None
    table, facts = next(iter(tables.items()))
    facts = sorted(facts, key=lambda fact: fact.op != "*")[:MOST_FACTS]
    # With only its divisions left, the table's gold card may be on the same page.
    title = str(_PRACTISE["/"]) if facts[0].op == "/" else words.title % {"table": table}
    note = Note(title, words.text % {"facts": written_out(facts)})
    return NextStep(note, record.figures.level, "*", table, facts[0])


def written_out(facts: list[Fact]) -> str:
    return ", ".join(unbroken(signs.show_sum(f"{each.question} = {each.answer}")) for each in facts)


def _so_far(tally: Tally) -> str:
    sentence = _("%(correct)s of %(total)s right so far. A few minutes on most days will help.")
    return sentence % {"correct": tally.correct, "total": tally.total}


def _moving_up(record: Record) -> NextStep | None:
    if not (record.is_current and record.figures.skill.ready_to_move_up):
        return None
    level = LEVELS[record.figures.level + 1]
    text = _(
        "Your child is ready for level %(number)s, “%(name)s”. The game below is a taste of it."
    )
    text %= {"number": level.number, "name": _(level.name)}
    return NextStep(Note(_("Ready to move up"), text), level.number)


def _missed_facts(record: Record) -> NextStep | None:
    """Those of one operation, so that one game practises them all."""
    level = LEVELS[record.figures.level]
    # At the top levels, a single slip matters less than longer calculations do.
    least = 2 if level.number >= FIRST_EXPRESSION_LEVEL else 1
    missed = [
        fact
        for fact in record.missed_facts
        if fact in level.facts and record.recall.missed[fact.key] >= least
    ]
    if not missed and record.is_current and record.figures.questions:
        missed = record.facts_to_practise
    if not missed:
        return None
    facts = [each for each in missed if each.op == missed[0].op][:MOST_FACTS]
    title = ngettext("A fact to learn by heart", "Facts to learn by heart", len(facts))
    text = ngettext(
        "This one slipped, so ask it now and then: %(facts)s.",
        "These slipped, so ask them now and then: %(facts)s.",
        len(facts),
    )
    note = Note(title, text % {"facts": written_out(facts)})
    return NextStep(note, level.number, facts[0].op, fact=facts[0])


def _little_seen(record: Record) -> NextStep | None:
    level, operations = record.figures.level, record.figures.operations
    taught = LEVELS[level].recipe.rules.operators
    asked = record.facts_known if record.figures.questions else operations
    seen = {op: max(operations[op].total, asked[op].total) for op in taught}
    op = min(reversed(taught), key=seen.__getitem__)
    if seen[op] >= ENOUGH:
        return None
    text = _("This has not come up often yet. The game below gives it a turn.")
    return NextStep(Note(str(_PRACTISE[op]), text), level, op)


def _more_cards(record: Record) -> NextStep:
    text = _("After finding one way to make a number, look for another that uses more cards.")
    return NextStep(Note(_("Find a second way"), text), record.figures.level)
