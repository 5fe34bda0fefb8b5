import threading

from django.contrib.auth.hashers import PBKDF2PasswordHasher

_hashing = threading.Lock()


class OneAtATimeHasher(PBKDF2PasswordHasher):
    """Hashing is slow by design. Several at once would take every core from a class at play."""

    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        with _hashing:
            return super().encode(password, salt, iterations)
