"""Pictures of dice."""

import math
from functools import lru_cache

import pygame
from pygame import Rect

from game.rules.dice import Roll
from game.screens.ui.canvas import Canvas
from game.screens.ui.theme import INK, IVORY, NIGHT, SEPIA, Face, Style, blend
from game.view.palette import Colour

_OVERSAMPLING = 3
_TUMBLES = 7
_SET_ASIDE = (120, 110, 96)
_MOST_SHOWN = 9

Outline = list[tuple[float, float]]


def draw_dice(
    canvas: Canvas, roll: Roll, rect: Rect, fallen: float, colour: Colour = IVORY
) -> None:
    """As large as they fit. Until `fallen` reaches 1 they tumble."""
    faces = roll.faces if len(roll.faces) <= _MOST_SHOWN else (roll.kept,)
    if not faces:
        return
    across = max(range(1, len(faces) + 1), key=lambda n: _side(rect, len(faces), n))
    size, rows = _side(rect, len(faces), across), math.ceil(len(faces) / across)
    grid = Rect(0, 0, size * across, size * rows).move_to(center=rect.center)
    kept = faces.index(roll.kept) if roll.edge else None
    for place, face in enumerate(faces):
        cell = Rect(grid.x + place % across * size, grid.y + place // across * size, size, size)
        paint, turn = colour if kept in (None, place) or fallen < 1 else _SET_ASIDE, 0
        if fallen < 1:
            tumbles = int((1 - fallen) ** 2 * _TUMBLES) + 1
            face, turn = (face + 7 * tumbles + place) % roll.sides + 1, 25 * tumbles
        canvas.picture(_die(roll.sides, round(size * canvas.scale), paint, turn), cell.center)
        share = 0.52 if roll.sides == 6 else 0.44 if face < 100 else 0.34
        style = Style(Face.BOLD, round(size * share), INK)
        low = size // 9 if roll.sides == 4 else 0
        canvas.text(str(face), style, cell.inflate(20, 0).move(0, low), "centre")


def _side(rect: Rect, count: int, across: int) -> int:
    return min(rect.width // across, rect.height // math.ceil(count / across))


def _ring(corners: int, radius: float, turn: float = 0) -> Outline:
    angles = (math.tau * (n / corners) + math.radians(turn) for n in range(corners))
    return [(radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles]


def _outlines(sides: int) -> tuple[Outline, Outline]:
    """The whole die, and the face that is up."""
    match sides:
        case 4:
            return [(0, -0.95), (1, 0.85), (-1, 0.85)], [(0, -0.72), (0.8, 0.73), (-0.8, 0.73)]
        case 3 | 6:
            return _ring(4, 1.2, 45), _ring(4, 0.98, 45)
        case 8:
            return _ring(4, 1), _ring(4, 0.8)
        case 10 | 100:
            rim = [(0, -1), (0.98, -0.1), (0.9, 0.4), (0, 1), (-0.9, 0.4), (-0.98, -0.1)]
            return [*rim], [(0, -0.94), (0.66, 0.3), (0, 0.68), (-0.66, 0.3)]
        case 12:
            return _ring(10, 1), _ring(5, 0.72)
    return _ring(6, 1), _ring(3, 0.88)


@lru_cache(maxsize=128)
def _die(sides: int, pixels: int, colour: Colour, turn: int) -> pygame.Surface:
    side = max(pixels, 1) * _OVERSAMPLING
    picture = pygame.Surface((side, side), pygame.SRCALPHA)
    rim, top = (
        [(pygame.Vector2(point).rotate(turn) * 0.48 + (0.5, 0.5)) * side for point in outline]
        for outline in _outlines(sides)
    )
    for start, end in zip(rim, [*rim[1:], rim[0]], strict=True):
        middle = (start + end) / 2
        shade = 0.1 + 0.42 * (middle.x + 2 * middle.y) / (3 * side)
        pygame.draw.polygon(picture, blend(colour, SEPIA, shade), [start, end, (side / 2,) * 2])
    pygame.draw.polygon(picture, colour, top)
    pygame.draw.lines(picture, blend(colour, SEPIA, 0.45), True, top, max(side // 70, 1))
    pygame.draw.lines(picture, NIGHT, True, rim, max(side // 50, 1))
    return pygame.transform.smoothscale(picture, (pixels, pixels))
