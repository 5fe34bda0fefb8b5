import re
from collections import Counter
from dataclasses import replace
from html import unescape
from itertools import combinations
from random import Random
from statistics import mean
from types import SimpleNamespace

import pytest
from django.core.signing import Signer
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from activities.calculae.paper import worksheets
from activities.calculae.paper.decks import DECKS
from activities.calculae.paper.worksheets import MOST_SHEETS
from classroom.accounts import teachers
from classroom.models import Skill, Student
from classroom.services import erasing, roster
from classroom.skill.levels import LEVELS
from classroom.skill.profile import FactSkill, Profile, Rating
from games.rules.cards import JOKER, ranks_of
from games.rules.encoding import to_json
from games.rules.expression import Rules, judge
from games.solvers.expression import difficulty, reachable
from tests.support.clients import student_client

BACKEND = "django.contrib.auth.backends.ModelBackend"


@pytest.fixture
def desk(client, teacher, monkeypatch):
    monkeypatch.setattr("activities.calculae.paper.worksheets.secrets.randbits", lambda bits: 7)
    client.force_login(teacher, BACKEND)
    return client


@pytest.fixture
def hub(classroom):
    return reverse("paper", args=[classroom.id])


def add(classroom, name, level=4, rating=None, missed=()):
    [enrolment] = roster.add_students(classroom, [name], level=level)
    facts = {key: FactSkill(0, 1, due=due) for due, key in enumerate(missed)}
    profile = Profile(rating=Rating(rating) if rating else None, facts=facts)
    Skill.objects.update_or_create(student=enrolment.student, defaults={"stored": to_json(profile)})
    return enrolment


def make(desk, hub, *chosen):
    who = {"who": "chosen" if chosen else "class", "students": [e.student_id for e in chosen]}
    return desk.post(hub, who, follow=True)


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def printed_sheets(page):
    return re.findall(r"<article.*?</article>", page.text, re.DOTALL)


def difficulties(sheet):
    rules = replace(sheet.level.recipe.rules, whole_steps=True)
    return [difficulty(ranks_of(deal.cards), deal.result, rules) for deal in sheet.deals]


def test_every_printed_answer_passes_the_judge_on_its_printed_cards(desk, hub, classroom):
    for number in LEVELS:
        add(classroom, f"Otter {number}", number)
    page = make(desk, hub)
    keys = re.findall(r'<div class="answers">.*?</ol>', page.text, re.DOTALL)
    for level, sheet, key in zip(LEVELS.values(), printed_sheets(page), keys, strict=True):
        assert re.search(r"Sheet \d{4}", sheet)[0] in key
        example, *deals = re.findall(r'<p class="deal">.*?</p>', sheet, re.DOTALL)
        assert words(example).split()[-1] == re.findall(r"= (\d+)</span>", sheet)[-1]
        assert len(deals) == 8
        for deal, answer in zip(deals, re.findall(r"<li>(.*?)</li>", key), strict=True):
            *hand, result = map(int, re.findall(r"<b>(\d+)</b>", deal))
            assert judge(words(answer), hand, result, level.recipe.rules).outcome == "correct"
            assert max(hand) <= level.recipe.highest_card
            assert result <= level.recipe.highest_result


def test_deals_follow_the_rating_and_get_harder(desk, hub, classroom):
    add(classroom, "Badger", rating=3.0)
    Student.objects.filter(id=add(classroom, "Gecko", rating=5.5).student_id).update(gentle=True)
    add(classroom, "Lynx", rating=5.5)
    sheets = make(desk, hub).context["sheets"]
    for sheet, aim in zip(sheets, (3.0 - 1.25, 5.5 - 2.2, 5.5 - 1.25), strict=True):
        assert difficulties(sheet) == sorted(difficulties(sheet))
        assert mean(difficulties(sheet)) == pytest.approx(aim, abs=0.5)
    assert sum("÷" in deal.way for deal in sheets[-1].deals) >= 2


