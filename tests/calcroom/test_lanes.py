import asyncio
import threading
from uuid import UUID

import pytest
from django.urls import resolve

from calcroom import lanes

ID = UUID(int=1)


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
        stuck = [run("POST", path, lambda: moved.wait(5)) for path in slow]
        return await asyncio.gather(*stuck, run("POST", "/api/v1/games/1/moves/", moved.set))

    assert asyncio.run(all_at_once()) == [True] * 17 + [None]
