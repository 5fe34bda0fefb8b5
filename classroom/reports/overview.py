"""What a dashboard opens with: who needs what, who has stopped, and where everyone is."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from typing import Annotated, Final

from django.db.models import Max
from django.utils.translation import gettext

from classroom.activity import ACTIVITIES
from classroom.models import DailyGame, Student
from classroom.reports import accuracy, facts, mastery, reteach, roll
from classroom.reports.accuracy import ClassAccuracy, grouped
from classroom.reports.facts import Named
from classroom.reports.guesses import Guesser, guessers
from classroom.reports.reteach import Group
from classroom.reports.scope import Scope, today_in
from classroom.skill.curricula import COMMON_CORE
from classroom.skill.levels import LEVELS

QUIET_DAYS: Final = 7


@dataclass(frozen=True, slots=True)
class Quiet(Named):
    last_day: Annotated[date | None, "Null if they have never played."]


@dataclass(frozen=True, slots=True)
class Standard:
    code: Annotated[str, "In the Common Core."]
    gloss: str


@dataclass(frozen=True, slots=True)
class LevelGroup:
    level: int
    name: str
    standards: list[Standard]
    students: list[Student]


@dataclass(frozen=True, slots=True)
class Overview:
    first_day: date | None
    last_day: date | None
    groups: Annotated[list[Group], "To reteach, the largest first."]
    ready: Annotated[list[Named], "Held back only by their highest level."]
    stopped: Annotated[list[Quiet], "No play for 7 days."]
    absent: Annotated[list[Student], "From the session, if one is given."]
    levels: Annotated[list[LevelGroup], "As they are now."]
    accuracy: ClassAccuracy
    table_groups: Annotated[list[Group], "Who does not know a times table now, or is slow at it."]
    guessing: Annotated[list[Guesser], "In the drill or session, or the last 7 days of the dates."]
    parts: list[object] = field(default_factory=list, kw_only=True)


def within(scope: Scope) -> Overview:
    sums = grouped(scope.fewest_totals(), "student", **facts.LISTS)  # One reading serves both.
    figures, recall = accuracy.from_sums(scope, sums), facts.recall_from(scope, sums)
    players = [Named(e.id, e.name) for e in figures.students if e.rounds or e.questions]
    overview = Overview(
        scope.first_day,
        scope.last_day,
        reteach.groups(scope, figures.students, recall),
        [Named(each.id, each.name) for each in figures.students if each.skill.ready_to_move_up],
        _stopped(scope, figures) if scope.is_current else [],
        _absent(scope),
        [_level_group(level, scope.students) for level in LEVELS],
        figures,
        mastery.table_groups(scope, players),
        guessers(scope) if figures.guessed else [],
    )
    for activity in ACTIVITIES.values():
        activity.reports.add_to_overview(overview, scope)
    return replace(overview, groups=reteach.with_drills(scope, overview.groups))


def _stopped(scope: Scope, figures: ClassAccuracy) -> list[Quiet]:
    """No play of any game for a week, whatever the report's dates. The longest first."""
    classroom = scope.classroom
    since = today_in(classroom) - timedelta(days=QUIET_DAYS - 1)

    def day_of(moment: datetime) -> date:
        return moment.astimezone(classroom.zone).date()

    last = {e.id: day_of(e.last_played_at) for e in figures.students if e.last_played_at}
    in_doubt = [each.id for each in scope.students if last.get(each.id, date.min) < since]
    totals = Scope(classroom).totals().filter(student__in=in_doubt)
    last.update(totals.values_list("student").annotate(Max("day")))
    # A child in two classes has one Daily Deal, which either may have dealt.
    deals = DailyGame.objects.filter(student__in=in_doubt, day__gte=since).exclude(finished_at=None)
    last.update(deals.values_list("student").annotate(Max("day")))
    for activity in ACTIVITIES.values():
        for student, at in activity.reports.last_played(Scope(classroom), in_doubt).items():
            last[student] = max(last.get(student, date.min), day_of(at))
    # One who has not played here yet, as in a class just carried forward, has a week from joining.
    joined = dict(classroom.enrolments.exclude(joined_at=None).values_list("student", "joined_at"))
    quiet = [
        Quiet(each.id, each.name, last.get(each.id))
        for each in scope.students
        if last.get(each.id, day_of(joined.get(each.id) or each.created_at)) < since
    ]
    return sorted(quiet, key=lambda each: each.last_day or date.min)


def _absent(scope: Scope) -> list[Student]:
    away = roll.absent_from(scope.session) if scope.session else []
    return [each for each in away if scope.student in (None, each)]


def _level_group(level: int, students: list[Student]) -> LevelGroup:
    return LevelGroup(
        level,
        gettext(LEVELS[level].name),
        [Standard(each.code, gettext(each.gloss)) for each in COMMON_CORE if level in each.levels],
        [each for each in students if each.level == level],
    )
