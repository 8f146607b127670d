"""Icons, drawn from strokes on a grid 24 units square so that they are sharp at any size."""

import math
from enum import Enum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame

from game.view.palette import Colour

Points = tuple[tuple[float, float], ...]
_GRID = 24
_OVERSAMPLING = 4


class Stroke(NamedTuple):
    points: Points
    weight: float
    """0 fills the shape."""


Figure = tuple[Stroke, ...]


def _line(*xy: float, weight: float = 1.8) -> Figure:
    return (Stroke(tuple(zip(xy[::2], xy[1::2], strict=True)), weight),)


def _shape(*xy: float) -> Figure:
    return _line(*xy, weight=0)


def _arc(
    x: float, y: float, rx: float, ry: float, start: int = 0, end: int = 360, weight: float = 1.8
) -> Figure:
    angles = (math.radians(start + (end - start) * step / 32) for step in range(33))
    return (Stroke(tuple((x + rx * math.cos(a), y + ry * math.sin(a)) for a in angles), weight),)


def _dots(*xy: float, radius: float = 2.1) -> Figure:
    places = zip(xy[::2], xy[1::2], strict=True)
    return tuple(_arc(x, y, radius, radius, weight=0)[0] for x, y in places)


def _placed(figure: Figure, x: float, y: float, size: float = 1, mirror: bool = False) -> Figure:
    across = -size if mirror else size
    return tuple(
        Stroke(tuple((x + px * across, y + py * size) for px, py in points), weight)
        for points, weight in figure
    )


def _chevrons(*lefts: float) -> Figure:
    return tuple(_line(x, 6, x + 5, 12, x, 18, weight=2.4)[0] for x in lefts)


_HORSE = _shape(
    *(3, 22, 3.5, 15, 5.5, 9, 9, 5, 12, 4, 13, 1, 15, 4.5, 17.5, 7.5, 22.5, 14, 22, 16.5),
    *(19.5, 17, 16.5, 14, 13, 13, 13, 16, 16.5, 22),
)
_SWORD = (
    _shape(22, 2, 21, 6, 9, 17, 7, 15, 18, 3)
    + _line(4.5, 13.5, 10.5, 19.5)
    + _line(7, 17, 3, 21, weight=2.2)
)
_UP = _shape(0, 6, 4.5, 0, 9, 6, 6, 6, 6, 13, 3, 13, 3, 6)
_DOWN = _shape(0, 7, 4.5, 13, 9, 7, 6, 7, 6, 0, 3, 0, 3, 7)
_PIKE = _line(2, 21, 12, 7, weight=1.5) + _shape(15.5, 2, 13.4, 8.6, 10, 6.2)
_SHIELD = (4, 3, 20, 3, 20, 11, 18, 16.5, 12, 22, 6, 16.5, 4, 11, 4, 3)


