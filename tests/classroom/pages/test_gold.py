"""Winning a gold card, what the ending says of it, and its certificates."""

import json
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from classroom.models import GoldCard
from classroom.reports import gains
from classroom.services import roster
from classroom.skill.facts import Fact
from classroom.skill.gold import GOLD
from tests.support import flip_class
from tests.support.clients import API

SEVENS = {"focus": "tables", "tables": [7]}
HARD = Fact(7, "*", 8)


def play(enrolment, child, days_ago=0, rounds=45):
    now = timezone.now() - timedelta(days=days_ago)
    drill = flip_class.set_and_play(
        enrolment.classroom, {enrolment.student: child}, now, rounds=rounds, **SEVENS
    )
    enrolment.student.refresh_from_db()
    return drill.seats.get(student=enrolment.student).game_id


def misses_one(fact):
    return 3 * (fact == HARD), 1400


@pytest.fixture
def signed_in(teacher):
    client = Client()
    client.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    return client


def test_each_ending_says_what_got_better(enrolment, as_student):
    first = gains.in_games(enrolment.student, [play(enrolment, misses_one, days_ago=1)])
    others = set(GOLD["table-7"].facts) - {HARD}
    assert (set(first.new), first.cracked, first.by_heart, first.gold) == (others, [], [], [])
    assert first.next_gold.card.key == "table-7"

    game = play(enrolment, flip_class.sound)
    second = gains.in_games(enrolment.student, [game])
    assert (second.new, second.cracked, set(second.by_heart)) == ([], [HARD], others)
    assert ([card.key for card in second.gold], second.cards) == (["table-7"], 45)
    news = as_student.get(f"{API}games/{game}/ending/").json()["news"]
    assert news["better"][0] == {"text": "You beat 1 tricky fact", "facts": ["7 × 8"], "count": 1}
    assert news["better"][1]["text"] == "10 more facts by heart"
    assert [card["title"] for card in news["gold"]] == ["The 7 times table"]

    later = play(enrolment, flip_class.lacks_sevens, rounds=5)
    assert gains.in_games(enrolment.student, [later]).gold == []
    assert GoldCard.objects.get().game == game


def test_certificates_tell_namesakes_apart(classroom, enrolment, as_student, as_teacher, signed_in):
    [namesake] = roster.add_students(classroom, [enrolment.student.name])
    assert as_student.get("/gold/table-7/").url == "/gold/"
    play(namesake, flip_class.sound, days_ago=9)
    play(enrolment, flip_class.sound)
    base = f"/teach/classes/{classroom.id}/"

    lately, every = (signed_in.get(f"{base}certificates/{query}").text for query in ("", "?all"))
    own = signed_in.get(f"{base}students/{namesake.student_id}/certificates/").text

    assert [page.count("The 7 times table") for page in (lately, every, own)] == [1, 2, 1]
    assert f"<h2><bdi>{namesake.label}</bdi>" in own
    assert "The 7 times table" in as_student.get("/gold/table-7/").text
    listed = as_teacher.get(f"{API}classes/{classroom.id}/gold-cards/").json()["results"]
    assert [each["student"] for each in listed] == [
        str(e.student_id) for e in (enrolment, namesake)
    ]
    held = as_teacher.get(f"{API}classes/{classroom.id}/students/{enrolment.student_id}/data.json")
    held = json.loads(held.getvalue())
    assert [len(held[name]) for name in ("gold_cards", "cards")] == [1, 1]
