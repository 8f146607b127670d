"""The strokes that each sketch is made of."""

import cmath
from collections.abc import Iterator
from enum import IntEnum, auto
from itertools import pairwise
from typing import NamedTuple

from game.battle.vocabulary import Missile

Ink = tuple[int, int, int, int]
_SHAFT, _STEEL, _WHITE = (244, 216, 156, 255), (226, 232, 240, 255), (255, 255, 250, 255)
_EDGE, _AMBER, _SKY = (30, 20, 12, 215), (255, 206, 70, 255), (200, 220, 255, 255)
_BLOOD = (112, 14, 12)


class Sketch(IntEnum):
    # These are drawn larger than life from far out, or they could not be seen.
    ARROW = Missile.ARROW
    BOLT = Missile.BOLT
    JAVELIN = Missile.JAVELIN
    SPELL = Missile.SPELL
    SHADOW = auto()
    SPLINTER = auto()
    SHARD = auto()
    DROP = auto()
    MOTE = auto()
    ASLEEP = auto()
    PINNED = auto()
    NERVOUS = auto()
    BOLTING = auto()
    SCATTERED = auto()
    ROUTED = auto()
    # These lie on the ground.
    SPENT_ARROW = auto()
    POLE = auto()  # a javelin, or the end of a lance
    HOOFPRINTS = auto()
    STAIN = auto()


class Stroke(NamedTuple):
    """Metres forward are the real part of each end, and metres to the right the imaginary."""

    ink: Ink
    start: complex
    end: complex
    width: float


def _shaft(length: float, width: float, *, fletched: bool) -> Iterator[Stroke]:
    for reach, opacity in ((3.4, 30), (2.6, 60), (1.8, 100)):
        yield Stroke((255, 250, 230, opacity), -length * reach, -length, width * 1.2)
    yield Stroke(_EDGE, -length, 0, width * 2.4)
    yield Stroke(_SHAFT, -length, 0, width)
    yield Stroke(_STEEL, -0.14, 0, width * 1.7)
    if fletched:
        yield Stroke(_WHITE, -length, 0.18 - length, width * 2.3)


def _glyph(ink: Ink, width: float, *lines: tuple[complex, ...]) -> list[Stroke]:
    """Outlined lines. Up the screen is negative."""
    return [
        Stroke(colour, start, end, breadth)
        for colour, breadth in ((_EDGE, width + 0.1), (ink, width))
        for line in lines
        for start, end in pairwise(line)
    ]


def _exclaim(x: float) -> tuple[tuple[complex, ...], ...]:
    return (x - 0.52j, x - 0.24j), (x - 0.04j, x - 0.03j)


def _zed(at: complex, size: float) -> tuple[complex, ...]:
    return tuple(at + corner * size for corner in (-1j, 1 - 1j, 0, 1))


_HOOK = tuple(-0.42j + cmath.rect(0.13, 3.3 + 0.7 * step) for step in range(7))

STROKES = {
    Sketch.ARROW: [*_shaft(1.0, 0.055, fletched=True)],
    Sketch.BOLT: [*_shaft(0.7, 0.07, fletched=True)],
    Sketch.JAVELIN: [*_shaft(1.7, 0.065, fletched=False)],
    Sketch.SPELL: [
        Stroke((120, 90, 255, 70), -3, 0, 0.22),
        Stroke((110, 90, 255, 130), -1.6, 0, 0.34),
        Stroke((120, 120, 255, 190), -0.6, 0, 0.56),
        Stroke((190, 220, 255, 240), -0.4, 0, 0.36),
        Stroke(_WHITE, -0.14, 0, 0.24),
    ],
    Sketch.SHADOW: [Stroke((8, 15, 25, 125), -0.9, 0, 0.075)],
    Sketch.SPLINTER: [Stroke(_EDGE, -0.2, 0.2, 0.11), Stroke(_SHAFT, -0.2, 0.2, 0.065)],
    Sketch.SHARD: [Stroke(_EDGE, -0.06, 0.06, 0.12), Stroke(_SKY, -0.06, 0.06, 0.07)],
    Sketch.DROP: [Stroke((*_BLOOD, 255), -0.03, 0.03, 0.085)],
    Sketch.MOTE: [
        Stroke(ink, -arm, arm, width)
        for ink, width in (((40, 150, 80, 220), 0.13), ((226, 255, 220, 255), 0.06))
        for arm in (0.12, 0.12j)
    ],
    Sketch.ASLEEP: _glyph(_SKY, 0.06, _zed(-0.3, 0.2), _zed(0.05 - 0.24j, 0.28)),
    Sketch.PINNED: _glyph(
        _AMBER, 0.1, (-0.6j, -0.14j), (-0.17 - 0.32j, -0.14j, 0.17 - 0.32j), (-0.24, 0.24)
    ),
    Sketch.NERVOUS: _glyph(_WHITE, 0.09, *_exclaim(0)),
    Sketch.BOLTING: _glyph(_AMBER, 0.11, *_exclaim(-0.11), *_exclaim(0.11)),
    Sketch.SCATTERED: _glyph(_WHITE, 0.07, (*_HOOK, -0.22j), (-0.04j, -0.03j)),
    Sketch.ROUTED: _glyph(
        _WHITE,
        0.07,
        (0, -0.58j),
        *((-up * 1j, 0.36 - 0.44j) for up in (0.57, 0.5, 0.44, 0.38, 0.31)),
    ),
    Sketch.SPENT_ARROW: [
        Stroke((70, 48, 26, 240), -0.55, 0, 0.04),
        Stroke((232, 228, 210, 240), -0.58, -0.44, 0.075),
    ],
    Sketch.POLE: [
        Stroke(_EDGE, -0.9, 0.9, 0.09),
        Stroke((196, 160, 104, 255), -0.9, 0.7, 0.055),
        Stroke((190, 196, 204, 255), 0.7, 0.95, 0.06),
    ],
    Sketch.STAIN: [
        Stroke((*_BLOOD, opacity), start, end, width + spread)
        for opacity, spread in ((40, 0.14), (85, 0.06), (135, -0.04))
        for start, end, width in (
            (-0.3, 0.25, 0.42),
            (0.1j, 0.45 + 0.2j, 0.22),
            (-0.7, -0.68, 0.08),
        )
    ],
    Sketch.HOOFPRINTS: [
        Stroke((52, 38, 24, 96), at, at + 0.08, 0.115) for at in (-0.35 - 0.08j, 0.25 + 0.08j)
    ],
}
