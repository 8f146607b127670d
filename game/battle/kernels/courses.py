"""Courses, and the few plain ways of setting one."""

from typing import NamedTuple

import numpy as np

from game.battle.kernels.geometry import FAR, ahead, compass, direction, length
from game.battle.kernels.land import LEEWAY, WALLS, WALLS_AND_STAKES, Land, going_at, room
from game.battle.kernels.motion import CRUISING_HEIGHT, FULL_TILT, SKIMMING, stopping_distance
from game.battle.table import Record, Table
from game.battle.vocabulary import NOBODY, Flag
from game.compiled import kernel

_RECEDING = -0.5
"""The cosine of the angle beyond which another is going away."""
_NEAR_SIGHT, _FAR_SIGHT, _SECONDS_AHEAD = 3, 8, 2
"""Metres that a body looks ahead besides those that it will cover: going on, and running away."""
_UNDERFOOT = 6  # metres ahead at which it tries the going
_OPENNESS, _GOING, _STRAIGHTNESS = 2.2, 0.6, 0.5
"""What each is worth in a way of escape, where leading straight away is worth 1."""
_SHORT_OF_THE_END = 0.8
_WELL_ASIDE, _TOO_NEAR_TO_CROSS = 0.6, 12  # metres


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
def go_to(x: float, y: float, haste: float, beyond: float) -> Course:
    return Course(x, y, haste, beyond, 0.0, NOBODY, 0.0, CRUISING_HEIGHT)


@kernel
def close_with(bodies: Table, legs: Record, row: int, open_space: float) -> Course:
    other = bodies[row]
    within = legs.radius + other.radius + open_space
    # There is no need to brake for ground that the other will have left.
    beyond = stopping_distance(other.speed) * (ahead(other, legs) < _RECEDING)
    height = max(other.z, SKIMMING * (legs.hovers and not other.is_mount))
    return Course(other.x, other.y, FAR, beyond, within, np.int64(row), 0.0, height)


@kernel
def run_from(land: Land, legs: Record, x: float, y: float, haste: float) -> Course:
    """Away from a point, by a way that is open and that needs little turning."""
    away_x, away_y, _ = direction(legs.x - x, legs.y - y)
    layer = WALLS_AND_STAKES if legs.is_mount and legs.in_stakes == 0 else WALLS
    sight = _FAR_SIGHT + _SECONDS_AHEAD * legs.top_speed
    best, best_x, best_y = -FAR, legs.x, legs.y
    for way_x, way_y in compass(float(legs.heading_x), float(legs.heading_y)):
        free = room(land.clearance, layer, legs.x, legs.y, way_x, way_y, sight, LEEWAY)
        at_x, at_y = legs.x + way_x * _UNDERFOOT, legs.y + way_y * _UNDERFOOT
        going = going_at(land, legs.is_mount, at_x, at_y, 0.0, 0.0)
        score = way_x * away_x + way_y * away_y + _OPENNESS * free / sight + _GOING * going
        score += _STRAIGHTNESS * (way_x * legs.heading_x + way_y * legs.heading_y)
        if score > best:
            best = score
            best_x = legs.x + way_x * free * _SHORT_OF_THE_END
            best_y = legs.y + way_y * free * _SHORT_OF_THE_END
    return go_to(best_x, best_y, haste, sight)


@kernel
def straight_on(land: Land, legs: Record, haste: float) -> Course:
    """It turns only for a wall or, if it has its wits, for stakes."""
    way_x, way_y, sight = legs.heading_x, legs.heading_y, _NEAR_SIGHT + legs.speed
    layer = WALLS if legs.flags & Flag.BOLTING or legs.in_stakes > 0 else WALLS_AND_STAKES
    if room(land.clearance, layer, legs.x, legs.y, way_x, way_y, sight, LEEWAY) < sight:
        return run_from(land, legs, legs.x - way_x, legs.y - way_y, haste)
    return go_to(legs.x + way_x * sight, legs.y + way_y * sight, haste, FULL_TILT)


@kernel
def passing_side(legs: Record, other: Record) -> float:
    """1 to pass on the right, shield to the foe, unless he is already well to the right."""
    dx, dy = other.x - legs.x, other.y - legs.y
    to_the_right = legs.heading_x * dy - legs.heading_y * dx
    return -1.0 if to_the_right > _WELL_ASIDE and length(dx, dy) < _TOO_NEAR_TO_CROSS else 1.0
