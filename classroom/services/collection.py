"""Buy things with cards, and choose among them."""

from datetime import datetime

from django.utils import timezone

from classroom import access, locks
from classroom.models import CardEntry, Enrolment
from classroom.reports import cards
from classroom.rewards.catalogue import Item
from db.transactions import writing
from games.rules.errors import OutOfTurnError, RefusedError
from games.rules.messages import gettext_noop


class ClosedError(OutOfTurnError):
    """The class has the collection off, or is in a live session."""


def buy(enrolment: Enrolment, item: Item, now: datetime | None = None) -> None:
    """Buy it and choose it. What they already own costs nothing, so a repeat is harmless.

    Raises ClosedError, or RefusedError if they have too few cards.
    """
    student = enrolment.student
    with writing():
        _lock(enrolment)
        if not _owns(enrolment, item):
            # Play only adds cards, so it cannot make this sum too high before the commit.
            if cards.to_spend(student) < item.price:
                raise RefusedError(gettext_noop("You need more cards for that."))
            day = enrolment.classroom.day_at(now or timezone.now())
            spent = CardEntry.Reason.SPENT
            student.cards.create(day=day, reason=spent, amount=-item.price, item=item.key)
        _put_on_table(enrolment, item)


def choose(enrolment: Enrolment, item: Item) -> None:
    """Raises ClosedError, or RefusedError if it is not theirs."""
    with writing():
        _lock(enrolment)
        if not _owns(enrolment, item):
            raise RefusedError(gettext_noop("That is not yours yet."))
        _put_on_table(enrolment, item)


def _lock(enrolment: Enrolment) -> None:
    locks.for_student(enrolment.classroom_id, enrolment.student_id)
    enrolment.classroom.refresh_from_db(fields=["collection_off"])
    if enrolment.classroom.collection_off:
        raise ClosedError(gettext_noop("Your teacher has put the collection away for now."))
    if access.open_session_of(enrolment):
        raise ClosedError(gettext_noop("The shop is closed while your class plays."))


def _owns(enrolment: Enrolment, item: Item) -> bool:
    return item.price == 0 or item.key in cards.bought_by(enrolment.student)


def _put_on_table(enrolment: Enrolment, item: Item) -> None:
    setattr(enrolment.student, item.kind, item.key)
    enrolment.student.save(update_fields=[item.kind])
