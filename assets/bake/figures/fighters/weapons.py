"""Weapons, each modelled along x with its grip at the origin, and then put in a hand.

They are thicker than life, so that they still show at half size.
"""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from assets.bake.engine.geometry import LEFT, RIGHT, Array, turn, vec
from assets.bake.engine.materials import (
    BONE,
    DARK,
    GOLD,
    LEATHER,
    LINEN,
    LIVERY,
    STEEL,
    WOOD,
    Material,
    material,
    mix,
    tone,
)
from assets.bake.engine.shapes import Model, ellipsoid, limb, patch, place, surface
from assets.bake.figures.fighters.outfits import ROPE
from assets.bake.figures.fighters.postures import POSTURES
from assets.bake.figures.sheets import Posed, Subject
from game.view.figures.clips import BLADE, BOW, CROSSBOW, FRAMES, GRIPS, Clip

_EDGE = material(0.86, 0.89, 0.94, shine=0.7)
_ASH = tone(WOOD, 1.25)
_GLOW = material(1.7, 1.35, 0.6)
_RELEASE = 3
"""The frame in which a missile has left."""


class Moment(NamedTuple):
    clip: Clip
    frame: int
    pitch: float

    def has_loosed(self, clip: Clip) -> bool:
        return self.clip is clip and self.frame >= _RELEASE


def _rod(stuff: Material, start: float, end: float, radius: float) -> Model:
    return limb(stuff, (start, 0, 0, radius), (end, 0, 0, radius))


def _point(start: float, length: float, width: float) -> Model:
    tip = start + length
    return limb(
        _EDGE, (start, 0, 0, 0.022), (start + length * 0.3, 0, 0, width), (tip, 0, 0, 0.006)
    )


def _sword(length: float, _: Moment) -> list[Model]:
    guard, hilt = 0.06 + length * 0.07, 0.04 + length * 0.11
    blade = (0.07, 0, 0, 0.022, 0.038), (length * 0.85, 0, 0, 0.02, 0.03), (length, 0, 0, 0.006)
    return [
        limb(_EDGE, *blade),
        limb(GOLD, (0.07, 0, -guard, 0.019), (0.07, 0, guard, 0.019)),
        _rod(LEATHER, -hilt, 0.06, 0.02),
        ellipsoid(GOLD, (-hilt, 0, 0), 0.032),
    ]


def _mace(_: Moment) -> list[Model]:
    flanges = (
        place([ellipsoid(STEEL, (0.62, 0, 0), (0.1, 0.025, 0.1))], rotation=turn(roll=angle))
        for angle in (0, math.pi / 3, -math.pi / 3)
    )
    return [_rod(WOOD, -0.1, 0.6, 0.023), *flanges]


def _club(_: Moment) -> list[Model]:
    knots = (
        ellipsoid(DARK, (0.5 + 0.04 * n, 0.06 * math.cos(n * 2), 0.06 * math.sin(n * 2)), 0.024)
        for n in range(7)
    )
    return [
        limb(tone(LEATHER, 1.25), (-0.1, 0, 0, 0.026), (0.3, 0, 0.01, 0.04), (0.74, 0, 0, 0.072)),
        *knots,
    ]


def _glow(moment: Moment, at: float, radius: float) -> Model:
    swell = 1 + 0.5 * moment.frame * (moment.clip is Clip.CAST)
    return ellipsoid(_GLOW, (at, 0, 0), radius * swell)


def _wand(moment: Moment) -> list[Model]:
    return [_rod(BONE, -0.06, 0.42, 0.018), _glow(moment, 0.45, 0.035)]


def _staff(moment: Moment) -> list[Model]:
    collar = _rod(GOLD, 0.86, 0.93, 0.04)
    return [_rod(tone(WOOD, 0.8), -0.85, 0.9, 0.025), collar, _glow(moment, 1.02, 0.065)]


def _polearm(behind: float, ahead: float, _: Moment) -> list[Model]:
    return [_rod(_ASH, -behind, ahead, 0.024), _point(ahead, 0.32, 0.045)]


