"""Tactics for riders."""

from game.ai.bands import Band, way
from game.ai.council import Council
from game.ai.drills import can_set, drill, shoots
from game.ai.missiles import skirmish
from game.battle.orders import Manner, Move, Order, Stance

_PATIENCE = 45.0
"""Seconds for which riders look for a better opening before they take what there is."""
_STAND_OFF = 30.0
_SET_FRONT = 0.25
"""The cosine of the angle from their front within which set weapons are to be feared."""
_COMMITTED = 14.0
_LOYALTY = 1.35


def lead_riders(council: Council, band: Band) -> list[Order]:
    foes = council.nearest_foes(band)
    if shoots(council, band, foes[0]):
        return skirmish(council, band, foes)
    quarry = council.quarry(band)
    foe = max(
        foes,
        key=lambda foe: _appeal(council, band, foe) * (_LOYALTY if foe.plan.squad == quarry else 1),
    )
    patient = council.frame.seconds % (2 * _PATIENCE) < _PATIENCE
    manner = _manner(council, band, foe)
    orders = drill(band, stance=Stance.PURSUE, seize_saddles=True, pull_up=patient)
    committed = quarry == foe.plan.squad and band.distance(foe) < _COMMITTED
    if patient and not committed and not band.engaged and _bristles(band, foe):
        return orders + _work_round(council, band, foe)
    return orders + council.attack(band, manner, foe)


def _manner(council: Council, band: Band, foe: Band) -> Manner:
    def worth(manner: Manner) -> float:
        return council.appraiser.worth(band, manner, foe)

    if worth(Manner.LASSO):
        # A rope is hard to cast from the gallop, and a man who is riding away can be leapt on.
        running = foe.speed > 3 and foe.faces(band.at) < 0 and band.top_speed > foe.speed
        leaping = council.manner(band) is Manner.TACKLE and foe.speed > 1.5
        return Manner.TACKLE if (running or leaping) and worth(Manner.TACKLE) else Manner.LASSO
    if foe.mount and worth(Manner.TACKLE) > 1.5 * max(worth(Manner.CHARGE), worth(Manner.MELEE)):
        return Manner.TACKLE
    if council.is_rough(foe.at) and not (band.mount and band.mount.flies):
        return Manner.MELEE
    best = max((Manner.CHARGE, Manner.RIDE_DOWN), key=worth)
    return best if worth(best) else Manner.MELEE


def _appeal(council: Council, band: Band, foe: Band) -> float:
    """Soft targets that can be caught, near at hand, and not ready for them."""
    appraiser = council.appraiser
    harm = appraiser.worth(band, _manner(council, band, foe), foe)
    danger = max(appraiser.worth(foe, each, band) for each in (Manner.MELEE, Manner.CHARGE))
    appeal = (harm + appraiser.worth(foe, Manner.SHOOT, band)) / (0.2 + danger)
    if can_set(foe) and foe.engaged < 0.3:
        appeal *= 0.2
    elif foe.engaged:
        appeal *= 1.3
    if foe.armed and foe.top_speed > band.top_speed:
        appeal *= 0.15
    if council.is_rough(foe.at):
        appeal *= 0.4
    few = min(len(foe.fighters) / len(band.fighters), 1)
    return appeal * (0.4 + 0.6 * few) / (25 + band.distance(foe))


def _bristles(band: Band, foe: Band) -> bool:
    """Whether a charge from here would meet set weapons."""
    if band.mount and band.mount.flies:
        return False
    formed = can_set(foe) and foe.engaged < 0.3 and len(foe.fighters) > len(band.fighters) / 2
    return formed and foe.faces(band.at) > _SET_FRONT


def _work_round(council: Council, band: Band, foe: Band) -> list[Order]:
    """Ride for the nearer flank, well out of reach."""
    out_x, out_y, _ = way(foe.at, band.at)
    turn = 1 if foe.heading[0] * out_y - foe.heading[1] * out_x >= 0 else -1
    east, south = 0.6 * out_x - 0.8 * turn * out_y, 0.6 * out_y + 0.8 * turn * out_x
    to = council.on_field((foe.at[0] + east * _STAND_OFF, foe.at[1] + south * _STAND_OFF))
    if isinstance(band.order, Move) and way(band.order.to, to)[2] < 8:
        return []
    return [Move(band.fighters, to)]
