import json
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games.dealers.classic import deal_classic
from games.rules.calculae import apply, outcome, start, view
from games.rules.calculae.moves import (
    Answer,
    Call,
    Deal,
    Decline,
    Join,
    Leave,
    Move,
    Pass,
    Steps,
    Stop,
    TimeOut,
)
from games.rules.calculae.state import Setup, State
from games.rules.cards import DECK, JOKER
from games.rules.encoding import from_json, to_json
from games.rules.errors import MoveError, OutOfTurnError, RefusedError
from games.rules.expression.parsing import steps_of
from tests.support.deals import hand_of


def random_move(state, rng):
    if state.phase == "dealing":
        return None, deal_classic(state, rng)
    number, seat = state.round.number, rng.randrange(len(state.round.hands))
    owner = state.offer.owner if state.offer else None
    hand = state.round.hands[seat if owner is None else owner]
    if not hand.cards:
        return seat, Pass(number)
    a, b = (1 if card.rank == JOKER else card.rank for card in hand.cards[:2])
    options = [Pass(number), Answer(number, f"{a}+{b}", owner), Answer(number, "99", owner)]
    if hand.way:
        options += [Answer(number, hand.way, owner), Steps(number, steps_of(hand.way), owner)]
    if state.offer:
        options += [Call(number, owner), Call(number, owner), Decline(number, owner)]
    return (None, TimeOut(number)) if rng.random() < 0.04 else (seat, rng.choice(options))


def random_seating(state, rng):
    free = [seat for seat in range(len(state.players) + 1) if seat not in state.present]
    options = [Join(state.this_round, rng.choice(free))] * (len(state.present) < 4)
    options += [Leave(state.this_round, rng.choice(state.present))] * (len(state.present) > 1)
    return None, Stop(state.this_round) if rng.random() < 0.05 else rng.choice(options)


def random_game(seats, seed, churn=0):
    rng, state = Random(seed), start(Setup(seats))
    while state.phase != "finished":
        seat, move = (random_seating if rng.random() < churn else random_move)(state, rng)
        with suppress(MoveError):
            state, _ = apply(state, seat, move)
            yield seat, move, state


def through_json(value, kind):
    return from_json(json.loads(json.dumps(to_json(value))), kind)


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "churn"), [(1, 0), (2, 0), (3, 0), (4, 0), (2, 0.2), (4, 0.2)])
@given(seed=st.integers(0, 2**32))
@settings(max_examples=12)
def test_random_classic_games_conserve_cards_and_replay(seats, churn, seed):
    log, results = [], []
    for seat, move, state in random_game(seats, seed, churn):
        log.append((seat, through_json(move, Move)))
        results += [move.result] if isinstance(move, Deal) else []
        with_players = [card for each in state.players for card in each.held + each.score_pile]
        assert Counter([*state.draw_pile, *state.discards, *with_players]) == Counter(DECK)
        assert all(view(state, seat).seat == seat for seat in range(len(state.players)))
        assert sorted([*results, *state.result_pile]) == list(range(1, 30))
    replayed = start(Setup(seats))
    for seat, move in log:
        replayed, _ = apply(replayed, seat, move)
    assert replayed == state == through_json(state, State)
    assert seats > 1 or state.rounds_played == 10
    needed = sum(5 - len(state.players[seat].held) for seat in state.present)
    assert len(state.draw_pile) < needed or not state.result_pile or state.was_stopped


class Table:
    """Every seat holds 3 8 2 4 12 for a Result of 24, and starts with the given score."""

    def __init__(self, seats, score=0, rounds=2, **rules):
        state = start(Setup(seats, rounds, **rules))
        players = tuple(replace(each, score_pile=DECK[:score]) for each in state.players)
        self.state = replace(state, players=players)
        self.do(None, Deal(1, 24, (hand_of([3, 8, 2, 4, 12], 24),) * seats))

    def do(self, seat, move):
        self.state, self.events = apply(self.state, seat, move)
        return self

    @property
    def scores(self):
        return [seat.score for seat in view(self.state, 0).seats]


def test_choices_stay_secret_until_the_last_one():
    right, passed = Table(2).do(0, Answer(1, "3*8")), Table(2).do(0, Pass(1))
    assert view(right.state, 1) == view(passed.state, 1)
    assert right.events == ()
    assert right.do(1, Answer(1, "12+8+4")).scores == [2, 3]


def test_view_holds_no_solution_while_the_round_is_open():
    table = Table(2).do(0, Pass(1)).do(1, Pass(1))
    assert table.state.phase == "calling"
    assert table.state.round.hands[0].way not in repr(view(table.state, 1))


def test_cards_not_scored_go_back_at_a_table_and_are_discarded_in_solitaire():
    table = Table(2).do(0, Answer(1, "3*8")).do(1, Answer(1, "3+8"))
    assert [len(player.held) for player in table.state.players] == [3, 5]
    assert Table(1).do(0, Answer(1, "3*8")).state.players[0].held == ()


@pytest.mark.parametrize(("score", "penalty", "left"), [(5, True, 2), (2, True, 0), (5, False, 5)])
def test_penalty(score, penalty, left):
    assert Table(1, score, penalty=penalty).do(0, Answer(1, "3+8")).scores == [left]


