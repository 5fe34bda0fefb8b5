"""Calculae for 1 to 4 players: `start`, `apply`, `view` and `outcome`.

Every card enters through a `Deal` move, so a log of moves replays with no seed or solver.
"""

from games.rules.calculae.engine import VERSION, apply, outcome, start
from games.rules.calculae.views import view

__all__ = ["VERSION", "apply", "outcome", "start", "view"]
