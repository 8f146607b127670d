"""Ground from a seed. The armies stand clear at either end, and a road always joins them."""

import math
from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

Plain = dict[str, Any]
Point = tuple[float, float]

WIDTH, DEPTH = 200, 120
CAMPS = 48
"""The metres at each end that hold nothing impassable."""
MOST_SEEDS = 1_000_000
_PLACES = (
    "Ash", "Black", "Cold", "Crow", "Elder", "Fox", "Gallows", "Hart", "King’s", "Lark",
    "Miller’s", "Otter", "Raven", "Saddler’s", "Shepherd’s", "Thorn", "Wether", "Widow’s",
)  # fmt: skip


class Ground(NamedTuple):
    name: str
    field: Plain
    """As a level file has it."""


def ground(seed: int) -> Ground:
    land = _Land(Random(seed))
    noun, seasons, shape = _LANDSCAPES[seed % len(_LANDSCAPES)]
    season = land.dice.choice(seasons)
    shape(land)
    land.pitch_camps()
    road = {"terrain": "road", "line": land.road, "width": 4}
    field = {"size": [WIDTH, DEPTH], "season": season, "features": [*land.features, road]}
    return Ground(f"{land.dice.choice(_PLACES)} {noun}", field | {"props": land.props})


def _spot(x: float, y: float) -> Point:
    return round(x, 1), round(y, 1)


class _Land:
    def __init__(self, dice: Random) -> None:
        self.dice = dice
        self.features: list[Plain] = []
        self.props: list[Plain] = []
        self._sway = dice.uniform(5, 16), dice.uniform(25, 45), dice.uniform(0, math.tau)
        self.road = [_spot(x, self.road_at(x)) for x in range(0, WIDTH + 1, 10)]

    def road_at(self, x: float) -> float:
        reach, length, phase = self._sway
        return DEPTH / 2 + reach * math.sin(x / length + phase)

    def blob(self, what: Plain, x: float, y: float, radius: float) -> None:
        """An uneven patch, a little longer from west to east."""
        phases = [self.dice.uniform(0, math.tau) for _ in range(2)]
        corners = []
        for turn in (n * math.tau / 14 for n in range(14)):
            bulge = 0.2 * math.sin(2 * turn + phases[0]) + 0.14 * math.sin(3 * turn + phases[1])
            reach = radius * (1 + bulge)
            corners.append(_spot(x + 1.15 * reach * math.cos(turn), y + reach * math.sin(turn)))
        self.features.append(what | {"polygon": corners})

    def scatter(self, terrain: str, count: int, least: float, most: float) -> None:
        """Between the armies, and off the road."""
        for n in range(count):
            radius = self.dice.uniform(least, most)
            x = self.dice.uniform(CAMPS + 1.6 * radius, WIDTH - CAMPS - 1.6 * radius)
            road = self.road_at(x)
            north, south = (3, road - radius - 3), (road + radius + 3, DEPTH - 3)
            self.blob({"terrain": terrain}, x, self.dice.uniform(*(north, south)[n % 2]), radius)

    def fringe(self, terrain: str, count: int, radius: float) -> None:
        """Along the northern and southern edges."""
        for n in range(count):
            x = (n + self.dice.random()) * WIDTH / count
            self.blob(
                {"terrain": terrain}, x, DEPTH * (n % 2), radius * self.dice.uniform(0.7, 1.2)
            )

    def hills(self, count: int, highest: float) -> None:
        for n in range(count):
            x = (n + self.dice.uniform(0.2, 0.8)) * WIDTH / count
            height = {"height": round(self.dice.uniform(0.5, 1) * highest, 1)}
            self.blob(height, x, self.dice.uniform(15, DEPTH - 15), self.dice.uniform(20, 30))

    def river(self, terrain: str, width: float) -> list[Point]:
        middle, phase = self.dice.uniform(85, 115), self.dice.uniform(0, math.tau)
        course = [_spot(middle + 9 * math.sin(y / 19 + phase), y) for y in range(0, DEPTH + 1, 8)]
        self.features.append({"terrain": terrain, "line": course, "width": width})
        return course

    def prop(self, kind: str, x: float, off_road: float, **more: object) -> None:
        self.props.append({"kind": kind, "at": _spot(x, self.road_at(x) + off_road), **more})

    def pitch_camps(self) -> None:
        for edge, inward in ((0, 1), (WIDTH, -1)):
            for kind, x, y in (("tent", 3, -7), ("tent", 4, -13), ("baggage", 5, 6)):
                self.prop(kind, edge + inward * x, y)


