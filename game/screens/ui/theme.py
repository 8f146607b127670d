"""The look of every screen: dark oak and gilt, with parchment for reading."""

from enum import Enum, auto
from typing import NamedTuple

from game.view.palette import Colour

NIGHT = (16, 12, 9)
GOLD = (226, 188, 108)
BRONZE = (134, 104, 58)
IVORY = (242, 232, 208)
ASH = (196, 182, 154)
DULL = (112, 101, 86)
# Good and bad differ in lightness and in blue, so that they part without red and green.
GOOD = (166, 226, 176)
BAD = (244, 122, 78)
INK = (48, 32, 20)
SEPIA = (108, 78, 46)
RUBRIC = (142, 28, 18)

SMALLEST = (1024, 640)
"""Every layout fits this many units. A unit is a pixel at a scale of 1."""


class Face(Enum):
    CAPITALS = auto()
    PLAIN = auto()
    BOLD = auto()
    ITALIC = auto()


class Style(NamedTuple):
    face: Face
    size: int
    colour: Colour
    outlined: bool = False
    """Edged in black, for words that lie straight on the picture."""

    @property
    def leading(self) -> int:
        return round(self.size * 1.2)

    def coloured(self, colour: Colour) -> "Style":
        return Style(self.face, self.size, colour, self.outlined)


TITLE = Style(Face.CAPITALS, 32, GOLD)
HEADING = Style(Face.CAPITALS, 18, GOLD)
LABEL = Style(Face.CAPITALS, 13, GOLD)
BODY = Style(Face.PLAIN, 18, IVORY)
STRONG = Style(Face.BOLD, 16, IVORY)
SMALL = Style(Face.PLAIN, 16, IVORY)
FAINT = Style(Face.PLAIN, 15, ASH)
ASIDE = Style(Face.ITALIC, 15, ASH)
WARNING = Style(Face.PLAIN, 16, BAD)
TAG = Style(Face.BOLD, 14, IVORY, outlined=True)


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def legible(colour: Colour) -> Colour:
    """A side's colour, lightened to be read on a dark panel."""
    return blend(colour, (255, 250, 240), 0.55)
