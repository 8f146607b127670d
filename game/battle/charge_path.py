"""The way that a rider would go if he were told to charge."""

import numpy as np

from game.battle.clock import TICK, TICKS_PER_SECOND
from game.battle.formations import Places
from game.battle.kernels.geometry import FAR, length
from game.battle.kernels.land import Land
from game.battle.kernels.motion import FULL_TILT, count_run_up, ride
from game.battle.orders import Point
from game.battle.situation import run_up_needed
from game.battle.state import State
from game.battle.table import Table
from game.battle.vocabulary import NOBODY
from game.compiled import kernel

_LONGEST_CHARGE = 40 * TICKS_PER_SECOND
_TICKS_TO_A_POINT = 4


def charge_path(state: State, row: int, target: int) -> tuple[Places, bool]:
    """The curve that a rider would take straight at a body, and whether it makes a charge."""
    body = state.body
    goal = body.x[target], body.y[target]
    if body.mount[row] == NOBODY:
        return np.array([(body.x[row], body.y[row]), goal]), False
    ghost = body.table[[body.mount[row]]]
    reach = body.charge_reach[row] + body.radius[row] + body.radius[target]
    points = _ride_at(ghost, state.land, goal, reach, state.tick)
    mount = ghost[0]
    made = mount["run_up"] >= run_up_needed(state, row) and mount["speed"] >= mount["gallop_speed"]
    return np.array([*points, goal]), bool(made)


@kernel
def _ride_at(ghost: Table, land: Land, goal: Point, reach: float, tick: int) -> list[Point]:
    """Ride a copy of a mount, alone on the field, and give a point of its way now and then."""
    me = ghost[0]
    me.to_x, me.to_y = goal
    me.haste = me.allowed_speed = FAR
    me.beyond, me.stop_within, me.swerve = FULL_TILT, 0.0, 0.0
    points = []
    for step in range(_LONGEST_CHARGE):
        if step % _TICKS_TO_A_POINT == 0:
            points.append((me.x, me.y))
        ride(me, land, 1.0, 0.0, tick + step)
        me.x, me.y, me.speed = me.x + me.vx * TICK, me.y + me.vy * TICK, length(me.vx, me.vy)
        count_run_up(me, me.speed * TICK)
        if length(goal[0] - me.x, goal[1] - me.y) < reach:
            break
    return points
