"""The saddle and its cloth, fitted to any barrel."""

import numpy as np

from assets.bake.engine.geometry import Array
from assets.bake.engine.materials import DARK, LEATHER, LINEN, TEAM, mix, tone
from assets.bake.engine.shapes import Model, limb, patch, surface
from assets.bake.figures.mounts.rig import SIDES, Build


def saddle(build: Build) -> Model:
    seat = build.seat
    return limb(
        LEATHER,
        (-0.26, 0, seat + 0.07, 0.15, 0.03),
        (-0.13, 0, seat - 0.05, 0.19, 0.05),
        (0.14, 0, seat - 0.05, 0.18, 0.05),
        (0.27, 0, seat + 0.07, 0.08, 0.035),
    )


def saddle_cloth(build: Build, half_width: float) -> Model:
    """In the team's colour, with a pale border that shows against any coat."""
    u, v = patch(0.95, 1.9)
    around = (2 * v - 1) * 1.85
    border = (abs(u - 0.5) > 0.44) | (abs(v - 0.5) > 0.465)
    depth = build.seat - 0.06 - build.centre
    y, z = np.tanh(1.5 * np.sin(around)) * half_width * 1.1, build.centre + depth * np.cos(around)
    return surface(mix(TEAM, LINEN, border), -0.46 + 0.78 * u, y, z)


def reins(build: Build, bit: Array) -> list[Model]:
    """From the left corner of the mouth, and its mirror, to the rider's hands."""
    x, y, z = bit
    hands = build.seat + 0.14
    return [
        limb(
            tone(DARK, 1.6),
            (x, y * side, z, 0.011),
            ((x + 0.3) / 2, 0.18 * side, (z + hands) / 2 - 0.1, 0.011),
            (0.3, 0.08 * side, hands, 0.011),
        )
        for side in SIDES
    ]
