import pytest
from django.http import HttpResponse

from calcroom.middleware.pages import CompressScripts


@pytest.mark.parametrize(
    ("path", "encoding"),
    [
        ("/static/calcroom/css/base.css", "gzip"),
        ("/static/any_activity/js/main.js", "gzip"),
        ("/translations.js", "gzip"),
        ("/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js", None),
        ("/teach/", None),
        ("/api/v1/classes/", None),
    ],
)
def test_only_our_own_scripts_and_styles_are_compressed(rf, path, encoding):
    middleware = CompressScripts(lambda request: HttpResponse("long enough " * 100))
    response = middleware(rf.get(path, headers={"Accept-Encoding": "gzip"}))
    assert response.get("Content-Encoding") == encoding
