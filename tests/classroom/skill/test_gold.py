from classroom.skill.gold import GOLD, progress_of
from classroom.skill.levels import LEVELS
from classroom.skill.mastery import Recalled
from classroom.skill.profile import Profile, Rating


def answer(profile, facts, day=1, is_right=True):
    profile.mastery.learn(Recalled(fact.key, is_right, day, ms=9000) for fact in facts)


def won(profile):
    return {each.gold.key for each in progress_of(profile) if each.is_won}


def test_a_table_needs_each_fact_right_twice_and_not_missed_since():
    profile, (last, *others) = Profile(), GOLD["table-7"].facts
    answer(profile, [*others, *others, last])
    assert won(profile) == set()

    answer(profile, [last])
    assert won(profile) == {"table-7"}

    answer(profile, [last], is_right=False)
    assert won(profile) == set()


def test_an_operation_counts_only_what_was_seen():
    profile, facts = Profile(), GOLD["add"].facts
    answer(profile, facts[6:])
    assert set(profile.mastery.states(facts[:6]).values()) == {"likely"}
    assert won(profile) == set()

    answer(profile, facts[5:6])
    assert won(profile) == {"add"}


def test_a_level_needs_its_facts_and_skill_in_rounds_that_were_played_at_it():
    profile = Profile(rating=Rating(6, 0.25), level=4)
    assert won(profile) == set()

    answer(profile, LEVELS[4].facts[::4])
    assert {key for key in won(profile) if "level" in key} == {"level-1", "level-2"}

    answer(profile, LEVELS[4].facts[1::4])
    assert {key for key in won(profile) if "level" in key} >= {"level-3"}

    profile.level = 3
    assert "level-4" not in won(profile)

    profile.rating = Rating(3.5, 0.25)
    assert {key for key in won(profile) if "level" in key} == {"level-1"}
