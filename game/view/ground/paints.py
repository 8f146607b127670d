"""What each terrain looks like in each season, as a row of numbers that can be blended."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.field import Season
from game.content.terrain import TERRAINS, Terrain
from game.view.palette import Colour

Paints = NDArray[np.float32]
"""One axis holds these channels. A colour takes three; most others run from 0 to 1."""

TURF = 0  # colour of what covers the ground: grass, snow or a cavern's floor
SOIL = 3  # colour of what lies under it
BARE = 6  # how much soil shows
WET = 7  # water, whose edge is near a half
DEPTH = 8
RUTS = 9
STONES = 10
PUDDLES = 11
TUFTS = 12
LIGHT = 13  # sun on a slope; 1 on the flat
HEIGHT = 14  # metres
CHANNELS = 16  # with one to spare, so that a row fills whole vector registers

SOFTNESS = np.full(CHANNELS, 0.85)
"""How far each channel bleeds into its neighbours, in cells."""
SOFTNESS[TURF : TURF + 3] = SOFTNESS[DEPTH] = 1.9
SOFTNESS[RUTS] = 1.35


class Climate(NamedTuple):
    """The colours of a season."""

    turf: Colour
    parched: Colour
    """What turf turns to in patches, and on high ground."""
    thicket: Colour
    """The floor of a wood."""
    soil: Colour
    mud: Colour
    stone: Colour
    shallows: Colour
    deeps: Colour
    blade: Colour
    """Tufts and reeds, at the tip."""
    nap: float
    """How strongly turf shows single blades."""
    wear: float
    """How much of the open ground is bare."""
    rubble: float
    tufts: float
    flowers: float


CLIMATES = {
    Season.SUMMER: Climate(
        turf=(98, 126, 66),
        parched=(146, 150, 86),
        thicket=(70, 94, 50),
        soil=(170, 142, 98),
        mud=(98, 78, 54),
        stone=(140, 136, 120),
        shallows=(92, 150, 152),
        deeps=(36, 80, 112),
        blade=(150, 174, 82),
        nap=1.0,
        wear=0.09,
        rubble=0.0,
        tufts=0.4,
        flowers=1.0,
    ),
    Season.STEPPE: Climate(
        turf=(148, 146, 82),
        parched=(190, 172, 108),
        thicket=(114, 116, 64),
        soil=(196, 160, 114),
        mud=(118, 90, 62),
        stone=(164, 148, 124),
        shallows=(122, 144, 120),
        deeps=(48, 96, 116),
        blade=(218, 200, 132),
        nap=1.2,
        wear=0.2,
        rubble=0.0,
        tufts=0.6,
        flowers=0.3,
    ),
    Season.SNOW: Climate(
        turf=(196, 208, 226),
        parched=(222, 227, 235),
        thicket=(174, 188, 204),
        soil=(150, 140, 130),
        mud=(98, 86, 78),
        stone=(128, 132, 140),
        shallows=(130, 160, 174),
        deeps=(38, 66, 92),
        blade=(172, 152, 108),
        nap=0.15,
        wear=0.0,
        rubble=0.0,
        tufts=0.08,
        flowers=0.0,
    ),
    Season.CAVERN: Climate(
        turf=(88, 84, 92),
        parched=(116, 106, 102),
        thicket=(60, 80, 80),
        soil=(132, 116, 98),
        mud=(66, 56, 52),
        stone=(98, 96, 106),
        shallows=(62, 108, 112),
        deeps=(14, 42, 62),
        blade=(96, 142, 128),
        nap=0.2,
        wear=0.2,
        rubble=0.3,
        tufts=0.02,
        flowers=0.0,
    ),
}


def paints_for(climate: Climate) -> Paints:
    """One row for each of TERRAINS."""

    def paint(
        turf: Colour = climate.turf,
        soil: Colour = climate.soil,
        bare: float = climate.wear,
        *,
        depth: float = 0,
        ruts: float = 0,
        stones: float = 0,
        puddles: float = 0,
        tufts: float = climate.tufts,
    ) -> Paints:
        row = np.zeros(CHANNELS, np.float32)
        row[:LIGHT] = *turf, *soil, bare, depth > 0, depth, ruts, stones, puddles, tufts
        return row

    scrub = _between(climate.turf, climate.thicket)
    loam = _between(climate.soil, climate.mud)
    shingle = _between(climate.soil, climate.stone)
    rows = {
        Terrain.GRASS: paint(stones=climate.rubble),
        Terrain.ROAD: paint(bare=1.15, ruts=1, stones=0.07, tufts=0),
        Terrain.MUD: paint(scrub, climate.mud, 1.05, puddles=1, tufts=0.1),
        Terrain.ROCKS: paint(soil=_between(loam, climate.stone), bare=0.6, stones=1),
        Terrain.BRUSH: paint(scrub, loam, 0.25, tufts=1),
        Terrain.WOODS: paint(climate.thicket, loam, 0.28, tufts=1.5 * climate.tufts),
        Terrain.STREAM: paint(soil=shingle, bare=2, depth=0.38, stones=0.9, tufts=0),
        Terrain.WATER: paint(soil=loam, bare=2, depth=1.25, tufts=0),
        Terrain.WALL: paint(soil=shingle, bare=1.3, stones=0.7, tufts=0),
        Terrain.STAKES: paint(soil=loam, bare=0.64, stones=0.1),
    }
    return np.stack([rows[terrain] for terrain in TERRAINS])


def _between(first: Colour, second: Colour) -> Colour:
    red, green, blue = ((a + b) // 2 for a, b in zip(first, second, strict=True))
    return red, green, blue
