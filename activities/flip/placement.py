"""Read a child's whole fact map from a few questions, and the level that suits it."""

from collections.abc import Sequence
from random import Random
from statistics import mean
from typing import Final

from activities.flip.questions import fact_in, facts_dealt
from classroom.skill.facts import Fact
from classroom.skill.levels import LAST_EARLY_LEVEL, LEVELS, Level
from classroom.skill.mastery import Mastery
from games.rules.flip import State

FEWEST_QUESTIONS: Final = 10  # A shorter one changes nobody's level.
WEIGHED: Final = 100  # Facts, for each question. It is quicker than all, and no two children match.
SOUND: Final = 0.75  # The share of a level's new facts known, for a placement to go past it.
# At levels 1 and 2.
EASY_ONES: Final = 5  # An easy question is one of this many that they most likely know.
EASY_EVERY: Final = 3  # Questions. The most telling ones are missed about half the time.
READY_AFTER: Final = 4  # Answers on a level's new facts. If those are sound, the next level opens.


def questions(
    mastery: Mastery, level: Level, highest: Level, state: State, count: int, rng: Random
) -> list[Fact]:
    """A young child is asked nothing past their level until their answers show them ready."""
    if level.number > LAST_EARLY_LEVEL:
        return _most_telling(mastery, highest.facts, state, [], count, rng)
    while level.number < highest.number and _has_passed(level, state):
        level = LEVELS[level.number + 1]
    asked, chosen = facts_dealt(state), list[Fact]()
    for at in range(len(asked), len(asked) + count):
        if at % EASY_EVERY == 0:
            chosen.append(_easy_one(mastery, level.facts, {*asked, *chosen}, rng))
        else:
            chosen = _most_telling(mastery, level.facts, state, chosen, 1, rng)
    return chosen


def _has_passed(level: Level, state: State) -> bool:
    """By this game's telling answers alone, since the model starts out hopeful."""
    below = LEVELS[level.number - 1].facts if level.number - 1 in LEVELS else ()
    new = set(level.facts) - set(below)
    telling = (turn for at, turn in enumerate(state.turns) if at % EASY_EVERY)
    marks = [t.is_right and not t.is_guess for t in telling if fact_in(t.question) in new]
    return not new or (len(marks) >= READY_AFTER and mean(marks) >= SOUND)


def _easy_one(mastery: Mastery, facts: Sequence[Fact], asked: set[Fact], rng: Random) -> Fact:
    chances = mastery.chances([fact for fact in facts if fact not in asked] or facts)
    return rng.choice(sorted(chances, key=lambda fact: -chances[fact])[:EASY_ONES])


def _most_telling(
    mastery: Mastery,
    facts: Sequence[Fact],
    state: State,
    already: Sequence[Fact],
    count: int,
    rng: Random,
) -> list[Fact]:
    """Those already chosen, and more that tell the model most, allowing for the answers to come."""
    belief, chosen = mastery.belief(), list(already)
    for fact in (*map(fact_in, state.waiting), *already):
        belief.expect_an_answer(fact, mastery.of(fact))
    asked = facts_dealt(state)
    for _ in range(count):
        lately = set((asked + chosen)[1 - len(facts) :])  # None twice, until they run out.
        fresh = [fact for fact in facts if fact not in lately]
        weighed = rng.sample(fresh, min(WEIGHED, len(fresh)))
        worth = {fact: belief.worth_asking(fact, mastery.of(fact)) for fact in weighed}
        chosen.append(fact := max(worth, key=worth.__getitem__))
        belief.expect_an_answer(fact, mastery.of(fact))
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
