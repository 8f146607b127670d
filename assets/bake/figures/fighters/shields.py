"""What is carried in the left hand: shields, and the torch."""

import math
from collections.abc import Callable
from functools import cache, partial

import numpy as np

from assets.bake.engine.geometry import Array, turn, vec
from assets.bake.engine.materials import (
    GOLD,
    LINEN,
    STEEL,
    TEAM,
    WOOD,
    Material,
    material,
    mix,
    tone,
)
from assets.bake.engine.shapes import Model, ellipsoid, limb, patch, place, surface
from assets.bake.figures.fighters.postures import LEFT, POSTURES
from assets.bake.figures.sheets import Shot, Subject
from game.view.figures.clips import Clip

_CLIPS = (
    *(Clip.CARRY, Clip.COUCH, Clip.SET, Clip.BRACE, Clip.SWING, Clip.THRUST, Clip.CAST),
    *(Clip.FALL, Clip.RISE, Clip.DIE),
)
_FIELD, _CHARGE = tone(TEAM, 1.1), tone(LINEN, 1.05)
_FLAME, _EMBER = material(2, 1.7, 0.6), material(1.8, 0.6, 0.1)


def _board(face: Material, y: Array, z: Array) -> list[Model]:
    """A curved board that faces forward, painted in front and bare behind."""
    bulge = -1.1 * y * y
    return [surface(face, bulge, y, z), surface(mix(face, tone(WOOD, 0.5), 0.6), bulge - 0.025, y, z)]


def _heater() -> list[Model]:
    u, v = patch(0.7, 1.1)
    y = (2 * u - 1) * 0.26 * np.sqrt(1.001 - v**2.8)
    chevron = abs(v - 0.3 - abs(y) * 1.3) < 0.1
    rim = (abs(u - 0.5) > 0.44) | (v < 0.045)
    return _board(mix(mix(_FIELD, _CHARGE, chevron), STEEL, rim), y, 0.3 - v * 0.68)


def _kite() -> list[Model]:
    u, v = patch(0.6, 1.8)
    y = (2 * u - 1) * 0.23 * np.sqrt(np.minimum(v * 5 + 0.01, 1)) * (1.02 - v**2.2)
    bend = abs(v - 0.38 + y * 1.1) < 0.09
    return _board(mix(_FIELD, _CHARGE, bend | (abs(u - 0.5) > 0.45)), y, 0.34 - v * 0.88)


def _disc(paint: Callable[[Array, Array], Material], boss: Material) -> list[Model]:
    """`paint` takes the angle, and the radius from 0 to 1."""
    u, radius = patch(2.2, 0.4)
    angle, radius = u * math.tau, radius * 0.98 + 0.02
    board = _board(paint(angle, radius), 0.31 * radius * np.cos(angle), 0.31 * radius * np.sin(angle))
    return [*board, ellipsoid(boss, (0.01, 0, 0), (0.05, 0.07, 0.07))]


def _quartered(angle: Array, radius: Array) -> Material:
    return mix(mix(_FIELD, _CHARGE, np.cos(angle * 4) > 0.55), tone(WOOD, 0.6), radius > 0.88)


def _rayed(angle: Array, radius: Array) -> Material:
    return mix(_FIELD, GOLD, (radius < 0.48 + 0.2 * np.cos(angle * 8)) | (radius > 0.88))


_SHIELDS: dict[str, Callable[[], list[Model]]] = {
    "heater-shield": _heater,
    "kite-shield": _kite,
    "round-shield": partial(_disc, _quartered, STEEL),
    "sun-shield": partial(_disc, _rayed, GOLD),
}


@cache
def _shield(name: str) -> Model:
    return place(_SHIELDS[name](), (0.08, 0, 0.02))


def _shoot_shield(name: str, clip: Clip, frame: int) -> Shot:
    posture = POSTURES[clip][frame]
    # It leans back to catch the light, and lies flat beside a man who is down.
    is_down = abs(posture.tilt) > 1
    facing = turn(0 if posture.tilt > 0 else math.pi) if is_down else turn(0.6 + posture.twist / 2, 0.2)
    return Shot(place([place([_shield(name)], posture.hand(LEFT), facing)], rotation=posture.tipped))


def _shoot_torch(clip: Clip, frame: int) -> Shot:
    hand = POSTURES[clip][frame].hand(LEFT)
    head = hand + vec(0.14, 0.12, 0.55)
    tip = head + vec(-0.1 + 0.06 * math.sin(frame * 2), 0, 0.34)

    def fire(_x: Array, _y: Array, z: Array) -> Material:
        return mix(_FLAME, _EMBER, (z - head[2]) * 4)

    flame = limb(fire, (*head, 0.05), (*head + vec(0, 0, 0.1), 0.085), (*tip, 0.01))
    return Shot(place([limb(tone(WOOD, 0.6), (*hand, 0.022), (*head, 0.032)), flame]))


SUBJECTS = {name: Subject(_CLIPS, partial(_shoot_shield, name)) for name in _SHIELDS} | {
    "torch": Subject([clip for clip in POSTURES if not POSTURES[clip][-1].tilt], _shoot_torch)
}
