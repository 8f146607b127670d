"""Short words that float up from what has just happened, and never cover one another."""

import math
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.battle.events import Event, Happening
from game.view import fonts
from game.view.camera import Camera
from game.view.palette import SIDE_COLOURS, Colour

MOST_WORDS = 7
MOST_NUMBERS = 12
NUMBERS_FROM_ZOOM = 20
_SAYINGS = {
    (Happening.UNHORSED, True): "Unhorsed!",
    (Happening.BOLTED, True): "Bolts!",
    (Happening.LANCE_BROKE, True): "Lance shatters",
    (Happening.ROPED, True): "Roped",
    (Happening.CLINGS, True): "Clings on",
    (Happening.SEIZED_MOUNT, True): "Mount seized",
    (Happening.CAUGHT, True): "Caught",
    (Happening.OUT_OF_ARROWS, True): "Out of arrows",
    (Happening.YIELDED, True): "Yields",
    (Happening.CHARGE_SHOCK, False): "Scattered",
    (Happening.MORALE, False): "Routed",
    (Happening.RALLY, True): "Rallied",
}
_WORD_TICKS, _NUMBER_TICKS = 40, 18
_MERGING_PIXELS = 130
_RISE = 0.9  # ems, over a word's life
_OUTLINE = (22, 16, 12)
_CREAM = (255, 248, 228)


@dataclass(slots=True)
class _Word:
    text: str
    colour: Colour
    x: float
    y: float
    born: int
    dies: int
    count: int = 1
    lines_up: int = 0
    """How far it has moved to keep clear of the others."""


class Words:
    def __init__(self) -> None:
        self._words: list[_Word] = []
        self._numbers: list[_Word] = []

    def say(self, event: Event, side: int, camera: Camera) -> None:
        """Put an event that befell `side` into words, if it is worth any and there is room."""
        text = _SAYINGS.get((event.what, event.success))
        is_number = event.what is Happening.WOUNDED and camera.zoom >= NUMBERS_FROM_ZOOM
        if not (text or is_number):
            return
        if not pygame.Rect((0, 0), camera.size).collidepoint(camera.to_screen(event.x, event.y)):
            return
        tint = pygame.Color(SIDE_COLOURS[side]).lerp(_CREAM, 0.68)
        colour, place = (tint.r, tint.g, tint.b), (event.x, event.y)
        if not text:
            dies = event.tick + _NUMBER_TICKS
            self._numbers.append(_Word(f"−{event.amount}", colour, *place, event.tick, dies))
            del self._numbers[:-MOST_NUMBERS]
            return
        for word in self._words:
            near = math.dist((word.x, word.y), place) * camera.zoom < _MERGING_PIXELS
            if near and (word.text, word.colour) == (text, colour):
                word.count += 1
                word.dies = min(event.tick + _WORD_TICKS, word.born + 2 * _WORD_TICKS)
                return
        if len(self._words) < MOST_WORDS:
            self._words.append(_Word(text, colour, *place, event.tick, event.tick + _WORD_TICKS))

    def clear(self) -> None:
        self._words, self._numbers = [], []

    def draw(self, surface: pygame.Surface, tick: float, camera: Camera) -> list[pygame.Rect]:
        """Returns where the words went."""
        size = round(max(camera.size[1] / 720, 1) ** 0.7 * (17 + min(camera.zoom, 32) / 8))
        taken: list[pygame.Rect] = []
        for words, height in ((self._words, 3.6), (self._numbers, 2.3)):
            words[:] = [word for word in words if word.dies > tick]
            for word in words:
                label = word.text if word.count == 1 else f"{word.text} ×{word.count}"
                image = _lettering(label, word.colour, size)
                px, py = camera.to_screen(word.x, word.y, height)
                risen = 1 - math.exp((word.born - tick) / 12)
                box = image.get_rect(midbottom=(px, py - risen * _RISE * size))
                if place := _clear_place(word, box, taken):
                    image.set_alpha(min(round((word.dies - tick) * 50), 255))
                    surface.blit(image, place)
                    taken.append(place)
        return taken


def _clear_place(word: _Word, box: pygame.Rect, taken: list[pygame.Rect]) -> pygame.Rect | None:
    """Keep to the same line for as long as it is clear, so that words do not jump about."""
    for lines_up in (word.lines_up, 0, 1, 2):
        place = box.move(0, -lines_up * box.height)
        if place.collidelist(taken) < 0:
            word.lines_up = lines_up
            return place
    return None


@lru_cache(maxsize=256)
def _lettering(label: str, colour: Colour, size: int) -> pygame.Surface:
    font = fonts.text(size, bold=True)
    face, edge = font.render(label, True, colour), font.render(label, True, _OUTLINE)
    image = pygame.Surface((face.width + 4, face.height + 4), pygame.SRCALPHA)
    image.fblits([(edge, (x, y)) for x in (1, 2, 3) for y in (1, 2, 3, 4)])
    image.blit(face, (2, 2))
    return image.subsurface(image.get_bounding_rect().inflate(0, 2).clip(image.get_rect()))
