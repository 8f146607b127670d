"""Keeping bodies out of each other and out of walls.

Each body takes its step in turn, and only ever moves itself: it slides along what it meets, or
stays where it was. So no press, however heavy, makes an overlap. Those that arise otherwise, as
when a man gets up under a horse, are eased apart.
"""

from game.battle.clock import TICK
from game.battle.kernels.geometry import direction, length
from game.battle.kernels.land import SQUEEZE, WALLS, Cells, away_from_walls, clearance_at
from game.battle.kernels.neighbours import Grid, gather, rider_or_self
from game.battle.table import Record, Table
from game.battle.vocabulary import NOBODY, Flag, Status, Task
from game.compiled import kernel
from game.rules.situation import OUT_OF_REACH

EASE = 0.08
"""Metres a tick by which an overlap shrinks."""
MAKING_WAY, SHOVED = 1.3, 5.0
"""Metres a second at which a body steps aside for a friend, and is thrown aside by a charge."""
_LETS_BY = 20  # ticks for which one who has made way stays aside
_SLACK = 0.002  # metres of overlap that count as none


@kernel
def is_solid(me: Record) -> bool:
    return bool(me.status <= Status.BUSY and me.mount == NOBODY and me.grip == NOBODY)


@kernel
def rides_through(mount: Record, other: Record) -> bool:
    return bool(
        mount.flags & Flag.CHARGING
        and mount.tramples
        and not other.is_mount
        and other.side != mount.side
        and other.size < mount.size
    )


@kernel
def take_step(bodies: Table, grid: Grid, clearance: Cells, row: int) -> None:
    """Move a body by its velocity as far as others let it, and brake it by what they do not."""
    me = bodies[row]
    step_x, step_y = me.vx * TICK + me.nudge_x, me.vy * TICK + me.nudge_y
    nudged = me.nudge_x != 0 or me.nudge_y != 0
    me.nudge_x = me.nudge_y = 0.0
    x, y = me.x + step_x, me.y + step_y
    found = grid.found
    count = 0
    if is_solid(me):
        around = gather(grid, bodies, me.x, me.y, me.radius + length(step_x, step_y) + 2 * EASE)
        for index in range(around):
            other = bodies[found[index]]
            if found[index] != row and is_solid(other) and abs(other.z - me.z) < OUT_OF_REACH / 2:
                if rides_through(me, other):
                    _ask_aside(me, other, step_x, step_y, SHOVED)
                elif not rides_through(other, me):
                    found[count] = found[index]
                    count += 1

    hindered = False
    for _ in range(3):
        x, y, touched = _off_walls(me, clearance, x, y)
        for index in range(count):
            other = bodies[found[index]]
            out_x, out_y, apart = direction(x - other.x, y - other.y)
            allowed = min(me.radius + other.radius, length(me.x - other.x, me.y - other.y) + EASE)
            if apart < allowed - _SLACK:
                x, y, touched = other.x + out_x * allowed, other.y + out_y * allowed, True
                if _gives_way(other, me, nudged):
                    _ask_aside(me, other, step_x, step_y, MAKING_WAY)
                    if _is_passing(bodies, row, found[index]):
                        other.making_way = _LETS_BY
        hindered |= touched
        if not touched:
            break
    if hindered:
        if not _is_free(me, bodies, grid, count, clearance, x, y):
            x, y = me.x, me.y
        way_x, way_y, speed = direction(me.vx, me.vy)
        made = max((x - me.x) * way_x + (y - me.y) * way_y, 0.0) / TICK
        speed = min(speed, made + 0.6)  # keeps leaning, so that it can slide past
        me.vx, me.vy = way_x * speed, way_y * speed
    me.x, me.y = x, y


@kernel
def _is_passing(bodies: Table, row: int, other: int) -> bool:
    """Whether a body is pushing by one of another party, who has nothing to do but stand."""
    mine, his = bodies[rider_or_self(bodies, row)], bodies[rider_or_self(bodies, other)]
    return bool(his.task == Task.HOLD and his.party != mine.party and not bodies[row].making_way)


@kernel
def _gives_way(other: Record, me: Record, nudged: bool) -> bool:
    loose = other.is_mount and other.rider == NOBODY
    if loose or other.status != Status.ACTIVE:
        return bool(loose)
    if other.side == me.side and other.defers != me.defers:
        return bool(other.defers)
    # Men with their weapons set open their ranks only for another party that is coming through.
    passing = other.party != me.party and me.task != Task.HOLD
    rooted = other.flags & Flag.ENGAGED or (other.flags & Flag.SET and not passing)
    busy = rooted and not (nudged or me.is_mount)
    return bool(other.side == me.side and not busy)


@kernel
def _ask_aside(me: Record, other: Record, step_x: float, step_y: float, speed: float) -> None:
    way_x, way_y, _ = direction(step_x, step_y)
    side = 1.0 if way_x * (other.y - me.y) - way_y * (other.x - me.x) >= 0 else -1.0
    other.nudge_x = (0.3 * way_x - side * way_y) * speed * TICK
    other.nudge_y = (0.3 * way_y + side * way_x) * speed * TICK


@kernel
def _off_walls(me: Record, clearance: Cells, x: float, y: float) -> tuple[float, float, bool]:
    if me.z > OUT_OF_REACH:
        inside_x = min(max(x, 0.5), clearance.shape[2] - 2.5)
        inside_y = min(max(y, 0.5), clearance.shape[1] - 2.5)
        return inside_x, inside_y, inside_x != x or inside_y != y
    short = SQUEEZE - clearance_at(clearance, WALLS, x, y)
    if short <= _SLACK:
        return x, y, False
    out_x, out_y, _ = away_from_walls(clearance, x, y)
    return x + out_x * short, y + out_y * short, True


@kernel
def _is_free(
    me: Record, bodies: Table, grid: Grid, count: int, clearance: Cells, x: float, y: float
) -> bool:
    """Whether a place is no deeper in anything than the body is now."""
    if me.z <= OUT_OF_REACH:
        now = min(clearance_at(clearance, WALLS, me.x, me.y), SQUEEZE - 0.1)
        if clearance_at(clearance, WALLS, x, y) < now:
            return False
    elif _off_walls(me, clearance, x, y)[2]:
        return False
    for index in range(count):
        other = bodies[grid.found[index]]
        now = min(length(me.x - other.x, me.y - other.y), me.radius + other.radius - 0.02)
        if length(x - other.x, y - other.y) < now:
            return False
    return True
