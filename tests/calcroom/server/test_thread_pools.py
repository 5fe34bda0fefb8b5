import asyncio
import threading
from collections import defaultdict
from functools import partial
from uuid import UUID

import pytest
from django.urls import get_resolver

from calcroom.middleware.limits import POOL_WAS_FULL
from calcroom.server.thread_pools import ResolvedHandler, ThreadPools, pool_for
from classroom.thread_pools import Pool
from tests.support.routes import CALLS

ID = UUID(int=1)
MOVES = f"/api/v1/games/{ID}/moves/"


def post_to(path, address="192.0.2.1", method="POST"):
    return {"REQUEST_METHOD": method, "PATH_INFO": path, "REMOTE_ADDR": address}


@pytest.mark.parametrize(
    ("method", "path", "pool"),
    [
        ("POST", MOVES, Pool.QUICK),
        ("POST", "/api/v1/sign-in/", Pool.QUICK),
        ("GET", "/api/v1/me/events/", Pool.QUICK),
        ("GET", "/teach/sign-in/", Pool.QUICK),
        ("POST", "/teach/sign-in/", Pool.PASSWORDS),
        ("POST", "/teach/account/", Pool.PASSWORDS),
        ("POST", "/welcome/token/", Pool.PASSWORDS),
        ("POST", "/api/v1/imports/", Pool.LISTS),
        ("POST", "/teach/classes/new/", Pool.LISTS),
        ("POST", f"/teach/classes/{ID}/students/", Pool.LISTS),
        ("GET", f"/teach/classes/{ID}/students/", Pool.QUICK),
        ("GET", "/api/v1/schema/", Pool.FILES),
        ("GET", f"/teach/classes/{ID}/paper/worksheets/", Pool.FILES),
        ("GET", f"/teach/classes/{ID}/families/print/", Pool.FILES),
    ],
)
def test_each_real_route_has_its_pool(method, path, pool):
    assert get_resolver().resolve(path)
    assert pool_for(post_to(path, method=method)) == pool


def test_every_download_is_made_on_the_pool_for_files():
    downloads = [call for call in CALLS if call.address.endswith((".csv", "xlsx", "json", ".pdf"))]
    paths = [call.address.format_map(defaultdict(lambda: ID)) for call in downloads]
    assert {pool_for(post_to(path, method="GET")) for path in paths} == {Pool.FILES}


@pytest.mark.parametrize(("path", "status", "times"), [(MOVES, 401, 1), ("/nowhere/\xff/", 404, 2)])
def test_a_url_with_a_view_is_resolved_once(db, rf, monkeypatch, path, status, times):
    asked, resolve = [], get_resolver().resolve
    monkeypatch.setattr(get_resolver(), "resolve", lambda path: asked.append(path) or resolve(path))
    request = rf.post(path)
    assert pool_for(request.environ) == Pool.QUICK
    assert (ResolvedHandler().get_response(request).status_code, len(asked)) == (status, times)


@pytest.mark.parametrize("take_turns", [True, False])
def test_a_move_passes_any_number_of_stuck_exports_and_passwords(take_turns):
    moved = threading.Event()

    async def all_at_once():
        run = ThreadPools(take_turns=take_turns).run
        slow = ["/teach/sign-in/", "/api/v1/imports/"] * 8 + ["/api/v1/classes/"]
        stuck = [run(post_to(path), lambda: moved.wait(5)) for path in slow]
        return await asyncio.gather(*stuck, run(post_to(MOVES, "192.0.2.2"), moved.set))

    assert asyncio.run(all_at_once()) == [True] * 17 + [None]


def test_one_address_can_queue_only_so_many_passwords():
    flood = [post_to("/teach/sign-in/") for _ in range(50)]
    elsewhere, later = post_to("/teach/sign-in/", "192.0.2.2"), post_to("/teach/sign-in/")
    pools = ThreadPools(take_turns=True)

    async def send_all():
        await asyncio.gather(*(pools.run(each, list) for each in [*flood, elsewhere]))
        await pools.run(later, list)

    asyncio.run(send_all())
    marks = [POOL_WAS_FULL in each for each in [*flood, elsewhere, later]]
    assert marks == [False] * 40 + [True] * 10 + [False] * 2
    assert not pools._waiting  # Or it would grow with every address ever seen.


@pytest.mark.parametrize("take_turns", [True, False])
@pytest.mark.parametrize(
    "sender",
    [
        lambda number: {"HTTP_COOKIE": f"other={number}; sessionid=eager"},
        lambda _number: {"HTTP_AUTHORIZATION": "Bearer eager"},
        lambda _number: {},
    ],
    ids=["child", "token", "stranger"],
)
def test_a_classmate_does_not_queue_behind_one_clients_flood(take_turns, sender):
    pools, served = ThreadPools(take_turns=take_turns), []
    requests = [post_to(MOVES) | sender(number) for number in range(50)]
    requests.append(post_to(MOVES) | {"HTTP_COOKIE": "sessionid=classmate"})

    async def send_all():
        await asyncio.gather(*(pools.run(each, partial(served.append, each)) for each in requests))

    asyncio.run(send_all())
    assert len(served) == 51
    assert served.index(requests[-1]) < 25
    assert not pools._shares


def test_children_who_share_an_address_do_not_each_wait_out_the_whole_queue():
    pools, served = ThreadPools(take_turns=True), []
    strangers = [post_to("/") for _ in range(8)]
    playing = [post_to(MOVES) | {"HTTP_COOKIE": f"sessionid={number}"} for number in range(20)]

    async def send_all():
        requests = strangers + playing
        await asyncio.gather(*(pools.run(each, partial(served.append, each)) for each in requests))

    asyncio.run(send_all())
    assert served[:8] == strangers


def test_a_clients_slow_request_lets_their_next_go_by(monkeypatch):
    monkeypatch.setattr("calcroom.server.thread_pools.LONGEST_HOLD", 0.01)
    run, paused = ThreadPools(take_turns=True).run, threading.Event()

    async def both():
        jobs = (lambda: paused.wait(5), paused.set)
        return await asyncio.gather(*(run(post_to(MOVES), job) for job in jobs))

    assert asyncio.run(both()) == [True, None]
