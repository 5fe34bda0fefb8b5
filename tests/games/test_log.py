"""A finished game's moves are packed, and read the same as before."""

from datetime import timedelta

import pytest
from django.utils import timezone

from activities.flip import play, starting
from calcroom.server import keep_awake
from classroom import locks
from classroom.models import Seat
from classroom.reports import dossier, newcomers
from classroom.services import assignments
from classroom.services.play import start
from db.transactions import writing
from games import log
from games.models import Game, Move
from games.rules import flip
from games.store import KeyReusedError
from games.stores import flip_games

COUNT = 40  # Sent singly, so that there are checkpoints.


@pytest.fixture
def seat(classroom, enrolment):
    return start(assignments.assign(classroom, game="facts", rounds=COUNT).work.get())


def answer(seat, number, ms=2000):
    move = flip.Recall((flip.Answer(number, None, ms),))
    return play.make_move(seat, move, f"key {number}").game


def test_packing_changes_nothing_that_is_read(seat):
    replies = [answer(seat, number) for number in range(1, COUNT)]
    stale, before = Game.objects.get(), log.between(seat.game_id)
    assert len(before) == Move.objects.count() > COUNT
    replies.append(answer(seat, COUNT))

    game, after = Game.objects.get(), log.between(seat.game_id)
    assert (Move.objects.count(), game.state, after[:-1]) == (0, {}, before)
    assert log.between(game.id, 32, 35) == before[31:35]
    assert flip_games.state_of(game) == flip_games.replayed(game) == flip_games.replayed(stale)
    assert [answer(seat, number) for number in range(1, COUNT + 1)] == replies
    with pytest.raises(KeyReusedError):
        answer(seat, 7, ms=1)
    [held] = dossier.of_student(seat.student, type(seat.classroom).objects.all())["games"]
    assert [(each["answers"][0]["number"], each["made_at"]) for each in held["moves"]] == [
        (number, each.made_at) for number, each in enumerate((e for e in after if e.key), 1)
    ]
    assert not newcomers.is_newcomer(seat)
    assert keep_awake.is_in_use(timezone.now())
    assert not keep_awake.is_in_use(timezone.now() + timedelta(minutes=16))


def test_a_game_from_a_release_without_checkpoints_repeats_once_packed(seat):
    replies = [answer(seat, number) for number in range(1, COUNT)]
    Move.objects.update(checkpoint=None)
    answer(seat, COUNT)
    assert answer(seat, COUNT - 1) == replies[-1]


def test_a_move_after_the_end_follows_the_packed_ones(seat):
    for number in range(1, COUNT + 1):
        answer(seat, number)
    with writing():
        locks.for_change(seat.classroom)
        with flip_games.opened(seat.game_id, timezone.now()) as opened:
            opened.make(None, flip.MarkGuesses((3,)))
    game = Game.objects.get()
    assert flip_games.state_of(game).turns[2].is_guess
    assert flip_games.replayed(game) == flip_games.state_of(game)
    whole = log.of_games(Game.objects.values("id"))[game.id]
    assert [each.sequence for each in whole] == list(range(1, game.move_count + 1))


def test_a_child_whose_game_was_stopped_before_any_move_is_still_new(seat):
    with writing():
        locks.for_change(seat.classroom)
        starting.stop(Seat.objects.all())
    assert Game.objects.get().finished_at
    assert newcomers.is_newcomer(seat)
