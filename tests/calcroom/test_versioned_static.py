"""Addresses that let a browser keep a static file until the next upgrade."""

import re
from pathlib import Path

import pytest
from django.templatetags.static import static

from calcroom import versioned_static

SCRIPT = "calcroom/js/home.js"
LIBRARY = "drf_spectacular_sidecar/swagger-ui-dist/swagger-ui.css"


def test_only_todays_address_may_be_kept_for_good(client):
    paths = static(SCRIPT), f"/static/{SCRIPT}", f"/static/v-0123456789/{SCRIPT}"
    replies = [client.get(path) for path in paths]
    assert len({reply.getvalue() for reply in replies}) == 1
    ages = [re.findall(r"max-age=(\d+)", reply["Cache-Control"]) for reply in replies]
    assert ages == [["31536000"], ["60"], ["60"]]


@pytest.mark.parametrize("name", ["calcroom/js/none.js", LIBRARY])
def test_a_missing_file_is_not_kept(client, db, name):
    reply = client.get(f"{static('')}{name}")
    assert (reply.status_code, reply["Cache-Control"]) == (404, "no-store")


def test_a_library_keeps_its_plain_address():
    assert static(LIBRARY) == f"/static/{LIBRARY}"


def test_any_change_to_a_file_makes_a_new_version(settings, tmp_path):
    versions = []
    settings.STATICFILES_DIRS = [tmp_path]
    for text in ("a", "b", "a"):
        (tmp_path / "new.js").write_text(text)
        versions.append(versioned_static.version.__wrapped__())
    assert versions[0] == versions[2] != versions[1]


def test_no_template_names_a_file_without_its_version():
    """A script that is loaded from two addresses runs twice."""
    root = Path(versioned_static.__file__).parents[1]
    templates = [*root.glob("templates/**/*.html"), *root.glob("activities/**/*.html")]
    assert len(templates) > 100
    assert [
        each for each in templates if re.search("static_prefix|/static/", each.read_text())
    ] == []
