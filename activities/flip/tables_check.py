"""A set of questions in the style of England's multiplication tables check."""

from random import Random
from typing import Final

from games.rules.flip import Question

LENGTH: Final = 25

# How many questions each table gets, at least and at most. The first number names the table.
_SHARES: Final = {
    **dict.fromkeys((2, 10), (0, 2)),
    **dict.fromkeys((3, 4, 5, 11), (1, 3)),
    **dict.fromkeys((6, 7, 8, 9, 12), (2, 4)),
}
_EASY_TABLES: Final = (2, 5, 10)
_EASY_SHARE: Final = range(3, 8)


def questions(rng: Random) -> list[Question]:
    """None repeats another, even the other way round."""
    while True:
        counts = {table: rng.randint(*share) for table, share in _SHARES.items()}
        easy = sum(counts[table] for table in _EASY_TABLES)
        if sum(counts.values()) != LENGTH or easy not in _EASY_SHARE:
            continue
        pairs: list[tuple[int, int]] = []
        for table, count in counts.items():
            free = [other for other in _SHARES if (other, table) not in pairs]
            pairs += [(table, other) for other in rng.sample(free, min(count, len(free)))]
        if len(pairs) == LENGTH:
            return [Question(a, "*", b, a * b) for a, b in rng.sample(pairs, LENGTH)]
