"""Class codes, PINs and tokens.

A PIN is derived from the secret key, not hashed like a password: a slow hash would stall the
server when a class signs in at once, and would not protect four digits anyway.
"""

import hashlib
import secrets
import unicodedata
from typing import Final

from django.utils.crypto import get_random_string, salted_hmac

from classroom.models import Student

# No vowels, so no words; and nothing that a child could take for another character.
_CODE_LETTERS: Final = "CDFHJKMNPRTVWXY34679"
_CODE_LENGTH: Final = 6
_LONGEST_TYPED: Final = 100


def new_join_code() -> str:
    return get_random_string(_CODE_LENGTH, _CODE_LETTERS)


def as_typed(text: str) -> str:
    """A class code or PIN, whatever the case, spacing or script of its digits."""
    folded = unicodedata.normalize("NFKC", text[:_LONGEST_TYPED]).upper()
    return "".join(str(unicodedata.decimal(each, each)) for each in folded if each.isalnum())


def derived(purpose: str, subject: str) -> str:
    return salted_hmac(f"calcroom.{purpose}", subject, algorithm="sha256").hexdigest()


def pin_of(student: Student) -> str:
    return f"{int(derived('pin', f'{student.id}:{student.pin_resets}'), 16) % 10_000:04}"


def card_token_of(student: Student) -> str:
    return derived("card", f"{student.id}:{student.pin_resets}")[:20]


def new_token() -> str:
    return secrets.token_hex(20)


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
