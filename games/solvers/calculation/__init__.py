"""A solver that knows the stock, and a coach that never looks at it."""

from games.solvers.calculation.coach import Coach
from games.solvers.calculation.solver import Solution, solve

__all__ = ["Coach", "Solution", "solve"]
