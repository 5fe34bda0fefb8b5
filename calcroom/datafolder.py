"""The folder that holds the SQLite database and the generated secret key."""

import secrets
import tempfile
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


def secret_key(folder: Path) -> str:
    """Made once. PINs and sign-in cards derive from it, so it is never replaced unasked."""
    path = folder / "secret_key"
    try:
        if not path.exists():
            with path.open("x") as file:
                path.chmod(0o600)
                file.write(secrets.token_urlsafe(50))
        key = path.read_text().strip()
    except OSError as problem:
        raise ImproperlyConfigured(f"Cannot use {path} ({problem.strerror}).") from None
    if not key:
        raise ImproperlyConfigured(
            f"{path} is empty. Restore it, or delete it and print new sign-in cards."
        )
    return key
