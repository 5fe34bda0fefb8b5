"""What the end of a game or a Daily Deal says to a child, in their words and signs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Final, Literal

from django.utils.translation import gettext, ngettext

from classroom import signs
from classroom.models import DailyGame, Enrolment, GoldCard, Seat
from classroom.reports import collection, gains, today
from classroom.reports.gains import Gains
from classroom.skill.facts import Fact

FACTS_SHOWN: Final = 3
NEWS_SHOWN: Final = 2

Onward = Literal["recall", "use", "puzzle", "again", "done", "more"]


@dataclass(frozen=True, slots=True)
class GoldFace:
    key: str
    kind: Annotated[str, "`table`, `operation` or `level`."]
    face: Annotated[str, "The number or sign on it."]
    title: str


@dataclass(frozen=True, slots=True)
class Better:
    text: str
    facts: Annotated[list[str], "The hardest few."]
    count: int


@dataclass(frozen=True, slots=True)
class InReach:
    text: str
    have: int
    need: int
    picture: Annotated[str | None, "Of a thing in the collection."] = None
    gold: GoldFace | None = None


@dataclass(frozen=True, slots=True)
class News:
    gold: list[GoldFace]
    better: list[Better]
    in_reach: list[InReach]


@dataclass(frozen=True, slots=True)
class Ending:
    news: Annotated[News | None, "Null in a Daily Deal, which has one ending for all its games."]
    onward: Annotated[Onward | None, "In a Daily Deal, what follows. `more` is for Practise more."]


def of_game(enrolment: Enrolment, seat: Seat, now: datetime) -> Ending:
    if seat.daily and not seat.daily.is_extra:
        return Ending(None, _after(seat.daily, today.of(enrolment, now)))
    gained = gains.in_games(enrolment.student, [seat.game_id])
    news = news_of(collection.wallet_of(enrolment), gained)
    return Ending(news, "more" if seat.daily else None)


def news_of(wallet: collection.Wallet, gained: Gains) -> News:
    better = [each for each in _better(gained) if each.count][:NEWS_SHOWN]
    return News([_face_of(card) for card in gained.gold], better, [*_in_reach(wallet, gained)])


def _after(game: DailyGame, deal: today.Today) -> Onward:
    if not (left := deal.parts_left()):
        return "done"
    return "again" if game.is_guessed else left[0]


def _better(gained: Gains) -> list[Better]:
    def told(facts: Sequence[Fact], sentence: str) -> Better:
        shown = [signs.in_own_signs(str(fact.question)) for fact in facts[:FACTS_SHOWN]]
        return Better(sentence % {"count": len(facts)}, shown, len(facts))

    cracked, by_heart, new = map(len, (gained.cracked, gained.by_heart, gained.new))
    sentences = (
        ngettext("You beat %(count)s tricky fact", "You beat %(count)s tricky facts", cracked),
        ngettext("%(count)s more fact by heart", "%(count)s more facts by heart", by_heart),
        ngettext("%(count)s new fact on your map", "%(count)s new facts on your map", new),
    )
    return list(map(told, (gained.cracked, gained.by_heart, gained.new), sentences))


def _in_reach(wallet: collection.Wallet, gained: Gains) -> Iterator[InReach]:
    if item := wallet.next:
        text = gettext("You can get %(name)s now!")
        if count := item.more_needed:
            text = ngettext(
                "%(count)s more card for %(name)s", "%(count)s more cards for %(name)s", count
            )
        text %= {"count": count, "name": item.name}
        yield InReach(text, item.price - count, item.price, picture=item.picture)
    if slot := gained.next_gold:
        near = slot.progress
        text = ngettext(
            "%(count)s more fact for a gold card",
            "%(count)s more facts for a gold card",
            near.lacking,
        )
        yield InReach(
            text % {"count": near.lacking}, near.have, near.need, gold=_face_of(slot.card)
        )


def _face_of(card: GoldCard) -> GoldFace:
    return GoldFace(card.key, card.gold.kind, card.face, card.title)
