"""The game's two typefaces: Cinzel for headings and Crimson Text for the rest."""

import re
from functools import cache

import fontpkg  # type: ignore[import-untyped]
import pygame

_LOOSE_LIGATURE = re.compile(r"ff(?=[^\W\dil])")


@cache
def heading(size: int) -> pygame.Font:
    """Capitals, `size` pixels to the em. The font is shared, so leave its style alone."""
    return _open("Cinzel", size)


@cache
def text(size: int, *, bold: bool = False, italic: bool = False) -> pygame.Font:
    """Running text, `size` pixels to the em. The font is shared, so leave its style alone."""
    return _open("Crimson Text", size, 700 if bold else 400, "italic" if italic else "normal")


def untied(words: str) -> str:
    """Without the "ff" ligature, which leaves a gap in the middle of a word."""
    return _LOOSE_LIGATURE.sub("f\N{ZERO WIDTH NON-JOINER}f", words)


def _open(family: str, size: int, weight: int = 400, style: str = "normal") -> pygame.Font:
    pygame.font.init()
    return pygame.Font(fontpkg.path(family, weight, style), size)
