"""The collection's prices and drawings."""

import re
from dataclasses import astuple
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import pytest

import calcroom
from classroom.rewards.catalogue import FIRST_LOOK, ITEMS, ItemKind, cheapest_lacking

KINDS = get_args(ItemKind)
STATIC = Path(calcroom.__file__).parent / "static"
LOOKS = (STATIC / "calcroom/css/looks.css").read_text()
LEAST_ON_DAY_ONE, A_DAY, A_KEEN_YEAR = 20, 70, 20_000


def of_kind(*kinds):
    return [item for item in ITEMS.values() if item.kind in kinds]


def test_one_of_each_kind_is_free_and_each_shelf_is_in_order_of_price():
    assert [item.key for item in ITEMS.values() if not item.price] == list(astuple(FIRST_LOOK))
    for kind in KINDS:
        prices = [item.price for item in of_kind(kind)]
        assert prices == sorted(set(prices))


def test_things_come_quickly_at_first_and_outlast_a_year():
    bought, prices = set(), []
    while item := cheapest_lacking(bought):
        bought.add(item.key)
        prices.append(item.price)
    assert len(prices) == len(ITEMS) - len(KINDS)
    assert prices[0] <= LEAST_ON_DAY_ONE
    assert max(prices[:9]) <= 3 * A_DAY
    assert sum(prices) > A_KEEN_YEAR


def test_every_item_has_a_drawing_and_every_drawing_an_item():
    drawn = {path for kind in KINDS for path in STATIC.glob(f"calcroom/art/{kind}s/*")}
    assert drawn == {STATIC / item.drawing for item in ITEMS.values()}


@pytest.mark.parametrize("item", of_kind("back", "felt"), ids=lambda item: item.key)
def test_a_drawing_is_small_and_whole_and_has_its_rule(item):
    text = (STATIC / item.drawing).read_text()
    ids = {part.get("id") for part in ElementTree.fromstring(text).iter()}
    assert len(text) < 5000
    assert set(re.findall(r'(?:href="|url\()#?([^")]+)', text)) <= ids
    assert f'url("../art/{item.kind}s/{item.key}.svg")' in rule_of(item)


def rule_of(item):
    return re.search(rf'\[data-{item.kind}="{item.key}"\] {{([^}}]*)', LOOKS)[1]


def luminance(colour):
    """As WCAG defines it."""
    parts = [value / 255 for value in bytes.fromhex(colour[1:])]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("item", of_kind("felt"), ids=lambda item: item.key)
def test_text_can_be_read_anywhere_on_a_felt(item):
    """No blend of its colours is lighter than the lightest. Gold is the darkest text on felt."""
    gold = re.search(r"--gold: (#\w+)", (STATIC / "calcroom/css/base.css").read_text())[1]
    paints = re.findall(r'(?:fill|stroke|color)="([^"]+)"', (STATIC / item.drawing).read_text())
    colours = [each for each in paints if not each.startswith(("none", "url("))]
    lightest = max(map(luminance, colours + re.findall(r"#\w{6}", rule_of(item))))
    assert (luminance(gold) + 0.05) / (lightest + 0.05) >= 4.5