def _halberd(moment: Moment) -> list[Model]:
    axe = limb(_EDGE, (1.4, 0, 0, 0.02, 0.07), (1.4, 0, -0.24, 0.014, 0.17), cap=0.5)
    hook = limb(_EDGE, (1.4, 0, 0, 0.035), (1.35, 0, 0.19, 0.008))
    return [*_polearm(0.7, 1.5, moment), axe, hook]


def _javelin(moment: Moment) -> list[Model]:
    if moment.has_loosed(Clip.SWING):
        return [_rod(LEATHER, 0, 0.12, 0.012)]  # the throwing thong
    shaft = [_rod(_ASH, -0.7, 0.7, 0.018), _point(0.7, 0.26, 0.032)]
    level = 0.25 - moment.pitch if moment.clip is Clip.SWING else 0
    return [place(shaft, rotation=turn(pitch=level))]


def _lance(ahead: float, girth: float, pennon: float, moment: Moment) -> list[Model]:
    def banded(x: Array, _y: Array, _z: Array) -> Material:
        return mix(_ASH, LIVERY, np.sin(x * 7) > 0.45)

    is_heavy = girth > 0.04
    shaft = (-0.65, 0, 0, 0.024), (0.15, 0, 0, girth), (ahead, 0, 0, 0.019)
    parts = [limb(banded if is_heavy else _ASH, *shaft), _point(ahead, 0.3, 0.04)]
    if is_heavy:
        parts.append(limb(STEEL, (0.1, 0, 0, 0.11), (0.28, 0, 0, 0.04), cap=0.2))
    return [*parts, _pennon(ahead - 0.04, pennon, moment)]


def _pennon(head: float, length: float, moment: Moment) -> Model:
    """A swallow-tail that streams back from an upright lance and hangs below a levelled one."""
    u, v = patch(length * 2, length * 0.9)
    fly, hoist = u * length * (0.68 + 0.64 * abs(v - 0.5)), v * length * 0.42
    if moment.pitch < 0.7:
        along, out = fly, -hoist
    else:
        along, out = hoist + fly * (math.cos(moment.pitch) + 0.2), fly * math.sin(moment.pitch)
    wave = math.tau * moment.frame / FRAMES[moment.clip]
    ripple = np.sqrt(fly) * np.sin(9 * fly + 3 * hoist - wave)
    cloth = mix(tone(LIVERY, 1.15), tone(LINEN, 1.1), abs(u - 0.4 + abs(v - 0.5) * 0.5) < 0.09)
    return surface(cloth, head - along + 0.03 * ripple, 0.09 * ripple + 0.25 * fly, out)


def _bow(half: float, recurve: float, stuff: Material, moment: Moment) -> list[Model]:
    """Canted, so that it is never seen quite edge-on."""
    nocked = moment.clip is Clip.DRAW and moment.frame < _RELEASE
    pull = (0.2, 0.38, 0.72)[moment.frame] if nocked else 0.16
    bend = 0.13 + 0.2 * pull
    stave = [(0, 0, 0.03), (-bend * 0.25, half * 0.42, 0.03), (-bend, half * 0.85, 0.023)]
    stave.append((-bend * 1.25 + recurve, half, 0.016))
    parts = [limb(stuff, *((x, 0, z * way, radius) for x, z, radius in stave)) for way in (1, -1)]
    parts += [
        limb(LINEN, (-bend, 0, half * 0.88 * way, 0.007), (-pull, 0, 0, 0.007)) for way in (1, -1)
    ]
    if nocked:
        parts += [_rod(LINEN, -pull, 0.85 - pull, 0.013), _point(0.85 - pull, 0.1, 0.024)]
    return [place(parts, rotation=turn(roll=-0.45 if moment.clip is Clip.DRAW else -0.14))]


def _crossbow(span: float, prod: Material, moment: Moment) -> list[Model]:
    spanned = not moment.has_loosed(Clip.AIM)
    tips, nut = (0.5, 0.16) if spanned else (0.6, 0.58)
    parts = [limb(_ASH, (-0.26, 0, -0.03, 0.04), (0.74, 0, 0.02, 0.04))]
    for way in (1, -1):
        tip = (tips, span * way, 0.04)
        parts += [
            limb(
                prod, (0.7, 0, 0.04, 0.032), (0.66, span * 0.55 * way, 0.04, 0.028), (*tip, 0.018)
            ),
            limb(LINEN, (*tip, 0.008), (nut, 0, 0.06, 0.008)),
        ]
    return [place(parts, rotation=turn(roll=0.25))]