def test_the_weakest_child_gets_eight_different_deals(desk, hub, classroom):
    add(classroom, "Newt", level=1, rating=0.5)
    [sheet] = make(desk, hub).context["sheets"]
    assert len({(*sorted(ranks_of(deal.cards)), deal.result) for deal in sheet.deals}) == 8


@pytest.mark.parametrize("rating", [0.5, 2.0, 9.0])
def test_children_of_the_same_skill_get_different_sheets(desk, hub, classroom, rating):
    for number in range(30):
        add(classroom, f"Newt {number}", level=1, rating=rating)
    sheets = make(desk, hub).context["sheets"]
    deals = [{(*sorted(ranks_of(d.cards)), d.result) for d in sheet.deals} for sheet in sheets]
    shared = [len(one & other) for one, other in combinations(deals, 2)]
    assert max(shared) < 8
    assert mean(shared) < 4


def test_a_sheet_holds_only_its_own_childs_name_and_missed_facts(desk, hub, classroom):
    marked_up = add(classroom, "<i>Badger</i>", level=3, missed=["7*8", "56/7", "15-8"])
    lynx = add(classroom, "Lynx", level=3)
    add(classroom, "Wombat")
    page = make(desk, hub, marked_up, lynx)
    badgers, lynxs = map(words, printed_sheets(page))
    assert badgers.startswith("<i>Badger</i>")
    assert "Now try these 7 × 8 = 15 − 8 =" in badgers
    assert not re.search(r"Lynx|÷|[Ll]evel|Times tables", badgers)
    assert "Badger" not in lynxs
    assert "7 × 8 = 56 ★ 15 − 8 = 7 ★" in words(page.text)
    assert "Wombat" not in page.text
    first, second = page.context["sheets"]
    assert first.deals != second.deals


@pytest.mark.slow
def test_an_address_gives_the_same_sheets_whatever_has_changed(desk, hub, classroom):
    leaver, stayer = add(classroom, "Badger"), add(classroom, "Lynx", missed=["6*7"])
    first = make(desk, hub)
    [(address, _)] = first.redirect_chain
    erasing.remove_student(leaver)
    add(classroom, "Alpaca")
    Student.objects.update(level=1)
    Skill.objects.update(stored=to_json(Profile(rating=Rating(0.5))))
    assert printed_sheets(desk.get(address)) == printed_sheets(first)[1:]
    erasing.remove_student(stayer)
    assert "have left the class" in desk.get(address).text


def test_making_worksheets_writes_nothing(desk, hub, enrolment):
    with CaptureQueriesContext(connection) as queries:
        make(desk, hub)
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_a_damaged_or_borrowed_address_is_explained(desk, hub, teacher, classroom, enrolment):
    [(address, _)] = make(desk, hub).redirect_chain
    other = roster.create_class(teacher, name="Other")
    borrowed = address.replace(str(classroom.id), str(other.id))
    for bad in (address[:-3], borrowed, f"{hub}worksheets/", f"{hub}worksheets/?set=é:%00"):
        page = desk.get(bad)
        assert (page.status_code, "This address is incomplete" in page.text) == (404, True)


def test_too_few_or_too_many_students_are_refused(desk, hub, classroom):
    assert "Add students first" in desk.get(hub).text
    roster.add_students(classroom, [f"Otter {number}" for number in range(MOST_SHEETS + 1)])
    assert "Choose at least one" in desk.post(hub, {"who": "chosen"}).text
    assert "Choose up to 100 students" in make(desk, hub).text


def test_only_the_classs_teacher_gets_in(desk, hub, enrolment):
    colleague, other = Client(), teachers.add("colleague")
    colleague.force_login(other, BACKEND)
    child = student_client(enrolment)
    [(worksheets, _)] = make(desk, hub).redirect_chain
    for address in (hub, worksheets, f"{hub}decks/classic/", f"{hub}check/"):
        assert [each.get(address).status_code for each in (desk, colleague, child)] == [
            200,
            404,
            302,
        ]
    outsider = add(roster.create_class(other, name="Other"), "Wren")
    assert "Select a valid choice" in make(desk, hub, outsider).text


