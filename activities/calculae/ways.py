"""The different ways that a room has found on its shared hand."""

from dataclasses import dataclass, field, replace
from typing import Annotated
from uuid import UUID

from activities.calculae.names import Mode
from classroom.models import Attempt, Session, SharedHand
from classroom.reports.parts import part_of
from classroom.reports.sessions.projector import Projection
from games.rules.calculae.state import Hand
from games.rules.encoding import from_json
from games.rules.expression.tree import way_of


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


def hand_of(shared: SharedHand) -> Hand:
    hand: Hand = from_json(shared.stored, Hand)
    return hand


def projected(session: Session) -> ProjectedHand:
    hand = latest(session)
    if hand and hand.shared.shown_at is None:
        return ProjectedHand(replace(hand, ways=[]))
    return ProjectedHand(hand, hand.dealt.way if hand and not hand.ways else None)


def latest(session: Session) -> RoomHand | None:
    shared = session.shared_hands.last() if session.mode == Mode.ONE_HAND else None
    return _of_hand(shared) if shared else None


def _of_hand(shared: SharedHand) -> RoomHand:
    seats = shared.seats.filter(
        student__participations__session=shared.session_id,
        student__participations__is_removed=False,
    )
    finals = list(seats.values_list("final_score", flat=True))
    tried = Attempt.objects.filter(game__in=shared.seats.values("game")).exclude(written="")
    ways: dict[tuple[str, ...], Way] = {}
    wrong: dict[str, Way] = {}
    for attempt in tried.order_by("id").prefetch_related("evidence"):
        steps = [row.observation.question for row in attempt.evidence.all()]
        way = Way(attempt.written, len(steps) + 1)
        if attempt.outcome == Attempt.Outcome.CORRECT:
            way = ways.setdefault(way_of(steps), way)
        else:
            way = wrong.setdefault(attempt.written, way)
        if attempt.student_id not in way.students:
            way.students.append(attempt.student_id)
    ordered = sorted(ways.values(), key=lambda way: (way.cards, -way.found_by))
    return RoomHand(
        shared,
        hand_of(shared),
        len(finals),
        len(finals) - finals.count(None),
        ordered,
        list(wrong.values()),
    )
