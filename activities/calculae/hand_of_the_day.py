"""One hand a day for a class, and the ways that its students find."""

from dataclasses import dataclass, field
from datetime import date, datetime
from random import Random
from typing import Annotated, Final
from uuid import UUID

from django.db.models import F, QuerySet
from django.utils import timezone
from msgspec.structs import replace

from activities.calculae.models import DailyHand, DailyHandGame
from activities.calculae.names import Mode
from activities.calculae.player_view import is_at_an_early_level
from classroom import locks
from classroom.models import Enrolment, Seat
from classroom.rosters import collation
from classroom.skill.focus import Shelf
from classroom.skill.levels import LEVELS, with_hand_size
from classroom.skill.profile import USUAL_MARGIN
from db.prepared import prepared
from db.transactions import writing
from games.dealers.every_level import deal_for_every_level
from games.dealers.table import Want
from games.rules.calculae import negatives
from games.rules.calculae.moves import Deal
from games.rules.calculae.state import Setup, State
from games.rules.encoding import from_json, to_json
from games.rules.errors import OutOfTurnError
from games.rules.expression.tree import way_of
from games.rules.messages import gettext_noop
from games.stores import calculae_games

# Every try is kept in the game's state, so there has to be some limit.
SETUP: Final = Setup(rounds=1, penalty=False, hints=True, retries=200)

rng = Random()


@dataclass(slots=True)
class ClassWay:
    result: int
    written: str
    cards: int
    is_own: bool = False
    found_by: int = 0
    names: Annotated[
        list[str], "Of classmates. Empty for another Result, which would tell their level."
    ] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class ClassWays:
    is_new: Annotated[bool, "No classmate had found this student's way before them."]
    ways: Annotated[list[ClassWay], "The shortest first."]


@dataclass(frozen=True, slots=True)
class Today:
    is_solved: bool
    classmates: int  # Who have solved it.


def start(enrolment: Enrolment, now: datetime | None = None) -> Seat:
    """The student's one game of today's hand, new or as they left it."""
    now = now or timezone.now()
    hand = _hand_for(enrolment, enrolment.classroom.day_at(now))
    with writing():
        locks.for_student(enrolment.classroom_id, enrolment.student_id)
        if played := hand.games.filter(seat__student=enrolment.student_id).first():
            return played.seat
        deal: Deal = from_json(hand.deals[str(enrolment.student.level)], Deal)
        setup = replace(SETUP, hand_size=len(deal.hands[0].cards))
        with calculae_games.opened(calculae_games.create(setup, now).id, now) as game:
            game.make(None, deal)
        seat = enrolment.student.seats.create(
            game=game.row, mode=Mode.DAILY_HAND, classroom=enrolment.classroom
        )
        hand.games.create(seat=seat, result=deal.result)
        return seat


def note_any_way(seat: Seat, state: State, now: datetime) -> None:
    """After each move. The first way stands, since later ones could be copied from classmates."""
    if closed := state.last_round:
        latest = (*closed.plays, *closed.retries)[-1]
        if latest.outcome == "correct":
            unsolved = DailyHandGame.objects.filter(seat=seat, solved_at=None)
            unsolved.update(solved_at=now, written=latest.written, steps=way_of(latest.steps))


def ways_seen_from(seat: Seat) -> ClassWays:
    """Raises OutOfTurnError until they have solved it, and ObjectDoesNotExist for another game."""
    own = DailyHandGame.objects.get(seat=seat)
    if own.solved_at is None:
        raise OutOfTurnError(gettext_noop("Find a way of your own first."))
    classroom = seat.classroom
    # Someone who has since moved sees nobody of their old class.
    solved = _solved_in(classroom.id).filter(hand=own.hand_id, hand__classroom=classroom)
    others = solved.exclude(seat=seat).annotate(student=F("seat__student"))
    enrolled = classroom.enrolments.select_related("student")
    names = {each.student_id: each.short_name for each in enrolled}
    own_way = ClassWay(own.result, own.written, len(own.steps) + 1, is_own=True, found_by=1)
    ways, is_new = {(own.result, *own.steps): own_way}, True
    for game in others.order_by("solved_at", "seat"):
        new = ClassWay(game.result, game.written, len(game.steps) + 1)
        way = ways.setdefault((game.result, *game.steps), new)
        way.found_by += 1
        if game.result == own.result and game.student in names:
            way.names.append(names[game.student])
        if way.is_own and (game.solved_at, game.seat_id) < (own.solved_at, own.seat_id):
            is_new = False
    for way in ways.values():
        if is_at_an_early_level(seat):
            way.written = negatives.hidden_in_way(way.written)
        # Not by who was first, which would be a ranking.
        way.names.sort(key=lambda name: collation.key(name, classroom.language))
    return ClassWays(is_new, sorted(ways.values(), key=lambda way: (way.cards, way.written)))


def today_for(enrolment: Enrolment, now: datetime | None = None) -> Today:
    """It deals nothing, so a hand is made only on a day when somebody plays."""
    classroom = enrolment.classroom
    day = classroom.day_at(now or timezone.now())
    students = {student for (student,) in _solvers(classroom.id, day)}
    return Today(enrolment.student_id in students, len(students - {enrolment.student_id}))


def wants(hand_size: int) -> dict[int, Want]:
    """By level: a deal that would suit a newcomer to it."""
    levels = (with_hand_size(each, hand_size) for each in LEVELS.values())
    return {
        each.number: Want(
            each.recipe, each.number, Shelf(each).within_range(each.first_rating - USUAL_MARGIN)
        )
        for each in levels
    }


@prepared
def _solvers(classroom: UUID, day: date) -> QuerySet[DailyHandGame, tuple[UUID]]:
    solved = _solved_in(classroom).filter(hand__classroom=classroom, hand__day=day)
    return solved.values_list("seat__student")


def _solved_in(classroom: UUID) -> QuerySet[DailyHandGame]:
    """An erased child's games outlast their enrolment for a while, so that is what is asked."""
    enrolled = DailyHandGame.objects.filter(seat__student__enrolments__classroom=classroom)
    return enrolled.exclude(solved_at=None)


def _hand_for(enrolment: Enrolment, day: date) -> DailyHand:
    """Several children may deal at once, outside every lock. The first hand saved is everyone's."""
    stored = DailyHand.objects.filter(classroom=enrolment.classroom_id, day=day)
    if hand := stored.first():
        return hand
    dealt = deal_for_every_level(wants(enrolment.classroom.hand_size), rng)
    deals = {str(level): to_json(deal) for level, deal in dealt.items()}
    with writing():
        locks.for_student(enrolment.classroom_id, enrolment.student_id)
        new = DailyHand(classroom_id=enrolment.classroom_id, day=day, deals=deals)
        DailyHand.objects.bulk_create([new], ignore_conflicts=True)
        return stored.get()
