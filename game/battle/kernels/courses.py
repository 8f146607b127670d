"""Where each task sends a body, and how fast."""

from typing import NamedTuple

import numpy as np

from game.battle.bodies import Phase, Temper
from game.battle.clock import ROUND, TICK
from game.battle.kernels.geometry import (
    FAR,
    ahead,
    compass,
    direction,
    distance,
    gap,
    length,
    rotated,
)
from game.battle.kernels.land import LEEWAY, WALLS, WALLS_AND_STAKES, Land, going_at, room
from game.battle.kernels.motion import (
    CRUISING_HEIGHT,
    FULL_TILT,
    MILLING,
    PENNED,
    SKIMMING,
    WHEELING,
    stopping_distance,
)
from game.battle.table import Record, Table
from game.battle.vocabulary import NOBODY, Flag, Status, Task
from game.compiled import kernel

_WHEELING_ROOM = 9.0
"""Metres beyond the run-up that a rider draws off, in which to turn."""
_BERTH = 8.0
"""Metres by which a rider who is going to re-form passes the foe."""
_KEEPING_PACE = 3.0  # the most that two velocities differ, in metres a second
_LEADING_PACE = 0.5  # the share of top speed, for one who leads mounts


class Course(NamedTuple):
    x: float
    y: float
    haste: float
    beyond: float
    stop_within: float
    chase: int | np.int64
    offset: float
    height: float
    """For a flier."""


@kernel
def stand(legs: Record) -> Course:
    return Course(legs.x, legs.y, 0.0, 0.0, 0.0, NOBODY, 0.0, legs.z * legs.hovers)


@kernel
def _go_to(x: float, y: float, haste: float, beyond: float) -> Course:
    return Course(x, y, haste, beyond, 0.0, NOBODY, 0.0, CRUISING_HEIGHT)


@kernel
def _close_with(bodies: Table, legs: Record, row: int, open_space: float) -> Course:
    other = bodies[row]
    within = legs.radius + other.radius + open_space
    # There is no need to brake for ground that the other will have left.
    beyond = stopping_distance(other.speed) * (ahead(other, legs) < -0.5)
    height = max(other.z, SKIMMING * (legs.hovers and not other.is_mount))
    return Course(other.x, other.y, FAR, beyond, within, np.int64(row), 0.0, height)


@kernel
def _run_from(land: Land, legs: Record, x: float, y: float, haste: float) -> Course:
    """Away from a point, by a way that is open and that needs little turning."""
    away_x, away_y, _ = direction(legs.x - x, legs.y - y)
    layer = WALLS_AND_STAKES if legs.is_mount and legs.in_stakes == 0 else WALLS
    sight = 8 + 2 * legs.top_speed
    best, best_x, best_y = -FAR, legs.x, legs.y
    for way_x, way_y in compass(float(legs.heading_x), float(legs.heading_y)):
        free = room(land.clearance, layer, legs.x, legs.y, way_x, way_y, sight, LEEWAY)
        going = going_at(land, legs.is_mount, legs.x + way_x * 6, legs.y + way_y * 6, 0.0, 0.0)
        score = way_x * away_x + way_y * away_y + 2.2 * free / sight + 0.6 * going
        score += 0.5 * (way_x * legs.heading_x + way_y * legs.heading_y)
        if score > best:
            best, best_x, best_y = score, legs.x + way_x * free * 0.8, legs.y + way_y * free * 0.8
    return _go_to(best_x, best_y, haste, sight)


@kernel
def _straight_on(land: Land, legs: Record, haste: float) -> Course:
    """It turns only for a wall or, if it has its wits, for stakes."""
    way_x, way_y, sight = legs.heading_x, legs.heading_y, 3 + legs.speed
    layer = WALLS if legs.flags & Flag.BOLTING or legs.in_stakes > 0 else WALLS_AND_STAKES
    if room(land.clearance, layer, legs.x, legs.y, way_x, way_y, sight, LEEWAY) < sight:
        return _run_from(land, legs, legs.x - way_x, legs.y - way_y, haste)
    return _go_to(legs.x + way_x * sight, legs.y + way_y * sight, haste, FULL_TILT)


