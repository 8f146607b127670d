"""The painting behind the menus."""

from functools import cache, lru_cache
from pathlib import Path

import pygame

from game.screens.ui.canvas import Canvas

PAINTING = Path(__file__).with_name("painting.jpg")


def draw(canvas: Canvas, *, dimmed: bool = True) -> None:
    canvas.surface.blit(_covering(canvas.surface.size, dimmed))


@lru_cache(maxsize=2)
def _covering(size: tuple[int, int], dimmed: bool) -> pygame.Surface:
    painting = _painting()
    crop = pygame.Rect((0, 0), size).fit(painting.get_rect()).clip(painting.get_rect())
    picture = pygame.Surface(size, depth=32)
    picture.blit(pygame.transform.smoothscale(painting.subsurface(crop), size))
    if dimmed:
        picture.fill((128, 118, 108), special_flags=pygame.BLEND_RGB_MULT)
    return picture


@cache
def _painting() -> pygame.Surface:
    return pygame.image.load(PAINTING)
