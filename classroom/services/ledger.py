"""Pay a child the cards that they win. The caller has their game locked."""

from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet

from classroom.models import CardEntry, Seat
from db import rows
from db.prepared import prepared


def pay(seat: Seat, cards: int, now: datetime, reason: str = CardEntry.Reason.WON) -> None:
    """Bring what this game has paid up to `cards`. A repeat pays none, and a fall takes none."""
    if seat.student_id is None or cards <= 0:
        return
    paid = _paid(seat.game_id, seat.student_id, str(reason))
    if (owed := cards - sum(each.amount for each in paid)) <= 0:
        return
    day = seat.classroom.day_at(now)
    if entry := next((each for each in paid if each.day == day), None):
        entry.amount += owed
        rows.update(entry, ["amount"])
    else:
        earned = {"student_id": seat.student_id, "game": seat.game_id, "reason": reason}
        rows.insert(CardEntry(day=day, amount=owed, **earned))


@prepared
def _paid(game: UUID, student: UUID, reason: str) -> QuerySet[CardEntry]:
    return CardEntry.objects.filter(game=game, student=student, reason=reason)
