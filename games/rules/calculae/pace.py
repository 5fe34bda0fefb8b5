"""How long a table waits. Only people start clocks, and only for one another."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Final

from games.rules.calculae.state import State

REVEAL_SECONDS: Final = 5  # The screens show the answers in turn before anything else.
NEW_GAME_SECONDS: Final = 15  # They may still be showing the last game's end and its winner.


@dataclass(frozen=True, slots=True)
class Pace:
    offer_seconds: int = 20
    call_seconds: int = 45
    last_seconds: int = 90
    round_seconds: int | None = None


@dataclass(frozen=True, slots=True)
class Wait:
    """What the table is waiting for. The clock starts again whenever `name` changes."""

    name: str
    on: tuple[int, ...] = ()  # The people whose move it is.
    seconds: int | None = None  # None while nobody is kept waiting.


def wait_at(state: State, people: Collection[int], pace: Pace) -> Wait:
    present = [seat for seat in state.present if seat in people]
    name = f"{state.this_round} {state.phase}"
    if state.phase == "choosing":
        slow = tuple(seat for seat in present if seat in state.open_round.yet_to_choose)
        # Two who have both wandered off must not hold the table either.
        seconds = pace.last_seconds * min(len(slow), 2) if len(slow) < len(present) else None
        return Wait(f"{name} {len(slow)} {seconds}", slow, seconds)
    if state.offer is None:
        return Wait(name)
    offer, plays = state.offer, state.open_round.plays
    name = f"{name} {offer.owner} {offer.caller} {len(plays)} {len(present) > 1}"
    if offer.caller is not None:
        on, seconds = (offer.caller,), pace.call_seconds
        return Wait(name, on, seconds if len(present) > 1 else None)
    first_passed = next(play.seat for play in plays if play.outcome == "passed")
    follows_reveal = offer.owner == first_passed and not plays[-1].is_call
    seconds = pace.offer_seconds + REVEAL_SECONDS * follows_reveal
    waiting = tuple(seat for seat in offer.waiting if seat in people)
    return Wait(name, waiting, seconds if len(present) > 1 else None)


def round_limit(state: State, pace: Pace) -> int | None:
    """Seconds from the deal, if the teacher has set a round timer."""
    if state.phase != "choosing" or pace.round_seconds is None:
        return None
    return pace.round_seconds + (REVEAL_SECONDS if state.rounds_played else NEW_GAME_SECONDS)
