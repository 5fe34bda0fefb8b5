"""The only writer of games and moves."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from games import models
from games.prepared import one, prepared
from games.rules import calculae
from games.rules.calculae.events import Event, RoundClosed
from games.rules.calculae.moves import Move
from games.rules.calculae.state import Round, Setup, State
from games.rules.encoding import from_json, to_json
from games.rules.errors import OutOfTurnError
from games.rules.messages import gettext_noop
from games.transactions import writing


@prepared
def _locked(game: UUID) -> QuerySet[models.Game]:
    return models.Game.objects.select_for_update(no_key=True).filter(id=game)


@prepared
def _moves_with_key(game: UUID, seat: int, key: str) -> QuerySet[models.Move, tuple[Any, int]]:
    moves = models.Move.objects.exclude(key="").filter(game=game, seat=seat, key=key)
    return moves.values_list("body", "settled_at")


class KeyReusedError(OutOfTurnError):
    def __init__(self) -> None:
        super().__init__(gettext_noop("That key was already used for a different move."))


class OpenGame:
    """A locked game. Moves made on it are saved together when its block ends."""

    def __init__(self, row: models.Game, now: datetime) -> None:
        self.row = row
        self.state = state_of(row)
        self._now = now
        self._unsaved: list[models.Move] = []

    def make(self, seat: int | None, move: Move, key: str = "") -> tuple[Event, ...]:
        self.state, events = calculae.apply(self.state, seat, move)
        self.row.move_count += 1
        self._unsaved.append(
            models.Move(
                game=self.row,
                sequence=self.row.move_count,
                seat=seat,
                body=to_json(move),
                key=key,
                made_at=self._now,
            )
        )
        return events

    def settled_by(self, seat: int, move: Move, key: str) -> int | None:
        """If this key was used before, the move that its answer ended on."""
        for body, settled_at in _moves_with_key(self.row.id, seat, key):
            if from_json(body, Move) != move:
                raise KeyReusedError
            return settled_at
        return None

    def _save(self) -> None:
        if not self._unsaved:
            return
        for move in self._unsaved:
            move.settled_at = self.row.move_count
        models.Move.objects.bulk_create(self._unsaved)
        self.row.state = to_json(self.state)
        if self.state.phase == "finished" and self.row.finished_at is None:
            self.row.finished_at = self._now
        self.row.save(update_fields=["state", "move_count", "finished_at"])


def create(setup: Setup, now: datetime) -> models.Game:
    return models.Game.objects.create(
        kind=models.Game.Kind.CALCULAE,
        rules_version=calculae.VERSION,
        setup=to_json(setup),
        state=to_json(calculae.start(setup)),
        started_at=now,
    )


@contextmanager
def opened(game_id: UUID, now: datetime) -> Iterator[OpenGame]:
    with writing():
        game = OpenGame(one(_locked(game_id)), now)
        yield game
        game._save()


def state_of(row: models.Game) -> State:
    if row.rules_version > calculae.VERSION:
        raise ValueError(f"{row} was played under newer rules than this Calcroom knows")
    state: State = from_json(row.state, State)
    return state


def log_of(row: models.Game, through: int | None = None) -> list[tuple[int | None, Move]]:
    moves = row.moves.order_by("sequence").values_list("seat", "body")
    return [(seat, from_json(body, Move)) for seat, body in moves[:through]]


def replayed(row: models.Game, through: int | None = None) -> State:
    """The state worked out again from the log, up to and including move number `through`."""
    return calculae.replay(from_json(row.setup, Setup), log_of(row, through))


def closed_rounds(row: models.Game) -> list[Round]:
    state, rounds = calculae.start(from_json(row.setup, Setup)), []
    for seat, move in log_of(row):
        state, events = calculae.apply(state, seat, move)
        if state.last_round and any(isinstance(event, RoundClosed) for event in events):
            rounds.append(state.last_round)
    return rounds
