"""The ten robots: how well each plays, its habit, and what it says. Pure."""

from dataclasses import dataclass
from typing import Annotated, Final

from games.rules.messages import gettext_noop

LEFT_TO_RIGHT: Final = "left_to_right"
_ANY_SLIP: Final = ("neighbouring_fact", "counted_start", "wrong_operation")


@dataclass(frozen=True, slots=True)
class Lines:
    greeting: str
    correct: str
    beaten: str
    wrong: Annotated[str, "Blank if it never slips."] = ""
    passed: Annotated[str, "Blank if passing is not its habit."] = ""


@dataclass(frozen=True, slots=True)
class Character:
    name: str  # Stored on its seats, so it can never change.
    skill: float  # How often it sees a way, as a share of how often the child would.
    lines: Lines
    slips: tuple[str, ...] = ()  # When it sees none: the first of these mistakes that fits.
    calls: float = 0.0  # The share of the child's passed hands that it looks at.
    long_ways: float = 0.0  # The share of its ways in which it looks for one more card.
    is_quick: bool = False  # It hands in before the child does.

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def rung(self) -> int:
        return LADDER.index(self) + 1


# `python -m benchmarks.ladder` shows whether each is still harder than the last.
LADDER: Final = (
    Character(
        "Bolt",
        0.35,
        Lines(
            gettext_noop("Hello! Wake me up when it is my go."),
            gettext_noop("Oh! I got one!"),
            gettext_noop("You win. Time for a nap."),
            passed=gettext_noop("Zzz… zzz…"),
        ),
    ),
    Character(
        "Gizmo",
        0.45,
        Lines(
            gettext_noop("I carry toast. Do I have to carry tens, too?"),
            gettext_noop("Ding! Just right."),
            gettext_noop("I am toast!"),
            wrong=gettext_noop("Crumbs! I forgot to carry."),
        ),
        slips=("lost_carry",),
    ),
    Character(
        "Pixel",
        0.57,
        Lines(
            gettext_noop("Plus, minus… they all look the same to me!"),
            gettext_noop("Beep! High score!"),
            gettext_noop("Game over for me!"),
            wrong=gettext_noop("Bzzt! Wrong sign."),
        ),
        slips=("wrong_operation",),
    ),
    Character(
        "Widget",
        0.67,
        Lines(
            gettext_noop("Wind me up and watch me count!"),
            gettext_noop("Tick, tock, got it!"),
            gettext_noop("I have run… right… down."),
            wrong=gettext_noop("Oops! I counted from the wrong start."),
        ),
        slips=("counted_start",),
    ),
    Character(
        "Sprocket",
        0.76,
        Lines(
            gettext_noop("I know all my tables. Well, nearly."),
            gettext_noop("Like clockwork!"),
            gettext_noop("You made my cogs spin!"),
            wrong=gettext_noop("Clunk! I slipped a row."),
        ),
        slips=("neighbouring_fact", "counted_start"),  # Before times tables, it is one out.
        calls=0.2,
    ),
    Character(
        "Echo",
        0.72,
        Lines(
            gettext_noop("If you pass, I will call! Call! Call!"),
            gettext_noop("Mine! Mine! Mine!"),
            gettext_noop("Well played! Played! Played!"),
            wrong=gettext_noop("Oops! Oops! Oops!"),
        ),
        slips=_ANY_SLIP,
        calls=1.0,
    ),
    Character(
        "Dynamo",
        0.93,
        Lines(
            gettext_noop("My bright idea: always go left to right!"),
            gettext_noop("Brilliant!"),
            gettext_noop("You are brighter than me!"),
            wrong=gettext_noop("Fizz! Left to right did not work."),
        ),
        slips=(LEFT_TO_RIGHT,),
        calls=0.4,
    ),
    Character(
        "Turbo",
        0.87,
        Lines(
            gettext_noop("3, 2, 1, go! I never stop to check."),
            gettext_noop("Zoom!"),
            gettext_noop("Careful beats quick. Who knew?"),
            wrong=gettext_noop("Whoa! Too fast!"),
        ),
        slips=_ANY_SLIP,
        calls=0.5,
        is_quick=True,
    ),
    Character(
        "Nova",
        1.0,
        Lines(
            gettext_noop("I take my time, and I use more cards."),
            gettext_noop("Slow and steady."),
            gettext_noop("You are a star."),
            passed=gettext_noop("I can wait."),
        ),
        calls=0.5,
        long_ways=0.75,
    ),
    Character(
        "Ace",
        1.1,
        Lines(
            gettext_noop("I never slip. Can you take my crown?"),
            gettext_noop("Fit for a champion!"),
            gettext_noop("The crown is yours!"),
            passed=gettext_noop("Even a champion has to pass."),
        ),
        calls=0.8,
        long_ways=0.65,
    ),
)
BY_KEY: Final = {each.key: each for each in LADDER}
BY_NAME: Final = {each.name: each for each in LADDER}