def _meadow(land: _Land) -> None:
    land.hills(3, 4)
    land.fringe("woods", 7, 15)
    land.scatter("brush", 4, 4, 8)
    land.scatter("woods", 2, 6, 10)


def _ford(land: _Land) -> None:
    land.hills(2, 4)
    land.fringe("woods", 6, 16)
    land.scatter("mud", 2, 6, 9)
    land.scatter("brush", 3, 4, 7)
    land.river("stream", 6)


def _causeway(land: _Land) -> None:
    land.hills(2, 3)
    land.fringe("woods", 6, 14)
    land.scatter("brush", 4, 4, 8)
    course = land.river("water", 7)
    for start in (2, len(course) - 4):
        land.features.append({"terrain": "stream", "line": course[start : start + 2], "width": 10})


def _forest(land: _Land) -> None:
    land.hills(2, 3)
    land.scatter("brush", 4, 6, 10)
    land.fringe("woods", 12, 18)
    land.scatter("woods", 6, 9, 16)


def _downs(land: _Land) -> None:
    land.hills(5, 8)
    land.fringe("brush", 6, 13)
    land.scatter("rocks", 4, 4, 8)
    land.scatter("woods", 1, 5, 8)


def _fen(land: _Land) -> None:
    land.fringe("woods", 5, 12)
    land.scatter("mud", 6, 9, 16)
    land.scatter("brush", 4, 4, 8)
    land.scatter("stream", 4, 4, 8)
    land.river("stream", 3)


def _pass(land: _Land) -> None:
    land.hills(3, 6)
    land.fringe("woods", 8, 14)
    land.scatter("rocks", 4, 6, 11)
    for y in (0, DEPTH):
        x = land.dice.uniform(92, 108)
        land.blob({"terrain": "rocks"}, x, y, 31)
        land.blob({"terrain": "wall"}, x, y, 25)


def _village(land: _Land) -> None:
    land.hills(2, 3)
    land.fringe("woods", 8, 14)
    for n, x in enumerate(range(78, 124, 8)):
        side = 1 if n % 2 else -1
        land.prop("cottage", x, side * land.dice.uniform(9, 12), facing=90 - 90 * side)
        land.prop("haystack", x + land.dice.uniform(-3, 3), side * land.dice.uniform(19, 24))
    for side, x in ((-1, 70), (1, 108)):
        land.prop("fence", x, side * 29, to=_spot(x + 22, land.road_at(x) + side * 29))
    land.prop("well", 102, -5)
    land.prop("wagon", 68, 6, facing=80)


_LANDSCAPES: tuple[tuple[str, tuple[str, ...], Callable[[_Land], None]], ...] = (
    ("Meadow", ("summer", "steppe"), _meadow),
    ("Ford", ("summer", "summer", "steppe", "snow"), _ford),
    ("Downs", ("steppe", "steppe", "summer"), _downs),
    ("Green", ("summer", "summer", "snow"), _village),
    ("Pass", ("snow", "snow", "steppe"), _pass),
    ("Wood", ("summer", "summer", "snow"), _forest),
    ("Causeway", ("summer", "steppe", "snow"), _causeway),
    ("Fen", ("summer",), _fen),
)
"""Neighbouring seeds give different kinds."""
