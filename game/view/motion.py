"""Where bodies are between one tick and the next."""

import numpy as np

from game.battle.frame import Frame
from game.battle.table import Table

_GLIDING = ("x", "y", "z", "stride", "speed")


def bodies_between(previous: Frame, current: Frame, fraction: float) -> Table:
    """The bodies of `current`, moved back towards `previous`: all the way at a fraction of 0."""
    if current.tick != previous.tick + 1 or fraction >= 1:
        return current.bodies
    # NumPy copies records field by field, but bytes all at once.
    bodies = np.ascontiguousarray(current.bodies).view(np.uint8).copy().view(current.bodies.dtype)
    before = previous.bodies
    for column in _GLIDING:
        gliding = bodies[column][: len(before)]
        gliding += (before[column] - gliding) * (1 - fraction)
    return bodies


def tick_between(previous: Frame, current: Frame, fraction: float) -> float:
    """The moment that `bodies_between` shows."""
    return current.tick - (1 - fraction if current.tick == previous.tick + 1 else 0)
