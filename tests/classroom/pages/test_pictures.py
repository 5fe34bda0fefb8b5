"""Pictures in place of words."""

import re

from django.template import Context, Template

from tests.support.processes import ROOT

SPRITE = ROOT / "templates/parts/pictures.html"
FOLDERS = ("activities", "calcroom", "templates")
NAMED = re.compile(
    r"""(?:\bpictured?\(|\{% pictured? |\b(?:mark|passPicture): |#picture-)"?([a-z-]+)\"""",
)


def render(words, **context):
    return Template('{% pictured "play" words %}').render(Context({"words": words, **context}))


def test_a_picture_keeps_its_words_as_text_and_other_classes_get_only_those(enrolment):
    assert render("<Go>", enrolment=enrolment) == render("<Go>") == "&lt;Go&gt;"
    enrolment.classroom.early_years = True
    for player in ("enrolment", "seat"):
        drawn = render("<Go>", **{player: enrolment})
        assert drawn.endswith('#picture-play"/></svg><span class="unseen">&lt;Go&gt;</span>')


def test_only_an_early_years_home_loads_pictures(enrolment, as_student):
    assert 'id="picture-' not in as_student.get("/").text
    assert "pictures" not in " ".join(re.findall("<link.*?>", as_student.get("/").text))
    enrolment.classroom.early_years = True
    enrolment.classroom.save()
    page = as_student.get("/").text
    drawn, used = (set(re.findall(f'{how}picture-([a-z-]+)"', page)) for how in ('id="', "#"))
    assert {"play", "shop", "steps"} < used < drawn


def test_every_picture_that_is_asked_for_is_drawn():
    files = [each for name in FOLDERS for each in (ROOT / name).rglob("*.*")]
    sources = [each.read_text("utf-8") for each in files if each.suffix in (".js", ".html")]
    asked = {name for source in sources for name in NAMED.findall(source)}
    drawn = set(re.findall('id="picture-([a-z-]+)"', SPRITE.read_text("utf-8")))
    assert {"play", "wait", "cross"} < asked <= drawn
