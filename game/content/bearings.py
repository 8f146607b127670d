"""Compass bearings as vectors, with the same bits on every machine."""

import math
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from game.content.model import Number
from game.content.problems import Problem, refusal

_TERMS = 11


def _is_no_word(bearing: object) -> object:
    if isinstance(bearing, str) and bearing[:1].isalpha():
        raise refusal(Problem("a bearing is in degrees: 0 is north, 90 east, 180 south, 270 west"))
    return bearing


Degrees = Annotated[Number, BeforeValidator(_is_no_word)]
Bearing = Annotated[Degrees, AfterValidator(lambda bearing: bearing % 360)]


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
