"""Deals that use the facts which a child has just practised."""

from random import Random

import pytest

from activities.calculae import dealing
from classroom import locks
from classroom.models import DailyGame, Seat, Skill
from classroom.services import records
from classroom.skill import planning
from classroom.skill.facts import fact_of
from classroom.skill.focus import Shelf, aimed_at
from classroom.skill.levels import LEVELS
from classroom.skill.mastery import Recalled
from classroom.skill.profile import Profile
from db.transactions import writing
from games import stock
from games.dealers import matched
from games.dealers.matched import ResultCard
from games.rules.calculae.state import Setup
from games.rules.encoding import to_json
from games.rules.expression.parsing import steps_of
from games.stores import calculae_games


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


def test_a_stocked_round_uses_the_fact_that_cost_a_miss_and_then_any_other(enrolment, monkeypatch):
    monkeypatch.setattr(matched, "try_on_the_spot", None)  # Which would search.
    profile, level = Profile(), LEVELS[enrolment.student.level]
    answers = [("56/7", False), ("56/7", True), ("3*4", True), ("6*9", False)]
    profile.mastery.learn(Recalled(key, is_right, day=1) for key, is_right in answers)
    Skill.objects.create(student=enrolment.student, stored=to_json(profile))
    wanted = planning.wanted_difficulty(profile, level, gentle=False)
    cards = [
        ResultCard(a * b, (a, b, 1, 2, 10), wanted, f"{a} × {b}", 2)
        for a, b in ((6, 9), (4, 3), (8, 7), (5, 5))
    ]
    stock.add(Shelf(level).name, cards)
    seat = Seat(student=enrolment.student, classroom=enrolment.classroom)
    seat.daily_game = DailyGame(part="use")
    with writing():
        locks.for_play(seat.classroom_id)
        with records.learner_at(seat) as learner:
            state = calculae_games.start(Setup(rounds=2))
            first = dealing.next_deal(seat, learner, state)
            learner.profile.recent_hands.append(cards[2].signature)
            second = dealing.next_deal(seat, learner, state)
    assert (first.result, second.result) == (56, 12)
