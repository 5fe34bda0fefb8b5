from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from classroom.printing.families.wording import sheet_of
from classroom.reports.accuracy import figures_of
from classroom.reports.facts import Recall
from classroom.reports.families import page
from classroom.reports.families.advice import NextStep, next_step
from classroom.reports.families.home_games import home_game
from classroom.reports.families.note import Note
from classroom.reports.families.praise import strengths
from classroom.reports.scope import Scope
from classroom.reports.trends import Week, Wins
from classroom.skill.accuracy import Tally
from classroom.skill.facts import ALL_FACTS
from classroom.skill.levels import LEVELS
from games.rules.expression import Rules, judge

SOUND = {"+": (30, 30), "-": (19, 20), "*": (36, 40), "/": (18, 20)}


def week(number, steps=(0, 0), rounds=0, puzzles=0):
    monday, figures = date(2030, 1, 7) + timedelta(weeks=number), figures_of([], 85)
    days = int(bool(rounds or puzzles))
    own = {
        "monday": monday,
        "days": days,
        "mean_level": None,
        "wins": {"calculation": Wins(puzzles)},
    }
    return Week(**figures | own | {"rounds": rounds, "steps": Tally(*steps)})


@pytest.fixture
def blank(classroom, enrolment):
    return page.of_student(Scope(classroom), enrolment.student)


@pytest.fixture
def record(blank):
    def made(operations=SOUND, right=(), missed=(), ready=False, level=4, solved=20, **fields):
        tallies = {op: Tally(*operations.get(op, (0, 0))) for op in "+-*/"}
        figures = replace(blank.record.figures, operations=tallies, rounds=30, solved=solved)
        figures = replace(
            figures, level=level, skill=replace(figures.skill, ready_to_move_up=ready)
        )
        recall = Recall(Counter(right), Counter(missed))
        return replace(blank.record, **{"figures": figures, "recall": recall, "days": 5, **fields})

    return made


@pytest.mark.parametrize(
    ("given", "step", "game", "example"),
    [
        ({"operations": SOUND | {"/": (8, 20), "-": (12, 20)}}, "Practise dividing", "hidden", ""),
        (
            {"operations": SOUND | {"*": (22, 36)}, "right": {"2*5": 20}, "missed": {"7*8": 14}},
            "Practise the 7 times table",
            "times",
            "7 × 8",
        ),
        (
            {"operations": SOUND | {"*": (4, 40)}, "missed": {"7*8": 14, "4*6": 22}},
            "Practise multiplying",
            "Highest",
            "4 × 6",
        ),
        ({"ready": True, "missed": ["7*8"]}, "Ready to move up", "target", "(9 − 4) × 7"),
        ({"ready": True, "is_current": False}, "Find a second way", "target", "12 ÷ 3"),
        ({"missed": ["15-8"]}, "A fact to learn by heart", "hidden", "8 + 7"),
        ({"missed": ["15-8"], "right": {"15-8": 4}}, "Find a second way", "target", ""),
        ({"missed": ["7*8"], "level": 2}, "Find a second way", "target", "8 + 7 − 3"),
        ({"missed": ["7*8"], "level": 6}, "Find a second way", "target", ""),
        ({"operations": SOUND | {"/": (0, 1)}}, "Practise dividing", "hidden", ""),
    ],
)
def test_the_next_step_and_its_game_follow_the_evidence(record, given, step, game, example):
    chosen = next_step(record(**given))
    assert chosen.note.title == step
    assert game in home_game(chosen).title
    assert example in home_game(chosen).expression


@pytest.mark.parametrize(
    ("given", "titles"),
    [
        ({}, ["Accurate at adding", "Accurate at subtracting"]),
        ({"missed": ["3+4"]}, ["Accurate at subtracting", "Accurate at multiplying"]),
        ({"operations": {"+": (9, 9), "-": (16, 20)}}, ["Keeps practising", "Finds a way"]),
        ({"operations": {"+": (0, 20)}, "solved": 0, "days": 1}, ["Has a go", "Has made a start"]),
        (
            {"operations": {}, "weeks": [week(0, (8, 20)), week(1), week(2, (17, 20))]},
            ["Growing more accurate", "Keeps practising"],
        ),
        (
            {"operations": {}, "weeks": [week(0, (13, 20)), week(1, (16, 20))]},
            ["Keeps practising", "Finds a way"],
        ),
    ],
)
def test_only_what_is_true_is_praised(record, given, titles):
    own = record(**given)
    assert [each.title for each in strengths(own, next_step(own))] == titles


