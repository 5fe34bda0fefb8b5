"""What the ledger of cards says of one child."""

from uuid import UUID

from django.db.models import QuerySet, Sum

from classroom.models import CardEntry, Student
from db.prepared import prepared


def to_spend(student: Student) -> int:
    return sum(total for (total,) in _total(student.id))


def bought_by(student: Student) -> set[str]:
    return {item for (item,) in _purchases(student.id)}


@prepared
def paid_for(game: UUID, student: UUID) -> QuerySet[CardEntry]:
    return CardEntry.objects.filter(game=game, student=student)


@prepared
def _total(student: UUID) -> QuerySet[CardEntry, tuple[int]]:
    entries = CardEntry.objects.filter(student=student).values("student")
    return entries.annotate(total=Sum("amount")).values_list("total")


@prepared
def _purchases(student: UUID) -> QuerySet[CardEntry, tuple[str]]:
    return CardEntry.objects.filter(student=student, item__gt="").values_list("item")