@kernel
def beast_course(bodies: Table, land: Land, me: Record, tick: int) -> Course:
    """The course of a mount that nobody is steering."""
    if me.flags & Flag.BOLTING:
        if me.stalled > PENNED:  # it wheels and looks for a gap
            return _go_to(me.x - 3 * me.heading_y, me.y + 3 * me.heading_x, FAR, FULL_TILT)
        threat = bodies[me.rider].threat if me.fleeing and me.rider != NOBODY else NOBODY
        if threat != NOBODY:
            return _run_from(land, me, bodies[threat].x, bodies[threat].y, FAR)
        return _straight_on(land, me, FAR)
    if me.rope != NOBODY:
        return _close_with(bodies, me, me.rope, 1.0)
    if tick < me.runs_until:
        fright = min((me.runs_until - tick) / ROUND, 1.0)
        return _straight_on(land, me, me.top_speed * (0.2 + 0.6 * fright))
    return Course(me.x, me.y, 0.0, 0.0, 0.0, NOBODY, 0.0, 0.0)


@kernel
def fighter_course(bodies: Table, land: Land, me: Record, legs: Record, tick: int) -> Course:
    task = me.task
    tied = me.flags & Flag.HELD or me.rope != NOBODY
    if me.status != Status.ACTIVE or tied or task == Task.DISMOUNT:
        return Course(legs.x, legs.y, 0.0, 0.0, 0.0, NOBODY, 0.0, 0.0)
    if legs.is_mount and tick < legs.runs_until:  # it has refused, and veers off
        return _run_from(land, legs, legs.x + legs.line_x, legs.y + legs.line_y, FAR)
    if me.phase == Phase.RIDE_THROUGH and tick < me.phase_until and legs.is_mount:
        return _straight_on(land, legs, FAR)
    if task == Task.FLEE:
        return _go_to(me.goal_x, me.goal_y, FAR, 0.0)
    if _keeps_away(bodies, me, tick):
        return _run_from(land, legs, bodies[me.threat].x, bodies[me.threat].y, FAR)

    skirmishing = me.temper == Temper.SKIRMISH and me.bow != NOBODY and task != Task.MARCH
    if task <= Task.MARCH or me.target == NOBODY or (me.in_ranks and me.near == NOBODY):
        if (skirmishing and not me.in_ranks) or me.flags & Flag.SCATTERED:
            return stand(legs)
        pace = min(me.pace, legs.top_speed * _LEADING_PACE) if me.leading else me.pace
        return _go_to(me.goal_x, me.goal_y, pace, me.onward)
    target = bodies[me.target]
    if task == Task.CHARGE:
        return _charge_course(bodies, land, me, legs, tick)
    if task == Task.SHOOT:
        if skirmishing and distance(me, target) > me.near_range:
            return _close_with(bodies, legs, me.target, me.near_range - 4)
        return stand(legs) if skirmishing else _go_to(me.goal_x, me.goal_y, me.pace, 0.0)
    if task == Task.LASSO:
        return _close_with(bodies, legs, me.target, 0.4 * me.lasso_range)
    if task == Task.AID and target.status != Status.PINNED:
        return _close_with(bodies, legs, me.target, 1.0)
    if task == Task.TACKLE:
        course = _close_with(bodies, legs, me.target, 0.0)
        beside = _passing_side(legs, target) * (course.stop_within + 0.2)
        return Course(course.x, course.y, FAR, course.beyond + 2, 0.0, course.chase, beside, 0.0)
    space = 0.6 * me.reach if task == Task.MELEE else 0.2
    beset = target.mount != NOBODY and target.speed < MILLING and target.hunters > 3
    if beset and not legs.is_mount and space + 0.4 < gap(me, target) < space + 3:
        return _work_round(me, target, space)
    return _close_with(bodies, legs, me.target, space)


@kernel
def _work_round(me: Record, rider: Record, space: float) -> Course:
    """Along the backs of those who have reached a rider, to an open place in the ring."""
    out_x, out_y, _ = direction(me.x - rider.x, me.y - rider.y)
    out_x, out_y = rotated(out_x, out_y, -0.8 if me.slot_right > 0 else 0.8)
    ring = me.radius + rider.radius + space
    return _go_to(rider.x + out_x * ring, rider.y + out_y * ring, FAR, 1.0)


@kernel
def _keeps_away(bodies: Table, me: Record, tick: int) -> bool:
    """Whether a scattered man or a skirmisher is running from the nearest foe."""
    if me.threat == NOBODY:
        return False
    foe = bodies[me.threat]
    if me.flags & Flag.SCATTERED:
        return bool(distance(me, foe) < 7)
    if me.temper != Temper.SKIRMISH or me.bow == NOBODY or me.task == Task.MARCH:
        return False
    if me.task != Task.MELEE and not foe.flags & Flag.ROUTED:
        # There is no outrunning an arrow, and he shoots best standing.
        closing = foe.speed * max(ahead(foe, me), 0.0) * (foe.bow == NOBODY)
        danger = 7 + 3.2 * closing if me.mount != NOBODY else 5 + closing
        if distance(me, foe) < danger:
            me.runs_until = tick + ROUND // 2
    return bool(tick < me.runs_until)


