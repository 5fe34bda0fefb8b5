import pytest

from benchmarks.facts import STRENGTHS
from benchmarks.plans import BEGINNER, planned_week
from classroom.skill import topics
from classroom.skill.facts import ALL_FACTS
from classroom.skill.focus import Focus
from classroom.skill.levels import LEVELS
from classroom.skill.plans import PLANS


def keys_in(topic, tables=(), level=3):
    return {fact.key for fact in topics.facts_in(topic, tables, LEVELS[level])}


def planned(plan, level=3, weeks=slice(None)):
    named = (each for each in PLANS[plan].weeks[weeks] if each.topic in topics.TOPICS)
    return {ALL_FACTS[key] for each in named for key in keys_in(*each, level)}


@pytest.mark.parametrize("plan", PLANS)
def test_a_plan_is_a_year_of_weeks_that_a_teacher_could_have_chosen(plan):
    assert len(PLANS[plan].weeks) == 36
    for topic, tables in PLANS[plan].weeks:
        assert bool(tables) == (topic in topics.BY_TABLES)
        assert topic in topics.PERSONAL or len(keys_in(topic, tables)) >= 6


def test_topics_hold_what_their_names_say():
    assert keys_in("make_10") == {
        *(f"{n}+{10 - n}" for n in range(1, 6)),
        *(f"10-{n}" for n in range(1, 10)),
    }
    assert keys_in("divide_by", [7]) == {f"{7 * n}/7" for n in range(2, 11)}
    assert keys_in("times_by", [7], level=4) - keys_in("times_by", [7]) == {"7*11", "7*12"}
    assert {"2*12", "12*12"} <= keys_in("times_by", [12])
    assert keys_in("bridge_add") & {"5+5", "3+10", "8+9", "2+9"} == {"8+9", "2+9"}


def test_plans_keep_to_their_curricula():
    def tables_of(plan):
        return {table for week in PLANS[plan].weeks for table in week.tables}

    for plan in ("england_1", "common_core_k", "common_core_1", "common_core_2"):
        assert {fact.op for fact in planned(plan)} == {"+", "-"}
    assert tables_of("england_2") == {2, 5, 10}
    assert tables_of("england_3") == {2, 3, 4, 5, 8, 10}
    assert planned("england_4", 4, slice(24)) == {f for f in ALL_FACTS.values() if f.op in "*/"}
    assert planned("common_core_2") == {f for f in ALL_FACTS.values() if f.op in "+-"}
    within_100 = {f for f in ALL_FACTS.values() if f.op in "*/" and max(f.pair) <= 10}
    assert {f for f in planned("common_core_3") if f.op in "*/"} == within_100


@pytest.mark.slow
def test_a_week_on_one_table_teaches_it_and_spares_a_child_far_below():
    sevens = Focus("times_by", tables=(7,))
    ready, below = (planned_week(sevens, *child, 1) for child in (STRENGTHS["middle"], BEGINNER))

    assert 0.2 < ready.on_topic < 0.6
    assert below.on_topic < 0.1
    assert all(each.right > 0.74 and each.different > 20 for each in (ready, below))
