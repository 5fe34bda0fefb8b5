"""One hand for the whole room, at the teacher's pace, and the different ways that it finds."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from random import Random
from statistics import median_low
from typing import Annotated, Final
from uuid import UUID

from django.utils import timezone
from msgspec import structs

from activities.calculae import solitaire
from activities.calculae.dealing import hand_of
from activities.calculae.names import Mode
from activities.calculae.settings import DrillSettings
from classroom.activity import SEATED_AT_ONCE
from classroom.models import Attempt, Participant, Session, SharedHand
from classroom.reports.parts import part_of
from classroom.reports.sessions.projector import Projection
from classroom.reports.skills import ratings_of
from classroom.services.sessions import changing, seat_the_rest
from classroom.skill.focus import WEAK_FACTS, Shelf
from classroom.skill.levels import LAST_EARLY_LEVEL, LEVELS, with_hand_size
from classroom.skill.profile import USUAL_MARGIN
from games.dealers import matched
from games.rules.calculae import negatives
from games.rules.calculae.state import Hand, Setup
from games.rules.cards import ranks_of
from games.rules.encoding import to_json
from games.rules.errors import OutOfTurnError
from games.rules.expression.tree import way_of
from games.rules.messages import gettext_noop

CANDIDATES: Final = 6

rng = Random()


@dataclass(frozen=True, slots=True)
class Way:
    written: str
    cards: int
    students: list[UUID] = field(default_factory=list)

    @property
    def found_by(self) -> int:
        return len(self.students)


@dataclass(frozen=True, slots=True)
class RoomHand:
    shared: SharedHand
    dealt: Hand
    players: int
    answered: int
    ways: list[Way]  # The shortest first.
    wrong: list[Way]


@part_of(Projection)
@dataclass(frozen=True, slots=True)
class ProjectedHand:
    hand: Annotated[RoomHand | None, "Its ways are empty until shown."] = None
    solution: Annotated[str | None, "Shown if nobody found a way."] = None


def show_ways(session: Session) -> None:
    """Put the ways found on the projector. The hand then takes no more answers."""
    with changing(session):
        _close(session, timezone.now())


def next_hand(session: Session, after: int | None = None) -> None:
    """With `after`, a double tap deals once: only that hand is followed by a new one."""
    now = timezone.now()
    with changing(session):
        if after in (None, _latest(session).number):
            _close(session, now)
            deal(session, now)
    seat_the_rest(session)


def deal(session: Session, now: datetime) -> None:
    """A hand for the weaker half of the room, with long ways in it for the others."""
    present = list(session.participants.present().select_related("student"))
    level = LEVELS[median_low([p.student.level for p in present] or [session.classroom.level])]
    level = with_hand_size(level, session.classroom.hand_size)
    ratings = sorted(ratings_of([each.student for each in present])) or [level.first_rating]
    focus = DrillSettings.read(session.settings).deal_focus
    shelf = Shelf(level) if focus.kind == WEAK_FACTS else Shelf(level, focus)
    wanted = shelf.within_range(ratings[len(ratings) // 4] - USUAL_MARGIN)
    earlier = list(session.shared_hands.all())
    dealt = {matched.signature(ranks_of(hand_of(each).cards)) for each in earlier}
    results = {each.result for each in earlier[-3:]}
    cards = [matched.deal_on_the_spot(shelf.recipe, wanted, rng, dealt) for _ in range(CANDIDATES)]
    # Different ranks give ways that really differ.
    card = max(
        cards, key=lambda c: (c.result not in results, len(set(c.ranks)), c.most_cards, c.result)
    )
    hand = matched.as_hand(card, shelf.recipe.rules, level.number, rng)
    # With no difficulty it moves no rating, since it is not matched to anyone.
    stored = to_json(structs.replace(hand, difficulty=None))
    shared = session.shared_hands.create(number=len(earlier) + 1, result=card.result, stored=stored)
    for participant in present[:SEATED_AT_ONCE]:
        _start(shared, participant, now)


def hand_to(participant: Participant, now: datetime) -> None:
    """For someone who comes after the deal, and may have it already."""
    shared = _latest(participant.session)
    if not shared.seats.filter(student=participant.student_id).exists():
        _start(shared, participant, now)


def projected(session: Session) -> ProjectedHand:
    hand = room_hand(session)
    if hand and hand.shared.shown_at is None:
        return ProjectedHand(replace(hand, ways=[]))
    if hand and session.participants.filter(student__level__lte=LAST_EARLY_LEVEL).exists():
        ways = [replace(way, written=negatives.hidden_in_way(way.written)) for way in hand.ways]
        hand = replace(hand, ways=ways)
    return ProjectedHand(hand, hand.dealt.way if hand and not hand.ways else None)


def room_hand(session: Session) -> RoomHand | None:
    shared = session.shared_hands.last() if session.mode == Mode.ONE_HAND else None
    return _as_played(shared) if shared else None


def room_hands(session: Session) -> list[RoomHand]:
    return [_as_played(shared) for shared in session.shared_hands.all()]


def _as_played(shared: SharedHand) -> RoomHand:
    seats = shared.seats.filter(
        student__participations__session=shared.session_id,
        student__participations__is_removed=False,
    )
    finals = list(seats.values_list("final_score", flat=True))
    came = shared.seats.filter(student__participations__session=shared.session_id)
    tried = Attempt.objects.filter(seat__in=came).exclude(written="").select_related("seat")
    ways: dict[tuple[str, ...], Way] = {}
    wrong: dict[str, Way] = {}
    for attempt in tried.order_by("id"):
        steps = [seen.question for seen in attempt.observations]
        way = Way(attempt.written, len(steps) + 1)
        if attempt.outcome == Attempt.Outcome.CORRECT:
            way = ways.setdefault(way_of(steps), way)
        else:
            way = wrong.setdefault(attempt.written, way)
        student = attempt.seat.student_id
        if student and student not in way.students:
            way.students.append(student)
    ordered = sorted(ways.values(), key=lambda way: (way.cards, -way.found_by))
    answered = len(finals) - finals.count(None)
    return RoomHand(shared, hand_of(shared), len(finals), answered, ordered, list(wrong.values()))


def _start(shared: SharedHand, participant: Participant, now: datetime) -> None:
    setup = Setup(rounds=1, hand_size=len(hand_of(shared).cards), penalty=False)
    solitaire.start_in_session(participant, setup, now, mode=Mode.ONE_HAND, shared_hand=shared)


def _latest(session: Session) -> SharedHand:
    shared = session.shared_hands.last()
    if shared is None:
        raise OutOfTurnError(gettext_noop("No hand has been dealt to the room."))
    return shared


def _close(session: Session, now: datetime) -> None:
    SharedHand.objects.filter(id=_latest(session).id, shown_at=None).update(shown_at=now)
