"""Marching: each party looks to its order twice a second, and moves its formation along."""

from game.battle.clock import ROUND, TICK
from game.battle.duties import (
    assign_duties,
    begin,
    deal_places,
    join,
    layer_for,
    middle,
    separation,
    split_off,
)
from game.battle.errands import head_for_home, run_errand
from game.battle.kernels.geometry import FAR, direction
from game.battle.kernels.land import nearest_open
from game.battle.kernels.ranks import Muster, call_roll, dress, nearest_foe
from game.battle.kernels.routes import find_route, has_budget, reachable, renew_budget
from game.battle.orders import Attack, Dismount, Halt, Manner, MountUp, Move, Point, Withdraw
from game.battle.party import Party
from game.battle.state import State
from game.battle.systems.system import System
from game.battle.vocabulary import NOBODY
from game.content.drill import Gait, Stance

_REVIEW = 10
_NEVER = 2**31 - 1
_PASSING = 8.0
# Shares of the slowest one's top speed: on foot, and mounted.
_PACES = {Gait.WALK: (0.5, 0.22), Gait.TROT: (0.75, 0.45), Gait.GALLOP: (0.95, 0.93)}
_BREAK_RANKS = {
    Manner.CHARGE: 32.0,
    Manner.RIDE_DOWN: 32.0,
    Manner.LASSO: 25.0,
    Manner.TACKLE: 25.0,
}
"""How near its quarry a party comes in formation."""


class Marching(System):
    def process(self) -> None:
        state = self.state
        renew_budget(state.search)
        turn = state.tick % _REVIEW
        for number in [number for number in state.parties if number % _REVIEW == turn]:
            if party := state.parties.get(number):
                review(state, party)


def review(state: State, party: Party) -> None:
    muster = _muster(state, party)
    if muster.present < len(party.fighters):
        party.fighters = tuple(filter(state.is_present, party.fighters))
    if not muster.present:
        del state.parties[party.id]
        return
    if muster.riding != party.mounted * muster.present:
        _part_riders_from_foot(state, party)
        return

    if state.morale(party.squad).routed:
        head_for_home(state, party)
        return
    while party.orders and not _carry_on(state, party, muster):
        if isinstance(party.orders.pop(0), Attack | MountUp | Dismount):
            party.at, party.formed = nearest_open(state.land.region, muster.x, muster.y), 0
        begin(state, party)
    if party.orders and isinstance(party.orders[0], Withdraw):
        return
    if not party.formed or (party.formed != muster.present and not muster.engaged):
        deal_places(state, party)
    onward = separation(party.at, party.route[-1]) if party.route else 0.0
    if len(party.orders) > 1 or (party.orders and isinstance(party.orders[0], Attack)):
        onward += 6 * bool(party.route or len(party.orders) > 1)
    first, count = state.squad.first[party.squad], state.squad.count[party.squad]
    in_ranks = bool(party.orders) and isinstance(party.orders[0], Attack | Move)
    dress(
        *(state.body.table, state.land.clearance, layer_for(party), first, count, party.id),
        *(party.at, party.facing, _pace(party, muster), onward, in_ranks and not party.loosed),
    )


def _muster(state: State, party: Party) -> Muster:
    first, count = state.squad.first[party.squad], state.squad.count[party.squad]
    return Muster._make(call_roll(state.body.table, first, count, party.id))


def _pace(party: Party, muster: Muster) -> float:
    return 0.0 if party.making_way else muster.slowest * _PACES[party.drill.gait][party.mounted]


def _part_riders_from_foot(state: State, party: Party) -> None:
    """Those who have lost or gained a saddle join their like in the squad, or go on alone."""
    mounts = state.body.mount
    changed = tuple(row for row in party.fighters if (mounts[row] != NOBODY) != party.mounted)
    strays = split_off(state, party, changed)
    strays.mounted = not strays.mounted
    if strays.orders and isinstance(strays.orders[0], MountUp | Dismount):
        del strays.orders[0]
    for other in state.parties.values():
        alike = other.squad == strays.squad and other.mounted == strays.mounted
        if alike and other is not strays and other.orders == strays.orders and other.fighters:
            del state.parties[strays.id]
            join(state, other, changed)
            assign_duties(state, other)
            return
    strays.orders.insert(0, Halt(changed))
    begin(state, strays)
    review(state, strays)


def _carry_on(state: State, party: Party, muster: Muster) -> bool:
    """Take the order in hand a little further. False when it is done."""
    match order := party.orders[0]:
        case Move():
            return _march(state, party, muster, order)
        case Attack():
            return _advance(state, party, muster, order)
        case Halt():
            return False
    return run_errand(state, party)


