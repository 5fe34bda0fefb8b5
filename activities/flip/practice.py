"""Choose practice in which about 8 answers in 10 are right, and the misses are worth having.

The weights were tuned on the simulated children of `benchmarks.facts`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import mean
from typing import Final

from activities.flip.questions import facts_dealt
from classroom.skill.belief import HARDNESS, chance_of_right
from classroom.skill.facts import Fact
from classroom.skill.focus import TIMES_TABLES, WEAK_FACTS, Focus
from classroom.skill.levels import LEVELS, Level
from classroom.skill.mastery import Mastery, Memory
from games.rules.flip import State

AIM: Final = 0.8
JUDGED_OVER: Final = 14  # Answers.
SAFE: Final = 0.85  # The chance of being known, from which a fact does not count as in play.
MOST_IN_PLAY: Final = 3
WELL_KNOWN: Final = 120  # Answers. Until then the model is often wrong, so practice is warier.
SPACING: Final = 12  # Questions before a fact may come again, unless it was missed.
LONGEST_WAIT: Final = 13  # Questions before a miss comes back.
SETTLED_GAP: Final = 4  # Days. A fact that was once missed is asked daily until it lasts longer.
OUTGROWN: Final = 0.9  # The share of a level's facts known, from which the next level's come in.


def facts_for(mastery: Mastery, focus: Focus, level: Level, highest: Level) -> list[Fact]:
    if focus.kind == TIMES_TABLES:
        # A missed division counts against its table, so this must be able to clear it.
        missed = (f for f in mastery.missed() if f.op in "*/" and {*f.pair} & {*focus.tables})
        return list(dict.fromkeys([*focus.facts(highest), *missed]))
    facts = focus.facts(level)
    if level.number < highest.number and mean(mastery.chances(facts).values()) >= OUTGROWN:
        return facts_for(mastery, focus, LEVELS[level.number + 1], highest)
    return list(dict.fromkeys([*facts, *(mastery.missed() if focus.kind == WEAK_FACTS else ())]))


@dataclass(frozen=True, slots=True)
class Practice:
    mastery: Mastery
    facts: Sequence[Fact]
    today: int
    only_missed: bool = False  # Then nothing new is brought in while any is left.

    def choose(self, state: State, count: int, rng: Random) -> list[Fact]:
        """A miss soon comes back. Between those, the better it is going, the harder the fact."""
        asked, answered = facts_dealt(state), len(state.turns)
        dealt, chances = len(asked), self.mastery.chances({*self.facts, *asked})
        missed = [at for at, turn in enumerate(state.turns) if not turn.is_right]
        marks = [*[AIM] * 4, *(float(turn.is_right) for turn in state.turns)][-JUDGED_OVER:]
        is_wary = self.mastery.answers < WELL_KNOWN and mean(chances.values()) < SAFE
        while len(asked) < dealt + count:
            owed = [at for at in missed if asked[at] not in asked[at + 1 :]]
            if owed and len(asked) - owed[0] >= _wait(self.mastery.of(asked[owed[0]])):
                asked.append(asked[owed[0]])
                continue
            coming = [*asked[answered:], *(asked[at] for at in owed)]
            hopes = [max(chances[f], SAFE * self.mastery.of(f).was_right) for f in coming]
            spare = mean([*marks, *map(chance_of_right, hopes)]) - AIM
            room = MOST_IN_PLAY - is_wary - sum(hope < SAFE for hope in hopes)
            # With no answers to go on, a hard fact may be hopeless.
            is_warm = len(asked) >= (2 if self.mastery.answers else 10)
            lately = {*asked[-min(SPACING, len(self.facts) // 2) :], *(asked[at] for at in owed)}
            fresh = {
                f: chances[f] for f in [f for f in self.facts if f not in lately] or self.facts
            }
            if spare > 0 and room > 0 and is_warm:
                ranks = self._as_hard(fresh)
            else:
                caution = (8 if is_wary else 2) + 200 * max(0, -spare) + 5 * max(0, -room)
                ranks = self._as_safe(fresh, caution)
            for fact in filter(ranks.__contains__, asked):
                ranks[fact] -= 0.08
            asked.append(max(ranks, key=lambda fact: ranks[fact] + rng.random() / 20))
        return asked[dealt:]

    def _as_hard(self, chances: dict[Fact, float]) -> dict[Fact, float]:
        """What was just learnt comes before anything new. Then the easiest of those in doubt."""
        missed = set(self.mastery.missed()) & chances.keys() if self.only_missed else ()
        ranks = {}
        for fact, chance in chances.items():
            memory, lateness = self.mastery.of(fact), HARDNESS[fact] * min(0.5, 1 - chance) / 10
            if fact in missed or (self._is_newly_learnt(memory) and self._is_due(memory)):
                ranks[fact] = 1 + chance / 4
            elif memory.asked and not self._is_due(memory):
                ranks[fact] = -max(0.5, chance - 0.2) - lateness
            else:
                ranks[fact] = 0.1 * bool(memory.asked) - abs(chance - 0.5) - lateness
        return ranks

    def _as_safe(self, chances: dict[Fact, float], caution: float) -> dict[Fact, float]:
        """Reviews first, and then facts that are likely but have never been seen."""
        ranks = {}
        for fact, chance in chances.items():
            memory, risk = self.mastery.of(fact), caution * max(0, 0.99 - chance)
            if self._is_newly_learnt(memory):
                ranks[fact] = 0.5 + 0.2 * self._is_due(memory) - risk / 10
            elif memory.asked:
                ranks[fact] = 0.2 * self._is_due(memory) + 0.05 * (memory.day < self.today) - risk
            else:  # One that turns out to be unknown costs several misses.
                ranks[fact] = 0.15 - 5 * risk
            ranks[fact] += HARDNESS[fact] / 40  # Of two that are as safe, 1 + 1 is the duller.
        return ranks

    def _is_due(self, memory: Memory) -> bool:
        return bool(memory.asked) and memory.due <= self.today

    def _is_newly_learnt(self, memory: Memory) -> bool:
        is_shaky = memory.right < memory.asked and memory.gap <= SETTLED_GAP
        return memory.was_right and is_shaky and memory.day < self.today


def _wait(memory: Memory) -> int:
    """A fact that is missed again and again must not fill the game."""
    return 0 if memory.asked - memory.right < 2 else LONGEST_WAIT