def test_a_pass_costs_nothing_and_a_refusal_changes_nothing():
    table = Table(1, score=4)
    with pytest.raises(RefusedError, match="no 6 card"):
        table.do(0, Answer(1, "6*4"))
    assert table.do(0, Pass(1)).scores == [4]


def test_first_call_holds_the_hand_and_others_may_call_after_it_fails():
    table = Table(3, score=4).do(0, Pass(1)).do(1, Answer(1, "3*8")).do(2, Answer(1, "3*8"))
    table.do(1, Call(1, owner=0))
    for seat, move in [(2, Call(1, 0)), (0, Call(1, 0)), (2, Answer(1, "3*8", owner=0))]:
        with pytest.raises(OutOfTurnError):
            table.do(seat, move)
    table.do(1, Answer(1, "3+8", owner=0))
    with pytest.raises(OutOfTurnError):
        table.do(1, Call(1, owner=0))
    table.do(2, Call(1, owner=0)).do(2, Answer(1, "12+8+4", owner=0))
    assert table.scores == [4, 4 + 2 - 3, 4 + 2 + 3]
    assert len(table.state.players[0].held) == 2
    assert table.state.phase == "dealing"


def test_penalty_applies_after_the_rounds_own_gains():
    table = Table(2).do(0, Pass(1)).do(1, Answer(1, "3+8"))
    assert table.do(1, Call(1, 0)).do(1, Answer(1, "(12-8+2)*4", owner=0)).scores == [0, 4 - 3]


def test_passed_hands_are_offered_in_seat_order_until_declined_or_timed_out():
    table = Table(3).do(2, Pass(1)).do(1, Answer(1, "3*8")).do(0, Pass(1))
    assert table.state.offer.owner == 0
    assert table.do(1, Decline(1, 0)).do(2, Decline(1, 0)).state.offer.owner == 2
    assert table.do(None, TimeOut(1)).state.phase == "dealing"


def test_a_lapsed_call_is_a_failed_attempt():
    table = Table(2, score=4).do(0, Pass(1)).do(1, Answer(1, "3*8")).do(1, Call(1, 0))
    assert table.do(None, TimeOut(1)).scores == [4, 3]


def test_a_player_who_times_out_has_no_penalty_and_their_hand_is_not_offered():
    table = Table(2, score=4).do(1, Answer(1, "3*8")).do(None, TimeOut(1))
    assert (table.state.phase, table.scores) == ("dealing", [4, 6])
    assert table.state.players[0].outcomes == ("sat_out",)


def test_calls_can_be_switched_off():
    assert Table(2, calls=False).do(0, Pass(1)).do(1, Pass(1)).state.phase == "dealing"


def test_a_tie_is_a_shared_win():
    table = Table(3, rounds=1).do(0, Answer(1, "3*8")).do(1, Answer(1, "3+8"))
    assert outcome(table.state) is None
    assert outcome(table.do(2, Answer(1, "12*2")).state).winners == (0, 2)


@pytest.mark.parametrize("move", [Pass(0), Pass(1), Pass(2)])
def test_a_seat_moves_once_and_only_in_the_open_round(move):
    with pytest.raises(OutOfTurnError):
        Table(2).do(0, Pass(1)).do(0, move)


def test_a_classic_deal_must_come_from_the_piles():
    state = start(Setup(2))
    with pytest.raises(ValueError, match="draw pile"):
        apply(state, None, Deal(1, 24, (hand_of([3, 8, 2, 4, 12], 24),) * 2))


def test_a_newcomer_watches_this_round_and_is_dealt_into_the_next():
    table = Table(2).do(None, Join(1, 2))
    assert view(table.state, 2).hand == ()
    with pytest.raises(OutOfTurnError, match="next round"):
        table.do(2, Pass(1))
    assert table.do(0, Pass(1)).do(1, Answer(1, "3*8")).state.offer.waiting == (1,)
    table.do(1, Decline(1, 0)).do(None, Deal(2, 24, (hand_of([3, 8, 2, 4, 12], 24),) * 3))
    assert table.do(2, Pass(2)).state.round.yet_to_choose == (0, 1)


def test_leaving_frees_the_table_and_keeps_an_answer_already_handed_in():
    table = Table(3).do(0, Answer(1, "3*8")).do(None, Leave(1, 0)).do(1, Answer(1, "12*2"))
    assert table.do(None, Leave(1, 2)).scores == [2, 2, 0]
    assert table.state.phase == "dealing"


def test_a_caller_who_is_moved_away_pays_no_penalty_and_one_who_gives_up_does():
    table = Table(3, score=4).do(0, Pass(1)).do(1, Answer(1, "3*8")).do(2, Answer(1, "3*8"))
    table.do(1, Call(1, 0)).do(None, Leave(1, 1)).do(2, Call(1, 0)).do(2, Decline(1, 0))
    assert table.scores == [4, 6, 3]
    assert table.state.last_round.forfeits == (0, 0, 3)


def test_stopping_scores_what_was_handed_in():
    table = Table(3).do(0, Answer(1, "3*8")).do(1, Pass(1)).do(None, Stop(1))
    assert outcome(table.state).scores == (2, 0, 0)
    assert [event.play.outcome for event in table.events[:3]] == ["correct", "passed", "sat_out"]
