"""How promising a plan is: a sum of learned weights, one for each of its features.

A plan fails when a card comes that fits on no pile, so the features say how much room is left.
An unseen slot is *open* on a pile if a card for it could be parked there. Otherwise it has a
*wait*: the cards that must turn up before that pile is out of its way. It also has a number of
cards *ahead* of it, after which it could go straight up.

`training/trainer.cpp` lists the same features, and learns the weights.
"""

import lzma
import sys
from array import array
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import accumulate
from typing import Final, NamedTuple

from games.solvers.calculation.plans import Plan

WEIGHTS_FILE: Final = "weights.xz"
WON: Final = 1_000_000

_GRADES, _STAGES, _KINDS, _COUNTS, _CARDS = 7, 7, 21, 13, 49
_TIGHTNESS: Final = 5 * _GRADES * _GRADES
_GRADE: Final = [0, 1, 2, 3, 4, 4, 5, 5, 5, *[6] * 44]  # Of a number of cards.
_MISSING_PILE: Final = (0, (6,))  # In a game with fewer than four: never open.

# Where each table of weights starts.
(
    _SLOT,  # A slot's waits, and the cards ahead of it.
    _SLOT_IN_RANK,  # A slot's tightness, beside its place among the unseen slots of its rank.
    _RANK,  # The kinds of a rank's unseen slots, together.
    _NEIGHBOURS,  # The kinds of two unseen slots that follow one another in a row.
    _ROW_ROOM,  # How many of a row's slots each pile is open to.
    _ROW_SHAPE,  # Which of a row's slots are unseen.
    _PILE_ROOM,  # How many of each row's slots a pile is open to.
    _PILE_TOP,  # A pile's room in all, and the wait of its top card.
    _PILE_ORDER,  # The piles' room, from least to most.
    SIZE,
) = accumulate(
    (
        _CARDS,  # The first table is by the number of unseen slots.
        _GRADES**5,
        16 * _TIGHTNESS * _STAGES,
        _KINDS**4,
        _KINDS * _KINDS * 3 * _STAGES,
        _COUNTS**5,
        4 * 8192,
        _COUNTS**4,
        _CARDS * _GRADES * _STAGES,
        4 * _CARDS * _CARDS,
    )
)


def unpacked(stored: bytes) -> Sequence[int]:
    """From little-endian 16-bit integers."""
    weights = array("h", stored)
    if sys.byteorder == "big":
        weights.byteswap()
    if len(weights) != SIZE:
        raise ValueError(f"the evaluation needs {SIZE} weights, not {len(weights)}")
    return weights


@cache
def _shipped() -> Sequence[int]:
    return unpacked(lzma.decompress(files(__package__).joinpath(WEIGHTS_FILE).read_bytes()))


def score(plan: Plan) -> int:
    """Higher is better. It is not a probability."""
    return sum(map(_shipped().__getitem__, features(plan.settled()))) if plan.unseen else WON


def features(plan: Plan) -> list[int]:
    """The places of a settled plan's weights."""
    layout, unseen, before, _ = plan
    left = unseen.bit_count()
    stage, found = left // 8, [left]
    piles = [_in_the_way(plan, cards) for cards in plan.piles]
    piles += [_MISSING_PILE] * (4 - len(piles))
    (mask0, waits0), (mask1, waits1), (mask2, waits2), (mask3, waits3) = piles
    parked = mask0 | mask1 | mask2 | mask3
    by_rank: dict[int, list[tuple[int, int]]] = {}
    rooms = [bytes(4)] * 4  # By row, then pile.
    for row in range(layout.rows):
        first = row * layout.ranks
        shape = unseen >> first & (1 << layout.ranks) - 1
        room, last_kind, blockers = 0, 0, -1
        for slot, gap in _slots_in(shape, first):
            needs = before[slot]
            if needs & parked != blockers:  # Neighbours mostly share their waits.
                blockers = needs & parked
                open_on, by_ahead = _standing(
                    waits0[(needs & mask0).bit_count()],
                    waits1[(needs & mask1).bit_count()],
                    waits2[(needs & mask2).bit_count()],
                    waits3[(needs & mask3).bit_count()],
                )
            feature, tightness, kind = by_ahead[_GRADE[(needs & unseen).bit_count() - 1]]
            found += (
                feature,
                _NEIGHBOURS + ((last_kind * _KINDS + kind) * 3 + gap) * _STAGES + stage,
            )
            by_rank.setdefault(layout.rank_of[slot], []).append((tightness, kind))
            room, last_kind = room + open_on, kind
        rooms[row] = room.to_bytes(4, "little")
        found.append(_ROW_ROOM + shape.bit_count() * _COUNTS**4 + _counts_code(rooms[row]))
        found.append(_ROW_SHAPE + row * 8192 + shape)

    for slots in by_rank.values():
        slots.sort()
        for place, (tightness, _) in enumerate(slots, 4 * len(slots) - 4):
            found.append(_SLOT_IN_RANK + (place * _TIGHTNESS + tightness) * _STAGES + stage)
        found.append(_RANK + _sorted_code([kind for _, kind in slots], _KINDS))

    totals = []
    for (_, waits), by_row in zip(piles, zip(*rooms, strict=True), strict=True):
        totals.append(sum(by_row))
        found.append(_PILE_ROOM + _counts_code(by_row))
        found.append(_PILE_TOP + (totals[-1] * _GRADES + waits[len(waits) > 1]) * _STAGES + stage)
    for order, total in enumerate(sorted(totals)):
        found.append(_PILE_ORDER + (order * _CARDS + total) * _CARDS + left)
    return found


def _in_the_way(plan: Plan, cards: tuple[int, ...]) -> tuple[int, Sequence[int]]:
    """A pile's slots, and the wait of a slot that is held up by so many of its top cards."""
    mask, waits, before, unseen = 0, [0], plan.before, plan.unseen
    for slot in reversed(cards):
        mask |= 1 << slot
        waits.append(_GRADE[(before[slot] & unseen).bit_count()])
    return mask, waits


@cache
def _slots_in(shape: int, first: int) -> list[tuple[int, int]]:
    """A row's unseen slots, each with the parked slots (up to 2) since the last."""
    places = [place for place in range(shape.bit_length()) if shape >> place & 1]
    lasts = [place - 1 for place in places[:1]] + places
    return [(first + at, min(at - last - 1, 2)) for at, last in zip(places, lasts, strict=False)]


class _Standing(NamedTuple):
    open_on: int  # A byte for each pile: 1 if the slot is open there.
    by_ahead: list[tuple[int, int, int]]  # Its feature, its tightness, and its coarser kind.


@cache
def _standing(*waits: int) -> _Standing:
    open_piles, shortest = waits.count(0), min(filter(None, waits), default=0)
    by_ahead = []
    for ahead in range(_GRADES):
        urgency = (0, 1, 1, 1, 2, 2, 3)[ahead] if open_piles else (0, 0, 1, 2, 2, 3, 3)[shortest]
        feature = _SLOT + _sorted_code(waits, _GRADES) * _GRADES + ahead
        tightness = (open_piles * _GRADES + shortest) * _GRADES + ahead
        by_ahead.append((feature, tightness, 1 + 4 * open_piles + urgency))
    return _Standing(int.from_bytes([not wait for wait in waits], "little"), by_ahead)


@cache
def _counts_code(counts: Sequence[int]) -> int:
    return _sorted_code(counts, _COUNTS)


def _sorted_code(values: Sequence[int], base: int) -> int:
    code = 0
    for value in sorted(values):
        code = code * base + value
    return code
