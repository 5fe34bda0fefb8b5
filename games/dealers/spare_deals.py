"""Deals of Calculation that were graded ahead of time, so that no request has to search for one.

Each line of the file is a variant, a level, and numbers from `puzzles.make_deals`.
"""

from functools import cache
from pathlib import Path
from typing import Final

FILE: Final = Path(__file__).with_suffix(".txt")


@cache
def numbers(variant: str, level: int) -> tuple[int, ...]:
    rows = (line.split() for line in FILE.read_text().splitlines())
    return next(tuple(map(int, row[2:])) for row in rows if row[:2] == [variant, str(level)])
