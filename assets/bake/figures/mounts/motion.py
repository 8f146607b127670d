"""How a mount moves, in the measures of a horse. Other beasts scale it to their legs."""

import math
from collections.abc import Callable
from typing import NamedTuple

from assets.bake.engine.geometry import Array, keyed
from game.view.figures.clips import FRAMES, Clip

Foot = tuple[float, float, float]
"""A fetlock's reach ahead of where it stands, its height, and the forward angle of the pastern."""
ON_THE_GROUND = (Clip.REST, Clip.WALK, Clip.TROT, Clip.GALLOP, Clip.REAR, Clip.BUCK, Clip.DIE)
FETLOCK = 0.15


class Motion(NamedTuple):
    """One frame."""

    feet: tuple[Foot, ...]
    """Left fore, right fore, left hind, right hind."""
    phase: float = 0
    """Radians through the cycle."""
    pitch: float = 0
    lift: float = 0
    nod: float = 0
    """How far the head is stretched forward and down: 1 at the gallop's lowest."""
    wind: float = 0
    """From 0 to 1: how far manes, tails and cloth stream."""
    pivot: float = 0
    """What the body pitches about: 1 is the shoulders and -1 the hips."""
    fore_aloft: bool = False
    """Whether the forefeet move with the body, and not over the ground."""
    hind_aloft: bool = False
    fallen: float = 0
    """From 0 to 1: how far it has rolled on to its side."""
    stride: float = 0


class _Gait(NamedTuple):
    fore: Callable[[float], Array]
    hind: Callable[[float], Array]
    footfalls: tuple[float, float, float, float]
    stride: float


def _gait(
    sweep: float,
    planted: float,
    fore: list[Foot],
    hind: list[Foot],
    footfalls: tuple[float, float, float, float],
) -> _Gait:
    """A foot sweeps back along the ground for `planted` of the cycle, then swings through keys."""

    def path(swing: list[Foot]) -> Callable[[float], Array]:
        landing = (sweep / 2, FETLOCK + 0.01, 0.6)
        ground = [(0, *landing), (planted / 2, 0, FETLOCK, 0.5), (planted, -sweep / 2, 0.17, -0.1)]
        step = (1 - planted) / (len(swing) + 1)
        air = [(planted + step * (index + 1), *foot) for index, foot in enumerate(swing)]
        return keyed(*ground, *air, (1, *landing))

    return _Gait(path(fore), path(hind), footfalls, sweep / planted)


_GAITS = {
    Clip.WALK: _gait(
        0.9, 0.6,
        [(-0.25, 0.32, -1.3), (0.24, 0.3, -0.4)],
        [(-0.3, 0.28, -1.1), (0.18, 0.24, -0.3)],
        (0.25, 0.75, 0, 0.5),
    ),
    Clip.TROT: _gait(
        0.94, 0.36,
        [(-0.42, 0.42, -1.6), (0.06, 0.56, -1.6), (0.54, 0.4, 0.1)],
        [(-0.58, 0.34, -1.3), (-0.16, 0.44, -1.3), (0.34, 0.3, -0.1)],
        (0.5, 0, 0, 0.5),
    ),
    Clip.GALLOP: _gait(
        0.96, 0.22,
        [(-0.55, 0.42, -1.7), (-0.12, 0.6, -2.1), (0.38, 0.6, -0.9), (0.8, 0.52, 0.8)],
        [(-0.88, 0.48, -1.5), (-0.62, 0.6, -1.8), (0.05, 0.46, -1.1), (0.5, 0.36, 0.3)],
        (0.32, 0.46, 0, 0.12),
    ),
}  # fmt: skip


def _standing(*reaches: float) -> tuple[Foot, ...]:
    return tuple((reach, FETLOCK, 0.45) for reach in reaches)


_SQUARE = _standing(0.05, -0.05, -0.14, 0.04)
_PAWING = ((0.42, 0.72, -0.9), (0.1, 0.55, -1.7))
_TUCKED = ((-0.1, 0.62, -1.9), (-0.2, 0.58, -1.9), (-0.55, 0.5, -1.5), (-0.65, 0.55, -1.5))
_LIMP = ((0.5, 0.32, -0.2), (0.0, 0.4, -1.2), (-0.55, 0.3, -0.7), (0.15, 0.3, -0.3))


