"""Calculation, a patience game: four foundations that count on by 1, 2, 3 and 4."""

from games.rules.calculation.position import DRAW, Move, Position

__all__ = ["DRAW", "Move", "Position"]