class Icon(Enum):
    MELEE = _SWORD + _placed(_SWORD, 24, 0, mirror=True)
    CHARGE = (
        _shape(23.5, 1.5, 8.5, 18, 6, 15.5)
        + _shape(3.5, 13.5, 10, 14, 10.5, 20.5)
        + _line(7, 17, 2, 22, weight=2)
        + _shape(19, 5, 13.5, 10, 6, 5.5, 12, 5.5, 10, 1.5)
    )
    SHOOT = (
        _arc(6, 12, 10, 10.5, -85, 85, 2.2)
        + _line(7, 1.5, 3, 12, 7, 22.5, weight=0.9)
        + _line(2, 12, 19, 12, weight=1.4)
        + _shape(24, 12, 18.5, 9, 18.5, 15)
    )
    LASSO = (
        _arc(14, 7, 8.5, 4.8)
        + _dots(8.5, 11)
        + _arc(9, 14, 4, 3, 100, 260)
        + _arc(8, 19.6, 5, 2.7, -85, 100)
        + _line(7, 22.2, 2, 22)
    )
    TACKLE = (
        _dots(17, 5, radius=2.7)
        + _line(13.5, 9, 8, 13, weight=3.8)
        + _line(14, 9, 18, 11.5, 23, 10.5)
        + _line(8, 13, 1.5, 15, weight=2.2)
        + _line(8, 13, 9, 17.5, 4, 21.5, weight=2.2)
    )
    PULL_DOWN = (
        _dots(5, 17.5, radius=2.7)
        + _line(8, 14, 12, 9, weight=3.8)
        + _line(12, 9, 11, 2, weight=2.2)
        + _line(12, 9, 17, 6, 18, 2, weight=2.2)
        + _line(8, 13, 2, 10)
        + _placed(_DOWN, 14, 10)
    )
    SET = _PIKE + _placed(_PIKE, 7, 0) + _line(1.5, 21.5, 22.5, 21.5)
    MOUNT = _placed(_HORSE, -1.5, 3.5, 0.76) + _placed(_UP, 15, 1)
    DISMOUNT = _placed(_HORSE, -1.5, 1, 0.76) + _placed(_DOWN, 15, 10.5)
    HALT = (
        _shape(6, 12, 18.5, 12, 18, 19, 15, 22.5, 9, 22.5, 6, 19)
        + _line(7.4, 13, 7.4, 5, weight=2.5)
        + _line(10.7, 13, 10.7, 2.5, weight=2.5)
        + _line(14, 13, 14, 3.5, weight=2.5)
        + _line(17.2, 13, 17.2, 6.5, weight=2.5)
        + _line(8, 19, 3, 13.5, weight=2.6)
    )
    WITHDRAW = _arc(14, 13.5, 7, 6.5, -90, 90, 2.4) + (
        _line(14, 7, 8, 7, weight=2.4)
        + _line(14, 20, 7, 20, weight=2.4)
        + _shape(2, 7, 9, 2, 9, 12)
    )
    HOOF = (
        _arc(12, 10.5, 7.6, 7.6, 150, 390, 3.8)
        + _line(5.4, 14.3, 8, 20, 5, 20.6, weight=3.2)
        + _line(18.6, 14.3, 16, 20, 19, 20.6, weight=3.2)
    )
    AID = _line(12, 4, 12, 20, weight=5) + _line(4, 12, 20, 12, weight=5)
    HABITS = (
        _line(10, 5, 21, 5)
        + _line(10, 12, 21, 12)
        + _line(10, 19, 21, 19)
        + _dots(4.5, 5, 4.5, 12, 4.5, 19)
    )
    FLAG = _line(5, 22, 5, 2) + _shape(5, 3, 22, 3, 17, 8.5, 22, 14, 5, 14)
    HORSE = _HORSE
    RIDER = _dots(12, 7, radius=4.6) + _arc(12, 22, 9, 9, 180, 360, 0)
    TARGET = _arc(12, 12, 9, 9) + _arc(12, 12, 5, 5, weight=1.2) + _dots(12, 12)
    SHIELD = _shape(*_SHIELD)
    GONFALON = _shape(4, 3, 20, 3, 20, 22, 12, 17.5, 4, 22)
    STAR = _shape(
        *(12, 1, 14.9, 8.6, 23, 9, 16.7, 14.1, 18.8, 22),
        *(12, 17.5, 5.2, 22, 7.3, 14.1, 1, 9, 9.1, 8.6),
    )
    ROUNDEL = _dots(12, 12, radius=9)
    LOZENGE = _shape(12, 1, 22, 12, 12, 23, 2, 12)
    SWORD = _SWORD
    LINE = _dots(3, 9, 9, 9, 15, 9, 21, 9, 3, 15, 9, 15, 15, 15, 21, 15)
    COLUMN = _dots(9, 3, 9, 9, 9, 15, 9, 21, 15, 3, 15, 9, 15, 15, 15, 21)
    WEDGE = _dots(12, 5, 8, 12, 16, 12, 4, 19, 12, 19, 20, 19)
    SQUARE = _dots(5, 5, 12, 5, 19, 5, 5, 12, 19, 12, 5, 19, 12, 19, 19, 19)
    LOOSE = _dots(4, 5, 19, 4, 12, 11, 4, 19, 20, 18)
    WALK = _chevrons(9.5)
    TROT = _chevrons(6, 13)
    GALLOP = _chevrons(3, 9.5, 16)
    PAUSE = _shape(6, 4, 10, 4, 10, 20, 6, 20) + _shape(14, 4, 18, 4, 18, 20, 14, 20)
    PLAY = _shape(7, 3.5, 20, 12, 7, 20.5)
    STEP = _shape(5, 5, 15, 12, 5, 19) + _line(18, 6, 18, 18, weight=2.6)
    END = (
        _shape(2, 6, 10, 12, 2, 18)
        + _shape(10, 6, 18, 12, 10, 18)
        + _line(20, 6, 20, 18, weight=2.4)
    )
    AGAIN = _arc(12.5, 12.5, 8.5, 8.5, 215, 510, 2.4) + _shape(1.5, 3.5, 10.5, 10, 1.5, 12.5)
    FILM = _shape(1, 6, 16, 6, 16, 19, 1, 19) + _shape(15, 12.5, 23, 7, 23, 18)
    BOOKMARK = _shape(5.5, 2, 18.5, 2, 18.5, 22, 12, 16, 5.5, 22)
    STEP_BACK = _placed(STEP, 24, 0, mirror=True)
    NEXT = _chevrons(10)
    PREVIOUS = _placed(NEXT, 24, 0, mirror=True)
    BEFORE = _shape(16, 5, 6, 12, 16, 19)
    AFTER = _shape(8, 5, 18, 12, 8, 19)
    LESS = _line(6, 12, 18, 12, weight=2.4)
    MORE = _line(6, 12, 18, 12, weight=2.4) + _line(12, 6, 12, 18, weight=2.4)
    MENU = _line(4, 6, 20, 6) + _line(4, 12, 20, 12) + _line(4, 18, 20, 18)
    HELP = _arc(12, 8, 5, 4.6, 180, 450, 2.4) + _line(12, 12.6, 12, 15, weight=2.4) + _dots(12, 20)
    DIE = _line(12, 2, 21, 7, 21, 17, 12, 22, 3, 17, 3, 7, 12, 2, weight=1.5) + _shape(
        12, 6.5, 17.5, 15.5, 6.5, 15.5
    )
    TICK = _line(5, 13, 10, 18, 19, 6, weight=3)
    CROSS = _line(6, 6, 18, 18, weight=2.4) + _line(18, 6, 6, 18, weight=2.4)
    POINTER = _shape(6, 2, 19, 14, 13, 14.5, 16.5, 21.5, 13.6, 22.8, 10.3, 15.8, 6, 20)
    TREE = _shape(12, 1, 18, 10, 15, 10, 21, 18, 3, 18, 9, 10, 6, 10) + _line(
        12, 18, 12, 22, weight=3
    )
    HILL = _arc(9, 20, 8.5, 14, 180, 360, 0) + _arc(17, 20, 6.5, 8, 180, 360, 0)
    TENT = _shape(12, 5, 23, 21, 15, 21, 12, 13, 9, 21, 1, 21) + _line(10, 2, 12, 6, 14, 2)
    QUILL = _shape(22, 2, 19, 11, 13, 16, 8, 16, 8, 11, 13, 5) + _line(10, 14, 3, 21)
    COPY = _shape(9, 9, 21, 9, 21, 21, 9, 21) + _line(5, 15, 3, 15, 3, 3, 15, 3, 15, 5)
    RAISE = _placed(_UP, 5.7, 3, 1.4)
    LOWER = _placed(_DOWN, 5.7, 3, 1.4)
    DROP = _shape(4, 8, 20, 8, 12, 18)
    REDO = _placed(WITHDRAW, 24, 0, mirror=True)
    ALERT = _line(12, 4, 12, 14, weight=3.4) + _dots(12, 20)


@lru_cache(maxsize=512)
def drawn(icon: Icon, pixels: int, colour: Colour) -> pygame.Surface:
    side = pixels * _OVERSAMPLING
    unit = side / _GRID
    picture = pygame.Surface((side, side), pygame.SRCALPHA)
    picture.fill((*colour, 0))
    for points, weight in icon.value:
        path = [pygame.Vector2(point) * unit for point in points]
        if weight:
            _stroke(picture, colour, path, weight * unit / 2)
        else:
            pygame.draw.polygon(picture, colour, path)
    return pygame.transform.smoothscale(picture, (pixels, pixels))


def _stroke(
    picture: pygame.Surface, colour: Colour, path: list[pygame.Vector2], radius: float
) -> None:
    for start, end in pairwise(path):
        side = (end - start).rotate(90).normalize() * radius
        pygame.draw.polygon(picture, colour, [start + side, end + side, end - side, start - side])
    for point in path:
        pygame.draw.circle(picture, colour, point, radius)
