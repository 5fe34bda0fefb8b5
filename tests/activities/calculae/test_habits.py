"""The ladder's robots, with no database."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from activities.calculae.ladder import habits
from activities.calculae.ladder.habits import LadderRobot
from activities.calculae.ladder.robots import BY_KEY, LADDER
from activities.calculae.tables.robots import NAMES
from benchmarks import ladder as simulation
from classroom.skill import mistakes
from classroom.skill.profile import Rating
from games.rules.calculae.moves import Pass
from games.rules.calculae.rounds import judged
from games.rules.calculae.state import Player, Round, State
from games.rules.cards import DECK
from games.rules.expression import Rules
from tests.support.deals import hand_of
from tests.support.processes import ROOT

WITH_TABLES = [([7, 8, 3, 10, 9], 48), ([2, 5, 6, 7, 9], 33), ([3, 4, 6, 8, 9], 20)]
WITHIN_10 = [([2, 4, 5, 8, 9], 7), ([1, 3, 6, 7, 9], 5)]


def rounds_of(deals, operators):
    return [Round(1, n, (hand_of(ranks, n, Rules(operators)),)) for ranks, n in deals]


def plays(character, rounds, act="choose", times=20):
    """As the rules judge them. None is a pass, or a hand that it lets go."""
    robot = LadderRobot(character, Rating(4), Random(1))
    for current in rounds * times:
        move = getattr(robot, act)(current, 0)
        yield None if move is None or isinstance(move, Pass) else judged(current, 0, 0, move)


def unable(key):
    return replace(BY_KEY[key], skill=0)


def test_every_robot_has_a_drawing_and_those_at_tables_are_among_them():
    drawn = {file.stem for file in (ROOT / "calcroom/static/calcroom/art/robots").iterdir()}
    assert drawn == set(BY_KEY) >= {name.lower() for name in NAMES}


@pytest.mark.parametrize(
    ("key", "kind", "deals", "operators"),
    [
        ("gizmo", "lost_carry", WITH_TABLES, "+-*"),
        ("gizmo", "lost_carry", WITHIN_10, "+-"),
        ("pixel", "wrong_operation", WITH_TABLES, "+-*"),
        ("pixel", "wrong_operation", WITHIN_10, "+-"),
        ("widget", "counted_start", WITH_TABLES, "+-*"),
        ("widget", "counted_start", WITHIN_10, "+-"),
        ("sprocket", "neighbouring_fact", WITH_TABLES, "+-*"),
        ("sprocket", "counted_start", WITHIN_10, "+-"),
    ],
)
def test_a_robots_slip_is_the_one_that_reports_would_name(key, kind, deals, operators):
    for current in rounds_of(deals, operators):
        for play in plays(unable(key), [current], times=5):
            [slip] = [step for step in play.steps if not step.is_right]
            assert mistakes.trials_of_step(slip.question, slip.value)[kind].fits
            assert (play.outcome, play.steps[-1].value) == ("wrong", current.result)


def test_dynamo_goes_left_to_right():
    for current in rounds_of(WITH_TABLES, "+-*"):
        for play in plays(unable("dynamo"), [current], times=5):
            in_turn = play.written.replace("(", "").replace(")", "").split()
            value = int(in_turn[0])
            for sign, card in zip(in_turn[1::2], map(int, in_turn[2::2]), strict=True):
                value = {"+": value + card, "−": value - card, "×": value * card}[sign]
            assert (play.outcome, value) == ("wrong", current.result)


def test_bolt_passes_turbo_never_does_and_echo_always_calls():
    def outcomes(key, act="choose"):
        made = plays(BY_KEY[key], rounds_of(WITH_TABLES, "+-*"), act)
        return Counter(play and play.outcome for play in made)

    assert outcomes("bolt").most_common(1)[0][0] is None
    assert set(outcomes("bolt")) == set(outcomes("ace")) == {None, "correct"}
    assert set(outcomes("turbo")) == set(outcomes("echo", "call")) == {"wrong", "correct"}
    assert set(outcomes("bolt", "call")) == {None}


def test_nova_uses_more_cards():
    def most(key):
        made = plays(BY_KEY[key], rounds_of(WITHIN_10, "+-"))
        return Counter(len(play.scored) for play in made if play).most_common(1)[0][0]

    assert (most("bolt"), most("nova")) == (2, 3)


@pytest.mark.parametrize(
    ("marks", "cards", "outcome"),
    [
        ("cccpw", (7, 6), "won"),
        ("ccccc", (10, 10), "drawn"),
        ("ccccc", (10, 11), "lost"),
        ("ppppp", (0, 0), "drawn"),
        ("ppppp", (9, 0), "too_few_made"),
        ("cwwww", (2, 0), "too_few_made"),
        ("cccww", (6, 0), "too_many_wrong"),
    ],
)
def test_a_win_takes_more_cards_and_more_than_luck(marks, cards, outcome):
    outcomes = tuple({"c": "correct", "p": "passed", "w": "wrong"}[each] for each in marks)
    players = tuple(Player(score_pile=DECK[:count], outcomes=outcomes) for count in cards)
    assert habits.outcome_of(State(habits.SETUP, players, "finished")) == outcome


def test_a_weak_child_can_beat_every_robot_and_the_higher_ones_less_often():
    child = simulation.CHILDREN["Weak, level 1"]
    deals = simulation.deals_for(child, 20, Random(1))
    first, middle, last = (simulation.win_rate(child, LADDER[at], deals, 60) for at in (0, 5, 9))
    assert first > middle > last > 0
