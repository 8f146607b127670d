"""Writing a file so that a kill or a full disk leaves the one before it whole."""

import errno
import os
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

DAY = 24 * 60 * 60
_DRAFT = ".unhorsed-draft-"


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A draft that takes the file's place in one step, if the block ends well. Raises OSError."""
    path = Path(os.path.realpath(path))  # a link stays a link
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "it is not an ordinary file")
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "it is read-only")
    path.parent.mkdir(parents=True, exist_ok=True)
    sweep(path.parent, f"{_DRAFT}*", DAY)
    draft = path.with_name(_DRAFT + secrets.token_hex(8))
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there may be no file yet, or no modes on this disk
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    """Raises OSError."""
    with replacing(path) as file:
        file.write(content)


def sweep(folder: Path, pattern: str, age: float) -> None:
    """Delete the matching files that have not been touched for so many seconds."""
    for path in folder.glob(pattern):
        with suppress(OSError):  # another copy of the game may be sweeping too
            if time.time() - path.stat().st_mtime > age:
                path.unlink()
