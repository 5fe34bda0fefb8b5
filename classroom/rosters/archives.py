"""Open a zip in memory, without trusting what it says of itself."""

import io
import zlib
from typing import Final
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from classroom.rosters.limits import MAX_PACKED_FILES, Allowance
from classroom.rosters.roster import UnreadableError
from games.rules.messages import gettext_noop

DAMAGED: Final = gettext_noop("The file is damaged or incomplete. Export or download it again.")
_TOO_MANY: Final = gettext_noop(
    "The zip holds more than %(limit)s files. Zip only the class lists."
)
_LOCKED: Final = gettext_noop(
    "The zip has a password, or is packed in an unusual way. "
    "Unpack it and zip it again, with no password."
)
_FAULTS: Final = (
    BadZipFile,
    EOFError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
    zlib.error,
)
_ENCRYPTED: Final = 0x1


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


class Archive:
    def __init__(self, data: bytes, allowance: Allowance) -> None:
        try:
            self._zip = ZipFile(io.BytesIO(data))
        except _FAULTS:
            raise UnreadableError(DAMAGED) from None
        entries = self._zip.infolist()
        if len(entries) > MAX_PACKED_FILES:
            raise UnreadableError(_TOO_MANY, limit=MAX_PACKED_FILES)
        allowance.unpack(sum(entry.file_size for entry in entries))
        self._entries = {entry.filename.replace("\\", "/"): entry for entry in entries}
        self.paths = [path for path in self._entries if not path.endswith("/")]

    def size_of(self, path: str) -> int:
        return self._entries[path].file_size

    def read(self, path: str) -> bytes:
        entry = self._entries[path]
        # Python puts no bound on what the other methods unpack.
        if entry.flag_bits & _ENCRYPTED or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise UnreadableError(_LOCKED)
        try:
            with self._zip.open(entry) as file:
                return file.read(entry.file_size + 1)  # With no size, it would unpack a gigabyte.
        except _FAULTS:
            raise UnreadableError(DAMAGED) from None
