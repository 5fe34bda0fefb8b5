"""A young child's hands, examples, free play and placement stay within their level."""

import re
from random import Random
from statistics import mean
from uuid import uuid4

import pytest

from activities.calculae import hand_of_the_day
from activities.flip.questions import fact_in
from benchmarks import facts as simulated
from benchmarks.small_hands import run_of_deals
from classroom.services import assignments, roster
from classroom.skill.focus import Focus, Shelf
from classroom.skill.levels import LEVELS, with_hand_size
from classroom.skill.profile import RECENT_HANDS
from games.dealers.every_level import deal_for_every_level
from games.dealers.matched import TOLERANCE, deal_on_the_spot
from games.dealers.table import Want, deal_table
from games.rules import calculae
from games.rules.calculae.state import Setup
from games.rules.cards import ranks_of
from games.rules.expression import judge
from tests.support.clients import API, Player, student_client
from tests.support.daily import MONDAY, day, play_deal
from tests.support.deals import solve
from tests.support.sessions import Live


@pytest.fixture
def child(teacher):
    def enrol(level, **fields):
        classroom = roster.create_class(teacher, name="Oak", level=level, **fields)
        return roster.add_students(classroom, ["Otter"])[0]

    return enrol


def free_game(enrolment, mode):
    client = student_client(enrolment)
    return Player(client, game=client.post(f"{API}games/", {"mode": mode}).json())


def page(enrolment, address):
    return student_client(enrolment).get(address).content.decode()


def example_in(html):
    fan = re.search(r'class="fan".*?</div>', html, re.S)[0]
    return " ".join(re.findall(r">([^<\s]+)<", fan))


@pytest.mark.parametrize("mode", ["classic", "robots", "ladder", "daily_hand"])
@pytest.mark.parametrize(
    ("level", "early_years", "cards"), [(1, True, 3), (3, True, 3), (2, False, 5)]
)
def test_free_play_has_the_class_hand_and_the_levels_signs(child, mode, level, early_years, cards):
    player = free_game(child(level, early_years=early_years), mode)
    game, recipe = player.game, LEVELS[level].recipe
    assert (len(game["hand"]), game["operators"]) == (cards, recipe.rules.operators)
    assert (game["result"] <= recipe.highest_result, game["penalty"]) == (True, False)
    assert player.answer(solve(game)) == "correct"


def test_classic_is_the_whole_deck_from_level_3(child):
    game = free_game(child(3), "classic").game
    assert (game["is_classic"], game["operators"], len(game["hand"])) == (True, "+-*/", 5)


@pytest.mark.parametrize("mode", ["tables", "together", "one_hand"])
def test_a_session_deals_three_cards(child, monkeypatch, mode):
    for guest in Live(child(1).classroom, monkeypatch).open(2, known_cards=False, mode=mode):
        assert len(guest.game["hand"]) == 3
        assert guest.answer(solve(guest.game)) == "correct"


@pytest.mark.parametrize(("focus", "cards"), [("mixed", 3), ("make_24", 4), ("all_five", 5)])
def test_a_drill_keeps_its_hand_when_the_class_or_child_moves_on(child, focus, cards):
    enrolment = child(2)
    player = Player(student_client(enrolment), assignments.assign(enrolment.classroom, focus=focus))
    enrolment.classroom.early_years, enrolment.student.level = False, 3
    enrolment.classroom.save()
    enrolment.student.save()
    assert player.play({"type": "hint"}) == "hint"
    assert player.answer(solve(player.game)) == "correct"
    assert (len(player.game["hand"]), player.game["level"]) == (cards, 3)


@pytest.mark.parametrize(("early_years", "questions", "cards"), [(True, 20, 3), (False, 40, 5)])
def test_the_first_daily_deals(child, early_years, questions, cards):
    enrolment = child(1, early_years=early_years)
    [placement] = play_deal(enrolment, MONDAY)
    assert placement.game.setup == {"purpose": "placement", "count": questions}
    assert play_deal(enrolment, day(1))[-1].game.setup["hand_size"] == cards


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("wanted", [-9, 9])
def test_three_card_deals_are_matched_and_varied_at_either_end(level, wanted):
    cards = run_of_deals(level, wanted, 60, Random(level))
    aim = Shelf(with_hand_size(LEVELS[level], 3)).within_range(wanted)
    assert sum(abs(card.difficulty - aim) <= TOLERANCE for card in cards) >= 57
    assert len({card.signature for card in cards}) >= 40


