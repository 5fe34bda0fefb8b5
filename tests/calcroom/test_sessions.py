"""Live sessions on a real server, with its worker, its clock and its event streams."""

import json
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.support.processes import Server, listening, wait_until
from tests.support.rooms import Pupil, Room, best_move

NAMES = [f"Student {number}" for number in range(31)]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("sessions")) as server:
        yield server.start(), server.teacher()


def room_of(site, count, **settings):
    return Room(site[0], NAMES[:count], site[1], mode="tables", **settings)


def at_once(action, items):
    line = threading.Barrier(len(items))

    def run(item):
        line.wait()
        return action(item)

    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(run, items))


def test_of_simultaneous_calls_exactly_one_holds_the_hand(site):
    room = room_of(site, 4)
    owner, *others = room.started()
    for _ in range(3):
        owner.game("choosing")
        owner.play({"type": "pass"})
        for each in others:
            each.answer()
        game = owner.game()
        call = {"type": "call", "owner": game["seat"]}
        replies = at_once(lambda each: each.send(call, game), others)  # noqa: B023
        assert sorted(reply.status_code for reply in replies) == [200, 409, 409]
        [holder] = (each for each, r in zip(others, replies, strict=True) if r.is_success)
        offer = owner.game()["offer"]
        assert offer["caller"] == holder.game()["seat"]
        assert (
            holder.play({**best_move(game | offer), "owner": game["seat"]})["outcome"] == "correct"
        )


def test_an_answer_sent_three_times_counts_once_and_does_not_close_the_round(site):
    room = room_of(site, 3)
    first, *others = room.started()
    game = first.game()
    move = best_move(game)
    replies = at_once(lambda _: first.send(move, game, "same").json(), range(3))
    assert replies[0] == replies[1] == replies[2]
    assert first.send(move, game).status_code == 409
    seen = others[0].game()
    assert (seen["round"], seen["phase"]) == (1, "choosing")
    assert sum(seat["has_chosen"] for seat in seen["seats"]) == 1
    for each in others:
        each.answer()
    assert [each["rounds"] for each in room.figures()] == [1, 1, 1]


def test_31_simultaneous_answers_give_the_same_totals_live_and_after_a_reload(site):
    room = room_of(site, 31)
    pupils = room.started()
    games = {each: each.game() for each in pupils}
    moves = {each: best_move(game) for each, game in games.items()}
    assert Counter(Counter(game["id"] for game in games.values()).values()) == {4: 7, 3: 1}
    with listening(room.teacher, f"{room.class_path}events/") as hear:
        replies = at_once(lambda each: each.send(moves[each], games[each]).json(), pupils)
        won = [
            len((r["game"]["choice"] or r["game"]["last_round"]["play"])["scored"]) for r in replies
        ]
        assert hear() == "progress"
        live = room.read("console")
    assert {reply["outcome"] for reply in replies} == {"correct"}
    assert live["class_total"] == room.read("projector")["class_total"] == sum(won)
    totals = {each["id"]: each["total"] for each in live["students"]}
    reloaded = [Pupil(room, record).join() for record in room.students]
    assert (
        [each["game"]["score"] for each in reloaded]
        == [totals[s["id"]] for s in room.students]
        == won
    )
    assert {each["class_total"] for each in reloaded} == {sum(won)}
    assert {(each["solved"], each["rounds"]) for each in room.figures()} == {(1, 1)}


def cards_in(value):
    if isinstance(value, dict) and "suit" in value:
        return {(value["rank"], value["suit"])}
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return set().union(*map(cards_in, inner))


def test_nothing_holds_another_players_hand_before_the_reveal(site):
    room = room_of(site, 4, style="classic")  # One deck, so a card says whose it is.
    watcher, *others = room.started()
    game = watcher.game()
    with listening(watcher.client) as hear:
        moves = [best_move(each.game()) for each in others[:2]]
        for each, move in zip(others, moves, strict=False):
            after = each.play(move)["game"]
            *said, seconds = hear().split()
            assert said == ["chose", game["id"], str(after["version"]), str(after["seat"])]
            assert float(seconds) == 180
    answers = [
        watcher.join(),
        watcher.place(),
        watcher.client.get(f"games/{game['id']}/").json(),
        watcher.client.get(f"games/{game['id']}/rounds/").json(),
        watcher.play({"type": "pass"}),
        room.read("projector"),
    ]
    assert cards_in(answers) == cards_in(game["hand"])
    text = json.dumps(answers, ensure_ascii=False)
    assert not any(move["expression"] in text for move in moves if "expression" in move)
    assert watcher.client.get(f"{room.path}console/").status_code == 404
    others[2].play({"type": "pass"})
    assert cards_in(watcher.game()) > cards_in(game["hand"])


def test_the_servers_own_clock_moves_a_table_on(site):
    one, _ = room_of(site, 2, last_seconds=1).started()
    one.answer()
    wait_until(lambda: one.game()["round"] == 2)
    assert [play["outcome"] for play in one.game()["last_round"]["plays"]].count("sat_out") == 1


def test_one_person_cannot_hold_every_stream(site):
    [one] = room_of(site, 1).arrive()
    with ExitStack() as streams:
        for _ in range(8):
            streams.enter_context(listening(one.client))
        assert one.client.get("me/events/").json()["code"] == "throttled"

    def may_listen():
        with one.client.stream("GET", "me/events/") as response:
            return response.is_success

    wait_until(may_listen)
