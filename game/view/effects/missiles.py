"""Missiles in flight."""

import numpy as np

from game.battle.table import Table
from game.battle.vocabulary import Missile
from game.view.camera import DEPTH_SCALE, HEIGHT_SCALE, Camera
from game.view.effects.sketches import lying, pointing, sketches
from game.view.effects.strokes import Sketch
from game.view.stamps import Blit

MOST_MISSILES = 700
_LOFT = {Missile.ARROW: 0.15, Missile.BOLT: 0.04, Missile.JAVELIN: 0.13, Missile.SPELL: 0.02}
"""The height of the arc, as a share of its length."""
_LOFTS = np.array([_LOFT[look] for look in Missile])


def missile_blits(missiles: Table, tick: float, camera: Camera) -> tuple[list[Blit], list[Blit]]:
    """The shadows, and the missiles themselves."""
    if not len(missiles):
        return [], []
    flown = (tick - missiles["loosed"]) / np.maximum(missiles["lands"] - missiles["loosed"], 1)
    east, south, up = (missiles[f"to_{axis}"] - missiles[f"from_{axis}"] for axis in "xyz")
    arc = 4 * _LOFTS[missiles["look"]] * np.hypot(east, south)
    x, y = missiles["from_x"] + east * flown, missiles["from_y"] + south * flown
    z = missiles["from_z"] + (up + arc * (1 - flown)) * flown
    climb = up + arc * (1 - 2 * flown)
    px, py = camera.to_screen(x, y, z)
    _, ground = camera.to_screen(x, y)
    in_view = camera.shows(px, py, 2) | camera.shows(px, ground, 2)
    shown = np.flatnonzero(in_view & (flown >= 0) & (flown <= 1))[:MOST_MISSILES]
    pictures = pointing(missiles["look"], east, south * DEPTH_SCALE - climb * HEIGHT_SCALE)
    stamps = sketches(camera.zoom)
    return (
        stamps.blits(lying(Sketch.SHADOW, east, south)[shown], px[shown], ground[shown]),
        stamps.blits(pictures[shown], px[shown], py[shown]),
    )
