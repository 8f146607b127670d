"""Short words that float over those they befell, and never cover one another."""

import math
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.battle.frame import rider_or_self
from game.battle.table import Table
from game.view import fonts
from game.view.camera import Camera
from game.view.effects.sayings import Saying
from game.view.heights import chest
from game.view.palette import SIDE_COLOURS, Colour

MOST_NEWS, MOST_ASIDES, MOST_NUMBERS = 6, 4, 8
ASIDES_FROM_ZOOM, NUMBERS_FROM_ZOOM = 12, 20
_NEWS_TICKS, _ASIDE_TICKS, _NUMBER_TICKS = 40, 28, 18
_MERGING_EMS = 7
_RISE = 0.9  # ems, over a word's life
_LAG = 40  # ticks in which a word falls half way behind its body, to be easier to read
_SMALL = 0.82
_OUTLINE = (22, 16, 12)
_CREAM = (255, 248, 228)
_HEALING = (170, 255, 190)


@dataclass(slots=True)
class _Word:
    text: str
    colour: Colour
    body: int
    place: pygame.Vector3
    """Where its body was when it was said."""
    born: int
    dies: int
    count: int = 1
    """Of like words merged into it; or for a number, the number."""
    lines_up: int = 0
    """How far it has moved to keep clear of the others."""


class Words:
    def __init__(self) -> None:
        self._news: list[_Word] = []
        self._asides: list[_Word] = []
        self._numbers: list[_Word] = []

    def say(self, saying: Saying, tick: int, bodies: Table, camera: Camera) -> None:
        """Like words near one another become one. When there is no room, it goes unsaid."""
        text, body, is_news = saying
        if not (is_news or camera.zoom >= ASIDES_FROM_ZOOM) or not _in_view(bodies, body, camera):
            return
        words, room, life = (
            (self._news, MOST_NEWS, _NEWS_TICKS)
            if is_news
            else (self._asides, MOST_ASIDES, _ASIDE_TICKS)
        )
        colour, place = _tint(bodies["livery"][body]), _place(bodies, body)
        for word in words:
            near = word.place.distance_to(place) * camera.zoom < _MERGING_EMS * _em(camera)
            if near and (word.text, word.colour) == (text, colour):
                word.count += word.body != body
                word.dies = min(tick + life, word.born + 2 * life)
                return
        if len(words) < room:
            words.append(_Word(text, colour, body, place, tick, tick + life))

    def tally(self, change: int, body: int, tick: int, bodies: Table, camera: Camera) -> None:
        """Show a change in hit points. Those that a body has in quick succession are summed."""
        if camera.zoom < NUMBERS_FROM_ZOOM or not _in_view(bodies, body, camera):
            return
        sign, colour = ("+", _HEALING) if change > 0 else ("−", _tint(bodies["livery"][body]))
        for word in self._numbers:
            if (word.body, word.text) == (body, sign) and tick - word.born < _NUMBER_TICKS / 2:
                word.count += abs(change)
                return
        place, dies = _place(bodies, body), tick + _NUMBER_TICKS
        self._numbers.append(_Word(sign, colour, body, place, tick, dies, abs(change)))
        del self._numbers[:-MOST_NUMBERS]

    def clear(self) -> None:
        self._news, self._asides, self._numbers = [], [], []

    def draw(
        self, surface: pygame.Surface, bodies: Table, tick: float, camera: Camera
    ) -> list[pygame.Rect]:
        """Returns where the words went."""
        em, screen = _em(camera), surface.get_rect()
        taken: list[pygame.Rect] = []
        for words, size, above in (
            (self._news, round(em), 1.7),
            (self._asides, round(em * _SMALL), 1.5),
            (self._numbers, round(em * _SMALL), 0.7),
        ):
            words[:] = [word for word in words if word.dies > tick]
            for word in words:
                if words is self._numbers:
                    label = f"{word.text}{word.count}"
                else:
                    label = word.text if word.count == 1 else f"{word.text} ×{word.count}"
                image, age = _lettering(label, word.colour, size), max(tick - word.born, 0)
                x, y, z = word.place.lerp(_place(bodies, word.body), 1 / (1 + age / _LAG))
                px, py = camera.to_screen(x, y, z + above)
                box = image.get_rect(midbottom=(px, py - (1 - math.exp(-age / 12)) * _RISE * size))
                if screen.inflate(0, 6 * em).colliderect(box) and (
                    place := _clear_place(word, box, screen, taken)
                ):
                    image.set_alpha(min(round((word.dies - tick) * 50), 255))
                    surface.blit(image, place)
                    taken.append(place)
        return taken


def _em(camera: Camera) -> float:
    return float(max(camera.size[1] / 720, 1) ** 0.7 * (16 + min(camera.zoom, 32) / 8))


def _place(bodies: Table, body: int) -> pygame.Vector3:
    """What befalls a mount is told above its rider."""
    top = bodies[rider_or_self(bodies, body)]
    return pygame.Vector3(top["x"], top["y"], chest(top))


def _in_view(bodies: Table, body: int, camera: Camera) -> bool:
    pixel = camera.to_screen(bodies["x"][body], bodies["y"][body], bodies["z"][body])
    return pygame.Rect((0, 0), camera.size).collidepoint(pixel)


def _tint(side: int) -> Colour:
    tint = pygame.Color(SIDE_COLOURS[side]).lerp(_CREAM, 0.72)
    return tint.r, tint.g, tint.b


def _clear_place(
    word: _Word, box: pygame.Rect, screen: pygame.Rect, taken: list[pygame.Rect]
) -> pygame.Rect | None:
    """Keep to the same line for as long as it is clear, so that words do not jump about."""
    for lines_up in (word.lines_up, 0, 1, 2):
        place = box.move(0, -lines_up * box.height).clamp(screen)
        if place.inflate(box.height // 2, 0).collidelist(taken) < 0:
            word.lines_up = lines_up
            return place
    return None


@lru_cache(maxsize=256)
def _lettering(label: str, colour: Colour, size: int) -> pygame.Surface:
    font, rim = fonts.text(size, bold=True), 1 + size // 26
    face, edge = (font.render(fonts.untied(label), True, ink) for ink in (colour, _OUTLINE))
    image = pygame.Surface((face.width + 2 * rim, face.height + 2 * rim + 1), pygame.SRCALPHA)
    image.fblits([(edge, (x, y)) for x in range(2 * rim + 1) for y in range(2 * rim + 2)])
    image.blit(face, (rim, rim))
    return image.subsurface(image.get_bounding_rect().inflate(0, 2).clip(image.get_rect()))
