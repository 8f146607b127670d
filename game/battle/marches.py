"""The orders that take a party across the field. Each says whether it is still in hand."""

from game.battle.clock import FOR_EVER, ROUND, TICK
from game.battle.duties import layer_for
from game.battle.kernels.geometry import FAR, direction, separation
from game.battle.kernels.land import nearest_open
from game.battle.kernels.ranks import Ranks, nearest_foe
from game.battle.kernels.routes import find_route, has_budget, reachable
from game.battle.links import has_hand_free
from game.battle.orders import Attack, Manner, Move, Point
from game.battle.parties import middle
from game.battle.party import Party
from game.battle.regrouping import regroup, stop_regrouping
from game.battle.situation import separation_of
from game.battle.state import State
from game.battle.vocabulary import NOBODY, Flag
from game.content.drill import Gait, Stance

REVIEW = 10
"""Ticks from one look at a party's order to the next."""
_PASSING = 8.0  # metres within which one party stands for another to go by
_COMMITTED = 14.0
"""Metres from his man within which a charging rider strikes home, even at one who has broken."""
# Shares of the slowest one's top speed: on foot, and mounted.
_PACES = {Gait.WALK: (0.5, 0.22), Gait.TROT: (0.75, 0.45), Gait.GALLOP: (0.95, 0.93)}
_BREAK_RANKS = {
    Manner.CHARGE: 32.0,
    Manner.RIDE_DOWN: 32.0,
    Manner.LASSO: 25.0,
    Manner.TACKLE: 25.0,
}
"""How near their quarry riders come in formation."""
_RIDERS_BREAK, _FOOT_BREAK = 18.0, 9.0  # the same for other attacks, and on foot


def march(state: State, party: Party, ranks: Ranks, order: Move) -> bool:
    """Follow the route, and wait at its end for the fighters to take their places."""
    if party.making_way or (ranks.stalled and not ranks.engaged):
        party.making_way = _meets_friends(state, party, ranks, order.to)
    if party.making_way:
        party.since = state.tick
        return True
    if party.route_at <= state.tick and not _find_route(state, party, order.to, FOR_EVER):
        return True
    if party.route:
        _lead_on(state, party, ranks)
        if not party.route:
            party.since = state.tick
            _face(party, order.facing or party.facing, always=True)
        return True
    near_enough = 3 + 0.4 * pace_of(party, ranks) if len(party.orders) > 1 else 2
    return ranks.lag >= near_enough and bool(ranks.moving or state.tick < party.since + ROUND)


def advance(state: State, party: Party, ranks: Ranks, order: Attack) -> bool:
    """Close with the quarry in formation, then let each go for his own man."""
    body, target = state.body, order.target
    if body.is_mount[target]:
        party.loosed = True
        uncaught = state.is_present(target) and body.rope[target] == body.rider[target] == NOBODY
        return uncaught and any(has_hand_free(state, row) for row in party.fighters)
    quarry = body.squad[target]
    first, count = state.squad.first[quarry], state.squad.count[quarry]
    foe = nearest_foe(body.table, first, count, party.fighters[0], ranks.x, ranks.y)
    lets_them_go = not party.hunting and party.drill.stance is not Stance.PURSUE
    shooting = order.manner is Manner.SHOOT
    if foe == NOBODY or (shooting and ranks.bow_range == FAR):
        return False
    if lets_them_go and state.morale(quarry).routed:
        return any(_is_about_to_strike(state, row) for row in party.fighters)
    here, there = (ranks.x, ranks.y), (body.x[foe], body.y[foe])
    span = separation(here, there)
    near, too_far = _bow_ranges(state, party, ranks) if shooting else _closing_ranges(party, order)
    if party.loosed and span < too_far:
        party.route = []
        if shooting and party.drill.stance is not Stance.HOLD and ranks.moving:
            party.at = nearest_open(state.land.region, *here)
        elif party.mounted and order.manner in (Manner.CHARGE, Manner.RIDE_DOWN):
            regroup(state, party, ranks, foe)
        return True
    if party.loosed:
        stop_regrouping(state, party)
        party.loosed, party.formed, party.route_at = False, 0, state.tick
        party.at = nearest_open(state.land.region, *here)
    if party.route_at <= state.tick or len(party.route) <= 1:
        _find_route(state, party, there, state.tick + ROUND)
    if ranks.engaged or (span < near and (shooting or len(party.route) <= 1)):
        party.loosed, party.route = True, []
        party.at = nearest_open(state.land.region, *here)
        _face(party, direction(there[0] - here[0], there[1] - here[1])[:2])
    elif party.route:
        _lead_on(state, party, ranks)
    return True


def pace_of(party: Party, ranks: Ranks) -> float:
    return 0.0 if party.making_way else ranks.slowest * _PACES[party.drill.gait][party.mounted]


def _closing_ranges(party: Party, order: Attack) -> tuple[float, float]:
    """How near its quarry a party breaks ranks, and how far from it they form again."""
    near = _BREAK_RANKS.get(order.manner, _RIDERS_BREAK) if party.mounted else _FOOT_BREAK
    return near, 2 * near + 10


def _bow_ranges(state: State, party: Party, ranks: Ranks) -> tuple[float, float]:
    """The same for shooters. Those who hold their ground stir only to get within range at all."""
    if party.drill.stance is Stance.HOLD and not party.route:
        limit = 0.95 * max(state.body.far_range[row] for row in party.fighters)
        return limit, limit
    return 0.9 * ranks.bow_range, ranks.bow_range


def _is_about_to_strike(state: State, row: int) -> bool:
    body = state.body
    if not body.flags[row] & Flag.CHARGING or state.tick < body.charge_at[row]:
        return False
    return body.target[row] != NOBODY and separation_of(state, row, body.target[row]) < _COMMITTED


def _meets_friends(state: State, party: Party, ranks: Ranks, to: Point) -> bool:
    """Whether an older party of the same side is marching through this one, the other way."""
    here, sides = (ranks.x, ranks.y), state.squad.side
    for other in state.parties.values():
        senior = other.id < party.id and sides[other.squad] == sides[party.squad]
        if senior and other.fighters and isinstance(onward := other.order, Move):
            x, y = middle(state, other.fighters)
            along = (onward.to[0] - x) * (to[0] - ranks.x) + (onward.to[1] - y) * (to[1] - ranks.y)
            if along < 0 and separation(here, (x, y)) < _PASSING:
                return True
    return False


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


def _lead_on(state: State, party: Party, ranks: Ranks) -> None:
    """Keep the formation's places a few strides ahead of the fighters."""
    pace = pace_of(party, ranks)
    lead = 2 + 1.5 * pace
    # It never quite stops, so that one man who is stuck cannot hold up the rest for good.
    step = lead if not party.formed else max(lead - ranks.lag, 0.2 * pace * REVIEW * TICK)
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
