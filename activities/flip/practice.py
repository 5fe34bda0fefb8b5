"""Choose practice in which about 8 answers in 10 are right, and the misses are worth having.

The weights were tuned on the simulated children of `benchmarks.facts`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from activities.flip.questions import facts_dealt
from classroom.skill.belief import HARDNESS, chance_of_right
from classroom.skill.facts import Fact
from classroom.skill.focus import TIMES_TABLES, WEAK_FACTS, Focus
from classroom.skill.levels import LEVELS, Level
from classroom.skill.mastery import Chances, Mastery, Memory
from games.rules.flip import State

JUDGED_OVER: Final = 60  # Answers.
SAFE: Final = 0.85  # The chance of being known, from which a fact does not count as in play.
WELL_KNOWN: Final = 120  # Answers. Until then the model is often wrong, so practice is warier.
SPACING: Final = 12  # Questions before a fact may come again, unless it was missed.
LONGEST_WAIT: Final = 13  # Questions before a miss comes back.
SETTLED_GAP: Final = 4  # Days. A fact that was once missed is asked daily until it lasts longer.
OUTGROWN: Final = 0.9  # The share of a level's facts known, from which the next level's come in.
FEWEST_LESSONS: Final = 4  # Facts missed more than once, to tell whether corrections last.
VARIETY: Final = 0.05  # The most that luck adds to a fact's rank.


class Challenge(NamedTuple):
    aim: float  # The share of answers right.
    most_in_play: int
    trusted_gap: int  # Days between reviews, from which a fact that was missed is taken as safe.


# A miss is what teaches, so a child whose corrections last can be given a few more. For any other,
# a right answer straight after a miss is often luck.
USUAL: Final = Challenge(0.8, 3, trusted_gap=2)
WHEN_LEARNING: Final = Challenge(0.77, 4, trusted_gap=1)


def challenge_for(mastery: Mastery) -> Challenge:
    """One miss may be a slip, so this goes by the facts that were missed more often."""
    lasted = [each.gap > 1 for each in mastery.facts.values() if each.asked - each.right > 1]
    is_learning = len(lasted) >= FEWEST_LESSONS and 2 * sum(lasted) >= len(lasted)
    return WHEN_LEARNING if is_learning else USUAL


def facts_for(
    mastery: Mastery, chances: Chances, focus: Focus, level: Level, highest: Level
) -> list[Fact]:
    if focus.kind == TIMES_TABLES:
        # A missed division counts against its table, so this must be able to clear it.
        missed = (f for f in mastery.missed() if f.op in "*/" and {*f.pair} & {*focus.tables})
        return list(dict.fromkeys([*focus.facts(highest), *missed]))
    facts = focus.facts(level)
    if level.number < highest.number and fmean([chances[f] for f in facts]) >= OUTGROWN:
        return facts_for(mastery, chances, focus, LEVELS[level.number + 1], highest)
    return list(dict.fromkeys([*facts, *(mastery.missed() if focus.kind == WEAK_FACTS else ())]))


@dataclass(frozen=True)
class Practice:
    mastery: Mastery
    chances: Chances
    facts: Sequence[Fact]
    today: int
    only_missed: bool = False  # Then nothing new is brought in while any is left.

    def choose(self, state: State, count: int, rng: Random) -> list[Fact]:
        """A miss soon comes back. Between those, the better it is going, the harder the fact."""
        asked, answered = facts_dealt(state), len(state.turns)
        dealt, chances = len(asked), self.chances
        aim, most_in_play, trusted_gap = challenge_for(self.mastery)
        missed = [at for at, turn in enumerate(state.turns) if not turn.is_right]
        marks = [*[aim] * 4, *(float(turn.is_right) for turn in state.turns)][-JUDGED_OVER:]
        is_wary = self.mastery.answers < WELL_KNOWN and (
            fmean(chances[fact] for fact in {*self.facts, *asked}) < SAFE
        )
        while len(asked) < dealt + count:
            owed = [at for at in missed if asked[at] not in asked[at + 1 :]]
            if owed and len(asked) - owed[0] >= _wait(self.mastery.of(asked[owed[0]])):
                asked.append(asked[owed[0]])
                continue
            coming = [*asked[answered:], *(asked[at] for at in owed)]
            hopes = [
                max(chances[f], SAFE * (self.mastery.of(f).gap >= trusted_gap)) for f in coming
            ]
            spare = fmean([*marks, *map(chance_of_right, hopes)]) - aim
            room = most_in_play - is_wary - sum(hope < SAFE for hope in hopes)
            # With no answers to go on, a hard fact may be hopeless.
            is_warm = len(asked) >= (2 if self.mastery.answers else 10)
            lately = {*asked[-min(SPACING, len(self.facts) // 2) :], *(asked[at] for at in owed)}
            if spare > 0 and room > 0 and is_warm:
                ranks = dict(self._as_hard)
            else:
                caution = (8 if is_wary else 2) + 200 * max(0, -spare) + 5 * max(0, -room)
                ranks = {fact: worth - caution * risk for fact, worth, risk in self._as_safe}
            if not lately.issuperset(ranks):
                for fact in lately:
                    ranks.pop(fact, None)
            for fact in filter(ranks.__contains__, asked):
                ranks[fact] -= 0.08
            asked.append(_nearly_best(ranks, rng))
        return asked[dealt:]

    @cached_property
    def _as_hard(self) -> dict[Fact, float]:
        """What was just learnt comes before anything new. Then the easiest of those in doubt."""
        missed = set(self.mastery.missed()) if self.only_missed else ()
        ranks = {}
        for fact, memory in self.mastery.memories(self.facts).items():
            chance = self.chances[fact]
            lateness = HARDNESS[fact] * min(0.5, 1 - chance) / 10
            if fact in missed or (self._is_newly_learnt(memory) and self._is_due(memory)):
                ranks[fact] = 1 + chance / 4
            elif memory.asked and not self._is_due(memory):
                ranks[fact] = -max(0.5, chance - 0.2) - lateness
            else:
                ranks[fact] = 0.1 * bool(memory.asked) - abs(chance - 0.5) - lateness
        return ranks

    @cached_property
    def _as_safe(self) -> list[tuple[Fact, float, float]]:
        """Each fact's worth and risk. Reviews first, then likely facts that were never seen."""
        rated = []
        for fact, memory in self.mastery.memories(self.facts).items():
            risk = max(0, 0.99 - self.chances[fact])
            if not memory.asked:  # One that turns out to be unknown costs several misses.
                worth, risk = 0.15, 5 * risk
            elif self._is_newly_learnt(memory):
                worth, risk = 0.5 + 0.2 * self._is_due(memory), risk / 10
            else:
                worth = 0.2 * self._is_due(memory) + 0.05 * (memory.day < self.today)
            # Of two that are as safe, 1 + 1 is the duller.
            rated.append((fact, worth + HARDNESS[fact] / 40, risk))
        return rated

    def _is_due(self, memory: Memory) -> bool:
        return bool(memory.asked) and memory.due <= self.today

    def _is_newly_learnt(self, memory: Memory) -> bool:
        is_shaky = memory.right < memory.asked and memory.gap <= SETTLED_GAP
        return memory.was_right and is_shaky and memory.day < self.today


def _nearly_best(ranks: dict[Fact, float], rng: Random) -> Fact:
    lowest = max(ranks.values()) - VARIETY
    rivals = [fact for fact, rank in ranks.items() if rank >= lowest]
    return max(rivals, key=lambda fact: ranks[fact] + VARIETY * rng.random())


def _wait(memory: Memory) -> int:
    """A fact that is missed again and again must not fill the game."""
    return 0 if memory.asked - memory.right < 2 else LONGEST_WAIT
