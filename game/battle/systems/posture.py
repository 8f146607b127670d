"""Posture: getting up, setting weapons, and how a fighter holds himself between attacks."""

from game.battle.bodies import Phase
from game.battle.clock import ROUND
from game.battle.kernels.actions import adopt
from game.battle.kernels.geometry import direction, distance
from game.battle.kernels.motion import AIRBORNE, STANDING
from game.battle.systems.system import System
from game.battle.table import Record, Table
from game.battle.vocabulary import NOBODY, Flag, Pose, Status, Task
from game.compiled import kernel

_RISING = 18  # ticks
_SHORTEST_POSE = 6
"""The fewest ticks for which a pose is kept, so that it does not flicker."""
_TOO_SLOW_FOR_A_LANCE = 3.0  # metres a second
_FACING_FRONT = 0.8  # a cosine
_LEVELS_FROM = 3.0
"""Seconds before he meets his man that a rider levels his weapon."""


class Posture(System):
    def process(self) -> None:
        state = self.state
        _hold(state.body.table, state.tick, state.book.set_against_charge.rounds * ROUND)
        draw_weapons(state.body.table, state.tick)


@kernel
def _hold(bodies: Table, tick: int, setting_takes: int) -> None:
    for me in bodies:
        if me.status == Status.PRONE and tick == me.status_until - _RISING:
            adopt(me, Pose.RISE.value, tick, _RISING)
        elif (me.status == Status.PRONE or me.status == Status.BUSY) and tick >= me.status_until:
            me.status, me.pose_until = Status.ACTIVE.value, tick
        if me.status >= Status.DEAD:
            continue
        if not me.is_mount:
            _set_weapon(bodies, me, setting_takes)
            _take_aim(bodies, me, tick)
        if me.status == Status.ACTIVE and tick >= me.pose_until:
            pose = _resting_pose(bodies, me)
            if pose != me.pose and (pose != Pose.IDLE or tick >= me.pose_from + _SHORTEST_POSE):
                adopt(me, pose, tick, 0)


@kernel
def _set_weapon(bodies: Table, me: Record, takes: int) -> None:
    steady = me.sets_weapon and me.status == Status.ACTIVE and me.speed <= STANDING
    steady &= not me.flags & (Flag.SCATTERED | Flag.ROUTED)
    to_the_front = me.heading_x * me.face_x + me.heading_y * me.face_y > _FACING_FRONT
    me.setting = me.setting + 1 if steady and to_the_front and me.can_set else 0
    me.flags &= ~(Flag.SET | Flag.BRACED)
    if steady and me.can_brace and me.threat != NOBODY and bodies[me.threat].z > AIRBORNE:
        me.flags |= Flag.BRACED.value
    elif me.setting > takes:
        me.flags |= Flag.SET.value


@kernel
def _take_aim(bodies: Table, me: Record, tick: int) -> None:
    me.aim_x, me.aim_y = me.heading_x, me.heading_y
    attacking = tick < me.pose_until and me.pose != Pose.RISE and me.status == Status.ACTIVE
    mark = me.rope if me.rope != NOBODY else me.mark if attacking else NOBODY
    if mark != NOBODY:
        me.aim_x, me.aim_y, _ = direction(bodies[mark].x - me.x, bodies[mark].y - me.y)


@kernel
def _resting_pose(bodies: Table, me: Record) -> int:
    if me.is_mount:
        diving = me.flags & Flag.CHARGING and me.z > AIRBORNE and me.to_z < me.z
        return Pose.SWOOP.value if diving else Pose.IDLE.value
    if me.rope != NOBODY:
        return Pose.HAUL.value
    if me.flags & Flag.BRACED:
        return Pose.BRACE.value
    if me.setting > 0:
        return Pose.SET.value
    if me.flags & Flag.CHARGING:
        return Pose.COUCH.value
    if me.task == Task.CHARGE and me.phase == Phase.RUN_IN and me.target != NOBODY:
        closing = distance(me, bodies[me.target]) < _LEVELS_FROM * me.speed
        return Pose.COUCH.value if closing else Pose.IDLE.value
    if me.task == Task.MELEE and me.can_set and me.flags & Flag.ENGAGED:
        return Pose.COUCH.value
    return Pose.IDLE.value


@kernel
def draw_weapons(bodies: Table, tick: int) -> None:
    """Put in each fighter's hand the weapon for what he is about."""
    for me in bodies:
        if me.is_mount or me.status >= Status.DEAD:
            continue
        if tick < me.pose_until and me.pose != Pose.STRIKE:
            continue
        stalled = me.speed < _TOO_SLOW_FOR_A_LANCE and me.flags & Flag.ENGAGED
        fighting = me.near != NOBODY and (me.task == Task.MELEE or (stalled and me.lance != NOBODY))
        if me.pose == Pose.STRIKE or fighting or me.setting > 0:
            me.weapon = me.hand_weapon
        elif me.lance != NOBODY and me.task != Task.SHOOT and me.task != Task.LASSO:
            me.weapon = me.lance
        elif me.task == Task.CHARGE or me.task == Task.TACKLE:
            me.weapon = me.hand_weapon
        elif me.lasso != NOBODY and me.task != Task.SHOOT:
            me.weapon = me.lasso
        else:
            me.weapon = me.hand_weapon if me.bow == NOBODY else me.bow
