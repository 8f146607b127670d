"""Vectors, rotations, keyframes and jointed limbs."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.interpolate import PchipInterpolator

Array = NDArray[Any]
SIDES = LEFT, RIGHT = 1, -1
"""The sign of y on each side of a model."""


def vec(*parts: ArrayLike) -> Array:
    return np.array(parts, float)


def unit(vectors: Array) -> Array:
    """Scale to length 1 along the last axis."""
    scaled: Array = vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)
    return scaled


def turn(yaw: float = 0, pitch: float = 0, roll: float = 0) -> Array:
    """A rotation matrix. Positive angles swing the nose left, lift it, and lift the left side."""
    cos_yaw, cos_pitch, cos_roll = map(math.cos, (yaw, pitch, roll))
    sin_yaw, sin_pitch, sin_roll = map(math.sin, (yaw, pitch, roll))
    rotation: Array = (
        vec((cos_yaw, -sin_yaw, 0), (sin_yaw, cos_yaw, 0), (0, 0, 1))
        @ vec((cos_pitch, 0, -sin_pitch), (0, 1, 0), (sin_pitch, 0, cos_pitch))
        @ vec((1, 0, 0), (0, cos_roll, -sin_roll), (0, sin_roll, cos_roll))
    )
    return rotation


def keyed(*keys: Sequence[float]) -> Callable[[ArrayLike], Array]:
    """A smooth curve, without overshoot, through keys of the form (time, value, value...)."""
    table = np.array(keys, float)
    curve: Callable[[ArrayLike], Array] = PchipInterpolator(table[:, 0], table[:, 1:])
    return curve


def reach(root: Array, goal: Array, bones: tuple[float, float], bend: Array) -> tuple[Array, Array]:
    """Stretch two bones towards a goal, bending towards `bend`. Returns the joint and the end."""
    upper, lower = bones
    direction = unit(goal - root)
    span = min(float(np.linalg.norm(goal - root)), upper + lower - 1e-3)
    along = (upper**2 - lower**2 + span**2) / (2 * span)
    aside = unit(bend - direction * (bend @ direction)) * math.sqrt(max(upper**2 - along**2, 0))
    return root + direction * along + aside, root + direction * span
