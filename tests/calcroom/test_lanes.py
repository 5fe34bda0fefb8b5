import asyncio
import threading
from uuid import UUID

import pytest
from django.urls import resolve

from calcroom import lanes

ID = UUID(int=1)


def post_to(path, address="192.0.2.1"):
    return {"REQUEST_METHOD": "POST", "PATH_INFO": path, "REMOTE_ADDR": address}


@pytest.mark.parametrize(
    ("method", "path", "lane"),
    [
        ("POST", f"/api/v1/games/{ID}/moves/", lanes.QUICK),
        ("POST", "/api/v1/sign-in/", lanes.QUICK),
        ("GET", "/teach/sign-in/", lanes.QUICK),
        ("POST", "/teach/sign-in/", lanes.PASSWORDS),
        ("POST", "/teach/account/", lanes.PASSWORDS),
        ("POST", "/welcome/token/", lanes.PASSWORDS),
        ("POST", "/api/v1/imports/", lanes.FILES),
        ("GET", "/api/v1/schema/", lanes.FILES),
        ("GET", f"/api/v1/classes/{ID}/answers.xlsx", lanes.FILES),
        ("GET", f"/api/v1/classes/{ID}/students/{ID}/data.json", lanes.FILES),
        ("GET", f"/teach/classes/{ID}/paper/worksheets/", lanes.FILES),
        ("GET", f"/teach/classes/{ID}/families/print/", lanes.FILES),
    ],
)
def test_each_real_route_has_its_lane(method, path, lane):
    assert resolve(path)
    assert lanes.lane_of(method, path) == lane


@pytest.mark.parametrize("take_turns", [True, False])
def test_a_move_passes_any_number_of_stuck_exports_and_passwords(take_turns):
    moved = threading.Event()

    async def all_at_once():
        run = lanes.Lanes(take_turns=take_turns).run
        slow = ["/teach/sign-in/", "/api/v1/imports/"] * 8 + ["/api/v1/classes/"]
        stuck = [run(post_to(path), lambda: moved.wait(5)) for path in slow]
        return await asyncio.gather(*stuck, run(post_to("/api/v1/games/1/moves/"), moved.set))

    assert asyncio.run(all_at_once()) == [True] * 17 + [None]


def test_one_address_can_queue_only_so_many_passwords():
    flood = [post_to("/teach/sign-in/") for _ in range(50)]
    elsewhere, later = post_to("/teach/sign-in/", "192.0.2.2"), post_to("/teach/sign-in/")

    async def send_all():
        run = lanes.Lanes(take_turns=True).run
        await asyncio.gather(*(run(each, list) for each in [*flood, elsewhere]))
        await run(later, list)

    asyncio.run(send_all())
    marks = [lanes.WAS_FULL in each for each in [*flood, elsewhere, later]]
    assert marks == [False] * 40 + [True] * 10 + [False] * 2
