"""A class's week in words: its one sentence, the mark for each day, and its spreadsheet."""

from datetime import date
from typing import Final

from django.contrib.humanize.templatetags.humanize import apnumber
from django.utils.dates import WEEKDAYS
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext_lazy

from classroom.reports.exports import Cell, Export
from classroom.reports.week import ClassWeek, StudentWeek

MARKS: Final = {
    "done": pgettext_lazy("a day's Daily Deal", "Done"),
    "started": pgettext_lazy("a day's Daily Deal", "Started"),
    "guessed": pgettext_lazy("a day's Daily Deal", "Guessed"),
    "missed": pgettext_lazy("a day's Daily Deal", "Missed"),
    "waiting": pgettext_lazy("a day's Daily Deal", "Not yet"),
    "off": pgettext_lazy("a day's Daily Deal", "No deal"),
}


def mark_of(week: ClassWeek, student: StudentWeek, day: date) -> str:
    """A day before they joined, or before the deal was turned on, had none for them."""
    if student.days[day] != "none":
        return student.days[day]
    return "missed" if day in student.missed else "waiting" if day >= week.today else "off"


def days_shown(week: ClassWeek) -> list[date]:
    """The school days, and any other on which someone had a deal."""
    played = {day for each in week.students for day, state in each.days.items() if state != "off"}
    return sorted(played.union(week.school_days))


def sentence(week: ClassWeek) -> str:
    if not week.students:
        return _("There are no students yet.")
    return " ".join(filter(None, [_progress(week), _worries(week)]))


def as_export(week: ClassWeek) -> Export:
    days = days_shown(week)
    headings = [_("Name"), *map(str, days), _("Days done"), _("Days missed")]
    rows: list[list[Cell]] = [
        [
            each.name,
            *(str(MARKS[mark_of(week, each, day)]) for day in days),
            *(each.done, len(each.missed), str(each.id), each.label),
        ]
        for each in week.students
    ]
    return Export(_("Daily Deal"), [*headings, "Calcroom ID", _("Shown as")], rows)


def _progress(week: ClassWeek) -> str:
    if not week.is_current:
        return _whole_week(week)
    if not week.enabled:
        return _("The Daily Deal is off.")
    if week.today in week.school_days:
        return _today(week)
    if not week.school_days:
        return _("There is no Daily Deal this week.")
    return " ".join(filter(None, [_("There is no Daily Deal today."), _latest_day(week)]))


def _today(week: ClassWeek) -> str:
    done, size = week.count("done", week.today), len(week.students)
    if size == 1:
        one = _("%(name)s did today's.") if done else _("%(name)s has not done today's yet.")
        return one % {"name": week.students[0].label}
    if done == 0:
        return _("Nobody has done today's yet.")
    if done == size:
        return _("Everyone did today's.")
    some = ngettext("%(done)s of %(size)s did today's.", "%(done)s of %(size)s did today's.", done)
    return some % {"done": done, "size": size}


def _latest_day(week: ClassWeek) -> str:
    day = max((each for each in week.school_days if each < week.today), default=None)
    had_it = [each for each in week.students if day and mark_of(week, each, day) != "off"]
    if not (day and had_it):
        return ""
    done = week.count("done", day)
    if len(week.students) == 1:
        words = _("%(name)s did %(day)s's.") if done else _("%(name)s did not do %(day)s's.")
    else:
        words = ngettext(
            "%(done)s of %(size)s did %(day)s's.", "%(done)s of %(size)s did %(day)s's.", done
        )
    name, weekday = had_it[0].label, WEEKDAYS[day.weekday()]
    return words % {"done": done, "size": len(had_it), "name": name, "day": weekday}


def _whole_week(week: ClassWeek) -> str:
    marks = [mark_of(week, each, day) for each in week.students for day in each.days]
    done, dealt = marks.count("done"), sum(mark not in ("off", "waiting") for mark in marks)
    if dealt == 0:
        is_over = week.monday < week.today
        return _("There was no Daily Deal that week.") if is_over else _("That week has not begun.")
    words = ngettext(
        "%(done)s of %(dealt)s Daily Deal done.", "%(done)s of %(dealt)s Daily Deals done.", dealt
    )
    return words % {"done": done, "dealt": dealt}


def _worries(week: ClassWeek) -> str:
    idle = sum(each.has_not_played for each in week.students)
    guessing = sum(each.is_guessing for each in week.students)
    if week.is_current:
        absent = ngettext(
            "%(who)s has not played a deal this week",
            "%(who)s have not played a deal this week",
            idle,
        )
        hasty = ngettext("%(who)s seems to be guessing", "%(who)s seem to be guessing", guessing)
    else:
        absent = ngettext("%(who)s played no deal", "%(who)s played no deal", idle)
        hasty = ngettext("%(who)s seemed to be guessing", "%(who)s seemed to be guessing", guessing)
    only = week.students[0].label if len(week.students) == 1 else None
    counted = [(absent, idle), (hasty, guessing)]
    clauses = [words % {"who": only or apnumber(count)} for words, count in counted if count]
    if len(clauses) == 2:
        clauses = [_("%(first)s, and %(second)s") % {"first": clauses[0], "second": clauses[1]}]
    return "".join(f"{each if only else capfirst(each)}." for each in clauses)
