"""What has the gold button on a child's home, and what is folded away."""

import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.services import assignments, routines
from tests.support.daily import every_day


def home(child):
    """The address behind the gold button, those behind the drills below, and the fold."""
    page = child.get("/").text
    gold = re.search(r'class="panel next".*?action="(.*?)"', page, re.DOTALL)[1]
    return gold, re.findall(r'is-set".*?action="(.*?)"', page), 'id="more-games"' in page


def drill(classroom, days):
    due = None if days is None else classroom.day_at(timezone.now()) + timedelta(days=days)
    earlier = timezone.now() - timedelta(days=5)
    return reverse("start-drill", args=[assignments.assign(classroom, due_at=due, now=earlier).id])


@pytest.mark.parametrize("days", [None, -1, 1])
def test_a_drill_waits_below_the_daily_deal_unless_it_is_due_today(classroom, as_student, days):
    every_day(classroom)
    other = drill(classroom, days)
    assert home(as_student) == (reverse("today"), [other], True)
    due_today = drill(classroom, 0)
    assert home(as_student) == (due_today, [other], True)


def test_with_no_deal_waiting_the_drill_due_first_leads_and_the_games_show(classroom, as_student):
    routines.change(classroom, enabled=False)
    later, sooner = drill(classroom, 3), drill(classroom, 2)
    assert home(as_student) == (sooner, [later], False)
