"""Replies for static files, repeated without Django."""

import asyncio
import gzip

import httpx
import pytest

from calcroom.server import buffering, static_files
from calcroom.server.thread_pools import ResolvedHandler, ThreadPools

SCRIPT = "/static/calcroom/js/home.js"


@pytest.fixture
def asked():
    """The paths that reached Django."""
    return []


@pytest.fixture
def get(asked, db):
    handler = ResolvedHandler()

    def django(environ, start_response):
        asked.append(environ["PATH_INFO"])
        return handler(environ, start_response)

    site = static_files.kept_in_memory(buffering.from_wsgi(django, ThreadPools(take_turns=False)))

    async def send(path, headers):
        request = httpx.Request("GET", f"http://testserver{path}", headers=headers)
        response = await httpx.ASGITransport(site).handle_async_request(request)
        response.raw = b"".join([piece async for piece in response.aiter_raw()])
        return response

    async def get(path, at_once=1, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        return (await asyncio.gather(*(send(path, headers) for _ in range(at_once))))[-1]

    return lambda *arguments, **headers: asyncio.run(get(*arguments, **headers))


def test_each_form_of_a_file_is_made_once(get, asked):
    for _ in range(2):
        plain, zipped = get(SCRIPT, at_once=5), get(SCRIPT, accept_encoding="gzip, br")
        assert b"me/events/" in plain.raw
        assert gzip.decompress(zipped.raw) == plain.raw
    assert asked == [SCRIPT, SCRIPT]


def test_only_a_browser_that_has_the_file_is_told_that_it_is_unchanged(get):
    whole = get(SCRIPT, if_none_match='"older"', if_modified_since="Fri, 01 Jan 2100 00:00:00 GMT")
    assert whole.status_code == 200
    unchanged = get(SCRIPT, if_none_match=whole.headers["etag"])
    assert (unchanged.status_code, unchanged.raw) == (304, b"")
    assert unchanged.headers["cache-control"] == whole.headers["cache-control"]
    assert get(SCRIPT).raw == whole.raw


def test_translations_are_kept_by_language(get, asked):
    english, spanish, again = (
        get(f"/translations.js?language={code}&for=children", accept_language="fr").raw
        for code in ("en", "es", "es")
    )
    assert english != spanish == again
    assert len(asked) == 2


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        ("/static/calcroom/js/none.js", {}),
        ("/static/v-0123456789/calcroom/js/home.js", {}),
        (f"{SCRIPT}?any", {}),
        ("/translations.js", {}),
        (SCRIPT, {"range": "bytes=0-9"}),
        (SCRIPT, {"x_forwarded_proto": "http"}),
    ],
)
def test_anything_else_goes_to_django_every_time(get, asked, path, headers):
    get(SCRIPT)
    get(path, **headers)
    get(path, **headers)
    assert len(asked) == 3
