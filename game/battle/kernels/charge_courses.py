"""The course of a rider who has been told to charge."""

import numpy as np

from game.battle.bodies import Phase
from game.battle.clock import ROUND, TICK
from game.battle.kernels.courses import Course, go_to, passing_side, run_from
from game.battle.kernels.geometry import FAR, ahead, direction, distance, length
from game.battle.kernels.land import Land, going_at
from game.battle.kernels.motion import CRUISING_HEIGHT, FULL_TILT, SKIMMING, WHEELING
from game.battle.table import Record, Table
from game.battle.vocabulary import NOBODY, Flag, Task
from game.compiled import kernel

_WHEELING_ROOM = 9.0
"""Metres beyond the run-up that a rider draws off, in which to turn."""
_CARRIED_ON = 0.5  # seconds for which he still goes away once he has begun to turn
_IN_LINE, _LINED_UP = 0.8, 0.93
"""Cosines: within which the run-up that he has made counts, and within which he spurs."""
_BOGGED_WITHIN = 8  # metres of a foe on slow ground, at which he draws his sword
_SHORT_BY, _EARLY_BY = 1, 2
"""Metres by which he may lack a run-up, or come before his next blow is due, and still go on."""
_CLEARANCE = 0.1
_DIVE, _FOE_ALOFT = 0.3, 3
"""The slope of a swoop, and the height of a foe who is met on the level."""
_BERTH = 8.0
"""Metres by which a rider who is going to re-form passes the foe."""
_KEEPING_PACE = 3.0  # the most that two velocities differ, in metres a second


@kernel
def charge_course(bodies: Table, land: Land, me: Record, legs: Record, tick: int) -> Course:
    """Run in, ride through, draw off, wheel, and come again."""
    target, run_up = bodies[me.target], me.needs_run_up
    to_go = distance(me, target) - me.radius - target.radius - me.charge_reach
    in_line = ahead(me, target) > _IN_LINE
    going = going_at(land, True, target.x, target.y, 0.0, 0.0)
    slow_ground = going * legs.top_speed < legs.gallop_speed and not legs.flies
    if _is_dogged(bodies, me, legs):
        me.phase, me.phase_until = Phase.BRAWL, tick + 2 * ROUND
    elif me.flags & Flag.REGROUPING and not me.flags & Flag.CHARGING and legs.stalled <= ROUND // 2:
        me.phase = Phase.DRAW_OFF
        return _fall_in(me, legs, target)
    elif me.phase == Phase.DRAW_OFF:
        if to_go > run_up + _WHEELING_ROOM - _CARRIED_ON * legs.speed:
            me.phase = Phase.RUN_IN
        elif tick >= me.phase_until or legs.stalled > ROUND // 2:
            me.phase, me.phase_until = Phase.BRAWL, tick + 2 * ROUND
    elif slow_ground and to_go < _BOGGED_WITHIN:
        me.phase, me.phase_until = Phase.BRAWL, tick + ROUND
    elif not slow_ground and (
        to_go + legs.run_up * in_line < run_up - _SHORT_BY
        or to_go < (me.charge_at - tick) * TICK * legs.gallop_speed - _EARLY_BY
    ):
        me.phase, me.phase_until = Phase.DRAW_OFF, tick + 3 * ROUND
    else:
        me.phase = Phase.RUN_IN
    if me.phase == Phase.DRAW_OFF:
        # At full speed a flier would be half the field away before he could come round.
        haste = WHEELING * legs.top_speed if legs.flies else FAR
        return run_from(land, legs, target.x, target.y, haste)

    # A horse cannot ride through a horse, so he aims to pass it at a lance's length.
    blocks = target.mount != NOBODY or target.size >= legs.size or not legs.tramples
    offset = passing_side(legs, target) * (legs.radius + target.radius + _CLEARANCE) * blocks
    above = min(SKIMMING + _DIVE * max(to_go, 0.0), CRUISING_HEIGHT)
    height = target.z + above * (target.z < _FOE_ALOFT)
    # At speed he would come in on a long curve, which is no run-up: he lines up first.
    way_x, way_y, _ = direction(legs.to_x - legs.x, legs.to_y - legs.y)
    lined_up = legs.heading_x * way_x + legs.heading_y * way_y > _LINED_UP
    haste = FAR if lined_up or me.flags & Flag.CHARGING else WHEELING * legs.top_speed
    return Course(target.x, target.y, haste, FULL_TILT, 0.0, np.int64(me.target), offset, height)


@kernel
def _fall_in(me: Record, legs: Record, foe: Record) -> Course:
    """To his place for the next charge, and round the foe if he has come out on the wrong side."""
    way_x, way_y, span = direction(me.goal_x - legs.x, me.goal_y - legs.y)
    dx, dy = foe.x - legs.x, foe.y - legs.y
    along, aside = dx * way_x + dy * way_y, dy * way_x - dx * way_y
    if 0 < along < span and abs(aside) < _BERTH:
        round_by = -_BERTH if aside > 0 else _BERTH
        return go_to(foe.x - way_y * round_by, foe.y + way_x * round_by, FAR, span - along)
    return go_to(me.goal_x, me.goal_y, FAR, 0.0)


@kernel
def _is_dogged(bodies: Table, me: Record, legs: Record) -> bool:
    """Whether a rider is keeping pace with him, so that there is no getting a run-up."""
    if me.near == NOBODY or me.flags & Flag.CHARGING or legs.flies:
        return False
    foe = bodies[me.near]
    abreast = length(foe.vx - me.vx, foe.vy - me.vy) < _KEEPING_PACE
    fighting = foe.task in (Task.MELEE.value, Task.CHARGE.value)
    return bool(foe.mount != NOBODY and abreast and fighting)
