from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules.calculation import Move, Position, engine, playing
from games.rules.calculation.position import rank_at
from games.rules.calculation.state import Finish, GiveUp, Hint, Place, Restart, SetShow, Setup, Undo
from games.rules.calculation.views import view
from games.rules.errors import OutOfTurnError, RefusedError
from tests.support.patience import SMALL_STARTS, can_be_won, played_at_random, shuffled

LAST_TWO = Position((11, 11, 11, 11))  # Needs 12 13, 11 13, 10 13 and 9 13.
STOCK = (13, 12, 9, 13, 11, 10, 13, 13)


class Game:
    def __init__(self, start=LAST_TWO, stock=STOCK, **settings):
        self.state, self.counted = engine.start(Setup("short", start, stock, 1, **settings)), []

    def do(self, kind, *details):
        self.state, counted = engine.apply(self.state, 0, kind(self.state.turn, *details))
        self.counted += counted
        return self

    def place(self, moves):
        for move in moves.split():
            self.do(Place, move)
        return self


def test_the_sequences():
    rows = [" ".join(str(rank_at(row, place, 13)) for place in range(13)) for row in range(4)]
    assert rows == [
        "1 2 3 4 5 6 7 8 9 10 11 12 13",
        "2 4 6 8 10 12 1 3 5 7 9 11 13",
        "3 6 9 12 2 5 8 11 1 4 7 10 13",
        "4 8 12 3 7 11 2 6 10 1 5 9 13",
    ]


@pytest.mark.parametrize(
    "fields",
    [
        {"heights": (0, 1, 1, 1)},
        {"heights": (1,) * 5},
        {"piles": ()},
        {"piles": ((1, 1, 1, 1), ())},
        {"drawn": 14},
        {"ranks": 12},
    ],
)
def test_a_position_that_cannot_exist(fields):
    with pytest.raises(ValueError, match=r"foundation|ranks"):
        Position(**fields)


@pytest.mark.parametrize("move", ["p0>p1", "p1>f0", "drawn>p7", "draw", "f0>p0", "", "drawn>f0 "])
def test_moves_that_are_refused(move):
    with pytest.raises(RefusedError):
        Game().place("drawn>p0").do(Place, move)


def test_an_ace_follows_the_queen_on_the_twos_row_so_the_game_is_not_stuck():
    position = Position((13, 6, 13, 13), ((13, 11, 9, 7, 5, 3, 1), (), (), ()))
    assert not position.in_stock
    assert not playing.is_stuck(position)
    assert playing.is_stuck(Position((13, 6, 13, 13), ((13, 11, 9, 7, 5, 1, 3), (), (), ())))


@given(st.sampled_from(SMALL_STARTS), st.integers(0, 2**32))
@settings(max_examples=40)
def test_stuck_and_forced_are_never_said_wrongly(start, seed):
    rng = Random(seed)
    for position, stock in played_at_random(start, shuffled(start, rng), 60, rng):
        assert position.in_stock.total() == len(stock)
        assert not (playing.is_stuck(position) and can_be_won(position, stock))
        if moves := playing.forced_finish(position):
            assert playing.play_out(position, stock, moves).is_won
            assert all(can_be_won(position.after(move), ()) for move in position.placements())


def test_finishing_is_not_offered_while_a_choice_could_lose():
    position = Position((10, 11, 13, 13), ((13, 13, 11, 12, 11), (), (), ()))
    assert can_be_won(position, ())
    assert playing.forced_finish(position) is None


def test_a_whole_game_with_the_last_moves_made_for_the_player():
    game = Game().place("drawn>p0 drawn>f0 drawn>f3 drawn>p0 drawn>f1 drawn>f2 drawn>p0")
    with pytest.raises(RefusedError):
        game.do(Finish)
    assert view(game.place("drawn>p0").state).can_finish
    assert (game.do(Finish).state.phase, game.state.placed) == ("won", 8)
    with pytest.raises(OutOfTurnError):
        game.do(Undo)


def test_undo_and_restart_never_reshuffle_and_reopen_a_lost_game():
    game = Game()
    first = game.state.position
    game.place("drawn>p0 " * 8)
    assert game.state.phase == "stuck"
    assert (game.do(Undo).state.phase, game.state.position.drawn) == ("playing", 13)
    assert game.do(Restart).state.position == first
    assert game.state.aids_used == {"undo": 1, "restart": 1}
    with pytest.raises(RefusedError):
        game.do(Undo)
    assert game.do(GiveUp).do(Undo, 0).state.phase == "playing"


def test_a_wrong_rank_moves_nothing_and_says_the_sum():
    game = Game(Position((13, 6, 13, 13)), (3, 1, 5, 7, 9, 11, 13), show="nothing")
    before = game.state.position
    assert game.place("drawn>f1").state.position == before
    assert str(game.state.miss) == "12 + 2 is 14. Take away 13: that row needs 1."
    assert [(each.offered, each.needed, each.wraps) for each in game.counted] == [(3, 1, True)]


def test_only_a_first_try_at_a_hidden_place_is_evidence():
    game = Game(show="nothing").place("drawn>f0 drawn>f0 drawn>p0 drawn>f0 drawn>f3")
    game.do(Undo).place("drawn>f3").do(SetShow, "next").do(SetShow, "nothing").place("drawn>f0")
    assert [(each.step, each.offered, each.needed) for each in game.counted] == [
        (1, 13, 12),
        (4, 9, 9),
    ]
    assert Game(show="next").place("drawn>f0 drawn>p0 drawn>f0").counted == []


def test_the_view_holds_neither_the_stock_nor_a_hidden_rank():
    one, other = Game(show="nothing"), Game(stock=(13, *reversed(STOCK[1:])), show="nothing")
    assert view(one.state) == view(other.state)
    assert {(row.next, row.sequence) for row in view(one.state).table.foundations} == {(None, None)}


@pytest.mark.parametrize("move", [(Undo,), (Restart,), (Hint,), (SetShow, "next")])
def test_an_aid_that_is_switched_off(move):
    with pytest.raises(RefusedError):
        Game(aids=(), may_change_show=False).place("drawn>p0").do(*move)


def test_a_move_reads_back_from_its_text():
    for text in ("draw", "drawn>f2", "drawn>p0", "p3>f1"):
        assert str(Move.read(text)) == text
