"""Every Result that a hand can make, how hard each is, and the easiest way to it."""

from games.solvers.expression.easiest import solution
from games.solvers.expression.weighing import Prospect, difficulty, reachable, survey

__all__ = ["Prospect", "difficulty", "reachable", "solution", "survey"]
