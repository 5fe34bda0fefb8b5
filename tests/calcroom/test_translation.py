import os
import shutil
import subprocess
import sys

from django.utils import translation

from tests.support.clients import Player
from tests.support.processes import ROOT, program


def test_marked_strings_can_be_extracted(tmp_path):
    program("xgettext")
    for folder in ("api", "calcroom/static", "classroom", "games", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / "source" / folder)
    (tmp_path / "source/locale").mkdir()
    for domain, sentences in {
        "django": ["Close your bracket with a ).", "Tap your name", "Times tables"],
        "djangojs": ["Pick a card.", "Nobody has played yet", "Your best is %(best)s."],
    }.items():
        command = [
            sys.executable,
            "-c",
            "import django.core.management as m; m.execute_from_command_line()",
        ]
        arguments = ["makemessages", "-l", "es", "-d", domain]
        subprocess.run(
            [*command, *arguments],
            cwd=tmp_path / "source",
            env={"PATH": os.environ["PATH"]},
            check=True,
        )
        catalog = (tmp_path / f"source/locale/es/LC_MESSAGES/{domain}.po").read_text("utf-8")
        assert all(f'msgid "{sentence}"' in catalog for sentence in sentences)


def test_the_rules_own_sentences_are_translated(as_student, assignment, monkeypatch):
    catalog = translation.trans_real.translation("en")
    monkeypatch.setattr(catalog, "gettext", lambda text: text.replace("You have no", "No tienes"))
    response = Player(as_student, assignment).send({"type": "answer", "expression": "20+20"})
    assert response.json()["detail"] == "No tienes 20 card."
