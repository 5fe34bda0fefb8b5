"""A level says what a child has been taught. A rating says how hard a deal should be within it."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Final

from classroom.skill.facts import ALL_FACTS, Fact
from games.dealers.matched import SMALL_HAND, SMALL_HAND_EASING, Recipe
from games.rules.expression import Rules
from games.rules.messages import gettext_noop

DEFAULT_LEVEL: Final = 3
LAST_EARLY_LEVEL: Final = 2  # Up to here, children have met no number below zero.
FIRST_EXPRESSION_LEVEL: Final = 5  # From here on, the order of operations is the point.
FULL_HAND: Final = 5
EASIEST: Final = -0.3  # Below this, too few hands are left to avoid repeats.
_LEVEL_BY_YEAR: Final = (1, 1, 2, 3, 3, 4, 5)  # From Reception.


@dataclass(frozen=True)
class Level:
    number: int
    name: str
    recipe: Recipe
    hardest: float
    first_rating: float
    entry_rating: float
    new_operator: str | None = None

    @cached_property
    def facts(self) -> tuple[Fact, ...]:
        recipe = self.recipe
        return tuple(
            fact
            for fact in ALL_FACTS.values()
            if fact.op in recipe.rules.operators
            and max(fact.pair) <= recipe.highest_card
            and max(fact.left, fact.answer) <= recipe.highest_step
        )


_WHOLE_DECK = Recipe(Rules(), 13, 100, 169, jokers=True)
_WITH_FRACTIONS = replace(_WHOLE_DECK, rules=Rules(whole_steps=False))

LEVELS: Final = {
    level.number: level
    for level in (
        Level(1, gettext_noop("Within 10"), Recipe(Rules("+-"), 9, 10, 10), 2.1, 2.0, 0.0),
        Level(2, gettext_noop("Within 20"), Recipe(Rules("+-"), 10, 20, 20), 3.7, 2.6, 2.5),
        Level(
            3, gettext_noop("Times tables"), Recipe(Rules("+-*"), 10, 50, 100), 4.9, 3.1, 3.2, "*"
        ),
        Level(4, gettext_noop("Division"), Recipe(Rules(), 12, 100, 144), 5.9, 3.8, 4.2, "/"),
        Level(5, gettext_noop("Brackets and order"), _WHOLE_DECK, 6.5, 4.5, 5.0),
        Level(6, gettext_noop("Expert"), _WITH_FRACTIONS, 7.1, 5.2, 5.8),
    )
}


def usual_level(year_group: int | None) -> int:
    """Where a class of this year starts. A placement can move each child one level either way."""
    if year_group is None:
        return DEFAULT_LEVEL
    return _LEVEL_BY_YEAR[min(year_group, len(_LEVEL_BY_YEAR) - 1)]


@cache
def with_hand_size(level: Level, cards: int) -> Level:
    """A small hand has no Joker, which would leave nothing to work out."""
    if cards != SMALL_HAND:
        return level
    recipe = replace(level.recipe.quick_to_rate(), hand_size=cards)
    return replace(level, recipe=recipe, hardest=level.hardest - SMALL_HAND_EASING)