def _rearing(pitch: float, forefeet: tuple[Foot, ...]) -> Motion:
    feet = forefeet + _standing(0.3, 0.1)
    return Motion(feet, pitch * 9, pitch, -0.22 * pitch, pitch * 0.7, 0.3, -1, fore_aloft=True)


def _bucking(pitch: float, kick: Foot) -> Motion:
    feet = (*_standing(0.2, 0.1), kick, (kick[0] + 0.12, kick[1], kick[2]))
    return Motion(feet, pitch * 9, pitch, -0.03, 2.2, 0.8, 1, hind_aloft=True)


def _fallen(fallen: float, nod: float, feet: tuple[Foot, ...]) -> Motion:
    return Motion(feet, nod=nod, fore_aloft=True, hind_aloft=True, fallen=fallen)


_KEYED = {
    Clip.REST: [
        Motion(_SQUARE),
        Motion(_SQUARE, phase=1.6, nod=-0.15),
        Motion(_SQUARE, nod=0.5),
        Motion(_SQUARE, phase=4.7, nod=1.1),
    ],
    Clip.REAR: [
        _rearing(0.2, ((0.05, 0.35, -1.0), (-0.05, 0.3, -1.0))),
        _rearing(0.48, ((0.15, 0.55, -1.5), (0.05, 0.5, -1.6))),
        _rearing(0.72, _PAWING),
        _rearing(0.68, _PAWING[::-1]),
    ],
    Clip.BUCK: [
        _bucking(-0.12, (0.05, 0.3, -0.8)),
        _bucking(-0.32, (-0.25, 0.55, -1.6)),
        _bucking(-0.42, (-0.9, 0.6, -1.5)),
    ],
    Clip.DIE: [
        Motion(_standing(0.3, -0.2, 0, -0.2), 0, 0.08, -0.1, -0.8, 0.4),
        Motion(_standing(-0.3, -0.4, -0.1, -0.2), 1, -0.3, -0.3, 0.4, 0.4),
        Motion(_standing(-0.3, -0.4, 0.3, 0.2), 2, -0.12, -0.62, 0.8, 0.2),
        _fallen(0.75, 1.2, _TUCKED),
        _fallen(1, 2.2, _LIMP),
    ],
    Clip.SWOOP: [
        Motion(
            ((0.6, 0.45, 0.9), (0.5, 0.4, 0.9), *_TUCKED[2:]),
            pitch=-0.28, nod=0.8, wind=1, fore_aloft=True, hind_aloft=True,
        )
    ],
}  # fmt: skip


def motion(clip: Clip, frame: int) -> Motion:
    if clip in _KEYED:
        return _KEYED[clip][frame]
    time = frame / FRAMES[clip]
    if clip is Clip.FLY:
        lift = -0.07 * math.cos(math.tau * time)
        return Motion(
            _TUCKED, math.tau * time, 0.05, lift, 0.9, 1, fore_aloft=True, hind_aloft=True
        )
    return _stepping(clip, time)


def never_galloping(clip: Clip, frame: int) -> Motion:
    """For beasts whose fastest gait is a stretched-out trot."""
    if clip is Clip.GALLOP:
        return _stepping(Clip.TROT, frame / FRAMES[clip])._replace(nod=1.1, wind=1)
    moving = motion(clip, frame)
    return moving._replace(pitch=moving.pitch * 0.6)


def _stepping(clip: Clip, time: float) -> Motion:
    gait, phase = _GAITS[clip], math.tau * time
    paths = gait.fore, gait.fore, gait.hind, gait.hind
    places = (path((time - fall) % 1) for path, fall in zip(paths, gait.footfalls, strict=True))
    moving = Motion(tuple((x, z, angle) for x, z, angle in places), phase, stride=gait.stride)
    if clip is Clip.WALK:
        return moving._replace(lift=-0.025, nod=0.4 + 0.22 * math.sin(2 * phase), wind=0.1)
    if clip is Clip.TROT:
        return moving._replace(lift=-0.02 - 0.04 * math.cos(2 * phase - 2.2), nod=0.2, wind=0.5)
    return moving._replace(
        pitch=0.09 * math.cos(phase - 0.3),
        lift=-0.04 + 0.06 * math.cos(phase - 5.5),
        nod=0.7 + 0.4 * math.cos(phase - 3.6),
        wind=1,
    )
