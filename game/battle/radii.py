"""The room that bodies take up."""

from game.content.definitions import Mount, Troop
from game.content.measures import Size

# On foot, and as a mount.
_RADII = {
    Size.SMALL: (0.3, 0.5),
    Size.MEDIUM: (0.38, 0.62),
    Size.LARGE: (0.62, 0.75),
    Size.HUGE: (1.0, 1.3),
}
WIDEST = max(map(max, _RADII.values()))


def radius_of(kind: Troop | Mount) -> float:
    """In metres."""
    return _RADII[kind.size][isinstance(kind, Mount)]
