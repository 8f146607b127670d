"""Where each task sends a body, and how fast."""

from game.battle.bodies import Phase, Temper
from game.battle.clock import ROUND
from game.battle.kernels.charge_courses import charge_course
from game.battle.kernels.courses import (
    Course,
    close_with,
    go_to,
    passing_side,
    run_from,
    stand,
    straight_on,
)
from game.battle.kernels.geometry import FAR, ahead, direction, distance, gap, rotated
from game.battle.kernels.land import Land
from game.battle.kernels.motion import FULL_TILT, MILLING, PENNED
from game.battle.kernels.task_kinds import keeps_place
from game.battle.table import Record, Table
from game.battle.vocabulary import NOBODY, Flag, Status, Task
from game.compiled import kernel

_LEADING_PACE = 0.5  # the share of top speed, for one who leads mounts
_CALMING, _FRIGHTENED = 0.2, 0.6
"""Shares of its top speed: what a loose mount keeps to the last, and what fright adds."""
ROPE_IN_HAND, _WITHIN_REACH = 0.4, 0.6
"""Shares of a lasso's range, and of a weapon's reach, to which he closes."""
_WELL_IN_RANGE, _A_STEP, _TOUCHING, _OVERTAKING, _SHARP_TURN = 4, 1.0, 0.2, 2, 3  # metres
_A_CROWD = 3
_JUST_BEHIND, _WELL_BEHIND = 0.4, 3
"""Metres behind the ring round a rider between which a man looks for a place in it."""
_SIDESTEP = 0.8  # radians
_ELBOW_ROOM, _ELBOW_ROOM_ON_FOOT = 7, 5
"""Metres that a scattered man or a skirmisher keeps from a foe who stands still."""
_TIME_TO_WHEEL = 3.2  # seconds


@kernel
def beast_course(bodies: Table, land: Land, me: Record, tick: int) -> Course:
    """The course of a mount that nobody is steering."""
    if me.flags & Flag.BOLTING:
        if me.stalled > PENNED:  # it wheels and looks for a gap
            x, y = me.x - _SHARP_TURN * me.heading_y, me.y + _SHARP_TURN * me.heading_x
            return go_to(x, y, FAR, FULL_TILT)
        threat = bodies[me.rider].threat if me.fleeing and me.rider != NOBODY else NOBODY
        if threat != NOBODY:
            return run_from(land, me, bodies[threat].x, bodies[threat].y, FAR)
        return straight_on(land, me, FAR)
    if me.rope != NOBODY:
        return close_with(bodies, me, me.rope, _A_STEP)
    if tick < me.runs_until:
        fright = min((me.runs_until - tick) / ROUND, 1.0)
        return straight_on(land, me, me.top_speed * (_CALMING + _FRIGHTENED * fright))
    return Course(me.x, me.y, 0.0, 0.0, 0.0, NOBODY, 0.0, 0.0)


@kernel
def fighter_course(bodies: Table, land: Land, me: Record, legs: Record, tick: int) -> Course:
    task = me.task
    tied = me.flags & Flag.HELD or me.rope != NOBODY
    if me.status != Status.ACTIVE or tied or task == Task.DISMOUNT:
        return Course(legs.x, legs.y, 0.0, 0.0, 0.0, NOBODY, 0.0, 0.0)
    if legs.is_mount and tick < legs.runs_until:  # it has refused, and veers off
        return run_from(land, legs, legs.x + legs.line_x, legs.y + legs.line_y, FAR)
    if me.phase == Phase.RIDE_THROUGH and tick < me.phase_until and legs.is_mount:
        return straight_on(land, legs, FAR)
    if task == Task.FLEE:
        return go_to(me.goal_x, me.goal_y, FAR, 0.0)
    if _keeps_away(bodies, me, legs, tick):
        return run_from(land, legs, bodies[me.threat].x, bodies[me.threat].y, FAR)

    skirmishing = me.temper == Temper.SKIRMISH and me.bow != NOBODY and task != Task.MARCH
    if keeps_place(task) or me.target == NOBODY or (me.in_ranks and me.near == NOBODY):
        if (skirmishing and not me.in_ranks) or me.flags & Flag.SCATTERED:
            return stand(legs)
        pace = min(me.pace, legs.top_speed * _LEADING_PACE) if me.leading else me.pace
        return go_to(me.goal_x, me.goal_y, pace, me.onward)
    target = bodies[me.target]
    if task == Task.CHARGE:
        return charge_course(bodies, land, me, legs, tick)
    if task == Task.SHOOT:
        if skirmishing and distance(me, target) > me.near_range:
            return close_with(bodies, legs, me.target, me.near_range - _WELL_IN_RANGE)
        return stand(legs) if skirmishing else go_to(me.goal_x, me.goal_y, me.pace, 0.0)
    if task == Task.LASSO:
        return close_with(bodies, legs, me.target, ROPE_IN_HAND * me.lasso_range)
    if task == Task.AID and target.status != Status.PINNED:
        return close_with(bodies, legs, me.target, _A_STEP)
    if task == Task.TACKLE:
        course = close_with(bodies, legs, me.target, 0.0)
        beside = passing_side(legs, target) * (course.stop_within + _TOUCHING)
        beyond = course.beyond + _OVERTAKING
        return Course(course.x, course.y, FAR, beyond, 0.0, course.chase, beside, 0.0)
    space = _WITHIN_REACH * me.reach if task == Task.MELEE else _TOUCHING
    beset = target.mount != NOBODY and target.speed < MILLING and target.hunters > _A_CROWD
    waiting = space + _JUST_BEHIND < gap(me, target) < space + _WELL_BEHIND
    if beset and waiting and not legs.is_mount:
        return _work_round(me, target, space)
    return close_with(bodies, legs, me.target, space)


@kernel
def _work_round(me: Record, rider: Record, space: float) -> Course:
    """Along the backs of those who have reached a rider, to an open place in the ring."""
    out_x, out_y, _ = direction(me.x - rider.x, me.y - rider.y)
    out_x, out_y = rotated(out_x, out_y, -_SIDESTEP if me.slot_right > 0 else _SIDESTEP)
    ring = me.radius + rider.radius + space
    return go_to(rider.x + out_x * ring, rider.y + out_y * ring, FAR, _A_STEP)


@kernel
def _keeps_away(bodies: Table, me: Record, legs: Record, tick: int) -> bool:
    """Whether a scattered man or a skirmisher is running from the nearest foe."""
    if me.threat == NOBODY:
        return False
    foe = bodies[me.threat]
    if me.flags & Flag.SCATTERED:
        return bool(distance(me, foe) < _ELBOW_ROOM)
    if me.temper != Temper.SKIRMISH or me.bow == NOBODY or me.task == Task.MARCH:
        return False
    safe_aloft = legs.hovers and gap(me, foe) == FAR
    if me.task != Task.MELEE and not (foe.flags & Flag.ROUTED or safe_aloft):
        # There is no outrunning an arrow, and he shoots best standing.
        closing = foe.speed * max(ahead(foe, me), 0.0) * (foe.bow == NOBODY)
        in_the_saddle = _ELBOW_ROOM + _TIME_TO_WHEEL * closing
        danger = in_the_saddle if me.mount != NOBODY else _ELBOW_ROOM_ON_FOOT + closing
        if distance(me, foe) < danger:
            me.runs_until = tick + ROUND // 2
    return bool(tick < me.runs_until)
