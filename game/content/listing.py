"""Lists of levels, in which a broken one shows its faults."""

from dataclasses import dataclass
from pathlib import Path

from game.content.faults import ContentError, Fault
from game.content.level import Level
from game.content.library import SHELVES, level_files, name_of, own_folder
from game.content.loading import level_in
from game.content.reading import Document


@dataclass(frozen=True, slots=True)
class Listing:
    """A level in a list. A broken one has `faults` in place of a `level`."""

    path: Path
    level: Level | None
    faults: tuple[Fault, ...] = ()

    @classmethod
    def of(cls, path: Path) -> "Listing":
        try:
            return cls(path, level_in(Document(path)))
        except ContentError as error:
            return cls(path, None, error.faults)

    @property
    def name(self) -> str:
        return name_of(self.path)

    @property
    def title(self) -> str:
        return self.level.name if self.level else self.name


def shipped_levels() -> list[Listing]:
    """The tutorials, the single battles and the campaign's."""
    return [listing for shelf in SHELVES for listing in listed(level_files(shelf))]


def own_levels() -> list[Listing]:
    return listed(level_files(own_folder(), deep=True))


def listed(paths: list[Path]) -> list[Listing]:
    """By their `order`, with any broken ones last."""
    listings = map(Listing.of, paths)
    return sorted(listings, key=lambda each: each.level.order if each.level else float("inf"))
