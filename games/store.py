"""The only writer of games and moves."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Final, Generic, TypeVar
from uuid import UUID

from django.db.models import QuerySet

from db import locks, rows
from db.locks import Rank
from games import log, models
from games.rules.encoding import from_json, to_json
from games.rules.errors import OutOfTurnError
from games.rules.messages import gettext_noop

_Setup = TypeVar("_Setup")
_State = TypeVar("_State")
_Move = TypeVar("_Move")
_Event = TypeVar("_Event")

CHECKPOINT_EVERY: Final = 32  # Moves.


@locks.reading(Rank.GAME)
def _locked(game: UUID) -> QuerySet[models.Game]:
    return models.Game.objects.filter(id=game)


class KeyReusedError(OutOfTurnError):
    def __init__(self) -> None:
        super().__init__(gettext_noop("That key was already used for a different move."))


@dataclass(frozen=True, slots=True)
class Store(Generic[_Setup, _State, _Move, _Event]):
    """Keeps the games of one engine."""

    kind: str
    version: int
    types: tuple[Any, Any, Any]  # Of its setup, its state and its moves.
    start: Callable[[_Setup], _State]
    apply: Callable[[_State, int | None, _Move], tuple[_State, tuple[_Event, ...]]]
    is_over: Callable[[_State], bool]

    def create(self, setup: _Setup, now: datetime) -> models.Game:
        row = models.Game(
            kind=self.kind,
            rules_version=self.version,
            setup=to_json(setup),
            state=to_json(self.start(setup)),
            started_at=now,
        )
        rows.insert(row)
        locks.note_new(Rank.GAME, [row.id])
        return row

    @contextmanager
    def opened(self, game_id: UUID, now: datetime) -> Iterator["OpenGame[_State, _Move, _Event]"]:
        """Call this inside `writing()`, with the game's class locked."""
        game = OpenGame(self, _locked(game_id), now)
        yield game
        game._save()

    def state_of(self, row: models.Game) -> _State:
        if row.rules_version > self.version:
            raise ValueError(f"{row} was played under newer rules than this Calcroom knows")
        state: _State = from_json(log.latest_state(row), self.types[1])
        return state

    def log(self, row: models.Game, through: int | None = None) -> list[tuple[int | None, _Move]]:
        """Each move, with the seat that made it."""
        stored = log.between(row.id, last=through)
        return [(each.seat, from_json(each.body, self.types[2])) for each in stored]

    def history(
        self, row: models.Game, through: int | None = None
    ) -> Iterator[tuple[_State, tuple[_Event, ...]]]:
        """The first state, then each move's state and events, worked out again from the log."""
        state = self.start(from_json(row.setup, self.types[0]))
        yield state, ()
        for seat, move in self.log(row, through):
            state, events = self.apply(state, seat, move)
            yield state, events

    def replayed(self, row: models.Game, through: int | None = None) -> _State:
        """The state after move number `through`, or after the last."""
        return deque(self.history(row, through), maxlen=1)[0][0]


class OpenGame(Generic[_State, _Move, _Event]):
    """A locked game. Moves made on it are saved together when its block ends."""

    def __init__(
        self, store: Store[Any, _State, _Move, _Event], row: models.Game, now: datetime
    ) -> None:
        self.row = row
        self.state = store.state_of(row)
        self._store = store
        self._now = now
        self._unsaved: list[models.Move] = []

    def make(self, seat: int | None, move: _Move, key: str = "") -> tuple[_Event, ...]:
        self.state, events = self._store.apply(self.state, seat, move)
        self.row.move_count += 1
        is_checkpoint = self.row.move_count % CHECKPOINT_EVERY == 0
        self._unsaved.append(
            rows.new(
                models.Move,
                game_id=self.row.id,
                sequence=self.row.move_count,
                seat=seat,
                body=to_json(move),
                key=key,
                made_at=self._now,
                checkpoint=to_json(self.state) if is_checkpoint else None,
            )
        )
        return events

    def settled_by(self, seat: int, move: _Move, key: str) -> int | None:
        """If this key was used before, the move that its answer ended on."""
        earlier = log.with_key(self.row, seat, key)
        if earlier is None:
            return None
        if from_json(earlier.body, self._store.types[2]) != move:
            raise KeyReusedError
        self._add_missing_checkpoints(earlier.settled_at)
        return earlier.settled_at

    def state_at(self, move: int | None) -> _State:
        """After that move of the log. None, like the latest, needs no replay."""
        if move is None or move == self.row.move_count:
            return self.state
        if move < CHECKPOINT_EVERY:
            return self._store.replayed(self.row, move)
        found = log.between(self.row.id, move - move % CHECKPOINT_EVERY, move)
        if not found:
            raise models.Game.DoesNotExist  # It has been erased since its block ended.
        if found[0].checkpoint is None:  # Begun in a release that kept none, and packed since.
            return self._store.replayed(self.row, move)
        state: _State = from_json(found[0].checkpoint, self._store.types[1])
        for each in found[1:]:
            made = from_json(each.body, self._store.types[2])
            state, _events = self._store.apply(state, each.seat, made)
        return state

    def _add_missing_checkpoints(self, move: int) -> None:
        """A game from a release that kept none is replayed whole, once, when one is needed."""
        at = move - move % CHECKPOINT_EVERY
        if at == 0 or move == self.row.move_count:
            return
        if self.row.moves.filter(sequence=at, checkpoint__isnull=True).exists():
            for sequence, (state, _events) in enumerate(self._store.history(self.row)):
                if sequence % CHECKPOINT_EVERY == 0:
                    self.row.moves.filter(sequence=sequence).update(checkpoint=to_json(state))

    def _save(self) -> None:
        if not self._unsaved:
            return
        for move in self._unsaved:
            move.settled_at = self.row.move_count
        rows.insert(*self._unsaved)
        self.row.state = to_json(self.state)
        changed = ["state", "move_count"]
        if self._store.is_over(self.state) and self.row.finished_at is None:
            self.row.finished_at = self._now
            log.pack(self.row)
            changed += ["finished_at", "packed"]
        rows.update(self.row, changed)
