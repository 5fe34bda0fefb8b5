"""Guess which paper a school has from its time zone."""

from functools import cache
from importlib import resources
from typing import Final

from classroom.models import Classroom, FamilyBatch

_LETTER_COUNTRIES: Final = frozenset("BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split())  # noqa: SIM905
_OLD_LETTER_ZONES: Final = ("US/", "Canada/", "Mexico/", "Chile/")


def usual_paper(classroom: Classroom) -> str:
    zone = classroom.time_zone
    is_letter = zone in _letter_zones() or zone.startswith(_OLD_LETTER_ZONES)
    return FamilyBatch.Paper.LETTER if is_letter else FamilyBatch.Paper.A4


@cache
def _letter_zones() -> set[str]:
    table = resources.files("tzdata.zoneinfo").joinpath("zone.tab").read_text("utf-8")
    rows = (line.split("\t") for line in table.splitlines())
    return {row[2] for row in rows if row[0] in _LETTER_COUNTRIES}
