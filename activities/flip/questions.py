"""From a fact to the question that asks it, and back."""

from random import Random
from typing import Final

from classroom.skill.facts import Fact
from classroom.skill.mastery import Mastery
from games.rules.flip import Place, Question, State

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


def facts_dealt(state: State) -> list[Fact]:
    """In order: those answered, and then those waiting."""
    return [fact_in(each) for each in (*(turn.question for turn in state.turns), *state.waiting)]
