"""Vectors in the plane, and where bodies stand to each other."""

from math import sqrt

from game.battle.table import Record
from game.battle.vocabulary import Status
from game.compiled import kernel
from game.rules.situation import OUT_OF_REACH

FAR = 1e9
LONGEST_REACH = 7.5
"""Metres of open space beyond which nobody is looked for who could strike, or be struck."""
FRONT = 0.5
"""The cosine of the angle within which something is in front: 60 degrees to each side."""
OFF_THE_FLANK = 0.25
"""The same, for a rider who would give set weapons a wide berth."""
_POINTS_OF_THE_COMPASS, _POINT = 12, 0.5236  # and the radians between two


def separation(a: tuple[float, float], b: tuple[float, float]) -> float:
    """For plain Python, where calling a kernel costs more than the sum."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    return sqrt(dx * dx + dy * dy)


@kernel
def length(x: float, y: float) -> float:
    return sqrt(x * x + y * y)


@kernel
def direction(x: float, y: float) -> tuple[float, float, float]:
    """A vector's unit vector (east, if it has none) and its length."""
    size = sqrt(x * x + y * y)
    if size < 1e-9:
        return 1.0, 0.0, 0.0
    return x / size, y / size, size


@kernel
def rotated(x: float, y: float, angle: float) -> tuple[float, float]:
    """A unit vector turned to the right by less than about a radian."""
    square = angle * angle
    sine = angle * (1 - square / 6 * (1 - square / 20))
    cosine = sqrt(1 - sine * sine)
    x, y, _ = direction(x * cosine - y * sine, x * sine + y * cosine)
    return x, y


@kernel
def compass(x: float, y: float) -> list[tuple[float, float]]:
    """A unit vector, and others evenly spaced all the way round from it."""
    ways = [(x, y)]
    for _ in range(_POINTS_OF_THE_COMPASS - 1):
        ways.append(rotated(ways[-1][0], ways[-1][1], _POINT))
    return ways


@kernel
def turn_towards(me: Record, x: float, y: float, limit: float) -> float:
    """Turn a body's heading by at most `limit` radians, and return how far it turned."""
    sine = me.heading_x * y - me.heading_y * x
    if me.heading_x * x + me.heading_y * y > 0 and abs(sine) <= limit:
        me.heading_x, me.heading_y = x, y
        return float(sine)
    angle = limit if sine >= 0 else -limit
    me.heading_x, me.heading_y = rotated(me.heading_x, me.heading_y, angle)
    return angle


@kernel
def distance(me: Record, other: Record) -> float:
    return length(other.x - me.x, other.y - me.y)


@kernel
def gap(me: Record, other: Record) -> float:
    """The open space between two bodies, as a weapon must cross it."""
    if abs(me.z - other.z) > OUT_OF_REACH:
        return FAR
    return float(distance(me, other) - me.radius - other.radius)


@kernel
def ahead(me: Record, other: Record) -> float:
    """The cosine of the angle between a body's heading and the way to another."""
    x, y, _ = direction(other.x - me.x, other.y - me.y)
    return float(me.heading_x * x + me.heading_y * y)


@kernel
def is_foe(me: Record, other: Record) -> bool:
    """Whether the other is an enemy fighter worth attacking."""
    return (
        other.side != me.side
        and not other.is_mount
        and other.status < Status.DEAD
        and other.status != Status.PINNED
    )
