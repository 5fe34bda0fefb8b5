"""Delete a history a few rows at a time. The caller has the class alone.

Each call does one small part, and says whether there was any to do. What is left is always whole.
"""

from typing import Any, Final
from uuid import UUID

from django.db.models import QuerySet

from classroom.activity import ACTIVITIES
from classroom.models import Classroom, DayTotal, Seat, Student, Table, WeekTotal
from games.models import Game

MOST_ROWS: Final = 50
MOST_MOVES: Final = 60  # A longer game goes by itself, in one piece.


def some_of_student(student: Student, classroom: Classroom) -> bool:
    """A game that they shared stays whole for the others, with nobody on their seat."""
    own = {"student": student, "classroom": classroom}
    return (
        _some_games_of(student, classroom)
        or _some(DayTotal.objects.filter(**own))
        or _some(WeekTotal.objects.filter(**own))
    )


def some_of_class(classroom: Classroom) -> bool:
    """Once it has no students."""
    return (
        _some(classroom.family_batches.all(), 1)
        or _some_seats_in(classroom)
        or _some_tables_in(classroom)
        or _some(classroom.sessions.all(), 10)
        or _some(classroom.assignments.all(), 10)
    )


def _some(rows: QuerySet[Any], most: int = MOST_ROWS) -> bool:
    ids = list(rows.order_by().values_list("pk", flat=True)[:most])
    if ids:
        rows.model.objects.filter(pk__in=ids).only("pk").delete()
    return bool(ids)


def _some_games_of(student: Student, classroom: Classroom) -> bool:
    """The latest first, since a session that is still open shows them."""
    seats = _first_few(student.seats.filter(classroom=classroom).order_by("-id"))
    if not seats:
        return False
    modes = [mode for each in ACTIVITIES.values() for mode in each.shared_modes]
    shared = [game for _id, game, mode in seats if mode in modes]
    if shared:
        DayTotal.objects.filter(game__in=shared, student=student).delete()
        Seat.objects.filter(id__in=[id for id, game, _mode in seats if game in shared]).delete()
    _delete_games([game for _id, game, _mode in seats if game not in shared] + _deserted(shared))
    return True


def _some_seats_in(classroom: Classroom) -> bool:
    """Robots' and teachers'. A child who has moved away keeps a game that they sat in."""
    seats = _first_few(Seat.objects.filter(classroom=classroom))
    Seat.objects.filter(id__in=[id for id, _game, _mode in seats]).delete()
    _delete_games(_deserted([game for _id, game, _mode in seats]))
    return bool(seats)


def _some_tables_in(classroom: Classroom) -> bool:
    tables = Table.objects.filter(session__classroom=classroom).order_by()
    game_at = dict(tables.values_list("id", "game")[:2])
    Table.objects.filter(id__in=game_at).delete()
    _delete_games(_deserted(list(game_at.values())))
    return bool(game_at)


def _first_few(seats: QuerySet[Seat]) -> list[tuple[int, UUID, str]]:
    chosen: list[tuple[int, UUID, str]] = []
    moves = 0
    for id, game, mode, count in seats.values_list("id", "game", "mode", "game__move_count")[:10]:
        moves += count
        if chosen and moves > MOST_MOVES:
            break
        chosen.append((id, game, mode))
    return chosen


def _deserted(games: list[UUID]) -> list[UUID]:
    """With nobody seated, and not on a session's table."""
    seated = Seat.objects.filter(game__in=games).values_list("game", flat=True)
    tables = Table.objects.filter(game__in=games).exclude(session=None)
    return list({*games} - {*seated, *tables.values_list("game", flat=True)})


def _delete_games(games: list[UUID]) -> None:
    Game.objects.filter(id__in=games).only("id").delete()
