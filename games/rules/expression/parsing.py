"""Read a typed answer into a tree. No recursion, so no input can exhaust the stack."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from games.rules.errors import RefusedError
from games.rules.expression.symbols import Token, tokens_of
from games.rules.expression.tree import PRECEDENCE, SIGNS, Expression, Operation, Step, work_out
from games.rules.messages import gettext_noop


@dataclass(frozen=True, slots=True)
class Reading:
    expression: Expression
    has_brackets: bool
    equals: int | None  # The 24 of "3 × 8 = 24".


def read(text: str, precedence: Mapping[str, int] = PRECEDENCE) -> Reading:
    """Raises RefusedError, with a reason in a child's words."""
    tokens, equals = _split_equation(tokens_of(text))
    _check_brackets(tokens)
    _check_order(tokens)
    return Reading(_build(tokens, precedence), "(" in tokens, equals)


@lru_cache(4096)  # A deal's way is asked for as it is dealt, judged, learned from and shown.
def steps_of(solution: str) -> tuple[Step, ...]:
    """The true steps of an expression that is known to be sound."""
    return work_out(read(solution).expression)


def _split_equation(tokens: list[Token]) -> tuple[list[Token], int | None]:
    if "=" not in tokens:
        return tokens, None
    at = tokens.index("=")
    before, after = tokens[:at], tokens[at + 1 :]
    if "=" not in after:
        for working, other_side in ((before, after), (after, before)):
            if not other_side:
                return working, None
        for working, other_side in ((before, after), (after, before)):
            if len(other_side) == 1 and isinstance(other_side[0], int):
                return working, other_side[0]
    raise RefusedError(gettext_noop("Write it all in one go. You do not need an = sign."))


def _check_brackets(tokens: list[Token]) -> None:
    depth = 0
    for token in tokens:
        depth += (token == "(") - (token == ")")
        if depth < 0:
            raise RefusedError(gettext_noop("There is a ) with no ( before it."))
    if depth:
        raise RefusedError(gettext_noop("Close your bracket with a )."))


def _check_order(tokens: list[Token]) -> None:
    """Values and operators must take turns, starting and ending with a value."""
    if not tokens:
        raise RefusedError(gettext_noop("Pick some cards first."))
    # Brackets around the whole make its two ends ordinary cases.
    for before, token in pairwise(["(", *tokens, ")"]):
        after_value = isinstance(before, int) or before == ")"
        starts_value = isinstance(token, int) or token == "("
        if after_value and starts_value:
            raise RefusedError(gettext_noop("Put a sign between each two numbers."))
        if after_value or starts_value:
            continue
        if before in SIGNS:
            raise RefusedError(
                gettext_noop("Put a number after %(sign)s."), sign=SIGNS[str(before)]
            )
        if token in SIGNS:
            raise RefusedError(
                gettext_noop("Put a number before %(sign)s."), sign=SIGNS[str(token)]
            )
        raise RefusedError(gettext_noop("Put something inside the brackets."))


def _build(tokens: list[Token], precedence: Mapping[str, int]) -> Expression:
    """The shunting-yard algorithm, on tokens known to be well formed."""
    values: list[Expression] = []
    waiting: list[str] = []
    for token in ["(", *tokens, ")"]:
        if isinstance(token, int):
            values.append(token)
        elif token == "(":
            waiting.append(token)
        else:
            while waiting[-1] != "(" and precedence[waiting[-1]] >= precedence.get(token, 0):
                right, left = values.pop(), values.pop()
                values.append(Operation(left, waiting.pop(), right))
            if token == ")":
                waiting.pop()
            else:
                waiting.append(token)
    return values[0]
