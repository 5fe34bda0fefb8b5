"""A child's cards, and what they have bought and chosen with them."""

from dataclasses import dataclass
from typing import Annotated

from django.conf import settings
from django.utils.translation import gettext

from classroom import access
from classroom.models import Enrolment, Student
from classroom.reports import cards
from classroom.rewards import catalogue
from classroom.rewards.catalogue import Item, ItemKind, Look


@dataclass(frozen=True, slots=True)
class Collectable:
    """An item, as one child sees it."""

    key: str
    kind: ItemKind
    name: str
    picture: Annotated[str, "The address of its drawing."]
    price: int
    is_owned: bool
    is_chosen: bool
    more_needed: Annotated[int, "Cards. It is 0 if they own it or can buy it now."]


@dataclass(frozen=True, slots=True)
class Wallet:
    cards: Annotated[int, "How many they have to spend."]
    look: Annotated[Look | None, "Null if the class has the collection off."]
    next: Annotated[Collectable | None, "The cheapest thing that they lack, if there is one."]


@dataclass(frozen=True, slots=True)
class Collection(Wallet):
    is_open: Annotated[bool, "False during a live session, and with the collection off."]
    items: Annotated[list[Collectable], "By kind, cheapest first. Empty with the collection off."]


def wallet_of(enrolment: Enrolment) -> Wallet:
    """For the home page and the end of a game. With the collection off, it has only `cards`."""
    student = enrolment.student
    count = cards.to_spend(student)
    if enrolment.look is None:
        return Wallet(count, None, None)
    bought = cards.bought_by(student)
    item = catalogue.cheapest_lacking(bought)
    return Wallet(count, student.look, _seen(item, student, bought, count) if item else None)


def of(enrolment: Enrolment) -> Collection:
    wallet = wallet_of(enrolment)
    if wallet.look is None:
        return Collection(wallet.cards, None, None, is_open=False, items=[])
    student = enrolment.student
    bought = cards.bought_by(student)
    items = [_seen(item, student, bought, wallet.cards) for item in catalogue.ITEMS.values()]
    is_open = access.open_session_of(enrolment) is None
    return Collection(wallet.cards, wallet.look, wallet.next, is_open, items)


def _seen(item: Item, student: Student, bought: set[str], count: int) -> Collectable:
    is_owned = item.price == 0 or item.key in bought
    # Otherwise a small picture shows only a corner.
    view = "#sample" if item.kind == "felt" else ""
    return Collectable(
        key=item.key,
        kind=item.kind,
        name=gettext(item.name),
        # The API's addresses have no version.
        picture=f"{settings.STATIC_URL}{item.drawing}{view}",
        price=item.price,
        is_owned=is_owned,
        is_chosen=getattr(student, item.kind) == item.key,
        more_needed=0 if is_owned else max(item.price - count, 0),
    )
