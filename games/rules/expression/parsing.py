"""Read a typed answer into a tree. No recursion, so no input can exhaust the stack."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Final

from games.rules.errors import RefusedError
from games.rules.expression.tree import PRECEDENCE, SIGNS, Expression, Operation, Step, work_out
from games.rules.messages import gettext_noop

MAX_LENGTH: Final = 200

Token = int | str

_LOOK_ALIKES: Final = {
    "+": "＋﹢➕✚✛˖﬩ᐩ",
    "-": "−➖˗⁃ーｰ─━⎯",  # And every dash, by its Unicode category.
    "*": "×xXхХχΧ·⋅∙•・･✕✖✗✘❌❎╳⨯⨉∗✱✲✳⁎٭᙮",
    "/": "÷:∶꞉➗⁄∕⧸╱⟋",
    "=": "🟰꞊═",
    "A": "aаАΑ🅰",
    "J": "jјЈ",
    "Q": "q",
    "K": "kкКΚ",
    " 10 ": "🔟",
    "joker": "🃏",
}
_PLAIN: Final = {each: plain for plain, others in _LOOK_ALIKES.items() for each in others}
_BY_CATEGORY: Final = {"Pd": "-", "Ps": "(", "Pe": ")"}
_COURT_CARDS: Final = {"A": 1, "J": 11, "Q": 12, "K": 13}
# Direction marks, joiners, and the marks that turn a character into an emoji or a keycap.
_INVISIBLE: Final = re.compile(
    "[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff\u20e3]"
)

_NOT_ARITHMETIC: Final = (
    (
        re.compile(r"(?i)joker|comod[ií]n"),
        gettext_noop("Type the number that your Joker stands for."),
    ),
    (re.compile(r"\^|\*\*"), gettext_noop("There are no powers in this game.")),
    (re.compile(r"[.,٫][0-9]|[¼-¾⅐-⅞]"), gettext_noop("Cards are whole numbers.")),
    (re.compile(r"[^\W0-9_AJQK]"), gettext_noop("Use numbers and signs, not words.")),
)


@dataclass(frozen=True, slots=True)
class Reading:
    expression: Expression
    has_brackets: bool
    equals: int | None  # The 24 of "3 × 8 = 24".


def read(text: str, precedence: Mapping[str, int] = PRECEDENCE) -> Reading:
    """Raises RefusedError, with a reason in a child's words."""
    tokens, equals = _split_equation(tokens_of(text))
    _check_brackets(tokens)
    tokens = _with_times_signs(tokens)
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


def _with_times_signs(tokens: list[Token]) -> list[Token]:
    """A number or bracket beside a bracket multiplies: 4(5 + 1) is 4 × (5 + 1)."""
    written = tokens[:1]
    last_signs: list[Token] = [""]  # One for the whole, and one for each open bracket.
    for before, token in pairwise(tokens):
        if before == "(":
            last_signs.append("")
        elif before == ")":
            last_signs.pop()
        elif before in SIGNS:
            last_signs[-1] = before
        if _ends_value(before) and _starts_value(token) and (before == ")" or token == "("):
            if last_signs[-1] == "/":  # People read 12 ÷ 2(3) as 18 and as 2.
                reason = gettext_noop("That can be read two ways. Put a sign next to the bracket.")
                raise RefusedError(reason)
            written.append("*")
        written.append(token)
    return written


def _starts_value(token: Token) -> bool:
    return isinstance(token, int) or token == "("


def _ends_value(token: Token) -> bool:
    return isinstance(token, int) or token == ")"


def _check_order(tokens: list[Token]) -> None:
    """Values and operators must take turns, starting and ending with a value."""
    if not tokens:
        raise RefusedError(gettext_noop("Pick some cards first."))
    # Brackets around the whole make its two ends ordinary cases.
    for before, token in pairwise(["(", *tokens, ")"]):
        after_value, starts_value = _ends_value(before), _starts_value(token)
        if after_value and starts_value:
            raise RefusedError(gettext_noop("Put a sign between each two numbers."))
        if after_value or starts_value:
            continue
        if before in SIGNS:
            reason = gettext_noop("Put a number after %(sign)s.")
            raise RefusedError(reason, sign=SIGNS[str(before)])
        if token in SIGNS:
            reason = gettext_noop("Put a number before %(sign)s.")
            raise RefusedError(reason, sign=SIGNS[str(token)])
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


def tokens_of(text: str) -> list[Token]:
    """What children and phones type, as numbers and the symbols + - * / ( ) =."""
    if len(text) > MAX_LENGTH:
        raise RefusedError(gettext_noop("That answer is too long."))
    plain = "".join(map(_plain, _INVISIBLE.sub("", text)))
    plain = plain.strip().removesuffix(".")  # A phone turns two spaces into a full stop.
    for pattern, reason in _NOT_ARITHMETIC:
        if pattern.search(plain):
            raise RefusedError(reason)
    return [_token(piece) for piece in re.findall(r"[0-9]+|\S", plain)]


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if character in _PLAIN:
        return _PLAIN[character]
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category in _BY_CATEGORY:
        return _BY_CATEGORY[category]
    # Compatibility folding alone would read 3² as 32, and ①② as 12.
    if unicodedata.decomposition(character).startswith("<super>"):
        return "^"
    if category == "No" and "CIRCLED" in unicodedata.name(character, ""):
        return f" {int(unicodedata.numeric(character))} "
    folded = unicodedata.normalize("NFKC", character)
    if category != "No" and len(folded) == 1:
        return _PLAIN.get(folded, folded)
    return character


def _token(piece: str) -> Token:
    if piece.isascii() and piece.isdigit():
        return int(piece)
    if piece in _COURT_CARDS:
        return _COURT_CARDS[piece]
    if piece in "+-*/()=":
        return piece
    reason = gettext_noop("The sign %(sign)s is not in this game.")
    raise RefusedError(reason, sign=piece if piece.isprintable() else "�")
