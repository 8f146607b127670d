"""Steering: turning each body's task into a course that gets round walls and other bodies."""

from game.battle.kernels.contacts import is_solid
from game.battle.kernels.courses import Course
from game.battle.kernels.geometry import FAR, direction, distance, length, rotated
from game.battle.kernels.land import LEEWAY, WALLS, WALLS_AND_STAKES, Land, in_sight, room
from game.battle.kernels.neighbours import Grid, carrier, gather, rider_or_self
from game.battle.kernels.routes import Search, find_route, has_budget, reachable
from game.battle.kernels.task_courses import beast_course, fighter_course
from game.battle.kernels.task_kinds import is_attack, keeps_place
from game.battle.systems.system import System
from game.battle.table import Record, Table
from game.battle.vocabulary import NOBODY, Flag, Status
from game.compiled import kernel
from game.rules.situation import OUT_OF_REACH

THINKING = 5
"""Ticks between one look round and the next. Bodies take their turns staggered."""
_DETOUR = 25  # ticks for which a way round is kept
_STRIDE = 61  # rows
_LANDING_RUN = 10.0  # metres from its goal within which a flier comes down
_LEADING_REIN = 7.0  # metres
_WAITING_PACE = 1.5
"""Metres a second, for a man whose led mount has fallen further behind than that."""


class Steering(System):
    def process(self) -> None:
        state = self.state
        _steer(state.body.table, state.land, state.grid, state.search, state.tick)


@kernel
def _steer(bodies: Table, land: Land, grid: Grid, search: Search, tick: int) -> None:
    for step in range(len(bodies)):
        # Starting further on each tick shares out the budget for finding routes.
        row = (step + _STRIDE * tick) % len(bodies)
        me = bodies[row]
        if me.think_at > tick or me.status >= Status.DEAD:
            continue
        me.think_at = tick + THINKING - (tick + row) % THINKING
        legs = bodies[carrier(bodies, row)]
        wild = legs.is_mount and (legs.rider == NOBODY or legs.flags & Flag.BOLTING)
        if me.is_mount != bool(wild):
            continue
        if wild:
            course = beast_course(bodies, land, me, tick)
        else:
            course = fighter_course(bodies, land, me, legs, tick)
        wary = legs.is_mount and not wild and not me.dares_stakes and legs.in_stakes == 0
        _plot(legs, course, land, search, WALLS_AND_STAKES if wary else WALLS, tick)
        legs.steered_at = tick
        _heed_the_rein(bodies, me, legs, tick)
        if legs.haste == 0 or legs.flags & Flag.BOLTING or legs.z > OUT_OF_REACH:
            legs.swerve = 0.0
        else:
            legs.swerve = _swerve(bodies, grid, land, me, legs)


@kernel
def _heed_the_rein(bodies: Table, me: Record, legs: Record, tick: int) -> None:
    """A led mount that lags tugs at its rein, and its leader slows for it."""
    if me.is_mount and me.rope != NOBODY and distance(me, bodies[me.rope]) > _LEADING_REIN:
        bodies[me.rope].tugged_until = tick + 2 * THINKING
    elif tick < me.tugged_until and not legs.flies:  # a flier goes where it cannot follow
        legs.haste = min(legs.haste, _WAITING_PACE)


@kernel
def _plot(legs: Record, course: Course, land: Land, search: Search, layer: int, tick: int) -> None:
    """Head straight for the course's end, or else for the next corner on the way to it."""
    clearance, x, y = land.clearance, legs.x, legs.y
    to_x, to_y = course.x, course.y
    legs.haste = course.haste
    clear = course.haste == 0 or in_sight(clearance, layer, x, y, to_x, to_y, legs.radius)
    if legs.flies:
        far = length(to_x - x, to_y - y) + course.beyond > _LANDING_RUN
        flying = far or not clear or (legs.hovers and legs.z > 0) or course.chase != NOBODY
        legs.to_z = max(course.height, (OUT_OF_REACH + 1) * (not clear)) * flying
        clear = True
    if not clear:
        to_x, to_y = reachable(land.region, x, y, to_x, to_y)
        to_corner = length(legs.to_x - x, legs.to_y - y)
        stale = tick >= legs.detour_until or to_corner < 1.2 + 0.4 * legs.speed
        if stale and has_budget(search):
            find_route(land, search, layer, x, y, to_x, to_y, legs.radius + 0.3, 1)
            legs.to_x, legs.to_y = search.turns[0, 0], search.turns[0, 1]
            legs.detour_until = tick + _DETOUR
        legs.beyond = min(length(to_x - legs.to_x, to_y - legs.to_y), 4.0)
        legs.stop_within, legs.chase = 0.0, NOBODY
        return
    legs.to_x, legs.to_y, legs.detour_until = to_x, to_y, 0
    legs.beyond, legs.stop_within = course.beyond, course.stop_within
    legs.chase, legs.offset = course.chase, course.offset


@kernel
def _swerve(bodies: Table, grid: Grid, land: Land, me: Record, legs: Record) -> float:
    """The angle by which to miss the first slow body in the way."""
    way_x, way_y, span = direction(legs.to_x - legs.x, legs.to_y - legs.y)
    sight = min(span - legs.stop_within, 2 * legs.radius + 0.8 + 0.9 * legs.speed)
    if sight < 0.8:
        return 0.0
    attacking = is_attack(me.task)
    nearest, angle = FAR, 0.0
    mid_x, mid_y = legs.x + way_x * sight / 2, legs.y + way_y * sight / 2
    for index in range(gather(grid, bodies, mid_x, mid_y, sight / 2 + legs.radius)):
        other, owner = bodies[grid.found[index]], rider_or_self(bodies, grid.found[index])
        dx, dy = other.x - legs.x, other.y - legs.y
        along, aside = dx * way_x + dy * way_y, dy * way_x - dx * way_y
        berth = legs.radius + other.radius + 0.1
        if not (0 < along < min(nearest, sight) and abs(aside) < berth and is_solid(other)):
            continue
        keeps_ahead = other.vx * way_x + other.vy * way_y > max(0.6 * legs.speed, 0.5)
        fair_game = attacking and other.side != me.side and not other.is_mount
        comrade = keeps_place(me.task) and bodies[owner].party == me.party and not legs.stalled
        if not (keeps_ahead or fair_game or comrade or owner == legs.chase):
            # Holding to one side carries it round a whole rank rather than to and fro along it.
            side = 1.0 if (legs.swerve > 0 if legs.swerve else aside <= 0) else -1.0
            nearest, angle = along, side * min(1.3 * (berth + side * aside) / along, 1.1)
    for choice in (angle, -angle):
        new_x, new_y = rotated(way_x, way_y, choice)
        if room(land.clearance, WALLS, legs.x, legs.y, new_x, new_y, 1.5, LEEWAY) >= 1.5:
            return choice
    return 0.0
