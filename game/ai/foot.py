"""Tactics for those on foot."""

from game.ai.bands import Band, way
from game.ai.council import Council
from game.ai.drills import can_brace, can_set, drill, shoots
from game.ai.missiles import skirmish
from game.battle.kernels.geometry import FRONT
from game.battle.orders import Attack, Halt, Manner, Move, Order, Point, SetWeapons
from game.content.bearings import unit_vector
from game.content.drill import Stance

_WARNING = 6.5
"""Seconds before riders could arrive at which foot stop to receive them."""
_STARING = 20.0
"""Seconds for which they will stand and wait for riders who only stand and wait."""
_TOO_BUSY = 0.4
"""The share in a melee at which they no longer turn to meet riders."""
_AT_HAND = 9.0
_GOOD_FOR_A_RUSH, _BEFORE = 14.0, 6.0
_SETTING_OUT, _A_CHASE = 10.0, 40.0
"""The effort of each, as metres to walk."""
_ASKEW = 0.8
"""The cosine of the angle to a threat at which set weapons are turned to it."""
_WAYS = [unit_vector(bearing) for bearing in range(0, 360, 30)]
_DASHES, _WELL_IN = (5.0, 10.0, 15.0), 4.0


def lead_foot(council: Council, band: Band) -> list[Order]:
    foes = council.nearest_foes(band)
    nearest = foes[0]
    at_hand = band.distance(nearest) < _AT_HAND and (not nearest.mount or nearest.is_stalled)
    threat = next((foe for foe in foes if _threatens(council, band, foe)), None)
    threat = threat if not at_hand and band.engaged < _TOO_BUSY else None
    if shoots(council, band, nearest):
        return skirmish(council, band, foes)
    orders = drill(band, stance=Stance.HOLD)
    if threat and (can_set(band) or (threat.aloft and can_brace(council, band))):
        return orders + _receive(band, threat)
    if threat and council.talents.reads_the_field and (cover := _cover(council, band)):
        if cover == band.at:  # let them come into the woods
            return orders + council.halt(band)
        return orders + ([] if isinstance(band.order, Move) else [Move(band.fighters, cover)])
    foe = min(foes, key=lambda foe: _effort(band, foe) / council.keenness(band, foe))
    if council.can_wait and council.is_patient() and band.distance(foe) > _GOOD_FOR_A_RUSH:
        return orders + _stand_by_the_bows(council, band, foe)
    return orders + council.attack(band, _manner(council, band, foe), foe)


def _stand_by_the_bows(council: Council, band: Band, foe: Band) -> list[Order]:
    bowmen = (each for each in council.friends if each.armed and not (each.mount or each.routed))
    if not (ward := min(bowmen, key=band.distance, default=None)):
        return [Halt(band.fighters)] if isinstance(band.order, Attack) else []
    east, south, _ = way(ward.at, foe.at)
    return council.march(band, (ward.at[0] + east * _BEFORE, ward.at[1] + south * _BEFORE))


def _threatens(council: Council, band: Band, foe: Band) -> bool:
    if not foe.mount or foe.armed or foe.is_locked_in_melee:
        return False
    if foe.flies and foe.aims_at != band.plan.squad:
        return False
    waiting = isinstance(band.order, SetWeapons)
    poised = foe.faces(band.at) > FRONT and council.is_patient(_STARING)
    coming = foe.is_moving or poised
    return coming and band.distance(foe) < (_WARNING + waiting) * foe.top_speed


def _receive(band: Band, threat: Band) -> list[Order]:
    east, south, _ = way(band.at, threat.at)
    facing = band.order.facing if isinstance(band.order, SetWeapons) else None
    if facing and facing[0] * east + facing[1] * south > _ASKEW:
        return []
    return [SetWeapons(band.fighters, (east, south))]


def _cover(council: Council, band: Band) -> Point | None:
    """The nearest ground on which no horse can gallop, if it is a short dash away."""
    if council.is_rough(band.at) and not isinstance(band.order, Move):
        return band.at
    x, y = band.at
    for dash in _DASHES:
        for east, south in _WAYS:
            place = x + east * (dash + _WELL_IN), y + south * (dash + _WELL_IN)
            if council.is_rough((x + east * dash, y + south * dash)) and council.is_rough(place):
                return place
    return None


def _effort(band: Band, foe: Band) -> float:
    """Metres to walk, and more for a foe who need not wait."""
    elusive = foe.top_speed > band.top_speed and not foe.engaged and (foe.armed or foe.is_running)
    return _SETTING_OUT + band.distance(foe) + _A_CHASE * bool(elusive)


def _manner(council: Council, band: Band, foe: Band) -> Manner:
    manners = [Manner.MELEE, Manner.LASSO]
    if foe.is_stalled and len(band.fighters) > 2 * len(foe.fighters):
        manners.append(Manner.PULL_DOWN)
    worth = {each: council.appraiser.worth(band, each, foe) for each in manners}
    if Manner.PULL_DOWN in worth:  # a man on the ground is at the mercy of the whole crowd
        worth[Manner.PULL_DOWN] *= len(band.fighters) / len(foe.fighters) / 2
    return Manner.LASSO if worth[Manner.LASSO] else max(manners, key=worth.__getitem__)
