"""The sounds there are, as the baker and the game both know them."""

from enum import StrEnum, auto

SAMPLE_RATE = 32_000
STRIDE_SECONDS = 0.4
"""Sounds of hooves run on without a break if one is begun this often."""


class Cue(StrEnum):
    """Each has one or more takes, in files named CUE-NUMBER.wav."""

    CLICK = auto()
    ORDER = auto()
    REFUSAL = auto()
    ALERT = auto()
    VICTORY = auto()
    DEFEAT = auto()

    CHARGE_HORN = auto()
    RETREAT_HORN = auto()
    TROT = auto()
    GALLOP = auto()
    THUNDER = auto()  # many hooves
    SPLASH = auto()
    CLASH = auto()
    THUD = auto()
    CRASH = auto()
    SPLINTER = auto()
    FALL = auto()
    BOWSTRING = auto()
    ARROW_STRIKE = auto()
    ROPE = auto()
