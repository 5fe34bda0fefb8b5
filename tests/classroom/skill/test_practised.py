"""Deals that use the facts which a child has just practised."""

from random import Random

import pytest

from classroom.skill import planning
from classroom.skill.facts import fact_of
from classroom.skill.focus import aimed_at
from classroom.skill.levels import LEVELS
from classroom.skill.mastery import Recalled
from classroom.skill.profile import Profile
from games.dealers import matched
from games.rules.expression.parsing import steps_of


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_any_days_facts_can_be_dealt_with_the_levels_cards(level):
    rng, used = Random(level.number), []
    for _ in range(12):
        profile, asked = Profile(), rng.sample(level.facts, 20)
        profile.mastery.learn(Recalled(fact.key, True, day=1) for fact in asked)
        for facts in planning.just_practised(profile, level, rng):
            recipe = aimed_at(level.recipe, facts)
            assert set(facts) <= set(asked)
            assert max(map(max, recipe.aim.pairs)) <= level.recipe.highest_card
        if card := matched.try_on_the_spot(recipe, level.first_rating, rng, (), hands=1):
            steps = filter(None, (fact_of(step.question) for step in steps_of(card.solution)))
            used.append({frozenset(f.pair) for f in steps} & {frozenset(f.pair) for f in asked})
    assert used
    assert all(used)
