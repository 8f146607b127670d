"""Movement: every body takes its step, riders go with their mounts, and the fallen tumble."""

from game.battle.bodies import Phase
from game.battle.clock import TICK
from game.battle.kernels.contacts import take_step
from game.battle.kernels.geometry import direction, distance, length
from game.battle.kernels.land import SQUEEZE, WALLS, Land, cell_at, clearance_at, nearest_open
from game.battle.kernels.motion import (
    CLIMB,
    GRAVITY,
    SADDLE_HEIGHT,
    STANDING,
    count_run_up,
    ride,
    walk,
)
from game.battle.kernels.neighbours import Grid, rider_or_self
from game.battle.systems.system import System
from game.battle.table import Record, Table
from game.battle.vocabulary import NOBODY, Flag, Pose, Status, Task
from game.compiled import kernel
from game.rules.situation import OUT_OF_REACH

_CRUPPER = 0.55
"""Metres behind a rider that a man clings on."""
_SKID = 0.85  # the share of his speed that a fallen man keeps from tick to tick


class Movement(System):
    def process(self) -> None:
        state = self.state
        _move(state.body.table, state.land, state.grid, state.tick)


@kernel
def _move(bodies: Table, land: Land, grid: Grid, tick: int) -> None:
    for step in range(len(bodies)):
        # Whoever steps first gets the free ground, so the order alternates.
        row = step if tick % 2 else len(bodies) - 1 - step
        me = bodies[row]
        at_rest = me.status > Status.BUSY and me.speed == 0 and me.z == 0
        if at_rest or me.mount != NOBODY or me.grip != NOBODY or me.status == Status.FLED:
            continue
        x, y = me.x, me.y
        if me.status <= Status.BUSY:
            _drive(bodies, land, row, tick)
        else:
            _tumble(me, land, tick)
        intended = length(me.vx, me.vy)
        take_step(bodies, grid, land.clearance, row)
        moved = length(me.x - x, me.y - y)
        me.speed = length(me.vx, me.vy) if moved > 0.2 * intended * TICK else 0.0
        backwards = (me.x - x) * me.heading_x + (me.y - y) * me.heading_y < -0.5 * moved
        me.stride += -moved if backwards and not me.is_mount else moved
        me.stalled = me.stalled + 1 if intended > 0.3 and moved < 0.4 * intended * TICK else 0
        if me.speed > STANDING:
            me.moved_at = tick
        if me.is_mount:
            count_run_up(me, moved)
            _mark_charging(bodies, me, tick)
    for me in bodies:
        if me.mount != NOBODY:
            _go_with(me, bodies[me.mount])
    for me in bodies:
        if me.grip != NOBODY:
            _hang_on(land, me, bodies[me.grip])


@kernel
def _drive(bodies: Table, land: Land, row: int, tick: int) -> None:
    me, mind = bodies[row], bodies[rider_or_self(bodies, row)]
    if me.chase != NOBODY:
        quarry = bodies[me.chase]
        way_x, way_y, span = direction(quarry.x - me.x, quarry.y - me.y)
        lead = min((span - me.stop_within) / (me.speed + quarry.speed + 1), 1.0)
        me.to_x = quarry.x + quarry.vx * max(lead, 0.0) - way_y * me.offset
        me.to_y = quarry.y + quarry.vy * max(lead, 0.0) + way_x * me.offset

    if me.making_way:
        me.making_way -= 1
        if mind.task == Task.HOLD and not me.flags & Flag.BOLTING:
            me.to_x, me.to_y, me.beyond = me.x, me.y, 0.0

    face_x, face_y = mind.face_x, mind.face_y
    foe = mind.mark if mind.pose == Pose.STRIKE else mind.target
    if me.is_mount and me.rider == NOBODY:
        face_x, face_y = me.heading_x, me.heading_y
    elif foe != NOBODY and (not me.is_mount or mind.task == Task.MELEE):
        face_x, face_y, _ = direction(bodies[foe].x - me.x, bodies[foe].y - me.y)
    if me.pose == Pose.CLIMB and me.task == Task.MOUNT and me.target != NOBODY:
        _take_the_stirrup(me, bodies[me.target])
        face_x, face_y = -bodies[me.target].heading_y, bodies[me.target].heading_x
    if not me.is_mount:
        walk(me, land, face_x, face_y)
        me.z = max(me.z - CLIMB * TICK, 0.0)
        return
    ride(me, land, face_x, face_y, tick)
    if me.flies:
        over_a_wall = clearance_at(land.clearance, WALLS, me.x, me.y) < SQUEEZE
        must_stay_up = over_a_wall and me.z > OUT_OF_REACH
        height = max(me.to_z, OUT_OF_REACH + 0.5) if must_stay_up else me.to_z
        me.z += min(max(height - me.z, -CLIMB * TICK), CLIMB * TICK)


