"""What an assignment aims at, and the deals and facts that follow from it."""

from dataclasses import dataclass, replace
from typing import Final, Self

from classroom.skill.facts import ALL_FACTS, SIDES, Fact
from classroom.skill.levels import EASIEST, FULL_HAND, LEVELS, Level
from games.dealers.matched import SMALL_HAND, Aim, Recipe
from games.rules.expression.tree import OPERATORS

MIXED: Final = "mixed"
MUST_USE: Final = "operation"
TIMES_TABLES: Final = "tables"
WEAK_FACTS: Final = "weak_facts"
MAKE_24: Final = "make_24"
ALL_FIVE: Final = "all_five"
LEANING: Final = "leaning"  # Chosen by the dealer, never by a teacher.

TABLES: Final = SIDES["*"]
# The easiest deal that is common enough to stock, where a focus rules out the very easiest.
_EASIEST: Final = {TIMES_TABLES: 1.3, MAKE_24: 3.7, ALL_FIVE: 2.3}
_EASIEST_SUM_TO_24: Final = 4.1
_EASIEST_SMALL_HAND: Final = 0.0  # About 50 hands of three come near it, and 30 are avoided.
_EASIEST_WITH: Final = {"+": 0.5, "-": 0.7, "*": 1.1, "/": 1.7}


@dataclass(frozen=True, slots=True)
class Focus:
    kind: str = MIXED
    op: str = ""
    tables: tuple[int, ...] = ()

    def allows(self, level: Level) -> str:
        """The level's operators, and any that the teacher has asked for."""
        asked = "*" if self.kind == TIMES_TABLES else self.op
        return "".join(op for op in OPERATORS if op in level.recipe.rules.operators + asked)

    def facts(self, level: Level) -> tuple[Fact, ...]:
        """Those that check questions may ask."""
        if self.kind == TIMES_TABLES:
            top = max(10, level.recipe.highest_card)
            pairs = {(min(t, n), max(t, n)) for t in self.tables for n in TABLES if n <= top}
            return tuple(Fact(low, "*", high) for low, high in sorted(pairs))
        if self.kind == MUST_USE:
            taught = tuple(fact for fact in level.facts if fact.op == self.op)
            return taught or tuple(
                fact for fact in ALL_FACTS.values() if fact.op == self.op and max(fact.pair) <= 5
            )
        return level.facts


@dataclass(frozen=True, slots=True)
class Shelf:
    """The deals for one level and focus."""

    level: Level
    focus: Focus = Focus()

    @property
    def name(self) -> str:
        tables = ",".join(map(str, self.focus.tables))
        return f"{self.level.number}:{self.focus.kind}:{self.focus.op}:{tables}"

    @classmethod
    def named(cls, name: str) -> Self:
        level, kind, op, tables = name.split(":")
        numbers = tuple(int(table) for table in tables.split(",") if table)
        return cls(LEVELS[int(level)], Focus(kind, op, numbers))

    @property
    def easiest(self) -> float:
        if self.focus.kind == MAKE_24 and "*" not in self.level.recipe.rules.operators:
            return _EASIEST_SUM_TO_24
        usual = _EASIEST_WITH.get(self.focus.op) or _EASIEST.get(self.focus.kind, EASIEST)
        return max(usual, _EASIEST_SMALL_HAND) if self.has_small_hands else usual

    @property
    def has_small_hands(self) -> bool:
        """Make 24 and Use all five say how many cards there are."""
        keeps_its_size = self.focus.kind in (MAKE_24, ALL_FIVE)
        return self.level.recipe.hand_size == SMALL_HAND and not keeps_its_size

    @property
    def hardest(self) -> float:
        return max(self.level.hardest, self.easiest + 1.5)

    def within_range(self, difficulty: float) -> float:
        return max(self.easiest, min(self.hardest, difficulty))

    @property
    def recipe(self) -> Recipe:
        focus, usual = self.focus, self.level.recipe
        rules = replace(usual.rules, operators=focus.allows(self.level))
        if focus.kind == MUST_USE:
            return replace(usual, rules=replace(rules, must_use=focus.op))
        if focus.kind == LEANING:
            # Few random hands are best solved by dividing, so those start from a pair that divides.
            top = usual.highest_card
            pairs = [(f.left, f.right) for f in self.level.facts if f.op == "/" and f.left <= top]
            aim = Aim(focus.op, tuple(pairs) if focus.op == "/" else ())
            return replace(usual.quick_to_rate(), aim=aim)
        if focus.kind == TIMES_TABLES:
            return aimed_at(replace(usual, rules=rules), focus.facts(self.level))
        if focus.kind == MAKE_24:
            four = replace(usual, rules=replace(rules, min_cards=4), hand_size=4, jokers=False)
            return replace(_reaching(four, 24), only_result=24)
        if focus.kind == ALL_FIVE:
            every = replace(rules, min_cards=FULL_HAND)
            return replace(usual, rules=every, hand_size=FULL_HAND).quick_to_rate()
        return usual


def aimed_at(recipe: Recipe, facts: tuple[Fact, ...]) -> Recipe:
    """Deals whose easiest way takes one of these facts, which share an operator.

    No card is 56, so 56 ÷ 7 is practised as 7 × 8, and 15 − 8 as 8 + 7.
    """
    first = facts[0]
    is_allowed = first.op in recipe.rules.operators
    if first.op in "-/" and is_allowed and all(f.left <= recipe.highest_card for f in facts):
        aim = Aim(first.op, tuple((fact.left, fact.right) for fact in facts))
    else:
        aim = Aim("+" if first.op in "+-" else "*", tuple(fact.pair for fact in facts))
    largest = max(max(fact.left, fact.answer) for fact in facts)
    return replace(_reaching(recipe.quick_to_rate(), largest), aim=aim)


def _reaching(recipe: Recipe, value: int) -> Recipe:
    return replace(
        recipe,
        highest_result=max(recipe.highest_result, value),
        highest_step=max(recipe.highest_step, value),
    )
