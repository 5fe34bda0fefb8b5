"""Calculation played the slow, plain way, to check the real solver against."""

from functools import cache

from games.rules.calculation import DRAW, Position


@cache
def can_be_won(position, stock):
    if position.is_won:
        return True
    if position.drawn is None and stock:
        return can_be_won(position.drawing(stock[0]), stock[1:])
    return any(can_be_won(position.after(move), stock) for move in position.placements())


def shuffled(position, rng):
    cards = sorted(position.in_stock.elements())
    return tuple(rng.sample(cards, len(cards)))


def played_at_random(start, stock, turns, rng):
    """Positions along a careless game, each with what is left of the stock."""
    position = start
    for _ in range(turns):
        yield position, stock
        moves = [*position.placements(), *[DRAW] * bool(stock and position.drawn is None)]
        if not moves:
            return
        if (move := rng.choice(moves)) == DRAW:
            position, stock = position.drawing(stock[0]), stock[1:]
        else:
            position = position.after(move)


SMALL_STARTS = [
    Position((1, 1), ((), ()), ranks=5),
    Position((1, 1, 2), ((),), ranks=5),
    Position((2, 3, 3), ((), ()), ranks=7),
    Position((10, 10, 10, 10), ((), ())),
    Position((11, 9, 12, 10)),
]
