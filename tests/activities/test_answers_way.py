"""The files that docs/architecture.md lists for one answer are the ones that it runs through."""

import re
import sys
from functools import cache
from pathlib import Path

from classroom.reports import accuracy
from classroom.reports.scope import Scope
from tests.support.clients import Player
from tests.support.processes import ROOT

LAYERS = ["api", "activities", "classroom", "games"]
DECODER = Path("games/rules/encoding.py")  # It fills in the defaults of any class that it is given.


@cache
def source_of(filename):
    path = Path(filename)
    return path.relative_to(ROOT) if any(path.is_relative_to(ROOT / e) for e in LAYERS) else None


def calls_during(action):
    """Each pair of our files in which one calls the other."""
    calls = set()

    def note(frame, event, _):
        if event == "call" and (callee := source_of(frame.f_code.co_filename)):
            calls.add((source_of(frame.f_back.f_code.co_filename), callee))

    sys.setprofile(note)
    try:
        action()
    finally:
        sys.setprofile(None)
    return calls


def test_an_answer_goes_through_the_listed_files_and_never_back_up(
    classroom, assignment, as_student, deals
):
    deals.append(([3, 8, 1, 1, 1], 24))
    player = Player(as_student, assignment)
    calls = calls_during(lambda: (player.answer("3*8"), accuracy.within(Scope(classroom))))

    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    listed = re.findall(
        r"^\d+\. `(\S+)`", page.split("## One answer's way")[1].split("\n## ")[0], re.M
    )
    assert 0 < len(listed) <= 10
    assert set(map(Path, listed)) <= {callee for _, callee in calls}
    ours = [call for call in calls if call[0] not in (None, DECODER)]
    depths = [(call, [LAYERS.index(file.parts[0]) for file in call]) for call in ours]
    assert [call for call, (caller, callee) in depths if callee < caller] == []