@kernel
def _take_the_stirrup(me: Record, mount: Record) -> None:
    """Step round to its left flank."""
    aside = me.radius + mount.radius
    me.to_x, me.to_y = mount.x + mount.heading_y * aside, mount.y - mount.heading_x * aside
    me.haste, me.stop_within, me.beyond, me.swerve = me.top_speed, 0.0, 0.0, 0.0


@kernel
def _tumble(me: Record, land: Land, tick: int) -> None:
    me.vz -= GRAVITY * TICK
    me.z = max(me.z + me.vz * TICK, 0.0)
    if me.z <= OUT_OF_REACH and not land.region[cell_at(land.region, me.x, me.y)]:
        # One who falls from the air over a crag or a lake ends on the nearest ground.
        me.x, me.y = nearest_open(land.region, me.x, me.y)
        me.vx = me.vy = 0.0
    if me.z == 0:
        slide = _SKID if tick < me.pose_until - 1 else 0.0
        me.vx, me.vy, me.vz = me.vx * slide, me.vy * slide, 0.0


@kernel
def _mark_charging(bodies: Table, me: Record, tick: int) -> None:
    charging = False
    if me.rider != NOBODY and not me.flags & Flag.BOLTING:
        rider = bodies[me.rider]
        if rider.phase == Phase.RIDE_THROUGH and tick < rider.phase_until:
            charging = me.flags & Flag.CHARGING and me.speed >= me.trot_speed
        elif rider.task == Task.CHARGE and rider.target != NOBODY and rider.phase == Phase.RUN_IN:
            made = me.speed >= me.gallop_speed and me.run_up >= rider.needs_run_up
            charging = made and distance(me, bodies[rider.target]) < 4 * me.top_speed
    me.flags = me.flags | Flag.CHARGING.value if charging else me.flags & ~Flag.CHARGING.value


@kernel
def _go_with(me: Record, mount: Record) -> None:
    me.x, me.y, me.z, me.vx, me.vy = mount.x, mount.y, mount.z, mount.vx, mount.vy
    me.heading_x, me.heading_y = mount.heading_x, mount.heading_y
    me.speed, me.stride, me.run_up = mount.speed, mount.stride, mount.run_up
    me.stalled = mount.stalled
    me.flags = me.flags & ~Flag.CHARGING.value | mount.flags & Flag.CHARGING.value


@kernel
def _hang_on(land: Land, me: Record, rider: Record) -> None:
    """Swing in to the nearer flank of the rider's mount."""
    side = rider.heading_x * (me.y - rider.y) - rider.heading_y * (me.x - rider.x)
    aside = 0.55 if side >= 0 else -0.55
    x, y = me.x + rider.vx * TICK, me.y + rider.vy * TICK
    x += (rider.x - rider.heading_y * aside - rider.heading_x * _CRUPPER - x) * 0.35
    y += (rider.y + rider.heading_x * aside - rider.heading_y * _CRUPPER - y) * 0.35
    fits = clearance_at(land.clearance, WALLS, x, y) >= SQUEEZE
    me.x, me.y = (x, y) if fits else (rider.x, rider.y)
    me.z += (rider.z + SADDLE_HEIGHT / 2 - me.z) * 0.15
    me.heading_x, me.heading_y = rider.heading_x, rider.heading_y
    me.vx, me.vy, me.speed = rider.vx, rider.vy, rider.speed
