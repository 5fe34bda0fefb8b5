"""The Common Core standards that each level practises, and a short gloss of each."""

from typing import Final

from games.rules.messages import gettext_noop

GLOSSES: Final = {
    "K.OA.3": gettext_noop("Split a number up to 10 in more than one way"),
    "1.OA.6": gettext_noop("Add and subtract within 20"),
    "2.OA.2": gettext_noop("Know sums within 20 by heart"),
    "3.OA.4": gettext_noop("Find the missing number in a product or quotient"),
    "3.OA.7": gettext_noop("Multiply and divide fluently within 100"),
    "4.OA.4": gettext_noop("Find factor pairs up to 100"),
    "5.OA.1": gettext_noop("Write and work out expressions with brackets"),
    "5.NF.3": gettext_noop("Read a fraction as a division"),
    "6.EE.2c": gettext_noop("Follow the order of operations"),
}
BY_LEVEL: Final = {
    1: ("K.OA.3", "1.OA.6"),
    2: ("1.OA.6", "2.OA.2"),
    3: ("3.OA.4", "3.OA.7"),
    4: ("3.OA.7", "4.OA.4"),
    5: ("5.OA.1", "6.EE.2c"),
    6: ("5.NF.3",),
}
