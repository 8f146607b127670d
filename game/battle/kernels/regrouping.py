"""Where riders re-form between charges, and how many of them have got there."""

from game.battle.bodies import Phase
from game.battle.kernels.geometry import FAR, FRONT, OFF_THE_FLANK, compass, direction, length
from game.battle.kernels.land import LEEWAY, WALLS_AND_STAKES, Land, going_at, room
from game.battle.kernels.motion import stopping_distance
from game.battle.table import Table
from game.battle.vocabulary import Flag, Status
from game.compiled import kernel

_CLEAR = 3.0  # metres from any foe
_IN_PLACE = 4.0  # metres from it
_ROOM_TO_TURN = 4.0  # metres of open ground behind the place
_BERTH = 16.0
"""Metres from the middle of any hostile squad."""
_LONGEST_DETOUR = 1.7
"""In distances from the foe: enough to reach his flank, but not his far side."""


@kernel
def drawing_off(members: Table, party: int, tick: int) -> tuple[int, float, float]:
    """How many of a party have got clear of the foe, and the middle of where they can pull up."""
    clear, x, y = 0, 0.0, 0.0
    for me in members:
        riding_off = me.phase == Phase.DRAW_OFF or tick < me.charge_at
        if me.party == party and me.status == Status.ACTIVE and riding_off and me.near_gap > _CLEAR:
            clear += 1
            x += me.x + me.heading_x * stopping_distance(me.speed)
            y += me.y + me.heading_y * stopping_distance(me.speed)
    return clear, x / max(clear, 1), y / max(clear, 1)


@kernel
def place_to_regroup(
    bodies: Table, squads: Table, land: Land, row: int, mark: int, x: float, y: float, span: float
) -> tuple[bool, float, float]:
    """The place nearest (x, y), `span` or more from the foe, from which he can be charged."""
    rider, foe = bodies[row], bodies[mark]
    gallop = bodies[rider.mount].gallop_speed / bodies[rider.mount].top_speed
    out_x, out_y, out = direction(x - foe.x, y - foe.y)
    span = max(span, out)
    # Those who have come from behind set weapons, or beside them, do not go round to the points.
    met_them = rider.face_x * foe.face_x + rider.face_y * foe.face_y < -OFF_THE_FLANK
    wary = foe.sets_weapon and foe.can_set and not met_them
    least, best_x, best_y, far = FAR, x, y, span + _ROOM_TO_TURN
    for way_x, way_y in compass(out_x, out_y):
        at_x, at_y = foe.x + way_x * span, foe.y + way_y * span
        free = room(land.clearance, WALLS_AND_STAKES, foe.x, foe.y, way_x, way_y, far, LEEWAY)
        before_him = way_x * foe.face_x + way_y * foe.face_y > OFF_THE_FLANK
        if (
            length(at_x - x, at_y - y) < least
            and not (before_him and wary)
            and going_at(land, True, at_x, at_y, 0.0, 0.0) >= gallop
            and free >= far
            and _is_free_of(squads, foe.side, at_x, at_y)
        ):
            least, best_x, best_y = length(at_x - x, at_y - y), at_x, at_y
    return least < _LONGEST_DETOUR * span, best_x, best_y


@kernel
def _is_free_of(squads: Table, side: int, x: float, y: float) -> bool:
    for squad in squads:
        if squad.fighting and squad.side == side and length(squad.x - x, squad.y - y) < _BERTH:
            return False
    return True


@kernel
def count_ready(bodies: Table, members: Table, party: int) -> int:
    """Those who are in their places, and those on runaways, for whom nobody waits."""
    ready = 0
    for me in members:
        if me.party == party and me.status < Status.DEAD:
            there = length(me.goal_x - me.x, me.goal_y - me.y) < _IN_PLACE
            faces = me.heading_x * me.face_x + me.heading_y * me.face_y > FRONT
            ready += (there and faces) or bool(bodies[me.mount].flags & Flag.BOLTING)
    return ready
