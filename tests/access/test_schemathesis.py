"""Schemathesis makes requests from the schema, and real ids take them past the 404s."""

import re
from dataclasses import replace
from uuid import UUID

import pytest
import schemathesis
from drf_spectacular.generators import SchemaGenerator
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from classroom.activity import ACTIVITIES
from tests.support.fuzzing import EXAMPLES, IS_LONG, no_server_error
from tests.support.routes import CALLS
from tests.support.school import UUIDS

REAL_IDS = {name: name for name in ("classroom", "student", "assignment", "session")}
REAL_IDS |= {"students": "student", "swap_with": "student"}


def shape_of(address):
    return re.sub(r"\{\w+\}", "{}", address)


def with_real_ids(value, name=None):
    if isinstance(value, dict):
        return {key: with_real_ids(each, key) for key, each in value.items()}
    if isinstance(value, list):
        return [with_real_ids(each, name) for each in value]
    is_an_id = name in REAL_IDS and UUIDS.fullmatch(str(value).lower())
    return f"{{{REAL_IDS[name]}}}" if is_an_id else value


def operations_with_input():
    """The table's calls that take a body or a query. Many share a query, so a quick run has one."""
    schema = schemathesis.openapi.from_dict(SchemaGenerator().get_schema(public=True))
    calls, queries = {(call.method, call.address): call for call in CALLS}.values(), set()
    for operation in (found.ok() for found in schema.get_all_operations()):
        query = frozenset(each.name for each in operation.query)
        if operation.body or (query and (IS_LONG or query not in queries)):
            queries.add(query)
            route = (operation.method.upper(), shape_of(operation.path))
            yield from ((e, operation) for e in calls if (e.method, shape_of(e.address)) == route)


def calls_like(call, operation):
    path = {each.name: str(UUID(int=0, version=4)) for each in operation.path_parameters}
    modes = list(GenerationMode) if IS_LONG else [GenerationMode.POSITIVE]
    cases = st.one_of(operation.as_strategy(mode, path_parameters=path) for mode in modes)

    def from_case(case, kind):
        data = case.query if call.method == "GET" else case.body
        if call.address.endswith("/moves/") and isinstance(data, dict):
            data = {**data, **call.data, "type": kind}  # The schema cannot say whose turn it is.
        is_json = isinstance(data, dict | list | str | int | float)
        return replace(call, data=with_real_ids(data) if is_json else {})

    return st.builds(
        from_case,
        cases,
        st.sampled_from(
            list(ACTIVITIES["calculation" if "turn" in call.data else "calculae"].moves)
        ),
    )


@pytest.mark.slow
@pytest.mark.django_db
def test_schemathesis_finds_no_server_error(school):
    @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=HealthCheck)
    @given(data=st.data())
    def search(calls, data):
        send(data.draw(calls))

    with no_server_error(school) as send:
        for call, operation in operations_with_input():
            search(calls_like(call, operation))
