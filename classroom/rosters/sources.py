"""Open a file of any kind as the sheets that may list students."""

from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import Final

from classroom.rosters import bundles, decoding
from classroom.rosters.archives import Archive, is_zip
from classroom.rosters.delimited import read_text
from classroom.rosters.headings import key
from classroom.rosters.limits import Allowance, check_file_size
from classroom.rosters.names import tidy
from classroom.rosters.roster import Corrections, Sheet, UnreadableError
from classroom.rosters.workbooks import is_workbook, read_workbook
from games.rules.messages import gettext_noop

_TEXT_ENDINGS: Final = (".csv", ".tsv", ".txt", ".text")


@dataclass(frozen=True, slots=True)
class Source:
    sheets: list[Sheet]
    open_linked: bundles.Opener | None = None  # Opens another file of the same export.


def open_source(data: bytes, corrections: Corrections) -> Source:
    check_file_size(len(data))
    allowance = Allowance()
    if not is_zip(data):
        return Source([read_text(data, corrections, allowance)])
    archive = Archive(data, allowance)
    decoding.check_packed_files(archive.paths)
    if is_workbook(archive):
        return Source(read_workbook(archive, allowance))
    return _Folder(archive, corrections, allowance).source()


class _Folder:
    """A zip of lists. A file that is not needed, such as demographics.csv, is never unpacked."""

    def __init__(self, archive: Archive, corrections: Corrections, allowance: Allowance) -> None:
        self._archive, self._corrections, self._allowance = archive, corrections, allowance
        self._paths = [path for path in archive.paths if not _is_clutter(path)]
        self._texts = [path for path in self._paths if path.lower().endswith(_TEXT_ENDINGS)]

    def source(self) -> Source:
        if people := self._open_named(bundles.PEOPLE):
            return Source([people], self._open_named)
        books = [path for path in self._paths if path.lower().endswith(".xlsx")]
        if len(books) == 1 and not self._texts:
            book = Archive(self._archive.read(books[0]), self._allowance)
            return Source(read_workbook(book, self._allowance))
        if books or not self._texts or any(_stem(path) == "manifest" for path in self._texts):
            raise UnreadableError(
                gettext_noop(
                    "The zip has no users.csv or students.csv. "
                    "Make a full export, or unpack the zip and choose one list."
                )
            )
        sheets = map(self._open, self._texts)
        return Source([replace(each, name=PurePosixPath(each.name).stem) for each in sheets])

    def _open_named(self, names: tuple[str, ...]) -> Sheet | None:
        for name in names:
            match [path for path in self._texts if _stem(path) == name]:
                case [path]:
                    return self._open(path)
                case [path, *_others]:
                    raise UnreadableError(
                        gettext_noop("The zip has more than one %(name)s. Zip one export alone."),
                        name=tidy(PurePosixPath(path).name),
                    )
        return None

    def _open(self, path: str) -> Sheet:
        name = tidy(PurePosixPath(path).name)
        return read_text(self._archive.read(path), self._corrections, self._allowance, name)


def _stem(path: str) -> str:
    return key(PurePosixPath(path).stem)


def _is_clutter(path: str) -> bool:
    parts = PurePosixPath(path).parts
    return _stem(path) == "readme" or any(p.startswith((".", "__MACOSX", "~$")) for p in parts)
