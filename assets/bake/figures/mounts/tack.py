"""The saddle, its cloth and plain armour, fitted to any barrel."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from assets.bake.engine.geometry import SIDES, Array
from assets.bake.engine.materials import DARK, GOLD, LEATHER, LIVERY, STEEL, Material, mix, tone
from assets.bake.engine.shapes import Model, limb, patch, surface
from assets.bake.figures.heraldry import striped_livery
from assets.bake.figures.mounts.motion import ON_THE_GROUND, Motion, motion
from assets.bake.figures.mounts.rig import Build, Rig, subject
from assets.bake.figures.sheets import Subject
from game.view.figures.clips import Clip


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
    """In livery, with a bright border that shows against any coat."""
    u, v = patch(1.05, 1.9)
    around = (2 * v - 1) * 1.85
    border = (abs(u - 0.5) > 0.46) | (abs(v - 0.5) > 0.475)
    depth = build.seat - 0.06 - build.centre
    y, z = np.tanh(1.5 * np.sin(around)) * half_width * 1.1, build.centre + depth * np.cos(around)
    x = -0.54 + 0.86 * u
    return surface(
        mix(striped_livery(x + 0.3, (1.05 - abs(around)) * depth, 0.065), GOLD, border), x, y, z
    )


def lames(x: Array, _: Array, z: Array) -> Material:
    """Overlapping strips of steel."""
    return tone(STEEL, 0.75 + 0.35 * ((x + z) * 6 % 1))


def _barding(barrel: Sequence[tuple[float, ...]], rig: Rig) -> list[Model]:
    """Plates over the rump and the breast of a beast other than a horse."""

    def plates(x: Array, y: Array, z: Array) -> Material:
        return mix(lames(x, y, z), LIVERY, z < rig.build.centre - 0.04)

    knots = [(x, y, z + 0.02, radii[0] + 0.06, radii[-1] + 0.04) for x, y, z, *radii in barrel]
    (x, *girth), breast = knots[-2], knots[-1]
    shoulders = ((x + breast[0]) / 2, *girth)
    return [rig.carry([limb(plates, *knots[:2], cap=0.6), limb(plates, shoulders, breast)])]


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


def bare_and_barded(
    name: str,
    build: Build,
    barrel: Sequence[tuple[float, ...]],
    dress: Callable[[Rig], list[Model]],
    clips: Sequence[Clip] = ON_THE_GROUND,
    moves: Callable[[Clip, int], Motion] = motion,
) -> dict[str, Subject]:
    """The two sheets of a beast other than a horse."""
    return {
        name: subject(build, dress, clips, moves),
        f"{name}-barding": subject(build, partial(_barding, barrel), clips, moves),
    }
