"""Keep a few questions ahead of the player, so that the page never waits for the next."""

from dataclasses import dataclass
from random import Random
from typing import Final

from activities.flip import placement, planned, practice, questions, tables_check
from classroom.skill import topics
from classroom.skill.focus import WEAK_FACTS, Focus
from classroom.skill.levels import Level
from classroom.skill.mastery import Mastery
from games.rules.flip import Question, State

AHEAD: Final = 10
AHEAD_IN_A_PLACEMENT: Final = 5  # Each is chosen without the answers to those before it.


@dataclass(frozen=True, slots=True)
class Wanted:
    """Whom the questions are for."""

    mastery: Mastery
    level: Level
    highest: Level  # That the teacher allows.
    today: int
    focus: Focus


def more_questions(state: State, wanted: Wanted, rng: Random) -> tuple[Question, ...]:
    purpose, mastery = state.setup.purpose, wanted.mastery
    if purpose == "check":
        return tuple(tables_check.questions(rng)) if state.undealt else ()
    ahead = AHEAD_IN_A_PLACEMENT if purpose == "placement" else AHEAD
    if (count := min(state.undealt, ahead - len(state.waiting))) <= 0:
        return ()
    if purpose == "placement":
        facts = placement.questions(mastery, wanted.level, wanted.highest, state, count, rng)
    else:
        chances = mastery.chances()
        pool = practice.facts_for(mastery, chances, wanted.focus, wanted.level, wanted.highest)
        if wanted.focus.kind in topics.TOPICS:
            topic = topics.facts_in(wanted.focus.kind, wanted.focus.tables, wanted.level)
            pool = planned.facts_for(mastery, chances, topic, pool, wanted.today, state.setup.count)
        only_missed = wanted.focus.kind == WEAK_FACTS
        chooser = practice.Practice(mastery, chances, pool, wanted.today, only_missed)
        facts = chooser.choose(state, count, rng)
    may_vary = purpose == "practice"
    return tuple(questions.as_question(fact, mastery, rng, may_vary=may_vary) for fact in facts)
