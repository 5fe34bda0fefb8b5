"""Pay a child the cards that they win. The caller has their game locked."""

from datetime import datetime
from typing import Final

from classroom.models import CardEntry, Seat
from classroom.reports.cards import paid_for
from db import rows

WON: Final = CardEntry.Reason.WON.value


def add(seat: Seat, cards: int, now: datetime) -> None:
    """For a move that is new, and not the repeat of one."""
    if seat.student_id and cards > 0:
        _enter(seat, _entries(seat, WON), cards, WON, now)


def pay(seat: Seat, cards: int, now: datetime, reason: str = WON) -> None:
    """Bring what this game has paid up to `cards`. A repeat pays none, and a fall takes none."""
    if seat.student_id and cards > 0:
        paid = _entries(seat, reason)
        if (owed := cards - sum(each.amount for each in paid)) > 0:
            _enter(seat, paid, owed, reason, now)


def won_at(seat: Seat) -> int:
    return sum(each.amount for each in _entries(seat, WON))


def _enter(seat: Seat, paid: list[CardEntry], cards: int, reason: str, now: datetime) -> None:
    day = seat.classroom.day_at(now)
    if entry := next((each for each in paid if each.day == day), None):
        entry.amount += cards
        rows.update(entry, ["amount"])
    else:
        earned = {"student_id": seat.student_id, "game": seat.game_id, "reason": reason}
        rows.insert(CardEntry(day=day, amount=cards, **earned))


def _entries(seat: Seat, reason: str) -> list[CardEntry]:
    assert seat.student_id is not None
    return [each for each in paid_for(seat.game_id, seat.student_id) if each.reason == reason]
