"""Small things drawn from a few strokes, to suit each zoom."""

import cmath
import math
from collections.abc import Iterable
from functools import cache

import numpy as np
import pygame

from game.view.camera import DEPTH_SCALE, Floats
from game.view.effects.strokes import STROKES, Sketch, Stroke
from game.view.stamps import Blit, Integers, Stamps

ANGLES = 32
"""Each sketch is drawn pointing so many ways, clockwise from the right of the screen."""
_SUPERSAMPLING = 3
_LIFE_SIZE_FROM_ZOOM = 22


def pointing(sketch: Integers | int, right: Floats, down: Floats) -> Integers:
    """The numbers of the pictures that point along some directions on the screen."""
    angle = np.rint(np.arctan2(down, right) * ANGLES / math.tau).astype(np.intp) % ANGLES
    return np.asarray(sketch * ANGLES + angle)


def lying(sketch: Sketch, east: Floats, south: Floats) -> Integers:
    """As `pointing`, for directions on the ground."""
    return pointing(sketch, east, south * DEPTH_SCALE)


def upright(sketch: Integers) -> Integers:
    """The numbers of the pictures as they were drawn."""
    return sketch * ANGLES


@cache
def sketches(zoom: float) -> Stamps:
    def make(number: int) -> Blit:
        sketch, angle = divmod(number, ANGLES)
        magnified = sketch < Sketch.SPENT_ARROW and zoom < _LIFE_SIZE_FROM_ZOOM
        scale = zoom * (_LIFE_SIZE_FROM_ZOOM / zoom) ** 0.35 if magnified else zoom
        return _draw(STROKES[Sketch(sketch)], cmath.rect(scale, math.tau * angle / ANGLES))

    return Stamps(len(Sketch) * ANGLES, make)


def _draw(strokes: Iterable[Stroke], forward: complex) -> Blit:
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