@pytest.mark.parametrize("deck", DECKS.values(), ids=DECKS)
def test_random_hands_can_nearly_always_make_a_decks_results(deck):
    rng, hands, made = Random(1), 80, Counter()
    plain = [rank for rank in deck.pack if rank != JOKER]
    for _ in range(hands):
        made.update(reachable(rng.sample(plain, 5), Rules(deck.operators)).keys())
    shares = [made[result] / hands for result in deck.results]
    # These leave a small sample some room under the exact figures of benchmarks/decks.py.
    assert mean(shares) > 0.9
    assert min(shares) > 0.8
    assert max(deck.results) <= LEVELS[deck.level or 6].recipe.highest_result


def test_a_deck_prints_its_levels_cards_and_rules(desk, hub):
    first, classic = (words(desk.get(f"{hub}decks/{slug}/").text) for slug in ("1", "classic"))
    assert set(re.findall(r"Operator (\S) ", first)) == {"+", "−"}
    assert "That is 36 cards" in first
    assert "Joker" not in first
    assert re.findall(r"Result (\d+)", classic) == [str(result) for result in range(1, 30)]
    assert "That is 54 cards" in classic
    assert desk.get(f"{hub}decks/7/").status_code == 404


@pytest.mark.parametrize(
    ("typed", "hand"),
    [
        ("3 8 K A joker", [3, 8, 13, 1, JOKER]),
        ("j,q, 10;Ace,", [11, 12, 10, 1]),
        ("7♥️ K♠ 🃏 JOKER", [7, 13, JOKER, JOKER]),
        ("٣،８ AKQ", [3, 8, 1, 13, 12]),
    ],
)
def test_a_hand_is_read_as_people_type_it(desk, hub, typed, hand):
    page = desk.get(f"{hub}check/", {"hand": typed, "result": 24})
    assert page.context["form"].cleaned_data["hand"] == hand


@pytest.mark.parametrize(
    ("asked", "says"),
    [
        ({"answer": "3x8"}, "Right! It scores 2 cards."),
        ({"answer": "3 + 8 + K + A"}, "Not quite. 3 + 8 + 13 + 1 is 25."),
        ({"answer": "4 * 6"}, "You have no 4 card."),
        ({"answer": "3*8", "operators": "+-"}, "There is no × in this game."),
        ({}, "With the most cards 4 cards"),
        ({"hand": "8 joker"}, "A Joker stands for 3."),
        ({"hand": "2 2 5 6", "result": 27}, "5 ÷ 2 = 5/2"),
        ({"hand": "2 4 6", "result": 7, "operators": "+-"}, "There is no way."),
        ({"hand": "3 8 77"}, "“77” is not a card."),
        ({"hand": "3 <b>8"}, "“<b>8” is not a card."),
        ({"hand": ", ,"}, "This one has 0."),
        ({"hand": "1 2 3 4 5 6"}, "A hand has 2 to 5 cards. This one has 6."),
        ({"hand": "joker joker joker"}, "There are only 2 Jokers."),
        ({"result": "101"}, "Give a whole number from 1 to 100."),
    ],
)
def test_the_checker_answers_and_keeps_what_was_typed(desk, hub, asked, says):
    asked = {"hand": "3 8 K A", "result": 24, **asked}
    page = desk.get(f"{hub}check/", asked)
    assert says in words(page.text)
    assert all(f'value="{typed}"' in unescape(page.text) for typed in asked.values())


def test_a_released_address_gives_the_sheets_that_it_gave(classroom, monkeypatch):
    children = [SimpleNamespace(id=number, label="Otter") for number in (1, 2)]
    monkeypatch.setattr(worksheets.roll, "of_class", lambda classroom: children)
    token = Signer(salt=f"worksheets:{classroom.id}").sign_object(
        [7, [[1, 1, -3, []], [2, 3, 4, []]]]
    )
    sheets = worksheets.worksheets_for(classroom, worksheets.from_token(token, classroom))
    assert [sheet.code for sheet in sheets] == ["0167", "9020"]
