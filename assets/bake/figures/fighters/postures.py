"""Keyframes for a fighter above the waist. Places are measured from his hips."""

import math
from typing import NamedTuple

from assets.bake.engine.geometry import LEFT, Array, reach, turn, vec
from game.view.figures.clips import Clip

Point = tuple[float, float, float]
_SHOULDER_WIDTH, _SHOULDER_HEIGHT = 0.225, 0.49
_ARM = (0.31, 0.31)


class Posture(NamedTuple):
    lean: float
    """Radians forward, from the hips."""
    twist: float
    """Radians that the shoulders turn to the left."""
    left: Point
    right: Point
    pitch: float = 0
    """Radians by which the weapon points above level."""
    yaw: float = 0
    tilt: float = 0
    """Radians by which the whole man, legs too, has tipped over backwards."""

    @property
    def chest(self) -> Array:
        return turn(pitch=-self.lean) @ turn(self.twist)

    @property
    def tipped(self) -> Array:
        return turn(pitch=self.tilt)

    def arm(self, side: int) -> tuple[Array, Array, Array]:
        """The shoulder, elbow and hand."""
        shoulder = self.chest @ vec(0, _SHOULDER_WIDTH * side, _SHOULDER_HEIGHT)
        goal = vec(*(self.left if side == LEFT else self.right))
        return shoulder, *reach(shoulder, goal, _ARM, vec(-0.6, side, -0.6))

    def hand(self, side: int) -> Array:
        return self.arm(side)[2]


def _two_handed(lean: float, twist: float, right: Point, pitch: float, gap: float) -> Posture:
    """The left hand holds the weapon too, `gap` metres beyond the right."""
    yaw = 0.05
    x, y, z = vec(*right) + turn(yaw, pitch) @ vec(gap, 0, 0)
    return Posture(lean, twist, (x, y, z), right, pitch, yaw)


def _carry(sway: int) -> Posture:
    left, right = (0.3 - 0.06 * sway, 0.31, 0.17), (0.25 + 0.05 * sway, -0.33, 0.14)
    return Posture(0.04, 0.15 * sway, left, right, -0.035 * sway)


_GUARD = (0.34, 0.22, 0.28)
_FLAT = math.pi / 2