def _meets_friends(state: State, party: Party, muster: Muster, to: Point) -> bool:
    """Whether an older party of the same side is marching through this one, the other way."""
    here, sides = (muster.x, muster.y), state.squad.side
    for other in state.parties.values():
        senior = other.id < party.id and sides[other.squad] == sides[party.squad]
        if (
            senior
            and other.fighters
            and other.orders
            and isinstance(march := other.orders[0], Move)
        ):
            x, y = middle(state, other.fighters)
            along = (march.to[0] - x) * (to[0] - muster.x) + (march.to[1] - y) * (to[1] - muster.y)
            if along < 0 and separation(here, (x, y)) < _PASSING:
                return True
    return False


def _march(state: State, party: Party, muster: Muster, order: Move) -> bool:
    if party.making_way or (muster.stalled and not muster.engaged):
        party.making_way = _meets_friends(state, party, muster, order.to)
    if party.making_way:
        party.since = state.tick
        return True
    if party.route_at <= state.tick and not _find_route(state, party, order.to, _NEVER):
        return True
    if party.route:
        _lead_on(state, party, muster)
        if not party.route:
            party.since = state.tick
            _face(party, order.facing or party.facing, always=True)
        return True
    there = muster.lag < (3 + 0.4 * _pace(party, muster) if len(party.orders) > 1 else 2)
    return not there and bool(muster.moving or state.tick < party.since + ROUND)


def _advance(state: State, party: Party, muster: Muster, order: Attack) -> bool:
    """Close with the quarry in formation, then let each go for his own man."""
    body, target = state.body, order.target
    if body.is_mount[target]:
        party.loosed = True
        return state.is_present(target) and body.rope[target] == body.rider[target] == NOBODY
    quarry = body.squad[target]
    first, count = state.squad.first[quarry], state.squad.count[quarry]
    foe = nearest_foe(body.table, first, count, party.fighters[0], muster.x, muster.y)
    if foe == NOBODY:
        return False
    here, there = (muster.x, muster.y), (body.x[foe], body.y[foe])
    span = separation(here, there)
    shooting = order.manner is Manner.SHOOT and muster.bow_range < FAR
    near = _BREAK_RANKS.get(order.manner, 18.0) if party.mounted else 9.0
    near = 0.9 * muster.bow_range if shooting else near
    too_far = muster.bow_range if shooting else 2 * near + 10
    if shooting and party.drill.stance is Stance.HOLD and not party.route:
        near = too_far = 0.95 * max(body.far_range[row] for row in party.fighters)
    if party.loosed and span < too_far:
        party.route = []
        if shooting and body.temper[party.fighters[0]] and muster.moving:
            party.at = nearest_open(state.land.region, *here)
        return True
    if party.loosed:
        party.loosed, party.formed, party.route_at = False, 0, state.tick
        party.at = nearest_open(state.land.region, *here)
    if party.route_at <= state.tick or len(party.route) <= 1:
        _find_route(state, party, there, state.tick + ROUND)
    if muster.engaged or (span < near and (shooting or len(party.route) <= 1)):
        party.loosed, party.route = True, []
        party.at = nearest_open(state.land.region, *here)
        _face(party, direction(there[0] - here[0], there[1] - here[1])[:2])
    elif party.route:
        _lead_on(state, party, muster)
    return True


def _find_route(state: State, party: Party, to: Point, good_until: int) -> bool:
    """False if the search must wait for a later tick."""
    land, search, body = state.land, state.search, state.body
    if party.mounted and body.flies[body.mount[party.fighters[0]]]:
        party.route = [nearest_open(land.region, *to)]
    elif has_budget(search):
        to = reachable(land.region, *party.at, *to)
        turns = find_route(land, search, layer_for(party), *party.at, *to, 2.0, len(search.turns))
        party.route = [(x, y) for x, y in search.turns[:turns].tolist()]
    else:
        return False
    party.route_at = good_until
    return True


def _lead_on(state: State, party: Party, muster: Muster) -> None:
    """Keep the formation's places a few strides ahead of the fighters."""
    pace = _pace(party, muster)
    lead = 2 + 1.5 * pace
    # It never quite stops, so that one man who is stuck cannot hold up the rest for good.
    step = lead if not party.formed else max(lead - muster.lag, 0.2 * pace * _REVIEW * TICK)
    facing = party.facing
    while party.route and step > 0:
        (x, y), corner = party.at, party.route[0]
        way_x, way_y, span = direction(corner[0] - x, corner[1] - y)
        if span > 1:
            facing = way_x, way_y
        party.at = party.route.pop(0) if span <= step else (x + way_x * step, y + way_y * step)
        step -= span
    _face(party, facing)


def _face(party: Party, facing: Point, always: bool = False) -> None:
    """Turn the formation. After a sharp turn each takes the nearest place, and none rides round."""
    cosine = facing[0] * party.facing[0] + facing[1] * party.facing[1]
    if cosine < 0.8:
        party.formed = 0
    if always or cosine < 0.995:
        party.facing = facing
