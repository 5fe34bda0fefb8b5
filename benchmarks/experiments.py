"""One simulated student's run in each experiment of `benchmarks.learning`."""

from itertools import pairwise
from math import exp

from activities.calculae.simulated import DEAL_NOISE, SimulatedStudent
from benchmarks.habits import Flags, StudentWithHabit
from benchmarks.school import enrol, report_after, rounds_of, seeded, table_rounds
from classroom.models import Attempt, Enrolment
from classroom.skill.levels import LEVELS
from games.rules.cards import DECK, JOKER, ranks_of
from games.solvers.expression import difficulty

SOUND = dict.fromkeys("+-*/", 0.95)
LEVEL_4_ABILITY = 4.2


def _rounds(enrolment: Enrolment, field: str) -> list[object]:
    return list(
        Attempt.objects.filter(seat__student=enrolment.student, kind="round")
        .order_by("id")
        .values_list(field, flat=True)
    )


def matched(seed: str, ability: float, level: int, slips: bool, gentle: bool) -> list[bool]:
    simulated = SimulatedStudent(seeded(seed), ability, SOUND if slips else {})
    enrolment = enrol(level=level, gentle=gentle)
    report_after(enrolment, simulated, 40)
    return [outcome == "correct" for outcome in _rounds(enrolment, "outcome")]


def unmatched(seed: str, ability: float, level: int) -> list[bool]:
    """The baseline: a random hand and Result card of the same level."""
    rng, recipe, successes = seeded(seed), LEVELS[level].recipe, []
    deck = [card for card in DECK if card.rank != JOKER and card.rank <= recipe.highest_card]
    for _ in range(40):
        hand, result = ranks_of(rng.sample(deck, 5)), rng.randint(1, recipe.highest_result)
        rated = difficulty(hand, result, recipe.rules)
        chance = 0 if rated is None else 1 / (1 + exp(rng.gauss(rated, DEAL_NOISE) - ability))
        successes.append(rng.random() < chance)
    return successes


def at_a_table(seed: str, abilities: tuple[float, ...], on_the_spot: bool) -> list[list[bool]]:
    rng = seeded(seed)
    return table_rounds([SimulatedStudent(rng, ability) for ability in abilities], 40, on_the_spot)


def level_changes(seed: str, first: float, last: float, level: int, rounds: int) -> list[int]:
    """Each move up (+1) or down (−1), while ability goes evenly from `first` to `last`."""
    simulated, enrolment = (
        SimulatedStudent(seeded(seed), first),
        enrol(level=level, floor=1, ceiling=6),
    )
    for _ in rounds_of(enrolment, simulated, rounds):
        simulated.ability += (last - first) / rounds
    levels = [int(str(each)) for each in _rounds(enrolment, "level")]
    return [after - before for before, after in pairwise(levels) if after != before]


def flags(seed: str, weak: str, habit: str, slip_width: int) -> Flags:
    """What the teacher is shown after 120 rounds."""
    accuracy = SOUND | dict.fromkeys(weak, 0.6)
    simulated = StudentWithHabit(seeded(seed), LEVEL_4_ABILITY, accuracy, slip_width, habit)
    report = report_after(enrol(level=4), simulated, 120)
    operations = [op for op, tally in report.operations.items() if tally.standing == "weak"]
    return Flags(operations, [mistake.kind for mistake in report.skill.mistakes], simulated.struck)
