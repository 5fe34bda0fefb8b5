"""The scenes that a class builds, one a week, and their pieces in the order that they arrive."""

from dataclasses import dataclass
from typing import Final

from games.rules.messages import gettext_noop


@dataclass(frozen=True, slots=True)
class Scene:
    key: str  # It names the drawing.
    name: str  # In English, as the pieces are. The site translates them.
    pieces: tuple[str, ...]


SCENES: Final = (
    Scene(
        "treehouse",
        gettext_noop("Treehouse village"),
        (
            gettext_noop("A treehouse"),
            gettext_noop("A toadstool cottage"),
            gettext_noop("An owl's tower"),
            gettext_noop("A rope bridge"),
            gettext_noop("A swing"),
            gettext_noop("A family of ducks"),
            gettext_noop("A giant slide"),
            gettext_noop("A campfire"),
            gettext_noop("A snail taxi"),
            gettext_noop("A hot-air balloon"),
            gettext_noop("A friendly dragon"),
            gettext_noop("A rainbow party"),
        ),
    ),
    Scene(
        "funfair",
        gettext_noop("Funfair"),
        (
            gettext_noop("A circus tent"),
            gettext_noop("An ice cream van"),
            gettext_noop("A big wheel"),
            gettext_noop("A bunch of balloons"),
            gettext_noop("A merry-go-round"),
            gettext_noop("A bouncy castle"),
            gettext_noop("A roller coaster"),
            gettext_noop("Bumper cars"),
            gettext_noop("A juggling seal"),
            gettext_noop("A little train"),
            gettext_noop("A flying pig"),
            gettext_noop("Fireworks"),
        ),
    ),
    Scene(
        "moon",
        gettext_noop("Moon base"),
        (
            gettext_noop("A rocket"),
            gettext_noop("A space cat"),
            gettext_noop("A moon house"),
            gettext_noop("A moon buggy"),
            gettext_noop("A giant dish"),
            gettext_noop("Three aliens"),
            gettext_noop("A space garden"),
            gettext_noop("A robot"),
            gettext_noop("A planet with rings"),
            gettext_noop("A flying saucer"),
            gettext_noop("A space whale"),
            gettext_noop("A star party"),
        ),
    ),
    Scene(
        "coral",
        gettext_noop("Coral city"),
        (
            gettext_noop("A coral garden"),
            gettext_noop("A shell house"),
            gettext_noop("A school of fish"),
            gettext_noop("A crab with maracas"),
            gettext_noop("A palace"),
            gettext_noop("A turtle bus"),
            gettext_noop("A giant pearl"),
            gettext_noop("Jellyfish lamps"),
            gettext_noop("An octopus drummer"),
            gettext_noop("A submarine"),
            gettext_noop("A smiling shark"),
            gettext_noop("The narwhal king"),
        ),
    ),
    Scene(
        "harbour",
        gettext_noop("Pirate harbour"),
        (
            gettext_noop("Palm trees"),
            gettext_noop("A lighthouse"),
            gettext_noop("A pirate ship"),
            gettext_noop("Sails and a flag"),
            gettext_noop("A pirate crew"),
            gettext_noop("A hut on stilts"),
            gettext_noop("A parrot"),
            gettext_noop("A rowing boat"),
            gettext_noop("Dolphins"),
            gettext_noop("A skull cave"),
            gettext_noop("A sea monster"),
            gettext_noop("The treasure"),
        ),
    ),
)


def scene_for(week_number: int) -> Scene:
    return SCENES[week_number % len(SCENES)]
