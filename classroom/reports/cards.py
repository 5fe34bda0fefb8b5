"""Sums over the ledger of cards."""

from django.db.models import QuerySet, Sum

from classroom.models import CardEntry, Student


def to_spend(student: Student) -> int:
    return total(student.cards.all())


def total(entries: QuerySet[CardEntry]) -> int:
    count: int = entries.aggregate(count=Sum("amount", default=0))["count"]
    return count