def test_the_weakest_child_gets_the_easiest_hands_of_three_that_need_not_repeat():
    """With a mean of 0.1, a simulated child of ability 1 solves 70% of them."""
    cards = run_of_deals(1, -9, 100, Random(1))
    assert mean(card.difficulty for card in cards) < 0.1
    for at, card in enumerate(cards):
        assert card.signature not in [each.signature for each in cards[:at][-RECENT_HANDS:]]


@pytest.mark.parametrize("level", LEVELS)
def test_every_dealer_makes_a_sound_hand_of_three(level):
    rng, small = Random(level), with_hand_size(LEVELS[level], 3)
    foci = [Focus("tables", tables=(7, 12)), *(Focus("operation", op) for op in "+-*/")]
    for shelf in (Shelf(small, focus) for focus in foci):
        card = deal_on_the_spot(shelf.recipe, shelf.easiest, rng)
        verdict = judge(card.solution, card.ranks, card.result, shelf.recipe.rules)
        assert (len(card.ranks), verdict.outcome) == (3, "correct")
    weakest = with_hand_size(LEVELS[1], 3)
    wants = {0: Want(weakest.recipe, 1, 0.3), 1: Want(small.recipe, level, small.hardest)}
    at_a_table = deal_table(calculae.start(Setup(2, 1, hand_size=3)), wants, rng)
    for deal in (at_a_table, deal_for_every_level(hand_of_the_day.wants(3), rng)[level]):
        for hand in deal.hands:
            verdict = judge(hand.way, ranks_of(hand.cards), deal.result, hand.rules)
            assert (len(hand.cards), verdict.outcome) == (3, "correct")


class Plain(simulated.Child):
    """Never slips, and is never lucky."""

    def answer(self, fact, day):
        return fact in self.knows, 3000


@pytest.mark.parametrize("level", [1, 2])
def test_a_placement_passes_a_level_only_after_sound_answers(level):
    own = set(LEVELS[level].facts)

    def asked(knows):
        turns = Plain(Random(level), knows, level).play("placement", 20).turns
        return [fact_in(turn.question) for turn in turns]

    assert own.issuperset(asked({fact for fact in own if max(fact.left, fact.answer) <= 5}))
    ready = asked(own)
    assert own.issuperset(ready[:8])
    assert set(LEVELS[level + 1].facts).issuperset(ready)
    assert not own.issuperset(ready)


@pytest.mark.parametrize(
    ("level", "shown"), [(1, "3 + 2 = 5"), (2, "8 + 5 = 13"), (3, "3 × 8 = 24")]
)
def test_the_example_suits_the_level(child, client, level, shown):
    enrolment = child(level)
    board = page(enrolment, f"/play/{free_game(enrolment, 'classic').game['id']}/")
    assert example_in(board) == shown
    assert ("3 * 8" in board, "A Joker can be" in board) == (level == 3, level == 3)
    assert example_in(client.get("/").content.decode()) == "3 + 2 = 5"


def test_calculation_begins_at_level_2_with_ranks_up_to_7(child):
    first, second, third = child(1), child(2), child(3)
    assert ["/puzzles/" in page(each, "/") for each in (first, second)] == [False, True]
    assert [page(each, "/puzzles/").count('name="variant"') for each in (second, third)] == [1, 4]
    assert free_game(first, "puzzle").game["variant"] == "seven"
    assert "/puzzles/" in page(first, "/")  # Now that one is waiting.


def test_the_album_holds_no_times_table_until_one_is_won(child):
    enrolment = child(1)
    assert page(enrolment, "/gold/").count('class="gold-card ') == 4  # +, − and two levels.
    enrolment.student.gold.create(key="table-2", day=MONDAY.date(), game=uuid4())
    assert page(enrolment, "/gold/").count('class="gold-card table') == 1
