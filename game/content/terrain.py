"""The kinds of ground."""

from game.content.spelling import Word


class Terrain(Word):
    GRASS = "grass"
    ROAD = "road"
    MUD = "mud"
    ROCKS = "rocks"
    BRUSH = "brush"
    WOODS = "woods"
    STREAM = "stream"
    WATER = "water"
    WALL = "wall"
    STAKES = "stakes"


TERRAINS = tuple(Terrain)
"""The order in which a surveyed ground numbers them."""

IMPASSABLE = (Terrain.WATER, Terrain.WALL)
BARRIERS = (*IMPASSABLE, Terrain.STAKES)
"""Terrains that must leave no gap, however thinly they are drawn."""
