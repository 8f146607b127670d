"""When the riders of flying mounts stop swooping, and land to fight with beak and claw."""

from game.ai.bands import Band
from game.ai.council import Council
from game.battle.orders import Attack, Order

_ALONGSIDE = 10.0
_LETTING_RIDERS_COME = 35.0
_CROWD = 15.0
"""Metres from the nearest foe within which others would join in."""


def alight(council: Council, band: Band, quarry: Band) -> list[Order] | None:
    """None, if they should keep to the air. Any order to attack would send them up again."""
    foes = council.nearest_foes(band)
    foe = foes[0]
    elusive = quarry.routed or (quarry.armed and quarry.mount) or foe.aloft
    if elusive or (band.mount and band.mount.hovers):
        return None
    at_grips = band.engaged or band.distance(foe) < _ALONGSIDE
    landed = at_grips and not band.aloft and not isinstance(band.order, Attack)
    if not (landed or _swooping_is_too_slow(council, band, foes)):
        return None
    if at_grips or (foe.mount and band.distance(foe) < _LETTING_RIDERS_COME):
        return council.halt(band)
    return council.march(band, foe.at)


def _swooping_is_too_slow(council: Council, band: Band, foes: list[Band]) -> bool:
    """A swoop is one blow in several rounds. Any two of three reasons are enough to give it up."""
    crowd = sum(len(foe.fighters) for foe in foes if foe.distance(foes[0]) < _CROWD)
    few = crowd <= 2 * len(band.fighters)
    return few + band.is_mostly_lanceless + council.is_restless() >= 2
