"""Games that a release stored replay to the same states, outcomes and views.

tests/recording/games.py played them. A recording is never changed.
"""

import json
from typing import get_args

import pytest

from activities.calculae import play
from activities.calculation import play as puzzle_moves
from activities.flip import play as flip_moves
from classroom.models import Seat
from games import stores
from games.models import Game, Move
from games.rules.calculation.variants import VARIANTS
from games.rules.encoding import to_json
from games.store import Store
from games.stores import calculae_games, flip_games, puzzle_games
from tests.support.released import RELEASED, as_seen, assert_holds, outcome_of

RECORDINGS = {
    path.stem: [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    for path in sorted(RELEASED.glob("games/*.jsonl"))
}
ENGINES = {
    "calculae": (calculae_games, play),
    "calculation": (puzzle_games, puzzle_moves),
    "facts": (flip_games, flip_moves),
}


def stored(head, log):
    fields = {name: head[name] for name in ("kind", "rules_version", "setup", "state")}
    game = Game.objects.create(move_count=len(log), **fields)
    Move.objects.bulk_create(
        Move(
            game=game,
            sequence=number,
            key=str(number),
            **{name: line[name] for name in ("seat", "body", "settled_at")},
        )
        for number, line in enumerate(log, 1)
    )
    return game


def as_json(state):
    return json.loads(json.dumps(to_json(state)))


@pytest.mark.parametrize("name", RECORDINGS)
def test_a_recorded_game_replays_the_same(classroom, name):
    head, *log = RECORDINGS[name]
    game, (store, service) = stored(head, log), ENGINES[head["kind"]]
    seats = [
        Seat.objects.create(game=game, number=number, mode=head["mode"], classroom=classroom)
        for number in range(1 + max(line["seat"] or 0 for line in log))
    ]
    assert_holds(as_json(store.state_of(game)), head["state"], "stored")
    assert_holds(as_json(store.replayed(game)), head["state"], "replayed")
    for view in head["last_views"]:
        seat = seats[view.get("seat", 0)]
        assert_holds(as_seen(seat.activity.view(seat)), view, "last view")

    # A repeated key is answered by replaying the log to where that move ended.
    for number, (line, (seat, move)) in enumerate(zip(log, store.log(game), strict=True), 1):
        if "outcome" in line:
            reply = service.make_move(seats[seat], move, str(number))
            assert outcome_of(reply) == line["outcome"], f"move {number}"
            assert_holds(as_seen(reply.game), line.get("view", {}), f"move {number}")


@pytest.mark.parametrize("kind", ENGINES)
def test_every_kind_of_move_has_a_recording_under_the_present_rules(kind):
    store, _ = ENGINES[kind]
    recorded = {
        line["body"]["type"]
        for head, *log in RECORDINGS.values()
        if (head["kind"], head["rules_version"]) == (kind, store.version)
        for line in log
    }
    assert recorded == {move.__struct_config__.tag for move in get_args(store.types[2])}


def test_every_game_has_its_recordings_replayed():
    assert {each.kind for each in vars(stores).values() if isinstance(each, Store)} == {*ENGINES}


def test_every_variant_of_calculation_has_a_recording():
    assert {head["setup"].get("variant") for head, *_ in RECORDINGS.values()} >= set(VARIANTS)
