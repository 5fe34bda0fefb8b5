"""The school's answers, in sentences."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from classroom.reports import growth_wording
from classroom.reports.school.needs import WEEKS_TO_GROW, Kind, short_date
from classroom.reports.school.overview import SchoolClass, SchoolOverview, SchoolYear
from classroom.reports.school.practice import MOST, Practice


def headline(school: SchoolOverview) -> str:
    """Is it working?"""
    verdict, known = school.growth.verdict, school.growth.known
    if verdict == "grown" and known:
        facts = max(1, round(known.value))
        if _practising(school) >= MOST * len(_judged(school)):
            return ngettext(
                "It is working: students know about %(count)s more fact each",
                "It is working: students know about %(count)s more facts each",
                facts,
            ) % {"count": facts}
        return ngettext(
            "Students know about %(count)s more fact each, but too few classes are practising",
            "Students know about %(count)s more facts each, but too few classes are practising",
            facts,
        ) % {"count": facts}
    if verdict == "fallen":
        return _("Students know fewer facts than at their placement")
    if verdict == "unclear":
        return _("There is no clear growth yet")
    if _last_played(school):
        return _("It is too early to measure growth")
    return _("Nobody has played yet")


def practice(school: SchoolOverview) -> str:
    judged = _judged(school)
    if not judged:
        is_holiday = any(each.practice.status == "holiday" for each in school.classes)
        return _("Classes are on holiday") if is_holiday else _("Classes are just starting")
    if has_stopped(school):
        return _("Nobody has played since %(day)s") % {"day": _last_played(school)}
    return ngettext(
        "%(count)s of %(total)s classes is practising",
        "%(count)s of %(total)s classes are practising",
        _practising(school),
    ) % {"count": _practising(school), "total": len(judged)}


def has_stopped(school: SchoolOverview) -> bool:
    """Every class at once, which is more likely a holiday that nobody has entered."""
    return bool(_judged(school) and _last_played(school)) and not school.practised


def growth(school: SchoolOverview) -> str:
    measured = [each for each in school.years if each.growth.counted]
    if len(measured) < 2 or any(each.year_group is None for each in measured):
        return growth_wording.sentence(school.growth).removesuffix(".")
    grown = sum(each.growth.verdict == "grown" for each in measured)
    return ngettext(
        "%(count)s of %(total)s year groups has clearly grown",
        "%(count)s of %(total)s year groups have clearly grown",
        grown,
    ) % {"count": grown, "total": len(measured)}


def has_stalled(year: SchoolYear) -> bool:
    """They have had long enough for growth to show."""
    verdict, weeks = year.growth.verdict, year.growth.weeks or 0
    return verdict == "fallen" or (verdict == "unclear" and weeks >= WEEKS_TO_GROW)


def needs(count: int) -> str:
    if not count:
        return _("No student needs urgent help")
    words = ngettext(
        "%(count)s student needs urgent help", "%(count)s students need urgent help", count
    )
    return words % {"count": count}


def status(practice: Practice) -> str:
    if practice.status == "quiet" and not practice.last_day:
        return pgettext("a class", "Not started")
    return {
        "practising": pgettext("a class", "Practising"),
        "patchy": pgettext("a class", "Patchy"),
        "quiet": pgettext("a class", "Not practising"),
        "holiday": pgettext("a class", "On holiday"),
        "new": pgettext("a class", "Just starting"),
        "empty": pgettext("a class", "No students"),
    }[practice.status]


def kind(of_need: Kind) -> str:
    return {
        "accuracy": _("Low accuracy"),
        "guessing": _("Seems to be guessing"),
        "stopped": _("No play for a week"),
        "not_growing": _("Practising without growing"),
    }[of_need]


def _judged(school: SchoolOverview) -> list[SchoolClass]:
    return [e for e in school.classes if e.practice.is_behind or e.practice.status == "practising"]


def _practising(school: SchoolOverview) -> int:
    return sum(each.practice.status == "practising" for each in school.classes)


def _last_played(school: SchoolOverview) -> str:
    days = [day for each in school.classes if (day := each.practice.last_day)]
    return short_date(max(days)) if days else ""
