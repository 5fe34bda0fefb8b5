"""A program written against docs/openapi.yaml keeps working. The API may only gain."""

from copy import deepcopy

import pytest
import yaml
from drf_spectacular.generators import SchemaGenerator

from tests.support.processes import ROOT

_WORDS = {"description", "summary", "title", "example", "operationId", "tags"}


@pytest.fixture(scope="module")
def promised():
    return yaml.safe_load((ROOT / "docs/openapi.yaml").read_text("utf-8"))


def breaks(then, now, path=""):
    """Where something promised has gone or changed, or a request has come to need more."""
    if isinstance(then, dict) and isinstance(now, dict):
        if "Request" in path and set(now.get("required", ())) - set(then.get("required", ())):
            yield f"{path}/required"
        for key in then.keys() - (set() if path.endswith("/properties") else _WORDS):
            yield from breaks(then[key], now.get(key), f"{path}/{key}")
    elif isinstance(then, list) and isinstance(now, list):
        for each in then:
            if all(any(breaks(each, other, path)) for other in now):
                yield f"{path}/{each}"
    elif then != now:
        yield path


def test_the_api_still_offers_all_that_it_promised(promised):
    assert list(breaks(promised, SchemaGenerator().get_schema(public=True))) == []


@pytest.mark.parametrize(
    "damage",
    [
        lambda schema: schema["paths"].pop("/api/v1/sign-out/"),
        lambda schema: schema["components"]["schemas"]["Assignment"]["properties"].pop("title"),
        lambda schema: schema["components"]["schemas"]["ClassRequest"]["required"].append("level"),
        lambda schema: schema["paths"]["/api/v1/classes/"]["get"]["parameters"].pop(),
    ],
)
def test_a_break_is_noticed(promised, damage):
    changed = deepcopy(promised)
    damage(changed)
    assert len(list(breaks(promised, changed))) == 1
