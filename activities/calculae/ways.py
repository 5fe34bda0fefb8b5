"""The different ways that a room has found on its shared hand."""

from dataclasses import dataclass, field
from uuid import UUID

from classroom.models import Attempt, Session, SharedHand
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
    players: int
    answered: int
    ways: list[Way]  # The shortest first.
    wrong: list[Way]


def latest(session: Session) -> RoomHand | None:
    shared = session.shared_hands.last() if session.mode == Session.Mode.ONE_HAND else None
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
        shared, len(finals), len(finals) - finals.count(None), ordered, list(wrong.values())
    )
