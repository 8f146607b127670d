"""Finding and loading levels."""

import os
from dataclasses import dataclass
from pathlib import Path

from game.content.faults import ContentError, Fault
from game.content.level import Level
from game.content.reading import Document, read
from game.content.spelling import closest, fold, quote
from game.paths import LEVELS

__all__ = ["ContentError", "Listing", "check_level", "find_level", "load_level", "shipped_levels"]


@dataclass(frozen=True, slots=True)
class Listing:
    """A level in a list. A broken one has `faults` in place of a `level`."""

    path: Path
    level: Level | None
    faults: tuple[Fault, ...] = ()

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def title(self) -> str:
        return self.level.name if self.level else self.name


def load_level(name_or_path: str | Path) -> Level:
    """Load a file, or else the shipped level of that name. Raises ContentError."""
    return read(find_level(name_or_path), Level)


def check_level(name_or_path: str | Path) -> Level:
    """Load a level, and also refuse one that would play but could never be won."""
    from game.content.reach import cut_off_squads  # needs NumPy, which is slow to import

    document = Document(find_level(name_or_path))
    level = document.read_as(Level)
    if problems := cut_off_squads(level):
        raise document.error(problems)
    return level


def find_level(name_or_path: str | Path) -> Path:
    """The file at this path, or else that of the shipped level. Raises ContentError."""
    path, name = Path(name_or_path), str(name_or_path)
    # Unlike Path.exists, this answers no for a path that is too long or forbidden.
    exists = os.path.exists(path)  # noqa: PTH110
    if exists and not path.is_dir():
        return path
    shipped = {
        file.relative_to(LEVELS).with_suffix("").as_posix(): file
        for file in sorted(LEVELS.rglob("*.json"))
    }
    for known, file in shipped.items():
        if fold(known) == fold(name):
            return file
    trouble = "this is a folder, not a level" if exists else "no such file or shipped level"
    guess = closest(name, shipped)
    mend = f"did you mean {quote(guess)}?" if guess else "`unhorsed levels` lists the shipped ones"
    raise ContentError([Fault(name, 0, 0, f"{trouble}; {mend}")])


def shipped_levels(folder: Path = LEVELS) -> list[Listing]:
    """The levels in a folder by their `order` and then by name, with any broken ones last."""
    listings = [_listing(path) for path in sorted(folder.glob("*.json"))]
    return sorted(listings, key=lambda each: each.level.order if each.level else float("inf"))


def _listing(path: Path) -> Listing:
    try:
        return Listing(path, read(path, Level))
    except ContentError as error:
        return Listing(path, None, error.faults)
