"""Measuring, wrapping and rendering text. There is no markup, so a level's words stay words."""

from bisect import bisect_right
from functools import lru_cache

import pygame

from game.screens.ui.scripts import Typeface
from game.screens.ui.theme import NIGHT, Face, Style
from game.view import fonts

_MOST_LETTERS = 400
"""More than fit on any line."""


def font(style: Style, scale: float) -> Typeface:
    size = max(4, round(style.size * scale))
    if style.face is Face.CAPITALS:
        return Typeface(fonts.heading(size))
    bold, italic = style.face is Face.BOLD, style.face is Face.ITALIC
    return Typeface(fonts.text(size, bold=bold, italic=italic))


@lru_cache(maxsize=4096)
def width(text: str, style: Style, scale: float) -> float:
    """In units."""
    return font(style, scale).width(text) / scale


@lru_cache(maxsize=2048)
def elided(text: str, style: Style, scale: float, room: int) -> str:
    """The text on one line, cut short if it is wider than `room`."""
    text = " ".join(_words(text))[:_MOST_LETTERS]
    if width(text, style, scale) <= room:
        return text
    return text[: fitting(text, style, scale, room - width("…", style, scale))].rstrip() + "…"


@lru_cache(maxsize=2048)
def wrapped(text: str, style: Style, scale: float, room: int) -> tuple[str, ...]:
    """The text in lines no wider than `room`. A word too long for a line is broken."""
    lines = []
    for paragraph in text.split("\n"):
        rest = " ".join(_words(paragraph))
        while (fits := max(1, fitting(rest, style, scale, room))) < len(rest):
            space = rest.rfind(" ", 0, fits + 1)
            end = space if space > 0 else fits
            lines.append(rest[:end])
            rest = rest[end:].lstrip()
        lines.append(rest)
    return tuple(lines)


@lru_cache(maxsize=1024)
def rendered(text: str, style: Style, scale: float) -> pygame.Surface:
    face = font(style, scale)
    letters = face.render(text, style.colour)
    if style.face is Face.CAPITALS:
        letters.blit(letters.copy(), (0, 0))  # Cinzel's hairlines need the weight
    if not style.outlined:
        return letters
    reach = max(1, round(scale))
    edge = face.render(text, NIGHT)
    picture = pygame.Surface(letters.get_rect().inflate(2 * reach, 2 * reach).size, pygame.SRCALPHA)
    steps = (0, reach, 2 * reach)
    picture.fblits([(edge, (x, y)) for x in steps for y in steps])
    picture.blit(letters, (reach, reach))
    return picture


def _words(text: str) -> list[str]:
    return text.replace("\0", " ").split()


def fitting(text: str, style: Style, scale: float, room: float) -> int:
    """How many of the first letters fit."""
    measure = font(style, scale).width
    counts = range(1, min(len(text), _MOST_LETTERS) + 1)
    return bisect_right(counts, room * scale, key=lambda count: measure(text[:count]))
