"""How an activity adds fields of its own to a shared report.

The report has a list of `parts`. The API shows their fields beside the report's own, and the
defaults of any part that is missing, so that every answer has the same shape.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import TypeVar

_Part = TypeVar("_Part", bound=type)

PARTS_OF: defaultdict[type, list[type]] = defaultdict(list)


def part_of(report: type) -> Callable[[_Part], _Part]:
    def mark(part: _Part) -> _Part:
        PARTS_OF[report].append(part)
        return part

    return mark
