"""Read a game's moves. Each is a row until the game ends, and then they are packed into one value.

Packing takes a tenth of the space. A move made after the end, such as a retry, is a row again.
"""

import zlib
from collections import defaultdict
from datetime import datetime
from typing import Any, Final
from uuid import UUID

import msgspec
from django.db.models import QuerySet

from db.prepared import prepared
from db.rows import delete_all
from games.models import Game, Move

_NO_END: Final = 2**31 - 1


class Entry(msgspec.Struct, frozen=True, array_like=True):
    """A `Move`'s fields. Packed games hold them in this order, so a new one goes last."""

    sequence: int
    seat: int | None
    body: dict[str, Any]
    key: str
    settled_at: int
    made_at: datetime
    checkpoint: Any


class _State(msgspec.Struct):
    state: Any


class _Moves(msgspec.Struct):
    moves: list[Entry]


def between(game: UUID, first: int = 1, last: int | None = None) -> list[Entry]:
    """The moves from `first` to `last`, counted from 1.

    It needs no lock. The rows are read first, so packing them meanwhile hides none.
    """
    rows = [Entry(*row) for row in _rows(game, first, _NO_END if last is None else last)]
    if rows and rows[0].sequence == first:
        return rows
    packed = [each for (value,) in _packed(game) for each in unpack(value)]
    return packed[first - 1 : last] + rows


def of_games(games: QuerySet[Any, Any]) -> dict[UUID, list[Entry]]:
    """Like `between`, for every id that this query gives."""
    moves = Move.objects.filter(game__in=games).order_by("sequence")
    rows = list(moves.values_list("game", *Entry.__struct_fields__))
    packed = Game.objects.filter(id__in=games).values_list("id", "packed")
    logs = defaultdict(list, {game: unpack(value) for game, value in packed})
    for game, sequence, *rest in rows:
        if sequence > len(logs[game]):
            logs[game].append(Entry(sequence, *rest))
    return logs


def with_key(game: Game, seat: int, key: str) -> Entry | None:
    """The move that this seat made with this key, if any. The game must be locked."""
    rows = [Entry(*row) for row in _rows_with_key(game.id, seat, key)]
    packed = [each for each in unpack(game.packed) if key and each.key == key]
    return next((each for each in rows + packed if each.seat == seat), None)


def latest_state(game: Game) -> Any:
    if game.state or game.packed is None:
        return game.state
    return msgspec.json.decode(zlib.decompress(game.packed), type=_State).state


def pack(game: Game) -> None:
    """Move a locked game's moves and state into `packed`. The caller saves its row.

    One in which no person moved is left, so a packed game is known to have been played.
    """
    moves = between(game.id)
    if any(each.key for each in moves):
        game.packed = zlib.compress(msgspec.json.encode({"state": game.state, "moves": moves}))
        game.state = {}
        delete_all(Move, "game", game.id)


def unpack(packed: bytes | memoryview | None) -> list[Entry]:
    return msgspec.json.decode(zlib.decompress(packed), type=_Moves).moves if packed else []


@prepared
def _rows(game: UUID, first: int, last: int) -> QuerySet[Move, tuple[Any, ...]]:
    moves = Move.objects.filter(game=game, sequence__range=(first, last))
    return moves.order_by("sequence").values_list(*Entry.__struct_fields__)


@prepared
def _rows_with_key(game: UUID, seat: int, key: str) -> QuerySet[Move, tuple[Any, ...]]:
    moves = Move.objects.exclude(key="").filter(game=game, seat=seat, key=key)
    return moves.values_list(*Entry.__struct_fields__)


@prepared
def _packed(game: UUID) -> QuerySet[Game, tuple[Any]]:
    return Game.objects.filter(id=game).values_list("packed")
