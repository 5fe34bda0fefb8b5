"""Each `@prepared` query in the project gives what the ORM gives. None has to be listed here."""

import gc
import tomllib
from functools import cache
from importlib import import_module
from itertools import product
from random import Random
from types import FunctionType, NoneType
from typing import get_args, get_type_hints

from django.apps import apps
from django.db.models import Model
from django.db.models.expressions import Col

from activities.calculae import solitaire
from activities.calculae.models import RobotWin
from activities.flip import starting as flip
from classroom.lti import members
from classroom.lti.claims import Person
from classroom.models import CardEntry, Course, GoldCard, Seat
from db.prepared import _stand_in, prepared
from games import stock
from games.dealers.matched import ResultCard
from tests.support.clients import sign_in
from tests.support.daily import day, note_deal, play_deal
from tests.support.guessing import browser
from tests.support.processes import ROOT
from tests.support.school import School

SAMPLE = 15


def test_every_prepared_query_agrees_with_the_orm(live):
    fill_the_tables(live)
    values_in.cache_clear()
    queries = prepared_queries()
    assert len(queries) > 20
    for name, query in queries:
        tries = list(product(*arguments_for(query.__wrapped__)))
        Random(0).shuffle(tries)
        hits, misses = [], []
        for arguments in tries:
            (hits if query(*arguments) else misses).append(arguments)
            if len(hits) == SAMPLE:
                break
        assert hits, f"{name} finds no row to compare. Give it one in `fill_the_tables`."
        for arguments in hits + misses[:SAMPLE]:
            expected = query.__wrapped__(*arguments)
            assert [*map(whole, query(*arguments))] == [*map(whole, expected)], (name, arguments)


def fill_the_tables(live):
    right, wrong = live.open(2, calls=False)
    right.answer("3 × 8")
    wrong.answer("3 + 8")
    sign_in(browser(), wrong.enrolment, "x")
    browser().get("/join/AAAAAA/")
    School()
    play_a_morning(right.enrolment)
    members.enrolment_for(Course.objects.first(), Person(user_id="2", roles=[], name="Quoll"))
    stock.add("shelf", [ResultCard(24, (3, 8), hard, "3 × 8", 2) for hard in (1.0, 1.5, 4.0)])


def play_a_morning(enrolment):
    student, now = enrolment.student, day(0)
    play_deal(enrolment, now)
    note_deal(enrolment, 1)
    flip.free(enrolment)
    classic = solitaire.start_classic(enrolment)
    Seat.objects.filter(id=classic.id).update(final_score=3)
    RobotWin.objects.create(student=student, game=classic.game_id, rung=1, made_at=now)
    GoldCard.objects.create(student=student, game=classic.game_id, key="gold", day=now)
    CardEntry.objects.create(student=student, day=now, reason="spent", amount=-1, item="fox")


def prepared_queries():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"]
    for path in (path for package in packages for path in (ROOT / package).rglob("*.py")):
        if "prepared" in path.read_text("utf-8"):
            import_module(
                ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
            )
    wrapper = prepared(list).__code__  # They all share it, wherever they are kept.
    found = [f for f in gc.get_objects() if type(f) is FunctionType and f.__code__ is wrapper]
    ours = [f for f in found if f.__module__.partition(".")[0] in packages]
    return sorted(((f"{f.__module__}.{f.__name__}", f) for f in ours), key=lambda each: each[0])


def arguments_for(build):
    """For each, the values in the column that it is compared with, and one that is in none."""
    hints = [hint for name, hint in get_type_hints(build).items() if name != "return"]
    kinds = [get_args(hint) or (hint,) for hint in hints]
    marks = [_stand_in(at, stored_of_kind(kind)[0]) for at, (kind, *_) in enumerate(kinds)]
    lookups = [each for each in build(*marks).query.where.leaves() if is_on_a_column(each)]
    for mark, allowed in zip(marks, kinds, strict=True):
        columns = [each.lhs.target for each in lookups if mark in as_list(each.rhs)]
        stored = values_in(columns[0]) if columns else stored_of_kind(type(mark))
        yield [*stored, mark, *([None] if NoneType in allowed else [])]


def is_on_a_column(lookup):
    return isinstance(getattr(lookup, "lhs", None), Col)


def as_list(value):
    return value if isinstance(value, list | tuple) else [value]


@cache
def values_in(field):
    values = field.model._base_manager.values_list(field.attname, flat=True)
    return list(
        dict.fromkeys(v for v in values if v is not None and not isinstance(v, dict | list))
    )


def stored_of_kind(kind):
    fields = (field for model in apps.get_models() for field in model._meta.concrete_fields)
    return list(dict.fromkeys(v for field in fields for v in values_in(field) if type(v) is kind))


def whole(row, above=()):
    """With each value's type, and the related rows that came too. Models compare only by key."""
    if not isinstance(row, Model):
        return repr(row)
    state, inside = row._state, (*above, id(row))
    fields = {name: repr(value) for name, value in vars(row).items() if name != "_state"}
    related = {k: whole(v, inside) for k, v in state.fields_cache.items() if id(v) not in inside}
    return type(row), state.db, state.adding, fields, related
