"""A level says what a child has been taught."""

from dataclasses import dataclass
from typing import Final

from games.dealers.matched import Recipe
from games.rules.expression import Rules
from games.rules.messages import gettext_noop

DEFAULT_LEVEL: Final = 3
FIRST_EXPRESSION_LEVEL: Final = 5  # From here on, the order of operations is the point.


@dataclass(frozen=True, slots=True)
class Level:
    number: int
    name: str
    recipe: Recipe
    easiest: float  # The range of difficulty that is kept in stock.
    hardest: float
    middle: float  # The rating of a typical student at this level.


LEVELS: Final = {
    level.number: level
    for level in (
        Level(1, gettext_noop("Within 10"), Recipe(Rules("+-"), 9, 10, 10), 0.1, 2.1, 2.0),
        Level(2, gettext_noop("Within 20"), Recipe(Rules("+-"), 10, 20, 20), 0.1, 3.7, 2.6),
        Level(3, gettext_noop("Times tables"), Recipe(Rules("+-*"), 10, 50, 100), 0.1, 4.9, 3.0),
        Level(4, gettext_noop("Division"), Recipe(Rules(), 12, 100, 144), 0.1, 5.9, 3.6),
        Level(
            5,
            gettext_noop("Brackets and order"),
            Recipe(Rules(), 13, 100, 169, jokers=True),
            0.5,
            6.5,
            4.2,
        ),
        Level(
            6,
            gettext_noop("Expert"),
            Recipe(Rules(whole_steps=False), 13, 100, 169, jokers=True),
            2.1,
            7.1,
            5.0,
        ),
    )
}
