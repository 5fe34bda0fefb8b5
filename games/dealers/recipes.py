"""What a matched deal may be made of, and what it should practise."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from games.rules.expression import Rules, Step


@dataclass(frozen=True, slots=True)
class Aim:
    """A step that the easiest way should take. Unlike a rule, it does not bind the player."""

    op: str
    pairs: tuple[tuple[int, int], ...] = ()  # On one of these pairs of cards; else on any values.

    def is_met_by(self, steps: Iterable[Step]) -> bool:
        pairs = [sorted(pair) for pair in self.pairs]
        return any(
            step.op == self.op
            and not step.is_trivial
            and (not pairs or sorted((step.left, step.right)) in pairs)
            for step in steps
        )


@dataclass(frozen=True, slots=True)
class Recipe:
    rules: Rules
    highest_card: int
    highest_result: int
    highest_step: int  # Of any value on the easiest way.
    jokers: bool = False
    hand_size: int = 5
    only_result: int | None = None
    aim: Aim | None = None

    def quick_to_rate(self) -> Self:
        """Without Jokers or fractions, which each make a hand about ten times as slow."""
        return replace(self, jokers=False, rules=replace(self.rules, whole_steps=True))