POSTURES = {
    Clip.CARRY: [_carry(sway) for sway in (-1, 0, 1)],
    Clip.SPUR: [
        Posture(0.28, -0.14, (0.5, 0.29, 0.2), (0.33, -0.36, 0.24), -0.18),
        Posture(0.33, 0.14, (0.42, 0.31, 0.17), (0.43, -0.36, 0.26), -0.22),
    ],
    Clip.FLEE: [
        Posture(0.26, 0.25, (0.16, 0.46, 0.78), (0.42, -0.36, 0.98)),
        Posture(0.26, -0.25, (0.42, 0.36, 0.98), (0.16, -0.46, 0.78)),
    ],
    Clip.COUCH: [
        Posture(0.26, -0.15, (0.42, 0.19, 0.30), (0.17, -0.31, 0.24), 0.17, 0.03),
        Posture(0.33, -0.15, (0.45, 0.19, 0.28), (0.20, -0.31, 0.23), 0.16, 0.03),
    ],
    Clip.SET: [_two_handed(0.35, -0.55, (0.0, -0.2, 0.02), 0.34, 0.48)],
    Clip.BRACE: [_two_handed(0.08, -0.5, (0.14, -0.2, 0.06), 1.0, 0.48)],
    Clip.SWING: [
        Posture(0.0, -0.35, _GUARD, (0.12, -0.44, 0.55), 1.6, -0.2),
        Posture(-0.12, -0.7, _GUARD, (-0.14, -0.38, 0.88), 2.5),
        Posture(0.1, -0.1, _GUARD, (0.3, -0.3, 0.95), 1.45),
        Posture(0.38, 0.5, (0.2, 0.36, 0.2), (0.76, -0.14, 0.42), 0.05, 0.1),
        Posture(0.3, 0.7, (0.14, 0.38, 0.2), (0.54, 0.0, 0.08), -0.5, 0.5),
    ],
    Clip.HEW: [
        _two_handed(0.0, -0.4, (0.28, -0.18, 0.5), 1.5, -0.16),
        _two_handed(-0.16, -0.5, (0.05, -0.16, 0.95), 2.5, -0.16),
        _two_handed(0.1, -0.1, (0.36, -0.08, 0.92), 1.3, -0.16),
        _two_handed(0.42, 0.2, (0.72, -0.04, 0.36), 0.1, -0.16),
        _two_handed(0.45, 0.3, (0.56, -0.02, 0.06), -0.4, -0.16),
    ],
    Clip.THRUST: [
        Posture(0.1, -0.3, _GUARD, (0.05, -0.33, 0.24), 0.16),
        Posture(-0.05, -0.75, _GUARD, (-0.28, -0.3, 0.28), 0.13),
        Posture(0.15, -0.2, _GUARD, (0.2, -0.3, 0.3), 0.1),
        Posture(0.42, 0.55, (0.26, 0.33, 0.22), (0.8, -0.14, 0.36), 0.06, 0.04),
        Posture(0.28, 0.2, _GUARD, (0.48, -0.24, 0.28), 0.1),
    ],
    Clip.PUSH: [
        _two_handed(0.15, -0.6, (-0.1, -0.2, 0.2), 0.14, 0.48),
        _two_handed(0.0, -0.9, (-0.34, -0.18, 0.22), 0.14, 0.48),
        _two_handed(0.2, -0.6, (0.0, -0.18, 0.26), 0.12, 0.48),
        _two_handed(0.48, -0.35, (0.42, -0.12, 0.32), 0.08, 0.42),
        _two_handed(0.3, -0.5, (0.16, -0.18, 0.24), 0.12, 0.48),
    ],
    Clip.DRAW: [
        Posture(0.12, -0.4, (0.42, 0.1, 0.24), (0.26, -0.04, 0.28), -0.3),
        Posture(0.02, -0.8, (0.66, 0.02, 0.62), (0.3, -0.06, 0.58), 0.12),
        Posture(-0.08, -1.1, (0.72, -0.02, 0.74), (0.0, -0.13, 0.6), 0.2),
        Posture(-0.08, -1.1, (0.72, -0.02, 0.74), (-0.22, -0.26, 0.66), 0.2),
        Posture(0.02, -0.6, (0.56, 0.1, 0.42), (-0.1, -0.26, 0.74), -0.1),
    ],
    Clip.AIM: [
        _two_handed(0.45, -0.1, (0.3, -0.05, 0.06), -0.9, 0.16),
        _two_handed(0.15, -0.3, (0.2, -0.12, 0.28), -0.1, 0.26),
        _two_handed(0.1, -0.55, (0.24, -0.12, 0.56), 0.06, 0.28),
        _two_handed(-0.06, -0.6, (0.16, -0.12, 0.6), 0.24, 0.28),
        _two_handed(0.06, -0.4, (0.2, -0.14, 0.38), 0.1, 0.26),
    ],
    Clip.WHIRL: [
        Posture(-0.04, -0.2, _GUARD, (0.1, -0.2, 1.05), 0.1, 0.9),
        Posture(-0.1, -0.5, _GUARD, (-0.1, -0.26, 1.05), 0.1, 2.9),
        Posture(-0.02, -0.3, _GUARD, (0.04, -0.4, 1.03), 0.1, -1.3),
        Posture(0.36, 0.5, _GUARD, (0.74, -0.14, 0.66), 0.15),
        Posture(0.26, 0.3, _GUARD, (0.62, -0.14, 0.34)),
    ],
    Clip.HAUL: [
        _two_handed(-0.25, -0.4, (0.22, -0.08, 0.26), 0.15, 0.22),
        _two_handed(-0.48, -0.6, (0.0, -0.1, 0.22), 0.15, 0.26),
    ],
    Clip.GRAB: [
        Posture(0.15, 0, (0.4, 0.32, 0.45), (0.4, -0.32, 0.45)),
        Posture(0.36, 0, (0.72, 0.2, 0.8), (0.72, -0.2, 0.8)),
        Posture(-0.2, 0.2, (0.36, 0.12, 0.45), (0.4, -0.1, 0.5)),
    ],
    Clip.CAST: [
        Posture(0.0, -0.2, (0.3, 0.2, 0.42), (0.28, -0.3, 0.42), 1.4),
        Posture(-0.16, -0.2, (0.14, 0.46, 0.96), (0.14, -0.4, 0.96), 1.65),
        Posture(0.26, 0.35, (0.1, 0.5, 0.36), (0.68, -0.16, 0.56), 0.55),
    ],
    Clip.LEAP: [
        Posture(0.5, 0, (0.5, 0.4, 0.4), (0.5, -0.4, 0.4), tilt=-0.15),
        Posture(0.1, 0, (0.3, 0.3, 1.0), (0.3, -0.3, 1.0), tilt=-0.9),
    ],
    Clip.CLING: [Posture(0.25, 0, (0.6, 0.14, 0.72), (0.6, -0.14, 0.72), tilt=-0.25)],
    Clip.CLIMB: [
        Posture(0.15, 0, (0.48, 0.2, 0.8), (0.48, -0.2, 0.72)),
        Posture(0.6, 0.3, (0.55, 0.22, 0.1), (0.55, -0.22, 0.1)),
    ],
    Clip.YIELD: [Posture(0.1, 0, (0.14, 0.42, 0.98), (0.14, -0.42, 0.98))],
    Clip.FALL: [
        Posture(0.1, 0.2, (0.45, 0.5, 0.65), (0.4, -0.5, 0.9), tilt=0.5),
        Posture(0.1, 0.3, (0.4, 0.6, 0.75), (0.3, -0.55, 1.0), tilt=0.95),
        Posture(0.2, 0.1, (0.45, 0.6, 0.6), (0.4, -0.6, 0.85), tilt=1.45),
        Posture(0.2, 0, (0.25, 0.7, 0.5), (0.2, -0.7, 0.6), tilt=1.7),
        Posture(0, 0, (0, 0.64, 0.72), (-0.04, -0.66, 0.18), tilt=_FLAT),
    ],
    Clip.RISE: [
        Posture(0.6, 0, (-0.05, 0.36, -0.02), (-0.05, -0.36, -0.02), tilt=1.25),
        Posture(0.85, 0.2, (0.42, 0.2, -0.05), (0.45, -0.3, -0.25)),
        Posture(0.45, 0, (0.32, 0.26, -0.02), (0.25, -0.33, 0.0)),
    ],
    Clip.DIE: [
        Posture(-0.28, 0.3, (0.15, 0.5, 0.45), (0.1, -0.55, 0.55), 0.9, -0.5),
        Posture(0.3, 0.2, (0.25, 0.12, 0.25), (0.2, -0.42, 0.0), 0.2, -0.5),
        Posture(0.4, 0, (0.3, 0.32, -0.1), (0.28, -0.42, -0.05), 0.3, -0.8, -0.2),
        Posture(0.2, 0, (0.35, 0.42, 0.3), (0.3, -0.5, 0.4), 0.9, -0.9, -0.85),
        Posture(0, 0.15, (0.04, 0.5, 0.05), (0.06, -0.55, 0.8), 1.3, -_FLAT, -_FLAT),
    ],
}
