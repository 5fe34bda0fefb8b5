"""What to practise next: how hard a deal, which operation, which fact."""

from collections.abc import Iterable, Sequence
from math import sqrt
from random import Random
from typing import Final

from classroom.skill.accuracy import ENOUGH
from classroom.skill.facts import ALL_FACTS, Fact
from classroom.skill.focus import LEANING, TIMES_TABLES, Focus, Shelf
from classroom.skill.levels import Level
from classroom.skill.mastery import Mastery
from classroom.skill.profile import GENTLE_MARGIN, USUAL_MARGIN, FactSkill, OperationSkill, Profile
from games.solvers.expression.searches import HIGHEST_RESULT

CHECK_EVERY: Final = 3  # Rounds.
LEAN_SHARE: Final = 0.4
SHAKY_BELOW: Final = 0.85
WEAK_FACT_CHOICES: Final = 5
WITHIN_REACH: Final = 0.1  # The chance that a missed fact is known after all.
_UNMET: Final = FactSkill()


def wanted_difficulty(profile: Profile, level: Level, gentle: bool) -> float:
    return profile.rating_at(level).mean - (GENTLE_MARGIN if gentle else USUAL_MARGIN)


def leaning(profile: Profile, level: Level, wanted: float, rng: Random) -> Shelf | None:
    """Some mixed deals lean on the weak operation, or else on the level's new one."""
    shaky = [op for op in level.recipe.rules.operators if _is_shaky(profile.operations[op])]
    op = min(shaky, key=lambda op: profile.operations[op].rating.mean, default=level.new_operator)
    if op is None or rng.random() >= LEAN_SHARE:
        return None
    shelf = Shelf(level, Focus(LEANING, op))
    return shelf if wanted >= shelf.easiest else None


def is_time_for_a_check(rounds_played: int) -> bool:
    return rounds_played % CHECK_EVERY == CHECK_EVERY - 1


def facts_to_ask(profile: Profile, focus: Focus, taught: Level) -> list[Fact]:
    """The focus's facts, and any others of the same operations that the child has missed."""
    facts = focus.facts(taught)
    if focus.kind == TIMES_TABLES:
        return list(facts)
    operators = {fact.op for fact in facts}
    missed = [fact for fact in _missed(profile, ALL_FACTS.values()) if fact.op in operators]
    return list(dict.fromkeys([*facts, *missed]))


def fact_to_check(profile: Profile, facts: Sequence[Fact], rng: Random) -> Fact | None:
    """A missed fact that is due, or else the least seen one of the weakest operation.

    While an operation is in doubt it gets three questions in four, to settle the doubt.
    """
    facts = rng.sample(facts, len(facts))
    if not facts:
        return None
    operators = sorted({fact.op for fact in facts})
    weakest = min(operators, key=lambda op: _worst_case(profile.operations[op]))
    own = [fact for fact in facts if fact.op == weakest]
    skill = profile.operations[weakest]
    in_doubt = _is_shaky(skill) or len(skill.recent) < ENOUGH
    reviewable = own if in_doubt and profile.checks % 4 != 3 else facts
    for fact in _missed(profile, reviewable):
        if (_of(profile, fact).due or 0) <= profile.rounds:
            return fact
    asked = profile.mastery.of
    return min(own, key=lambda fact: (_of(profile, fact).due is not None, asked(fact).asked))


def weak_fact(profile: Profile, level: Level, rng: Random) -> Fact | None:
    """One of the missed facts that have waited longest. None if there are none to deal."""
    operators = "+-*/" if "*" in level.recipe.rules.operators else "+-"
    missed = [
        fact
        for fact in _missed(profile, ALL_FACTS.values())
        if fact.op in operators and max(fact.left, fact.answer) <= HIGHEST_RESULT
    ][:WEAK_FACT_CHOICES]
    # With only a few to practise, other deals come between them.
    return rng.choice(missed) if rng.randrange(WEAK_FACT_CHOICES) < 2 * len(missed) else None


def just_practised(profile: Profile, level: Level, rng: Random) -> list[tuple[Fact, ...]]:
    """What the next deal might use, of the facts that were last got right on the latest day.

    First one that has cost them a miss, and then those of each operation in turn.
    """
    was_missed = _right_on_the_latest_day(profile.mastery)
    facts = [fact for fact in level.facts if fact in was_missed and not fact.question.is_trivial]
    rng.shuffle(facts)
    hard_won = [(fact,) for fact in facts if was_missed[fact]]
    operators = dict.fromkeys(fact.op for fact in facts)
    return [*hard_won[:1], *(tuple(f for f in facts if f.op == op) for op in operators)]


def worth_using(mastery: Mastery) -> dict[Fact, int]:
    """The facts last got right on the latest day, for choosing among ready deals.

    One that has cost a miss is worth most. No card is 56, so 7 × 8 is worth nearly as much as
    56 ÷ 7.
    """
    worth: dict[Fact, int] = {}
    for fact, was_missed in _right_on_the_latest_day(mastery).items():
        own = 4 if was_missed else 2
        for each, value in ((fact, own), (fact.forwards, own - 1)):
            worth[each] = max(value, worth.get(each, 0))
    return worth


def _right_on_the_latest_day(mastery: Mastery) -> dict[Fact, bool]:
    """Each such fact, and whether they have ever missed it."""
    return {
        ALL_FACTS[key]: memory.right < memory.asked
        for key, memory in mastery.facts.items()
        if memory.was_right and memory.day == mastery.day
    }


def facts_to_practise(profile: Profile, level: Level) -> list[Fact]:
    """The missed facts of the level's operations, the most overdue first."""
    operators = level.recipe.rules.operators
    return _missed(profile, (fact for fact in ALL_FACTS.values() if fact.op in operators))


def _of(profile: Profile, fact: Fact) -> FactSkill:
    return profile.facts.get(fact.key, _UNMET)


def _missed(profile: Profile, facts: Iterable[Fact]) -> list[Fact]:
    """Those missed in rounds and not fluent since, then those missed in any other play."""
    mastery = profile.mastery
    own = {
        ALL_FACTS[key]: skill.due
        for key, skill in profile.facts.items()
        if skill.due is not None and not mastery.of(ALL_FACTS[key]).is_fluent
    }
    due = dict.fromkeys(_within_reach(mastery), profile.rounds) | own
    return sorted(filter(due.__contains__, facts), key=due.__getitem__)


def _within_reach(mastery: Mastery) -> list[Fact]:
    """A placement also finds facts that are far beyond the child."""
    missed = mastery.missed()
    return [fact for fact, chance in mastery.chances(missed).items() if chance >= WITHIN_REACH]


def _worst_case(skill: OperationSkill) -> float:
    """The low end of its likely accuracy, so that an operation seldom seen gets its turn."""
    share = (skill.recent.count("1") + 1) / (len(skill.recent) + 2)
    return share - sqrt(share * (1 - share) / (len(skill.recent) + 3))


def _is_shaky(skill: OperationSkill) -> bool:
    misses = skill.recent.count("0")
    return misses > 1 and 1 - misses / len(skill.recent) < SHAKY_BELOW
