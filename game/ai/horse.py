"""Tactics for riders."""

from math import fsum

from game.ai.bands import Band, way
from game.ai.council import Council, whim
from game.ai.drills import can_set, drill, shoots
from game.ai.fliers import alight
from game.ai.missiles import skirmish
from game.battle.kernels.geometry import OFF_THE_FLANK
from game.battle.orders import Manner, Move, Order, Point
from game.content.drill import Stance

_STAND_OFF = 30.0
_BEARING_DOWN = 0.7
"""The cosine of the angle within which a foe is heading for them."""
_CIRCLING = 15.0
"""Seconds for which fliers wait for braced men to give them an opening."""
_BOLDNESS = 0.05
_HATRED_OF_BOWS = 4.0
_COMMITTED = 14.0
_FRAIL = 7
"""The hit points of a foe who is not worth risking a lance on."""
_OVERRUN, _BERTH = 5.0, 10.0
_SHELTER_WITHIN, _SHELTERED = 50.0, 24.0
_BEHIND, _NEAREST, _LEEWAY = 16.0, 0.8, 0.4
"""Metres behind friendly pikes to wait at; the least share of that, and what a whim may add."""
_STEP_ROUND = 0.6, 0.8
"""The cosine and sine of the angle by which they work round a foe at a time."""
_GETTING_AWAY = 1.5
"""Metres a second down to which a leap that has been begun is kept to."""
_WORTH_A_LEAP = 1.5
"""How much better than any blow a tackle must be."""
_BLOWS = Manner.CHARGE, Manner.MELEE
_ALL_AS_NEAR = 25.0
"""Metres added to every distance, so that the nearest foe is not the only one who counts."""
# What a foe's appeal is multiplied by.
_HEDGED, _BUSY, _ELUSIVE, _IN_THE_ROUGH, _A_REMNANT = 0.2, 1.3, 0.15, 0.4, 0.4


def lead_riders(council: Council, band: Band) -> list[Order]:
    foes = council.nearest_foes(band)
    if shoots(council, band, foes[0]):
        return skirmish(council, band, foes)
    foe = council.regrouping_against(band) or max(
        foes, key=lambda foe: _appeal(council, band, foe) * council.keenness(band, foe)
    )
    patient = council.is_patient()
    orders = drill(
        band,
        stance=Stance.PURSUE,
        seize_saddles=True,
        pull_up=council.is_patient(_CIRCLING),
        drive_lances_home=foe.troop.hit_points > _FRAIL,
    )
    if band.flies and (landing := alight(council, band, foe)) is not None:
        return orders + landing
    committed = council.quarry(band) == foe.plan.squad and band.distance(foe) < _COMMITTED
    if patient and not committed and band.is_free:
        if shelter := _shelter(council, band, foes):
            return orders + council.march(band, shelter)
        if hedge := _hedge(council, band, foe):
            return orders + _work_round(council, band, hedge)
    return orders + council.attack(band, _manner(council, band, foe), foe)


def _shelter(council: Council, band: Band, foes: list[Band]) -> Point | None:
    """A place behind friendly pikes, on to which riders who are coming for them can be drawn."""
    riders = (foe for foe in foes if foe.mount and not (foe.armed or foe.aloft or foe.engaged))
    foe = next((each for each in riders if 3 * len(each.fighters) > 2 * len(band.fighters)), None)
    if not (foe and council.talents.reads_the_field):
        return None
    hedges = (each for each in council.friends if _is_formed(each, foe) and not each.routed)
    pikes = min(hedges, key=band.distance, default=None)
    if not pikes or band.distance(pikes) > min(foe.distance(pikes), _SHELTER_WITHIN):
        return None
    on_their_way = isinstance(band.order, Move) and way(band.order.to, pikes.at)[2] < _SHELTERED
    if not (on_their_way or foe.faces(band.at) > _BEARING_DOWN):
        return None
    east, south, _ = way(foe.at, pikes.at)
    behind = _BEHIND * (_NEAREST + _LEEWAY * whim(council.seed, band.plan.squad, pikes.plan.squad))
    return council.on_field((pikes.at[0] + east * behind, pikes.at[1] + south * behind))


def _is_formed(foot: Band, riders: Band) -> bool:
    """Whether they are ready for a charge by these riders, and enough to stop it."""
    return can_set(foot) and foot.is_free and 2 * len(foot.fighters) > len(riders.fighters)


