"""What an answer may use."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from games.rules.errors import RefusedError
from games.rules.expression.tree import OPERATORS, SIGNS, Step
from games.rules.messages import gettext_noop


@dataclass(frozen=True, slots=True)
class Rules:
    operators: str = OPERATORS
    brackets: bool = True
    copies: int | None = None  # Of each Operator card; None is unlimited.
    whole_steps: bool = True  # Binds the solver only: the judge accepts any true step.
    min_cards: int = 2
    must_use: str | None = None  # An operator that some step needs, and not trivially.

    def __post_init__(self) -> None:
        if not self.operators or not set(self.operators) <= set(OPERATORS):
            raise ValueError(f"operators must be some of {OPERATORS!r}, not {self.operators!r}")
        if self.copies is not None and self.copies < 1:
            raise ValueError(f"copies must be None or at least 1, not {self.copies}")
        if self.min_cards < 2:
            raise ValueError(f"min_cards must be at least 2, not {self.min_cards}")
        if self.must_use not in (None, *self.operators):
            raise ValueError(f"must_use must be one of the operators, not {self.must_use!r}")


def check_operators(used: Iterable[str], rules: Rules) -> None:
    for op, count in Counter(used).items():
        if op not in set(rules.operators):
            raise RefusedError(
                gettext_noop("There is no %(sign)s in this game. You can use %(signs)s."),
                sign=SIGNS.get(op, op),
                signs=" ".join(SIGNS[allowed] for allowed in rules.operators),
            )
        if rules.copies is not None and count > rules.copies:
            raise RefusedError(
                gettext_noop("That is too many %(sign)s signs. You have %(copies)s."),
                sign=SIGNS[op],
                copies=rules.copies,
            )


def check_card_count(count: int, rules: Rules) -> None:
    if count < rules.min_cards:
        raise RefusedError(gettext_noop("Use at least %(count)s cards."), count=rules.min_cards)


def check_required_operator(steps: Iterable[Step], rules: Rules) -> None:
    uses = [step for step in steps if step.op == rules.must_use]
    if rules.must_use and not uses:
        raise RefusedError(gettext_noop("Use %(sign)s in this round."), sign=SIGNS[rules.must_use])
    if uses and all(step.is_trivial for step in uses):
        raise RefusedError(
            gettext_noop("%(question)s is too easy to count. Use %(sign)s another way."),
            question=uses[0].question,
            sign=SIGNS[uses[0].op],
        )
