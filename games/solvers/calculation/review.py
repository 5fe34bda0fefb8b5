"""Can this game still be won? And if not, which move lost it, and why?"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from msgspec import Struct

from games.rules.calculation import playing
from games.rules.calculation.position import Move, Position
from games.rules.messages import Message, gettext_noop, say
from games.solvers.calculation.labelling import any_plan
from games.solvers.calculation.solver import Solution, solve

Verdict = Literal["losing_move", "lost_by_then", "still_winnable", "lost_deal", "not_sure"]
Spot = tuple[int, int]  # A pile, and a depth from its bottom.


class Finding(Struct, frozen=True):
    verdict: Verdict
    reason: Message
    kept: Annotated[int, "The placements before the one in question. Undo to this to play on."]
    position: Position  # At that point.
    played: Move | None = None
    better: Move | None = None  # It wins, with this stock.
    # Parked cards that are enough to make `played` a deadlock.
    blockers: Annotated[tuple[Spot, ...], "Each a pile and a depth, from 0."] = ()


def outlook(start: Position, stock: Sequence[int], path: Sequence[Move], seconds: float) -> str:
    *_, position = playing.along(start, stock, path)
    solution = solve(position, playing.still_to_come(position, stock), seconds)
    return {"won": "yes", "lost": "no", "unknown": "not_sure"}[solution.status]


def review(start: Position, stock: Sequence[int], path: Sequence[Move], seconds: float) -> Finding:
    """A lost game stays lost, so the first lost position is found by bisection."""
    positions = list(playing.along(start, stock, path))
    solutions: dict[int, Solution] = {}

    def solved(at: int) -> Solution:
        if at not in solutions:
            rest = playing.still_to_come(positions[at], stock)
            solutions[at] = solve(positions[at], rest, seconds / 8)
        return solutions[at]

    deadlock = bisect_left(positions, True, key=lambda position: any_plan(position) is None)
    lost = deadlock
    if deadlock and solved(deadlock - 1).status == "lost":  # Mostly, it was the deadlock itself.
        lost = bisect_left(range(deadlock), True, key=lambda at: solved(at).status == "lost")
    if lost == 0:
        sentence = gettext_noop("Nobody could have won this deal. It was not your fault.")
        return Finding("lost_deal", say(sentence), 0, positions[0])
    kept, before = lost - 1, positions[lost - 1]
    better = next(iter(solved(kept).moves), None)
    if lost > len(path):
        if better:
            reason = say(gettext_noop("You could still have won!"))
            return Finding("still_winnable", reason, kept, before, better=better)
        reason = say(gettext_noop("I am not sure that this game was lost."))
        return Finding("not_sure", reason, kept, before)
    played = path[kept]
    blockers = _blockers(before, played) if lost == deadlock else None
    reason = _reason(before, played, blockers)
    verdict: Verdict = "losing_move" if better else "lost_by_then"
    return Finding(verdict, reason, kept, before, played, better, blockers or ())


def _blockers(before: Position, played: Move) -> tuple[Spot, ...]:
    """Put cards back in hand, one by one, for as long as the deadlock stays."""
    after = before.after(played)
    needed = [
        (pile, depth) for pile, cards in enumerate(after.piles) for depth in range(len(cards))
    ]
    # Those nearest the move go last, since they make the plainest story.
    for spot in sorted(needed, key=lambda spot: (spot[0] == played.to_pile, spot[1])):
        rest = [each for each in needed if each != spot]
        piles = [[cards[d] for p, d in rest if p == pile] for pile, cards in enumerate(after.piles)]
        if any_plan(replace(after, piles=tuple(map(tuple, piles)))) is None:
            needed = rest
    return tuple((pile, depth) for pile, depth in needed if depth < len(before.piles[pile]))


def _reason(before: Position, played: Move, blockers: tuple[Spot, ...] | None) -> Message:
    card, step = before.card_of(played), (played.to_foundation or 0) + 1
    if blockers is None:
        sentence = gettext_noop(
            "This %(card)s looked safe there, but it left no room for the cards that came later."
        )
    elif played.to_foundation is not None:
        sentence = gettext_noop(
            "With this %(card)s on the +%(step)s row, the marked cards can never all go up."
        )
    elif len(blockers) == 1:
        pile, depth = blockers[0]
        sentence = gettext_noop(
            "Only one row needs this %(card)s and that %(under)s, and the %(under)s comes first."
        )
        return say(sentence, card=card, under=before.piles[pile][depth])
    else:
        sentence = gettext_noop(
            "This %(card)s and the marked cards wait for one another, so they can never all go up."
        )
    return say(sentence, card=card, step=step)
