"""Spending a side's hours before the battle."""

from collections.abc import Iterator

from game.ai.bands import Band, way
from game.ai.council import Council
from game.battle.orders import LayTrap, PlantStakes, Preparation
from game.content.level import TrapKind
from game.content.rulebook import Rulebook

_STAKES_AHEAD, _TRAPS_AHEAD = 7.0, 15.0
_WIDEST = 12
"""Steps to either side of a band's middle."""
_STEP = 0.7
"""The share of a square of stakes from one to the next, which leaves no gap on a slant."""
_TRAPS_AT_STEP = 2


def preparations(council: Council) -> Iterator[Preparation]:
    """Stakes across the front of those on foot, from the middle out, and traps before the flanks.

    There are more than any side can pay for: the battle refuses the rest.
    """
    riders = [foe for foe in council.foes if foe.mount]
    foot = sorted((band for band in council.friends if not band.mount), key=lambda b: -b.armed)
    for step in range(2 * _WIDEST + 1 if riders else 0):
        aside = (step + 1) // 2 * (1 if step % 2 else -1)
        for band in foot:
            yield from _before(band, min(riders, key=band.distance), aside, council.level.rules)


def _before(band: Band, foe: Band, aside: int, book: Rulebook) -> Iterator[Preparation]:
    east, south, _ = way(band.at, foe.at)

    def point(ahead: float, right: float) -> tuple[float, float]:
        return band.at[0] + east * ahead - south * right, band.at[1] + south * ahead + east * right

    yield PlantStakes(point(_STAKES_AHEAD, aside * book.stakes.square * _STEP))
    if abs(aside) == _TRAPS_AT_STEP:
        kind = TrapKind.ROPE if aside > 0 else TrapKind.TRIPWIRE
        yield LayTrap(kind, point(_TRAPS_AHEAD, aside * book.rope_trap.length / 4), (-south, east))