def _loop(centre: Array, long: float, wide: float) -> Model:
    angles = np.linspace(0, math.tau, 13)
    return limb(
        ROPE, *((*centre + vec(long * math.cos(a), wide * math.sin(a), 0), 0.019) for a in angles)
    )


def _lasso(moment: Moment) -> list[Model]:
    if moment.has_loosed(Clip.WHIRL) or moment.clip is Clip.HAUL:
        return [_rod(ROPE, -0.1, 0.4, 0.019)]
    if moment.clip is Clip.WHIRL:
        return [_rod(ROPE, 0, 0.3, 0.019), _loop(vec(0.85, 0, 0), 0.56, 0.44)]
    coils = [_loop(vec(0.2 + 0.03 * n, 0, 0.03 * n), 0.22 + 0.03 * n, 0.17) for n in range(3)]
    return [place(coils, rotation=turn(roll=1.0))]


class Design(NamedTuple):
    model: Callable[[Moment], list[Model]]
    carried: float
    """Radians above level at which it is carried."""


_CARRIED = (Clip.CARRY, Clip.SPUR)
_UPRIGHT, _READY = 1.45, 1.15
_DESIGNS = {
    "dagger": Design(partial(_sword, 0.38), 0.8),
    "short-sword": Design(partial(_sword, 0.68), _READY),
    "long-sword": Design(partial(_sword, 1.02), _READY),
    "two-handed-sword": Design(partial(_sword, 1.5), 1.9),
    "mace": Design(_mace, _READY),
    "club": Design(_club, _READY),
    "wand": Design(_wand, _READY),
    "staff": Design(_staff, _UPRIGHT),
    "spear": Design(partial(_polearm, 0.8, 1.35), _UPRIGHT),
    "pike": Design(partial(_polearm, 1.05, 3.4), 1.5),
    "halberd": Design(_halberd, _UPRIGHT),
    "javelin": Design(_javelin, 1.2),
    "light-lance": Design(partial(_lance, 2.05, 0.024, 0.4), 1.35),
    "medium-lance": Design(partial(_lance, 2.45, 0.032, 0.58), 1.35),
    "heavy-lance": Design(partial(_lance, 2.85, 0.046, 0.75), 1.35),
    "short-bow": Design(partial(_bow, 0.58, 0, _ASH), -0.1),
    "composite-bow": Design(partial(_bow, 0.62, 0.14, BONE), -0.1),
    "long-bow": Design(partial(_bow, 0.92, 0, tone(WOOD, 1.4)), -0.05),
    "light-crossbow": Design(partial(_crossbow, 0.36, LEATHER), 1.2),
    "heavy-crossbow": Design(partial(_crossbow, 0.46, tone(STEEL, 0.6)), 1.2),
    "lasso": Design(_lasso, -1.2),
}


def _clips(look: str) -> set[Clip]:
    """In any other clip the weapon has been put away or dropped."""
    grip = GRIPS[look]
    hauls = {Clip.HAUL} if grip.shoot is Clip.WHIRL else set()
    return {*_CARRIED, Clip.SET, Clip.BRACE, Clip.DIE, grip.strike, grip.shoot, grip.couch, *hauls}


def _pose(look: str, clip: Clip, frame: int) -> Posed:
    design, grip, posture = _DESIGNS[look], GRIPS[look], POSTURES[clip][frame]
    yaw, pitch = posture.yaw, posture.pitch
    if clip in _CARRIED or (clip is Clip.COUCH and grip is BLADE):
        pitch += design.carried - (0.4 if clip is Clip.COUCH else 0)
    hand = posture.hand(LEFT if grip is BOW else RIGHT)
    if clip in _CARRIED:  # held out from the body, so that it shows against the ground
        yaw += {BOW: 0.7, BLADE: -0.7, CROSSBOW: -0.7}.get(grip, 0)
    held = place(design.model(Moment(clip, frame, pitch)), hand, turn(yaw, pitch))
    return Posed(place([held], rotation=posture.tipped))


SUBJECTS = {look: Subject(_clips(look), partial(_pose, look)) for look in _DESIGNS}
