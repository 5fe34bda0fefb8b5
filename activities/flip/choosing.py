"""Which facts to ask next, for a placement and for practice."""

from collections.abc import Sequence
from random import Random
from statistics import mean
from typing import Final

from classroom.skill.belief import HARDNESS, chance_of_right
from classroom.skill.facts import Fact
from classroom.skill.focus import TIMES_TABLES, WEAK_FACTS, Focus
from classroom.skill.levels import LEVELS, Level
from classroom.skill.mastery import Mastery, Memory
from games.rules.flip import Place, Question, State

AIM: Final = 0.8  # The share of practice that should be right.
JUDGED_OVER: Final = 14  # Answers.
LEEWAY: Final = 0.05
MOST_IN_PLAY: Final = 3  # Facts not yet known, among those waiting to be asked.
SAFE: Final = 0.96
HW = .05
KN=.85
C0,C1,C2,NL,UN,W,TG=8,100,5,.1,3,2,.7
SETTLED_GAP: Final = 4
SAFEST: Final = 0.985
LONGEST_WAIT: Final = 13
SPACING: Final = 12  # Questions before a fact may come again, unless it was missed.
OUTGROWN: Final = 0.9  # The share of a level's facts known, from which the next level's come in.
SOUND: Final = 0.75  # The share of a level's new facts known, for a placement to go past it.
RIGHT_BEFORE_MISSING_CARD: Final = 3
MISSING_CARD_SHARE: Final = 0.3


def fact_in(question: Question) -> Fact:
    left, op, right = question.left, question.op, question.right
    return Fact(right, op, left) if op in "+*" and left > right else Fact(left, op, right)


def as_question(fact: Fact, mastery: Mastery, rng: Random, *, may_vary: bool) -> Question:
    left, right = fact.left, fact.right
    if fact.op in "+*" and rng.random() < 0.5:
        left, right = right, left
    is_secure = mastery.of(fact).right >= RIGHT_BEFORE_MISSING_CARD and mastery.of(fact).was_right
    hidden: Place = "value"
    if may_vary and is_secure and rng.random() < MISSING_CARD_SHARE:
        hidden = "left" if fact.op in "+*" and rng.random() < 0.5 else "right"
    return Question(left, fact.op, right, fact.answer, hidden)


def for_placement(
    mastery: Mastery, facts: Sequence[Fact], state: State, count: int, rng: Random
) -> list[Fact]:
    """Those that tell the model most, allowing for the answers that are still to come."""
    belief, chosen = mastery.belief(), []
    for fact in map(fact_in, state.waiting):
        belief.expect_an_answer(fact, mastery.of(fact).own)
    asked = [fact_in(each) for each in (*(turn.question for turn in state.turns), *state.waiting)]
    for _ in range(count):
        lately = set((asked + chosen)[1 - len(facts) :])  # None twice, until they run out.
        worth = {
            fact: belief.worth_asking(fact, mastery.of(fact).own) * rng.uniform(0.85, 1)
            for fact in facts
            if fact not in lately
        }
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


def to_practise(mastery: Mastery, focus: Focus, level: Level, highest: Level) -> list[Fact]:
    if focus.kind == TIMES_TABLES:
        return list(focus.facts(highest))
    facts = focus.facts(level)
    if level.number < highest.number and mean(mastery.chances(facts).values()) >= OUTGROWN:
        return to_practise(mastery, focus, LEVELS[level.number + 1], highest)
    missed = mastery.missed() if focus.kind == WEAK_FACTS else []
    return list(dict.fromkeys([*facts, *missed]))


def for_practice(
    mastery: Mastery,
    facts: Sequence[Fact],
    state: State,
    count: int,
    rng: Random,
    *,
    today: int,
    only_missed: bool = False,
) -> list[Fact]:
    """A miss soon comes back. Between those, the better it is going, the harder the fact."""
    asked = [fact_in(each) for each in (*(turn.question for turn in state.turns), *state.waiting)]
    dealt, chances = len(asked), mastery.chances({*facts, *asked})
    missed = {at for at, turn in enumerate(state.turns) if not turn.is_right}
    marks = [*[AIM] * 4, *(float(turn.is_right) for turn in state.turns)][-JUDGED_OVER:]
    warm_up = 2 if mastery.answers else 10  # With no answers to go on, a hard one may be hopeless.
    while len(asked) < dealt + count:
        owed = sorted(at for at in missed if asked[at] not in asked[at + 1 :])
        if owed and len(asked) - owed[0] >= _wait(mastery.of(asked[owed[0]])):
            asked.append(asked[owed[0]])
            continue
        coming = [*asked[len(state.turns) :], *(asked[at] for at in owed)]
        ahead = [max(chances[fact], KN * mastery.of(fact).was_right) for fact in coming]
        spare = mean([*marks, *map(chance_of_right, ahead)]) - AIM
        in_play = sum(chance < KN for chance in ahead)
        lately = {*asked[-min(SPACING, len(facts) // 2) :], *(asked[at] for at in owed)}
        fresh = [fact for fact in facts if fact not in lately] or list(facts)
        if spare > 0 and in_play < MOST_IN_PLAY and len(asked) >= warm_up:
            wrong = [fact for fact in fresh if only_missed and _was_missed(mastery.of(fact))]
            ranks = {f: _as_hard(f, chances[f], mastery.of(f), today) for f in wrong or fresh}
        else:
            caution = C0 + C1 * max(0, -spare) + C2 * max(0, in_play - MOST_IN_PLAY)
            ranks = {f: _as_safe(chances[f], mastery.of(f), today, caution) for f in fresh}
        for fact in asked:
            if fact in ranks:
                ranks[fact] -= 0.08
        asked.append(max(ranks, key=lambda fact: ranks[fact] + rng.random() / 20))
    return asked[dealt:]


def _wait(memory: Memory) -> int:
    """Questions until a miss is back. One that is missed again and again must not fill the game."""
    return 0 if memory.asked - memory.right < 2 else LONGEST_WAIT


def _was_missed(memory: Memory) -> bool:
    return bool(memory.asked) and not memory.was_right


def _is_due(memory: Memory, today: int) -> bool:
    return bool(memory.asked) and memory.due <= today


def _is_newly_learnt(memory: Memory, today: int) -> bool:
    """It was missed once, and is asked every day until it has lasted a while."""
    is_shaky = memory.right < memory.asked and memory.gap <= SETTLED_GAP
    return memory.was_right and is_shaky and memory.day < today


def _as_hard(fact: Fact, chance: float, memory: Memory, today: int) -> float:
    """What was just learnt comes before anything new. Then the easiest of those in doubt."""
    if _is_newly_learnt(memory, today) and _is_due(memory, today):
        return 1 + chance / 4
    if memory.asked and not _is_due(memory, today):
        return -max(0.5, chance - 0.2) - HW * HARDNESS[fact]
    return 0.1 * bool(memory.asked) - abs(chance - TG) - HW * HARDNESS[fact]


def _as_safe(chance: float, memory: Memory, today: int, caution: float) -> float:
    """Reviews first, and then facts that are likely but have never been seen."""
    if _is_newly_learnt(memory, today):
        return 0.5 + 0.2 * _is_due(memory, today) - NL * caution * (1 - chance)
    if not memory.asked:
        return 0.15 - UN * caution * (1 - chance)
    return 0.2 * _is_due(memory, today) + 0.05 * (memory.day < today) - caution * (1 - chance)
