"""Slow the guessing of class codes and PINs, when the guesser may share a school's one address.

Someone who is out of guesses must get the same answer for a right guess as for a wrong one, or
they would just carry on. So each rule here says who is let by without being taken for the guesser.
"""

from collections.abc import Hashable
from typing import Final
from uuid import UUID

from django.http import HttpRequest

from classroom.accounts import visitors
from classroom.accounts.throttles import Allowance, Timers
from classroom.models import Classroom, Enrolment

EXPECTED_SECONDS: Final = 8 * 24 * 60 * 60  # From one weekly lesson to the next.

WRONG_CODES: Final = Allowance(burst=50, every=5)
WRONG_CODES_IN_LESSONS: Final = Allowance(burst=1000, every=1)
WRONG_PINS_OF_A_BROWSER: Final = Allowance(burst=10, every=60)
WRONG_PINS_OF_A_CLASS: Final = Allowance(burst=40, every=60)
EXPECTED: Final = Timers()


def expect(request: HttpRequest, classroom: UUID) -> None:
    """The class's teacher, or someone with its code, is on this network. Its code works there."""
    key = (visitors.network_of(request), classroom)
    EXPECTED.extend(key, EXPECTED_SECONDS, at_most=EXPECTED_SECONDS)


def try_code(request: HttpRequest, found: Classroom | None) -> float:
    """Count a try at a code. Gives the seconds to wait, or 0 if they may learn how it went."""
    network = visitors.network_of(request)
    guesser = visitors.mark_on(request) or network
    wait = WRONG_CODES.wait(guesser)
    if found and (
        not wait
        or EXPECTED.left((network, found.id))
        or (not WRONG_CODES_IN_LESSONS.wait(guesser) and _is_in_a_lesson(found))
    ):
        expect(request, found.id)
        return 0
    (WRONG_CODES_IN_LESSONS if wait else WRONG_CODES).spend(guesser)
    return wait


def _is_in_a_lesson(classroom: Classroom) -> bool:
    return classroom.sessions.filter(ended_at=None).exists()


class PinTry:
    """One try at a PIN, and the allowances that it draws on."""

    def __init__(self, request: HttpRequest, enrolment: Enrolment) -> None:
        mark = visitors.mark_on(request)
        self._allowances: list[tuple[Allowance, Hashable]] = [
            (WRONG_PINS_OF_A_BROWSER, mark or visitors.browser_of(request))
        ]
        # This one catches a script that drops its cookies. It spares each child's first try.
        if enrolment.student.wrong_pins and not mark:
            place = (visitors.network_of(request), enrolment.classroom_id)
            self._allowances.append((WRONG_PINS_OF_A_CLASS, place))

    @property
    def wait(self) -> float:
        return max(allowance.wait(key) for allowance, key in self._allowances)

    def count(self, is_right: bool, wrong_before: int) -> None:
        """A right PIN shows that the wrong ones before it were slips.

        The first may have cost nothing, so giving it back would let a classmate earn guesses.
        """
        for allowance, key in self._allowances:
            if not is_right:
                allowance.spend(key)
            elif wrong_before > 1:
                allowance.give_back(key, wrong_before - 1)
