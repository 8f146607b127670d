"""Small things drawn from a few strokes, to suit each zoom."""

import cmath
import math
from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np
import pygame

from game.battle.vocabulary import Missile
from game.view.camera import DEPTH_SCALE, Floats
from game.view.stamps import Blit, Integers, Stamps

ANGLES = 32
"""Each sketch is drawn pointing so many ways, clockwise from the right of the screen."""
_SUPERSAMPLING = 3
_Ink = tuple[int, int, int, int]
_SHAFT, _STEEL, _FEATHER = (238, 208, 150, 255), (226, 232, 240, 255), (255, 255, 250, 255)
_EDGE, _STREAK = (30, 20, 12, 190), (255, 250, 230, 70)


class Sketch(IntEnum):
    ARROW = Missile.ARROW
    BOLT = Missile.BOLT
    JAVELIN = Missile.JAVELIN
    SPELL = Missile.SPELL
    SHADOW = 4
    SPLINTER = 5
    SPENT_ARROW = 6
    BROKEN_LANCE = 7
    HOOFPRINTS = 8


class _Stroke(NamedTuple):
    """Metres forward are the real part of each end, and metres to the right the imaginary."""

    ink: _Ink
    start: complex
    end: complex
    width: float


def _shaft(length: float, width: float, *, fletched: bool) -> Iterator[_Stroke]:
    yield _Stroke(_STREAK, -length * 1.9, -length, width * 1.3)
    yield _Stroke(_EDGE, -length, 0, width * 2.1)
    yield _Stroke(_SHAFT, -length, 0, width)
    yield _Stroke(_STEEL, -0.14, 0, width * 1.7)
    if fletched:
        yield _Stroke(_FEATHER, -length, 0.18 - length, width * 2.3)


_STROKES = {
    Sketch.ARROW: [*_shaft(0.95, 0.045, fletched=True)],
    Sketch.BOLT: [*_shaft(0.65, 0.06, fletched=True)],
    Sketch.JAVELIN: [*_shaft(1.7, 0.06, fletched=False)],
    Sketch.SPELL: [
        _Stroke((120, 110, 255, 70), -1.9, 0, 0.2),
        _Stroke((130, 150, 255, 130), -0.7, 0, 0.42),
        _Stroke((190, 220, 255, 230), -0.4, 0, 0.26),
        _Stroke((255, 255, 255, 255), -0.12, 0, 0.17),
    ],
    Sketch.SHADOW: [_Stroke((8, 15, 25, 95), -0.8, 0, 0.06)],
    Sketch.SPLINTER: [_Stroke(_EDGE, -0.2, 0.2, 0.085), _Stroke(_SHAFT, -0.2, 0.2, 0.05)],
    Sketch.SPENT_ARROW: [
        _Stroke((92, 66, 38, 230), -0.5, 0, 0.035),
        _Stroke((226, 222, 204, 230), -0.52, -0.4, 0.065),
    ],
    Sketch.BROKEN_LANCE: [
        _Stroke(_EDGE, -0.9, 0.9, 0.08),
        _Stroke((186, 150, 96, 255), -0.9, 0.7, 0.05),
        _Stroke((190, 196, 204, 255), 0.7, 0.95, 0.06),
    ],
    Sketch.HOOFPRINTS: [
        _Stroke((44, 34, 20, 62), at, at + 0.07, 0.1) for at in (-0.35 - 0.08j, 0.25 + 0.08j)
    ],
}
_AIRBORNE_FROM_ZOOM = 11
"""From farther out, what flies is drawn larger than life, or it could not be seen."""


def pointing(sketch: Integers | int, right: Floats, down: Floats) -> Integers:
    """The numbers of the pictures that point along some directions on the screen."""
    angle = np.rint(np.arctan2(down, right) * ANGLES / math.tau).astype(np.intp) % ANGLES
    return np.asarray(sketch * ANGLES + angle)


def lying(sketch: Sketch, east: Floats, south: Floats) -> Integers:
    """As `pointing`, for directions on the ground."""
    return pointing(sketch, east, south * DEPTH_SCALE)


@cache
def sketches(zoom: float) -> Stamps:
    def make(number: int) -> Blit:
        sketch, angle = divmod(number, ANGLES)
        airborne = sketch <= Sketch.SPLINTER
        scale = max(zoom, math.sqrt(zoom * _AIRBORNE_FROM_ZOOM)) if airborne else zoom
        return _draw(_STROKES[Sketch(sketch)], cmath.rect(scale, math.tau * angle / ANGLES))

    return Stamps(len(Sketch) * ANGLES, make)


def _draw(strokes: Iterable[_Stroke], forward: complex) -> Blit:
    """`forward` is a metre, in pixels on the screen."""
    scale = abs(forward)
    turned = [(ink, start * forward, end * forward, width) for ink, start, end, width in strokes]
    ends = [point for _, start, end, _ in turned for point in (start, end)]
    margin = max(width for *_, width in turned) * scale / 2 + 1
    left = math.floor(min(point.real for point in ends) - margin)
    top = math.floor(min(point.imag for point in ends) - margin)
    width = math.ceil(max(point.real for point in ends) + margin) - left
    height = math.ceil(max(point.imag for point in ends) + margin) - top
    large = pygame.Surface((width * _SUPERSAMPLING, height * _SUPERSAMPLING), pygame.SRCALPHA)
    large.fill((*turned[0][0][:3], 0))
    for ink, start, end, metres in turned:
        thickness = max(round(metres * scale * _SUPERSAMPLING), 1)
        first, last = ((point - complex(left, top)) * _SUPERSAMPLING for point in (start, end))
        pygame.draw.line(large, ink, (first.real, first.imag), (last.real, last.imag), thickness)
        for tip in (first, last):
            pygame.draw.circle(large, ink, (tip.real, tip.imag), thickness // 2)
    return pygame.transform.smoothscale(large, (width, height)), (left, top)
