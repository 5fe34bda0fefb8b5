"""What a planned week is like for simulated children. It needs no database.

python -m benchmarks.plans
"""

from collections import Counter
from itertools import product
from random import Random
from statistics import mean
from typing import Final, NamedTuple

from activities.flip.questions import facts_dealt
from benchmarks import children
from benchmarks.facts import A_DAY, STRENGTHS, Learner
from classroom.skill import topics
from classroom.skill.focus import Focus
from classroom.skill.levels import LEVELS

CHILDREN: Final = 6
WEEKS: Final = (Focus("make_10"), Focus("times_by", tables=(7,)))
BEGINNER: Final = (0.08, 1)


class Practised(NamedTuple):
    right: float  # These two are shares of the questions.
    on_topic: float
    different: float  # Facts in a day.
    learnt: float  # The topic's facts, as the morning after the week would find them.


def planned_week(
    focus: Focus, reach: float, level: int, seed: int, follow: bool = True
) -> Practised:
    """After a placement and two days with no plan."""
    rng = Random(seed)
    child = Learner(rng, children.up_to(reach, rng), level)
    child.play("placement", 40)
    for day in (2, 3):
        child.play("practice", A_DAY, day, batch=5)
    topic = topics.facts_in(focus.kind, focus.tables, LEVELS[level])
    before = sum(child.recall(fact, 4) for fact in topic)
    child.focus = focus if follow else Focus()
    games = [child.play("practice", A_DAY, day, batch=5) for day in range(4, 9)]
    asked = [Counter(facts_dealt(game)) for game in games]
    return Practised(
        mean(game.score for game in games) / A_DAY,
        mean(sum(day[fact] for fact in topic) for day in asked) / A_DAY,
        mean(map(len, asked)),
        sum(child.recall(fact, 9) for fact in topic) - before,
    )


def main() -> None:
    strengths = {"beginner": BEGINNER, **STRENGTHS}
    for focus, name, follow in product(WEEKS, strengths, (True, False)):
        weeks = [planned_week(focus, *strengths[name], seed, follow) for seed in range(CHILDREN)]
        right, on_topic, different, learnt = map(mean, zip(*weeks, strict=True))
        print(
            f"{focus.kind}, {name}, {'planned' if follow else 'no plan'}: {right:.0%} right, "
            f"{on_topic:.0%} on the topic, {different:.0f} different facts a day, "
            f"{learnt:.1f} of the topic's learnt"
        )


if __name__ == "__main__":
    main()
