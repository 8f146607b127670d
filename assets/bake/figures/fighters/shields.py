"""What is carried in the left hand: shields, and the torch."""

import math
from collections.abc import Callable
from functools import cache, partial

import numpy as np

from assets.bake.engine.geometry import LEFT, Array, turn, vec
from assets.bake.engine.materials import (
    GOLD,
    LEATHER,
    LIVERY,
    STEEL,
    WOOD,
    Material,
    material,
    mix,
    tone,
)
from assets.bake.engine.shapes import Model, ellipsoid, limb, patch, place, surface
from assets.bake.figures.fighters.postures import POSTURES
from assets.bake.figures.heraldry import striped_livery
from assets.bake.figures.sheets import Posed, Subject
from game.view.figures.clips import Clip
from game.view.figures.looks import TORCH

_CLIPS = (
    *(Clip.CARRY, Clip.COUCH, Clip.SET, Clip.BRACE, Clip.SWING, Clip.THRUST, Clip.CAST),
    *(Clip.SPUR, Clip.FALL, Clip.RISE, Clip.DIE),
)
_FLAME, _EMBER = material(2, 1.7, 0.6), material(1.8, 0.6, 0.1)


def _board(face: Material, y: Array, z: Array) -> list[Model]:
    """A curved board that faces forward. Its back is plain, but still tells the side."""
    bulge = -1.1 * y * y
    return [
        surface(tone(face, 1.08), bulge, y, z),
        surface(tone(LIVERY, 0.75), bulge - 0.025, y, z),
    ]


def _heater() -> list[Model]:
    u, v = patch(0.7, 1.1)
    y, z = (2 * u - 1) * 0.27 * np.sqrt(1.001 - v**2.8), 0.3 - v * 0.68
    rim = (abs(u - 0.5) > 0.45) | (v < 0.04)
    return _board(mix(striped_livery(y, z - 0.05, 0.095), STEEL, rim), y, z)


def _kite() -> list[Model]:
    u, v = patch(0.6, 1.8)
    y = (2 * u - 1) * 0.24 * np.sqrt(np.minimum(v * 5 + 0.01, 1)) * (1.02 - v**2.2)
    z = 0.34 - v * 0.88
    return _board(mix(striped_livery(y, z - 0.05, 0.085), LEATHER, abs(u - 0.5) > 0.45), y, z)


def _disc(rim: Material, rays: float) -> list[Model]:
    """`rays` is how far the boss's metal spreads, as a share of the radius."""
    u, radius = patch(2.2, 0.4)
    angle, radius = u * math.tau, radius * 0.98 + 0.02
    y, z = 0.32 * radius * np.cos(angle), 0.32 * radius * np.sin(angle)
    metal = (radius > 0.88) | (radius < rays * (0.7 + 0.3 * np.cos(angle * 8)))
    boss = ellipsoid(rim, (0.01, 0, 0), (0.05, 0.07, 0.07))
    return [*_board(mix(striped_livery(y, z, 0.09), rim, metal), y, z), boss]


_SHIELDS: dict[str, Callable[[], list[Model]]] = {
    "heater-shield": _heater,
    "kite-shield": _kite,
    "round-shield": partial(_disc, STEEL, 0),
    "sun-shield": partial(_disc, GOLD, 0.6),
}


@cache
def _shield(name: str) -> Model:
    return place(_SHIELDS[name](), (0.08, 0, 0.02))


def _pose_shield(name: str, clip: Clip, frame: int) -> Posed:
    posture = POSTURES[clip][frame]
    # It leans back to catch the light, and lies flat beside a man who is down.
    is_down = abs(posture.tilt) > 1
    facing = (
        turn(0 if posture.tilt > 0 else math.pi) if is_down else turn(0.6 + posture.twist / 2, 0.2)
    )
    return Posed(
        place([place([_shield(name)], posture.hand(LEFT), facing)], rotation=posture.tipped)
    )


def _pose_torch(clip: Clip, frame: int) -> Posed:
    hand = POSTURES[clip][frame].hand(LEFT)
    head = hand + vec(0.2, 0.2, 0.72)
    tip = head + vec(-0.1 + 0.06 * math.sin(frame * 2), 0, 0.46)

    def fire(_x: Array, _y: Array, z: Array) -> Material:
        return mix(_FLAME, _EMBER, (z - head[2]) * 3)

    flame = limb(fire, (*head, 0.05), (*head + vec(0, 0, 0.13), 0.115), (*tip, 0.01))
    return Posed(place([limb(tone(WOOD, 0.6), (*hand, 0.022), (*head, 0.032)), flame]))


SUBJECTS = {name: Subject(_CLIPS, partial(_pose_shield, name)) for name in _SHIELDS} | {
    TORCH: Subject([clip for clip in POSTURES if not POSTURES[clip][-1].tilt], _pose_torch)
}
