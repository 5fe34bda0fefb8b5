"""The file: a ZIP archive whose comment is the SHA-256 of every byte before it.

Later formats must keep the first member and that seal, so that this version can tell a newer
backup from a damaged one.
"""

import hashlib
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import IO, Annotated, Final
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

import msgspec
from django.core.management import CommandError

FORMAT: Final = 1

_FORMAT_MEMBER: Final = "calcroom-backup-format"
_MANIFEST_MEMBER: Final = "manifest.json"
_FIRST_NAME_AT: Final = 30  # The length of a ZIP member's header.
_SEAL_LENGTH: Final = 64
_CHUNK: Final = 2**20
_LONGEST_LINE: Final = 256 * 2**20


class Contents(msgspec.Struct):
    columns: list[str]
    rows: int
    last_id: Annotated[int, msgspec.Meta(ge=0, le=2**63 - 1)]


class Manifest(msgspec.Struct):
    version: str
    made_at: datetime
    secret_key: Annotated[str, msgspec.Meta(min_length=1)]
    migrations: list[tuple[str, str]]
    tables: dict[str, Contents]


class DamageError(Exception):
    """The file is not as it was written."""


class Writer:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive

    def add_table(self, name: str, batches: Iterable[list[bytes]]) -> int:
        """Returns the number of rows."""
        count = 0
        with self._archive.open(_member_for(name), "w", force_zip64=True) as member:
            for lines in batches:
                if max(map(len, lines)) >= _LONGEST_LINE:
                    raise CommandError(f"A row of {name} is too large for a backup.")
                member.write(b"\n".join([*lines, b""]))
                count += len(lines)
        return count

    def add_manifest(self, manifest: Manifest) -> None:
        self._archive.writestr(_MANIFEST_MEMBER, msgspec.json.format(msgspec.json.encode(manifest)))


class Reader:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self.manifest = msgspec.json.decode(_small_member(archive, _MANIFEST_MEMBER), type=Manifest)
        # `zipfile` never unpacks more of a member than its stated size.
        self.unpacked_size = sum(member.file_size for member in archive.infolist())

    def lines(self, table: str) -> Iterator[list[bytes]]:
        """Every row, about a megabyte at a time."""
        with _open_member(self._archive, _member_for(table)) as member:
            while chunk := member.read(_CHUNK):
                chunk += member.readline(_LONGEST_LINE)
                if not chunk.endswith(b"\n"):
                    raise DamageError
                yield chunk.split(b"\n")[:-1]


@contextmanager
def writing(file: IO[bytes]) -> Iterator[Writer]:
    # The lightest compression, since a lesson may be running on the same processor.
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.comment = bytes(_SEAL_LENGTH)
        archive.writestr(ZipInfo(_FORMAT_MEMBER), str(FORMAT))
        yield Writer(archive)
    file.write(_seal_for(file))


@contextmanager
def reading(path: Path) -> Iterator[Reader]:
    """Refuses in one line whatever is wrong with the file, now or as its rows are read."""
    if not path.is_file():
        problem = "is a folder" if path.is_dir() else "is not a file" if path.exists() else None
        raise CommandError(f"{path} {problem or 'does not exist'}. Give the backup file's path.")
    if not is_backup(path):
        raise CommandError(f"{path} is {'not' if path.stat().st_size else 'empty, not'} a backup.")
    try:
        with path.open("rb") as file:
            if _seal_for(file) != file.read():
                raise DamageError
            with ZipFile(file) as archive:
                if msgspec.json.decode(_small_member(archive, _FORMAT_MEMBER), type=int) > FORMAT:
                    raise CommandError(
                        f"{path} is from a newer version of Calcroom. Upgrade Calcroom to use it."
                    )
                yield Reader(archive)
    except (DamageError, BadZipFile, EOFError, UnicodeError, zlib.error, msgspec.DecodeError):
        raise CommandError(f"{path} is damaged or incomplete. Try another copy.") from None


def is_backup(path: Path) -> bool:
    """Whether it begins like one. It may still be damaged."""
    with path.open("rb") as file:
        file.seek(_FIRST_NAME_AT)
        return file.read(len(_FORMAT_MEMBER)) == _FORMAT_MEMBER.encode()


def _seal_for(file: IO[bytes]) -> bytes:
    """Leaves the file at the place where its seal belongs."""
    left = file.seek(0, os.SEEK_END) - _SEAL_LENGTH
    file.seek(0)
    digest = hashlib.sha256()
    while left > 0 and (chunk := file.read(min(left, _CHUNK))):
        digest.update(chunk)
        left -= len(chunk)
    return digest.hexdigest().encode()


def _member_for(table: str) -> str:
    return f"tables/{table}.jsonl"


def _open_member(archive: ZipFile, name: str) -> IO[bytes]:
    try:
        return archive.open(name)
    except (KeyError, RuntimeError):  # Missing, encrypted, or packed in an unknown way.
        raise DamageError from None


def _small_member(archive: ZipFile, name: str) -> bytes:
    with _open_member(archive, name) as member:
        return member.read(_CHUNK)
