"""How a family can help with a kind of mistake. Each fits the few lines that a page has for it."""

from typing import Final, NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise


class Tip(NamedTuple):
    op: str
    title: StrOrPromise
    text: StrOrPromise  # `example` is one of the child's own wrong steps.


_BORROWING: Final = Tip(
    "-",
    _("Practise changing a ten"),
    _("Your child wrote %(example)s. With coins, change a ten, and count the tens left."),
)
_REMAINDERS: Final = Tip(
    "/",
    _("Look for what is left over"),
    _("Your child wrote %(example)s. Share out buttons, and multiply back to check."),
)

TIPS: Final = {
    "smaller_from_larger": _BORROWING,
    "tens_not_reduced": _BORROWING,
    "lost_carry": Tip(
        "+",
        _("Practise making a ten"),
        _("Your child wrote %(example)s. With coins, swap ten ones for a ten, then count."),
    ),
    "tens_for_ones": Tip(
        "+",
        _("Keep tens and ones apart"),
        _("Your child wrote %(example)s. Lay out both numbers in coins, as tens and ones."),
    ),
    "lost_carry_in_product": Tip(
        "*",
        _("Multiply in two parts"),
        _("Your child wrote %(example)s. Multiply the tens, then the ones, and add the two."),
    ),
    "dropped_remainder": _REMAINDERS,
    "rounded_up": _REMAINDERS,
}
