"""The folder that holds the SQLite database and the generated secret key."""

import secrets
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path


def prepare(chosen: str) -> Path:
    folder = Path(chosen).expanduser() if chosen else user_data_path("calcroom", appauthor=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as problem:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder} ({problem.strerror}). "
            "Set CALCROOM_DATA to a folder that you can write to."
        ) from None
    return folder.resolve()


@contextmanager
def exclusively(folder: Path) -> Iterator[None]:
    """Keep other processes out of first-time set-up. SQLite's lock works on every system."""
    with closing(sqlite3.connect(folder / "setup.lock", timeout=600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def secret_key(folder: Path) -> str:
    """Made once. PINs and sign-in cards derive from it, so it is never replaced unasked."""
    path = folder / "secret_key"
    try:
        if not path.exists():
            with exclusively(folder):
                if not path.exists():
                    draft = path.with_suffix(".new")
                    draft.touch(0o600)
                    draft.write_text(secrets.token_urlsafe(50))
                    draft.replace(path)
        key = path.read_text().strip()
    except OSError as problem:
        raise ImproperlyConfigured(f"Cannot use {path} ({problem.strerror}).") from None
    if not key:
        raise ImproperlyConfigured(
            f"{path} is empty. Restore it, or delete it and print new sign-in cards."
        )
    return key
