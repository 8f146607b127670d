"""What can be wrong with a stored file, in the player's words."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from game.content.faults import ContentError, Fault
from game.content.problems import problems_in

_LONGEST_CAUSE = 200


class StorageError(ContentError):
    """A file cannot be read or written. `str` gives its path and the `reason`."""

    def __init__(self, path: Path, reason: str) -> None:
        super().__init__([Fault(str(path), 0, 0, reason)])
        self.path, self.reason = self.args = path, reason


class TooNewError(Exception):
    """Raised while `reading`."""


def check_format(stated: object, newest: int) -> None:
    if type(stated) is not int or stated < 1:
        raise ValueError("it states no format")
    if stated > newest:
        raise TooNewError(f"its format is {stated}, and this version reads up to {newest}")


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Within this, a ValueError says how the file is damaged. Raises StorageError."""
    try:
        yield
    except OSError as error:
        raise StorageError(path, f"cannot be read: {error.strerror or error}") from error
    except TooNewError as error:
        raise StorageError(path, f"comes from a newer version of Unhorsed: {error}") from error
    except (ValueError, RecursionError) as error:
        raise StorageError(path, f"is damaged: {_cause(error)[:_LONGEST_CAUSE]}") from error


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Raises StorageError."""
    try:
        yield
    except OSError as error:
        raise StorageError(path, f"cannot be written: {error.strerror or error}") from error


@contextmanager
def before_replacing() -> Iterator[None]:
    """Read, within this, a file that is about to be replaced: if that fails, it must stay."""
    try:
        yield
    except StorageError as error:
        raise StorageError(error.path, f"is not overwritten, as it {error.reason}") from error


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        return str(problems_in(error)[0])
    return "it is nested too deeply" if isinstance(error, RecursionError) else str(error)
