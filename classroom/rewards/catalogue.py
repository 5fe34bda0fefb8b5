"""Everything in the collection, and its price in cards.

A key is stored in the ledger and names a drawing, so it is never changed or used again.
"""

from collections.abc import Container
from dataclasses import dataclass
from typing import Final, Literal

from games.rules.messages import gettext_noop

ItemKind = Literal["companion", "back", "felt"]


@dataclass(frozen=True, slots=True)
class Item:
    kind: ItemKind
    key: str
    name: str  # In English. The site translates it.
    price: int

    @property
    def drawing(self) -> str:
        """Among the static files."""
        return f"calcroom/art/{self.kind}s/{self.key}.svg"


@dataclass(frozen=True, slots=True)
class Look:
    """The keys of what a child has chosen."""

    companion: str
    back: str
    felt: str


_ITEMS: Final = (
    Item("companion", "frog", gettext_noop("Frog"), 0),
    Item("companion", "cat", gettext_noop("Cat"), 40),
    Item("companion", "penguin", gettext_noop("Penguin"), 120),
    Item("companion", "rabbit", gettext_noop("Rabbit"), 200),
    Item("companion", "owl", gettext_noop("Owl"), 300),
    Item("companion", "fox", gettext_noop("Fox"), 400),
    Item("companion", "panda", gettext_noop("Panda"), 500),
    Item("companion", "octopus", gettext_noop("Octopus"), 650),
    Item("companion", "axolotl", gettext_noop("Axolotl"), 800),
    Item("companion", "sloth", gettext_noop("Sloth"), 950),
    Item("companion", "tiger", gettext_noop("Tiger"), 1100),
    Item("companion", "narwhal", gettext_noop("Narwhal"), 1300),
    Item("companion", "unicorn", gettext_noop("Unicorn"), 1600),
    Item("companion", "dragon", gettext_noop("Dragon"), 2000),
    Item("back", "ruby", gettext_noop("Ruby"), 0),
    Item("back", "rainbow", gettext_noop("Rainbow"), 15),
    Item("back", "sweets", gettext_noop("Sweets"), 60),
    Item("back", "space", gettext_noop("Space"), 100),
    Item("back", "reef", gettext_noop("Reef"), 160),
    Item("back", "dinosaurs", gettext_noop("Dinosaurs"), 250),
    Item("back", "football", gettext_noop("Football"), 350),
    Item("back", "jungle", gettext_noop("Jungle"), 450),
    Item("back", "balloons", gettext_noop("Balloons"), 550),
    Item("back", "snowman", gettext_noop("Snowman"), 700),
    Item("back", "pirates", gettext_noop("Pirates"), 850),
    Item("back", "castle", gettext_noop("Castle"), 1000),
    Item("back", "aurora", gettext_noop("Aurora"), 1250),
    Item("back", "treasure", gettext_noop("Treasure"), 1500),
    Item("felt", "green", gettext_noop("Green felt"), 0),
    Item("felt", "stars", gettext_noop("Starry night"), 80),
    Item("felt", "ocean", gettext_noop("Deep sea"), 180),
    Item("felt", "berries", gettext_noop("Berry jam"), 280),
    Item("felt", "forest", gettext_noop("Firefly forest"), 380),
    Item("felt", "fossils", gettext_noop("Fossil dig"), 480),
    Item("felt", "snow", gettext_noop("Snowfall"), 600),
    Item("felt", "blossom", gettext_noop("Blossom"), 750),
    Item("felt", "arcade", gettext_noop("Arcade"), 900),
    Item("felt", "volcano", gettext_noop("Volcano"), 1150),
    Item("felt", "galaxy", gettext_noop("Galaxy"), 1400),
)

ITEMS: Final = {item.key: item for item in _ITEMS}
FIRST_LOOK: Final = Look("frog", "ruby", "green")


def cheapest_lacking(bought: Container[str]) -> Item | None:
    lacking = (item for item in _ITEMS if item.price and item.key not in bought)
    return min(lacking, key=lambda item: item.price, default=None)
