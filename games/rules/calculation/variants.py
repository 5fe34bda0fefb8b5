"""The full game, and its shorter forms."""

from dataclasses import dataclass
from typing import Final

from games.rules.calculation.position import Position
from games.rules.messages import gettext_noop


@dataclass(frozen=True, slots=True)
class Variant:
    key: str
    name: str
    start: Position

    @property
    def cards(self) -> int:
        """How many there are to place."""
        return self.start.in_stock.total()


VARIANTS: Final = {
    variant.key: variant
    for variant in (
        Variant("seven", gettext_noop("Up to 7"), Position((1, 1, 1), ((), (), ()), ranks=7)),
        Variant("short", gettext_noop("Short game"), Position((7, 7, 7, 7))),
        Variant("medium", gettext_noop("Medium game"), Position((4, 4, 4, 4))),
        Variant("full", gettext_noop("Full game"), Position()),
    )
}
