"""Who must wait before trying a PIN, worked out from the last day's wrong ones.

A browser is familiar if the class has used it, and otherwise new. A familiar one waits only for its
own mistakes, so no stranger can shut it out. docs/deployment/access.md has the arithmetic.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Final
from uuid import UUID

from django.db.models import QuerySet

from classroom.models import WrongPin
from db.prepared import prepared

DAY: Final = timedelta(hours=24)
LONGEST_PAUSE_MINUTES: Final = 60

FREE_ON_A_BROWSER: Final = 10
FREE_FOR_A_CHILD: Final = 5  # On new browsers, as is the next.
MOST_FOR_A_CLASS: Final = 45


@dataclass(frozen=True, slots=True)
class Waits:
    """In seconds. `wrong` is oldest first."""

    wrong: list[WrongPin]
    now: datetime

    def before_trying(self, student: UUID, browser: str, is_familiar: bool) -> float:
        if is_familiar:
            return self.of_browser(browser)
        return max(self.of_browser(browser), self.of_child(student), self.of_class())

    def of_browser(self, browser: str) -> float:
        own = [each for each in self.wrong if each.browser == browser]
        return self._doubling(own, FREE_ON_A_BROWSER)

    def of_child(self, student: UUID) -> float:
        own = [each for each in self._on_new_browsers() if each.student_id == student]
        return self._doubling(own, FREE_FOR_A_CHILD)

    def of_class(self) -> float:
        wrong = self._on_new_browsers()
        if len(wrong) < MOST_FOR_A_CLASS:
            return 0
        return self._until(wrong[-MOST_FOR_A_CLASS].made_at + DAY)

    def anyone_has_one(self) -> bool:
        return bool(
            self.of_class()
            or any(map(self.of_child, {each.student_id for each in self._on_new_browsers()}))
            or any(map(self.of_browser, {each.browser for each in self.wrong}))
        )

    def _on_new_browsers(self) -> list[WrongPin]:
        return [each for each in self.wrong if not each.is_familiar]

    def _doubling(self, wrong: list[WrongPin], free: int) -> float:
        if len(wrong) < free:
            return 0
        minutes = min(2 ** (len(wrong) - free), LONGEST_PAUSE_MINUTES)
        return self._until(wrong[-1].made_at + timedelta(minutes=minutes))

    def _until(self, end: datetime) -> float:
        return max((end - self.now).total_seconds(), 0)


def in_class(classroom: UUID, now: datetime) -> Waits:
    return Waits([each for each in _wrong_pins(classroom) if each.made_at > now - DAY], now)


@prepared
def _wrong_pins(classroom: UUID) -> QuerySet[WrongPin]:
    """By its children, so that they follow a class that is carried forward."""
    return WrongPin.objects.filter(student__enrolments__classroom=classroom).order_by("made_at")
