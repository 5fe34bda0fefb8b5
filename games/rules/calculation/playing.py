"""Play moves out against a stock, and say when nothing is left to decide."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from games.rules.calculation.position import DRAW, Move, Position
from games.rules.errors import RefusedError
from games.rules.messages import gettext_noop

MOST_POSITIONS: Final = 400


def play_out(position: Position, stock: Sequence[int], moves: Iterable[Move]) -> Position:
    """The moves include the draws. Raises RefusedError at the first one that is not legal."""
    cards = iter(stock)
    for move in moves:
        if move != DRAW:
            position = position.after(move)
        elif rank := next(cards, None):
            position = position.drawing(rank)
        else:
            raise RefusedError(gettext_noop("There is no card there."))
    return position


def along(start: Position, stock: Sequence[int], path: Iterable[Move]) -> Iterator[Position]:
    """The first position and each one after a placement, with the next card always drawn."""
    position = with_next_card(start, stock)
    yield position
    for move in path:
        position = with_next_card(position.after(move), stock)
        yield position


def with_next_card(position: Position, stock: Sequence[int]) -> Position:
    """Drawing takes no move away from the player, so the board does it for them."""
    rest = still_to_come(position, stock)
    return position.drawing(rest[0]) if rest and position.drawn is None else position


def still_to_come(position: Position, stock: Sequence[int]) -> Sequence[int]:
    """The end of the deal's whole stock."""
    return stock[len(stock) - position.in_stock.total() :]


def is_stuck(position: Position) -> bool:
    return not (position.is_won or position.in_stock or any(position.placements()))


def forced_finish(position: Position) -> list[Move] | None:
    """The remaining moves, if the stock is spent and every order of play now wins."""
    if position.drawn is not None or position.in_stock or not _cannot_lose(position, set()):
        return None
    moves = []
    while move := next(position.placements(), None):
        moves.append(move)
        position = position.after(move)
    return moves


def _cannot_lose(position: Position, safe: set[Position]) -> bool:
    if position.is_won or position in safe:
        return True
    if len(safe) > MOST_POSITIONS:
        return False  # Too many orders to try now. It is asked again after the next move.
    following = [position.after(move) for move in position.placements()]
    safe.add(position)  # If it is not, the whole search ends here.
    return bool(following) and all(_cannot_lose(each, safe) for each in following)
