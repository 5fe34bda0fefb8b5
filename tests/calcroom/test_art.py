"""The drawings of companions and robots."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import calcroom

ART = Path(calcroom.__file__).parent / "static/calcroom/art"
MOODS = {"companions": {"cheer", "think", "wave", "sleep"}, "robots": {"cheer", "beaten"}}
DRAWINGS = [path for kind in MOODS for path in sorted((ART / kind).glob("*.svg"))]
SHAPES = {"g", "use", "path", "circle", "ellipse", "rect"}
MOST_BYTES = 6500


def test_the_family_is_whole():
    assert [len(list((ART / kind).iterdir())) for kind in MOODS] == [14, 10]


@pytest.mark.parametrize("path", DRAWINGS, ids=lambda path: path.stem)
def test_a_drawing_is_small_and_whole_and_has_its_moods(path):
    text = path.read_text()
    parts = list(ElementTree.fromstring(text).iter())
    ids = [part.get("id") for part in parts if part.get("id")]
    classes = {name for part in parts for name in part.get("class", "").split()}
    tags = {part.tag.partition("}")[2] for part in parts}

    assert len(text) < MOST_BYTES
    assert tags <= {"svg", "style", "radialGradient", "stop", *SHAPES}  # No text, so no fonts.
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#?([^")]+)', text)) <= set(ids)
    for mood in MOODS[path.parent.name]:
        assert mood in ids
        assert mood in classes
        assert f"#{mood}:target~g .{mood}" in text

    still = re.sub(r"(?s)@media \(prefers-reduced-motion:no-preference\).*?\n}", "", text)
    assert "animation:" in text
    assert "animation:" not in still
