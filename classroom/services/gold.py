"""Give a child the gold cards that their play has earned."""

from datetime import datetime

from classroom.models import GoldCard, Seat
from classroom.reports.gold import won_by
from classroom.reports.skills import profile_of
from classroom.skill import gold


def award(seat: Seat, now: datetime) -> None:
    """At the end of a game, once their profile is saved. Two games may end at once."""
    if seat.student_id is None:
        return
    earned = [
        each.gold.key for each in gold.progress_of(profile_of(seat.student_id)) if each.is_won
    ]
    held = {each.key for each in won_by(seat.student_id)}
    won = {"student_id": seat.student_id, "game": seat.game_id, "day": seat.classroom.day_at(now)}
    new = [GoldCard(key=key, **won) for key in earned if key not in held]
    GoldCard.objects.bulk_create(new, ignore_conflicts=True)
