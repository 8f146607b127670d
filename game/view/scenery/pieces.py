"""The kinds of scenery, as the baker and the game both know them."""

from enum import StrEnum, auto

SPAN = 2.0
"""Metres between the posts of a fence or a tilt, at most."""


class Piece(StrEnum):
    """Each has one picture or several, which are varieties unless it is in HEADINGS."""

    TREE = auto()
    BUSH = auto()
    ROCK = auto()
    STAKES = auto()
    RAMPART = auto()
    WALL_WALK = auto()
    CRAG = auto()
    TOR = auto()  # a greater crag
    POST = auto()
    POLE = auto()
    PEG = auto()
    # Props.
    FIRE = auto()
    TENT = auto()
    BAGGAGE = auto()
    WAGON = auto()
    COTTAGE = auto()
    HAYSTACK = auto()
    WELL = auto()
    FENCE = auto()
    TILT = auto()
    STAND = auto()
    BANNER = auto()


HEADINGS = {
    Piece.STAKES: (8, 0.5),
    Piece.RAMPART: (16, 1.0),
    Piece.WAGON: (8, 1.0),
    Piece.COTTAGE: (4, 0.5),
    Piece.FENCE: (16, 0.5),
    Piece.TILT: (16, 0.5),
    Piece.STAND: (4, 1.0),
}
"""How many ways each is seen to look, and through how much of a turn, anticlockwise from east."""