@kernel
def _charge_course(bodies: Table, land: Land, me: Record, legs: Record, tick: int) -> Course:
    """Run in, ride through, draw off, wheel, and come again."""
    target, run_up = bodies[me.target], me.needs_run_up
    to_go = distance(me, target) - me.radius - target.radius - me.charge_reach
    in_line = ahead(me, target) > 0.8
    going = going_at(land, True, target.x, target.y, 0.0, 0.0)
    slow_ground = going * legs.top_speed < legs.gallop_speed and not legs.flies
    if _is_dogged(bodies, me, legs):
        me.phase, me.phase_until = Phase.BRAWL, tick + 2 * ROUND
    elif me.flags & Flag.REGROUPING and not me.flags & Flag.CHARGING and legs.stalled <= ROUND // 2:
        me.phase = Phase.DRAW_OFF
        return _fall_in(me, legs, target)
    elif me.phase == Phase.DRAW_OFF:
        if to_go > run_up + _WHEELING_ROOM - 0.5 * legs.speed:
            me.phase = Phase.RUN_IN
        elif tick >= me.phase_until or legs.stalled > ROUND // 2:
            me.phase, me.phase_until = Phase.BRAWL, tick + 2 * ROUND
    elif slow_ground and to_go < 8:
        me.phase, me.phase_until = Phase.BRAWL, tick + ROUND
    elif not slow_ground and (
        to_go + legs.run_up * in_line < run_up - 1
        or to_go < (me.charge_at - tick) * TICK * legs.gallop_speed - 2
    ):
        me.phase, me.phase_until = Phase.DRAW_OFF, tick + 3 * ROUND
    else:
        me.phase = Phase.RUN_IN
    if me.phase == Phase.DRAW_OFF:
        # At full speed a flier would be half the field away before he could come round.
        haste = WHEELING * legs.top_speed if legs.flies else FAR
        return _run_from(land, legs, target.x, target.y, haste)

    # A horse cannot ride through a horse, so he aims to pass it at a lance's length.
    blocks = target.mount != NOBODY or target.size >= legs.size or not legs.tramples
    offset = _passing_side(legs, target) * (legs.radius + target.radius + 0.1) * blocks
    height = target.z + min(SKIMMING + 0.3 * max(to_go, 0.0), CRUISING_HEIGHT) * (target.z < 3)
    # At speed he would come in on a long curve, which is no run-up: he lines up first.
    way_x, way_y, _ = direction(legs.to_x - legs.x, legs.to_y - legs.y)
    lined_up = me.flags & Flag.CHARGING or legs.heading_x * way_x + legs.heading_y * way_y > 0.93
    haste = FAR if lined_up else WHEELING * legs.top_speed
    return Course(target.x, target.y, haste, FULL_TILT, 0.0, np.int64(me.target), offset, height)


@kernel
def _fall_in(me: Record, legs: Record, foe: Record) -> Course:
    """To his place for the next charge, and round the foe if he has come out on the wrong side."""
    way_x, way_y, span = direction(me.goal_x - legs.x, me.goal_y - legs.y)
    dx, dy = foe.x - legs.x, foe.y - legs.y
    along, aside = dx * way_x + dy * way_y, dy * way_x - dx * way_y
    if 0 < along < span and abs(aside) < _BERTH:
        round_by = -_BERTH if aside > 0 else _BERTH
        return _go_to(foe.x - way_y * round_by, foe.y + way_x * round_by, FAR, span - along)
    return _go_to(me.goal_x, me.goal_y, FAR, 0.0)


@kernel
def _is_dogged(bodies: Table, me: Record, legs: Record) -> bool:
    """Whether a rider is keeping pace with him, so that there is no getting a run-up."""
    if me.near == NOBODY or me.flags & Flag.CHARGING or legs.flies:
        return False
    foe = bodies[me.near]
    abreast = length(foe.vx - me.vx, foe.vy - me.vy) < _KEEPING_PACE
    return bool(foe.mount != NOBODY and abreast and Task.MELEE <= foe.task <= Task.CHARGE)


@kernel
def _passing_side(legs: Record, other: Record) -> float:
    """1 to pass on the right, shield to the foe, unless he is already well to the right."""
    dx, dy = other.x - legs.x, other.y - legs.y
    to_the_right = legs.heading_x * dy - legs.heading_y * dx
    return -1.0 if to_the_right > 0.6 and length(dx, dy) < 12 else 1.0
