"""Tactics for those who shoot, on foot or from the saddle."""

from game.ai.bands import Band
from game.ai.council import Council
from game.ai.drills import drill
from game.battle.orders import Attack, Halt, Manner, Order
from game.content.drill import Stance

_WARNING = 4.0
"""Seconds before a foe could reach them at which bowmen make ready to run."""
_ARMS_LENGTH = 10.0
_MEDIUM = 1
"""Its place among a weapon's ranges."""
_ALL_AS_NEAR = 15.0
"""Metres added to every distance, so that the nearest foe is not the only one who counts."""
_LAST_RESORT = 0.05
"""The appeal that is left to a foe who is wholly in a melee."""
_OUT_OF_RANGE = 0.4
_MENACING_SPEED = 4.0
"""Metres a second at which a foe who comes on is as great a menace as one who shoots."""


def skirmish(council: Council, band: Band, foes: list[Band]) -> list[Order]:
    """Shoot whoever matters most, standing if they may, and keep from any who can be outrun."""
    foe = max(foes, key=lambda foe: _appeal(council, band, foe))
    attack = council.attack(band, Manner.SHOOT, foe)
    if not council.talents.manoeuvres:
        return drill(band, stance=Stance.PURSUE) + attack
    if any(_must_be_fled(band, each) for each in foes):
        if _is_at_bay(council, band):
            return drill(band, stance=Stance.HOLD) + attack
        return drill(band, stance=Stance.SKIRMISH) + attack
    covered = any(each.armed and each.distance(foe) < _fair_range(each) for each in foes)
    coming = any(each.is_coming_to(band.at) for each in foes)
    if band.distance(foe) < _fair_range(band) and (covered or coming or not band.mount):
        return drill(band, stance=Stance.HOLD) + attack
    if coming and council.is_patient():
        halt: list[Order] = [Halt(band.fighters)] if isinstance(band.order, Attack) else []
        return drill(band, stance=Stance.HOLD) + halt
    return drill(band, stance=Stance.SKIRMISH if band.mount else Stance.PURSUE) + attack


def _appeal(council: Council, band: Band, foe: Band) -> float:
    span = band.distance(foe)
    nearness = (
        council.keenness(band, foe) * (1 + _LAST_RESORT - foe.engaged) / (_ALL_AS_NEAR + span)
    )
    if not council.talents.weighs_odds:
        return nearness
    menace = 1 + foe.closing_speed(band.at) / _MENACING_SPEED + foe.armed
    in_range = 1 if span < _fair_range(band) else _OUT_OF_RANGE
    return nearness * menace * in_range * council.appraiser.worth(band, Manner.SHOOT, foe)


def _must_be_fled(band: Band, foe: Band) -> bool:
    if foe.armed or foe.routed or (band.mount is None and foe.top_speed > band.top_speed):
        return False
    return band.distance(foe) < _ARMS_LENGTH + _WARNING * foe.closing_speed(band.at)


def _is_at_bay(council: Council, band: Band) -> bool:
    """On foot they cannot shoot as they run, so with nobody to save them they turn in the end."""
    if band.mount or not council.is_restless():
        return False
    return all(each.armed or each.routed for each in council.friends)


def _fair_range(band: Band) -> float:
    bows = (each for each in band.troop.weapons if each.shoots)
    return max((each.ranges[_MEDIUM] for each in bows if each.ranges), default=0)