def _manner(council: Council, band: Band, foe: Band) -> Manner:
    def worth(manner: Manner) -> float:
        return council.appraiser.worth(band, manner, foe)

    if worth(Manner.LASSO):
        # A rope is hard to cast from the gallop, and a man who is riding away can be leapt on.
        running = foe.is_running and foe.faces(band.at) < 0 and band.top_speed > foe.speed
        leaping = council.manner(band) is Manner.TACKLE and foe.speed > _GETTING_AWAY
        return Manner.TACKLE if (running or leaping) and worth(Manner.TACKLE) else Manner.LASSO
    if band.flies:
        return Manner.CHARGE if worth(Manner.CHARGE) else Manner.MELEE
    if foe.mount and worth(Manner.TACKLE) > _WORTH_A_LEAP * max(map(worth, _BLOWS)):
        return Manner.TACKLE
    swords_only = foe.mount and not foe.aloft and band.is_mostly_lanceless
    if swords_only or council.is_rough(foe.at) or _is_dogged(council, band, foe):
        return Manner.MELEE
    best = max((Manner.CHARGE, Manner.RIDE_DOWN), key=worth)
    return best if worth(best) else Manner.MELEE


def _is_dogged(council: Council, band: Band, foe: Band) -> bool:
    """Whether they are tired of looking for a run-up, with men on foot running at their heels."""
    if foe.mount or not council.is_restless() or band.distance(foe) > _STAND_OFF:
        return False
    at_grips = band.engaged > 0 and council.manner(band) is Manner.MELEE
    return at_grips or (foe.is_running and foe.faces(band.at) > _BEARING_DOWN)


def _appeal(council: Council, band: Band, foe: Band) -> float:
    """Soft targets that can be caught, near at hand, and not ready for them."""
    appraiser, talents = council.appraiser, council.talents
    if not talents.weighs_odds:
        return 1 / (_ALL_AS_NEAR + band.distance(foe))
    harm = appraiser.worth(band, _manner(council, band, foe), foe)
    crowd = (each for each in council.nearest_foes(band) if each.distance(foe) < _OVERRUN + _BERTH)
    danger = fsum(len(each.fighters) * appraiser.worth(each, Manner.MELEE, band) for each in crowd)
    menace = appraiser.worth(foe, Manner.SHOOT, band)
    appeal = (harm + _HATRED_OF_BOWS * menace) / (_BOLDNESS + danger / len(band.fighters))
    if (can_set(foe) and foe.is_free) or _hedge(council, band, foe):
        appeal *= _HEDGED
    elif foe.engaged:
        appeal *= _BUSY
    if (foe.armed and foe.top_speed > band.top_speed) or (foe.aloft and not band.flies):
        appeal *= _ELUSIVE
    if council.is_rough(foe.at):
        appeal *= _IN_THE_ROUGH
    if (
        talents.reads_the_field
        and foe.mount
        and not foe.armed
        and foe.faces(band.at) > _BEARING_DOWN
    ):
        appeal *= 1 + foe.speed / foe.top_speed
    few = min(len(foe.fighters) / len(band.fighters), 1)
    return appeal * (_A_REMNANT + (1 - _A_REMNANT) * few) / (_ALL_AS_NEAR + band.distance(foe))


def _hedge(council: Council, band: Band, foe: Band) -> Band | None:
    """Those whose set weapons a charge from here would meet: the foe's own, or a screen's."""
    if band.flies:
        return None
    east, south, span = way(band.at, foe.at)
    for other in council.nearest_foes(band) if council.talents.reads_the_field else [foe]:
        if _is_formed(other, band):
            x, y = other.at[0] - band.at[0], other.at[1] - band.at[1]
            along, aside = x * east + y * south, y * east - x * south
            in_the_way = 0 < along < span + _OVERRUN and abs(aside) < _BERTH
            if in_the_way and (council.can_wait or other.faces(band.at) > OFF_THE_FLANK):
                return other
    return None


def _work_round(council: Council, band: Band, foe: Band) -> list[Order]:
    """Ride for the nearer flank, well out of reach."""
    out_x, out_y, _ = way(foe.at, band.at)
    turn = 1 if foe.heading[0] * out_y - foe.heading[1] * out_x >= 0 else -1
    cosine, sine = _STEP_ROUND[0], turn * _STEP_ROUND[1]
    east, south = cosine * out_x - sine * out_y, cosine * out_y + sine * out_x
    to = council.on_field((foe.at[0] + east * _STAND_OFF, foe.at[1] + south * _STAND_OFF))
    return council.march(band, to)
