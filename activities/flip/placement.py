"""Read a child's whole fact map from a few questions, and the level that suits it."""

from collections.abc import Sequence
from random import Random
from statistics import mean
from typing import Final

from activities.flip.questions import fact_in, facts_dealt
from classroom.skill.facts import Fact
from classroom.skill.levels import LEVELS
from classroom.skill.mastery import Mastery
from games.rules.flip import State

FEWEST_QUESTIONS: Final = 10  # A shorter one changes nobody's level.
WEIGHED: Final = 100  # Facts, for each question. It is quicker than all, and no two children match.
SOUND: Final = 0.75  # The share of a level's new facts known, for a placement to go past it.


def choose(
    mastery: Mastery, facts: Sequence[Fact], state: State, count: int, rng: Random
) -> list[Fact]:
    """Those that tell the model most, allowing for the answers that are still to come."""
    belief, chosen = mastery.belief(), list[Fact]()
    for fact in map(fact_in, state.waiting):
        belief.expect_an_answer(fact, mastery.of(fact).own)
    asked = facts_dealt(state)
    for _ in range(count):
        lately = set((asked + chosen)[1 - len(facts) :])  # None twice, until they run out.
        fresh = [fact for fact in facts if fact not in lately]
        weighed = rng.sample(fresh, min(WEIGHED, len(fresh)))
        worth = {fact: belief.worth_asking(fact, mastery.of(fact).own) for fact in weighed}
        chosen.append(fact := max(worth, key=worth.__getitem__))
        belief.expect_an_answer(fact, mastery.of(fact).own)
    return chosen


def level_shown(mastery: Mastery, present: int) -> int:
    """The first whose new facts are not yet sound. Facts say nothing of levels beyond the fifth."""
    chances, earlier = mastery.chances(), set[Fact]()
    for level in LEVELS.values():
        new = set(level.facts) - earlier
        if not new:
            return max(level.number, present)
        if mean(chances[fact] for fact in new) < SOUND:
            return level.number
        earlier |= new
    return present
