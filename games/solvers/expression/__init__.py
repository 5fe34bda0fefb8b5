"""Every Result that a hand can make, how hard each is, and the easiest way to it."""

from games.solvers.expression.searches import Prospect, difficulty, reachable, solution, survey

__all__ = ["Prospect", "difficulty", "reachable", "solution", "survey"]
