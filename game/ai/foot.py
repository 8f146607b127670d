"""Tactics for those on foot."""

from game.ai.bands import Band, way
from game.ai.council import Council
from game.ai.drills import can_set, drill, shoots
from game.ai.missiles import skirmish
from game.battle.orders import Halt, Manner, Order, SetWeapons, Stance

_WARNING = 6.5
"""Seconds before riders could arrive at which foot stop to receive them."""
_STALLED = 2.0
_AT_HAND = 9.0
_ASKEW = 0.8
_LOYALTY = 8.0


def lead_foot(council: Council, band: Band) -> list[Order]:
    foes = council.nearest_foes(band)
    nearest = foes[0]
    if shoots(council, band, nearest):
        return skirmish(council, band, foes)
    orders = drill(band, stance=Stance.HOLD)
    at_hand = band.distance(nearest) < _AT_HAND and (not nearest.mount or nearest.speed < _STALLED)
    threat = next((foe for foe in foes if _threatens(band, foe)), None)
    if threat and not at_hand and band.engaged < 0.4:
        if can_set(band) or threat.aloft:
            return orders + _receive(band, threat)
        if council.is_rough(band.at):  # let them come into the woods
            return orders + ([Halt(band.fighters)] if band.order else [])
    quarry = council.quarry(band)
    foe = min(foes, key=lambda foe: _effort(band, foe) - _LOYALTY * (foe.plan.squad == quarry))
    return orders + council.attack(band, _manner(council, band, foe), foe)


def _threatens(band: Band, foe: Band) -> bool:
    if not foe.mount or foe.armed or foe.engaged > 0.5:
        return False
    waiting = isinstance(band.order, SetWeapons)
    coming = foe.speed > 1 or foe.faces(band.at) > 0.5
    return coming and band.distance(foe) < (_WARNING + waiting) * foe.top_speed


def _receive(band: Band, threat: Band) -> list[Order]:
    east, south, _ = way(band.at, threat.at)
    order = band.order
    if isinstance(order, SetWeapons) and order.facing:
        if order.facing[0] * east + order.facing[1] * south > _ASKEW:
            return []
    return [SetWeapons(band.fighters, (east, south))]


def _effort(band: Band, foe: Band) -> float:
    """Metres to walk, and more for a foe who need not wait."""
    elusive = foe.top_speed > band.top_speed and not foe.engaged and (foe.armed or foe.speed > 3)
    return band.distance(foe) + 40 * bool(elusive)


def _manner(council: Council, band: Band, foe: Band) -> Manner:
    manners = [Manner.MELEE, Manner.LASSO]
    if foe.speed < _STALLED and len(band.fighters) > 2 * len(foe.fighters):
        manners.append(Manner.PULL_DOWN)
    worth = {each: council.appraiser.worth(band, each, foe) for each in manners}
    return Manner.LASSO if worth[Manner.LASSO] else max(manners, key=worth.__getitem__)
