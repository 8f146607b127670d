"""Compass bearings as vectors, with the same bits on every machine."""

import math
from typing import Annotated

from pydantic import AfterValidator

from game.content.model import Number

Bearing = Annotated[Number, AfterValidator(lambda bearing: bearing % 360)]
_TERMS = 11


def unit_vector(bearing: float) -> tuple[float, float]:
    """The (east, south) direction of a bearing in degrees. Exact at multiples of 90.

    `math.sin` differs between machines in its last bits, so this sums the series itself.
    """
    quarters, degrees = divmod(bearing, 90)
    angle = degrees * (math.pi / 180)
    sine = cosine = 1.0
    for power in range(2 * _TERMS, 0, -2):
        sine = 1 - sine * angle * angle / (power * (power + 1))
        cosine = 1 - cosine * angle * angle / (power * (power - 1))
    x, y = sine * angle, -cosine
    for _ in range(int(quarters) % 4):
        x, y = -y, x
    return x + 0.0, y + 0.0  # adding zero turns −0.0 into 0.0
