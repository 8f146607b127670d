"""A party's fighters, taken all together."""

from typing import NamedTuple

from game.battle.kernels.geometry import FAR, direction, is_foe, length
from game.battle.kernels.land import SQUEEZE, Cells, room
from game.battle.kernels.neighbours import carrier
from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Flag, Status
from game.compiled import kernel

_STUCK = 5  # ticks


class Ranks(NamedTuple):
    """How a party stands: its head counts, and the middle of its fighters."""

    present: int
    riding: int
    engaged: int
    moving: int
    stalled: int
    x: float
    y: float
    lag: float
    """Their mean distance from their places."""
    slowest: float
    """The lowest top speed."""
    bow_range: float
    """How near they must all be to shoot well, or FAR if none can."""


@kernel
def call_roll(
    bodies: Table, first: int, count: int, party: int
) -> tuple[int, int, int, int, int, float, float, float, float, float]:
    """The fields of `Ranks`."""
    present = riding = engaged = moving = stalled = 0
    x = y = lag = 0.0
    slowest = bow_range = FAR
    for row in range(first, first + count):
        me = bodies[row]
        if me.party == party and me.status < Status.DEAD:
            present += 1
            riding += me.mount != NOBODY
            engaged += me.flags & Flag.ENGAGED != 0
            moving += me.speed > 0.3
            stalled += me.stalled > _STUCK
            x, y = x + me.x, y + me.y
            lag += length(me.goal_x - me.x, me.goal_y - me.y) * (me.status == Status.ACTIVE)
            slowest = min(slowest, bodies[carrier(bodies, row)].top_speed)
            if me.bow != NOBODY:
                bow_range = min(bow_range, me.near_range)
    each = 1 / max(present, 1)
    x, y, lag = x * each, y * each, lag * each
    return present, riding, engaged, moving, stalled, x, y, lag, slowest, bow_range


@kernel
def nearest_foe(bodies: Table, first: int, count: int, row: int, x: float, y: float) -> int:
    """The fighter among these rows, hostile to the one in `row`, who is nearest to a point."""
    nearest, least = NOBODY, FAR
    for index in range(first, first + count):
        other = bodies[index]
        if is_foe(bodies[row], other) and length(other.x - x, other.y - y) < least:
            nearest, least = index, length(other.x - x, other.y - y)
    return nearest


@kernel
def dress(
    bodies: Table,
    clearance: Cells,
    layer: int,
    first: int,
    count: int,
    party: int,
    at: tuple[float, float],
    facing: tuple[float, float],
    pace: float,
    onward: float,
    in_ranks: bool,
) -> None:
    """Send each fighter to his place round `at`. Walls squeeze places in towards the middle."""
    x, y = at
    face_x, face_y = facing
    total, present = 0.0, 0
    for me in bodies[first : first + count]:
        if me.party == party and me.status < Status.DEAD:
            east = -face_y * me.slot_right - face_x * me.slot_back
            south = face_x * me.slot_right - face_y * me.slot_back
            way_x, way_y, span = direction(east, south)
            span = room(clearance, layer, x, y, way_x, way_y, span, SQUEEZE)
            me.goal_x, me.goal_y = x + way_x * span, y + way_y * span
            me.face_x, me.face_y, me.onward, me.in_ranks = face_x, face_y, onward, in_ranks
            total += length(me.goal_x - me.x, me.goal_y - me.y)
            present += 1
    for me in bodies[first : first + count]:
        if me.party == party and me.status < Status.DEAD:
            # Those ahead hang back and those behind hurry, so that all arrive together.
            ahead = total / present - length(me.goal_x - me.x, me.goal_y - me.y)
            me.pace = pace * min(max(1 - ahead / (2 + pace), 0.5), 1.6)
