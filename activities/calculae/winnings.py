"""Which of the cards that go to a child's Score pile are theirs to keep."""

from collections.abc import Iterable
from datetime import datetime

from classroom.services import ledger
from classroom.services.records import Learner
from classroom.skill import guessing
from games.rules.calculae.moves import Event, Judged, Retried
from games.rules.calculae.teaching import HINTS


def pay(learner: Learner, events: Iterable[Event], now: datetime) -> None:
    """For a new move's events, before they are kept as evidence.

    The last hint can be the whole answer, and a quick win in a run of guesses is luck.
    """
    profile = learner.profile
    is_quick = 1000 * (now.timestamp() - profile.answered_at) < guessing.FOR_A_ROUND.at_first
    if is_quick and profile.round_pace.haste >= guessing.RUN:
        return
    plays = (e.play for e in events if isinstance(e, Judged) and not isinstance(e, Retried))
    ledger.add(learner.seat, sum(len(each.scored) for each in plays if each.hints < HINTS), now)
