"""Deal a table's next round. The search runs outside every lock."""

import operator
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from random import Random
from statistics import mean

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import QuerySet
from django.utils import timezone

from activities.calculae.names import HELD
from activities.calculae.tables import hosting
from activities.calculae.tables.open_table import students_seats
from classroom import offload
from classroom.models import Table
from classroom.reports.skills import profile_of
from classroom.skill import planning
from classroom.skill.focus import Shelf
from classroom.skill.levels import LEVELS, with_hand_size
from db.prepared import first, prepared
from games.dealers.classic import deal_classic
from games.dealers.table import HANDS_PER_PLAYER, SPOT_HANDS_PER_PLAYER, Want, deal_table
from games.rules.calculae.moves import Deal
from games.rules.calculae.state import State
from games.stores import calculae_games

rng = Random()


def in_a_task(table_id: int) -> None:
    _deal(table_id, HANDS_PER_PLAYER, offload.compute)


def on_the_spot(table_id: int, now: datetime | None = None) -> None:
    _deal(table_id, SPOT_HANDS_PER_PLAYER, operator.call, now)


def _deal(table_id: int, hands: int, run: Callable[..., Deal], now: datetime | None = None) -> None:
    """Does nothing if the table was dealt or erased, or its players changed, in the meantime."""
    row = first(_with_its_game(table_id))
    if row is None or row.wait == HELD:
        return
    if (state := calculae_games.state_of(row.game)).phase != "dealing":
        return
    seeded = Random(rng.getrandbits(64))
    if state.setup.is_classic:
        deal = run(deal_classic, state, seeded)
    elif wants := _wants(row, state):
        deal = run(deal_table, state, wants, seeded, hands)
    else:
        return
    with suppress(ObjectDoesNotExist), hosting.opened(table_id, now or timezone.now()) as table:
        if (table.game.row.id, table.game.row.move_count) == (row.game_id, row.game.move_count):
            table.make(None, deal)


def _wants(row: Table, state: State) -> dict[int, Want]:
    wants = {}
    for seat in students_seats(row.game_id):
        if seat.number in state.present and (student := seat.student):
            level = with_hand_size(LEVELS[student.level], state.setup.hand_size)
            gentle = student.gentle or seat.classroom.gentle
            wanted = planning.wanted_difficulty(profile_of(student), level, gentle)
            wants[seat.number] = Want(level.recipe, level.number, Shelf(level).within_range(wanted))
    if not wants:
        return {}  # Its last student has just been removed.
    lowest = min(wants.values(), key=lambda want: want.level)
    for_robots = replace(lowest, difficulty=mean(want.difficulty for want in wants.values()))
    return {number: wants.get(number, for_robots) for number in state.present}


@prepared
def _with_its_game(table: int) -> QuerySet[Table]:
    return Table.objects.filter(id=table).select_related("game")
