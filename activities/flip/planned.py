"""The facts for a day of a planned week: its topic, laid over what the child needs anyway."""

from collections.abc import Sequence
from typing import Final

from classroom.skill.belief import HARDNESS
from classroom.skill.facts import Fact
from classroom.skill.mastery import Chances, Mastery

KNOWN: Final = 0.7  # The chance from which a fact is not one to be learnt.
WITHIN_REACH: Final = 0.3  # The chance from which a fact can be tried, however hard it is.
STRETCH: Final = 150  # How many places past the number that they know a fact may rank in hardness.
FEWEST_TO_LEARN: Final = 3
FEWEST_IN_A_TOPIC: Final = 6
QUESTIONS_PER_REVIEW: Final = 3

_RANKS: Final = {fact: at for at, fact in enumerate(sorted(HARDNESS, key=HARDNESS.__getitem__))}


def facts_for(
    mastery: Mastery,
    chances: Chances,
    topic: Sequence[Fact],
    own: Sequence[Fact],
    today: int,
    questions: int,
) -> list[Fact]:
    """What is new comes from the topic, unless the child has finished it or is not ready for it.

    `own` is what they would practise with no plan.
    """
    reach = sum(chances.values()) + STRETCH
    ready = [fact for fact in topic if _RANKS[fact] < reach or chances[fact] >= WITHIN_REACH]
    if len(ready) < FEWEST_IN_A_TOPIC:
        return list(dict.fromkeys([*ready, *own]))
    memories = mastery.memories()

    def urgency(fact: Fact) -> tuple[bool, bool, float, float]:
        """Those asked today keep their places, or reviews would crowd the topic out."""
        memory = memories[fact]
        is_due = memory.was_right and memory.due <= today
        overdue = (today + 1 - memory.due) / max(1, memory.gap) if is_due else 0
        return memory.day == today, is_due and memory.right < memory.asked, overdue, chances[fact]

    met = (fact for fact, memory in memories.items() if memory.was_right)
    in_topic = set(topic)
    others = [fact for fact in dict.fromkeys([*own, *met]) if fact not in in_topic]
    reviews = sorted(others, key=urgency, reverse=True)[: questions // QUESTIONS_PER_REVIEW]
    has_enough = sum(chances[fact] < KNOWN for fact in ready) >= FEWEST_TO_LEARN
    next_facts = [] if has_enough else [fact for fact in own if chances[fact] < KNOWN]
    return list(dict.fromkeys([*ready, *reviews, *next_facts]))
