"""The pennon that a leader wears on his back. Its outline differs from side to side."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from assets.bake.engine.geometry import Array
from assets.bake.engine.materials import GOLD, WOOD, mix, tone
from assets.bake.engine.shapes import ellipsoid, limb, patch, place, surface
from assets.bake.figures.heraldry import striped_livery
from assets.bake.figures.sheets import Posed, Subject
from game.view.figures.clips import FRAMES, Clip
from game.view.figures.looks import PENNONS

_TOP, _HOIST = 1.9, 0.62

Outline = Callable[[Array], Array]
"""How far it flies, from the top (0) to the bottom (1) of the hoist."""
_OUTLINES: tuple[Outline, ...] = (
    lambda v: 0.62 + abs(v - 0.5),
    lambda v: 1.3 - 2.5 * abs(v - 0.5),
    lambda v: np.full_like(v, 0.72),
    lambda v: 0.6 + 0.4 * abs(np.cos(v * math.tau)),
)


def _pose(outline: Outline, clip: Clip, frame: int) -> Posed:
    u, v = patch(1.8, 2.2)
    fly, down = u * outline(v), v * _HOIST
    ripple = np.sqrt(fly) * np.sin(7 * fly + 2 * down - math.tau * frame / FRAMES[clip])
    cloth = mix(tone(striped_livery(0.34 - fly, _HOIST / 2 - down, 0.11), 1.2), GOLD, u > 0.93)
    flag = surface(cloth, -fly, 0.07 * ripple, _TOP - down + 0.03 * ripple - 0.06 * fly**2)
    staff = limb(tone(WOOD, 0.7), (0, 0, 0, 0.02), (0, 0, _TOP + 0.05, 0.02))
    return Posed(place([flag, staff, ellipsoid(GOLD, (0, 0, _TOP + 0.09), 0.05)]))


SUBJECTS = {
    name: Subject([Clip.FLUTTER], partial(_pose, outline))
    for name, outline in zip(PENNONS, _OUTLINES, strict=True)
}
