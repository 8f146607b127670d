"""The two plain behaviours, and what the subtler tactics share with them."""

from typing import Any

from game.ai.bands import Band
from game.ai.council import Council
from game.battle.orders import Manner, Order, SetDrill, SetWeapons, Stance

_LOYALTY = 8.0
"""Metres by which another foe must be nearer to draw a band from its quarry."""


def drill(band: Band, **wanted: Any) -> list[Order]:  # noqa: ANN401
    """No order, if those are their standing instructions already."""
    if band.plan.drill._replace(**wanted) == band.plan.drill:
        return []
    return [SetDrill(band.fighters, **wanted)]


def can_set(band: Band) -> bool:
    weapons = band.troop.weapons
    first = next((each for each in weapons if each.kind.is_melee and not each.kind.is_lance), None)
    return band.mount is None and first is not None and first.kind.can_be_set


def shoots(council: Council, band: Band, foe: Band) -> bool:
    return council.appraiser.worth(band, Manner.SHOOT, foe) > 0


def hold(council: Council, band: Band) -> list[Order]:
    """Keep this ground and facing, set weapons, and fight what comes."""
    fliers_about = any(foe.mount and foe.mount.flies for foe in council.foes)
    braces = fliers_about and band.mount is None and not band.armed
    sets: list[Order] = [SetWeapons(band.fighters)] if can_set(band) or braces else []
    return drill(band, stance=Stance.HOLD) + ([] if band.order else sets)


def assault(council: Council, band: Band) -> list[Order]:
    """Straight at the nearest foe, in the first manner that their arms allow."""
    quarry = council.quarry(band)
    foe = min(
        council.nearest_foes(band, 3),
        key=lambda foe: band.distance(foe) - _LOYALTY * (foe.plan.squad == quarry),
    )
    manners = [Manner.SHOOT, Manner.LASSO, Manner.CHARGE]
    if band.armed and foe.engaged > 0.5:
        manners = manners if band.distance(foe) > 12 else manners[1:]
    manner = next((m for m in manners if council.appraiser.worth(band, m, foe)), Manner.MELEE)
    standing = drill(band, stance=Stance.HOLD, shoot_into_melee=True, pull_up=False)
    return standing + council.attack(band, manner, foe)
