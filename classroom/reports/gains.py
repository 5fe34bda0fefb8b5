"""What got better in some of a child's games, and what is nearly in reach."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from classroom.models import Attempt, CardEntry, GoldCard, Student
from classroom.models.records import read_steps
from classroom.reports import cards, gold
from classroom.reports.gold import Slot
from classroom.reports.skills import profile_of
from classroom.skill.belief import HARDNESS
from classroom.skill.evidence import RECALL, Kind
from classroom.skill.facts import Fact, fact_of
from db.prepared import prepared


@dataclass(frozen=True, slots=True)
class Gains:
    """Each fact is in one list at most, and the hardest come first."""

    by_heart: Sequence[Fact]  # They have just become fluent.
    cracked: Sequence[Fact]  # Right for the first time since a miss.
    new: Sequence[Fact]  # Right, and never asked before.
    nearly_by_heart: Sequence[Fact]  # Due tomorrow, when one quick answer would do it.
    cards: int
    bonus: int  # Of those cards.
    gold: Sequence[GoldCard]
    next_gold: Slot | None


def in_games(student: Student, games: Collection[UUID]) -> Gains:
    profile = profile_of(student)
    right = _right_answers(student, games)
    by_heart, cracked, new, nearly = (list[Fact]() for _ in range(4))
    for fact in sorted(right, key=HARDNESS.__getitem__, reverse=True):
        memory = profile.mastery.of(fact)
        if memory.quick_days == 1 and memory.due <= memory.day + 1:
            nearly.append(fact)
        if memory.quick_days == 2 and memory.quick_day == memory.day:
            by_heart.append(fact)
        elif memory.was_right and memory.right < memory.asked and memory.gap == 1:
            cracked.append(fact)
        elif memory.asked == right[fact]:
            new.append(fact)
    album = gold.album_of(student, profile)
    won = [each.card for each in album if each.is_won and each.card.game in games]
    paid = [entry for game in games for entry in cards.paid_for(game, student.id)]
    earned = sum(each.amount for each in paid)
    bonus = sum(each.amount for each in paid if each.reason == CardEntry.Reason.BONUS)
    return Gains(by_heart, cracked, new, nearly, earned, bonus, won, gold.nearest(album))


def _right_answers(student: Student, games: Collection[UUID]) -> Counter[Fact]:
    considered = (steps for game in games for (steps,) in _unhurried_steps(game, student.id))
    steps = (seen for each in considered for seen in read_steps(each))
    right = (seen for seen in steps if seen.is_right and seen.kind in (*RECALL, Kind.FACT))
    return Counter(filter(None, (fact_of(seen.question) for seen in right)))


@prepared
def _unhurried_steps(game: UUID, student: UUID) -> QuerySet[Attempt, tuple[str]]:
    own = Attempt.objects.filter(seat__game=game, seat__student=student)
    return own.filter(haste=0).values_list("steps")
