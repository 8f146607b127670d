"""The zip file that a save or a replay is, and the card in it that says which."""

import io
import json
import struct
import weakref
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pydantic import BaseModel, Field

from game.content.level import MOST_SIDES
from game.content.model import Name, Prose
from game.files import replacing
from game.storage.errors import StorageError, before_replacing, check_format, reading, writing

FORMAT = 1
"""It rises whenever an earlier version would misread what this one writes."""
PACKED = ".packed"
"""The ending of a part that is compressed already."""

Parts = Iterable[tuple[str, bytes]]

_CARD = "about.json"
_ZIP = b"PK\x03\x04"
_LARGEST_CARD, _LARGEST_PART, _LARGEST_WHOLE = 2**16, 64 * 2**20, 2 * 2**30
_PIECE = 2**21


class Kind(StrEnum):
    SAVE = auto()
    REPLAY = auto()

    @property
    def suffix(self) -> str:
        return f".{self}"


class About(BaseModel, frozen=True):
    """Enough to list a file by, without reading the rest."""

    format: int = FORMAT
    kind: Kind
    level: Name
    book: Name
    seed: int = Field(ge=0, lt=2**64)
    player: Annotated[int, Field(ge=0, lt=MOST_SIDES)] | None
    seconds: float = Field(ge=0, allow_inf_nan=False)
    ending: Prose = ""
    """How the battle was decided, if it has been."""


def is_stored(path: Path) -> bool:
    """Whether there is a file here that is meant as a save or a replay, whole or not."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return path.suffix in [kind.suffix for kind in Kind] or file.read(len(_ZIP)) == _ZIP
    except (OSError, ValueError):
        return False


def kind_of(path: Path) -> Kind | None:
    """None for what is neither, such as a level. Raises StorageError."""
    if not is_stored(path):
        return None
    with closing(Archive(path)) as archive:
        return archive.about.kind


class Archive:
    """An open file. Its methods raise StorageError."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with reading(path), _unzipping():
            if path.exists() and not path.is_file():
                raise StorageError(path, "is not a file")
            file = _WaryFile(io.FileIO(path))
            self.close = weakref.finalize(self, file.close)
            if file.read(len(_ZIP)) != _ZIP:
                raise StorageError(path, "is not a save or a replay, or is damaged")
            self._zip = ZipFile(file)
            if sum(each.file_size for each in self._zip.infolist()) > _LARGEST_WHOLE:
                raise ValueError("it is far too large")
            self.about = self._about()

    def __contains__(self, name: str) -> bool:
        return name in self._zip.NameToInfo

    def must_be(self, kind: Kind) -> None:
        if self.about.kind is not kind:
            command = "replay" if self.about.kind is Kind.REPLAY else "play"
            reason = f"is a {self.about.kind}, not a {kind}; `unhorsed {command}` opens it"
            raise StorageError(self.path, reason)

    def size(self, name: str) -> int:
        with reading(self.path), _unzipping():
            return self._entry(name).file_size

    def part(self, name: str, largest: int = _LARGEST_PART) -> bytes:
        with reading(self.path), _unzipping():
            if (entry := self._entry(name)).file_size > largest:
                raise ValueError(f"its {name} is far too large")
            with self._zip.open(entry) as part:
                return b"".join(iter(lambda: part.read(_PIECE), b""))

    def verify(self) -> None:
        """Check every part against its checksum."""
        for name in self._zip.namelist():
            self.part(name)

    def _entry(self, name: str) -> ZipInfo:
        if name not in self:
            raise ValueError(f"its {name} is missing")
        entry = self._zip.getinfo(name)
        # The other kinds of compression cannot be unpacked a little at a time.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or entry.header_offset < 0:
            raise BadZipFile
        return entry

    def _about(self) -> About:
        card: Any = json.loads(self.part(_CARD, _LARGEST_CARD))
        check_format(card.get("format") if isinstance(card, dict) else None, FORMAT)
        return About.model_validate(card)


@contextmanager
def _unzipping() -> Iterator[None]:
    try:
        yield
    # A part that has come to be marked as encrypted is a RuntimeError.
    except (BadZipFile, EOFError, OverflowError, RuntimeError, struct.error, zlib.error) as error:
        raise ValueError("it is cut short, or its bytes have changed") from error


class _WaryFile(io.BufferedReader):
    """zipfile reads a directory in one go, however large it claims to be."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > 2 * _PIECE:
            raise ValueError("it has far too many parts")
        return super().read(size)


def check_replaceable(path: Path) -> None:
    """Only a whole save or replay, or an empty file, may be written over. Raises StorageError."""
    with before_replacing(), reading(path):
        if path.is_file() and path.stat().st_size:
            with closing(Archive(path)) as archive:
                archive.verify()


def write_archive(path: Path, about: About, parts: Parts) -> None:
    """Raises StorageError."""
    check_replaceable(path)
    with writing(path), replacing(path) as file, ZipFile(file, "w") as archive:
        archive.writestr(ZipInfo(_CARD), about.model_dump_json(indent=2))
        for name, content in parts:
            method = ZIP_STORED if name.endswith(PACKED) else ZIP_DEFLATED
            archive.writestr(ZipInfo(name), content, method, compresslevel=3)
