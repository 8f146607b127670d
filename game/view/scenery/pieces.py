"""The kinds of scenery, as the baker and the game both know them."""

from enum import StrEnum, auto


class Piece(StrEnum):
    """Each has several pictures. For STAKES and RAMPART they are headings.

    Headings run anticlockwise from east: through half a turn for stakes, and a whole for ramparts.
    """

    TREE = auto()
    BUSH = auto()
    ROCK = auto()
    STAKES = auto()
    RAMPART = auto()
    WALL_WALK = auto()
    CRAG = auto()
    FIRE = auto()
    TENT = auto()
    BAGGAGE = auto()
