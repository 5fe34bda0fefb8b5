"""Settle a hand from a real table: judge an answer, and find the ways or prove there are none."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Final

from games.rules.cards import DECK, JOKER, Rank, ranks_of
from games.rules.errors import RefusedError
from games.rules.expression import Rules, Step, Verdict, judge
from games.rules.expression.tree import OPERATORS, Expression, numbers_in, work_out
from games.rules.messages import gettext_noop
from games.solvers.expression.searches import solution

# These limits are what bounds the time. Past any of them, a search in fractions can take seconds.
HAND_SIZES: Final = range(2, 6)
MOST_JOKERS: Final = ranks_of(DECK).count(JOKER)
RESULTS: Final = range(1, 101)
OPERATOR_SETS: Final = (OPERATORS, "+-*", "+-")


@dataclass(frozen=True, slots=True)
class Way:
    expression: str
    steps: tuple[Step, ...]
    cards_used: int
    jokers: tuple[int, ...]  # The number that each Joker used stands for.


@dataclass(frozen=True, slots=True)
class Settlement:
    verdict: Annotated[Verdict | None, "Null if no answer was given."]
    easiest: Annotated[Way | None, "Null if there is no way."]
    most_cards: Annotated[Way | None, "It passes through fractions only if every way does."]


def check_hand(hand: Sequence[Rank]) -> None:
    """Raises RefusedError for a hand that no player could hold."""
    if len(hand) not in HAND_SIZES:
        raise RefusedError(
            gettext_noop("A hand has %(fewest)s to %(most)s cards. This one has %(count)s."),
            fewest=HAND_SIZES[0],
            most=HAND_SIZES[-1],
            count=len(hand),
        )
    if hand.count(JOKER) > MOST_JOKERS:
        raise RefusedError(gettext_noop("There are only %(count)s Jokers."), count=MOST_JOKERS)


def settle(
    hand: Sequence[Rank], result: int, operators: str = OPERATORS, answer: str = ""
) -> Settlement:
    """The hand has passed `check_hand`, and the Result and operators are within the limits."""
    whole = Rules(operators)
    verdict = judge(answer, hand, result, whole) if answer else None
    # The judge accepts fractions, so "there is no way" must hold for them too.
    for rules in (whole, replace(whole, whole_steps=False)):
        if easiest := solution(hand, result, rules):
            counts = range(len(hand), len(numbers_in(easiest)), -1)
            longer = (solution(hand, result, replace(rules, min_cards=count)) for count in counts)
            longest = next(filter(None, longer), easiest)
            return Settlement(verdict, _way(easiest, hand), _way(longest, hand))
    return Settlement(verdict, None, None)


def _way(expression: Expression, hand: Sequence[Rank]) -> Way:
    numbers = numbers_in(expression)
    not_held = Counter(numbers) - Counter(rank for rank in hand if rank != JOKER)
    return Way(str(expression), work_out(expression), len(numbers), tuple(not_held.elements()))
