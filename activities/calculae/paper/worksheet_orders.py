"""All that decides a set of worksheets, frozen into its address so that a reprint is the same."""

import secrets
from collections.abc import Collection
from typing import Final
from uuid import UUID

from django.core.signing import BadSignature, Signer
from msgspec import Struct, ValidationError

from classroom import access
from classroom.models import Classroom, Enrolment
from classroom.reports.skills import profile_of
from classroom.skill import planning
from classroom.skill.facts import ALL_FACTS
from classroom.skill.levels import LEVELS
from games.dealers.matched import TOLERANCE
from games.rules.encoding import from_json, to_json

MOST_SHEETS: Final = 100  # Keeps the address within what a proxy will pass on.
FACTS_PER_SHEET: Final = 6
RUNG: Final = 2 * TOLERANCE  # Of difficulty.


class SheetOrder(Struct, frozen=True, array_like=True):
    enrolment: int
    level: int
    rung: int
    missed_facts: tuple[str, ...]


class Order(Struct, frozen=True, array_like=True):
    seed: int
    sheets: tuple[SheetOrder, ...]


def order_for(classroom: Classroom, students: Collection[UUID]) -> Order:
    chosen = access.enrolments_in(classroom).filter(student__in=students)
    sheets = (_sheet_order(classroom, each) for each in chosen.select_related("student__skill"))
    return Order(secrets.randbits(32), tuple(sheets))


def _sheet_order(classroom: Classroom, enrolment: Enrolment) -> SheetOrder:
    student = enrolment.student
    profile, level = profile_of(student), LEVELS[student.level]
    wanted = planning.wanted_difficulty(profile, level, classroom.gentle or student.gentle)
    due = {
        key: skill.due
        for key, skill in profile.facts.items()
        if skill.due is not None and ALL_FACTS[key].op in level.recipe.rules.operators
    }
    missed = tuple(sorted(due, key=due.__getitem__)[:FACTS_PER_SHEET])
    return SheetOrder(enrolment.id, level.number, round(wanted / RUNG), missed)


def to_token(order: Order, classroom: Classroom) -> str:
    return _signer(classroom).sign_object(to_json(order), compress=True)


def from_token(token: str, classroom: Classroom) -> Order | None:
    """None if it was cut short, changed, or made for another class."""
    try:
        order: Order = from_json(_signer(classroom).unsign_object(token), Order)
    except (BadSignature, ValidationError):
        return None
    return order


def _signer(classroom: Classroom) -> Signer:
    return Signer(salt=f"worksheets:{classroom.id}")