@pytest.mark.parametrize(
    ("missed", "title"),
    [(["16/4", "4*8"], "Practise the 4 times table"), (["16/4", "32/8"], "Practise dividing")],
)
def test_a_table_is_named_only_if_one_of_its_products_is_missed(record, missed, title):
    knowledge = SimpleNamespace(tables_not_known={4: [ALL_FACTS[key] for key in missed]})
    assert next_step(record(knowledge=knowledge)).note.title == title


def test_a_child_with_no_play_gets_no_praise_and_no_figures(blank):
    assert (blank.strengths, sheet_of(blank).play) == ([], None)


def test_every_example_passes_the_judge():
    for level in LEVELS.values():
        step, recipe = NextStep(Note("", ""), level.number), level.recipe
        game = home_game(step)
        assert judge(game.expression, game.hand, game.result, recipe.rules).outcome == "correct"
        assert max(game.hand) <= recipe.highest_card
        assert game.result <= recipe.highest_result
        others = [replace(step, op=op) for op in "+-*/"]
        others += [replace(step, op="*", table=table) for table in range(2, 13)]
        others += [replace(step, op=fact.op, fact=fact) for fact in ALL_FACTS.values()]
        for other in others:
            game = home_game(other)
            assert judge(game.expression, game.hand, game.result, Rules()).outcome == "correct"
            if other.fact:
                worked = f"{other.fact.question} = {other.fact.answer}"
                assert worked in " ".join(game.example.split())


def test_a_percentage_needs_ten_observations(blank, record):
    own = record({"+": (1, 8), "-": (7, 10), "*": (25, 40)}, weeks=[week(0, rounds=30)])
    shown = sheet_of(replace(blank, record=own)).play.accuracy
    assert [(each.count, each.remark) for each in shown] == [
        ("1 of 8", "too few to tell yet"),
        ("7 of 10", "70%"),
        ("25 of 40", "63%"),
    ]


def test_a_sheet_leaves_out_what_is_empty(blank, record):
    play = sheet_of(replace(blank, record=record({"+": (9, 12)}, weeks=[week(0, rounds=4)]))).play
    assert [each.title for each in play.accuracy] == ["+ Adding"]
    assert [each.text for each in play.counts][1:] == ["rounds played", "solved with no help"]


@pytest.mark.parametrize(
    ("rounds", "asked", "leads", "praise", "counted"),
    [
        (0, 9, ("Facts known", "Questions"), "Recalls number facts", []),
        (4, 10, ("Facts known", "Questions"), "Recalls number facts", ["4"]),
        (4, 9, ("Calculations", "Rounds played"), "Has a go", ["4", "0"]),
        (5, 40, ("Calculations", "Rounds played"), "Has a go", ["5", "0"]),
    ],
)
def test_a_few_passes_do_not_outweigh_a_placement(
    blank, record, rounds, asked, leads, praise, counted
):
    played = {"rounds": rounds, "questions": asked, "recalled": 8}
    own = record({}, solved=0, days=1, weeks=[replace(week(0, rounds=1), **played)])
    own = replace(own, figures=replace(own.figures, **played))
    play = sheet_of(replace(blank, record=own)).play
    assert play.accuracy_title.startswith(leads[0])
    assert play.trend.played.title == leads[1]
    assert [each.title for each in play.counts] == ["1", *counted, f"8 of {asked}"]
    assert strengths(own, next_step(own))[0].title == praise


def test_the_chart_keeps_the_latest_play_in_view(blank, record):
    weeks = [week(at, rounds=at + 1) for at in range(20)] + [week(at) for at in range(20, 28)]
    trend = sheet_of(replace(blank, record=record(weeks=weeks))).play.trend
    assert trend.played.cells == [*map(str, range(13, 21)), "–", "–"]
    assert [bar.played for bar in trend.bars[-4:]] == [95, 100, 0, 0]
    only_puzzles = sheet_of(
        replace(blank, record=record(weeks=[week(0, puzzles=2)], wins={"calculation": Wins(2)}))
    ).play.trend
    assert (only_puzzles.played.title, only_puzzles.played.cells) == ("Puzzles played", ["2"])
