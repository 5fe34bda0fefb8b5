"""Time requests to a running site, and count the queries behind them."""

from collections.abc import Mapping, Sequence
from statistics import median, quantiles
from time import perf_counter

import httpx

from benchmarks.site import HOST, Site


def client_for(site: Site, headers: Mapping[str, str], prefix: str = "") -> httpx.Client:
    url = f"http://{HOST}:{site.port}{prefix}"
    return httpx.Client(base_url=url, headers=headers, timeout=600, trust_env=False)


def milliseconds_to_get(client: httpx.Client, address: str) -> float:
    began = perf_counter()
    client.get(address).raise_for_status()
    return 1000 * (perf_counter() - began)


def median_and_p95(times: Sequence[float]) -> str:
    """As two cells of a table."""
    return f"{median(times):.0f} | {quantiles(times, n=20)[-1]:.0f}"


def count_queries(address: str, headers: Mapping[str, str]) -> int:
    """It asks in this process, where Django must be set up on the site's data."""
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    with CaptureQueriesContext(connection) as queries:
        assert Client(headers={"Host": HOST, **headers}).get(address).status_code == 200
    return len(queries)
