import asyncio
import threading
from uuid import uuid4

import pytest
from django.urls import resolve

from calcroom import lanes

ID = uuid4()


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
    moved, stuck = threading.Event(), []

    def django(environ, start_response):
        if environ["PATH_INFO"].endswith("/moves/"):
            moved.set()
        stuck.append(not moved.wait(5))
        start_response("200 OK", [])
        return []

    async def nothing(*message):
        pass

    async def all_at_once():
        application = lanes.in_lanes(django, take_turns=take_turns)
        paths = ["/teach/sign-in/", "/api/v1/imports/"] * 8 + ["/api/v1/games/1/moves/"]
        scope = {"type": "http", "method": "POST", "query_string": b"", "http_version": "1.1"}
        await asyncio.gather(*(application(scope | {"path": p}, nothing, nothing) for p in paths))

    asyncio.run(all_at_once())
    assert stuck == [False] * 17
