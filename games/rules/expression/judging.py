"""Decide whether an answer makes the Result from the hand, within the rules."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from games.rules.cards import JOKER, RANKS, Rank
from games.rules.errors import RefusedError
from games.rules.expression.parsing import read
from games.rules.expression.tree import (
    OPERATORS,
    SIGNS,
    Number,
    Step,
    numbers_in,
    operations_in,
    show_number,
    work_out,
)
from games.rules.messages import Message, gettext_noop, say

_NO_BRACKETS = gettext_noop("There are no brackets in this game.")
_DIVIDED_BY_ZERO = say(gettext_noop("We cannot divide by 0."))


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


def _check_operators(used: Iterable[str], rules: Rules) -> None:
    for op, count in Counter(used).items():
        if op not in set(rules.operators):
            reason = gettext_noop("There is no %(sign)s in this game. You can use %(signs)s.")
            signs = " ".join(SIGNS[allowed] for allowed in rules.operators)
            raise RefusedError(reason, sign=SIGNS.get(op, op), signs=signs)
        if rules.copies is not None and count > rules.copies:
            reason = gettext_noop("That is too many %(sign)s signs. You have %(copies)s.")
            raise RefusedError(reason, sign=SIGNS[op], copies=rules.copies)


def _check_card_count(count: int, rules: Rules) -> None:
    if count < rules.min_cards:
        raise RefusedError(gettext_noop("Use at least %(count)s cards."), count=rules.min_cards)


def _check_required_operator(steps: Iterable[Step], rules: Rules) -> None:
    uses = [step for step in steps if step.op == rules.must_use]
    if rules.must_use and not uses:
        raise RefusedError(gettext_noop("Use %(sign)s in this round."), sign=SIGNS[rules.must_use])
    if uses and all(step.is_trivial for step in uses):
        reason = gettext_noop("%(question)s is too easy to count. Use %(sign)s another way.")
        raise RefusedError(reason, question=uses[0].question, sign=SIGNS[uses[0].op])


@dataclass(frozen=True, slots=True)
class Verdict:
    outcome: Literal["correct", "wrong", "refused"]
    message: Message | None = None
    positions: tuple[int, ...] = ()  # In the hand, of the cards that the answer rests on.
    written: Annotated[str, "The answer in standard signs. Empty if refused."] = ""
    steps: tuple[Step, ...] = ()

    @property
    def cards_used(self) -> int:
        return len(self.positions)

    @property
    def reason(self) -> str:
        """Why the answer is wrong or refused, in English. Empty if it is correct."""
        return str(self.message or "")


class _Hand:
    """Hands out each card once: a plain card if there is one, else a Joker."""

    def __init__(self, ranks: Sequence[Rank]) -> None:
        self._ranks = ranks
        self._free = dict(enumerate(ranks))

    def take(self, number: Number) -> int:
        for wanted in (number, JOKER) if number in RANKS else ():
            for position, rank in self._free.items():
                if rank == wanted:
                    del self._free[position]
                    return position
        if number in self._ranks:
            reason = gettext_noop("You have no more %(number)s cards. Use each card once.")
        elif JOKER in self._free.values():
            reason = gettext_noop("You have no %(number)s. A Joker can be 1 to 13.")
        else:
            reason = gettext_noop("You have no %(number)s card.")
        raise RefusedError(reason, number=show_number(number))


def judge(text: str, hand: Sequence[Rank], result: int, rules: Rules = Rules()) -> Verdict:
    """Judge a whole expression. Its steps, in the verdict, carry their true values."""
    try:
        reading = read(text)
        if reading.equals not in (None, result):
            reason = gettext_noop("The Result card is %(result)s, not %(number)s.")
            raise RefusedError(reason, result=result, number=reading.equals)
        expression = reading.expression
        _check_operators((operation.op for operation in operations_in(expression)), rules)
        if reading.has_brackets and not rules.brackets:
            raise RefusedError(_NO_BRACKETS)
        positions = tuple(map(_Hand(hand).take, numbers_in(expression)))
        _check_card_count(len(positions), rules)
        written = str(expression)
        steps = work_out(expression)
        _check_required_operator(steps, rules)
    except RefusedError as refusal:
        return Verdict("refused", refusal.message)
    except ZeroDivisionError:
        return Verdict("wrong", _DIVIDED_BY_ZERO, positions, written)
    if steps[-1].value != result:
        return Verdict("wrong", _is_really(written, steps[-1].value), positions, written, steps)
    return Verdict("correct", None, positions, written, steps)


@dataclass(frozen=True, slots=True)
class _Tile:
    """A value on the board, with the cards and steps that it came from."""

    value: Fraction
    positions: tuple[int, ...]
    steps: tuple[Step, ...] = ()


def judge_steps(
    steps: Sequence[Step],
    hand: Sequence[Rank],
    result: int,
    rules: Rules = Rules(),
    from_hand: Container[int] = (),
) -> Verdict:
    """Judge an answer built step by step.

    The answer is the last tile. A tile left aside neither scores nor spoils it.
    An operand is a tile if one is free, unless it is in `from_hand`, which counts them from 0.
    """
    try:
        _check_operators((step.op for step in steps), rules)
        answer = _last_tile(steps, _Hand(hand), rules, from_hand)
        fault = _first_fault(answer, result)
        if not fault:  # A slip in the arithmetic matters more than a rule not yet met.
            _check_card_count(len(answer.positions), rules)
            _check_required_operator(answer.steps, rules)
    except RefusedError as refusal:
        return Verdict("refused", refusal.message)

    written = "; ".join(map(str, steps))
    return Verdict("wrong" if fault else "correct", fault, answer.positions, written, tuple(steps))


def _last_tile(
    steps: Sequence[Step], hand: _Hand, rules: Rules, from_hand: Container[int]
) -> _Tile:
    if not steps:
        raise RefusedError(gettext_noop("Pick some cards first."))
    tiles: list[_Tile] = []

    def take(number: Fraction, operand: int) -> _Tile:
        for index in reversed(range(len(tiles))):
            if tiles[index].value == number and operand not in from_hand:
                return tiles.pop(index)
        return _Tile(number, (hand.take(number),))

    for at, step in enumerate(steps):
        left, right = take(step.left, 2 * at), take(step.right, 2 * at + 1)
        on_a_sum = any(tile.steps and tile.steps[-1].op in "+-" for tile in (left, right))
        if on_a_sum and step.op in "*/" and not rules.brackets:
            raise RefusedError(_NO_BRACKETS)
        made_by = (*left.steps, *right.steps, step)
        tiles.append(_Tile(step.value, left.positions + right.positions, made_by))
    return tiles[-1]


def _first_fault(answer: _Tile, result: int) -> Message | None:
    for step in answer.steps:
        if step.true_value is None:
            return _DIVIDED_BY_ZERO
        if not step.is_right:
            return _is_really(step.question, step.true_value)
    if answer.value != result:
        reason = gettext_noop("You made %(value)s. The Result card is %(result)s.")
        return say(reason, value=show_number(answer.value), result=result)
    return None


def _is_really(question: object, value: Fraction) -> Message:
    reason = gettext_noop("%(question)s is %(value)s.")
    return say(reason, question=question, value=show_number(value))
