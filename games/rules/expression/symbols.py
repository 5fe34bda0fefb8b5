"""Turn what children and phones type into numbers and the symbols + - * / ( ) =."""

import re
import unicodedata
from typing import Final

from games.rules.errors import RefusedError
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


def tokens_of(text: str) -> list[Token]:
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
    raise RefusedError(
        gettext_noop("The sign %(sign)s is not in this game."),
        sign=piece if piece.isprintable() else "�",
    )
