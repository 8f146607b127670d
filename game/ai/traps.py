"""Keeping riders off the ropes and tripwires that their side has noticed."""

from math import inf

from game.ai.bands import Band, way
from game.ai.council import Council
from game.ai.drills import drill
from game.battle.frame import Work
from game.battle.orders import Attack, Manner, Move, Order, Point
from game.content.drill import Gait
from game.content.terrain import IMPASSABLE

_LOOKING_AHEAD = 45.0
_TIME_TO_TURN = 0.5
"""Seconds from a trap within which it is too late to do anything."""
_BERTH, _EACH_RIDER, _WIDEST = 1.0, 1.2, 10.0
"""Metres from the middle of a band to its outermost rider."""
_CLEAR = 3.0
_WELL_OVER = 8.0
_REINING_IN = 25.0


def heed_traps(council: Council, band: Band, orders: list[Order]) -> list[Order]:
    """The same orders or, if they lead over a trap, orders to go round it or to walk across."""
    if not (band.mount or band.troop.mount) or band.flies or band.is_fighting:
        return orders
    near = [
        work
        for work in council.frame.works
        if work.trap and work.side != band.side and _distance(band.at, work) < _LOOKING_AHEAD
    ]
    if not near:
        return orders
    traps = [trap for trap in near if band.mount and not trap.sprung]
    reined_in = band.plan.drill.gait is Gait.WALK and not _is_written_to_walk(council, band)
    if isinstance(band.order, Move) and any(_is_passing(band, band.order.to, t) for t in traps):
        return []
    to = _bound_for(council, band, orders)
    span, trap = min(
        ((_crossing(band, to, trap), trap) for trap in traps if to),
        key=lambda each: each[0],
        default=(inf, None),
    )
    if not (to and trap and _TIME_TO_TURN * band.speed < span < inf):
        return orders + (drill(band, gait=Gait.GALLOP) if reined_in else [])
    ways = (at for at in _ways_round(band, trap) if _is_open(council, band, at, traps))
    if at := min(ways, key=lambda at: way(band.at, at)[2] + way(at, to)[2], default=None):
        return [Move(band.fighters, at)]
    if span > _REINING_IN:
        return orders
    across = max(_ways_over(trap), key=lambda at: way(band.at, at)[2])
    return [*drill(band, gait=Gait.WALK), Move(band.fighters, across)]


def _is_written_to_walk(council: Council, band: Band) -> bool:
    _, written = council.level.squads[band.plan.squad]
    return any(order.gait is Gait.WALK for order in written.orders)


def _bound_for(council: Council, band: Band, orders: list[Order]) -> Point | None:
    """Where these orders, or else the one in hand, will take them next."""
    order = next((each for each in orders if isinstance(each, Move | Attack)), None)
    if order is None and band.plan.route:
        return band.plan.route[0]
    match order or band.order:
        case Move(to=to):
            return to
        case Attack(manner=manner, target=target) if manner is not Manner.SHOOT:
            squad = council.frame.bodies["squad"].item(target)
            foes = (foe for foe in council.foes if foe.plan.squad == squad)
            return foe.at if (foe := min(foes, key=band.distance, default=None)) else None
    return None


def _is_passing(band: Band, to: Point, trap: Work) -> bool:
    """Whether they are on their way round or over it, and not yet there."""
    if way(band.at, to)[2] < _CLEAR:
        return False
    return any(way(to, at)[2] < 1 for at in (*_ways_round(band, trap), *_ways_over(trap)))


def _crossing(band: Band, to: Point, trap: Work) -> float:
    """Metres to where some of them would cross it on the way to a place; infinite if none would."""
    (along, aside), (far_along, far_aside) = _beside(band.at, trap), _beside(to, trap)
    if (aside > 0) == (far_aside > 0):
        return inf
    share, berth = aside / (aside - far_aside), _berth(band)
    meets = -berth < along + share * (far_along - along) < way(trap.start, trap.end)[2] + berth
    return share * way(band.at, to)[2] if meets else inf


def _is_open(council: Council, band: Band, at: Point, traps: list[Work]) -> bool:
    """Whether there is a way here, past the end of a trap."""
    trap = min(traps, key=lambda trap: _distance(at, trap))
    if council.on_field(at) != at or _distance(at, trap) < _berth(band):
        return False
    end = min(trap.start, trap.end, key=lambda end: way(at, end)[2])
    east, south, span = way(end, at)
    steps = ((end[0] + east * step, end[1] + south * step) for step in range(int(span) + 1))
    return all(council.ground.terrain_at(step) not in IMPASSABLE for step in steps)


def _ways_round(band: Band, trap: Work) -> tuple[Point, Point]:
    beyond, length = _berth(band) + _CLEAR, way(trap.start, trap.end)[2]
    return _place(trap, -beyond, 0), _place(trap, length + beyond, 0)


def _ways_over(trap: Work) -> tuple[Point, Point]:
    middle = way(trap.start, trap.end)[2] / 2
    return _place(trap, middle, -_WELL_OVER), _place(trap, middle, _WELL_OVER)


def _berth(band: Band) -> float:
    return min(_BERTH + _EACH_RIDER * len(band.fighters), _WIDEST)


def _distance(point: Point, trap: Work) -> float:
    along, _ = _beside(point, trap)
    return way(point, _place(trap, min(max(along, 0), way(trap.start, trap.end)[2]), 0))[2]


def _beside(point: Point, trap: Work) -> tuple[float, float]:
    """Metres along a trap from its start, and to the right of it."""
    east, south, _ = way(trap.start, trap.end)
    x, y = point[0] - trap.start[0], point[1] - trap.start[1]
    return x * east + y * south, y * east - x * south


def _place(trap: Work, along: float, aside: float) -> Point:
    east, south, _ = way(trap.start, trap.end)
    x, y = trap.start
    return x + east * along - south * aside, y + south * along + east * aside
