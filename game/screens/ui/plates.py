"""The painted backs of panels and buttons."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.screens.ui.theme import BRONZE, GOLD, NIGHT, SEPIA, blend
from game.view.palette import Colour


class Finish(NamedTuple):
    top: Colour
    bottom: Colour
    edge: Colour
    opacity: int = 255
    grain: float = 0.05
    ornate: bool = False
    cornered: bool = False
    """With gilt corners, so that what is chosen differs in more than colour."""


class Plate(Enum):
    FRAME = Finish((44, 33, 25), (24, 18, 14), BRONZE, ornate=True)
    PANEL = Finish((44, 34, 26), (22, 17, 13), BRONZE)
    GLASS = Finish((22, 17, 13), (18, 14, 11), (84, 68, 42), 220, grain=0)
    TIP = Finish((30, 23, 18), (20, 15, 12), BRONZE, grain=0)
    WELL = Finish((14, 11, 9), (26, 20, 16), (66, 52, 34))
    PARCHMENT = Finish((238, 222, 184), (222, 200, 154), SEPIA, grain=0.035, ornate=True)
    BUTTON = Finish((76, 58, 40), (44, 33, 24), BRONZE)
    BUTTON_LIT = Finish((108, 82, 52), (62, 46, 31), GOLD)
    BUTTON_OFF = Finish((36, 30, 25), (30, 25, 21), (64, 54, 42))
    CRIMSON = Finish((146, 32, 22), (84, 16, 12), GOLD, cornered=True)
    CRIMSON_LIT = Finish((184, 46, 30), (112, 22, 16), GOLD, cornered=True)


@lru_cache(maxsize=160)
def painted(plate: Plate, size: tuple[int, int], scale: float) -> pygame.Surface:
    finish = plate.value
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.blit(pygame.transform.smoothscale(_wash(finish, size, scale), size))
    picture.fill((255, 255, 255, finish.opacity), special_flags=pygame.BLEND_RGBA_MULT)
    line = max(1, round(scale))
    outer = picture.get_rect()
    inner = outer.inflate(-2 * line, -2 * line)
    pygame.draw.rect(picture, NIGHT, outer, line)
    pygame.draw.rect(picture, finish.edge, inner, line)
    if finish.ornate:
        _ornament(picture, inner.inflate(-8 * line, -8 * line), finish, line)
    if finish.cornered:
        picture.set_clip(inner)
        for corner in (inner.topleft, inner.topright, inner.bottomleft, inner.bottomright):
            pygame.draw.polygon(picture, GOLD, lozenge(corner, 7 * scale))
        picture.set_clip(None)
    return picture


def _wash(finish: Finish, size: tuple[int, int], scale: float) -> pygame.Surface:
    """A small picture of the plate's colour, whose noise becomes a grain when it is stretched."""
    across, down = int(size[0] / scale / 24) + 2, int(size[1] / scale / 2) + 2
    shades = np.linspace(finish.top, finish.bottom, down)
    grain = np.random.default_rng(0).uniform(-finish.grain, finish.grain, (across, down, 1))
    if finish.top > (128, 128, 128):
        grain *= 0.3  # the same grain shows more on a pale ground
    return pygame.surfarray.make_surface(np.clip(shades * (1 + grain), 0, 255).astype(np.uint8))


def _ornament(picture: pygame.Surface, rect: pygame.Rect, finish: Finish, line: int) -> None:
    """An inner fillet, with a bracket and a stud at each corner."""
    pygame.draw.rect(picture, blend(finish.bottom, finish.edge, 0.45), rect, line)
    gilt = GOLD if finish.edge == BRONZE else finish.edge
    arm = 14 * line
    for x, inward_x in ((rect.left, 1), (rect.right - 1, -1)):
        for y, inward_y in ((rect.top, 1), (rect.bottom - 1, -1)):
            bracket = [(x + inward_x * arm, y), (x, y), (x, y + inward_y * arm)]
            pygame.draw.lines(picture, gilt, False, bracket, line)
            pygame.draw.polygon(picture, gilt, lozenge((x, y), 3 * line))


def lozenge(centre: tuple[float, float], radius: float) -> list[tuple[float, float]]:
    x, y = centre
    return [(x - radius, y), (x, y - radius), (x + radius, y), (x, y + radius)]
