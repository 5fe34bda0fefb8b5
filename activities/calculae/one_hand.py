"""One hand for the whole room, at the teacher's pace."""

from datetime import datetime
from random import Random
from statistics import median_low
from typing import Final

from django.utils import timezone
from msgspec.structs import replace

from activities.calculae import solitaire
from activities.calculae.names import Mode
from activities.calculae.settings import DrillSettings
from activities.calculae.ways import hand_of
from classroom.models import Participant, Session, SharedHand
from classroom.reports.skills import rating_of
from classroom.services.sessions.locking import changing
from classroom.skill.focus import WEAK_FACTS, Shelf
from classroom.skill.levels import LEVELS
from classroom.skill.profile import USUAL_MARGIN
from games.dealers import matched
from games.rules.calculae.state import Setup
from games.rules.cards import ranks_of
from games.rules.encoding import to_json
from games.rules.errors import OutOfTurnError
from games.rules.messages import gettext_noop

CANDIDATES: Final = 6

rng = Random()


def show_ways(session: Session) -> None:
    """Put the ways found on the projector. The hand then takes no more answers."""
    with changing(session):
        _close(session, timezone.now())


def next_hand(session: Session, after: int | None = None) -> None:
    """With `after`, a double tap deals once: only that hand is followed by a new one."""
    now = timezone.now()
    with changing(session):
        if after in (None, _latest(session).number):
            _close(session, now)
            deal(session, now)


def deal(session: Session, now: datetime) -> None:
    """A hand for the weaker half of the room, with long ways in it for the others."""
    present = list(session.participants.present().select_related("student__skill"))
    level = LEVELS[median_low([p.student.level for p in present] or [session.classroom.level])]
    ratings = sorted(rating_of(each.student) for each in present) or [level.first_rating]
    focus = DrillSettings.read(session.settings).deal_focus
    shelf = Shelf(level) if focus.kind == WEAK_FACTS else Shelf(level, focus)
    wanted = shelf.within_range(ratings[len(ratings) // 4] - USUAL_MARGIN)
    earlier = list(session.shared_hands.all())
    dealt = {matched.signature(ranks_of(hand_of(each).cards)) for each in earlier}
    results = {each.result for each in earlier[-3:]}
    cards = [matched.deal_on_the_spot(shelf.recipe, wanted, rng, dealt) for _ in range(CANDIDATES)]
    # Different ranks give ways that really differ.
    card = max(
        cards, key=lambda c: (c.result not in results, len(set(c.ranks)), c.most_cards, c.result)
    )
    # With no difficulty it moves no rating, since it is not matched to anyone.
    hand = replace(matched.as_hand(card, shelf.recipe.rules, level.number, rng), difficulty=None)
    number = len(earlier) + 1
    shared = session.shared_hands.create(number=number, result=card.result, stored=to_json(hand))
    for participant in present:
        _start(shared, participant, now)


def hand_to(participant: Participant, now: datetime) -> None:
    """For someone who comes after the deal, and may have it already."""
    shared = _latest(participant.session)
    if not shared.seats.filter(student=participant.student_id).exists():
        _start(shared, participant, now)


def _start(shared: SharedHand, participant: Participant, now: datetime) -> None:
    setup = Setup(rounds=1, hand_size=len(hand_of(shared).cards), penalty=False)
    solitaire.start_in_session(participant, setup, now, mode=Mode.ONE_HAND, shared_hand=shared)


def _latest(session: Session) -> SharedHand:
    shared = session.shared_hands.last()
    if shared is None:
        raise OutOfTurnError(gettext_noop("No hand has been dealt to the room."))
    return shared


def _close(session: Session, now: datetime) -> None:
    SharedHand.objects.filter(id=_latest(session).id, shown_at=None).update(shown_at=now)
